"""`everyway show`: print a maze, perhaps in another format or with labels."""

from typing import Annotated

import typer

from everyway.cli import sources
from everyway.cli.output import FormatFlag, print_maze
from everyway.cli.terminal import tell
from everyway.formats.labels import LABELS
from everyway.formats.links import Link


def show(
    source: sources.Source,
    label: Annotated[
        str | None,
        typer.Option(metavar="|".join(LABELS), help="What cells hold in place of S and G."),
    ] = None,
    form: FormatFlag = None,
    start: sources.Start = None,
    goals: sources.Goals = None,
    wall: sources.Wall = None,
    transpose: sources.Transpose = False,
    swap: sources.Swap = False,
) -> None:
    """Print a maze, in another format or with labels."""
    options = sources.reading_options(start, goals, wall, transpose, swap)
    reading = sources.read_source(source, options)
    maze = reading.maze
    print_maze(maze, reading.link or Link(maze), form, label)
    for sentence in sources.assumptions(reading):
        tell(sentence)
