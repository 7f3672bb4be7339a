"""The What if feature: the player tries a guess, drawn in another colour, then keeps or undoes it.

To be saved with the game, a guess is stored in `Game.what_if` as one flat tuple of numbers:

- the two cells of the guess's first step;
- the length of the player's path before the guess, and then its cells;
- three numbers for each pencil mark before the guess: two cells, and 0 for a line or 1 for a cross.
"""

from everyway.app.play.game import CROSS, LINE, Game
from everyway.maze import Passage, passages_along
from everyway.maze.check_route import trail_flaw

_MARKS = (LINE, CROSS)


class WhatIf:
    """A guess that the player is trying out: moves that can later be kept or undone together."""

    def __init__(self, game: Game) -> None:
        self.game = game
        cell, other, length, *rest = game.what_if
        self._trail, marks = rest[:length], rest[length:]
        self._pencil = {
            (one, two): _MARKS[bool(mark)]
            for one, two, mark in zip(marks[::3], marks[1::3], marks[2::3], strict=False)
            if one in game.maze.grid.cells and game.maze.linked(one, two)
        }
        firm = self._pencil | dict.fromkeys(passages_along(self._trail), LINE)
        now = game.pencil | dict.fromkeys(passages_along(game.trail), LINE)
        new = sorted((way for way in now if firm.get(way) != now[way]), key=(cell, other).__ne__)
        self.tried: dict[Passage, str] = {way: now[way] for way in new}  # the first step first

    @classmethod
    def of(cls, game: Game) -> "WhatIf | None":
        """Return the guess being tried out in `game`, or None if there is none.

        Also return None if `game.what_if` is damaged: too short, or holding an impossible path.
        """
        saved = game.what_if
        is_whole = len(saved) > 3 and not trail_flaw(game.maze, saved[3:][: saved[2]])
        return cls(game) if is_whole else None

    @staticmethod
    def begin(game: Game) -> None:
        marks = (n for way, mark in game.pencil.items() for n in (*way, int(mark == CROSS)))
        game.set_what_if((0, 0, len(game.trail), *game.trail, *marks))

    @property
    def firm_cells(self) -> int:
        """How many cells at the start of the player's path are unchanged since the guess began."""
        return self.game.shared_with(self._trail)

    def note_first_step(self) -> None:
        """Remember the first move of the current guess, so that undoing the guess can rule it out.

        Call this after every move, since an undo can change which one is first.
        """
        self.game.set_what_if((*next(iter(self.tried), (0, 0)), *self.game.what_if[2:]))

    def keep(self) -> None:
        self.game.set_what_if(())

    def take_back(self, is_wrong: bool) -> None:
        """Undo the guess being tried out, restoring the path and pencil marks as one move.

        If `is_wrong`, also pencil in the opposite of its first move: cross out a passage that was
        drawn, or draw one that was crossed out.
        """
        marks = dict.fromkeys(self.game.pencil, "") | self._pencil
        if is_wrong and self.tried:
            first, mark = next(iter(self.tried.items()))
            marks[first] = CROSS if mark == LINE else LINE
        self.game.take_back_what_if(self._trail, marks)
