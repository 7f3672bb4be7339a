"""Choose the order in which a count of routes takes the junctions of one part of a maze.

The count (a *sweep*) must keep track of the junctions that it has not yet taken but that touch one
it has: the *frontier*. Each junction more in the frontier multiplies the work, so the order decides
whether a count takes a millisecond or a year. The best order is NP-hard to find, so this module
tries many, for as long as that costs less than it could save.
"""

from collections.abc import Callable, Iterator
from math import sqrt
from operator import itemgetter
from typing import NamedTuple

from everyway.maze import STRIDE, Cell, Grid
from everyway.maze.work import QuietWork
from everyway.solver.blocks import Block
from everyway.solver.heartbeat import in_batches

# States multiply by _GROWTH with each unit of width. A junction with one swept neighbour adds 1 to
# the width. One with several adds more, since a route may already have passed through it.
_GROWTH = 2.6
_WIDTH_IF_SEVERAL = 1.35
WIDEST = 50  # a frontier this wide is not worth sweeping, even in part

_STATES_A_JUNCTION = 25  # sweeping this many takes as long as a search spends on one junction
_CLEARLY_LESS = 0.9  # costs are guesses
_USUAL_SHARE = 0.4  # of the cost of the sweep, to spend on searching
_SHARE_AFTER_A_LINE = 0.04  # a straight line that beats the beams is seldom beaten
_BEAM_SEARCHES = 32
_BEAMS_A_HEARTBEAT = 16
_GOLDEN_RATIO = (sqrt(5) - 1) / 2

_Graph = dict[Cell, tuple[Cell, ...]]  # each junction's neighbours; in a frontier, the unswept ones


class SweepOrder(NamedTuple):
    """The order in which to extend unfinished routes through the junctions, when counting routes.

    It covers one `block`, a part of the maze with one way in and one way out.
    """

    block: Block
    junctions: list[Cell]
    width: float  # at its widest
    cost: float  # a guess at the states of the whole sweep


class OrderSearch:
    """A resumable search for the order of junctions that makes counting routes quickest."""

    def __init__(self, graph: _Graph, grid: Grid, first: SweepOrder) -> None:
        self._graph = graph
        self._searches = _searches(graph, grid)
        self._best = first
        self._spent = 0  # in states a junction
        self._share = _USUAL_SHARE

    def improve(self, states: float) -> QuietWork[SweepOrder]:
        """Try more orders of the junctions, and return the one so far that looks quickest to count.

        `states` is how many unfinished routes the counting will hold at a time. That decides how
        long the counting will take, and this search never takes longer.
        """
        block, graph = self._best.block, self._graph
        while self._spent + _STATES_A_JUNCTION <= min(
            states, self._share * self._best.cost / len(graph)
        ):
            effort, is_straight, search = next(self._searches, (0, False, None))
            if search is None:
                break
            self._spent += effort * _STATES_A_JUNCTION
            order = yield from _measure_order(block, graph, (yield from search))
            if order.cost < self._best.cost * (1 if is_straight else _CLEARLY_LESS):
                self._best = order
                self._share = _SHARE_AFTER_A_LINE if is_straight else _USUAL_SHARE
        return self._best


