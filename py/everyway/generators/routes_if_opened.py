"""Works out quickly which routes a maze without loops would have if a few more walls were open.

Only a few cells matter: the start, the goal, those beside the opened walls, and the forks on the
way to them. The search jumps between these along whole corridors, so it is as quick in a large maze
as in a small one.

Here cells are renumbered in the order of a depth-first walk from the start. Such a number is called
a *spot*. The start is spot 0, and the cells beyond any one cell have consecutive spots.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from everyway.generators.maze_in_progress import REPORT_EVERY, Layout
from everyway.maze import Cell, Work

Spot = int
Shortcut = tuple[Spot, Spot]  # the spots on either side of a wall, the lower first
Footprint = int  # a route, as a bit for each step that it takes

_LONGEST_CORRIDOR = 2000  # longer ones count as this long, to keep footprints small


class MazeTree(NamedTuple):
    """A maze without loops, as a tree whose root is the start. Cells are numbered depth first."""

    spots: list[Spot]  # of each cell
    parent: list[Spot]
    depth: list[int]
    # A further ancestor. Two equal leaps in a row merge into one, as in a skew binary number, so
    # that any ancestor is O(log n) leaps and steps away.
    leap: list[Spot]
    goal: Spot
    shortcut_length: int

    def shortcut(self, cell: Cell, other: Cell) -> Shortcut:
        low, high = sorted((self.spots[cell], self.spots[other]))
        return low, high

    def loop_length(self, shortcut: Shortcut) -> int:
        """Return the steps in the loop made by opening the wall between the cells in `shortcut`."""
        (low, high), depth = shortcut, self.depth
        return depth[low] + depth[high] - 2 * depth[self._fork(low, high)] + self.shortcut_length

    def routes(self, shortcuts: Sequence[Shortcut], limit: int) -> list[Footprint]:
        """Return up to `limit` routes that there would be if the walls `shortcuts` were opened.

        A route is returned as the set of its steps, in the form of a bit mask. That is enough to
        compare the routes of one call, but does not say where they go.
        """
        stops = sorted({0, self.goal}.union(*shortcuts))
        # In depth-first order, the forks between consecutive stops are all the forks there are.
        stops = sorted({*stops, *map(self._fork, stops, stops[1:])})
        corridors = [(low, high, self.shortcut_length) for low, high in shortcuts]
        for previous, stop in pairwise(stops):
            above = self._fork(previous, stop)
            corridors.append((above, stop, self.depth[stop] - self.depth[above]))

        flags = {stop: 1 << index for index, stop in enumerate(stops)}
        exits: dict[Spot, list[tuple[Spot, int, Footprint]]] = {stop: [] for stop in stops}
        bit = 1
        for one, other, length in corridors:
            next_bit = bit << min(length, _LONGEST_CORRIDOR)
            exits[one].append((other, flags[other], next_bit - bit))
            exits[other].append((one, flags[one], next_bit - bit))
            bit = next_bit

        routes: list[Footprint] = []
        stack = [(0, flags[0], 0)]
        while stack and len(routes) < limit:
            stop, seen, footprint = stack.pop()
            if stop == self.goal:
                routes.append(footprint)
                continue
            for other, flag, steps in exits[stop]:
                if not seen & flag:
                    stack.append((other, seen | flag, footprint | steps))
        return routes

    def _fork(self, low: Spot, high: Spot) -> Spot:
        """Return the cell where the paths from the start to the cells `low` and `high` part.

        All three are numbered in depth-first order, and `low` <= `high`.
        """
        parent, leap = self.parent, self.leap
        while high > low:
            high = leap[high] if leap[high] > low else parent[high]
        return high


def build_tree(perfect: Layout, start: Cell, goal: Cell) -> Work[MazeTree]:
    spots, parent, depth, leap = [0] * len(perfect.draft.open_sides), [0], [0], [0]
    stack = [(cell, start) for cell in perfect.exits(start)]
    while stack:
        cell, previous = stack.pop()
        above = spots[previous]
        spot = spots[cell] = len(parent)
        far, farther = leap[above], leap[leap[above]]
        leap.append(farther if depth[above] + depth[farther] == 2 * depth[far] else above)
        parent.append(above)
        depth.append(depth[above] + 1)
        stack += [(other, cell) for other in perfect.exits(cell) if other != previous]
        if spot % REPORT_EVERY == 0:
            yield spot / len(spots)
    return MazeTree(spots, parent, depth, leap, spots[goal], 2 if perfect.draft.grid.tiled else 1)
