"""The forms in which text holds a maze."""

from dataclasses import replace

from everyway.formats.readers.ends.positions import unused_positions
from everyway.formats.readers.ends.settling import settle
from everyway.formats.readers.links import read_link
from everyway.formats.readers.plans import AS_IT_IS, Options, Reading
from everyway.formats.readers.text.arrays import read_array
from everyway.formats.readers.text.boxes import read_boxes
from everyway.formats.readers.text.characters import read_characters, read_moving_ai
from everyway.formats.readers.text.drawings import read_drawing
from everyway.formats.readers.text.symbols import read_sheet
from everyway.formats.readers.text.tables import read_table
from everyway.formats.readers.text.underscores import read_underscores
from everyway.formats.readers.text.wall_lists import (
    read_hex,
    read_mms,
    read_pyamaze,
    read_wall_numbers,
)
from everyway.formats.readers.unwrap.lines import check_length, clean_lines, find_link
from everyway.maze import MazeError

# Each in order from the form that is hardest to mistake to the one that accepts the most.
_THIN_WALLS = (read_pyamaze, read_mms, read_hex, read_boxes, read_drawing, read_underscores)
_TILES = (read_moving_ai, read_array, read_table, read_characters)


def read_text(text: str, options: Options = AS_IT_IS) -> Reading:
    """Like `read`, and tells the form and what was assumed. Linear in the text."""
    check_length(len(text))
    if link := find_link(text):
        return read_link(link, options)
    reading = _read_lines(clean_lines(text), options)
    return replace(reading, assumed=reading.assumed + unused_positions(text, options))


def _read_lines(lines: list[str], options: Options) -> Reading:
    for read_plan in _THIN_WALLS:
        if plan := read_plan(lines):
            return settle(plan.without_symbols(options), options)
    for read_rows in _TILES:
        if sheet := read_rows(lines, options):
            if not options.wall and (plan := read_wall_numbers(sheet)):
                return settle(plan.without_symbols(options), options)
            return read_sheet(sheet, options)
    raise MazeError(
        "No maze was found in this text. Everyway reads grids of numbers or characters, arrays, "
        "line drawings, lists of walls and its own links."
    )
