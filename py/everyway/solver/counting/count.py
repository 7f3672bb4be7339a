"""Count a maze's routes: exactly if the budget allows, or else with a bound and an estimate.

The main method is the *sweep*, which extends all unfinished routes one junction at a time. A maze
may be too large for that, so a *backup* method takes turns with it. The backup finds one route and
counts the routes that stay near it, which gives a lower bound.

The methods are tried in this order, until one gives an exact count:

1. Count only the shortest routes, if that is quick. This is the first lower bound.
2. If the rules allow a method that takes linear time, use it and skip to step 6.
3. Sweep for a short while. If the maze has many loops, the backup gets half of the turns.
4. Share the turns equally, until a route has been found and the sweep is known to fit the maze.
5. Go on sweeping, and give the backup one turn in eight.
6. If no route was found, or the maze proved too large, run the backup alone.

Invariant: no choice here depends on the clock. The budget only says where to stop in one fixed
series of counts, so more time never gives a worse bound.
"""

import operator
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from itertools import chain, islice
from math import inf
from typing import Any

from everyway.maze import Maze, MazeError, Work, finish, require_maze
from everyway.maze.check_route import route_flaw
from everyway.maze.distances import follow_distances
from everyway.solver.budget import USUAL_SECONDS, Clock
from everyway.solver.counting.choose_method import choose_linear_counter, sweep_in_rounds
from everyway.solver.counting.count_attempt import CountAttempt
from everyway.solver.counting.near_shortest import NearShortestCounter, has_few_spare_steps
from everyway.solver.counting.shortest_by_distance import count_downhill, runs_downhill
from everyway.solver.estimates.lower_bound import count_bands
from everyway.solver.estimates.route_count import (
    Estimate,
    estimate_from_samples,
    guess_from_loops,
    integer_text,
)
from everyway.solver.heartbeat import without_progress
from everyway.solver.listing.depth_first_with_rules import list_depth_first
from everyway.solver.listing.obeying_rules import list_soonest
from everyway.solver.prepared_maze import PreparedMaze, prepare_maze

_FEW_LOOPS = 100  # so few that the count is nearly sure to be quick
_QUICK_DETOURS = 2  # routes with so few are counted in a few seconds on an open 100×100
_SHORT_WHILE = 600  # heartbeats, in which a maze with few loops is swept with no backup
_TURNS_PER_BACKUP = 8  # once the maze is known to be small enough to sweep, and to have a route

_Attempts = Iterator[CountAttempt | None]  # with heartbeats among them


@dataclass(frozen=True, eq=False, repr=False)
class Count:
    """How many routes a maze has. If `exact`, it acts as `value` in comparisons, `if` and `format`.

    Otherwise there are at least `value` routes, and about `estimate`. Such a count equals no
    number, and a comparison or `if` that this minimum cannot settle raises MazeError.

    >>> exact, bound = Count(1200, exact=True), Count(1200, exact=False)
    >>> exact == 1200, exact < 5000, f"{exact:,}"
    (True, True, '1,200')
    >>> bound == 1200, bound > 1000, f"{bound:,}"
    (False, True, 'at least 1,200')
    """

    value: int
    exact: bool
    estimate: Estimate | None = field(default=None, kw_only=True)
    sampled: bool = field(default=False, kw_only=True)  # if not, the estimate is a rule of thumb

    def __int__(self) -> int:
        return self.value

    def __index__(self) -> int:
        if not self.exact:
            raise TypeError("The count is only a lower bound, so it is not a whole number.")
        return self.value

    def __float__(self) -> float:
        return float(self.value)

    def __bool__(self) -> bool:
        return self > 0

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Count):
            return (self.value, self.exact) == (other.value, other.exact)
        return self.exact and self.value == other

    def __hash__(self) -> int:
        return hash(self.value)

    def __lt__(self, other: "float | Count") -> bool:
        return self._compare(operator.lt, other)

    def __le__(self, other: "float | Count") -> bool:
        return self._compare(operator.le, other)

    def __gt__(self, other: "float | Count") -> bool:
        return self._compare(operator.gt, other)

    def __ge__(self, other: "float | Count") -> bool:
        return self._compare(operator.ge, other)

    def __format__(self, spec: str) -> str:
        text = format(self.value, spec)
        return text if self.exact else f"at least {text}"

    def __str__(self) -> str:
        return format(self)

    def __repr__(self) -> str:
        text = f"Count(value={integer_text(self.value)}, exact={self.exact}"
        return text + (f", estimate={self.estimate})" if self.estimate else ")")

    def _compare(self, test: Callable[[Any, Any], bool], other: "float | Count") -> bool:
        """Compare by `test`, such as `operator.lt`. Raise MazeError if a bound cannot settle it."""
        answers = {bool(test(mine, its)) for mine in _extremes(self) for its in _extremes(other)}
        if len(answers) > 1:
            raise MazeError(
                "The count is only a lower bound, which does not settle this test. "
                "Count with a larger budget, or test its `value`."
            )
        return answers.pop()


def _extremes(number: float | Count) -> tuple[float, ...]:
    """Return the least and the most that `number` could be."""
    if not isinstance(number, Count):
        return (number,)
    return (number.value,) if number.exact else (number.value, inf)


def count(maze: Maze, budget: float = USUAL_SECONDS) -> Count:
    """Count the routes that obey the rules, without listing them, in about `budget` seconds.

    If time runs out, the result is a lower bound with an estimate. The cost is nearly linear in the
    maze's size, but exponential in how many corridors run side by side, as across an open room.
    It is linear if the rules forbid a direction and there are no portals. Whatever the budget, it
    finds whether the walls leave a route at all.

    >>> import everyway
    >>> room = everyway.read("0 0 0\\n0 0 0\\n0 0 0", start=(0, 0), goals=[(2, 2)])
    >>> count(room)
    Count(value=12, exact=True)
    >>> count(room.with_rules(moves="RD")) == 6
    True
    """
    require_maze(maze)
    return finish(count_with_progress(maze, budget))