def start_order_search(block: Block, grid: Grid) -> QuietWork[OrderSearch]:
    """Return a new search for an order of the junctions of `block` that makes counting quick.

    A block is a part of the maze with one way in and one way out. The first order tried takes the
    junctions nearest the way in first.
    """
    graph: _Graph = {}
    for batch in in_batches(block.corridors.items(), STRIDE // 4):
        for here, corridors in batch:
            ends = dict.fromkeys([end for corridor in corridors for end in corridor[:2]])
            graph[here] = tuple([end for end in ends if end != here and end != block.exit])
        yield None
    # The exit may stand for many goals, so it is left out of the order. Each of its corridors is
    # decided at the junction at the corridor's other end.
    del graph[block.exit]
    return OrderSearch(graph, grid, (yield from _measure_order(block, graph, list(graph))))


def _searches(graph: _Graph, grid: Grid) -> Iterator[tuple[int, bool, QuietWork[list[Cell]]]]:
    """Yield the ways to search for a good order of the junctions, cheapest first.

    Each is (its relative cost, whether it just sorts them by row or column, the search to run).
    """
    # Sorting suits open rooms, and ever broader beam searches suit mazes.
    junctions = list(graph)
    yield 1, False, _beam_search(graph, junctions[0], 1)
    yield 1, False, _beam_search(graph, junctions[-1], 1)
    yield 1, True, _straight_order(junctions, grid.centre)
    yield 0, True, _straight_order(junctions, lambda cell: grid.centre(cell)[::-1])
    for attempt in range(1, _BEAM_SEARCHES):
        breadth = 2 ** (attempt // 4)
        first = junctions[int(attempt * _GOLDEN_RATIO % 1 * len(junctions))]  # evenly spread
        yield breadth, False, _beam_search(graph, first, breadth)


def _straight_order(
    junctions: list[Cell], place: Callable[[Cell], object]
) -> QuietWork[list[Cell]]:
    placed = []
    for batch in in_batches(junctions):
        placed += [(place(junction), junction) for junction in batch]
        yield None
    return [junction for _, junction in sorted(placed)]


def _beam_search(graph: _Graph, first: Cell, breadth: int) -> QuietWork[list[Cell]]:
    """Return an order of the junctions, from `first`, that keeps few of them waiting at once.

    A junction waits from when a neighbour is taken until it is taken itself. Many orders are grown
    side by side, and at each step the `breadth` orders with the fewest waiting are kept.
    """
    # Each entry is a junction and the index of the entry before it. Nested tuples would be neater,
    # but freeing thousands of them recurses, which is fatal in a browser.
    history = [(first, 0)]
    beam = [(1.0, 0.0, {first: graph[first]}, 0)]  # width, cost, frontier, latest entry
    for size in range(len(graph)):
        options = []
        for width, cost, frontier, latest in beam:
            for widening, junction in _choices(graph, frontier):
                wider = width + widening
                options.append((wider, cost + _states_at(wider), frontier, junction, latest))
        beam, seen = [], set()
        for width, cost, before, junction, latest in sorted(options, key=itemgetter(0, 1)):
            frontier = before.copy()
            _take_junction(graph, frontier, junction)
            if (members := frozenset(frontier)) not in seen:
                seen.add(members)
                beam.append((width, cost, frontier, len(history)))
                history.append((junction, latest))
                if len(beam) == breadth:
                    break
        if size * breadth % _BEAMS_A_HEARTBEAT < breadth:
            yield None
    order, latest = [], beam[0][3]
    while latest:
        junction, latest = history[latest]
        order.append(junction)
    return order[::-1]


def _choices(graph: _Graph, frontier: _Graph) -> list[tuple[float, Cell]]:
    """Return (growth, junction) for each junction that could come next in an order.

    The candidates are those in `frontier`: not yet taken, but next to one that is. The growth is
    how much larger the frontier would get, so less is better. If a candidate has no growth, only
    that one is returned.
    """
    choices = []
    for junction in frontier:
        widening = _widening(graph, frontier, junction)
        if widening <= 0:
            return [(widening, junction)]
        choices.append((widening, junction))
    return choices


def _measure_order(block: Block, graph: _Graph, junctions: list[Cell]) -> QuietWork[SweepOrder]:
    frontier: _Graph = {}
    width, widths = 0.0, []
    for batch in in_batches(junctions, STRIDE // 4):
        for junction in batch:
            if junction not in frontier:
                frontier[junction] = graph[junction]
                width += 1
            width += _widening(graph, frontier, junction)
            _take_junction(graph, frontier, junction)
            widths.append(width)
        yield None
    return SweepOrder(block, junctions, max(widths), sum(map(_states_at, widths)))


def _states_at(width: float) -> float:
    """Return roughly how many unfinished routes counting must hold, at a frontier of this `width`.

    The frontier is the junctions that the counting has reached but not yet dealt with.
    """
    return float(_GROWTH ** (min(width, WIDEST) - 2))


def _widening(graph: _Graph, frontier: _Graph, junction: Cell) -> float:
    """Return by how much `frontier` would grow if `junction` were taken next, without changing it.

    `frontier` holds the junctions not yet taken that are next to a taken one. Taking `junction`
    would remove it and add its new neighbours. One that is next to several taken ones counts as a
    little more than 1.
    """
    change = -1.0 if len(frontier[junction]) >= len(graph[junction]) - 1 else -_WIDTH_IF_SEVERAL
    for other in frontier[junction]:
        if other not in frontier:
            change += 1
        elif len(frontier[other]) == len(graph[other]) - 1:
            change += _WIDTH_IF_SEVERAL - 1
    return change


def _take_junction(graph: _Graph, frontier: _Graph, junction: Cell) -> None:
    for other in frontier.pop(junction):
        unswept = frontier.get(other, graph[other])
        frontier[other] = tuple([cell for cell in unswept if cell != junction])
