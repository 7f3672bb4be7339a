"""How many routes a maze has: exactly if the budget allows, or else a true lower bound.

A maze with few loops is swept whole. One with many is approached through ever wider bands round
its shortest route, each a better bound, until the budget runs short or the whole looks in reach.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from everyway.maze import BLOCKED, UNREACHED, Maze, Route, Work, finish
from everyway.maze.distances import measuring
from everyway.solver.bands import widening
from everyway.solver.blocks import splitting
from everyway.solver.budget import MOST_JUNCTIONS, Clock
from everyway.solver.ordering import WIDEST, Plan, planning
from everyway.solver.pacing import Task, as_task
from everyway.solver.reduction import reducing
from everyway.solver.route_order import descending
from everyway.solver.sweep import Sweep

_FEW_LOOPS = 100  # so few that the count is sure to be quick
_MANY_LOOPS = 3000  # so many that the whole is seldom in reach
_NARROW = 18  # up to this width, part of the whole sweep gives a better bound than all of a band
_SHARE_FOR_FIRST_BANDS = 0.05
_SHARE_FOR_PLANNING = 0.2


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


def count(maze: Maze, budget: float = 10.0) -> Count:
    """Count the routes without listing them, in about `budget` seconds at most.

    The cost is exponential in how tangled the maze is, and nearly linear in its size. Whatever the
    budget, one pass over the maze finds whether there is a route at all.

    >>> import everyway
    >>> count(everyway.read("0 0 0\\n0 0 0\\n0 0 0", start=(0, 0), goals=[(2, 2)]))
    Count(value=12, exact=True)
    """
    return finish(counting(maze, budget))


def counting(maze: Maze, budget: float = 10.0) -> Work[Count]:
    """`count`, yielding the share of the budget that is spent."""
    clock = Clock(budget)
    for news in clock.limit(tallying(maze, clock)):
        if isinstance(news, Tally):
            result = news.count
        else:
            yield news
    return result


def tallying(maze: Maze, clock: Clock) -> Iterator[Tally | None]:
    """Ever better tallies, among heartbeats."""
    if maze.start in maze.goals:
        yield Tally(Count(1, exact=True), sweep=Sweep([], clock))
        return
    to_goal = yield from as_task(measuring(maze, maze.goals))
    route = yield from descending(maze, to_goal)
    if route is None:
        yield Tally(Count(0, exact=True))
        return
    best = Count(1, exact=False)
    yield Tally(best)
    reachable = len(to_goal) - to_goal.count(UNREACHED)
    del to_goal

    for attempt in _attempts(maze, route, reachable, clock):
        if attempt is None:
            yield None
            continue
        plans, whole = attempt
        sweep = Sweep(plans, clock)
        routes = yield from sweep.counting()
        if sweep.exact and whole:
            yield Tally(Count(routes, exact=True), sweep=sweep)
            return
        if routes > best.value:
            best = Count(routes, exact=False)
            yield Tally(best)
        if sweep.short_of_time:
            return
        if sweep.short_of_memory:
            break
    yield Tally(best, more_time_helps=False)


def _attempts(
    maze: Maze, route: Route, reachable: int, clock: Clock
) -> Iterator[tuple[list[Plan], bool] | None]:
    """Plans to sweep, each with whether it covers the whole maze, as only the last may."""
    loops, whole = _loops(maze), None
    worth_a_look = loops <= _MANY_LOOPS
    for band in widening(maze, route, reachable) if loops > _FEW_LOOPS else ():
        if band is None:
            yield None
        elif plans := (yield from plans_for(band, clock)):
            yield plans, False
        else:
            break
        if worth_a_look and clock.progress() > _SHARE_FOR_FIRST_BANDS:
            worth_a_look = False
            whole = yield from plans_for(maze, clock)
            if whole and _widest(whole) < _NARROW:
                break
    if whole := whole or (yield from plans_for(maze, clock)):
        yield whole, True


def plans_for(maze: Maze, clock: Clock) -> Task[list[Plan] | None]:
    """A plan for each block, or None if they are too large or too wide to sweep."""
    network = yield from reducing(maze)
    blocks = network and (yield from splitting(network, MOST_JUNCTIONS))
    if not blocks:
        return None
    reserved = clock.left() * (1 - _SHARE_FOR_PLANNING)
    plans = []
    for block in blocks:
        plans.append((yield from planning(block, maze.grid, lambda: clock.left() >= reserved)))
    return plans if _widest(plans) < WIDEST else None


def _widest(plans: list[Plan]) -> float:
    return max(max(plan.widths) for plan in plans)


def _loops(maze: Maze) -> int:
    """Passages beyond those of a perfect maze, less one for each part that is cut off."""
    passages = (int.from_bytes(maze.doors).bit_count() - maze.doors.count(BLOCKED)) // 2
    return passages - len(maze) + 1
