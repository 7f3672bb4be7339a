"""Every route of a maze at once: the whole sweep, kept as a layered graph.

Invariant: the paths from the first layer's one state to the last layer's one state are the maze's
routes, each exactly once. An *arc* is a move of the sweep, labelled with the links that it uses.
So each statistic is a pass over the arcs, however many routes there are.
"""

from array import array
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from random import Random

from everyway.maze import Cell, Maze, Passage, Route, Work
from everyway.solver.blocks import Link
from everyway.solver.budget import LAYER_BYTES
from everyway.solver.frontier import EMPTY, Step, steps
from everyway.solver.ordering import Plan
from everyway.solver.pacing import STRIDE, strides

_BYTES_A_BATCH = 2_000_000
_NO_WAY = -(2**30)  # the longest way on from a state that leads to no route

_Arc = tuple[int, int, int]  # a state, a state of the next layer, and a bit for each link used


class _Layer:
    """The arcs of one step, in the order of the states that they leave, which count from 0."""

    def __init__(self, links: list[Link], states: int) -> None:
        self.links = links
        self.states = states
        self.sources, self.targets, self.choices = array("I"), array("I"), array("B")
        self.lengths = [0]  # the steps that each choice adds
        for link in links:
            self.lengths += [length + len(link.cells) - 1 for length in self.lengths]

    def filling(self, states: dict[int, int], step: Step) -> Work[dict[int, int]]:
        """Add the arcs from `states`, which maps each to its number, and number the next ones."""
        sources, targets, choices = self.sources, self.targets, self.choices
        following: dict[int, int] = {}
        mask = step.mask
        for batch in strides(states, STRIDE // 2):
            for state in batch:
                number = states[state]
                for change, choice in step[state & mask]:
                    sources.append(number)
                    targets.append(following.setdefault(state ^ change, len(following)))
                    choices.append(choice)
            yield None
        return following

    def arcs(self, size: int = STRIDE) -> Iterator[Iterator[_Arc]]:
        """The arcs in batches."""
        for first in range(0, len(self.sources), size):
            span = slice(first, first + size)
            yield zip(self.sources[span], self.targets[span], self.choices[span], strict=True)

    def leaving(self, state: int) -> Iterator[tuple[int, int]]:
        """The target and choice of each arc from `state`."""
        span = slice(bisect_left(self.sources, state), bisect_right(self.sources, state))
        return zip(self.targets[span], self.choices[span], strict=True)

    def used(self, choice: int) -> list[Link]:
        return [link for index, link in enumerate(self.links) if choice >> index & 1]


class Diagram:
    """Run `building` first. Lists by layer have one entry more, for the end of the sweep."""

    def __init__(self, maze: Maze) -> None:
        self.maze = maze
        self.layers: list[_Layer] = []
        self.ways_on = [[1]]  # by layer and state: how many ways lead on to the end
        self.longest_on = [array("i", [0])]  # likewise: the steps of the longest such way

    def building(self, plans: list[Plan]) -> Work[None]:
        for plan in plans:
            states = {EMPTY: 0}  # a block ends in one state, which is where the next begins
            for step in steps(plan):
                if step.links:
                    self.layers.append(_Layer(step.links, len(states)))
                    states = yield from self.layers[-1].filling(states, step)
        for layer in reversed(self.layers):
            yield from self._looking_back(layer)
        self.ways_on.reverse()
        self.longest_on.reverse()

    def _looking_back(self, layer: _Layer) -> Work[None]:
        """Extend the lists, which run backwards for now, by the states that `layer` leaves."""
        ways_after, ways = self.ways_on[-1], [0] * layer.states
        longest_after, longest = self.longest_on[-1], array("i", [_NO_WAY]) * layer.states
        for batch in layer.arcs():
            for source, target, choice in batch:
                if ways_after[target]:
                    ways[source] += ways_after[target]
                    length = layer.lengths[choice] + longest_after[target]
                    if length > longest[source]:
                        longest[source] = length
            yield None
        self.ways_on.append(ways)
        self.longest_on.append(longest)

    @property
    def routes(self) -> int:
        return self.ways_on[0][0]

    def heating(self) -> Work[dict[Passage, float]]:
        """The routes through an arc are the ways to it times the ways on from it."""
        heat: dict[Passage, float] = {}
        ways = [1]
        for layer, ways_on in zip(self.layers, self.ways_on[1:], strict=True):
            ways_after, by_choice = [0] * len(ways_on), [0] * len(layer.lengths)
            for batch in layer.arcs():
                for source, target, choice in batch:
                    if ways_on[target]:
                        ways_after[target] += ways[source]
                        by_choice[choice] += ways[source] * ways_on[target]
                yield None
            ways = ways_after
            for index, link in enumerate(layer.links):
                through = sum(n for choice, n in enumerate(by_choice) if choice >> index & 1)
                for passages in strides(pairwise(link.cells) if through else ()):
                    ordered = [(a, b) if a < b else (b, a) for a, b in passages]
                    heat.update(dict.fromkeys(ordered, through / self.routes))
                    yield None
        return heat

    def measuring_lengths(self) -> Work[dict[int, int] | None]:
        """How many routes have each length, or None if that would take too much memory.

        A state's histogram is one long integer, whose digit k counts its ways on of k steps. The
        digits are too large to carry, so an arc costs one shift and one addition.
        """
        digit = self.routes.bit_length() // 8 + 1  # in bytes
        sizes = []
        for longest in self.longest_on:
            sizes.append(digit * sum(steps + 1 for steps in longest if steps >= 0))
            if sizes[-1] > LAYER_BYTES:
                return None
            yield None
        after = [1]
        for layer, size in zip(reversed(self.layers), reversed(sizes[:-1]), strict=True):
            histograms = [0] * layer.states
            for batch in layer.arcs(min(STRIDE, 1 + _BYTES_A_BATCH * layer.states // size)):
                for source, target, choice in batch:
                    histograms[source] += after[target] << 8 * digit * layer.lengths[choice]
                yield None
            after = histograms
        digits = after[0].to_bytes(sizes[0], "little")
        lengths = {}
        for places in strides(range(0, len(digits), digit)):
            for place in places:
                if routes := int.from_bytes(digits[place : place + digit], "little"):
                    lengths[place // digit] = routes
            yield None
        return lengths

    def longest(self) -> Route:
        links, state = [], 0
        for layer, longest_on in zip(self.layers, self.longest_on[1:], strict=True):
            arcs = layer.leaving(state)
            _, state, choice = max((layer.lengths[c] + longest_on[t], t, c) for t, c in arcs)
            links += layer.used(choice)
        return self._route(links)

    def sample(self, rng: Random) -> Route:
        """Number the routes by their arcs, and find the one with a random number."""
        links, state, number = [], 0, rng.randrange(self.routes)
        for layer, ways_on in zip(self.layers, self.ways_on[1:], strict=True):
            for target, choice in layer.leaving(state):
                if number < ways_on[target]:
                    state = target
                    links += layer.used(choice)
                    break
                number -= ways_on[target]
        return self._route(links)

    def _route(self, links: list[Link]) -> Route:
        """The route that uses just these links."""
        corridors: defaultdict[Cell, list[Route]] = defaultdict(list)
        for link in links:
            corridors[link.cells[0]].append(link.cells)
            corridors[link.cells[-1]].append(link.cells[::-1])
        route = [self.maze.start]
        for _ in links:
            onward = corridors[route[-1]]
            route += next(cells for cells in onward if [cells[1]] != route[-2:-1])[1:]
        return tuple(route)
