"""The `pack` command, which puts several mazes in one link."""

import re
from codecs import BOM_UTF8
from typing import Annotated

import typer

from everyway.app.teaching.pack_draft import PackDraft
from everyway.cli import read_input
from everyway.cli.maze_output import link_text
from everyway.cli.terminal import print_message, printing_answer
from everyway.formats.readers import Options, Reading
from everyway.maze import MazeError
from everyway.maze.limits import MAX_FILE_BYTES, MAX_PACK_MAZES
from everyway.maze.spelling import quoted

_ONE_MAZE = re.compile(rb'\S*#v=|\{.*"passages".*\}$')  # as `new --count` prints them
_ONE_BLOCK = re.compile(rb"(?=\+---|[01SF] )(?=.*S).*[GF]", re.DOTALL)  # likewise


def pack(
    names: Annotated[
        list[str],
        typer.Argument(
            metavar="SOURCE...",
            help="Files, - or links. A file may hold a link, or a maze's JSON, on each line.",
        ),
    ],
    title: Annotated[str, typer.Option(metavar="TEXT", help="What pupils will see.")] = "",
    reveal: Annotated[bool, typer.Option(help="Whether Reveal and hints are offered.")] = True,
) -> None:
    """Put up to 50 mazes in one link, and print it."""
    _check_count(len(names))
    draft = PackDraft(title, reveal=reveal)
    for number, name in enumerate(names, 1):
        where = f"Source {number}, {quoted(name)}"
        try:
            readings = _read_mazes(name)
        except MazeError as error:
            raise MazeError(f"{where}: {error}") from None
        for reading in readings:
            for sentence in read_input.assumptions(reading, warnings=False):
                print_message(f"{where}: {sentence}")
            longer = draft.plus(reading.link.sources if reading.link else [reading.maze])
            if longer == draft:
                print_message(f"{where}: This maze is in the pack already, so it is left out.")
            draft = longer
    with printing_answer():
        print(link_text(draft.link, checked=True))


def _read_mazes(name: str) -> list[Reading]:
    """Return every maze in `name`, which is a link, a file's path or "-" for standard input."""
    if read_input.is_link(name):
        return [read_input.read_source(name, Options())]
    data = read_input.read_file(name, MAX_FILE_BYTES)
    lines = [line for line in map(bytes.strip, data.removeprefix(BOM_UTF8).splitlines()) if line]
    blocks = re.split(rb"\r?\n\r?\n", data.removeprefix(BOM_UTF8).strip())
    if lines and all(_ONE_MAZE.match(line) for line in lines):
        texts = lines
    else:
        texts = blocks if all(map(_ONE_BLOCK.match, blocks)) else [data]
    _check_count(len(texts))
    return [read_input.read_source(text, Options()) for text in texts]


def _check_count(count: int) -> None:
    if count > MAX_PACK_MAZES:
        raise MazeError(f"A pack holds {MAX_PACK_MAZES} mazes at most, and these are {count:,}.")
