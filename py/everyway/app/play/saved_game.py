"""What is saved of one game, whatever its kind, and how well it was won."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from everyway.app.play.game import Find
from everyway.maze import Cell


class Result(NamedTuple):
    """How well a game was won: the help taken, the wrong answers and the time."""

    hints: int
    revealed: bool
    misses: int = 0  # wrong answers, in a kind that charges for them
    seconds: int | None = None  # None if it was won before there was a clock

    @property
    def stars(self) -> int:
        return 1 if self.revealed else max(1, 3 - bool(self.hints) - self.misses)

    def better(self, other: "Result") -> "Result":
        def badness(result: Result) -> tuple[float, ...]:
            seconds = float("inf") if result.seconds is None else result.seconds
            return -result.stars, result.revealed, result.hints, seconds

        return min(self, other, key=badness)


@dataclass(frozen=True)
class Record:
    """The saved state of one game."""

    trail: tuple[Cell, ...] = ()
    pencil: tuple[tuple[Cell, Cell, str], ...] = ()
    found: tuple[Find, ...] = ()
    hints: int = 0
    hinted: tuple[str, ...] = ()  # the names of the hints, so that none is counted twice
    revealed: bool = False
    seconds: int = 0
    attempt: int = 0  # goes up with "Play again", so that a merge drops the old finds
    result: Result | None = None  # fixed at the moment of winning
    what_if: tuple[int, ...] = ()  # as `Game.what_if`
    first_win: "Record | None" = None  # kept by "Play again", which makes this attempt practice

    @property
    def counted(self) -> "Record":
        """The record whose score counts: this one or, after "Play again", that of the first win."""
        return self.first_win or self

    @property
    def position(self) -> object:
        return self.trail, self.pencil, self.what_if

    def begun_again(self) -> "Record":
        """Return a fresh record that remembers the first win, for "Play again".

        If the game has never been won, only the player's path and pencil marks are cleared,
        along with any guess being tried out.
        """
        if not self.counted.result:
            return replace(self, trail=(), pencil=(), what_if=())
        return Record(attempt=self.attempt + 1, first_win=self.counted)

    def merged(self, newer: "Record") -> "Record":
        """Return one record made from two saved copies of the same game.

        Usually their answers and hints are pooled, and the position comes from `newer`. But if the
        game was won and then started again, the new attempt is kept, with the old one as its
        `first_win`.
        """
        earlier, later = sorted((self, newer), key=lambda record: record.attempt)
        if earlier.attempt < later.attempt and (won := later.first_win or earlier.counted).result:
            return replace(later, first_win=won)
        hinted = tuple(dict.fromkeys(self.hinted + newer.hinted))
        return replace(
            newer,
            found=tuple(dict.fromkeys(self.found + newer.found)),
            hints=max(self.hints, newer.hints, len(hinted)),
            hinted=hinted,
            revealed=self.revealed or newer.revealed,
            seconds=max(self.seconds, newer.seconds),
            attempt=later.attempt,
            result=self.result or newer.result,
            first_win=self.first_win or newer.first_win,
        )

    def with_copy(self, other: "Record") -> "Record":
        """Return this saved game plus the answers and hints in `other`, another copy of it.

        If this game has already been won, it is returned unchanged.
        """
        if self.counted.result:
            return self
        return replace(other.counted, attempt=self.attempt).merged(self)
