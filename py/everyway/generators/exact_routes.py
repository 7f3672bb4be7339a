"""Chooses walls to open in a maze without loops, to give it exactly the number of routes wanted.

It works by trial and error. An *attempt* tries a few random walls, and keeps each that adds routes
but not too many. Routes must not be too alike, so any two must have a certain *difference*: the
number of steps that are in one of them but not in both.

Every constant in this file affects which maze a seed gives, and so can never change.
"""

from itertools import accumulate, combinations
from math import isqrt
from typing import NamedTuple

from everyway.generators.dice import Dice
from everyway.generators.maze_in_progress import Layout, Wall, map_with_progress
from everyway.generators.routes_if_opened import Footprint, MazeTree, Shortcut
from everyway.maze import Work

_HANDFUL = 20
_ENOUGH_SUCCESSES = 6  # to choose the best from
_ATTEMPTS_ON_FIRST_MAZE = 32  # at each least difference
_ATTEMPTS_ON_NEW_MAZES = 1200  # in all, at each of the two lowest demands
_MOST_NEW_MAZES = 60  # that share those attempts; fewer where mazes are large
_CELLS_FOR_NEW_MAZES = 100_000


def plan_attempts(layout: Layout) -> list[list[int]]:
    """Plan the tries at adding routes to a maze, from the most demanding to the least.

    Each number is one try, and says by how many steps any two routes must differ. Each inner list
    is for a newly carved maze. So [[9, 5], [1]] means: try for 9, then for 5, then carve again and
    accept any difference.
    """
    cells, more_than_a_post = len(layout.draft.open_sides), layout.shortest_loop + 1
    falling, difference = [], 2 * isqrt(cells)  # a larger grid starts with a higher demand
    while difference > more_than_a_post:
        falling += [difference] * _ATTEMPTS_ON_FIRST_MAZE
        difference = difference * 3 // 4
    new_mazes = min(_MOST_NEW_MAZES, 3 + _CELLS_FOR_NEW_MAZES // cells)
    attempts = _ATTEMPTS_ON_NEW_MAZES // new_mazes
    return [
        falling + [more_than_a_post] * _ATTEMPTS_ON_FIRST_MAZE,
        *[[more_than_a_post] * attempts] * new_mazes,
        *[[1] * attempts] * new_mazes,
    ]


def weigh_walls(layout: Layout, tree: MazeTree, walls: list[Wall]) -> Work[list[int]]:
    """Return how likely each of `walls` is to be picked for opening, as running totals.

    Opening a wall makes a loop. Walls that make long loops are favoured, since they spread the
    routes over the board. `layout` holds the maze, and `tree` is the same maze as a tree.
    """
    lengths = map_with_progress(
        lambda wall: tree.loop_length(tree.shortcut(*layout.beside(wall))), walls
    )
    return list(accumulate(length**2 for length in (yield from lengths)))


class WallSearch(NamedTuple):
    """A search for walls to open so that a maze without loops gets `wanted` routes."""

    layout: Layout
    tree: MazeTree
    walls: list[Wall]  # those that stand
    weights: list[int]
    dice: Dice
    wanted: int

    def choose_walls(self, demands: list[int]) -> Work[list[Wall]]:
        """Return walls to open to get the wanted number of routes, or [] if none are found.

        It makes one random try for each number in `demands`. In that try, any two routes must have
        at least that many steps that they do not share. If several tries succeed, the one whose
        routes overlap least is used.
        """
        successes: list[tuple[int, list[Wall]]] = []
        for done, least in enumerate(demands):
            if len(successes) == _ENOUGH_SUCCESSES or (successes and least < demands[done - 1]):
                break
            # One wall seldom adds just a few routes to many, so it pays to stop well short and
            # leap from there. But a crowded maze may have no such leap.
            ceiling = self.wanted if done % 4 == 3 else self.wanted * 2 // 3
            walls, routes = self._attempt(least, ceiling)
            if len(routes) == self.wanted:
                successes.append((_variety(routes), walls))
            yield done / len(demands)
        return max(successes)[1] if successes else []

    def _attempt(self, least: int, ceiling: int) -> tuple[list[Wall], list[Footprint]]:
        """Try opening a few random walls. Return (those worth keeping, the routes that result).

        A wall is kept if it adds routes, and any two routes still have `least` steps that they do
        not share. The total must also stay within `ceiling`, unless it hits exactly the number
        wanted.
        """
        handful = [self.dice.weighted(self.walls, self.weights) for _ in range(_HANDFUL)]
        kept: dict[Wall, Shortcut] = {}
        routes = self.tree.routes([], 1)
        for wall in dict.fromkeys(handful):
            shortcut = self.tree.shortcut(*self.layout.beside(wall))
            if len(routes) < self.wanted and self.tree.loop_length(shortcut) >= least:
                more = self.tree.routes([*kept.values(), shortcut], self.wanted + 1)
                fits = len(routes) < len(more) <= ceiling or len(more) == self.wanted
                if fits and min(_differences(more)) >= least:
                    kept[wall], routes = shortcut, more
        return list(kept), routes


def _variety(routes: list[Footprint]) -> int:
    """Return a score that is higher the more the routes differ, relative to their length.

    Each route is a bit mask of its steps. Two routes differ by the steps that just one takes.
    """
    return sum(_differences(routes)) ** 2 // sum(route.bit_count() for route in routes)


def _differences(routes: list[Footprint]) -> list[int]:
    return [(one ^ other).bit_count() for one, other in combinations(routes, 2)]
