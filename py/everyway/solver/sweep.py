"""Count routes by sweeping each block, or count as many as the budget allows.

Invariant: after each step, a *layer* maps each state to the number of ways to reach it. Dropping
a state loses routes and never invents one. So when a layer is too large for the time or memory
left, the sweep keeps its most promising states, and the result is a true lower bound.
"""

from collections import Counter
from itertools import islice
from math import inf, log2
from time import monotonic

from everyway.solver.budget import LAYER_BYTES, Clock
from everyway.solver.frontier import COMPLETE, EMPTY, Step, loose_ends, steps
from everyway.solver.ordering import Plan, states_at
from everyway.solver.pacing import STRIDE, Task, strides

_BYTES_A_STATE = 120  # besides the digits of its count
_FEWEST_STATES = 20
_SAFETY = 0.9  # aim to finish early, since a sweep that is cut off gives nothing
_HOPE = 2.5  # widths predict only roughly, and an exact count is worth falling behind for
_FADING = 0.9  # the weight that a step's timing keeps after each further step

_Layer = dict[int, int]


class Sweep:
    def __init__(self, plans: list[Plan], clock: Clock) -> None:
        self.plans = plans
        self.clock = clock
        self.short_of_time = False
        self.short_of_memory = False
        self.states = 0  # in all layers so far
        self._recent_states = self._recent_seconds = 0.0
        self._widths_ahead = Counter(round(width) for plan in plans for width in plan.widths)

    @property
    def exact(self) -> bool:
        return not (self.short_of_time or self.short_of_memory)

    def counting(self) -> Task[int]:
        routes = 1
        for plan in self.plans:
            layer = {EMPTY: 1}
            for step, width in zip(steps(plan), map(round, plan.widths), strict=True):
                if step.links and layer:
                    layer = yield from self._stepping(layer, step, width)
                self._widths_ahead[width] -= 1
            routes *= layer.get(COMPLETE, 1)  # a block has a route, even if all were dropped
        return routes

    def _stepping(self, layer: _Layer, step: Step, width: int) -> Task[_Layer]:
        began = monotonic()
        room = LAYER_BYTES // (_BYTES_A_STATE + next(iter(layer.values())).bit_length() // 7)
        keep = self._how_many_to_keep(len(layer), width, room // 2)
        bar = _bar(layer, keep)
        following: _Layer = {}
        so_far, mask = following.get, step.mask
        for batch in strides(layer.items(), STRIDE // 2):
            if keep < len(layer):
                batch = [(state, ways) for state, ways in batch if _promise(state, ways) >= bar]
            for state, ways in batch:
                for change, _ in step[state & mask]:
                    after = state ^ change
                    following[after] = so_far(after, 0) + ways
            yield None
            if len(following) > room:
                self.short_of_memory = True
                break
        self.states += len(layer)
        self._recent_states = self._recent_states * _FADING + keep
        self._recent_seconds = self._recent_seconds * _FADING + monotonic() - began
        return following

    def _how_many_to_keep(self, states: int, width: int, room: int) -> int:
        if states <= _FEWEST_STATES:
            return states
        seconds = self.clock.left() * (_HOPE if self.exact else _SAFETY)
        affordable = seconds * self._recent_states / (self._recent_seconds or 1e-9)
        # Narrow steps take what they need of that, and the others share the rest equally.
        sharing = self._widths_ahead.total()
        for other, count in sorted(self._widths_ahead.items()):
            if other < width and states_at(other) < affordable / sharing:
                affordable -= count * states_at(other)
                sharing -= count
        keep = int(max(_FEWEST_STATES, min(affordable / sharing, room, states)))
        if keep < states:
            self.short_of_time |= keep < room
            self.short_of_memory |= keep >= room
        return keep


def _promise(state: int, ways: int) -> float:
    """Heavy states promise most, but each loose end makes it harder to finish a route."""
    penalty = 1000 if state & COMPLETE else 0.7  # once a route is complete, it is impossible
    return log2(ways) - penalty * loose_ends(state) + state % 997 / 1e6  # the last term parts ties


def _bar(layer: _Layer, keep: int) -> float:
    """The promise that about `keep` states reach, judged from a sample."""
    if keep >= len(layer):
        return -inf
    sample = islice(layer.items(), 0, None, len(layer) // 500 + 1)
    promises = sorted((_promise(state, ways) for state, ways in sample), reverse=True)
    return promises[keep * len(promises) // len(layer)]
