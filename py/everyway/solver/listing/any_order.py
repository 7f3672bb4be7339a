"""List every route in the fastest order, in memory that does not grow with their number.

The fast method, in `any_order_small.py`, handles up to 200 junctions. So in a larger maze, this
module follows the shortest route until it is near the goal, and has the fast method list every way
to finish from that point. That is usually more routes than anyone asks for. The rest come
afterwards, by a slower search.
"""

from collections.abc import Callable, Generator, Iterable, Iterator
from heapq import heappop, heappush
from itertools import chain

from everyway.maze import Cell, Maze, Route, Work
from everyway.maze.distances import measure_distances
from everyway.maze.work import Item, QuietWork, relay
from everyway.solver.listing.any_order_small import GOAL, START, Exits, list_small_graph
from everyway.solver.listing.partial_route import PartialRoute
from everyway.solver.reduction import JunctionGraph, Leg, reduce_maze

_MOST_WALKED = 200  # junctions


def in_any_order(maze: Maze) -> Iterator[Route | None]:
    """Yield every route of a maze that has no rules, in the fastest order, and None to pause."""
    return chain.from_iterable(_batches(maze))


def _batches(maze: Maze) -> Iterator[Iterable[Route | None]]:
    graph = yield from _with_batch_heartbeats(reduce_maze(maze))
    if graph is None:
        return
    exits = yield from _with_batch_heartbeats(_number_junctions(graph, [graph.start], lambda _: 0))
    if len(exits) < _MOST_WALKED:
        yield from list_small_graph((maze.start,), exits)
        return
    trail = PartialRoute(
        graph, (yield from _with_batch_heartbeats(measure_distances(maze, maze.goals)))
    )
    _, turns = (yield from _with_batch_heartbeats(trail.best_finish())) or (0, b"")
    yield trail.follow(turns[: -(_MOST_WALKED // 2)])
    exits = yield from _with_batch_heartbeats(
        _number_junctions(graph, trail.junctions, trail.to_goal.__getitem__)
    )
    beginning = tuple(trail.cells)
    yield from list_small_graph(beginning, exits)

    walked = {cell for corridors in exits.values() for _, cells in corridors for cell in cells}
    yield trail.follow(b"")
    for route in _list_by_branching(trail):
        head, tail = (route or ())[: len(beginning)], (route or ())[len(beginning) :]
        yield [None if head == beginning and walked.issuperset(tail) else route]


def _with_batch_heartbeats(work: Work[Item]) -> Generator[list[None], None, Item]:
    return relay(work, lambda _: [None])


def _number_junctions(
    graph: JunctionGraph, trail: list[Cell], rank: Callable[[Cell], int]
) -> QuietWork[Exits]:
    """Return the 200 or fewer junctions that a path could reach next after `trail`, as a graph.

    If there are more, those of low `rank` are chosen. The result maps each junction to a list of
    (neighbour, the cells of the corridor to it). Junctions are renamed to powers of two, so that a
    set of them fits in one integer.
    """
    bits, heap, seen = {graph.goal: GOAL}, [(0, trail[-1])], {graph.goal, *trail}
    corridors: dict[int, list[Leg]] = {}
    while heap and len(corridors) < _MOST_WALKED:
        _, junction = heappop(heap)
        bits[junction] = START << len(corridors)
        corridors[bits[junction]] = traced = yield from graph.trace(junction)
        for there, _ in traced:
            if there not in seen:
                seen.add(there)
                heappush(heap, (rank(there), there))
    return {
        here: [(bits[there], cells) for there, cells in traced if there in bits]
        for here, traced in corridors.items()
    }


def _list_by_branching(trail: PartialRoute) -> Iterator[Route | None]:
    """Yield every route that begins with the path `trail`, which is used up as working space.

    The shortest comes first, and then those that branch off it. None is yielded between routes, so
    that the caller can pause.
    """
    branches: list[tuple[int, int]] = []  # a place on the trail, and a turn to take there
    while True:
        fixed = len(trail.turns)
        if best := (yield from trail.best_finish()):
            yield from trail.follow(best[1])
            yield tuple(trail.cells)
            branches += [(place, turn) for _, place, turn in (yield from trail.branches(fixed))]
        if not branches:
            return
        place, turn = branches.pop()
        yield from trail.follow(trail.turns[:place] + bytes([turn]))
        yield None
