"""Lookup tables for the deductions that need to look at only one cell.

For example, if the route enters a "go straight" cell from the left, it must leave by the right, and
cannot use the top or the bottom. Working that out once for each such case makes reasoning fast.

A cell's *state* is what is known of its sides, as a bit mask. Bit i is set if the route uses side
i, and bit `UNUSED + i` if it does not, as when there is a wall.
"""

from functools import cache, reduce
from operator import and_, or_

from everyway.maze import Maze
from everyway.maze.passings import MOST_SIDES, OUT, Passings, passings_by_cell

UNUSED = MOST_SIDES  # how far the unused sides are shifted in a state
SIDES = (1 << UNUSED) - 1
IMPOSSIBLE = -1


class PassingTable(dict[int, int]):
    """A lookup table from what is known about a cell's sides to what its rules then force.

    Keys and values are bit masks: bit i means that the route uses side i, and bit `UNUSED + i` that
    it does not. A value holds only the new facts, or is IMPOSSIBLE if the rules cannot be met.
    """

    def __init__(self, passings: Passings) -> None:
        self.passings = passings
        self.needed = not passings & OUT

    def __missing__(self, state: int) -> int:
        used, unused = state & SIDES, state >> UNUSED
        fits = [sides for sides in self.passings if sides & used == used and not sides & unused]
        deduced = IMPOSSIBLE
        if fits:
            deduced = (reduce(and_, fits) | (SIDES & ~reduce(or_, fits)) << UNUSED) & ~state
        self[state] = deduced
        return deduced


table = cache(PassingTable)  # cells that allow the same passings share one table


def tables_of(maze: Maze) -> list[PassingTable]:
    """Return, for each cell, a lookup table of which exits its rules force or rule out.

    Rules about the whole route, such as its number of steps, are ignored.
    """
    return [table(passings) for passings in passings_by_cell(maze)]
