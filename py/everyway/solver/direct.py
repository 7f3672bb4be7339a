"""Count the routes that have few steps to spare, one step at a time, in a maze of any width.

A step away from the goal wastes two. So a trail can come back only to the few cells of its own that
are nearly as near the goal as it is, and may forget the others.

Invariant: how a trail of a given length can go on depends only on its cell, the sides by which it
may leave, the cells that it remembers, and how many needed cells it has met.
"""

from everyway.maze import Cell, Work
from everyway.solver.budget import STAGE_BYTES
from everyway.solver.diagram import Diagram
from everyway.solver.pacing import STRIDE, strides
from everyway.solver.terms import Terms

_FEW_DETOURS = 4  # each one more takes about five times as long
_BYTES_A_STATE = 500

_State = tuple[Cell, int, frozenset[Cell], int]


def is_direct(terms: Terms) -> bool:
    spare = terms.lengths[-1] - terms.to_goal[terms.maze.start]
    return spare <= _FEW_DETOURS * terms.lengths.step


class Direct:
    def __init__(self, terms: Terms) -> None:
        self.terms = terms
        self._needed = len(terms.maze.rules.needed)
        self.routes = 0  # once it has run
        self.exact = True
        self.states = 0

    def counting(self, diagram: Diagram | None = None) -> Work[None]:
        terms, start = self.terms, self.terms.maze.start
        states: dict[_State | None, int] = {(start, terms.doors[start], frozenset(), 0): 1}
        open_arcs: dict[tuple[int, _State] | None, list[int]] = {}  # by where they lead
        self.routes = self.states = 0
        for length in range(1, terms.lengths[-1] + 1):
            following: dict[_State | None, int] = {}
            for batch in strides(filter(None, states), STRIDE // 8):
                for state in batch:
                    moves = self._moves(state, length)
                    for _, after in moves:
                        following[after] = following.get(after, 0) + states[state]
                    if diagram:
                        node = diagram.node_after(open_arcs.pop((length - 1, state), []))
                        for onward, after in moves:
                            arc = diagram.add_open(node, diagram.labelled([(state[0], onward)]) + 1)
                            open_arcs.setdefault(after and (length, after), []).append(arc)
                if len(following) * _BYTES_A_STATE > STAGE_BYTES or (diagram and not diagram.fits):
                    self.exact = False
                    return
                yield None
            states = following
            self.routes += states.get(None, 0)
            self.states += len(states)
        if diagram:
            diagram.node_after(open_arcs.get(None, []))

    def _moves(self, state: _State, length: int) -> list[tuple[Cell, _State | None]]:
        """Each step that may make the trail `length` long, and its state, or None at the goal."""
        terms, (cell, sides, behind, met) = self.terms, state
        to_goal, moves = terms.to_goal, list[tuple[Cell, _State | None]]()
        for onward in terms.maze.grid.through(cell, sides):
            spare = terms.lengths[-1] - length - to_goal[onward]
            if spare < 0 or onward in behind:
                continue
            now_met = met + terms.maze.rules.needs(onward)
            if to_goal[onward]:
                farthest = to_goal[onward] + spare // 2
                near = frozenset([each for each in (*behind, cell) if to_goal[each] <= farthest])
                sides_on = terms.leaving(cell, onward) if self._needed else terms.doors[onward]
                moves.append((onward, (onward, sides_on, near, now_met)))
            elif length in terms.lengths and now_met == self._needed:
                moves.append((onward, None))
        return moves
