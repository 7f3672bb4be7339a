"""What `solve` prints, in three parts: the maze, each route as it is found, and the count."""

import json
import sys

from everyway.cli import read_input
from everyway.cli.solve_stats import print_stats, stats_in_json
from everyway.cli.terminal import print_line
from everyway.formats.json_maze import jumps_of, outline_of, route_in_json, rules_of
from everyway.formats.readers import Reading
from everyway.maze import Route
from everyway.maze.rule_text import spell_rules
from everyway.maze.spelling import (
    all_digits,
    big_number,
    route_in_words,
    spell_estimate,
    spell_position,
    spell_route,
)
from everyway.puzzles.doors_puzzle import describe_target
from everyway.solver.counting.count import Count
from everyway.solver.counting.shortest import Shortest
from everyway.solver.statistics.within_budget import Survey

_GOALS_NAMED = 8


class JsonReport:
    """Prints the results of `solve` as one JSON object, streaming the routes."""

    def __init__(self, reading: Reading) -> None:
        self.maze, self.assumed = reading.maze, read_input.assumptions(reading)
        self._before_route = "\n  "

    def begin(self, shortest: Shortest | None) -> None:
        facts = outline_of(self.maze)
        if self.maze.jumps:
            facts["jumps"] = jumps_of(self.maze)
        if self.maze.rules:
            facts["rules"] = rules_of(self.maze)
        facts["shortest"] = shortest.steps if shortest else None
        if not shortest:
            facts["shortest_unknown"] = True
        facts["assumed"] = self.assumed
        print(json.dumps(facts).removesuffix("}") + ', "routes": [', end="")

    def add(self, number: int, route: Route) -> None:
        if self.maze.grid.squared:  # by hand, since there may be millions
            text = f'"{spell_route(self.maze, route)}"'
        else:
            text = json.dumps(route_in_json(self.maze, route))
        sys.stdout.write(self._before_route + text)
        self._before_route = ",\n  "

    def end(
        self, count: Count, shortest_count: int | None, survey: Survey | None, seed: str
    ) -> None:
        facts: dict[str, object] = {"count": all_digits(count.value), "exact": count.exact}
        facts["shortest_count"] = None if shortest_count is None else all_digits(shortest_count)
        if count.estimate:
            facts["estimate"] = {key: all_digits(n) for key, n in count.estimate._asdict().items()}
            facts["sampled"] = count.sampled
        if survey:
            facts["stats"] = stats_in_json(survey, seed)
        print("], " + json.dumps(facts).removeprefix("{"))


class TextReport:
    """Prints the results of `solve` as lines for a person to read."""

    def __init__(self, reading: Reading) -> None:
        self.maze, self.reading = reading.maze, reading

    def begin(self, shortest: Shortest | None) -> None:
        maze = self.maze
        goals = " ".join(spell_position(maze.position(goal)) for goal in maze.goals[:_GOALS_NAMED])
        if (more := len(maze.goals) - _GOALS_NAMED) > 0:
            goals += f" and {more:,} more"
        print_line("Maze", f"{maze.shape}, {maze.grid.size_in_words('x')} ({self.reading.form})")
        print_line("Start", spell_position(maze.position(maze.start)))
        print_line("Goals" if len(maze.goals) > 1 else "Goal", goals)
        if rules := f"{spell_rules(maze, name_cells=True)} {describe_target(maze)}".strip():
            print_line("Rules", rules)
        for sentence in read_input.assumptions(self.reading, warnings=False):
            print_line("Assumed", sentence)
        if shortest and (steps := shortest.steps) is not None:
            print_line("Shortest", f"{steps:,} step{'s' * (steps != 1)}")
        else:
            print_line("Shortest", "no route" if shortest else "not found in the budget")

    def add(self, number: int, route: Route) -> None:
        print_line(f"{number}.", route_in_words(self.maze, route))

    def end(
        self, count: Count, shortest_count: int | None, survey: Survey | None, seed: str
    ) -> None:
        bound = (
            f"at least {big_number(count.value, round_down=True)}; a larger --budget may do better"
        )
        if count.estimate and count.sampled:
            print_line("Routes", spell_estimate(*count.estimate))
            print_line("", bound)
        else:
            print_line("Routes", _in_full(count.value) if count.exact else bound)
        if shortest_count and count != 1:
            print_line("", f"{_in_full(shortest_count)} of the shortest length")
        if survey:
            print_stats(survey, seed)


def _in_full(number: int) -> str:
    """Return every digit of `number`, followed by its rough size if it is large."""
    short = big_number(number)
    return f"{all_digits(number)} ({short})" if "×" in short else short
