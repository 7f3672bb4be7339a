"""The maze itself: a grid, its passages and its ends. It never changes."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from everyway.maze.errors import MazeError
from everyway.maze.grid import Cell, Grid, Position

Route = tuple[Cell, ...]
Passage = tuple[Cell, Cell]  # the lower cell first

BLOCKED = 0x80  # the whole `doors` byte of a cell that is no part of the maze


@dataclass(frozen=True)
class Maze:
    """Make one with `everyway.generate`, `everyway.read` or a `Draft`.

    `doors` has a byte for each cell, in which bit i is set if side i is a passage.
    """

    grid: Grid
    doors: bytes = field(repr=False)
    start: Cell
    goals: tuple[Cell, ...]

    def __post_init__(self) -> None:
        # In order and without repeats, so that equal mazes compare equal.
        object.__setattr__(self, "goals", tuple(sorted(set(self.goals))))
        if not self.goals:
            raise MazeError("A maze needs at least one goal.")
        for role, cell in [("start", self.start), *(("goal", goal) for goal in self.goals)]:
            if not 0 <= cell < len(self.grid):
                raise MazeError(f"The {role} is outside the maze.")
            if self.is_blocked(cell):
                column, row = self.position(cell)
                raise MazeError(f"The {role} at {column},{row} (column,row) is in a wall.")

    def __iter__(self) -> Iterator[Cell]:
        """The cells that are not blocked, in reading order."""
        return (cell for cell, doors in enumerate(self.doors) if doors != BLOCKED)

    def __len__(self) -> int:
        return len(self.doors) - self.doors.count(BLOCKED)

    @property
    def shape(self) -> str:
        return self.grid.shape

    @property
    def columns(self) -> int:
        return self.grid.columns

    @property
    def rows(self) -> int:
        return self.grid.rows

    def position(self, cell: Cell) -> Position:
        """The (column, row) of `cell`; on a circle, (place in the ring, ring)."""
        return self.grid.position(cell)

    def cell_at(self, column: int, row: int) -> Cell:
        return self.grid.cell_at(column, row)

    def is_blocked(self, cell: Cell) -> bool:
        return self.doors[cell] == BLOCKED

    def exits(self, cell: Cell) -> list[Cell]:
        """The cells one step from `cell`, in neighbour order."""
        return self.grid.through(cell, self.doors[cell])

    def linked(self, cell: Cell, other: Cell) -> bool:
        return other in self.exits(cell)

    def passages(self) -> Iterator[Passage]:
        return ((cell, other) for cell in self for other in self.exits(cell) if cell < other)

    def on_boundary(self, cell: Cell, boundary: str) -> bool:
        """Whether `cell` lies on "north", "east", "south" or "west"; on a circle, "outer"."""
        boundaries = self.grid.boundaries(cell)
        if boundary not in boundaries:
            names = ", ".join(boundaries)
            raise MazeError(f"A {self.shape} maze has no boundary “{boundary}”, only {names}.")
        return boundaries[boundary]
