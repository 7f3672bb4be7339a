"""A diagram stores all the routes of a maze compactly, as the paths of a graph with no cycles.

Each *arc* (edge) of the graph stands for a few of the maze's corridors. Follow any path from the
first node to the last, and the corridors of its arcs make up one route. Every route has exactly one
such path. Routes share most of their arcs, so a statistic of billions of routes takes only one pass
over a small graph.

To save memory an arc does not hold its corridors, but an index into a table of them: its *label*.
"""

from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Iterator

from everyway.maze import STRIDE, Route

_BYTES_A_NODE = 55  # with its arcs, besides the digits of its count
_BYTES_A_LABEL = 130

Arc = tuple[int, int, int]  # its source, its target and its label


class Diagram:
    """A graph with no cycles that stores a maze's routes, as its paths from first node to last.

    Each arc stands for a set of corridors, and leads to a node with a higher number. Arcs are
    stored in order of the node that they leave.
    """

    def __init__(self, most_bytes: int, count_bits: int = 0, like: "Diagram | None" = None) -> None:
        """Make an empty graph for storing routes. Past `most_bytes` in size, `fits` is false.

        `count_bits` is the bit length of the number of routes, if known, and helps to predict the
        memory used. `like` is another graph of the same maze, whose list of corridors is shared and
        not copied.
        """
        self.most_bytes, self.count_bits = most_bytes, count_bits
        self.nodes = 1
        self.sources, self.targets, self.labels = array("I"), array("I"), array("I")
        self.corridors: list[tuple[Route, ...]] = like.corridors if like else []  # by label
        self.steps: list[int] = like.steps if like else []  # by label
        self.odds: dict[int, int] = {}  # in a sample, for how many nodes each one stands

    @property
    def fits(self) -> bool:
        return self.has_room(self.nodes)

    def has_room(self, nodes: int) -> bool:
        # A node's count has half the digits of the whole on average, at some seven bits to a byte.
        size = nodes * (_BYTES_A_NODE + self.count_bits // 14)
        return size + len(self.steps) * _BYTES_A_LABEL <= self.most_bytes

    def add_labels(self, corridors: list[Route]) -> int:
        """Give a number (a label) to every subset of `corridors`. Return the empty subset's number.

        The others follow in binary order. If the result for corridors a and b is 8, then 9 means
        {a}, 10 means {b} and 11 means {a, b}. Arcs of the graph refer to their corridors by these
        labels.
        """
        first, choices = len(self.steps), [tuple[Route, ...]()]
        for cells in corridors:
            choices += [(*choice, cells) for choice in choices]
        self.corridors += choices
        self.steps += [sum(map(len, choice)) - len(choice) for choice in choices]
        return first

    def add_nodes(self, count: int) -> int:
        """Add `count` nodes, and return the number of the first."""
        self.nodes += count
        return self.nodes - count

    def add(self, source: int, target: int, label: int) -> None:
        self.sources.append(source)
        self.targets.append(target)
        self.labels.append(label)

    def add_open(self, source: int, label: int) -> int:
        """Add an arc out of node `source`, whose target node is not known yet.

        `label` numbers the set of corridors that the arc stands for. Return the arc's index, which
        `node_after` takes to fill in the target.
        """
        self.add(source, 0, label)
        return len(self.sources) - 1

    def node_after(self, arcs: list[int]) -> int:
        """Add a node, make it the target of `arcs`, and return its number.

        `arcs` holds the indexes of arcs that `add_open` added before their target existed. Only the
        starting node has no arcs into it, so an empty list adds nothing, and gives the latest node.
        """
        for arc in arcs:
            self.targets[arc] = self.nodes
        self.nodes += bool(arcs)
        return self.nodes - 1

    def arcs(self, size: int = STRIDE, direction: int = 1) -> Iterator[Iterator[Arc]]:
        """Yield the graph's arcs in batches of `size`, backwards if `direction` is -1.

        Each is (source node, target node, the ID of the set of corridors that it stands for).
        """
        for first in range(0, len(self.sources), size)[::direction]:
            columns = self.sources, self.targets, self.labels
            sources, targets, labels = (each[first : first + size][::direction] for each in columns)
            yield zip(sources, targets, labels, strict=True)

    def leaving(self, node: int) -> Iterator[tuple[int, int]]:
        """Return (target node, ID of its set of corridors) for each arc out of `node`."""
        span = slice(bisect_left(self.sources, node), bisect_right(self.sources, node))
        return zip(self.targets[span], self.labels[span], strict=True)
