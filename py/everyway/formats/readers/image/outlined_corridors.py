"""Read a picture whose corridors are drawn as outlines, and may pass under one another.

Each cell is drawn as a box, with a narrow gap between it and the next. A passage is two short lines
that cross the gap, like a pipe between the boxes. If the pipe meets an unbroken side of a box, the
passage runs under that cell and comes out beyond it.
"""

from contextlib import suppress
from dataclasses import replace
from itertools import pairwise
from statistics import median

from everyway.formats.readers.assumptions import Fault, Note, check_cells, fault
from everyway.formats.readers.image.cell_sides import Axis, read_cell_sides
from everyway.formats.readers.image.colours import Layers
from everyway.formats.readers.image.found_maze import FoundMaze
from everyway.formats.readers.image.grid_spacing import Edges, Places, find_edges, pitch
from everyway.formats.readers.image.pixel_arithmetic import Plane
from everyway.formats.readers.wall_grid import WallGrid
from everyway.maze import Jump, Maze, MazeError, Position, Work
from everyway.maze.jumps import BRIDGE

_FEWEST_LINES = 6  # three cells


def read_outlines(layers: Layers, ink: Plane, thickness: int, gap: int) -> Work[FoundMaze]:
    """Read a maze whose corridors are drawn as outlines, or raise Fault.

    `layers` is the picture, and `ink` a mask of its lines. `thickness` is a line's width and `gap`
    the narrowest usual space between two lines, both in pixels.
    """
    xs = _paired_lines((yield from find_edges(ink.columns, gap, thickness)))
    ys = _paired_lines((yield from find_edges(ink.rows, gap, thickness)))
    check_cells(len(xs) * len(ys) // 4)
    if xs[1] - xs[0] < xs[2] - xs[1]:  # it may be the walls that are hollow, with a line all round
        with suppress(Fault):
            found = yield from _read_on_grid(layers, xs[1:-1], ys[1:-1], thickness)
            if len(found.plan.openings) <= 2:
                return found
    return (yield from _read_on_grid(layers, xs, ys, thickness))


def _paired_lines(edges: Edges) -> Places:
    """Return where the two outlines of each row or column of corridors lie, in pixels.

    `edges` maps the position of each straight line in the picture to its length. The lines must
    come in regular pairs, such as 0 and 10, 13 and 23, 26 and 36. If not, raise Fault.
    """
    for least in 0, median(edges.values() or [0]) / 4:  # try all lines, then drop the short ones
        places = [place for place, length in edges.items() if length > least]
        steps = [b - a for a, b in pairwise(places)]
        even = (max(each) <= 1.5 + 1.2 * min(each) for each in (steps[::2], steps[1::2]))
        if len(places) % 2 == 0 and len(places) >= _FEWEST_LINES and all(even):
            return places
    raise fault("no grid")


def _read_on_grid(layers: Layers, xs: Places, ys: Places, thickness: int) -> Work[FoundMaze]:
    if min(len(xs), len(ys)) < _FEWEST_LINES:
        raise fault("no grid")
    narrowest = min(b - a for a, b in pairwise(xs))
    x = Axis.of(xs, thickness, layers.walls.width, narrowest)
    y = Axis.of(ys, thickness, layers.walls.height, narrowest)
    fine = yield from read_cell_sides(layers, x, y)
    upright, under_rows = _read_rows(fine)
    level, under_columns = _read_rows(WallGrid(_turned(fine.upright), _turned(fine.level)))
    plan = WallGrid(_turned(level), upright).plan("picture", [Note("outlines")])
    at = plan.grid.cell_at
    jumps = (
        *(Jump(BRIDGE, at(c - 1, r), at(c + 1, r)) for c, r in under_rows),
        *(Jump(BRIDGE, at(c, r - 1), at(c, r + 1)) for r, c in under_columns),
    )
    try:
        Maze(plan.grid, plan.open_sides, 0, (0,), jumps=jumps)
    except MazeError:
        raise fault("unclear crossing") from None
    plan = replace(plan, jumps=jumps, assumed=(*plan.assumed, *[Note("crossings")] * bool(jumps)))
    return FoundMaze(plan, _cell_edges(xs), _cell_edges(ys), walled=True, floor_ring=False)


def _read_rows(fine: WallGrid) -> tuple[list[bytes], list[Position]]:
    """Return (each row's vertical walls, the cells that a passage runs under from left to right).

    `fine` holds the lines of a maze whose corridors are drawn as outlines, and so has an extra
    narrow row or column between each two of the maze's. The results are for the maze's own cells,
    with a byte for each wall. Raise Fault if the lines make no maze.
    """
    rows, crossings = [], []
    for row, line in enumerate(fine.upright[::2]):
        above, below = (fine.level[2 * row + side][1::2] for side in (0, 1))
        lefts, rights = line[1:-1:2], line[2:-1:2]  # of each strip
        strips = [*zip(above, lefts, rights, strict=True)]
        if above != below or not all(sides or (left and right) for sides, left, right in strips):
            raise fault("no grid")
        entered = [at + 1 for at, (sides, _, right) in enumerate(strips) if sides and right]
        if entered != [at for at, (sides, left, _) in enumerate(strips) if sides and left]:
            raise fault("no grid")
        crossings += [(column, row) for column in entered]
        rows.append(bytes([line[0], *map(max, lefts, rights), line[-1]]))
    return rows, crossings


def _turned(lines: list[bytes]) -> list[bytes]:
    return [*map(bytes, zip(*lines, strict=True))]


def _cell_edges(lines: Places) -> Places:
    """Return the cell boundaries, in pixels, midway between neighbouring corridors.

    `lines` are the positions of the corridors' outlines, two for each cell.
    """
    half = (pitch(lines[::2]) - (lines[1] - lines[0])) / 2
    return [*(line - half for line in lines[::2]), lines[-1] + half]
