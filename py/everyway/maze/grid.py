"""The base class of all shapes: which cells adjoin, and where each one lies in the plane.

Plane coordinates run right and down from the top left corner. Their unit is about the
distance between the centres of two neighbours.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import ceil, dist, floor
from typing import ClassVar, Self

from everyway.maze.errors import MazeError

Cell = int
Position = tuple[int, int]
Point = tuple[float, float]
Polyline = list[Point]
Box = tuple[float, float, float, float]  # left, top, right, bottom

OUTSIDE: Cell = -1  # what lies across a side on the border
NEAR = 1.15  # radians: wide enough for the 60° of a hexagon, too narrow for the 90° of a square


@dataclass(frozen=True)
class Grid(ABC):
    """Cells in columns and rows, numbered in reading order. A grid knows nothing of walls."""

    columns: int
    rows: int

    shape: ClassVar[str]  # its name in links and flags
    title: ClassVar[str]  # and in menus
    default_size: ClassVar[tuple[int, ...]] = (12, 10)  # links rely on it, so it never changes
    size_label: ClassVar[str] = "Columns × rows"
    cells_round_a_post: ClassVar[int]  # the most cells that meet at one corner
    doorway: ClassVar[float] = 1.0  # the width of the narrowest passage
    squared: ClassVar[bool] = False  # whether its cells are squares, so that steps are RLUD
    tiled: ClassVar[bool] = False  # whether walls are whole cells rather than lines
    opposites: ClassVar[tuple[int, ...]] = ()  # the side that faces each side, if there is one

    @classmethod
    def of(cls, *size: int) -> Self:
        """Return a grid of (columns, rows), or (rings,) for a circle, without checking the size."""
        return cls(*size)

    @classmethod
    def check_size(cls, size: Sequence[int]) -> None:
        if len(size) != 2:
            raise MazeError(
                f"A {cls.shape} maze's size is columns by rows, such as 12x10, "
                f"not {format_size(size)}."
            )

    @classmethod
    def size_like(cls, side: int) -> tuple[int, ...]:
        """Return a size that looks as large as a square maze of `side` by `side` cells."""
        return side, side

    def __len__(self) -> int:
        return self.columns * self.rows

    @property
    def size(self) -> tuple[int, ...]:
        """The size as a user gives it: (columns, rows), or (rings,) for a circle."""
        return self.columns, self.rows

    def size_in_words(self, times: str = " × ") -> str:
        return f"{self.columns}{times}{self.rows}"

    def cell_in_words(self, cell: Cell) -> str:
        return "Column {}, row {}".format(*self.position(cell))

    @property
    def cells(self) -> range:
        return range(len(self))

    @property
    def usual_ends(self) -> tuple[Cell, Cell]:
        """The cells where a new maze has its start and its goal."""
        return 0, len(self) - 1

    def position(self, cell: Cell) -> Position:
        row, column = divmod(cell, self.columns)
        return column, row

    def cell_at(self, column: int, row: int) -> Cell:
        if not (0 <= column < self.columns and 0 <= row < self.rows):
            raise MazeError(
                f"Cell {column},{row} is outside the maze, whose cells run from 0,0 "
                f"to {self.columns - 1},{self.rows - 1} (column,row)."
            )
        return row * self.columns + column

    @abstractmethod
    def around(self, cell: Cell) -> tuple[Cell, ...]:
        """Return the cell across each side of `cell`, or OUTSIDE. There are at most six sides."""

    def neighbours(self, cell: Cell) -> list[Cell]:
        return [other for other in self.around(cell) if other != OUTSIDE]

    def through(self, cell: Cell, open_sides: int) -> list[Cell]:
        """Return the neighbours of `cell` across the sides whose bits are set in `open_sides`."""
        return [other for side, other in enumerate(self.around(cell)) if open_sides >> side & 1]

    def is_straight(self, before: Cell, cell: Cell, after: Cell) -> bool:
        """Return whether `before` and `after` lie on opposite sides of `cell`.

        It works only for squares and hexagons, where each side has an opposite.
        """
        around = self.around(cell)
        return around[self.opposites[around.index(before)]] == after

    def boundaries(self, cell: Cell) -> dict[str, bool]:
        """Return whether `cell` lies on each edge of the grid, by the edge's name."""
        column, row = self.position(cell)
        return {
            "north": row == 0,
            "east": column == self.columns - 1,
            "south": row == self.rows - 1,
            "west": column == 0,
        }

    @property
    @abstractmethod
    def extent(self) -> Point:
        """The width and height of the grid as drawn, where neighbours are about 1 unit apart."""

    @abstractmethod
    def centre(self, cell: Cell) -> Point: ...

    @abstractmethod
    def outline(self, cell: Cell) -> Polyline:
        """Return the cell's corners, clockwise."""

    @abstractmethod
    def wall(self, cell: Cell, side: int) -> Polyline:
        """Return the line that a wall on this side of the cell would follow."""

    def path(self, cell: Cell, neighbour: Cell) -> Polyline:
        """Return the line that a route follows from the centre of `cell` to that of `neighbour`."""
        return [self.centre(cell), self.centre(neighbour)]

    def gap(self, cell: Cell, neighbour: Cell) -> Point:
        """Return the middle of the side between two neighbours."""
        line = self.wall(cell, self.around(cell).index(neighbour))
        (x1, y1), (x2, y2) = line[(len(line) - 1) // 2], line[len(line) // 2]
        return (x1 + x2) / 2, (y1 + y2) / 2

    def within(self, box: Box) -> Iterable[Cell]:
        """Return every cell that touches `box`, and perhaps a few more, without a full scan."""
        left, top, right, bottom = box
        width, height = self.extent
        columns = _span(left / width, right / width, self.columns)
        rows = _span(top / height, bottom / height, self.rows)
        return (row * self.columns + column for row in rows for column in columns)

    def locate(self, point: Point) -> Cell:
        """Return the cell that contains `point`, or OUTSIDE."""
        x, y = point
        width, height = self.extent
        if not (0 <= x < width and 0 <= y < height):
            return OUTSIDE
        # Squares, hexagons and triangles each hold just the points nearest their own centre.
        return min(self.within((x, y, x, y)), key=lambda cell: dist(self.centre(cell), point))


def format_size(size: Sequence[int]) -> str:
    """Return a size as a user would type it, such as "12x10"."""
    return "x".join(map(str, size))


def _span(low: float, high: float, count: int) -> range:
    """Return the indexes of the rows (or columns) between the fractions `low` and `high` of a grid.

    The grid has `count` of them. One more is added at each end, for shapes whose rows or columns
    are staggered.
    """
    return range(max(0, floor(low * count) - 1), min(count, ceil(high * count) + 1))
