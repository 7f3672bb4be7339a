"""The rules that a route must obey besides the walls. They are saved and shared with the maze.

This module says which cells have which rules, and `passings` says what those rules mean.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, fields, replace
from functools import cached_property
from typing import Any

from everyway.maze.errors import MazeError
from everyway.maze.grid import Cell, Grid

CELL_RULES = ("via", "avoid", "turn", "straight")
MOVES = "RLUD"  # in the order of a square's sides


@dataclass(frozen=True)
class Rules:
    """A maze's rules. The object is false if no rule is set.

    Rules that contradict each other are no error: the maze then has no route.
    """

    via: frozenset[Cell] = frozenset()  # to visit, in any order
    avoid: frozenset[Cell] = frozenset()
    turn: frozenset[Cell] = frozenset()  # to pass through with a change of direction
    straight: frozenset[Cell] = frozenset()  # to pass through with none
    cover: bool = False  # whether to visit every cell that is not blocked or avoided
    steps: tuple[int, int] | None = None  # the least and the most
    moves: str = ""  # the directions allowed, of MOVES; none means any
    arrows: tuple[tuple[Cell, str], ...] = ()  # each cell, and the one of MOVES to leave it by

    def __post_init__(self) -> None:
        if not set(self.moves) <= set(MOVES):
            raise MazeError(f"The moves rule takes the letters R, L, U and D, not {self.moves!r}.")
        if self.steps and not 0 <= self.steps[0] <= self.steps[1]:
            raise MazeError(
                "The steps rule takes a length from 0 up, or a range with the lower first, "
                f"not {self.steps[0]}-{self.steps[1]}."
            )
        for _, way in self.arrows:
            if way not in set(MOVES):
                raise MazeError(f"An arrow points R, L, U or D (one of RLUD), not {way!r:.30}.")
        # One spelling, so that equal rules compare equal.
        moves = "".join(move for move in MOVES if move in self.moves)
        object.__setattr__(self, "moves", "" if moves == MOVES else moves)
        object.__setattr__(self, "arrows", tuple(sorted(set(self.arrows))))

    def __bool__(self) -> bool:
        return any(getattr(self, field.name) for field in fields(self))

    def clues(self) -> Iterator[tuple[str, Cell]]:
        """Yield (rule name, cell) for each rule on a cell, in the same order on every machine."""
        return ((name, cell) for name in CELL_RULES for cell in sorted(getattr(self, name)))

    def clues_at(self, cell: Cell) -> tuple[str, ...]:
        """Return the names of the rules placed on `cell`, such as "via" or "turn"."""
        return tuple(name for name in CELL_RULES if cell in getattr(self, name))

    def with_clues(self, clues: Iterable[tuple[str, Cell]]) -> "Rules":
        """Return a copy with each (rule name, cell) pair added, such as ("avoid", 7)."""
        cells: dict[str, Any] = {name: getattr(self, name) for name in CELL_RULES}
        for name, cell in clues:
            cells[name] |= {cell}
        return replace(self, **cells)

    @cached_property
    def needed(self) -> frozenset[Cell]:
        """The cells that a rule tells routes to visit, turn in or go straight through."""
        return self.via | self.turn | self.straight

    @cached_property
    def arrow_sides(self) -> dict[Cell, int]:
        """A map from each cell that has an arrow to the number of the side that it points to."""
        return {cell: MOVES.index(way) for cell, way in self.arrows}

    def steers(self, cell: Cell) -> bool:
        """Return whether a rule makes routes turn in `cell` or go straight through it."""
        return cell in self.turn or cell in self.straight

    def needs(self, cell: Cell) -> bool:
        """Return whether the rules say that every route must visit `cell`.

        Pass only a cell that is part of the maze, since a solid one may wrongly give True.
        """
        if cell in self.via or self.steers(cell):
            return True
        return self.cover and cell not in self.avoid

    def check_shape(self, grid: Grid) -> None:
        """Raise a MazeError if one of these rules makes no sense on this shape of grid."""
        for name in ("turn", "straight"):
            if getattr(self, name) and not grid.opposites:
                raise MazeError(
                    f"The {name} rule needs square, tile or hexagon cells, "
                    f"and this is a {grid.shape} maze."
                )
        for name in ("moves", "arrows"):
            if getattr(self, name) and not grid.squared:
                raise MazeError(
                    f"The {name} rule needs square or tile cells, and this is a {grid.shape} maze."
                )


NO_RULES = Rules()
