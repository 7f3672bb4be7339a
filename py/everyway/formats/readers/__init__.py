"""Mazes from other people's text and pictures. The content decides the form: see docs/formats.md.

Glossary
    form     one way to write a maze down, such as a number grid or a +---+ drawing
    sheet    rows of symbols, before anyone has decided which symbols are walls
    plan     a grid and its doors, with whatever the source says about the ends
    reading  the finished maze, and what had to be assumed to get it

A reader returns None for text that is not in its form, and raises MazeError for text that is in
its form but faulty, so that the message can be exact.
"""

from collections.abc import Iterable
from dataclasses import replace
from operator import index

from everyway.formats.links import Link
from everyway.formats.readers.arrays import read_array
from everyway.formats.readers.boxes import read_boxes
from everyway.formats.readers.characters import read_characters, read_moving_ai
from everyway.formats.readers.drawings import read_drawing
from everyway.formats.readers.images import read_image
from everyway.formats.readers.plans import AS_IT_IS, Options, Plan, Reading, settle
from everyway.formats.readers.positions import unused_positions
from everyway.formats.readers.symbols import read_sheet
from everyway.formats.readers.tables import read_table
from everyway.formats.readers.text import check_length, clean_lines, find_link
from everyway.formats.readers.underscores import read_underscores
from everyway.formats.readers.wall_lists import read_hex, read_mms, read_pyamaze, read_wall_numbers
from everyway.generators import generating
from everyway.maze import Maze, MazeError, Position, finish

__all__ = ["Options", "Reading", "find_link", "read", "read_image", "read_link", "read_text"]

# Each in order from the form that is hardest to mistake to the one that accepts the most.
_THIN_WALLS = (read_pyamaze, read_mms, read_hex, read_boxes, read_drawing, read_underscores)
_TILES = (read_moving_ai, read_array, read_table, read_characters)


def read(
    text: str,
    *,
    start: Position | None = None,
    goals: Iterable[Position] | None = None,
    wall: Iterable[str] | None = None,
    transpose: bool = False,
) -> Maze:
    """The maze in `text`, which is any text form or a link. Raises MazeError.

    `start` and `goals` are (column, row) and replace the text's own marks. `wall` lists the symbols
    that are walls.

    >>> read("0 0\\n1 0").goals
    (3,)
    """
    if not isinstance(text, str):
        raise MazeError(
            f"The text must be a str, not {type(text).__name__}. "
            "Decode bytes first, and pass a list of rows as str(rows)."
        )
    if not isinstance(wall, Iterable | None):
        raise MazeError("The wall must be a list of symbols, such as ['0'].")
    if not isinstance(goals, Iterable | None):
        raise MazeError("The goals must be a list of (column, row), such as [(3, 2)].")
    options = Options(
        start=None if start is None else _position(start, "The start"),
        goals=() if goals is None else [_position(goal, "Each of the goals") for goal in goals],
        wall=() if wall is None else tuple(map(str, wall)),
        transpose=transpose,
    )
    return read_text(text, options).maze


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


def read_link(link: Link, options: Options) -> Reading:
    maze = link.source if isinstance(link.source, Maze) else finish(generating(link.source))
    plan = Plan("link", maze.grid, maze.doors, starts=(maze.start,), goals=maze.goals)
    reading = settle(plan.without_symbols(options), options)
    return replace(reading, link=link if reading.maze == maze else None)


def _position(given: Position, subject: str) -> Position:
    try:
        column, row = map(index, given)
    except (TypeError, ValueError):
        raise MazeError(
            f"{subject} must be two whole numbers, (column, row), not {given!r}."
        ) from None
    return column, row
