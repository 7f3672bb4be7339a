"""Draw a square maze as rounded corridors: a wide dark line, and a narrower pale one over it.

All the dark lines must be drawn before any pale one, so the two are separate layers.
"""

from everyway.drawing.character_pictures import THEMES
from everyway.drawing.palette import Palette, blend
from everyway.drawing.primitives import Fill, Picture, Stroke, band
from everyway.drawing.walls import runs, whole_box
from everyway.maze import BLOCKED, Box, Maze, Point
from everyway.maze.jumps import BRIDGE
from everyway.maze.shapes.square import DOWN, RIGHT
from everyway.puzzles.doors_puzzle import is_doors_puzzle

CORRIDOR_WIDTH = 0.82

_SIDE = 0.1
_IS_FLOOR = bytes(sides != BLOCKED for sides in range(256))
_IS_OPEN = tuple(
    bytes(sides != BLOCKED and sides >> side & 1 for sides in range(256)) for side in (RIGHT, DOWN)
)


def is_perfect(maze: Maze) -> bool:
    """Return whether the maze has just enough passages to join its cells, and so has no loops."""
    exits = sum(sides.bit_count() for sides in maze.exit_sides if sides != BLOCKED)
    return not is_doors_puzzle(maze) and exits == 2 * (len(maze) - 1)


def draw_ground(maze: Maze, palette: Palette) -> Picture:
    """Draw a background under the maze's cells, so that its outline shows as one solid shape."""
    if palette.in_greys:
        colour = "#ddd" if len(maze) < len(maze.grid) else palette.paper  # a box needs no toner
    elif palette.is_dark:
        colour = palette.paper
    else:
        colour = blend(
            (_side_colour(palette) if palette.theme else palette.hues[0], "#ffffff"), 0.7
        )
    return [Stroke(_lines(maze, whole_box(maze.grid), _IS_FLOOR, _IS_FLOOR, short=1), colour, 1.3)]


def draw_corridor_sides(maze: Maze, box: Box, palette: Palette) -> Picture:
    colour = _side_colour(palette)
    ways = (band(one, other, CORRIDOR_WIDTH) for one, other, _ in _bridges_in(maze, box))
    return [
        Stroke(_corridors(maze, box), colour, CORRIDOR_WIDTH),
        Fill("".join(ways), colour),
    ]


def draw_corridor_floors(maze: Maze, box: Box, palette: Palette) -> Picture:
    """Draw the floor of each corridor in the area `box`, shaded where it goes under a bridge."""
    width, edge = CORRIDOR_WIDTH - 2 * _SIDE, 1 - CORRIDOR_WIDTH / 2
    colour = "#30355e" if palette.is_dark else palette.paper
    picture: Picture = [Stroke(_corridors(maze, box), colour, width)]
    stubs = [(end, middle) for *ends, middle in _bridges_in(maze, box) for end in ends]
    for start, shade in ((0, 0), (0.33, 0.1), (0.45, 0.26)) if stubs else ():
        path = "".join(band(*stub, width, start, edge) for stub in stubs)
        picture.append(Fill(path, blend((colour, "#000000"), shade)))
    return picture


def _side_colour(palette: Palette) -> str:
    if palette.theme and not palette.in_greys:
        return blend((THEMES[palette.theme].edge, "#ffffff"), 0.35 * palette.is_dark)
    return "#8b93d6" if palette.is_dark else palette.ink


def _corridors(maze: Maze, box: Box) -> str:
    """Return SVG path data for the centre lines of the maze's corridors in the area `box`."""
    # A cell that only a bridge leads to has no line, so it gets a dot.
    feet = (foot for *ends, _ in _bridges_in(maze, box) for foot in ends)
    return _lines(maze, box, *_IS_OPEN) + "".join(f"M{x:g} {y:g}h.001" for x, y in feet)


def _lines(maze: Maze, box: Box, across: bytes, down: bytes, *, short: int = 0) -> str:
    """Return SVG path data for lines that join the centres of neighbouring cells in `box`.

    A cell is joined to the one on its right if `across[sides]` is 1, and to the one below if
    `down[sides]` is, where `sides` is the cell's bit mask of open sides. Joins in a row merge into
    one line, whose right or bottom end is cut back by `short` cells.
    """
    rows = runs(maze.grid, maze.open_sides, box, across, is_across=True)
    columns = runs(maze.grid, maze.open_sides, box, down, is_across=False)
    return "".join(
        [
            *(f"M{start}.5 {y}.5H{end - short}.5" for y, start, end in rows),
            *(f"M{x}.5 {start}.5V{end - short}.5" for x, start, end in columns),
        ]
    )


def _bridges_in(maze: Maze, box: Box) -> list[tuple[Point, Point, Point]]:
    """Return the two ends and the middle of each bridge whose middle is in `box`."""
    centre, (left, top, right, bottom) = maze.grid.centre, box
    bridges = ((jump, centre(jump.middle)) for jump in maze.jumps if jump.kind == BRIDGE)
    return [
        (centre(jump.one), centre(jump.other), (x, y))
        for jump, (x, y) in bridges
        if left <= x < right and top <= y < bottom
    ]
