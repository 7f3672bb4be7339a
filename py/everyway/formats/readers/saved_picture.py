"""Read a picture that may have been saved by Everyway and then edited."""

from contextlib import suppress
from dataclasses import replace
from itertools import pairwise

from everyway.formats.readers.assumptions import Fault, Note
from everyway.formats.readers.data_types import DEFAULT_OPTIONS, Options, Reading
from everyway.formats.readers.image import Pixels, read_picture
from everyway.formats.readers.link_or_json import read_link_in_steps
from everyway.levels.maze_or_recipe import Source, make_maze
from everyway.links.link import parse_link
from everyway.maze import Maze, MazeError, Work
from everyway.maze.limits import MAX_FILE_BYTES

# How version 1.0, which stored no checksum, drew a maze. Lengths are in cells.
_LEAST_MARGIN, _MARGIN_SHARE = 0.3, 0.02
_NARROWEST_CAPTION = 6
_CLEAR = 0.13  # no symbol comes this near to the side of its cell
_PAPER = 215  # the least brightness where there is no wall


def read_pixels(pixels: Pixels, options: Options) -> Work[Reading]:
    """Read the maze in a picture, from the URL stored in its metadata or else from its pixels.

    The URL is used unless the picture was edited after it was saved, or shows different walls.
    """
    if not pixels.link:
        return (yield from read_picture(pixels, options))
    link = parse_link(pixels.link, MAX_FILE_BYTES)
    if not (pixels.is_edited or (yield from _shows_other_walls(pixels, link.source))):
        return (yield from read_link_in_steps(link, options))
    try:
        reading = yield from read_picture(pixels, options)
    except Fault as error:
        raise Fault(Note("edited, unread"), *error.notes) from None
    return replace(reading, assumed=(Note("edited"), *reading.assumed))


def _shows_other_walls(pixels: Pixels, source: Source) -> Work[bool]:
    if source.grid.shape == "square":
        with suppress(MazeError):
            saved = yield from make_maze(source)
            if (yield from _has_walls_as_saved(pixels, saved)):
                return False
            seen = (yield from read_picture(pixels, DEFAULT_OPTIONS)).maze
            return seen.grid == saved.grid and {*seen.passages()} != {*saved.passages()}
    return False


def _has_walls_as_saved(pixels: Pixels, maze: Maze) -> Work[bool]:
    """Return whether a picture saved by Everyway 1.0 still shows exactly the walls of `maze`.

    It looks only at the pixels where that version would have drawn each wall, which is much quicker
    than reading the picture. A route drawn on the maze also makes it return False.
    """
    (columns, rows), cells = maze.grid.size, maze.grid.cells
    margin = max(_LEAST_MARGIN, _MARGIN_SHARE * max(columns, rows))
    width = max(columns, _NARROWEST_CAPTION) if maze.is_ruled or maze.target else columns
    pitch = pixels.width / (width + 2 * margin)
    xs = [pitch * (margin + (width - columns) / 2 + x) for x in range(columns)]
    ys = [pitch * (margin + y) for y in range(rows)]
    if ys[-1] + pitch > pixels.height:
        return False
    reach = max(0.51, _CLEAR * pitch - 1)  # less a pixel of blur
    for turned, (sides, lines) in enumerate([(xs, ys), (ys, xs)]):
        bands = [slice(round(at - reach), round(at + reach)) for at in sides[1:]]
        for line, edge in enumerate(lines):
            crossed = cells[line::columns] if turned else cells[line * columns :][:columns]
            walls = [not maze.linked(*pair) for pair in pairwise(crossed)]
            at, step = int(edge + pitch / 2), pixels.width  # through the middles of those cells
            for colour in pixels.red, pixels.green, pixels.blue:
                shades = colour[at::step] if turned else colour[at * step : (at + 1) * step]
                if [min(shades[band], default=0) < _PAPER for band in bands] != walls:
                    return False
            yield None
    return True
