"""Choose the words for a step of reasoning, from what its proof shows."""

from collections.abc import Sequence
from math import atan2, tau
from typing import NamedTuple

from everyway.maze import Cell, Maze
from everyway.maze.jumps import BRIDGE
from everyway.puzzles.reasoning import hint_sentences as sentences
from everyway.puzzles.reasoning.knowledge import Failure, Notes, Side
from everyway.puzzles.reasoning.steps import Step

_COMPASS = ("right", "down-right", "down", "down-left", "left", "up-left", "up", "up-right")
_CLUES = {"turn": "turn sign", "straight": "straight sign", "arrow_sides": "arrow", "via": "gem"}
_BARRED = {"turn sign": "no straight on", "straight sign": "no straight line"}


class Explanation(NamedTuple):
    reason: str  # a key of a table in `hint_sentences`
    technique: str
    question: str
    words: str


class HintWriter:
    """Writes the hints for a partly solved puzzle.

    `seen` is the passages that the player has drawn or crossed out, and `notes` is the same with
    dead ends crossed out too.
    """

    def __init__(self, maze: Maze, notes: Notes, seen: Notes) -> None:
        self.maze, self.notes, self.seen = maze, notes, seen

    def is_plain_line_end(self, cell: Cell) -> bool:
        """Return whether the route is known to be at `cell`, with only walls to steer it on.

        That is so at the start, and where a drawn line enters a cell that is empty or holds a gem.
        It is also so at a portal that the line has just come out of.
        """
        used, content = self.notes.used(cell), self._content(cell)
        if content == "portal":
            return any(side.is_portal(self.notes) for side in used)
        return content == "start" or (bool(used) and content in ("gem", "cell"))

    def dead_ends(self, cell: Cell) -> tuple[Side, ...]:
        """Return the sides of `cell` that look open to the player, but lead to a dead end."""
        return tuple(
            side
            for side in self.seen.free(cell)
            if not self.notes.is_free(side)
            and not self.notes.is_needed(side.other)
            and side.other not in self.maze.rules.avoid
            and self.maze.twins.get(cell) != side.other
        )

    def at_one_cell(self, sides: Sequence[Side], are_used: bool) -> Explanation:
        """Return the words of a hint on why the route must use these exits (`sides`) of one cell.

        If `are_used` is false, the hint says why it cannot use them.
        """
        cell = sides[0].cell
        reason = self._why_forced(cell, sides) if are_used else self._why_barred(cell)
        technique, sentence = sentences.AT_ONE_CELL[reason]
        if technique.endswith("only") and any(
            self._is_bridge(way) for way in sides[:2] if way.cell == cell
        ):
            technique = "Over and under"
        words = sentence.format(
            name=self._name(cell, self.notes),
            way=self._ways(sides[:1]),
            ways=self._ways(sides),
            back=self._ways(sides[:1], back=True),
            steps=len(sides),
        )
        if dead_ends := self.dead_ends(cell):
            words = f"{sentences.DEAD_END.format(ways=self._ways(dead_ends))} {words}"
        question = sentences.QUESTIONS[technique].format(place=self._place(cell))
        return Explanation(reason, technique, question, words)

    def wrong_choice(self, side: Side, step: Step, failure: Failure, trial: Notes) -> Explanation:
        """Return the words of a hint such as "Going left would cut off the ringed gem."

        The hint argues for the deduction `step` about the exit `side`, by assuming the opposite.
        `failure` is what then goes wrong, and `trial` is the state of the board when it does.
        """
        reason, way = self._why_wrong(side, failure, trial), self._ways([side])
        technique, harm = sentences.HARMS[reason]
        technique = "What if" if step.forced else technique
        by_steps = sentences.WRONG_CROSS if step.is_used else sentences.WRONG_STEP
        is_a_tip = reason.startswith("only") or reason == "trapped"
        thing = "line" if is_a_tip and trial.used(failure.cell) else self._name(failure.cell, trial)
        words = by_steps[min(len(step.forced), 2)].format(
            way=way, steps=len(step.forced), harm=harm.format(thing=thing)
        )
        asks_if_not = step.forced and step.is_used
        question = sentences.WHAT_IF_NOT if asks_if_not else sentences.QUESTIONS[technique]
        question = question.format(place=self._place(side.cell), way=way)
        return Explanation(reason, technique, question, words)

    def _why_forced(self, cell: Cell, sides: Sequence[Side]) -> str:
        content, is_entered = self._content(cell), bool(self.notes.used(cell))
        if self.is_plain_line_end(cell):
            return "corridor" if len(sides) > 1 else "one way on"
        if content == "star":
            return "one way to star"
        if content == "portal":
            return "jump" if len(sides) == 1 else "through portal"
        if content == "arrow":
            is_way_out = sides[0].bit == 1 << self.maze.rules.arrow_sides[cell]
            one_side = "follow arrow" if is_way_out else "way in to arrow"
            return one_side if len(sides) == 1 else "through arrow"
        if content == "straight sign":
            return "carry on" if is_entered else "one straight line"
        if content != "turn sign":
            return "two open sides" if len(self.maze.exits(cell)) == 2 else "two sides left"
        if is_entered:
            return "finish turn"
        if len(sides) == 2:
            return "one turn"
        return "turn away" if self.maze.grid.squared else "turns agree"

    def _why_barred(self, cell: Cell) -> str:
        return _BARRED.get(self._content(cell), "shut arrow")

    def _why_wrong(self, guess: Side, failure: Failure, trial: Notes) -> str:
        reason, cell = failure
        if reason == "pocket" and not self.notes.is_needed(cell):
            return "empty pocket"
        if reason != "cell":
            return reason
        content, used, far = self._content(cell), trial.used(cell), trial.far
        if len(used) > (1 if content in ("star", "start") else 2):
            return "fork"
        stuck = {"turn sign": "no turn", "straight sign": "no straight", "star": "no way in"}
        if len(used) != (content not in ("start", "star")):  # no line ends here
            return stuck.get(content, "no way through")
        # The player cannot see a trial's crosses, so say why a way that looks open is not.
        for side in self.notes.free(cell):
            if side not in used and far[far[side.other]] == side.other:
                tips = {far[cell], far[side.other]}
                if far[cell] == side.other:
                    return "only a loop"
                if self.maze.start in tips and tips & trial.goals:
                    return "star too soon" if content == "star" else "only early"
                if not any(trial.directions(side)):
                    return "only against"
        if content in stuck:
            return stuck[content]
        return "dead end" if cell == _end_of_line(trial, guess) else "trapped"

    def _place(self, cell: Cell) -> str:
        name = self._name(cell, self.notes)
        return f"the {name}" if name in ("start", "star") else f"this {name}"

    def _name(self, cell: Cell, notes: Notes) -> str:
        """Return the word that a hint uses for `cell`, such as "gem", "start" or just "cell".

        It is "line" if the cell has no clue or portal, and the route drawn in `notes` reaches it.
        """
        content = self._content(cell)
        return "line" if content in ("cell", "star", "start") and notes.used(cell) else content

    def _content(self, cell: Cell) -> str:
        if cell == self.maze.start:
            return "start"
        if cell in self.maze.goals:
            return "star"
        if cell in self.maze.twins:
            return "portal"
        rules = self.maze.rules
        return next((name for rule, name in _CLUES.items() if cell in getattr(rules, rule)), "cell")

    def _ways(self, sides: Sequence[Side], back: bool = False) -> str:
        """Return the directions of the cell exits `sides` in words, such as "up or left".

        With `back`, the opposite directions are named.
        """
        return " or ".join(self._way(side, back) for side in sides)

    def _way(self, side: Side, back: bool) -> str:
        if side.is_portal(self.notes):
            return sentences.THROUGH_PORTAL
        (x, y), (to_x, to_y) = map(self.maze.grid.centre, (side.cell, side.other))
        way = _COMPASS[(round(atan2(to_y - y, to_x - x) / tau * 8) + 4 * back) % 8]
        return sentences.UNDER_BRIDGE[way] if self._is_bridge(side) and not back else way

    def _is_bridge(self, side: Side) -> bool:
        return (BRIDGE, *side.passage) in self.maze.jumps


def _end_of_line(notes: Notes, side: Side) -> Cell | None:
    """Return the last cell of the drawn line that leaves a cell by the exit `side`.

    `notes` records which passages are drawn. Return None if that exit is not one of them.
    """
    cells = [side.cell]
    ways = [side] if side in notes.used(side.cell) else []
    while ways:
        cells.append(ways[0].other)
        ways = [way for way in notes.used(cells[-1]) if way.other not in cells]
    return cells[-1] if cells[1:] else None
