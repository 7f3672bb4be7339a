"""The state of the Play view: its text and the current hint."""

from collections.abc import Callable
from dataclasses import replace

from everyway.app.play.controls import steering
from everyway.app.play.controls.walk import WalkControls
from everyway.app.play.kinds import Hint
from everyway.app.play.session import Session, Turn
from everyway.app.play.what_if import WhatIf
from everyway.links.link import Link
from everyway.maze import Cell
from everyway.maze.rule_text import rule_sentences

# Begin What if, or give it up; keep the line; take it back and cross out its first step.
WHAT_IF_KEYS = ("f", "o", "t")


class Playing:
    def __init__(self, session: Session, link: Link, uses_keys: bool) -> None:
        self.session, self.link, self.game, self.kind = session, link, session.game, session.kind
        self.controls = self.kind.controls(self.game)
        self.hint: Hint | None = None
        self.news = ""  # what the last move led to, if that is worth saying
        self.wants_hint = False  # asked for, and not yet given
        self._uses_keys, self._uses_letters = uses_keys, False
        self._is_new_find, self._began_won = False, bool(session.result)

    def play(self, move: Callable[[WalkControls], object]) -> Turn:
        turn = self.session.play(lambda: move(self.controls))
        if turn.has_moved:
            self._is_new_find, self.wants_hint = turn.find is not None, False
            self.news = self.kind.remark(self.game, self._is_new_find)
            self.hint = None if self.session.result else self.hint and self.hint.after(self.game)
            if what_if := self.what_if:
                what_if.note_first_step()
        return turn

    def switch_kind(self) -> bool:
        """Take up the rules and controls of the type of game that the solver has just identified.

        The player may have been walking meanwhile. Return True if they turn out to have won
        already.
        """
        self.kind = self.session.kind
        self.controls = self.kind.controls(self.game)
        self.news = self.news and self.kind.remark(self.game, self._is_new_find)
        return bool(self.session.result) and not self._began_won

    def notice(self, key: str = "") -> None:
        """Note which key the player steered with ("" for a pointer), so that prompts can match."""
        self._uses_keys, self._uses_letters = bool(key), key in steering.LETTERS

    # Help.

    @property
    def can_hint(self) -> bool:
        return self.link.reveal and self.kind.can_hint and not self.session.result

    def take(self, hint: Hint | None) -> None:
        """Show `hint`, or hide the current one if it is None.

        Each different `hint.name` counts against the score once. A free hint has the name "".
        """
        if hint and self.hint and hint.name == self.hint.name:
            hint = replace(hint, stage=min(self.hint.stage, 1))  # asked for again: play it again
        self.hint, self.wants_hint = hint, False
        if hint and hint.name:
            self.session.charge(hint.name)

    @property
    def advice(self) -> str:
        """The current hint's text, or "" if there is no hint.

        At first it only says where to look. Once the player asks for more, it gives the reasoning.
        """
        return "" if not self.hint else self.hint.words if self.hint.is_shown else self.hint.look

    @property
    def hint_title(self) -> str:
        return self.hint.title if self.hint else ""

    @property
    def hint_button(self) -> str:
        """The label of the open hint's button, or "" if there is no button."""
        return "" if not self.hint else self.hint.action if self.hint.is_shown else "Show me"

    def press_hint_button(self) -> str:
        """Show the hint's explanation or, if that is already shown, make the move it suggests.

        Return the text for a screen reader to announce, or "".
        """
        if self.hint and not self.hint.is_shown:
            self.hint = replace(self.hint, stage=1)
            return self.advice
        if self.hint:
            self.hint.apply_to(self.game)
        return ""

    @property
    def is_hint_playing(self) -> bool:
        """Whether the hint is partway through its animation, which `play_hint_step` advances."""
        return bool(self.hint and 0 < self.hint.stage < self.hint.last_stage)

    def play_hint_step(self) -> None:
        if self.hint and self.is_hint_playing:
            self.hint = replace(self.hint, stage=self.hint.stage + 1)

    @property
    def spoken_hint(self) -> str:
        cell = self.hint.cell if self.hint else None
        place = "" if cell is None else self.game.maze.grid.cell_in_words(cell)
        return ". ".join(filter(None, [self.hint_title, place, self.advice]))

    @property
    def hint_cost(self) -> str:
        """The label "−★" if taking a hint now would lose a star, and otherwise ""."""
        score = self.session.score
        is_free = not self.can_hint or score._replace(hints=1).stars == score.stars
        return "" if is_free else "−★"

    @property
    def reveal_cost(self) -> str:
        stars = 0 if self.session.result else self.session.score.stars - 1
        return "−" + "★" * stars if stars else ""

    # What if.

    @property
    def can_what_if(self) -> bool:
        return self.kind.is_puzzle and not self.session.result

    @property
    def what_if(self) -> WhatIf | None:
        return WhatIf.of(self.game) if self.game.what_if and self.can_what_if else None

    def press_what_if(self, key: str) -> str:
        """Handle a key of the What if feature, and return a screen reader message or "".

        The feature lets the player try some moves as a guess. "f" starts a guess, or cancels the
        current one. "o" keeps it. "t" cancels it and marks its first move as wrong.
        """
        if not (trying := self.what_if):
            if key != "f" or not self.can_what_if:
                return ""
            WhatIf.begin(self.game)
            return "What if: try a line. O keeps it, and T takes it back."
        if key == "o":
            trying.keep()
            return "Kept."
        trying.take_back(is_wrong=key == "t")
        return "Taken back, and its first step ruled out." if key == "t" else "Taken back."

    # Words.

    @property
    def aim(self) -> str:
        rules = rule_sentences(self.game.maze)
        rules_to_state = ("steps", "moves") if self.kind.is_puzzle else rules.keys()
        sentences = [
            self.kind.aim(self.game.found),
            *(sentence for name, sentence in rules.items() if name in rules_to_state),
        ]
        return " ".join(filter(None, sentences))

    @property
    def stakes(self) -> str:
        """A sentence on why the score is limited, as after a reveal or a first win, or ""."""
        if self.game.maze.start in self.game.maze.goals:
            return "The start is on the star, so there is nothing to win. Move one in Edit."
        if self.session.is_practice and self.session.level and not self.link.pack:
            return "A replay can earn more stars. Share still sends your first win."
        if self.session.is_practice:
            return "Practice: your first win is the one that counts."
        return "After a reveal, this try earns one star." if self.session.record.revealed else ""

    @property
    def caption(self) -> str:
        session, prompt = self.session, self.controls.prompt(self._uses_keys)
        if session.result:
            return self.news
        if self.news and not self.controls.is_busy:
            must_begin_again = self.game.found and (
                self.game.at_goal or not self.kind.finds_are_routes
            )
            return f"{self.news} {prompt}" if must_begin_again and not self.hint else self.news
        if (what_if := self.what_if) and not self.controls.is_busy:
            if what_if.tried:
                return "Stuck? Take it back."
            return "What if… Try a step, and see what it forces."
        if self.hint and not self.controls.is_busy:
            return ""  # the hint needs the room
        lesson = session.level.lesson if session.level and not self.controls.is_busy else ""
        has_begun = len(self.game.trail) > 1 and self.kind.finds_are_routes
        if lesson and session.level and session.level.number == 1 and not has_begun:
            return f"{lesson} {self.controls.brief_prompt(self._uses_keys)}"
        return lesson or prompt

    @property
    def offer(self) -> str:
        """The label of the action button under the board, such as "Finish", or "" for none."""
        return "" if self.session.result else self.controls.offer

    def accept(self, controls: WalkControls) -> str:
        """Handle the Enter key, and return the text for a screen reader to announce, or "".

        It presses the open hint's button, unless `controls` has a button of its own, such as
        "Finish". In that case, or with no hint open, the key goes to `controls`.
        """
        if self.hint and not controls.offer:
            return self.press_hint_button()
        return controls.press("Enter")

    def keys_to_show(self) -> dict[Cell, str]:
        """Map the player's neighbouring cells to the keys that lead there, to label the board.

        It is empty unless the keys are not obvious: when the cells are not squares, before the
        first move of level 1, or when a second key must choose between two exits.
        """
        game, maze, level = self.game, self.game.maze, self.session.level
        fork = self.controls.fork
        is_first_move = bool(level and level.key == "1" and len(game.trail) == 1)
        is_plain = maze.grid.squared and not is_first_move
        if self.controls.is_busy or (
            not fork and (game.at_goal or not self._uses_keys or is_plain)
        ):
            return {}
        return {
            way: steering.keys_to(maze, game.cell, way, fork, self._uses_letters)
            for way in fork or steering.ways_to_walk(maze, game.cell)
            if fork or [way] != game.trail[-2:-1]
        }
