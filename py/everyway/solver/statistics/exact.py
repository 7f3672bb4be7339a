"""Work out exact statistics from a graph of all routes: passage use, lengths and sample routes."""

from array import array
from collections import defaultdict
from random import Random

from everyway.maze import STRIDE, Cell, Passage, Route, passages_along
from everyway.maze.work import QuietWork
from everyway.solver.budget import STAGE_BYTES
from everyway.solver.counting.diagram import Diagram
from everyway.solver.heartbeat import in_batches

_BYTES_A_BATCH = 2_000_000
_NO_WAY = -(2**30)  # the longest way on from a node that leads to no route


class DiagramStatistics:
    """Exact statistics over all routes, worked out from a graph whose paths are those routes."""

    def __init__(self, diagram: Diagram, ways_on: list[int], longest_on: "array[int]") -> None:
        self.diagram, self.ways_on, self.longest_on = diagram, ways_on, longest_on
        self.routes = ways_on[0]

    def count_by_passage(self) -> QuietWork[dict[Passage, int]]:
        """Return how many routes use each passage."""
        diagram, ways_on = self.diagram, self.ways_on
        by_label, ways_to, node, ways = [0] * len(diagram.steps), {0: 1}, -1, 0
        for arcs in diagram.arcs():
            for source, target, label in arcs:
                if source != node:
                    node, ways = source, ways_to.pop(source, 0)
                if ways and ways_on[target]:
                    ways_to[target] = ways_to.get(target, 0) + ways
                    by_label[label] += ways * ways_on[target]
            yield None
        uses: dict[Passage, int] = {}
        passages = (
            (passage, routes)
            for corridors, routes in zip(diagram.corridors, by_label, strict=True)
            for cells in (corridors if routes else ())
            for passage in passages_along(cells)
        )
        for batch in in_batches(passages):
            for passage, routes in batch:
                uses[passage] = uses[passage] + routes if passage in uses else routes
            yield None
        return uses

    def count_by_length(self) -> QuietWork[dict[int, int] | None]:
        """Return how many routes have each length, or None if that takes too much memory."""
        # A node's counts are packed into one long integer, whose k-th digit counts the paths that
        # reach it in k steps. So following an arc costs just one shift and one addition.
        diagram, digit = self.diagram, self.routes.bit_length() // 8 + 1  # in bytes
        size = digit * (self.longest_on[0] + 1)
        histograms, node, histogram = {0: 1}, -1, 0
        for arcs in diagram.arcs(min(STRIDE, 1 + _BYTES_A_BATCH // size)):
            for source, target, label in arcs:
                if source != node:
                    node, histogram = source, histograms.pop(source, 0)
                if self.ways_on[target]:
                    longer = histogram << 8 * digit * diagram.steps[label]
                    histograms[target] = histograms.get(target, 0) + longer
            if len(histograms) * histogram.bit_length() > 8 * STAGE_BYTES:
                return None
            yield None
        digits, lengths = histograms[diagram.nodes - 1].to_bytes(size, "little"), {}
        for places in in_batches(range(0, size, digit)):
            for place in places:
                if routes := int.from_bytes(digits[place : place + digit], "little"):
                    lengths[place // digit] = routes
            yield None
        return lengths

    def longest(self, start: Cell) -> Route:
        diagram, labels, node = self.diagram, [], 0
        while node < diagram.nodes - 1:
            _, node, label = max(
                (diagram.steps[label] + self.longest_on[target], target, label)
                for target, label in diagram.leaving(node)
            )
            labels.append(label)
        return self._route(start, labels)

    def sample(self, start: Cell, rng: Random) -> Route:
        """Return a random route from the maze's `start`, each as likely as any other."""
        diagram, labels, node, number = self.diagram, [], 0, rng.randrange(self.routes)
        while node < diagram.nodes - 1:
            number //= diagram.odds.get(node, 1)
            for target, label in diagram.leaving(node):
                if number < self.ways_on[target]:
                    node = target
                    labels.append(label)
                    break
                number -= self.ways_on[target]
        return self._route(start, labels)

    def _route(self, start: Cell, labels: list[int]) -> Route:
        """Join some corridors end to end into a route from `start`.

        Each of `labels` is the index of a few corridors in the table `self.diagram.corridors`.
        """
        corridors = [cells for label in labels for cells in self.diagram.corridors[label]]
        from_end: defaultdict[Cell, list[Route]] = defaultdict(list)
        for cells in corridors:
            from_end[cells[0]].append(cells)
            from_end[cells[-1]].append(cells[::-1])
        route = [start]
        for _ in corridors:
            route += next(cells for cells in from_end[route[-1]] if [cells[1]] != route[-2:-1])[1:]
        return tuple(route)


def measure_diagram(diagram: Diagram) -> QuietWork[DiagramStatistics]:
    ways_on, longest_on = [0] * diagram.nodes, array("i", [_NO_WAY]) * diagram.nodes
    ways_on[-1], longest_on[-1] = 1, 0
    steps, odds = diagram.steps, diagram.odds
    for arcs in diagram.arcs(direction=-1):
        for source, target, label in arcs:
            if ways := ways_on[target]:
                ways_on[source] += ways * odds[source] if source in odds else ways
                length = steps[label] + longest_on[target]
                if length > longest_on[source]:
                    longest_on[source] = length
        yield None
    return DiagramStatistics(diagram, ways_on, longest_on)
