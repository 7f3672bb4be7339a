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
from operator import index

from everyway.formats.readers.links import read_link
from everyway.formats.readers.pictures.images import read_image
from everyway.formats.readers.plans import Options, Reading
from everyway.formats.readers.text import read_text
from everyway.formats.readers.unwrap.lines import find_link
from everyway.maze import Maze, MazeError, Position

__all__ = ["Options", "Reading", "find_link", "read", "read_image", "read_link", "read_text"]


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


def _position(given: Position, subject: str) -> Position:
    try:
        column, row = map(index, given)
    except (TypeError, ValueError):
        raise MazeError(
            f"{subject} must be two whole numbers, (column, row), not {given!r}."
        ) from None
    return column, row
