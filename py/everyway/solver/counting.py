"""How many routes a maze has: exactly if the budget allows, or else a true lower bound.

A maze with few loops is swept whole. One with many is approached through ever wider bands round
its shortest route, each a better bound, until the whole looks in reach.

Invariant: no choice here depends on the clock. The budget only says where to stop in one fixed
series of tallies, so more time never gives a worse answer.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from everyway.maze import BLOCKED, Maze, Route, Work, finish
from everyway.maze.distances import finding_shortest
from everyway.solver.attempt import FIRST_STATES, Attempt
from everyway.solver.bands import widening
from everyway.solver.budget import USUAL_SECONDS, Clock
from everyway.solver.pacing import quietly
from everyway.solver.sweep import Sweep

_FEW_LOOPS = 100  # so few that the count is sure to be quick
_STATES_A_CELL = 5  # sweeping this many takes as long as adding a cell to a band and reducing it
_SHARE_FOR_BANDS = 0.1  # of the work that the whole would take


@dataclass(frozen=True)
class Count:
    """The number of routes if `exact`. Otherwise there are at least this many, and at least 1."""

    value: int
    exact: bool


@dataclass(frozen=True)
class Tally:
    """What counting has found so far."""

    count: Count
    more_time_helps: bool = True
    sweep: Sweep | None = None  # the one that gave an exact count


def count(maze: Maze, budget: float = USUAL_SECONDS) -> Count:
    """Count the routes without listing them, in about `budget` seconds at most.

    The cost is exponential in how tangled the maze is, and nearly linear in its size. Whatever the
    budget, one pass over the maze finds whether there is a route at all.

    >>> import everyway
    >>> count(everyway.read("0 0 0\\n0 0 0\\n0 0 0", start=(0, 0), goals=[(2, 2)]))
    Count(value=12, exact=True)
    """
    return finish(counting(maze, budget))


def counting(maze: Maze, budget: float = USUAL_SECONDS) -> Work[Count]:
    """`count`, yielding the share of the budget that is spent."""
    for news in Clock(budget).limit(tallying(maze)):
        if isinstance(news, Tally):
            result = news.count
        else:
            yield news
    return result


def tallying(maze: Maze) -> Iterator[Tally | None]:
    """Ever better tallies, among heartbeats."""
    if maze.start in maze.goals:
        yield Tally(Count(1, exact=True), sweep=Sweep([]))
        return
    route = yield from quietly(finding_shortest(maze))
    if route is None:
        yield Tally(Count(0, exact=True))
        return
    best = Count(1, exact=False)
    yield Tally(best)
    for tally in _tallies(maze, route):
        if tally is None:
            yield None
        elif tally.count.exact:
            yield tally
            return
        elif tally.count.value > best.value:
            best = tally.count
            yield tally
    yield Tally(best, more_time_helps=False)


def _tallies(maze: Maze, route: Route) -> Iterator[Tally | None]:
    whole = Attempt(maze)
    if (loops := _loops(maze)) > _FEW_LOOPS:
        yield from _by_bands(whole, route, junctions=min(2 * loops, len(maze)))
    for sweep in whole.sweeps():
        if sweep is None:
            yield None
            continue
        routes = yield from sweep.counting()
        yield Tally(Count(routes, sweep.exact), sweep=sweep if sweep.exact else None)


def _by_bands(whole: Attempt, route: Route, junctions: int) -> Iterator[Tally | None]:
    """Bounds from bands, for as long as they are much cheaper than the `whole`.

    To learn what that would cost, its planning keeps pace with the work on the bands.
    `junctions` is a guess at how many it has.
    """
    work = 0.0  # in states
    for part in widening(whole.maze, route):
        if part is None:
            yield None
            continue
        band = Attempt(part)
        work += _STATES_A_CELL * (len(part.doors) - part.doors.count(0))
        for sweep in band.sweeps():
            if sweep is None:
                yield None
                continue
            work += sweep.cost
            if work > len(whole.maze) + junctions * FIRST_STATES:
                yield from whole.planning(work / junctions)
                if work > _SHARE_FOR_BANDS * whole.cost:
                    return
            routes = yield from sweep.counting()
            yield Tally(Count(routes, exact=False))
        if not band.plans:
            return


def _loops(maze: Maze) -> int:
    """Passages beyond those of a perfect maze, less one for each part that is cut off."""
    passages = (int.from_bytes(maze.doors).bit_count() - maze.doors.count(BLOCKED)) // 2
    return passages - len(maze) + 1
