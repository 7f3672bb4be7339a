"""The `show` command, which prints a maze in any format, with labels or with a route."""

from dataclasses import replace
from typing import Annotated

import typer

from everyway.cli import read_input
from everyway.cli.maze_flags import Budget, with_maze_flags
from everyway.cli.maze_output import (
    Format,
    FormatFlag,
    MazeToPrint,
    chosen_format,
    print_maze,
    requested_format,
)
from everyway.cli.output_file import OutputFlag, output_to
from everyway.cli.route_number import find_by_number
from everyway.cli.terminal import print_message
from everyway.formats.readers import Reading
from everyway.formats.writers.cell_labels import LABELS, label_function
from everyway.links.link import Link
from everyway.maze.spelling import parse_route
from everyway.solver.budget import USUAL_SECONDS


@with_maze_flags
def show(
    reading: Reading,
    label: Annotated[
        str | None,
        typer.Option(metavar="|".join(LABELS), help="What cells hold in place of S and G."),
    ] = None,
    form: FormatFlag = None,
    output: OutputFlag = "-",
    route: Annotated[
        int | None,
        typer.Option(min=1, metavar="N", help="Draw route N; 1 is the shortest."),
    ] = None,
    budget: Budget = USUAL_SECONDS,
) -> None:
    """Print a maze, in another format, with labels or with a route."""
    maze, link = reading.maze, reading.link or Link(reading.maze)
    texts = None if label is None or label == "none" else label_function(maze, label)
    shown = MazeToPrint(maze, link, texts, hide_usual_ends=label == "none")
    form = chosen_format(shown, requested_format(form, output), output)
    if route:
        shown = replace(shown, route=find_by_number(maze, route, budget).first)
    elif link.route is not None and form in (Format.svg, Format.png, Format.json):
        shown = replace(shown, route=parse_route(maze, link.route))
    with output_to(output):
        print_maze(shown, form)
    for sentence in read_input.assumptions(reading, warnings=False):
        print_message(sentence)
