"""Thin out the unfinished routes held in memory while counting, when there are too many.

They are held in groups (*states*), each with the number of unfinished routes in it. A group gets a
score, which is a guess at how many whole routes it will lead to. There are then two ways to choose
which groups to keep.

Trimming keeps the highest scores. It loses routes and invents none, so it gives a true lower bound.

Sampling keeps groups at random, favouring high scores. One kept with a chance of 1 in 5 has its
number multiplied by 5. On average nothing is lost, so it gives an unbiased estimate.
"""

from collections.abc import Callable
from itertools import accumulate
from random import Random

from everyway.maze.work import QuietWork
from everyway.solver.counting.frontier import COMPLETE, loose_ends
from everyway.solver.heartbeat import in_batches

States = dict[int, int]  # the ways to reach each
Scores = tuple[list[int], list[float]]  # the states in sorted order, and the score of each

_LOOSE_END_PENALTY = 0.45  # in bits: in the open, each makes it this much harder to finish a route
_PENALTY_ONCE_COMPLETE = 1000  # in bits, for a loose end beside a route that is already complete
_NO_CHANCE = 1e-15


def score_states(states: States, bits: Callable[[int], float], penalised: int) -> QuietWork[Scores]:
    """Score each group of unfinished routes by how many whole routes it is likely to lead to.

    `states` maps each group to its size. Return (the groups in sorted order, their scores), where
    the best scores 1. A larger group scores more: `bits(size)` gives the size's weight, as a log2.
    A group scores less if its routes are in many pieces, at the junctions in the bit mask
    `penalised`.
    """
    ordered, scores = sorted(states), list[float]()
    for batch in in_batches(ordered):
        if scores:
            yield None
        scores += [
            bits(states[state])
            - (
                _PENALTY_ONCE_COMPLETE * loose_ends([state])[0]
                if state & COMPLETE
                else _LOOSE_END_PENALTY * ends
            )
            for state, ends in zip(batch, loose_ends(batch, penalised), strict=True)
        ]
    greatest = max(scores)
    return ordered, [2.0 ** (score - greatest) for score in scores]


def trim_states(states: States, scored: Scores, keep: int) -> States:
    """Return the `keep` highest-scoring entries of `states`, a map of unfinished routes to counts.

    `scored` is (a list of the unfinished routes, a list of their scores).
    """
    ordered, scores = scored
    best = sorted(range(len(ordered)), key=scores.__getitem__, reverse=True)[:keep]
    return {ordered[index]: states[ordered[index]] for index in best}


def sample_states(states: States, scored: Scores, keep: int, rng: Random) -> States:
    """Return about `keep` random entries of `states`, a map of unfinished routes to counts.

    `scored` is (the unfinished routes in sorted order, their scores), and a higher score gives a
    better chance. The counts kept are scaled up, so that on average the total is unchanged.
    """
    threshold, due, kept = _sure_threshold(scored[1], keep), rng.random(), {}
    hopeless = threshold * _NO_CHANCE
    for state, score in zip(*scored, strict=True):
        if score > threshold:
            kept[state] = states[state]
        elif score > hopeless:
            odds = (threshold / score + 0.5) // 1
            due += 1 / odds
            if due >= 1:
                due -= 1
                kept[state] = states[state] * int(odds)
    return kept


def _sure_threshold(scores: list[float], keep: int) -> float:
    """Return the score above which an item is always kept, when sampling about `keep` items.

    An item that scores less is kept with a chance in proportion to its score.
    """
    rising = sorted(scores)
    totals = [*accumulate(rising)]
    for sure in range(keep):
        threshold = totals[-1 - sure] / (keep - sure)
        if rising[-1 - sure] <= threshold:
            break
    return threshold
