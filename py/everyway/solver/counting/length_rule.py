"""Count paths separately by length, for a maze whose rules limit the number of steps.

A path's length is given in *detours*: on a square grid, a path with one detour is two steps longer
than the shortest, and so on.

For speed, the counts for all lengths are the digits of one integer. In base 10, 305 would mean 5
paths with no detour, none with one and 3 with two. Giving every path one more detour is then a
shift, to 3050. The real base is so large that adding two such integers never carries.
"""

from math import log2

from everyway.solver.counting.frontier import CLOSED, FIELD, SHIFTS
from everyway.solver.counting.sweep_stages import Frontier
from everyway.solver.prepared_maze import PreparedMaze

_SPARE_BITS = 16  # an estimate may overshoot
_MOST_BITS = 8_000_000
_OFF_PACE = 1.0  # in bits, for each detour too many or too few


class LengthRule:
    """Arithmetic on route counts kept separately by length, for a maze that limits length.

    The counts for all lengths are packed into one integer, as its digits in a very large base.
    """

    def __init__(self, prepared: PreparedMaze) -> None:
        # `_unit` is the steps in a detour: 2 if all routes' lengths differ by even numbers, else 1.
        self._to_goal, self._unit = prepared.two_way_to_goal, prepared.lengths.step
        shortest = self._to_goal[prepared.maze.start]
        self._least = (prepared.lengths[0] - shortest) // self._unit
        self._most = (prepared.lengths[-1] - shortest) // self._unit
        self._digit = prepared.max_count_bits + _SPARE_BITS
        self.bits = self._digit * (self._most + 1)
        self.fits = self.bits <= _MOST_BITS
        self._all = (1 << self.bits) - 1 if self.fits else 0

    def add_steps(self, ways: int, wasted: int) -> int:
        """Return the path counts `ways` after every path takes `wasted` steps more than it had to.

        `ways` counts paths by length, with a digit for each length in a very large base, and the
        shortest last. So making them all longer shifts the digits left, as from 305 to 3050 in base
        10. Paths that become too long for the rule are dropped.
        """
        detours = wasted // self._unit
        return 0 if detours > self._most else ways << self._digit * detours & self._all

    def routes(self, ways: int) -> int:
        """Return how many of the routes counted in `ways` have a length that the rules allow.

        Each digit of `ways` counts the routes of one length, so this adds up the allowed digits.
        """
        return (ways >> self._digit * self._least) % ((1 << self._digit) - 1)  # the digits' sum

    def score_on_course(self, ways: int, swept: float) -> float:
        """Score a group of unfinished routes by how many use up their spare steps evenly.

        Say that the rule allows 20 steps more than the shortest route, and half the maze has been
        counted (`swept` is 0.5). The score is then log2 of the number that have used just 10 of the
        20, or lower if there are none. `ways` holds the group's count for each length, packed into
        an integer.
        """
        due = round(swept * self._most)
        fewest, most = ((ways & -ways).bit_length() - 1) // self._digit, ways.bit_length() - 1
        # If all the paths are over the pace, or all under, score the nearest, less a penalty.
        nearest = min(max(due, fewest), most // self._digit)
        paced = ways >> self._digit * nearest & (1 << self._digit) - 1
        return log2(paced or 1) - _OFF_PACE * abs(nearest - due)

    def steps_left(self, frontier: Frontier) -> dict[int, int]:
        """Return a table of the fewest steps that each unfinished route may still need.

        The keys are routes encoded as integers, and `frontier` says how to decode them.
        """
        to_goal = self._to_goal
        slots = [(to_goal[cell], SHIFTS[slot]) for cell, slot in frontier.slots.items()]
        awaited = [to_goal[cell] for cell in frontier.awaited]
        return _StepsLeft(slots, awaited, beyond=to_goal[frontier.block.exit])


class _StepsLeft(dict[int, int]):
    """Maps each unfinished route to a lower bound on its steps to the goal, computed on demand.

    An unfinished route, encoded as an integer, is a few separate pieces whose ends must be joined
    in pairs. If one end is 9 steps from the goal and the other 5, joining them takes at least 4.
    """

    def __init__(self, slots: list[tuple[int, int]], awaited: list[int], beyond: int) -> None:
        self._slots, self._awaited, self._beyond = slots, awaited, beyond

    def __missing__(self, state: int) -> int:
        ends = [steps for steps, shift in self._slots if state >> shift & FIELD > CLOSED]
        ends = sorted(ends + self._awaited)
        self[state] = steps = sum(ends[1::2]) - sum(ends[::2]) + self._beyond
        return steps
