"""Find lower bounds on the steps left for a path to visit its required cells and reach a goal.

The bounds let the path cross itself, which can only shorten it. For a few cells, the best order to
visit them is found exactly. For more, the bound is the shortest tree that joins them and a goal.
"""

from array import array
from collections.abc import Sequence

from everyway.maze import STRIDE, UNREACHED, Cell
from everyway.maze.work import QuietWork
from everyway.solver.heartbeat import in_batches
from everyway.solver.prepared_maze import PreparedMaze, distances_to

_FEW_STOPS = 11
_MOST_STOPS = 40  # required cells beyond these are left out of the bound
_CELLS_MEASURED = 8_000_000  # for all stops together
_SETS_REMEMBERED = 20_000
_NEVER = 2**30


class ViaDistances:
    """Lower bounds on the steps needed to visit some required cells and then reach a goal.

    Its methods take a set of required cells as a bit mask, in which a cell's bit is `bits[cell]`.
    """

    def __init__(self, needed: list[Cell], to_stops: list[Sequence[int]], to_goal: Sequence[int]):
        self.bits = {cell: 1 << index for index, cell in enumerate(needed)}
        self._stops = needed[: len(to_stops)]
        self._to_stops, self._to_goal = to_stops, to_goal
        # For a set: the way to each stop that may come first, and the least steps on from there.
        self._firsts: dict[int, list[tuple[Sequence[int], int]]] = {}

    def least(self, cell: Cell, unvisited: int) -> int:
        """Return a lower bound on the steps from `cell` to a goal via the cells in `unvisited`.

        `unvisited` is a bit mask, with one bit for each cell that the rules require.
        """
        firsts = self._firsts.get(unvisited) or self._spanning_tree_bound(unvisited)
        return min([steps[cell] + rest for steps, rest in firsts])

    def solve_exactly(self) -> QuietWork[None]:
        """Fill a table with the fewest steps needed to visit each subset of the required cells."""
        # This is the travelling salesman's problem, solved by Held and Karp's method.
        for batch in in_batches(range(1, 1 << len(self._stops)), STRIDE // 64):
            for stops in batch:
                self._firsts[stops] = [
                    (steps, self.least(stop, stops ^ self.bits[stop]))
                    for stop, steps in self._stops_in(stops)
                ]
            yield None

    def _spanning_tree_bound(self, unvisited: int) -> list[tuple[Sequence[int], int]]:
        """Return and cache one (table, steps) pair for each required cell in the mask `unvisited`.

        The table has the distance from every cell of the maze to that required cell. `steps` is a
        lower bound on what is left to walk after it: the length of the shortest tree that connects
        all the unvisited cells and a goal.
        """
        stops = dict(self._stops_in(unvisited))
        gaps, total = {stop: self._to_goal[stop] for stop in stops}, 0
        while gaps:
            nearest = min(gaps, key=gaps.__getitem__)
            total += gaps.pop(nearest)
            gaps = {s: min(gap, stops[nearest][s], stops[s][nearest]) for s, gap in gaps.items()}
        if len(self._firsts) > _SETS_REMEMBERED:
            self._firsts.clear()
        firsts = [(steps, total) for steps in stops.values() or [self._to_goal]]
        self._firsts[unvisited] = firsts
        return firsts

    def _stops_in(self, cells: int) -> list[tuple[Cell, Sequence[int]]]:
        pairs = zip(self._stops, self._to_stops, strict=True)
        return [(stop, steps) for stop, steps in pairs if cells & self.bits[stop]]


def measure_via_distances(prepared: PreparedMaze) -> QuietWork[ViaDistances]:
    """Return tables of the distances to the goal and to the cells that a route must visit.

    If the rules say to visit every cell, only the distances to the goal are included.
    """
    maze = prepared.maze
    needed = [] if maze.rules.cover else sorted(maze.rules.needed)
    to_stops = []
    for stop in needed[: min(_MOST_STOPS, _CELLS_MEASURED // len(maze.open_sides))]:
        to_stops.append(_compact((yield from distances_to(maze, [stop]))))
    via_distances = ViaDistances(needed, to_stops, _compact(prepared.to_goal))
    if len(to_stops) == len(needed) <= _FEW_STOPS:
        yield from via_distances.solve_exactly()
    return via_distances


def _compact(distances: list[int]) -> Sequence[int]:
    return array("i", [_NEVER if steps == UNREACHED else steps for steps in distances])
