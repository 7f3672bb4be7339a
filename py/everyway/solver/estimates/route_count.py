"""Estimate the number of routes, with a low and a high limit.

The estimate combines several counts made by random sampling. Until there are enough of those, it is
a guess from how many loops the maze has.
"""

from collections.abc import Sequence
from math import exp, log, sqrt
from typing import NamedTuple

from everyway.solver.counting.count_attempt import CountAttempt
from everyway.solver.prepared_maze import PreparedMaze

_LATEST_RUNS = 8
_LEAST_ERROR = 0.02  # runs that agree more closely do so by luck
_SKEW = 1.3  # a few runs more often all fall short than all overshoot
_MARKOV_LIMIT = log(40)  # an unbiased estimate is 40 times too high at most once in 40
_BITS_A_LOOP = 0.75  # counted mazes of every shape have from 0.6 to 0.95
_BITS_A_LOOP_IF_STRICT = 0.5  # with every cell to be visited, for one


class Estimate(NamedTuple):
    """An estimated number of routes, with limits that hold the true number 19 times in 20."""

    value: int
    low: int
    high: int

    def __repr__(self) -> str:
        return "Estimate(value={}, low={}, high={})".format(*map(integer_text, self))


def integer_text(number: int) -> str:
    """Return an integer as text, in hexadecimal if it is too long for Python's decimals."""
    try:
        return repr(number)
    except ValueError:
        return hex(number)


def estimate_from_samples(
    prepared: PreparedMaze, bound: int, runs: Sequence[CountAttempt]
) -> Estimate | None:
    """Combine `runs`, counts of the routes that were made by random sampling, into one estimate.

    Return None if it cannot be trusted: if fewer than two runs found any route, if it is below the
    proven minimum `bound`, or if the runs disagree so much that it says nothing.
    """
    runs, ceiling = runs[-_LATEST_RUNS:], prepared.max_count_bits * log(2)
    if sum(run.routes > 0 for run in runs) < 2:
        return None
    logarithms = _log_interval(runs)
    if max(logarithms) > ceiling:
        return None
    value, low, high = map(_exp_as_int, logarithms)
    return Estimate(value, max(bound, low), high) if value >= bound else None


def guess_from_loops(prepared: PreparedMaze, bound: int) -> Estimate:
    """Return a rough guess at the number of routes, from the number of loops in the maze.

    The guess comes with limits that are sure to hold. The low one is `bound`, a proven minimum, and
    the high one is the most routes that so many loops could give.
    """
    rules, bits = prepared.maze.rules, prepared.max_count_bits
    share = _BITS_A_LOOP_IF_STRICT if rules.cover or rules.steps or rules.moves else _BITS_A_LOOP
    return Estimate(max(bound, _exp_as_int(share * bits * log(2))), bound, 1 << bits)


def _log_interval(runs: Sequence[CountAttempt]) -> tuple[float, float, float]:
    """Return the logarithms of (estimated route count, low limit, high limit).

    `runs` are counts made by random sampling. Most come out too low and a few far too high, so this
    uses Cox's confidence interval for the mean of a log-normal distribution.
    """
    # A run is weighted by its sample size, to which its variance is about inversely proportional.
    logs = [(log(run.routes), run.sample_size) for run in runs if run.routes]
    lived, weight = sum(states for _, states in logs), sum(run.sample_size for run in runs)
    middle = sum(each * states for each, states in logs) / lived
    count, freedom = len(logs), len(logs) - 1
    variance = sum((each - middle) ** 2 * states for each, states in logs) / lived * count / freedom
    top = max(each for each, _ in logs)
    mean = top + log(sum(exp(each - top) * states for each, states in logs) / weight)
    value = max(mean, middle + variance / 2 + log(lived / weight))
    error = sqrt(variance / count + variance**2 / (2 * freedom) + (1 - lived / weight) / count)
    margin = (2 + 3 / freedom + 8 / freedom**3) * max(error, _LEAST_ERROR)  # Student's t, roughly
    return value, mean - min(margin, _MARKOV_LIMIT), value + _SKEW * margin


def _exp_as_int(logarithm: float) -> int:
    """Return e to this power as an integer, even if it is too large for a float."""
    shift = max(0, int(logarithm / log(2)) - 60)
    return round(exp(logarithm - shift * log(2))) << shift
