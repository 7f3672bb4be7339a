"""What there is to find in a maze, and how well the player has done."""

from itertools import pairwise
from typing import NamedTuple

from everyway.maze import Maze, Route, Work
from everyway.maze.distances import finding_shortest
from everyway.play.game import Game
from everyway.solver import listing

MOST_HUNTED = 30  # with more routes than this, the aim is a shortest one


class Hunt(NamedTuple):
    routes: tuple[Route, ...] | None  # all of them, in route order; None if there are too many
    shortest: int | None  # steps; None if there is no route

    def is_won(self, game: Game) -> bool:
        if self.routes is None:
            return any(len(route) - 1 == self.shortest for route in game.found)
        return 0 < len(self.routes) == len(game.found)

    def number(self, route: Route) -> int | None:
        return self.routes.index(route) + 1 if self.routes else None


class Result(NamedTuple):
    """How a maze was won."""

    hints: int
    revealed: bool

    @property
    def stars(self) -> int:
        return 1 if self.revealed else 2 if self.hints else 3

    def better(self, other: "Result") -> "Result":
        return min(self, other, key=lambda result: (result.revealed, result.hints))


def scouting(maze: Maze) -> Work[Hunt]:
    """Find the routes, stopping as soon as there are too many to hunt."""
    first = yield from finding_shortest(maze)
    if first is None:
        return Hunt((), None)
    routes = []
    for route in listing(maze, order="any"):
        if route:
            routes.append(route)
        if len(routes) > MOST_HUNTED:
            return Hunt(None, len(first) - 1)
        yield len(routes) / MOST_HUNTED

    def route_order(route: Route) -> tuple[int, list[int]]:
        return len(route), [maze.exits(cell).index(then) for cell, then in pairwise(route)]

    return Hunt(tuple(sorted(routes, key=route_order)), len(first) - 1)
