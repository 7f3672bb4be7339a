"""Every route in route order, by Yen's and Lawler's method with its searches put off.

A *branch* of a route follows it to some junction and then takes another corridor. Once a route is
listed, the others that begin as it does are shared out among its branches.

Invariant: each route not yet listed lies in exactly one branch. One search finds the first route
of a branch, or that it has none, so no time goes on wandering in sealed rooms.

Most branches need no search. A branch is at best as long as if nothing stood in its way, so each
route offers its branches one at a time, the most hopeful first, and a hope is looked into only
when it could beat the best route in hand. Lest hopes pile up and all fall due together, at most
`_BACKLOG` may wait. That bounds the wait for any route by a constant times corridors searches.
"""

from collections.abc import Iterator
from heapq import heappop, heappush
from typing import NamedTuple

from everyway.maze import Maze, Route, Work
from everyway.maze.distances import descending, measuring
from everyway.solver.pacing import quietly
from everyway.solver.reduction import reducing
from everyway.solver.trail import Trail, Turns

_BACKLOG = 20_000


class _Hope(NamedTuple):
    """A branch not yet searched. None of its routes comes before (length, turns)."""

    length: int
    turns: Turns
    parent: Turns  # the route that it branches from
    fixed: int  # how many of the parent's turns all its branches share
    rank: tuple[int, ...]  # its place among them


class _Found(NamedTuple):
    """The first route of a branch."""

    length: int
    turns: Turns
    fixed: int  # how many turns belong to the branch
    held: _Hope | None  # the parent's next hope, if it can wait until this route is listed


def in_route_order(maze: Maze) -> Iterator[Route | None]:
    to_goal = yield from quietly(measuring(maze, maze.goals))
    # Route 1 needs no reduction, which on a large map is most of the wait.
    yield (yield from quietly(descending(maze, to_goal)))
    network = yield from reducing(maze)
    if network is None:
        return
    trail = Trail(network, to_goal)
    _, first = (yield from trail.finishing()) or (0, b"")
    hope = yield from _next_hope(trail, first, 0)
    hopes = [hope] if hope else []
    found: list[_Found] = []
    while hopes or found:
        if found and (not hopes or (found[0][:2] < hopes[0][:2] and len(hopes) <= _BACKLOG)):
            route = heappop(found)
            yield from trail.following(route.turns)
            yield tuple(trail.cells)
            fresh = [route.held, (yield from _next_hope(trail, route.turns, route.fixed))]
        else:
            hope = heappop(hopes)
            sibling = yield from _next_hope(trail, hope.parent, hope.fixed, hope.rank)
            yield from trail.following(hope.turns)
            best = yield from trail.finishing()
            held = sibling if best and sibling and best < sibling[:2] else None
            if best:
                heappush(found, _Found(*best, len(hope.turns), held))
            fresh = [] if held else [sibling]
            yield None
        for hope in filter(None, fresh):
            heappush(hopes, hope)


def _next_hope(
    trail: Trail, parent: Turns, fixed: int, after: tuple[int, ...] = ()
) -> Work[_Hope | None]:
    """The most hopeful branch of `parent` among those that rank after `after`."""
    yield from trail.following(parent)
    # These are in the order of the branches' turns, without spelling those out: a branch by an
    # earlier corridor than the parent's precedes all that turn off further on, and the rest follow.
    ranks = [
        (length, place if turn < parent[place] else 2 * len(parent) - place, turn, place)
        for length, place, turn in (yield from trail.branching(fixed))
    ]
    rank = min((rank for rank in ranks if rank > after), default=None)
    if rank is None:
        return None
    length, _, turn, place = rank
    return _Hope(length, parent[:place] + bytes([turn]), parent, fixed, rank)
