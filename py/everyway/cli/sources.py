"""The SOURCE of a command, and the flags that say how to read it."""

import os
import re
import sys
from pathlib import Path
from typing import Annotated

import typer

from everyway.cli.terminal import tell, with_progress
from everyway.formats.links import parse_link
from everyway.formats.readers import Options, Reading
from everyway.formats.readers.links import reading_link
from everyway.formats.readers.notes import Fault
from everyway.formats.readers.wording import Advice
from everyway.formats.spelling import quoted
from everyway.maze import MazeError, Position
from everyway.maze.limits import MAX_PICTURE_BYTES

Source = Annotated[
    str, typer.Argument(metavar="SOURCE", help="A file, - for standard input, or a link.")
]
Start = Annotated[str | None, typer.Option(metavar="C,R", help="The start's column and row.")]
Goals = Annotated[
    list[str] | None, typer.Option("--goal", metavar="C,R", help="A goal; may be repeated.")
]
Wall = Annotated[
    str | None, typer.Option(metavar="SYMBOLS", help="The symbols that are walls, such as 0,4.")
]
Transpose = Annotated[bool, typer.Option("--transpose", help="Exchange rows and columns.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]
Swap = Annotated[bool, typer.Option("--swap", help="Exchange wall and floor.")]


def _seconds(budget: float) -> float:
    if not budget >= 0:
        raise MazeError(f"--budget takes a number of seconds from 0 up, not {budget:g}.")
    return budget


Budget = Annotated[
    float, typer.Option(metavar="SECONDS", callback=_seconds, help="How long to search or count.")
]

_POSITION = re.compile(r"\(?\s*(-?\d{1,18})\s*,\s*(-?\d{1,18})\s*\)?")
_LINK = re.compile(r"(?:https?|file)://|#|.*#\w+=")
_WARNING = "said"  # the kind of note that holds one of a link's warnings
_ADVICE = Advice(
    swap="To read it that way, add --swap, or name the walls with --wall.",
    ends="Give the ends as column,row to --start and --goal.",
    wall="Name the walls with --wall.",
)


def reading_options(
    start: str | None, goals: list[str] | None, wall: str | None, transpose: bool, swap: bool
) -> Options:
    return Options(
        start=None if start is None else parse_position("--start", start),
        goals=[parse_position("--goal", goal) for goal in goals or ()],
        wall=() if wall is None else [each for each in wall.split(",") if each] or [wall],
        transpose=transpose,
        swap=swap,
    )


def is_link(source: str) -> bool:
    # Path.is_file would raise an error for a link that is longer than any file's name.
    return bool(_LINK.match(source.strip())) and not os.path.isfile(source)  # noqa: PTH113


def read_source(source: str | bytes, options: Options) -> Reading:
    """A link's warnings are told at once, since a script may never look at `assumed`."""
    try:
        if isinstance(source, str) and is_link(source):
            reading = with_progress(reading_link(parse_link(source), options), "Making")
        else:
            from everyway.formats.readers.files import read_bytes  # slow to import

            data = source if isinstance(source, bytes) else read_file(source, MAX_PICTURE_BYTES)
            reading = read_bytes(data, options)
    except Fault as fault:
        raise MazeError(fault.words(_ADVICE)) from None
    for note in reading.assumed:
        if note.kind == _WARNING:
            tell(note.words())
    return reading


def assumptions(reading: Reading, *, warnings: bool = True) -> list[str]:
    return [note.words(_ADVICE) for note in reading.assumed if warnings or note.kind != _WARNING]


def parse_position(flag: str, text: str) -> Position:
    if match := _POSITION.fullmatch(text.strip()):
        return int(match[1]), int(match[2])
    raise MazeError(f"{flag} takes a column and a row from 0, such as 3,0, not {quoted(text)}.")


def decoded(data: bytes) -> str:
    from everyway.formats.readers.files import decode_text  # slow to import

    return decode_text(data)


def read_file(name: str, most: int) -> bytes:
    """A file, or standard input for "-", with one byte too many if it has more than `most`."""
    if name == "-" and sys.stdin is None:
        raise MazeError("Standard input is closed, so there is nothing to read.")
    if name == "-" and sys.stdin.closed:
        raise MazeError("Only one of the arguments can be -, since standard input is read once.")
    try:
        with sys.stdin.buffer if name == "-" else Path(name).open("rb") as file:
            return file.read(most + 1)
    except OSError as error:
        raise MazeError(f"Cannot read {quoted(name, 200)}: {error.strerror}.") from None
