"""Count routes by sweeping each block, with all of its states or as many as a limit allows.

Invariant: after each stage, each state of the frontier has the number of ways to reach it.
"""

from functools import partial
from itertools import islice
from math import inf, log2
from random import Random
from typing import Literal

from everyway.maze import Work
from everyway.solver.budget import STAGE_BYTES
from everyway.solver.diagram import Diagram
from everyway.solver.frontier import COMPLETE, EMPTY
from everyway.solver.ordering import SweepOrder
from everyway.solver.pacing import STRIDE, strides
from everyway.solver.ruler import Ruler
from everyway.solver.stages import Stage, stages
from everyway.solver.terms import Terms
from everyway.solver.thinning import States, sampled, trimmed, weighing

_STATES_A_STAGE = 200  # advancing this many takes as long as setting up a stage
_BYTES_A_STATE = 120  # besides the digits of its count
_MORE_WHEN_CLOSING = 4  # most states die as the frontier closes, and which is hard to foresee

Excess = Literal["stop", "trim", "sample"]


class Sweep:
    def __init__(
        self,
        terms: Terms,
        orders: list[SweepOrder],
        most_states: float = inf,
        excess: Excess = "stop",
        seed: int = 0,
    ) -> None:
        """`excess` says what to do with more than `most_states` at once, or than memory holds."""
        self.terms, self.orders = terms, orders
        self.most_states, self.excess, self.seed = most_states, excess, seed
        self._ruler = Ruler(terms) if terms.maze.rules.steps else None
        self.routes = 0  # once it has run
        self.exact = True
        self.short_of_memory = False
        self.states = 0  # in all stages

    @property
    def cost(self) -> float:
        """A guess at what `states` will come to."""
        return sum(min(each.cost, self.most_states * len(each.junctions)) for each in self.orders)

    def counting(self, diagram: Diagram | None = None) -> Work[None]:
        maze, ruler, rng = self.terms.maze, self._ruler, Random(self.seed)
        junctions = sum(len(order.junctions) for order in self.orders)
        ways, swept, unpaced, self.states = 1, 0, 0, 0
        for order in self.orders:
            states, left = {EMPTY: ways}, {EMPTY: self.terms.to_goal[order.block.entrance]}
            for stage in stages(maze, order):
                if ruler:
                    before, left = left, ruler.steps_left(stage.frontier)
                    following = yield from _advancing_by_length(states, stage, ruler, before, left)
                else:
                    following = yield from _advancing(states, stage)
                swept += 1
                kept = yield from self._thinning(following, stage, rng, swept / junctions)
                if diagram and not (yield from _recording(diagram, states, stage, following, kept)):
                    self.exact, kept = False, {}
                states = kept
                self.states += len(states)
                if not states:
                    break
                if (unpaced := unpaced + len(states) + _STATES_A_STAGE) > STRIDE:
                    unpaced = 0
                    yield None
            # With no rules a block has a route, even if all were trimmed.
            ways = states.get(COMPLETE, ways if self.excess == "trim" and not maze.rules else 0)
            if not ways:
                break
        self.routes = ruler.routes(ways) if ruler else ways

    def _thinning(self, states: States, stage: Stage, rng: Random, swept: float) -> Work[States]:
        ruler, frontier, most = self._ruler, stage.frontier, self.most_states
        bits = ruler.bits if ruler else next(iter(states.values()), 0).bit_length()
        room = STAGE_BYTES // (_BYTES_A_STATE + bits // 7) * 2 // 3  # a stage adds about half
        if frontier.is_closing:
            most *= _MORE_WHEN_CLOSING
        if len(states) <= min(room, most):
            return states
        self.exact = False
        self.short_of_memory |= room < self.most_states
        if self.excess == "stop":
            return {}
        bits_of = partial(ruler.paced_bits, swept=swept) if ruler else log2
        in_the_open = 0 if self.terms.maze.rules.cover else frontier.in_the_open()
        promises = yield from weighing(states, bits_of, in_the_open)
        keep = 1 + int(min(room, most)) // 2  # so that most stages need no thinning
        if self.excess == "trim":
            return trimmed(states, promises, keep)
        return sampled(states, promises, keep, rng)


def _advancing(states: States, stage: Stage) -> Work[States]:
    following, changes, items = states.copy(), stage.changes, iter(states.items())
    mask = stage.mask
    for done in range(0, len(states), STRIDE):
        if done:
            yield None
        for state, ways in islice(items, STRIDE):
            for change in changes[state & mask]:
                if change is None:
                    if (total := following.pop(state)) != ways:
                        following[state] = total - ways
                elif (after := state ^ change) in following:
                    following[after] += ways
                else:
                    following[after] = ways
    return following


def _advancing_by_length(
    states: States, stage: Stage, ruler: Ruler, before: dict[int, int], after: dict[int, int]
) -> Work[States]:
    """`before` and `after` give the fewest steps left from each state."""
    steps = [0]  # for each choice of corridors
    for corridor in stage.corridors:
        steps += [length + len(corridor.cells) - 1 for length in steps]
    following: States = {}
    for batch in strides(states.items(), 1 + STRIDE * 1000 // (4000 + ruler.bits // 10)):
        for state, ways in batch:
            for change, used in stage.moves[state & stage.mask]:
                onward = state ^ change
                wasted = steps[used] + after[onward] - before[state]
                if more := ruler.lengthened(ways, wasted) if wasted else ways:
                    following[onward] = following.get(onward, 0) + more
        yield None
    return following


def _recording(
    diagram: Diagram, states: States, stage: Stage, following: States, kept: States
) -> Work[bool]:
    """Add a stage's arcs, and tell whether they fit. `states` are the diagram's latest nodes."""
    first = diagram.nodes - len(states)
    numbers = {state: node for node, state in enumerate(kept, diagram.nodes)}
    diagram.nodes += len(kept)
    if kept is not following:
        diagram.odds |= {numbers[s]: n // following[s] for s, n in kept.items() if n > following[s]}
    labels = diagram.labelled([corridor.cells for corridor in stage.corridors])
    for batch in strides(enumerate(states, first), STRIDE // 2):
        for node, state in batch:
            for change, used in stage.moves[state & stage.mask]:
                if target := numbers.get(state ^ change):
                    diagram.add(node, target, labels + used)
        yield None
    return diagram.fits
