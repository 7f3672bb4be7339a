"""The clue puzzles (Gems, Bends, Fill, Mixed), in which only one route obeys all the clues."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import TYPE_CHECKING

from everyway.app.play.controls.pencil import PencilControls, pencil_line_ahead
from everyway.app.play.controls.walk import WalkControls
from everyway.app.play.game import CROSS, LINE, Find, Game
from everyway.app.play.kinds.protocol import Hint, Kind, Summary
from everyway.drawing import pencil
from everyway.drawing.palette import Palette
from everyway.drawing.primitives import Picture
from everyway.maze import NO_RULES, Cell, Maze, Passage, Work, between
from everyway.maze.rule_text import rule_sentences
from everyway.maze.spelling import big_number

if TYPE_CHECKING:
    from everyway.puzzles.reasoning.next_hint import Deduction

_KINDS = {  # (has gems, has signs, must be filled): (name, goal, what the score counts)
    (True, False, False): ("Gems", "Collect them all on your way to the star.", "gem"),
    (False, True, False): ("Bends", "Visit every sign, and do as it says.", "sign"),
    (False, False, True): ("Fill", "Visit every cell.", "cell"),
}
_MOST_BARS = 7


def has_clues(maze: Maze) -> bool:
    """Return whether the maze has a clue on any cell, or requires every cell to be visited."""
    return maze.rules.cover or any(maze.rules.clues())


class OneRoute(Kind):
    is_puzzle = True

    def __init__(self, maze: Maze) -> None:
        super().__init__(maze)
        rules = maze.rules
        parts = bool(rules.via), bool(rules.turn or rules.straight), rules.cover
        sentences = rule_sentences(maze)
        instructions = " ".join(
            sentences[name] for name in sentences if name not in ("steps", "moves")
        )
        mixed = "Mixed", instructions, "cell" if rules.cover else "clue"
        self.name, self.goal, self._noun = mixed if rules.avoid else _KINDS.get(parts, mixed)
        if maze.jumps or rules.arrows:
            self.name, self.goal = "Twists", instructions
        self._answers: list[Find] = []  # solved on first use, since playing doesn't need it

    def controls(self, game: Game) -> WalkControls:
        return PencilControls(game)

    def remark(self, game: Game, is_new: bool) -> str:
        return "That is the one route." if self.find(game) else super().remark(game, is_new)

    def picture(self, game: Game, palette: Palette) -> Picture:
        walked = set(_passages(game.trail))
        lines, crosses = ([p for p in game.marked(m) if p not in walked] for m in (LINE, CROSS))
        return pencil.draw_pencil(self.maze, lines, crosses, palette)

    @property
    def can_hint(self) -> bool:
        return True

    def next_hint(self, game: Game, hinted: Sequence[str]) -> Work[Hint | None]:
        from everyway.puzzles.reasoning.next_hint import next_deduction

        (answer,) = yield from self.find_answers()
        walked = _passages(game.trail)
        marks = {passage: mark for passage, mark in game.pencil.items() if passage not in walked}
        if mistake := _first_mistake(game, marks, answer):
            return mistake
        used = {*walked, *(passage for passage in marks if marks[passage] == LINE)}
        twins = self.maze.twins  # a line into a portal goes on through it, with no need to say so
        used |= {between(cell, twins[cell]) for way in used for cell in way if cell in twins}
        unused = {passage for passage in marks if marks[passage] == CROSS}
        if step := (yield from next_deduction(self.maze, used, unused)):
            return hint_from(step)
        # No deduction is left: either everything is drawn, or this maze needs guessing.
        onward = _passages(answer)[len(walked)]
        words = "Your pencil has the way on." if onward in used else "The route goes on this way."
        return DeductionHint(
            f"{onward}", words, {}, game.cell, "Draw it", {onward: LINE}, title="The next step"
        )

    def find_answers(self) -> Work[list[Find]]:
        self._answers = self._answers or (yield from super().find_answers())
        return self._answers

    def is_won(self, found: Sequence[Find]) -> bool:
        return bool(found)

    @property
    def numbered_maze(self) -> Maze:
        return replace(self.maze, rules=NO_RULES)

    def summarise(self) -> Work[Summary]:
        from everyway.puzzles.counts_by_clue import count_by_clue

        counts = yield from count_by_clue(self.maze, only_the_first=True)
        if not counts or counts[0] == 1:
            return self._summary(counts)
        note = "Only yours obeys the clues. The faint lines are some of the others."
        return self._summary(counts)._replace(note=note)

    def summarise_with_chart(self) -> Work[Summary]:
        from everyway.puzzles.counts_by_clue import count_by_clue

        return self._summary((yield from count_by_clue(self.maze)))

    def _summary(self, counts: list[int]) -> Summary:
        if not counts:
            note = "Without the clues there are too many to count."
            return Summary("You found the way", 1, "route", note)
        each_clue = "Each row to fill" if self.maze.rules.cover else f"Each {self._noun}"
        note = f"{each_clue} left fewer, down to this one." if len(counts) > 1 else ""
        total = big_number(counts[0])
        headline = "You found the way" if counts[0] == 1 else f"You found 1 of {total}"
        words = f"of {total} route{'s' * (counts[0] != 1)}"
        return Summary(headline, 1, words, note, _chart_bars(counts))


@dataclass(frozen=True)
class DeductionHint(Hint):
    """A hint that shows the next passages that the player can prove to be on or off the route.

    If the proof is that the opposite guess fails, the hint can play that guess out step by step.
    """

    pencil: dict[Passage, str] = field(default_factory=dict)
    supposed: tuple[Passage, ...] = ()
    fails_at: Cell | None = None

    @property
    def last_stage(self) -> int:
        return 1 + len(self.supposed) + self._supposes_a_cross if self.title == "What if" else 1

    def fully_shown(self) -> "DeductionHint":
        return replace(self, stage=self.last_stage)

    @property
    def _supposes_a_cross(self) -> bool:
        return CROSS not in self.pencil.values()

    def under(self, maze: Maze, palette: Palette) -> Picture:
        return pencil.spotlight(maze.grid, self.cell, palette.hint)

    def over(self, maze: Maze, palette: Palette, size: float) -> Picture:
        if not self.is_shown:
            return []
        supposed, marks = self.supposed, self.pencil
        if self.stage and self.stage < self.last_stage:
            supposed = supposed[: self.stage - self._supposes_a_cross]
            marks = dict.fromkeys(marks, CROSS) if self._supposes_a_cross else {}
        lines, crosses = ([p for p in marks if marks[p] == mark] for mark in (LINE, CROSS))
        return [
            *pencil.draw_wrong_guess(maze, supposed, self.fails_at, palette),
            *pencil.draw_hint(maze, lines, crosses, palette),
        ]

    def after(self, game: Game) -> Hint | None:
        drawn = game.pencil | dict.fromkeys(_passages(game.trail), LINE)
        return None if self.pencil.items() <= drawn.items() else self

    def apply_to(self, game: Game) -> None:
        has_marked = game.mark(self.pencil)
        game.walk(pencil_line_ahead(game), joined=has_marked)


def hint_from(step: "Deduction") -> DeductionHint:
    marks = dict.fromkeys(step.used, LINE) | dict.fromkeys(step.unused, CROSS)
    return DeductionHint(
        f"{sorted(marks)}",
        step.words,
        cell=step.cell,
        action="Draw it",
        title=step.technique,
        look=step.question,
        pencil=marks,
        supposed=step.supposed,
        fails_at=step.fails_at,
    )


@dataclass(frozen=True)
class MistakeHint(Hint):
    """A hint that points out a wrong step in the player's path, or a wrong pencil mark.

    A pencil mark is the player's note that a passage is on the route (a line) or off it (a cross).
    """

    passage: Passage = (0, 0)
    mark: str = ""  # the wrong pencil mark, or empty if the mistake is in the trail

    def under(self, maze: Maze, palette: Palette) -> Picture:
        return pencil.spotlight(maze.grid, self.cell, palette.wrong)

    def over(self, maze: Maze, palette: Palette, size: float) -> Picture:
        return pencil.draw_ring(maze, self.passage, palette.wrong) if self.is_shown else []

    def after(self, game: Game) -> Hint | None:
        stands = game.pencil.get(self.passage) == self.mark or self.passage in _passages(game.trail)
        return self if stands else None

    def apply_to(self, game: Game) -> None:
        if self.mark:
            game.mark({self.passage: ""})
        elif self.cell is not None:
            game.branch_from(self.cell)


def _chart_bars(counts: list[int]) -> tuple[int, ...]:
    """Return up to seven evenly spaced values from `counts`, to draw as a bar chart.

    The first and last are included. Return () if there are fewer than two.
    """
    last = min(len(counts), _MOST_BARS) - 1
    return tuple(counts[round(bar * (len(counts) - 1) / last)] for bar in range(last + 1) if last)


def _passages(cells: Sequence[Cell]) -> list[Passage]:
    return [between(*step) for step in pairwise(cells)]


def _first_mistake(game: Game, marks: dict[Passage, str], answer: Find) -> MistakeHint | None:
    """Return a hint about the player's first mistake, or None if there is no mistake.

    Their path, and then their pencil `marks`, are compared with the correct route, `answer`.
    """
    right = set(_passages(answer))
    if (kept := game.shared_with(answer)) < len(game.trail):
        cell, passage = game.trail[kept - 1], between(*game.trail[kept - 1 : kept + 1])
        look = "Your trail is right as far as this cell. Which way should it go next?"
        words = "The ringed step is your first wrong one."
        return _mistake(passage, cell, look, words, "Back up")
    for passage, mark in marks.items():
        if (mark == LINE) != (passage in right):
            look = "Look at your pencil marks round this cell. Are you sure of them all?"
            words = f"The ringed {mark} is your first mistake."
            return _mistake(passage, passage[0], look, words, "Rub it out", mark)
    return None


def _mistake(
    passage: Passage, cell: Cell, look: str, words: str, action: str, mark: str = ""
) -> MistakeHint:
    return MistakeHint(
        f"not {passage}", words, {}, cell, action, passage, mark, title="Check back", look=look
    )
