"""`everyway show`: print a maze, perhaps in another format, with labels or with a route."""

from dataclasses import replace
from typing import Annotated

import typer

from everyway.cli import rules, sources
from everyway.cli.output import (
    Format,
    FormatFlag,
    Shown,
    chosen_format,
    print_maze,
    tell_rules_left_out,
)
from everyway.cli.terminal import tell, with_progress
from everyway.formats.labels import LABELS, labeller
from everyway.formats.links import Link
from everyway.formats.spelling import parse_route
from everyway.maze import Maze, MazeError, Route, Work
from everyway.solver import listing
from everyway.solver.budget import USUAL_SECONDS, Clock

_LAST_NUMBER = 100_000  # all the routes before the one that is shown must be listed


def show(
    source: sources.Source,
    label: Annotated[
        str | None,
        typer.Option(metavar="|".join(LABELS), help="What cells hold in place of S and G."),
    ] = None,
    form: FormatFlag = None,
    route: Annotated[
        int | None,
        typer.Option(min=1, max=_LAST_NUMBER, metavar="N", help="Draw route N; 1 is the shortest."),
    ] = None,
    budget: sources.Budget = USUAL_SECONDS,
    start: sources.Start = None,
    goals: sources.Goals = None,
    wall: sources.Wall = None,
    transpose: sources.Transpose = False,
    swap: sources.Swap = False,
    via: rules.Via = None,
    avoid: rules.Avoid = None,
    turn: rules.Turn = None,
    straight: rules.Straight = None,
    cover: rules.Cover = False,
    steps: rules.Steps = None,
    moves: rules.Moves = None,
) -> None:
    """Print a maze, in another format, with labels or with a route."""
    options = sources.reading_options(start, goals, wall, transpose, swap)
    reading = sources.read_source(source, options)
    reading = rules.with_rule_flags(reading, via, avoid, turn, straight, cover, steps, moves)
    maze, link = reading.maze, reading.link or Link(reading.maze)
    texts = None if label is None or label == "none" else labeller(maze, label)
    shown = Shown(maze, link, texts, bare=label == "none")
    form = chosen_format(shown, form)
    if route:
        found = with_progress(_finding_route(maze, route, budget), "Listing")
        shown = replace(shown, route=found)
    elif link.route is not None and form in (Format.svg, Format.png, Format.json):
        shown = replace(shown, route=parse_route(maze, link.route))
    print_maze(shown, form)
    tell_rules_left_out(shown, form)
    for sentence in sources.assumptions(reading):
        tell(sentence)


def _finding_route(maze: Maze, number: int, budget: float) -> Work[Route]:
    clock, listed = Clock(budget), 0
    for route in listing(maze):
        listed += bool(route)
        if route and listed == number:
            return route
        if clock.progress() == 1:
            raise MazeError(f"Route {number:,} was not reached in time. Give a larger --budget.")
        yield listed / number
    raise MazeError(f"There is no route {number:,}: the maze has {listed:,}.")
