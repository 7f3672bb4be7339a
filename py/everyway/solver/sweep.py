"""Count routes by sweeping each block, or count as many as a limit on states allows.

Invariant: after each step, a *layer* maps each state to the number of ways to reach it. Dropping
a state loses routes and never invents one. So when a layer is too large, the sweep keeps its most
promising states, and the result is a true lower bound.
"""

from itertools import islice
from math import inf, log2

from everyway.maze import Work
from everyway.solver.budget import LAYER_BYTES
from everyway.solver.frontier import COMPLETE, EMPTY, Step, loose_ends, steps
from everyway.solver.ordering import Plan
from everyway.solver.pacing import STRIDE, strides

_BYTES_A_STATE = 120  # besides the digits of its count
_SAMPLE = 500  # states, from which to judge a layer

_Layer = dict[int, int]


class Sweep:
    def __init__(self, plans: list[Plan], most_states: float = inf) -> None:
        """It keeps about `most_states` of each layer, or fewer if memory is short."""
        self.plans = plans
        self.most_states = most_states
        self.exact = True
        self.short_of_memory = False
        self.states = 0  # in all layers so far

    @property
    def cost(self) -> float:
        """A guess at what `states` will come to."""
        return sum(min(plan.cost, self.most_states * len(plan.junctions)) for plan in self.plans)

    def counting(self) -> Work[int]:
        routes = 1
        for plan in self.plans:
            layer = {EMPTY: 1}
            for step in steps(plan):
                if step.links:
                    layer = yield from self._stepping(layer, step)
                if not layer:
                    break
            routes *= layer.get(COMPLETE, 1)  # a block has a route, even if all were dropped
        return routes

    def _stepping(self, layer: _Layer, step: Step) -> Work[_Layer]:
        room = LAYER_BYTES // (_BYTES_A_STATE + next(iter(layer.values())).bit_length() // 7)
        keep = int(min(len(layer), self.most_states, room // 2))  # a step may double its states
        trimming = keep < len(layer)
        bar = _bar(layer, keep) if trimming else -inf
        following: _Layer = {}
        so_far, mask = following.get, step.mask
        for batch in strides(layer.items(), STRIDE // 2):
            if trimming:
                batch = [(state, ways) for state, ways in batch if _promise(state, ways) >= bar]
            for state, ways in batch:
                for change, _ in step[state & mask]:
                    after = state ^ change
                    following[after] = so_far(after, 0) + ways
            yield None
            if len(following) > room:
                break
        self.short_of_memory |= len(following) > room or (trimming and keep == room // 2)
        self.exact &= not (trimming or self.short_of_memory)
        self.states += keep
        return following


def _promise(state: int, ways: int) -> float:
    """Heavy states promise most, but each loose end makes it harder to finish a route."""
    penalty = 1000 if state & COMPLETE else 0.7  # beside a complete route, one is fatal
    tie_break = state % 997 / 1e6
    return log2(ways) - penalty * loose_ends(state) + tie_break


def _bar(layer: _Layer, keep: int) -> float:
    """The promise that about `keep` states reach, judged from a sample."""
    sample = islice(layer.items(), 0, None, len(layer) // _SAMPLE + 1)
    promises = sorted((_promise(state, ways) for state, ways in sample), reverse=True)
    return promises[keep * len(promises) // len(layer)]
