"""Count a maze's routes by sweeping its blocks, or as many routes as the budget allows.

Invariant: after each step, a *layer* maps each state to the number of ways to reach it. Dropping
a state loses routes and never invents one. So when a layer is too large for the time or memory
left, the sweep keeps the heaviest states, and its result is a true lower bound.
"""

from collections import Counter
from operator import itemgetter
from time import monotonic

from everyway.solver import budget
from everyway.solver.budget import Clock
from everyway.solver.frontier import COMPLETE, EMPTY, Step, steps
from everyway.solver.ordering import GROWTH, Plan
from everyway.solver.pacing import Task, strides

_BYTES_A_STATE = 120  # besides the digits of its count
_FEWEST_STATES = 50
_BATCH = 1000
_SAFETY = 0.85  # aim to finish early, since a sweep that is cut off gives nothing
_HOPE = 4  # widths predict roughly, and exactness is worth running behind for


class Sweep:
    def __init__(self, plans: list[Plan], clock: Clock) -> None:
        self.plans = plans
        self.clock = clock
        self.short_of_time = False
        self.short_of_memory = False
        self.states = 0  # swept so far
        self._began = monotonic()
        self._widths_ahead = Counter(round(width) for plan in plans for width in plan.widths)

    @property
    def exact(self) -> bool:
        return not (self.short_of_time or self.short_of_memory)

    def counting(self) -> Task[int]:
        routes = 1
        for plan in self.plans:
            layer = {EMPTY: 1}
            for step, width in zip(steps(plan), plan.widths, strict=True):
                if step.links:
                    layer = yield from self._stepping(layer, step, round(width))
                self._widths_ahead[round(width)] -= 1
            routes *= layer.get(COMPLETE, 1)  # a block has a route, even if all were dropped
        return routes

    def _stepping(self, layer: dict[int, int], step: Step, width: int) -> Task[dict[int, int]]:
        room = budget.LAYER_BYTES // (
            _BYTES_A_STATE + next(iter(layer.values()), 0).bit_length() // 7
        )
        share = self._share_to_keep(len(layer), width, room // 2)
        following: dict[int, int] = {}
        so_far, mask = following.get, step.mask
        for batch in strides(layer.items(), _BATCH):
            if share < 1:
                batch.sort(key=itemgetter(1), reverse=True)
                del batch[round(len(batch) * share) :]
            for state, ways in batch:
                for change, _ in step[state & mask]:
                    after = state ^ change
                    following[after] = so_far(after, 0) + ways
            self.states += len(batch)
            yield None
            if len(following) > room:
                self.short_of_memory = True
                break
        return following

    def _share_to_keep(self, states: int, width: int, room: int) -> float:
        if states <= _FEWEST_STATES:
            return 1
        # Steps as wide as this one will keep as many states, and narrower ones fewer.
        steps_ahead = sum(
            count * GROWTH ** min(0, other - width) for other, count in self._widths_ahead.items()
        )
        pace = self.states / max(monotonic() - self._began, 1e-6)
        affordable = max(_SAFETY * self.clock.left() * pace / steps_ahead, _FEWEST_STATES)
        if self.exact:
            affordable *= _HOPE
        if states <= min(affordable, room):
            return 1
        if affordable < room:
            self.short_of_time = True
        else:
            self.short_of_memory = True
        return min(affordable, room) / states
