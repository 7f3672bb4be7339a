"""Find the Nth route, shortest first, or a given route's N, without listing any other route.

Counts let whole groups of routes be skipped. If 10 routes are shorter than 8 steps and 9 have just
8, route 17 is the 7th of those 9. If at the first junction 5 of the 9 go right and the rest left,
it is the 2nd that goes left. Each later junction is decided likewise.
"""

from array import array
from collections.abc import Callable
from math import gcd
from typing import NamedTuple

from everyway.maze import STRIDE, Maze, MazeError, Route
from everyway.maze.spelling import all_digits, big_number
from everyway.maze.work import QuietWork
from everyway.solver.counting.diagram import Diagram
from everyway.solver.heartbeat import in_batches
from everyway.solver.listing.from_diagram import (
    WaysByStep,
    labels_of_others,
    ways_by_first_step,
    ways_onward,
)

_BYTES_A_BATCH = 2_000_000
_NO_WAY = 2**30


class RouteNumbers:
    """Converts between a route and its number in the list of all routes, shortest first.

    Numbers start at 1. `diagram` is a graph whose paths are the routes, and `lengths` says how many
    routes have each length.
    """

    def __init__(self, maze: Maze, diagram: Diagram, lengths: dict[int, int]) -> None:
        self.maze, self.diagram, self.lengths = maze, diagram, lengths
        self._by_step: WaysByStep = {}
        self._detours: _Detours | None = None

    def route(self, number: int) -> QuietWork[Route]:
        """Return the route with this number, or raise a MazeError that says how many there are."""
        check_number(number, sum(self.lengths.values()))
        for length in self.lengths:
            if number <= self.lengths[length]:
                break
            number -= self.lengths[length]

        def takes(_: Route, routes: int) -> bool:
            nonlocal number
            if number <= routes:
                return True
            number -= routes
            return False

        return (yield from self._build_route(length, takes))

    def number(self, route: Route) -> QuietWork[int]:
        """Return the number of `route`, which must be a route that obeys the rules."""
        number = 1 + sum(n for length, n in self.lengths.items() if length < len(route) - 1)

        def takes(trail: Route, routes: int) -> bool:
            nonlocal number
            if route[: len(trail)] == trail:
                return True
            number += routes
            return False

        yield from self._build_route(len(route) - 1, takes)
        return number

    def _build_route(self, length: int, takes: Callable[[Route, int], bool]) -> QuietWork[Route]:
        """Build a route of `length` steps from the start, letting `takes` choose at each junction.

        The corridors at a junction are offered one by one, as `takes(path, routes)`. `path` is the
        route so far with that corridor added, and `routes` is how many routes of this length begin
        with it. The first corridor that gets True is taken, or else the last one.
        """
        self._by_step = self._by_step or (yield from ways_by_first_step(self.diagram))
        self._detours = self._detours or (yield from _measure_detours(self.diagram))
        spare_steps, routes = length - min(self.lengths), sum(self.lengths.values())
        arcs = _Candidates(self.diagram, self._detours, spare_steps, routes)
        trail: Route = (self.maze.start,)
        labels = arcs.labels()
        while len(trail) <= length:
            *earlier, chosen = ways = ways_onward(self.maze, self._by_step, trail, labels)
            for way in earlier:
                if takes(trail + way.cells, (yield from arcs.count(labels_of_others(ways, way)))):
                    chosen = way
                    yield from arcs.keep_counted()
                    break
            if earlier:
                if chosen is ways[-1]:
                    yield from arcs.drop(labels_of_others(ways, chosen))
                labels = arcs.labels()
            trail += chosen.cells
        return trail


def check_number(number: int, routes: int) -> None:
    """Raise a MazeError unless `number` is from 1 to `routes`, the maze's number of routes."""
    if number < 1:
        raise MazeError("Routes are numbered from 1.")
    if number > routes:
        shown = [big_number(n) if n < 10**12 else all_digits(n) for n in (number, routes)]
        raise MazeError("There is no route {}: the maze has {}.".format(*shown))


class _Detours(NamedTuple):
    """How many steps each arc wastes, in a graph whose paths are the routes.

    If the end is 10 steps from a node at best, but 14 by one of its arcs, that arc wastes 4. To
    keep the numbers small, `by_arc` holds them divided by `unit`, their greatest common divisor.
    """

    by_arc: "array[int]"
    unit: int
    useful: "array[int]"  # the arcs that lead to the end


