"""What every shape must tell: which cells adjoin, and where each one lies in the plane.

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
    default_size: ClassVar[tuple[int, ...]] = (12, 10)  # of a link that gives none, so for ever
    size_label: ClassVar[str] = "Columns × rows"
    cells_round_a_post: ClassVar[int]  # the most cells that meet at one corner
    doorway: ClassVar[float] = 1.0  # the width of the narrowest passage
    squared: ClassVar[bool] = False  # whether its cells are squares, with four plain ways
    tiled: ClassVar[bool] = False  # whether walls are whole cells rather than lines
    opposites: ClassVar[tuple[int, ...]] = ()  # the side that faces each side, if there is one

    @classmethod
    def of(cls, *size: int) -> Self:
        """The grid whose `size` this is. `make_grid` checks it first."""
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
        """A size that looks as large as a square maze with this `side`."""
        return side, side

    def __len__(self) -> int:
        return self.columns * self.rows

    @property
    def size(self) -> tuple[int, ...]:
        """What `make_grid` takes to make this grid."""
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
        """The start and the goal of a new maze."""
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
        """The cell across each side, or OUTSIDE. There are at most six sides."""

    def neighbours(self, cell: Cell) -> list[Cell]:
        return [other for other in self.around(cell) if other != OUTSIDE]

    def through(self, cell: Cell, doors: int) -> list[Cell]:
        """The cells across those sides whose bits are set in `doors`."""
        return [other for side, other in enumerate(self.around(cell)) if doors >> side & 1]

    def is_straight(self, before: Cell, cell: Cell, after: Cell) -> bool:
        """Whether two neighbours of `cell` face each other. The grid must have `opposites`."""
        around = self.around(cell)
        return around[self.opposites[around.index(before)]] == after

    def boundaries(self, cell: Cell) -> dict[str, bool]:
        """Each of this shape's boundaries by name, and whether `cell` lies on it."""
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
        """The width and height of the whole grid."""

    @abstractmethod
    def centre(self, cell: Cell) -> Point: ...

    @abstractmethod
    def outline(self, cell: Cell) -> Polyline:
        """The cell's corners, clockwise."""

    @abstractmethod
    def wall(self, cell: Cell, side: int) -> Polyline:
        """The line along one side."""

    def path(self, cell: Cell, neighbour: Cell) -> Polyline:
        """The line that a walker follows from one centre to the other."""
        return [self.centre(cell), self.centre(neighbour)]

    def gap(self, cell: Cell, neighbour: Cell) -> Point:
        """The middle of the side between two neighbours."""
        line = self.wall(cell, self.around(cell).index(neighbour))
        (x1, y1), (x2, y2) = line[(len(line) - 1) // 2], line[len(line) // 2]
        return (x1 + x2) / 2, (y1 + y2) / 2

    def within(self, box: Box) -> Iterable[Cell]:
        """Every cell that touches `box`, and perhaps a fringe more, without scanning the grid."""
        left, top, right, bottom = box
        width, height = self.extent
        columns = _span(left / width, right / width, self.columns)
        rows = _span(top / height, bottom / height, self.rows)
        return (row * self.columns + column for row in rows for column in columns)

    def locate(self, point: Point) -> Cell:
        """The cell under `point`, or OUTSIDE."""
        x, y = point
        width, height = self.extent
        if not (0 <= x < width and 0 <= y < height):
            return OUTSIDE
        # Squares, hexagons and triangles each hold just the points nearest their own centre.
        return min(self.within((x, y, x, y)), key=lambda cell: dist(self.centre(cell), point))


def format_size(size: Sequence[int]) -> str:
    """A size as it is typed: 12x10."""
    return "x".join(map(str, size))


def _span(low: float, high: float, count: int) -> range:
    """The indices between two fractions of `count`, with a spare at each end for staggering."""
    return range(max(0, floor(low * count) - 1), min(count, ceil(high * count) + 1))
