"""`everyway solve`: the shortest route, the number of routes, and as many as are asked for.

Routes are printed as they are found, and so come before the count, which may take the whole budget.
"""

import json
import sys
from collections.abc import Callable
from enum import StrEnum
from time import monotonic
from typing import Annotated

import typer

from everyway.cli import rules, sources
from everyway.cli.terminal import answering, with_progress
from everyway.formats.readers import Reading
from everyway.formats.spelling import all_digits, big_number, quoted, spell_position, spell_route
from everyway.maze import Maze, MazeError, Route, finish
from everyway.solver import finding_first, listing
from everyway.solver.budget import USUAL_SECONDS
from everyway.solver.counting import Count, counting

_FLUSH_EVERY = 0.1  # seconds
_GOALS_NAMED = 8


class Order(StrEnum):
    shortest = "shortest"
    any = "any"


def solve(
    source: sources.Source,
    as_json: sources.AsJson = False,
    wanted: Annotated[
        str, typer.Option("--list", metavar="N|all", help="Print this many routes.")
    ] = "0",
    order: Annotated[
        Order, typer.Option(help="The order of the list; any is faster, in bounded memory.")
    ] = Order.shortest,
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
    """Find the shortest route, count all routes, and list them."""
    if wanted != "all" and not wanted.isdecimal():
        raise MazeError(f"--list takes a number of routes or the word all, not {quoted(wanted)}.")
    options = sources.reading_options(start, goals, wall, transpose, swap)
    reading = sources.read_source(source, options)
    reading = rules.with_rule_flags(reading, via, avoid, turn, straight, cover, steps, moves)
    maze = reading.maze
    report = JsonReport(reading) if as_json else TextReport(reading)
    with answering():
        shortest = finish(finding_first(maze))
        report.begin(None if shortest is None else len(shortest) - 1)
        count = _list_routes(maze, order, float("inf" if wanted == "all" else wanted), report.add)
        if not count.exact:
            sys.stdout.flush()
            known = max(count.value, int(shortest is not None))
            count = with_progress(counting(maze, budget), "Counting")
            count = Count(max(count.value, known), count.exact)
        report.end(count)


def _list_routes(maze: Maze, order: Order, most: float, add: Callable[[int, Route], None]) -> Count:
    """Hand over up to `most` routes. Their number is the exact count if they ran out first."""
    if not most:
        return Count(0, exact=False)
    listed, flushed = 0, 0.0
    for route in listing(maze, order):
        if route:
            listed += 1
            add(listed, route)
            if listed >= most:
                return Count(listed, exact=False)
        if monotonic() - flushed > _FLUSH_EVERY:
            sys.stdout.flush()
            flushed = monotonic()
    return Count(listed, exact=True)


class JsonReport:
    def __init__(self, reading: Reading) -> None:
        self.maze, self.assumed = reading.maze, sources.assumptions(reading)

    def begin(self, shortest: int | None) -> None:
        maze = self.maze
        facts = {
            "shape": maze.shape,
            "columns": maze.columns,
            "rows": maze.rows,
            "start": maze.position(maze.start),
            "goals": [maze.position(goal) for goal in maze.goals],
            "shortest": shortest,
            "assumed": self.assumed,
        }
        print(json.dumps(facts).removesuffix("}") + ', "routes": [', end="")

    def add(self, number: int, route: Route) -> None:
        if self.maze.grid.squared:
            text = f'"{spell_route(self.maze, route)}"'
        else:
            text = json.dumps([self.maze.position(cell) for cell in route])
        sys.stdout.write(f"{',' if number > 1 else ''}\n  {text}")

    def end(self, count: Count) -> None:
        print(f'], "count": "{all_digits(count.value)}", "exact": {json.dumps(count.exact)}}}')


class TextReport:
    def __init__(self, reading: Reading) -> None:
        self.maze, self.reading = reading.maze, reading

    def begin(self, shortest: int | None) -> None:
        maze = self.maze
        size = maze.grid.size_in_words("x")
        more = len(maze.goals) - _GOALS_NAMED
        goals = self._places(maze.goals[:_GOALS_NAMED]) + (
            f" and {more:,} more" if more > 0 else ""
        )
        _line("Maze", f"{maze.shape}, {size} ({self.reading.form})")
        _line("Start", self._places((maze.start,)))
        _line("Goals" if len(maze.goals) > 1 else "Goal", goals)
        for sentence in sources.assumptions(self.reading):
            _line("Assumed", sentence)
        steps = "no route" if shortest is None else f"{shortest:,} step{'s' * (shortest != 1)}"
        _line("Shortest", steps)

    def add(self, number: int, route: Route) -> None:
        square = self.maze.grid.squared
        text = spell_route(self.maze, route) if square else self._places(route)
        _line(f"{number}.", text or "(no steps)")

    def end(self, count: Count) -> None:
        short = big_number(count.value, round_down=not count.exact)
        text = f"{all_digits(count.value)} ({short})" if "×" in short else short
        if not count.exact:
            text = f"at least {text}; a larger --budget may find more"
        _line("Routes", text)

    def _places(self, cells: Route) -> str:
        return " ".join(spell_position(self.maze.position(cell)) for cell in cells)


def _line(heading: str, text: str) -> None:
    sys.stdout.write(f"{heading:<9} {text}\n")