def _measure_detours(diagram: Diagram) -> QuietWork[_Detours]:
    sources, targets, labels, steps = (
        diagram.sources,
        diagram.targets,
        diagram.labels,
        diagram.steps,
    )
    least, useful = array("i", [_NO_WAY]) * diagram.nodes, array("I")
    least[-1] = 0
    for batch in in_batches(reversed(range(len(sources)))):
        for arc in batch:
            if (rest := least[targets[arc]]) != _NO_WAY:
                least[sources[arc]] = min(least[sources[arc]], steps[labels[arc]] + rest)
                useful.append(arc)
        yield None
    wasted = array("I", [0]) * len(sources)
    for batch in in_batches(useful):
        for arc in batch:
            wasted[arc] = steps[labels[arc]] + least[targets[arc]] - least[sources[arc]]
        yield None
    unit = gcd(*set(wasted)) or 1
    return _Detours(array("I", map(unit.__rfloordiv__, wasted)), unit, useful[::-1])


class _Candidates:
    """The routes that are still possible while one route is being picked, junction by junction.

    They are held as the remaining arcs of a graph whose paths are the routes. Each choice at a
    junction removes arcs, so counting what is left gets ever quicker.
    """

    def __init__(self, diagram: Diagram, detours: _Detours, spare_steps: int, routes: int) -> None:
        self._diagram, self._detours, self._wanted = (
            diagram,
            detours.by_arc,
            spare_steps // detours.unit,
        )
        self._arcs, self._digit = detours.useful, routes.bit_length() + 1
        self._counted = self._arcs, self._digit  # what the latest count would leave of those two

    def labels(self) -> set[int]:
        return set(map(self._diagram.labels.__getitem__, self._arcs))

    def count(self, barred: set[int]) -> QuietWork[int]:
        """Return how many routes of the chosen length remain if some corridors are forbidden.

        Routes are stored as the paths of a graph, whose arcs stand for corridors and have numbers
        called labels. `barred` holds the labels of the forbidden arcs.
        """
        diagram, detours, digit, kept = self._diagram, self._detours, self._digit, array("I")
        sources, targets, labels = diagram.sources, diagram.targets, diagram.labels
        bits = digit * (self._wanted + 1)
        counts, node, ways, digits = {0: 1}, -1, 0, (1 << bits) - 1
        for batch in in_batches(self._arcs, min(STRIDE, 1 + 8 * _BYTES_A_BATCH // bits)):
            for arc in batch:
                if sources[arc] != node:
                    node = sources[arc]
                    ways = counts.pop(node, 0) & digits
                if ways and labels[arc] not in barred:
                    more, target = (
                        ways << digit * detours[arc] if detours[arc] else ways,
                        targets[arc],
                    )
                    counts[target] = counts[target] + more if target in counts else more
                    kept.append(arc)
            yield None
        ways = counts.get(diagram.nodes - 1, 0) & digits
        self._counted = kept, (ways % ((1 << digit) - 1)).bit_length() + 1  # the digits' sum
        return ways >> bits - digit

    def keep_counted(self) -> QuietWork[None]:
        """Drop the routes that use an arc which was `barred` in the last call of `count`.

        This does the same as `drop`, but is quicker, since it reuses that call's work.
        """
        self._arcs, self._digit = self._counted
        yield from self._keep_connected(-1, set())

    def drop(self, barred: set[int]) -> QuietWork[None]:
        """Remove the routes that use a `barred` arc. `barred` holds the labels of those arcs."""
        yield from self._keep_connected(1, barred)
        yield from self._keep_connected(-1, barred)

    def _keep_connected(self, direction: int, barred: set[int]) -> QuietWork[None]:
        """Remove the arcs that are cut off from one end of the graph that stores the routes.

        That end is the first node if `direction` is 1, and the last if it is -1. Arcs whose label
        is in `barred` are removed too.
        """
        diagram, labels, kept = self._diagram, self._diagram.labels, array("I")
        near, far = (diagram.sources, diagram.targets)[::direction]
        reached = bytearray(diagram.nodes)
        reached[min(0, direction)] = True
        for batch in in_batches(self._arcs[::direction], 2 * STRIDE):
            for arc in batch:
                if reached[near[arc]] and labels[arc] not in barred:
                    reached[far[arc]] = True
                    kept.append(arc)
            yield None
        self._arcs = kept[::direction]
