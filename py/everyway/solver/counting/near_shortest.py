"""Count routes one step at a time, when the rules allow only routes that are nearly the shortest.

A path must not cross itself, so in general it has to remember every cell that it has visited. But
with few steps to spare it cannot turn back far. One that is 10 steps from the goal, with 14 steps
allowed, can get no further than 12 from the goal. So it may forget all cells beyond that.

Paths that end at the same cell and remember the same things can be finished in the same ways, so
they are counted as one group. That is quick even in a wide open room.
"""

from everyway.maze import STRIDE, Cell
from everyway.maze.work import QuietWork
from everyway.solver.budget import STAGE_BYTES
from everyway.solver.counting.count_attempt import CountAttempt
from everyway.solver.counting.diagram import Diagram
from everyway.solver.heartbeat import in_batches
from everyway.solver.prepared_maze import PreparedMaze

_FEW_DETOURS = 4  # each one more takes about five times as long
_BYTES_A_STATE = 500

# A path's last cell, the sides it may leave by, its earlier cells that it could still run into,
# and how many required cells it has visited.
_TrailState = tuple[Cell, int, frozenset[Cell], int]


def has_few_spare_steps(prepared: PreparedMaze, detours: int = _FEW_DETOURS) -> bool:
    """Return whether the rules allow only routes that are nearly the shortest.

    That means at most `detours` detours. On a square grid, each makes a route two steps longer.
    """
    spare = prepared.lengths[-1] - prepared.to_goal[prepared.maze.start]
    return spare <= detours * prepared.lengths.step


class NearShortestCounter:
    """Counts the routes of a maze whose limit on length allows only a few detours."""

    def __init__(self, prepared: PreparedMaze) -> None:
        self.prepared = prepared
        self._needed = len(prepared.maze.rules.needed)
        # Getting one step further from the goal makes a route at least this many steps longer.
        self._waste = 1 if prepared.is_one_way else 2

    def count(self, diagram: Diagram | None = None) -> QuietWork[CountAttempt]:
        prepared, start = self.prepared, self.prepared.maze.start
        states: dict[_TrailState | None, int] = {
            (start, prepared.open_sides[start], frozenset(), 0): 1
        }
        open_arcs: dict[tuple[int, _TrailState] | None, list[int]] = {}  # by where they lead
        routes = passed = 0
        for length in range(1, prepared.lengths[-1] + 1):
            following: dict[_TrailState | None, int] = {}
            for batch in in_batches(filter(None, states), STRIDE // 8):
                for state in batch:
                    moves = self._moves(state, length)
                    for _, after in moves:
                        following[after] = following.get(after, 0) + states[state]
                    if diagram:
                        node = diagram.node_after(open_arcs.pop((length - 1, state), []))
                        for onward, after in moves:
                            arc = diagram.add_open(
                                node, diagram.add_labels([(state[0], onward)]) + 1
                            )
                            open_arcs.setdefault(after and (length, after), []).append(arc)
                if len(following) * _BYTES_A_STATE > STAGE_BYTES or (diagram and not diagram.fits):
                    return CountAttempt(routes)
                yield None
            states = following
            routes += states.get(None, 0)
            passed += len(states)
        if diagram:
            diagram.node_after(open_arcs.get(None, []))
        return CountAttempt(routes, True, self, passed)

    def _moves(self, state: _TrailState, length: int) -> list[tuple[Cell, _TrailState | None]]:
        """Return the next steps of a path, each as (the cell entered, the path's `state` there).

        `length` is the path's length after the step. Steps that would break a rule are left out.
        The state is None for a step that finishes a route.
        """
        prepared, (cell, sides, behind, met) = self.prepared, state
        to_goal, moves = prepared.to_goal, list[tuple[Cell, _TrailState | None]]()
        for onward in prepared.maze.sides.through(cell, sides):
            spare = prepared.lengths[-1] - length - to_goal[onward]
            if spare < 0 or to_goal[onward] < 0 or onward in behind:
                continue
            now_met = met + prepared.maze.rules.needs(onward)
            if to_goal[onward]:
                farthest = to_goal[onward] + spare // self._waste
                near = frozenset([each for each in (*behind, cell) if to_goal[each] <= farthest])
                sides_on = (
                    prepared.leaving(cell, onward)
                    if prepared.onward
                    else prepared.open_sides[onward]
                )
                moves.append((onward, (onward, sides_on, near, now_met)))
            elif length in prepared.lengths and now_met == self._needed:
                moves.append((onward, None))
        return moves
