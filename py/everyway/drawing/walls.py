"""Draw walls and blocked cells one area at a time, so only what is in view costs time."""

import re
from collections.abc import Iterator
from itertools import product
from math import ceil

from everyway.drawing.primitives import Fill, Picture, Stroke, path_of
from everyway.maze import BLOCKED, OUTSIDE, Box, Cell, Grid, Maze, Polyline, Work
from everyway.maze.shapes.square import LEFT, UP

OpenSides = bytes | bytearray

WALL_WIDTH = 0.09

_PATCH = 24  # the side of the square that is drawn between two yields
_RUN = re.compile(b"\1+")
_IS_BLOCKED = bytes(open_sides == BLOCKED for open_sides in range(256))
_IS_SHUT = {
    side: bytes(not open_sides >> side & 1 for open_sides in range(256)) for side in (LEFT, UP)
}


def whole_box(grid: Grid) -> Box:
    """Return the rectangle (left, top, right, bottom) that holds the whole grid."""
    return 0, 0, *grid.extent


def cells_in(grid: Grid, box: Box) -> Iterator[Cell]:
    """Yield the cells whose centres lie in the rectangle `box`.

    Its right and bottom edges are excluded, so two adjacent rectangles never share a cell.
    """
    left, top, right, bottom = box
    for cell in grid.within(box):
        x, y = grid.centre(cell)
        if left <= x < right and top <= y < bottom:
            yield cell


def walls(
    grid: Grid,
    open_sides: OpenSides,
    box: Box,
    colour: str,
    width: float = WALL_WIDTH,
    *,
    framed: bool = False,
) -> Picture:
    """Draw the walls in the rectangle `box`, whose edges must be integers or the grid's edges.

    `open_sides` has a bit mask for each cell, of its sides that have no wall. `framed` leaves out
    the outer border of a rectangular maze, for when a frame is drawn there.
    """
    border = "" if framed or not grid.squared else path_of(_border_within(grid, box))
    if grid.tiled:
        tiles = _tile_runs(grid, open_sides, box)
        # The hairline hides the seams that antialiasing leaves between rows of tiles.
        hairline = Stroke(tiles, colour, width if framed else 0.02, least=0.8)
        return [Fill(tiles, colour), hairline, Stroke(border, colour, width)]
    if grid.squared and BLOCKED not in open_sides:
        path = _wall_runs(grid, open_sides, box) + border
    else:
        path = path_of(_cell_walls(grid, open_sides, box))
    return [Stroke(path, colour, width)]


def draw_all_walls(maze: Maze, colour: str, width: float = WALL_WIDTH) -> Work[Picture]:
    """Draw all the walls of a maze, as a generator that returns the picture.

    It yields after each square region, so that the caller can keep the page responsive.
    """
    across, down = (range(0, ceil(side), _PATCH) for side in maze.grid.extent)
    picture = []
    for x, y in product(across, down):
        picture += walls(maze.grid, maze.open_sides, (x, y, x + _PATCH, y + _PATCH), colour, width)
        yield None
    return picture


def _cell_walls(grid: Grid, open_sides: OpenSides, box: Box) -> Iterator[Polyline]:
    """Yield a line for each wall in the area `box`, whatever the shape of the grid's cells.

    `open_sides` has a bit mask for each cell, of its sides that have no wall. No walls are drawn
    between blocked cells.
    """
    for cell in cells_in(grid, box):
        if open_sides[cell] != BLOCKED:
            for side, other in enumerate(grid.around(cell)):
                is_mine = other == OUTSIDE or other > cell or open_sides[other] == BLOCKED
                if is_mine and not open_sides[cell] >> side & 1:
                    yield grid.wall(cell, side)


def _clipped(grid: Grid, box: Box) -> tuple[int, int, int, int]:
    left, top, right, bottom = map(int, box)
    return left, top, min(right, grid.columns), min(bottom, grid.rows)


def runs(
    grid: Grid, open_sides: OpenSides, box: Box, wanted: bytes, *, is_across: bool
) -> Iterator[tuple[int, int, int]]:
    """Yield each unbroken run of matching cells in `box`, as (its row or column, start, end).

    Runs go along rows if `is_across`, and otherwise along columns. `end` is exclusive. A cell
    matches if `wanted[open_sides[cell]]` is 1, so it is chosen by which of its sides are open.
    """
    left, top, right, bottom = _clipped(grid, box)
    columns = grid.columns
    for line in range(top, bottom) if is_across else range(left, right):
        if is_across:
            first, cells = left, open_sides[line * columns + left : line * columns + right]
        else:
            first, cells = top, open_sides[top * columns + line : bottom * columns : columns]
        for run in _RUN.finditer(cells.translate(wanted)):
            yield line, first + run.start(), first + run.end()


def _wall_runs(grid: Grid, open_sides: OpenSides, box: Box) -> str:
    """Return SVG path data for a square grid's inner walls in `box`, merged into long lines.

    `open_sides` has a bit mask for each cell, of its sides that have no wall.
    """
    across = runs(grid, open_sides, box, _IS_SHUT[UP], is_across=True)
    down = runs(grid, open_sides, box, _IS_SHUT[LEFT], is_across=False)
    return "".join(
        [
            *(f"M{start} {y}H{end}" for y, start, end in across if y),
            *(f"M{x} {start}V{end}" for x, start, end in down if x),
        ]
    )


def _tile_runs(grid: Grid, open_sides: OpenSides, box: Box) -> str:
    """Return SVG path data for rectangles that cover the blocked cells in the area `box`.

    `open_sides` has a byte for each cell, which tells whether it is blocked.
    """
    blocked = runs(grid, open_sides, box, _IS_BLOCKED, is_across=True)
    return "".join(f"M{start} {y}H{end}v1H{start}z" for y, start, end in blocked)


def _border_within(grid: Grid, box: Box) -> list[Polyline]:
    left, top, right, bottom = _clipped(grid, box)
    across: list[Polyline] = [[(left, y), (right, y)] for y in (top, bottom) if y in (0, grid.rows)]
    return across + [[(x, top), (x, bottom)] for x in (left, right) if x in (0, grid.columns)]
