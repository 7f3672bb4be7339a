"""Choosing the walls to open in a perfect maze so that it has exactly the routes asked for.

An *attempt* goes through a random handful of walls, and keeps each that adds routes without
passing the number wanted or leaving two routes too much alike. Walls that close long loops come
up most often, which spreads the routes over the board. The *difference* between two routes is
the number of steps that just one of them takes.
"""

from itertools import combinations
from math import isqrt

from everyway.generators.dice import Dice
from everyway.generators.network import Footprint, Network, Shortcut
from everyway.generators.plot import STRIDE, Plot, Wall
from everyway.maze import Work

_HANDFUL = 40
_ATTEMPTS = 8  # at each least difference
_FINALISTS = 3  # so many hits are enough to choose from
_MOST_NEW_MAZES = 30  # at each of the two lowest standards
_CELLS_FOR_NEW_MAZES = 100_000


def standards(plot: Plot) -> list[list[int]]:
    """For each perfect maze to be tried, the least differences to ask of it in turn.

    The first is asked for much, then less and less. The next ones need only keep routes more than
    a post apart, and the last ones not even that.
    """
    cells, more_than_a_post = len(plot.draft.doors), plot.round_a_post + 1
    falling, difference = [], 2 * isqrt(cells)
    while difference > more_than_a_post:
        falling.append(difference)
        difference = difference * 3 // 4
    again = min(_MOST_NEW_MAZES, 1 + _CELLS_FOR_NEW_MAZES // cells)
    return [[*falling, more_than_a_post], *[[more_than_a_post]] * again, *[[1]] * again]


class WallSearch:
    """Run `weighing` before `choosing`."""

    def __init__(self, network: Network, dice: Dice, wanted: int) -> None:
        self._network, self._dice, self._wanted = network, dice, wanted
        self._walls: list[tuple[Wall, Shortcut]] = []
        self._weights: list[int] = []  # running totals

    def weighing(self, plot: Plot, standing: list[Wall]) -> Work[None]:
        total = 0
        for done, wall in enumerate(standing):
            shortcut = self._network.shortcut(*plot.beside(wall))
            total += self._network.loop_length(shortcut)
            self._walls.append((wall, shortcut))
            self._weights.append(total)
            if done % STRIDE == 0:
                yield done / len(standing)

    def choosing(self, differences: list[int]) -> Work[list[Wall]]:
        """Walls that give the routes, at the first of `differences` that can be met. Or none."""
        for done, least in enumerate(differences):
            hits: list[tuple[int, list[Wall]]] = []
            for _ in range(_ATTEMPTS):
                walls, routes = yield from self._attempt(least, done / len(differences))
                if len(routes) == self._wanted:
                    hits.append((sum(_differences(routes)), walls))
                if len(hits) == _FINALISTS:
                    break
            if hits:
                return max(hits)[1]
        return []

    def _attempt(self, least: int, progress: float) -> Work[tuple[list[Wall], list[Footprint]]]:
        handful = dict(self._dice.weighted(self._walls, self._weights) for _ in range(_HANDFUL))
        kept: dict[Wall, Shortcut] = {}
        routes = self._network.routes([], 1)
        for tried, (wall, shortcut) in enumerate(handful.items()):
            if self._network.loop_length(shortcut) >= least:
                more = self._network.routes([*kept.values(), shortcut], self._wanted + 1)
                if len(routes) < len(more) <= self._wanted and min(_differences(more)) >= least:
                    kept[wall], routes = shortcut, more
            if len(routes) == self._wanted:
                break
            if tried % 8 == 7:
                yield progress
        return list(kept), routes


def _differences(routes: list[Footprint]) -> list[int]:
    return [(one ^ other).bit_count() for one, other in combinations(routes, 2)]
