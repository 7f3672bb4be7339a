"""Sweep one maze in rounds of rising effort, so that there is an estimate before there is a count.

A round has a number of states to spend on each junction: on the search for a narrow order, on a
trimmed sweep for a bound, and on each of a few sampled ones. Once the full sweep looks within a
few rounds' effort, it is run instead, so the rounds add little to the cost of an exact count.
"""

from collections.abc import Iterator
from math import inf

from everyway.maze import Work
from everyway.solver.blocks import splitting
from everyway.solver.budget import MOST_JUNCTIONS
from everyway.solver.ordering import WIDEST, OrderSearch, SweepOrder
from everyway.solver.pacing import strides
from everyway.solver.reduction import reducing
from everyway.solver.ruler import Ruler
from everyway.solver.sweep import Excess, Sweep
from everyway.solver.terms import Terms

_FIRST_STATES = 200
_GROWTH = 3  # from one round to the next
_SAMPLES = 4  # in a round
_IN_REACH = 40  # a full sweep that costs no more than this many of a round's is run at once
_BY_LENGTH = 4  # how many times dearer a state is under a steps rule


class Attempt:
    def __init__(self, terms: Terms) -> None:
        self.terms = terms
        self.orders: list[SweepOrder] = []  # one for each block; none if too large or too wide
        self._searches: list[OrderSearch] | None = None

    def planning(self, states: float) -> Work[None]:
        """Carry on the search for orders until it has had `states` a junction."""
        maze = self.terms.maze
        if self._searches is None:
            self._searches = []
            if maze.rules.steps and not Ruler(self.terms).fits:
                return
            graph = self.terms.graph or (yield from reducing(maze))
            blocks = graph and (yield from splitting(graph, MOST_JUNCTIONS))
            for batch in strides(blocks or ()):
                self._searches += [OrderSearch(block, maze.grid) for block in batch]
                yield None
        orders = []
        for searches in strides(self._searches):
            for search in searches:
                orders.append((yield from search.searching(states)))
            yield None
        if any(order.width >= WIDEST for order in orders):
            self._searches.clear()  # hopeless, so spend no more on it
        elif orders:
            self.orders = orders

    def sweeping(self, estimating: bool = True) -> Iterator[Sweep | None]:
        """Each sweep once it has run. The last is exact, or as large as memory allows."""
        rules, states, too_large = self.terms.maze.rules, _FIRST_STATES, False
        yield from self.planning(states)
        while self.orders:
            reach = 0 if too_large else _IN_REACH / (_BY_LENGTH if rules.steps else 1)
            in_reach = self._sweep(inf).cost <= reach * self._sweep(states).cost
            if in_reach or (rules and reach):  # rules can make it far cheaper than it looks
                yield from self.planning(inf if in_reach else states)
                whole = self._sweep(inf if in_reach else reach * states)
                yield from whole.counting()
                if whole.exact:
                    yield whole
                    return
                too_large = whole.short_of_memory
            excesses: list[Excess] = ["sample"] * (_SAMPLES if estimating else 0)
            excesses.insert(_SAMPLES // 2, "trim")
            for place, excess in enumerate(excesses):
                sweep = self._sweep(states, excess, seed=states + place)
                yield from sweep.counting()
                yield sweep
                if sweep.exact:
                    return
            if sweep.short_of_memory:
                return
            states *= _GROWTH
            yield from self.planning(states)

    def _sweep(self, states: float, excess: Excess = "stop", seed: int = 0) -> Sweep:
        return Sweep(self.terms, self.orders, states, excess, seed)
