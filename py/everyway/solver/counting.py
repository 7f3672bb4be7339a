"""How many routes a maze has."""

from dataclasses import dataclass
from time import monotonic

from everyway.maze import Maze, Work, finish
from everyway.solver import listing


@dataclass(frozen=True)
class Count:
    value: int
    exact: bool


def counting(maze: Maze, budget: float = 10.0) -> Work[Count]:
    began, found = monotonic(), 0
    for route in listing(maze, "any"):
        found += route is not None
        if monotonic() - began > budget:
            return Count(found, False)
        yield (monotonic() - began) / budget
    return Count(found, True)


def count(maze: Maze, budget: float = 10.0) -> Count:
    return finish(counting(maze, budget))
