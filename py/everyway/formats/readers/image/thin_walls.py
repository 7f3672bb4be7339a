"""Read a picture whose walls are thin lines between square cells."""

from everyway.formats.readers.assumptions import Note, check_cells, fault
from everyway.formats.readers.image.cell_sides import Axis, read_cell_sides
from everyway.formats.readers.image.colours import Layers
from everyway.formats.readers.image.found_maze import FoundMaze, first_success, plan_asking
from everyway.formats.readers.image.grid_spacing import Places, find_edges, fit_grids, pitch
from everyway.formats.readers.image.pixel_arithmetic import INK, Box, Plane, mean_values
from everyway.formats.readers.wall_grid import WallGrid
from everyway.maze import Cell, Work

_FILLED = 0.85 * 255
_MANY_FILLED = 0.05  # of the cells
_PAIRS_THAT_PROVE = 12


def read_thin_walls(layers: Layers, ink: Plane, thickness: int, corridor: int) -> Work[FoundMaze]:
    across = yield from find_edges(ink.columns, corridor, thickness)
    down = yield from find_edges(ink.rows, corridor, thickness)
    readings = (
        _read_on_grid(layers, ink, xs, ys, thickness)
        for xs, ys in fit_grids(across, down)
        if _spans(xs, ink.width) and _spans(ys, ink.height)
    )
    return (yield from first_success(readings))


def _spans(places: Places, length: int) -> bool:
    return max(places[0], length - places[-1]) < 0.6 * pitch(places)


def _read_on_grid(
    layers: Layers, ink: Plane, xs: Places, ys: Places, thickness: int
) -> Work[FoundMaze]:
    check_cells((len(xs) - 1) * (len(ys) - 1))
    x, y = Axis.of(xs, thickness, ink.width), Axis.of(ys, thickness, ink.height)
    wall_grid = yield from read_cell_sides(layers, x, y)
    notes = [Note("thin walls")]
    if _holds_a_solution(wall_grid):
        xs, ys, notes = xs[::2], ys[::2], [*notes, Note("solution")]
        x, y = Axis.of(xs, thickness, ink.width), Axis.of(ys, thickness, ink.height)
        wall_grid = yield from read_cell_sides(layers, x, y)
    else:
        wall_grid.labels = dict.fromkeys((yield from _filled_cells(ink, x, y)), "#")
    plan = wall_grid.plan("picture", notes)
    # Lines not much thinner than the corridors may be a small map of tiles.
    if len(plan.grid) < (2 if pitch(xs) >= 6 * thickness else 9):
        raise fault("no grid")
    if 3 * len(plan.openings) > len(xs) + len(ys) + 4:
        raise fault("no frame")
    if len(wall_grid.labels) > max(2, _MANY_FILLED * len(plan.grid)):
        plan = plan_asking(plan, "dark cells", [*wall_grid.labels])
    inner = *wall_grid.level[1:-1], *_uprights(wall_grid)[1:-1]
    floor_ring = not any(line[0] or line[-1] for line in inner)
    return FoundMaze(plan, xs, ys, walled=True, floor_ring=floor_ring)


def _uprights(wall_grid: WallGrid) -> list[bytes]:
    """Return, for each vertical grid line, a byte per row that is nonzero where a wall stands."""
    return [*map(bytes, zip(*wall_grid.upright, strict=True))]


def _holds_a_solution(wall_grid: WallGrid) -> bool:
    """Return whether a solution drawn in the walls' colour has been mistaken for walls.

    Such a line runs through the middles of cells, so each cell is misread as 2 by 2 small ones. The
    sign of that is that on every second grid line, the walls are all a whole large cell long.
    """
    columns, rows = len(wall_grid.level[0]), len(wall_grid.upright)
    if columns % 2 or rows % 2 or columns * rows - columns - rows < 2 * _PAIRS_THAT_PROVE:
        return False
    # The real walls then lie on every second grid line, each as two short walls end to end.
    return all(
        line[::2] == line[1::2] for line in (*wall_grid.level[::2], *_uprights(wall_grid)[::2])
    )


def _filled_cells(ink: Plane, x: Axis, y: Axis) -> Work[list[Cell]]:
    """Return the cells that are filled in, and raise Fault if walls run through cells.

    `ink` is a mask of the wall pixels. `x` and `y` give the pixel ranges of the columns and rows.
    """
    filled, invalid = [], []
    for cell, share in enumerate((yield from mean_values(ink, x.rooms, y.rooms))):
        if share >= _FILLED:
            filled.append(cell)
        elif share:
            row, column = divmod(cell, len(x.rooms))
            if _has_stray_wall(ink.crop(Box.of(x.rooms[column], y.rooms[row]))):
                invalid.append((column, row))
            yield None
    if len(invalid) > 2:  # two may be the drawn start and goal
        raise fault("unclear wall", cell=invalid[0])
    return filled


def _has_stray_wall(room: Plane) -> bool:
    """Return whether a dark line reaches from a cell's side at least a third of the way in.

    `room` is a mask of the dark pixels inside that cell.
    """
    return any(
        all(INK in line for line in inward[: len(inward) // 3 + 1])
        for lines in (room.rows, room.columns)
        for inward in (lines, lines[::-1])
    )
