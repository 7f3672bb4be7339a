"""List every route, shortest first, by Yen's and Lawler's method, searching only when needed.

Every other route follows the shortest one for a while and then turns off. The routes that turn off
at the same place form a *branch*. One search finds a branch's shortest route, or that it has none.
Once that route is listed, the rest of the branch is split again by where they turn off it. So each
route not yet listed lies in exactly one branch, and the next to list is the best of their shortest.

Most branches need no search, since distances to the goal give a lower bound on their length. If a
route of 20 steps is waiting to be listed, a branch that needs at least 24 can be left until later.
"""

from collections.abc import Iterator
from heapq import heappop, heappush
from typing import NamedTuple

from everyway.maze import Maze, Route
from everyway.maze.distances import follow_distances, measure_distances
from everyway.maze.work import QuietWork
from everyway.solver.heartbeat import without_progress
from everyway.solver.listing.partial_route import PartialRoute, Turns
from everyway.solver.reduction import reduce_maze

# With more branches than this waiting, some are searched before they are needed. That keeps the
# searches between two listed routes at most proportional to the number of corridors.
_BACKLOG = 20_000


class _Branch(NamedTuple):
    """All the routes that turn off an already listed route at one place, not yet searched.

    `turns` says which corridor they take at each junction, up to and including that place. None of
    them is shorter than `length`.
    """

    length: int
    turns: Turns
    parent: Turns  # the route that it branches from
    fixed: int  # how many of the parent's turns all its branches share
    rank: tuple[int, ...]  # its place among them


class _Found(NamedTuple):
    """The shortest route with a given beginning, found and waiting its turn to be listed."""

    length: int
    turns: Turns
    fixed: int  # how many turns belong to the branch
    held: _Branch | None  # the parent's next branch, if it can wait until this route is listed


def in_route_order(maze: Maze) -> Iterator[Route | None]:
    """Yield every route of a maze that has no rules, shortest first.

    None is yielded now and then, so that the caller can pause.
    """
    to_goal = yield from without_progress(measure_distances(maze, maze.goals))
    # Route 1 needs no reduction, which on a large map is most of the wait.
    yield (yield from without_progress(follow_distances(maze, to_goal)))
    graph = yield from reduce_maze(maze)
    if graph is None:
        return
    trail = PartialRoute(graph, to_goal)
    _, first = (yield from trail.best_finish()) or (0, b"")
    branch = yield from _next_branch(trail, first, 0)
    waiting = [branch] if branch else []  # a route's branches join one by one, lowest bound first
    found: list[_Found] = []
    while waiting or found:
        if found and (not waiting or (found[0][:2] < waiting[0][:2] and len(waiting) <= _BACKLOG)):
            route = heappop(found)
            yield from trail.follow(route.turns)
            yield tuple(trail.cells)
            fresh = [route.held, (yield from _next_branch(trail, route.turns, route.fixed))]
        else:
            branch = heappop(waiting)
            sibling = yield from _next_branch(trail, branch.parent, branch.fixed, branch.rank)
            yield from trail.follow(branch.turns)
            best = yield from trail.best_finish()
            held = sibling if best and sibling and best < sibling[:2] else None
            if best:
                heappush(found, _Found(*best, len(branch.turns), held))
            fresh = [] if held else [sibling]
            yield None
        for branch in filter(None, fresh):
            heappush(waiting, branch)


def _next_branch(
    trail: PartialRoute, parent: Turns, fixed: int, after: tuple[int, ...] = ()
) -> QuietWork[_Branch | None]:
    """Return the next place at which to look for routes that turn off `parent`, or None.

    Places come in order of how short such a route could be, at best. To go through all of them,
    pass the previous result's `rank` field as `after`. The first `fixed` junctions are skipped.

    `trail` is only working space, and is overwritten.
    """
    yield from trail.follow(parent)
    # These are in the order of the branches' turns, without spelling those out: a branch by an
    # earlier corridor than the parent's precedes all that turn off further on, and the rest follow.
    ranks = [
        (length, place if turn < parent[place] else 2 * len(parent) - place, turn, place)
        for length, place, turn in (yield from trail.branches(fixed))
    ]
    rank = min((rank for rank in ranks if rank > after), default=None)
    if rank is None:
        return None
    length, _, turn, place = rank
    return _Branch(length, parent[:place] + bytes([turn]), parent, fixed, rank)
