"""Reads the SOURCE of a command, which is a file, standard input or a link."""

import os
import re
import sys
from pathlib import Path

from everyway.cli.terminal import print_message, with_progress
from everyway.formats.readers import Options, Reading
from everyway.formats.readers.assumptions import Fault
from everyway.formats.readers.link_or_json import read_link_in_steps
from everyway.formats.readers.messages import Advice
from everyway.links.link import parse_link
from everyway.maze import MazeError
from everyway.maze.limits import MAX_PICTURE_BYTES
from everyway.maze.spelling import quoted

_LINK = re.compile(r"(?:https?|file)://|#|.*#\w+=")
_WARNING = "said"  # the kind of note that holds one of a link's warnings
_ADVICE = Advice(
    swap="To read it that way, add --swap, or name the walls with --wall.",
    ends="Give the ends to --start and --goal, as column,row (such as 3,0) or as a symbol.",
    wall="Name the walls with --wall, and the rest is floor.",
    arrows="To read arrows as one-way cells, add --arrows.",
)


def is_link(source: str) -> bool:
    # Path.is_file would raise an error for a link that is longer than any file's name.
    return bool(_LINK.match(source.strip())) and not os.path.isfile(source)  # noqa: PTH113


def read_source(source: str | bytes, options: Options) -> Reading:
    """Read a maze from `source`: a file's path, "-" for standard input, a link or raw bytes.

    `options` says how to interpret it, such as which symbols are walls. Any warnings about a link
    are printed on standard error.
    """
    try:
        if isinstance(source, str) and is_link(source):
            reading = with_progress(read_link_in_steps(parse_link(source), options), "Making")
        else:
            from everyway.formats.readers.files import read_bytes  # slow to import

            data = source if isinstance(source, bytes) else read_file(source, MAX_PICTURE_BYTES)
            reading = read_bytes(data, options)
    except Fault as fault:
        raise MazeError(fault.words(_ADVICE)) from None
    for note in reading.assumed:
        if note.kind == _WARNING:
            print_message(note.words())
    return reading


def assumptions(reading: Reading, *, warnings: bool = True) -> list[str]:
    """Return a sentence for each guess that was made while reading a maze from its input.

    With `warnings` false, warnings about a link are left out, since they were already printed.
    """
    return [note.words(_ADVICE) for note in reading.assumed if warnings or note.kind != _WARNING]


def decode(data: bytes) -> str:
    from everyway.formats.readers.files import decode_text  # slow to import

    return decode_text(data)


def read_file(name: str, most: int) -> bytes:
    """Return the bytes of a file, or of standard input for "-".

    At most `most` + 1 bytes are read, so that the caller can tell if the input is too long.
    """
    if name == "-" and sys.stdin is None:
        raise MazeError("Standard input is closed, so there is nothing to read.")
    if name == "-" and sys.stdin.closed:
        raise MazeError("Only one of the arguments can be -, since standard input is read once.")
    try:
        with sys.stdin.buffer if name == "-" else Path(name).open("rb") as file:
            return file.read(most + 1)
    except OSError as error:
        raise MazeError(f"Cannot read {quoted(name, 200)}: {error.strerror}.") from None