def count_with_progress(maze: Maze, budget: float = USUAL_SECONDS) -> Work[Count]:
    """Count the routes in about `budget` seconds, yielding the share of that time spent."""
    return (yield from Clock(budget).latest(improve_count(maze)))


def improve_count(maze: Maze) -> Iterator[Count | None]:
    """Yield ever better route counts, and None to pause. The last is exact if memory allows."""
    return (news and news[0] for news in counts_with_attempts(maze))


def counts_with_attempts(maze: Maze) -> Iterator[tuple[Count, CountAttempt] | None]:
    """Yield ever better route counts, each paired with the try at counting that improved it.

    None is yielded now and then, so that the caller can pause.
    """
    if maze.start in maze.goals:
        routes = int(not route_flaw(maze, [maze.start]))
        yield Count(routes, exact=True), CountAttempt(routes, exact=True)
        return
    prepared = yield from prepare_maze(maze)
    if prepared is None:
        yield Count(0, exact=True), CountAttempt(0, exact=True)
        return
    first = (yield from count_downhill(prepared)) if runs_downhill(prepared) else CountAttempt(0)
    if first.exact and (counter := choose_linear_counter(prepared)):  # statistics need a counter
        yield Count(first.routes, exact=True), first._replace(counter=counter)
        return
    tried = [CountAttempt(first.routes)]
    yield (best := _combine(prepared, tried)), tried[0]
    for attempt in _attempt_in_order(prepared, tried):
        if attempt is None:
            yield None
        elif attempt.exact:
            yield Count(attempt.routes, exact=True), attempt
            return
        else:
            tried.append(attempt)
            if attempt.sample_size or attempt.routes > best.value:
                yield (best := _combine(prepared, tried)), attempt


def _combine(prepared: PreparedMaze, tried: list[CountAttempt]) -> Count:
    """Merge the inexact counting results in `tried` into one lower bound and one estimate."""
    # A sample may be too high, so all that it proves is that there is a route.
    bound = max(min(each.routes, 1) if each.sample_size else each.routes for each in tried)
    samples = [each for each in tried if each.sample_size]
    if sampled := estimate_from_samples(prepared, bound, samples):
        return Count(bound, exact=False, estimate=sampled, sampled=True)
    return Count(bound, exact=False, estimate=guess_from_loops(prepared, bound))


def _attempt_in_order(prepared: PreparedMaze, tried: list[CountAttempt]) -> _Attempts:
    """Yield the results of ever costlier ways to count the routes, or None so the caller can pause.

    The caller must append each result to `tried`, which is read here to choose what to try next.
    """
    sweeps, backup = sweep_in_rounds(prepared), _find_route_then_count_bands(prepared)
    if prepared.max_count_bits > _FEW_LOOPS and not runs_downhill(prepared):
        yield from _count_least_length(prepared)
    if counter := choose_linear_counter(prepared):
        yield (yield from counter.count())
    else:
        # With few loops the sweeps will probably finish soon, so at first they run alone.
        early = islice(sweeps, _SHORT_WHILE)
        yield from early if prepared.max_count_bits <= _FEW_LOOPS else _take_turns(early, backup, 1)
        for attempt in sweeps:  # equal turns, while the backup may be the only hope
            yield attempt
            if _is_sweepable_with_a_route(tried):
                break
            yield next(backup, None)
        yield from _take_turns(sweeps, backup, _TURNS_PER_BACKUP)
    if not _is_sweepable_with_a_route(tried):  # the other methods gave up too early
        yield from backup


def _count_least_length(prepared: PreparedMaze) -> _Attempts:
    """Count just the shortest routes that the rules allow, and yield that as a lower bound.

    Nothing is yielded if that count would be slow.
    """
    least = replace(prepared, lengths=prepared.lengths[:1])
    is_quick = has_few_spare_steps(least, _QUICK_DETOURS) and not prepared.maze.rules.cover
    if is_quick and len(prepared.lengths) > 1:  # with one length, it would be the whole count
        yield CountAttempt((yield from NearShortestCounter(least).count()).routes)


def _is_sweepable_with_a_route(tried: list[CountAttempt]) -> bool:
    return any(each.counter for each in tried) and any(each.routes for each in tried)


def _take_turns(main: _Attempts, backup: _Attempts, every: int) -> _Attempts:
    """Yield all of `main`, with one item of `backup` after each `every` items."""
    for turn, attempt in enumerate(main, 1):
        yield attempt
        if turn % every == 0:
            yield next(backup, None)


def _find_route_then_count_bands(prepared: PreparedMaze) -> _Attempts:
    """Search for one route, and then yield rising lower bounds on the number of routes.

    The first bound is 1. Each later one counts the routes in a wider strip of cells around that
    route, until the strip is too wide to count. If there is no route, it yields an exact count of
    0.
    """
    maze = prepared.maze
    if not maze.is_ruled:
        route = yield from without_progress(follow_distances(maze, prepared.to_goal))
    else:
        for route in chain(list_soonest(prepared, list_depth_first(prepared)), [()]):
            if route is not None:
                break
            yield None
    yield CountAttempt(int(bool(route)), exact=not route)
    if route and not (maze.rules.moves or maze.rules.cover):  # a band cannot be swept under these
        yield from count_bands(maze, route)
