"""The rules. The trail is a rope tied to the start: it never touches itself, so whatever
reaches a goal is a route.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from everyway.maze import Cell, Maze, Route

MOST_UNDOS = 1000


class Change(NamedTuple):
    """One undoable act: what it took off the end of the trail, and what it put there.

    History holds changes, not whole trails, so a step costs the same however long the trail is.
    """

    taken_in: tuple[Cell, ...]
    paid_out: tuple[Cell, ...]


class Game:
    def __init__(self, maze: Maze) -> None:
        self.maze = maze
        self.trail = [maze.start]
        self.found: tuple[Route, ...] = ((maze.start,),) if maze.start in maze.goals else ()
        self.hints = 0
        self.revealed = False
        self._goals = frozenset(maze.goals)
        self._places = {maze.start: 0}  # where each cell of the trail stands in it
        self._history: list[Change] = []
        self._cursor = 0

    @property
    def cell(self) -> Cell:
        return self.trail[-1]

    @property
    def at_goal(self) -> bool:
        return self.cell in self._goals

    @property
    def can_undo(self) -> bool:
        return self._cursor > 0

    @property
    def can_redo(self) -> bool:
        return self._cursor < len(self._history)

    def on_trail(self, cell: Cell) -> bool:
        return cell in self._places

    def walk(self, cells: Iterable[Cell]) -> bool:
        """Step to each cell in turn, as one act, until a wall or a goal stops the way.

        Returns whether the trail changed.
        """
        kept = len(self.trail)
        onward: dict[Cell, None] = {}  # an ordered set
        here = self.cell
        for cell in cells:
            if not self.maze.linked(here, cell):
                break
            if cell in onward:
                while next(reversed(onward)) != cell:
                    onward.popitem()
            elif self._places.get(cell, kept) < kept:
                kept, onward = self._places[cell] + 1, {}
            elif here in self._goals:
                break
            else:
                onward[cell] = None
            here = cell
        return self._act(kept, tuple(onward))

    def branch_from(self, cell: Cell) -> bool:
        """Go to a cell of the trail, or else to a cell of the latest found route that has it."""
        if self.on_trail(cell):
            return self._act(self._places[cell] + 1, ())
        route = next((route for route in reversed(self.found) if cell in route), None)
        return route is not None and self.lay(route[: route.index(cell) + 1])

    def lay(self, trail: Sequence[Cell]) -> bool:
        """Replace the trail with another walk from the start."""
        return list(trail) != self.trail and self._act(1, tuple(trail[1:]))

    def restart(self) -> bool:
        return self._act(1, ())

    def undo(self) -> bool:
        """Put the trail back as it was. A route once found stays found."""
        if not self.can_undo:
            return False
        self._cursor -= 1
        change = self._history[self._cursor]
        self._splice(len(change.paid_out), change.taken_in)
        return True

    def redo(self) -> bool:
        if not self.can_redo:
            return False
        change = self._history[self._cursor]
        self._cursor += 1
        self._splice(len(change.taken_in), change.paid_out)
        return True

    def resume(self, trail: Sequence[Cell], found: Iterable[Route]) -> None:
        """Take up a saved game. Its trail and routes must be true walks of this maze."""
        self._splice(len(self.trail), trail)
        self.found = tuple(dict.fromkeys([*self.found, *found]))

    def _act(self, kept: int, paid_out: tuple[Cell, ...]) -> bool:
        taken_in = tuple(self.trail[kept:])
        if taken_in == paid_out:
            return False
        if paid_out and paid_out[-1] in self._goals:
            route = (*self.trail[:kept], *paid_out)
            if route not in self.found:
                self.found += (route,)
        self._history[self._cursor :] = [Change(taken_in, paid_out)]
        self.redo()
        if len(self._history) > 2 * MOST_UNDOS:  # trimmed in batches, to keep a step cheap
            del self._history[:-MOST_UNDOS]
            self._cursor = MOST_UNDOS
        return True

    def _splice(self, dropped: int, added: Sequence[Cell]) -> None:
        for _ in range(dropped):
            del self._places[self.trail.pop()]
        for cell in added:
            self._places[cell] = len(self.trail)
            self.trail.append(cell)
