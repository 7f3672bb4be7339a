"""Sweep one maze in rounds of rising effort, so that there is a bound before there is a count.

A round has a number of states to spend on each junction. It spends that many on the search for a
narrow order, and as many on a sweep that keeps no more. Once the full sweep looks within a few
rounds' effort, it is run instead, so the bounds add little to the cost of an exact count.
"""

from collections.abc import Iterator
from math import inf

from everyway.maze import Maze, Work
from everyway.solver.blocks import splitting
from everyway.solver.budget import MOST_JUNCTIONS
from everyway.solver.ordering import WIDEST, Plan, Planner
from everyway.solver.pacing import strides
from everyway.solver.reduction import reducing
from everyway.solver.sweep import Sweep

FIRST_STATES = 250
_GROWTH = 3  # from one round to the next
_IN_REACH = 10  # a full sweep that costs no more than this many of a round's is run at once


class Attempt:
    def __init__(self, maze: Maze) -> None:
        self.maze = maze
        self.plans: list[Plan] = []  # one for each block; none if they are too large or too wide
        self._planners: list[Planner] | None = None

    @property
    def cost(self) -> float:
        """A guess at the states of the full sweep."""
        return Sweep(self.plans).cost if self.plans else inf

    def planning(self, states: float) -> Work[None]:
        """Carry on the search for plans until it has had `states` a junction."""
        if self._planners is None:
            network = yield from reducing(self.maze)
            blocks = network and (yield from splitting(network, MOST_JUNCTIONS))
            self._planners = []
            for batch in strides(blocks or ()):
                self._planners += [Planner(block, self.maze.grid) for block in batch]
                yield None
        plans = []
        for planners in strides(self._planners):
            for planner in planners:
                plans.append((yield from planner.searching(states)))
            yield None
        if any(plan.width >= WIDEST for plan in plans):
            self._planners.clear()  # hopeless, so spend no more on it
        elif plans:
            self.plans = plans

    def sweeps(self) -> Iterator[Sweep | None]:
        """Each is to be run before the next is taken. The last is exact or short of memory."""
        states: float = FIRST_STATES
        yield from self.planning(states)
        while self.plans:
            if self.cost <= _IN_REACH * Sweep(self.plans, states).cost:
                states = inf
                yield from self.planning(states)
            sweep = Sweep(self.plans, states)
            yield sweep
            if sweep.exact or sweep.short_of_memory:
                return
            states *= _GROWTH
            yield from self.planning(states)
