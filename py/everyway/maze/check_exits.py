"""Checks that every passage in a maze is open from both of its sides.

A maze has a byte for each cell that says which sides are open. Checking a million cells one by one
would be slow, so whole slices of those bytes are compared at once. For example, the east sides of
one column must match the west sides of the next.
"""

from collections.abc import Iterator
from functools import lru_cache

from everyway.maze.errors import MazeError
from everyway.maze.grid import OUTSIDE, Cell, Grid

BLOCKED = 0x80  # the whole byte of open sides of a cell that is no part of the maze

_SIDES = range(7)  # a bit for each, below BLOCKED
_IS_OPEN = [bytes(byte >> side & 1 for byte in range(256)) for side in _SIDES]
_VALID_BYTES = bytes(range(BLOCKED + 1))

_SideOfRun = tuple[int, slice]  # a side, and a run of cells


class BadExitsError(MazeError):
    """Raised when the open sides do not fit the grid, or two neighbours disagree about a wall."""


def check_exits(grid: Grid, open_sides: bytes) -> None:
    if len(open_sides) != len(grid):
        raise BadExitsError(
            f"The grid has {len(grid):,} cells, but exits are given for {len(open_sides):,}."
        )
    if (cell := _faulty_cell(grid, open_sides)) is not None:
        column, row = grid.position(cell)
        raise BadExitsError(
            f"The exits at {column},{row} (column,row) disagree with those around them: "
            "a passage must be open from both sides."
        )


def _faulty_cell(grid: Grid, open_sides: bytes) -> Cell | None:
    """Return a cell whose open sides are invalid or disagree with a neighbour's, or None."""
    if invalid := open_sides.translate(None, _VALID_BYTES):
        return open_sides.index(invalid[0])
    is_open = [open_sides.translate(table) for table in _IS_OPEN]
    is_open.append(bytes(len(open_sides)))  # at OUTSIDE
    for (side, cells), (back, others) in _facing_runs(grid):
        ours, theirs = is_open[side][cells], is_open[back][others]
        if ours != theirs:
            pairs = zip(grid.cells[cells], ours, theirs, strict=True)
            return next(cell for cell, one, other in pairs if one != other)
    return None


@lru_cache(maxsize=4)
def _facing_runs(grid: Grid) -> list[tuple[_SideOfRun, _SideOfRun]]:
    """Return pairs of groups of cell sides that face each other, and so must agree on their walls.

    A group is (a side's number, a slice of the cell numbers), such as "the east sides of column 3".
    That one would be paired with "the west sides of column 4". A group on the edge of the grid is
    paired with the side OUTSIDE, which always has a wall.
    """
    pairs = []
    for run in _runs(grid):
        around, following = grid.around(run[0]), grid.around(run[len(run) > 1])
        cells = slice(run.start, run.stop, run.step)
        for side in _SIDES:
            if side >= len(around) or (other := around[side]) == OUTSIDE:
                pairs.append(((side, cells), (OUTSIDE, cells)))
            elif other > run[0]:
                spacing = following[side] - other or 1
                others = slice(other, other + spacing * len(run), spacing)
                pairs.append(((side, cells), (grid.around(other).index(run[0]), others)))
    return pairs


def _runs(grid: Grid) -> Iterator[range]:
    """Split the grid into ranges of cell numbers, whose neighbours on each side are ranges too.

    A range is usually every second cell of a row or a column, since hexagons and triangles
    alternate. The cells at the two ends have different neighbours, so each is a range of its own.
    """
    cells = grid.cells
    if grid.rows > grid.columns:
        lines = [cells[column :: grid.columns] for column in range(grid.columns)]
    else:
        firsts = [grid.cell_at(0, row) for row in range(grid.rows)]
        lines = list(map(range, firsts, [*firsts[1:], len(grid)]))
    for line in lines:
        if len(line) <= len(_SIDES):  # such as the ring round a circle's centre
            yield from (range(cell, cell + 1) for cell in line)
        else:
            yield from (line[:1], line[1:-1:2], line[2:-1:2], line[-1:])
