"""Draw the board itself: its paper, its frame, and a rounded tile for each cell."""

from functools import lru_cache
from math import dist

from everyway.drawing.clues import draw_bridges
from everyway.drawing.corridors import draw_corridor_floors, draw_corridor_sides, draw_ground
from everyway.drawing.palette import Palette
from everyway.drawing.primitives import Fill, Picture, Stroke, disc, path_of
from everyway.drawing.route_lines import heading, shifted
from everyway.drawing.walls import cells_in, walls, whole_box
from everyway.maze import BLOCKED, OUTSIDE, Box, Cell, Grid, Maze, Point

_GROUT = 0.05  # between a tile and the edge of its cell: just clear of a wall
_ROUNDING = 0.17
_FRAME_WIDTH = 0.12
_MOST_TILES = {True: 2500, False: 900}  # by whether they are squares, which are quick to draw


def has_tiles(grid: Grid) -> bool:
    return len(grid) <= _MOST_TILES[grid.squared]


def draw_board(maze: Maze, palette: Palette) -> Picture:
    """Draw the whole maze's background, floor, walls and bridges, with no clues or player."""
    box = whole_box(maze.grid)
    return [
        *draw_backing(maze, palette),
        *draw_floor(maze, box, palette),
        *draw_walls(maze, box, palette),
        *draw_bridges(maze, palette),
    ]


def draw_backing(maze: Maze, palette: Palette) -> Picture:
    """Draw the maze's background, with a frame round it if it is a walled rectangle."""
    grid = maze.grid
    is_framed = is_rectangle(maze)
    if palette.corridors:
        return draw_ground(maze, palette)
    if has_tiles(grid) and not is_framed:
        paper = path_of(map(grid.outline, maze), closed=True)
        return [Fill(paper, palette.paper), Stroke(paper, palette.paper, 0.03)]  # hides the seams
    (width, height), out = grid.extent, 0.07
    corners = (-out, -out), (width + out, -out), (width + out, height + out), (-out, height + out)
    frame = f"M{width / 2:g} {-out}" + _rounded(((width / 2, -out), *corners[1:], corners[0]), 0.3)
    edge = [Stroke(frame, palette.wall(grid), _FRAME_WIDTH, least=1.5)] * is_framed
    return [Fill(frame, palette.paper), *edge]


def draw_floor(maze: Maze, box: Box, palette: Palette) -> Picture:
    """Draw a rounded floor tile for each cell in the area `box`.

    In the corridor style, which `palette` may ask for, there are no tiles, so this draws the dark
    outline of the corridors.
    """
    if palette.corridors:
        return draw_corridor_sides(maze, box, palette)
    grid = maze.grid
    cells = cells_in(grid, box) if has_tiles(grid) else ()
    return [Fill("".join(tile(grid, c) for c in cells if not maze.is_blocked(c)), palette.floor)]


def draw_walls(maze: Maze, box: Box, palette: Palette) -> Picture:
    """Draw the maze's walls in the area `box`.

    A maze that is not a rectangle gets thicker outer walls, unless it is huge. In the corridor
    style, which `palette` may ask for, there are no wall lines, so this draws the corridors'
    floors.
    """
    if palette.corridors:
        return draw_corridor_floors(maze, box, palette)
    grid, colour = maze.grid, palette.wall(maze.grid)
    picture = walls(grid, maze.open_sides, box, colour, framed=is_rectangle(maze))
    if has_tiles(grid) and not is_rectangle(maze):
        border = (
            grid.wall(cell, side)
            for cell in cells_in(grid, box)
            for side, other in enumerate(grid.around(cell))
            if not maze.is_blocked(cell) and (other == OUTSIDE or maze.is_blocked(other))
        )
        picture.append(Stroke(path_of(border), colour, _FRAME_WIDTH))
    return picture


def tile(grid: Grid, cell: Cell) -> str:
    """Return SVG path data for a cell's floor tile: its outline, shrunk a little and rounded."""
    x, y = grid.centre(cell)
    outline = grid.outline(cell)
    if outline[0] == outline[-1]:  # the middle of a circle
        return disc((x, y), 1 - _GROUT)
    around_centre = tuple((round(a - x, 4), round(b - y, 4)) for a, b in outline)
    return f"M{x:.3f} {y:.3f}{_tile_from_centre(around_centre)}"


@lru_cache(maxsize=1024)
def _tile_from_centre(outline: tuple[Point, ...]) -> str:
    (x, y), (to_x, to_y) = outline[-1], outline[0]
    middle = (x + to_x) / 2, (y + to_y) / 2  # the line begins along a side, not at a corner
    inner = shifted([middle, *outline, middle], [_GROUT] * (len(outline) + 1))
    return "m{:.3f} {:.3f}".format(*inner[0]) + _rounded(tuple(inner[:-1]), _ROUNDING)


def _rounded(points: tuple[Point, ...], radius: float) -> str:
    """Return SVG path data for the polygon `points`, with its corners rounded by `radius`.

    The path is relative, so the caller must first move the pen to `points[0]`. That point is not
    rounded, and so should lie partway along a side.
    """
    path, pen = "", complex(*points[0])
    for before, here, after in zip(points, points[1:], (*points[2:], points[0]), strict=False):
        reach, corner = min(radius, dist(before, here) / 2, dist(here, after) / 2), complex(*here)
        enter, leave = (corner + heading(here, other) * reach for other in (before, after))
        steps = (enter - pen, corner - enter, leave - enter)
        path += "l{}q{} {}".format(*(f"{step.real:.3f} {step.imag:.3f}" for step in steps))
        pen = leave
    return path + "z"


def is_rectangle(maze: Maze) -> bool:
    return maze.grid.tiled or (maze.grid.squared and BLOCKED not in maze.open_sides)
