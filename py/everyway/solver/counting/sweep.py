"""Count routes by a *sweep*, which extends all unfinished routes one junction at a time.

Unfinished routes that can be completed in just the same ways are merged into one *state*, and only
their number is kept. So the work grows with the number of states, not of routes. `frontier.py` says
how a state is stored.

If there are too many states, keeping the most promising gives a lower bound, and keeping a random
sample gives an estimate.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import islice
from math import inf, log2
from random import Random
from typing import Literal

from everyway.maze import STRIDE
from everyway.maze.work import QuietWork
from everyway.solver.budget import STAGE_BYTES
from everyway.solver.counting.count_attempt import CountAttempt
from everyway.solver.counting.diagram import Diagram
from everyway.solver.counting.frontier import COMPLETE, EMPTY
from everyway.solver.counting.length_rule import LengthRule
from everyway.solver.counting.state_limit import States, sample_states, score_states, trim_states
from everyway.solver.counting.sweep_order import SweepOrder
from everyway.solver.counting.sweep_stages import Stage, stages
from everyway.solver.heartbeat import in_batches
from everyway.solver.prepared_maze import PreparedMaze

_STATES_A_STAGE = 200  # advancing this many takes as long as setting up a stage
_BYTES_A_STATE = 120  # besides the digits of its count
_MORE_WHEN_CLOSING = 4  # most states die as the frontier closes, and which is hard to foresee

OverLimit = Literal["stop", "trim", "sample"]


@dataclass
class Sweep:
    """Counts the routes junction by junction, trying each corridor as used and as unused."""

    prepared: PreparedMaze
    orders: list[SweepOrder]
    most_states: float = inf
    over_limit: OverLimit = (
        "stop"  # what to do with more states at once, or with more than memory holds
    )
    seed: int = 0

    def count(self, diagram: Diagram | None = None) -> QuietWork[CountAttempt]:
        maze, rng = self.prepared.maze, Random(self.seed)
        length_rule = LengthRule(self.prepared) if maze.rules.steps else None
        junctions = sum(len(order.junctions) for order in self.orders)
        ways, swept, since_heartbeat, passed, exact, short_of_memory = 1, 0, 0, 0, True, False
        for order in self.orders:
            states, left = (
                {EMPTY: ways},
                {EMPTY: self.prepared.two_way_to_goal[order.block.entrance]},
            )
            for stage in stages(self.prepared, order):
                if length_rule:
                    before, left = left, length_rule.steps_left(stage.frontier)
                    following = yield from _advance_by_length(
                        states, stage, length_rule, before, left
                    )
                else:
                    following = yield from _advance(states, stage)
                swept += 1
                kept, room = following, _states_that_fit(following, length_rule)
                most = self.most_states * (_MORE_WHEN_CLOSING if stage.frontier.is_closing else 1)
                if len(following) > min(room, most):
                    exact, short_of_memory = False, short_of_memory or room < self.most_states
                    bits = (
                        partial(length_rule.score_on_course, swept=swept / junctions)
                        if length_rule
                        else log2
                    )
                    kept = yield from self._cut_down(following, min(room, most), stage, bits, rng)
                if diagram and not (
                    yield from _record_stage(diagram, states, stage, following, kept)
                ):
                    exact, kept = False, {}
                states = kept
                passed += len(states)
                if not states:
                    break
                if (since_heartbeat := since_heartbeat + len(states) + _STATES_A_STAGE) > STRIDE:
                    since_heartbeat = 0
                    yield None
            # With no rules a block has a route, even if all were trimmed.
            ways = states.get(
                COMPLETE, ways if self.over_limit == "trim" and not maze.is_ruled else 0
            )
            if not ways:
                break
        routes = length_rule.routes(ways) if length_rule else ways
        sample_size = self.most_states if self.over_limit == "sample" else 0
        return CountAttempt(routes, exact, self, passed, short_of_memory, sample_size)

    def _cut_down(
        self, states: States, most: float, stage: Stage, bits: Callable[[int], float], rng: Random
    ) -> QuietWork[States]:
        if self.over_limit == "stop":
            return {}
        penalised = 0 if self.prepared.maze.rules.cover else stage.frontier.busy_junctions()
        scores = yield from score_states(states, bits, penalised)
        keep = 1 + int(most) // 2  # so that most stages need no thinning
        if self.over_limit == "trim":
            return trim_states(states, scores, keep)
        return sample_states(states, scores, keep, rng)


def _states_that_fit(states: States, length_rule: LengthRule | None) -> int:
    """Return how many entries the dict `states` may have, if it is not to run out of memory.

    That depends on how large its values are. They are very large under a `length_rule`, where each
    packs a count for every length. Room is left for the dict to grow by half.
    """
    bits = length_rule.bits if length_rule else next(iter(states.values()), 0).bit_length()
    return STAGE_BYTES // (_BYTES_A_STATE + bits // 7) * 2 // 3


def _advance(states: States, stage: Stage) -> QuietWork[States]:
    """Extend the unfinished routes by each choice of corridors in `stage`, at one more junction.

    `states` and the result map each encoded unfinished route to its count.
    """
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


def _advance_by_length(
    states: States,
    stage: Stage,
    length_rule: LengthRule,
    before: dict[int, int],
    after: dict[int, int],
) -> QuietWork[States]:
    """Extend the unfinished routes with the corridors in `stage`, counting each length apart.

    `states` and the result map each unfinished route, encoded as an integer, to its counts by
    length. `length_rule` drops those that grow too long. To judge that, `before` and `after` give
    the fewest steps still needed by each route in `states` and in the result.
    """
    steps = [0]  # for each choice of corridors
    for corridor in stage.corridors:
        steps += [length + len(corridor.cells) - 1 for length in steps]
    following: States = {}
    for batch in in_batches(states.items(), 1 + STRIDE * 1000 // (4000 + length_rule.bits // 10)):
        for state, ways in batch:
            for change, used in stage.moves[state & stage.mask]:
                onward = state ^ change
                wasted = steps[used] + after[onward] - before[state]
                if more := length_rule.add_steps(ways, wasted) if wasted else ways:
                    following[onward] = following.get(onward, 0) + more
        yield None
    return following


def _record_stage(
    diagram: Diagram, states: States, stage: Stage, following: States, kept: States
) -> QuietWork[bool]:
    """Add one layer of nodes to `diagram`, the graph that stores all routes.

    Return whether the graph still fits in its memory. The new layer has a node for each unfinished
    route in `kept`, which is all or some of those in `following`. The previous layer is `states`,
    and the choices of corridors in `stage` become the arcs between the two.
    """
    # If `kept` is only a sample of `following`, each of its nodes stands for several.
    first = diagram.nodes - len(states)
    numbers = {state: node for node, state in enumerate(kept, diagram.add_nodes(len(kept)))}
    if kept is not following:
        diagram.odds |= {numbers[s]: n // following[s] for s, n in kept.items() if n > following[s]}
    labels = diagram.add_labels([corridor.cells for corridor in stage.corridors])
    for batch in in_batches(enumerate(states, first), STRIDE // 2):
        for node, state in batch:
            for change, used in stage.moves[state & stage.mask]:
                if target := numbers.get(state ^ change):
                    diagram.add(node, target, labels + used)
        yield None
    return diagram.fits
