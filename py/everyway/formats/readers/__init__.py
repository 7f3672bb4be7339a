"""Read mazes from other people's text and pictures. See docs/formats.md for the forms.

The readers in `text` and `image` find the walls, as thin lines (`wall_grid.py`) or as whole tiles
(`tile_map.py`). Then `choose_ends.py` adds the start and the goals.

Glossary
    form     one way to write a maze down, such as a number grid or a +---+ drawing
    plan     a maze's walls, with whatever the source says about the start and the goals
    note     an assumption or an error, as data; `messages.py` has its sentence
    rival    another plan for the same source; `sure_or_ask.py` decides whether to ask the user
    reading  the finished maze, and what had to be assumed to get it

A reader returns None for text that is not in its form, so that the next reader can try. If the text
is in its form but has a mistake, it raises a Fault that says where.
"""

from collections.abc import Iterable
from dataclasses import replace

from everyway.formats.readers.data_types import Options, Reading
from everyway.formats.readers.link_or_json import read_link
from everyway.formats.readers.python_objects import Readable, Tile, checked_options, read_object
from everyway.formats.readers.text import read_text
from everyway.formats.readers.text.clean_text import find_link
from everyway.maze import Maze, Position

__all__ = ["Options", "Reading", "find_link", "read", "read_link", "read_text"]


def read(
    text: Readable,
    *,
    start: Position | str | None = None,
    goals: Iterable[Position | str] | None = None,
    wall: Iterable[Tile] | None = None,
    transpose: bool = False,
    swap: bool = False,
    arrows: bool = False,
) -> Maze:
    """Read a maze from text, a link, a list of rows, a numpy array, or a file as a Path or bytes.

    `start` and `goals` are (column, row) or symbols, and replace the maze's own ends. `wall` lists
    the symbols that are walls, and `swap` exchanges wall and floor. With `arrows`, cells that hold
    ^ v < > are one-way. `transpose` exchanges rows and columns. A str is never taken as a file
    name.

    >>> maze = read([[0, 1], [0, 0]], start=(0, 0))
    >>> maze.assumed
    ('1 is read as wall and 0 as floor.', 'No goal is marked, so it is 1,1, the last open cell.')

    Raises MazeError if the input is faulty or ambiguous. The cost is linear in its size.
    """
    reading = read_object(text, checked_options(start, goals, wall, transpose, swap, arrows))
    return replace(reading.maze, assumed=tuple(note.words() for note in reading.assumed))
