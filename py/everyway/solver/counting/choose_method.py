"""Choose how to count a maze's routes, by what its rules allow.

If the rules forbid a direction, or allow only nearly shortest routes, one quick pass counts them.
Otherwise the general method in `sweep.py` does. It holds many unfinished routes in memory, and
holding all of them is exact but can be slow. So it first runs with a limit on how many it holds,
which gives a lower bound or an estimate. The limit grows until an exact run looks affordable.
"""

from collections.abc import Iterator
from math import inf

from everyway.maze.work import QuietWork
from everyway.solver.blocks import split_into_blocks
from everyway.solver.budget import MOST_JUNCTIONS
from everyway.solver.counting.acyclic import AcyclicCounter
from everyway.solver.counting.count_attempt import CountAttempt, RouteCounter
from everyway.solver.counting.length_rule import LengthRule
from everyway.solver.counting.near_shortest import NearShortestCounter, has_few_spare_steps
from everyway.solver.counting.sweep import OverLimit, Sweep
from everyway.solver.counting.sweep_order import WIDEST, OrderSearch, SweepOrder, start_order_search
from everyway.solver.heartbeat import in_batches
from everyway.solver.prepared_maze import PreparedMaze, is_acyclic
from everyway.solver.reduction import reduce_maze

_FIRST_STATES = 200
_GROWTH = 3  # from one round to the next
_SAMPLES = 4  # in a round
_IN_REACH = 40  # a full sweep that costs no more than this many of a round's is run at once
_COST_UNDER_STEPS_RULE = 4  # how many times dearer a state is under a steps rule


def choose_linear_counter(prepared: PreparedMaze) -> RouteCounter | None:
    """Return an object that can count the routes in linear time, or None if that is impossible.

    It is possible if the rules forbid a direction, or allow only nearly shortest routes.
    """
    if is_acyclic(prepared.maze):
        return AcyclicCounter(prepared)
    return (
        NearShortestCounter(prepared)
        if prepared.maze.rules.steps and has_few_spare_steps(prepared)
        else None
    )


def sweep_in_rounds(
    prepared: PreparedMaze, estimating: bool = True
) -> Iterator[CountAttempt | None]:
    """Count the routes again and again with more effort, and yield the result of each try.

    The early results are lower bounds and, if `estimating`, estimates. It stops at an exact count,
    or when memory runs short. It yields no result if the maze is too large or tangled to count.
    None is yielded now and then, so that the caller can pause.
    """
    rules, states, too_large = prepared.maze.rules, _FIRST_STATES, False
    searches = yield from _start_order_searches(prepared)
    if not (orders := (yield from _improve_orders(searches, states))):
        return
    yield CountAttempt(0, counter=Sweep(prepared, orders))  # shows that the maze can be swept
    while True:
        reach = 0 if too_large else _IN_REACH / (_COST_UNDER_STEPS_RULE if rules.steps else 1)
        in_reach = _cost(orders, inf) <= reach * _cost(orders, states)
        if in_reach or (
            prepared.maze.is_ruled and reach
        ):  # rules can make it far cheaper than it looks
            orders = (yield from _improve_orders(searches, inf if in_reach else states)) or orders
            attempt = yield from Sweep(
                prepared, orders, inf if in_reach else reach * states
            ).count()
            if attempt.exact:
                yield attempt
                return
            too_large = attempt.short_of_memory
        # "trim" keeps the likeliest states, for a lower bound; "sample" random ones, to estimate.
        policies: list[OverLimit] = ["sample"] * (_SAMPLES if estimating else 0)
        policies.insert(_SAMPLES // 2, "trim")
        for seed, over_limit in enumerate(policies, states):
            yield (
                attempt := (yield from Sweep(prepared, orders, states, over_limit, seed).count())
            )
            if attempt.exact:
                return
        if attempt.short_of_memory:
            return
        states *= _GROWTH
        orders = (yield from _improve_orders(searches, states)) or orders


def find_sweep_orders(prepared: PreparedMaze, states: float) -> QuietWork[list[SweepOrder]]:
    """Return an order of the junctions that makes counting quick, for each section of the maze.

    A section (a `Block`) has one way in and one way out. Return [] if the maze is too large or
    tangled to count. `states` is how many unfinished routes the counting will hold at a time. The
    more it holds, the slower it is, and so the longer a search for good orders may take.
    """
    return (yield from _improve_orders((yield from _start_order_searches(prepared)), states))


def _start_order_searches(prepared: PreparedMaze) -> QuietWork[list[OrderSearch]]:
    maze, searches = prepared.maze, []
    if not maze.rules.steps or LengthRule(prepared).fits:
        graph = prepared.graph or (yield from reduce_maze(maze))
        for block in (graph and (yield from split_into_blocks(graph, MOST_JUNCTIONS))) or ():
            searches.append((yield from start_order_search(block, maze.grid)))
    return searches


def _improve_orders(searches: list[OrderSearch], states: float) -> QuietWork[list[SweepOrder]]:
    """Let each of the `searches` look further for a good order in which to count the junctions.

    Return the best order of each. Return [] if even one of them would need some 50 junctions
    tracked at once, which is far too slow. `states` is how many unfinished routes the counting will
    hold at a time. The more it holds, the slower it is, and so the longer the searches may look.
    """
    orders = []
    for batch in in_batches(searches):
        for search in batch:
            orders.append((yield from search.improve(states)))
        yield None
    return orders if all(order.width < WIDEST for order in orders) else []


def _cost(orders: list[SweepOrder], most_states: float) -> float:
    """Estimate how many unfinished routes must be processed, in all, to count the maze's routes.

    `orders` has an order of junctions for each section of the maze. At most `most_states`
    unfinished routes are kept at each junction.
    """
    return sum(min(order.cost, most_states * len(order.junctions)) for order in orders)
