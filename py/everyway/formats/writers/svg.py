"""Write a maze as an SVG file, on white, with its rules as a caption and its link as metadata."""

from collections.abc import Callable, Mapping, Sequence
from textwrap import wrap

from everyway.drawing.clues import draw_bridges, draw_cell, draw_clues, symbols_by_cell
from everyway.drawing.corridors import is_perfect
from everyway.drawing.floor import draw_board, draw_floor
from everyway.drawing.overlays import heat_map, labels
from everyway.drawing.palette import LIGHT, Palette, chapter_for
from everyway.drawing.primitives import Picture, Text
from everyway.drawing.routes_side_by_side import MOST_LANES, lane_badges, lane_strokes, lay_lanes
from everyway.drawing.sprites import end_symbols
from everyway.drawing.svg import to_svg
from everyway.drawing.walls import draw_all_walls, whole_box
from everyway.formats.embedded_link import svg_with_check
from everyway.links.link import Link, format_link
from everyway.maze import Box, Cell, Grid, Maze, Passage, Route, Work
from everyway.maze.limits import MAX_FILE_BYTES
from everyway.maze.rule_text import spell_rules

_LETTER_WIDTH = 0.6  # of the font's size; generous, since the viewer chooses the font
_NARROWEST_CAPTION = 6.0  # cells


def write_svg(
    maze: Maze,
    routes: Sequence[Route] = (),
    *,
    heat: Mapping[Passage, float] | None = None,
    label: Callable[[Cell], str] | None = None,
    title: str = "",
    remark: str = "",
    link: Link | None = None,
) -> Work[str]:
    """Return the maze as SVG, with the first few `routes` drawn side by side and numbered.

    `heat` gives a weight by which to colour each passage, and `label` the text for each cell.
    `remark` is added to the caption. `link` is the URL stored in the file so that the maze can be
    reopened; by default it spells out the whole maze.
    """
    grid = maze.grid
    lanes = yield from lay_lanes(maze, routes[:MOST_LANES])
    numbers = range(1, len(lanes) + 1)
    caption, box = _caption(grid, f"{spell_rules(maze)} {remark}")
    theme = link.theme if link else ""
    # A bare box keeps its thin walls, which is how other programs expect to read a maze.
    is_shaped = bool(theme or maze.jumps or len(maze) < len(grid))
    is_classic = is_shaped and not maze.is_ruled and is_perfect(maze)
    palette = LIGHT.for_chapter("classic" if is_classic else chapter_for(maze)).for_maze(
        maze, theme
    )
    picture = [
        *(yield from _board(maze, palette)),
        *(heat_map(maze, heat, whole_box(grid), LIGHT) if heat else ()),
        *lane_strokes(lanes, numbers, LIGHT),
        *(_labelled(maze, label) if label else _figures(maze, palette)),
        *(lane_badges(lanes, numbers, LIGHT) if len(lanes) > 1 else ()),
        *caption,
    ]
    address = format_link(link or Link(maze), MAX_FILE_BYTES)
    svg = to_svg(grid, picture, title=title, paper=LIGHT.paper, box=box, link=address)
    return svg_with_check(svg)


def _board(maze: Maze, palette: Palette) -> Work[Picture]:
    if palette.corridors:
        return draw_board(maze, palette)
    is_puzzle = maze.rules or maze.target is not None  # too few walls to show where its cells are
    floor = draw_floor(maze, whole_box(maze.grid), palette) if is_puzzle else []
    walls = yield from draw_all_walls(maze, palette.wall(maze.grid))
    return [*floor, *walls, *draw_bridges(maze, palette)]


def _figures(maze: Maze, palette: Palette) -> Picture:
    return [*end_symbols(maze, palette), *draw_clues(maze, palette)]


def _labelled(maze: Maze, label: Callable[[Cell], str]) -> Picture:
    """Return shapes that show `label(cell)` in each cell, with any rule's symbol above the text."""
    picture = labels(maze, label, whole_box(maze.grid), LIGHT)
    for cell, symbols in symbols_by_cell(maze).items():
        picture += draw_cell(maze, LIGHT, cell, symbols, is_small=True)
    return picture


def _caption(grid: Grid, text: str) -> tuple[Picture, Box]:
    """Return the shapes that show `text` below the maze, and the bounding box of maze and text."""
    across, down = grid.extent
    width = max(across, _NARROWEST_CAPTION)
    size = max(0.3, width / 45)
    lines = wrap(text.strip(), int(width / size / _LETTER_WIDTH))
    if not lines:
        return [], whole_box(grid)
    pitch = 1.4 * size
    shapes: Picture = [
        Text((across / 2, down + number * pitch), line, LIGHT.ink, size)
        for number, line in enumerate(lines, 1)
    ]
    return shapes, (
        (across - width) / 2,
        0,
        (across + width) / 2,
        down + (len(lines) + 0.3) * pitch,
    )
