"""The player's position in any kind of game: the trail, the pencil marks and the undo history.

The trail is the path walked, from the start to the player. Stepping onto an earlier part of it cuts
it back to that cell. So it never visits a cell twice, and any trail that reaches a goal is a route.
A step into a portal always includes the jump to its other end.
"""

from collections.abc import Container, Iterable, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from everyway.maze import Cell, Maze, Passage

MOST_UNDOS = 1000
LINE, CROSS, DOOR = "line", "cross", "door"

Find = tuple[Cell, ...]


class Change(NamedTuple):
    """One move in the undo history: how it changed the end of the trail, and the pencil marks.

    The history holds changes, not whole trails, so a step costs the same on a trail of any length.
    """

    removed: tuple[Cell, ...]
    added: tuple[Cell, ...]
    marked: tuple[tuple[Passage, str, str], ...]  # each with its mark before and after
    is_joined: bool  # whether it is undone together with the change before
    ends_what_if: tuple[int, ...] = ()  # the guess that it takes back, which Undo brings back


class Game:
    def __init__(self, maze: Maze) -> None:
        self.maze = maze
        self.found: tuple[Find, ...] = ()
        self.changes = 0  # counts every change, so that callers can tell when to redraw or save
        self._goals = frozenset(maze.goals)
        self.set_up([maze.start], {})

    def set_up(
        self, trail: Sequence[Cell], marks: Mapping[Passage, str], what_if: tuple[int, ...] = ()
    ) -> None:
        """Replace the player's path (`trail`) and pencil `marks`, and clear the undo history.

        `trail` must be walkable in this maze. `what_if` is the saved form of a guess that the
        player is trying out, or is empty if there is none.
        """
        self.trail = list(trail)
        self.pencil = dict(marks)  # oldest first
        self.what_if = what_if  # where a try in another ink began, or (); see `what_if.py`
        self.changes += 1
        self._trail_index = {cell: place for place, cell in enumerate(trail)}
        self._history: list[Change] = []
        self._cursor = 0

    def set_what_if(self, what_if: tuple[int, ...]) -> None:
        self.changes += what_if != self.what_if
        self.what_if = what_if

    def remember(self, found: Iterable[Find]) -> None:
        self.found = tuple(found)

    def copy(self) -> "Game":
        """Return a copy with no history, so that a hint can be worked out while play goes on."""
        copy = Game(self.maze)
        copy.set_up(self.trail, self.pencil)
        copy.remember(self.found)
        return copy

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
        return cell in self._trail_index

    def shared_with(self, route: Sequence[Cell]) -> int:
        """Return how many cells the player's path and `route` share before they first differ."""
        pairs = enumerate(zip(route, self.trail, strict=False))
        return next((place for place, (a, b) in pairs if a != b), min(len(route), len(self.trail)))

    def marked(self, mark: str) -> list[Passage]:
        return [passage for passage, its_mark in self.pencil.items() if its_mark == mark]

    def walk(self, cells: Iterable[Cell], *, joined: bool = False) -> bool:
        """Step to each cell in turn, as one move, and stop early at a wall or a goal.

        Like every move, this returns whether anything changed. With `joined`, one Undo takes back
        both this move and the one before it.
        """
        kept = len(self.trail)
        new_cells: dict[Cell, None] = {}  # an ordered set
        here = self.cell
        for cell in cells:
            if not self.maze.linked(here, cell):
                break
            if cell in new_cells:
                while next(reversed(new_cells)) != cell:
                    new_cells.popitem()
            elif self._trail_index.get(cell, kept) < kept:
                kept, new_cells = self._trail_index[cell] + 1, {}
            elif here in self._goals or self._must_jump(here, kept, new_cells) not in (None, cell):
                break
            else:
                new_cells[cell] = None
            here = cell
        return self._make_move(kept, tuple(new_cells), {}, joined)

    def _must_jump(self, cell: Cell, kept: int, added: Container[Cell]) -> Cell | None:
        """Return the far end of the portal at `cell`, if a player who steps there must jump to it.

        Return None if there is no portal, or if its far end is already on the player's path. That
        path is taken to be the first `kept` cells of the trail, and then the cells `added`.
        """
        twin = self.maze.twins.get(cell)
        if twin is None or twin in added or self._trail_index.get(twin, kept) < kept:
            return None
        return twin

    def branch_from(self, cell: Cell) -> bool:
        """Cut the player's path back to `cell`, if it is on it. Return whether the path changed."""
        return self.on_trail(cell) and self._make_move(self._trail_index[cell] + 1, (), {})

    def replace_trail(self, trail: Sequence[Cell]) -> bool:
        """Replace the player's path with `trail`, as one undo step. Return whether it changed."""
        return self._make_move(1, tuple(trail[1:]), {})

    def mark(self, marks: Mapping[Passage, str], *, joined: bool = False) -> bool:
        """Put these pencil marks on their passages, and return whether anything changed.

        An empty string erases a mark. With `joined`, one Undo takes back both this move and the one
        before it.
        """
        return self._make_move(len(self.trail), (), marks, joined)

    def take_back_what_if(self, trail: Sequence[Cell], marks: Mapping[Passage, str]) -> None:
        """End the guess being tried out by returning to `trail` and `marks`, as one undo step."""
        if self._make_move(1, tuple(trail[1:]), marks):
            self._history[-1] = self._history[-1]._replace(ends_what_if=self.what_if)
        self.set_what_if(())

    def restart(self) -> bool:
        """Send the player back to the start or, if already there, erase all the pencil marks.

        Return whether anything changed.
        """
        return self._make_move(1, (), {}) or self.mark(dict.fromkeys(self.pencil, ""))

    def undo(self) -> bool:
        """Take back the last move, and return whether there was one. Found routes stay found."""
        could = self.can_undo
        while self.can_undo:
            self._cursor -= 1
            change = self._history[self._cursor]
            marks = [(passage, before) for passage, before, _ in change.marked]
            self._apply(len(change.added), change.removed, marks)
            self.what_if = change.ends_what_if or self.what_if
            if not change.is_joined:
                break
        return could

    def redo(self) -> bool:
        could = self.can_redo
        while self.can_redo:
            change = self._history[self._cursor]
            self._cursor += 1
            marks = [(passage, after) for passage, _, after in change.marked]
            self._apply(len(change.removed), change.added, marks)
            self.what_if = () if change.ends_what_if else self.what_if
            if not (self.can_redo and self._history[self._cursor].is_joined):
                break
        return could

    def _make_move(
        self, kept: int, added: tuple[Cell, ...], marks: Mapping[Passage, str], joined: bool = False
    ) -> bool:
        """Cut the player's path to `kept` cells, append the cells `added`, and set pencil `marks`.

        This is one undo step, or part of the previous one if `joined`. Return whether anything
        changed.
        """
        twin = self._must_jump(added[-1] if added else self.trail[kept - 1], kept, added)
        added += () if twin is None else (twin,)
        removed = tuple(self.trail[kept:])
        every = ((passage, self.pencil.get(passage, ""), mark) for passage, mark in marks.items())
        marked = tuple(change for change in every if change[1] != change[2])
        if removed == added and not marked:
            return False
        self._history[self._cursor :] = [Change(removed, added, marked, joined)]
        self.redo()
        if len(self._history) > 2 * MOST_UNDOS:  # trimmed in batches, to keep a step cheap
            del self._history[:-MOST_UNDOS]
            self._cursor = MOST_UNDOS
        return True

    def _apply(
        self, dropped: int, added: tuple[Cell, ...], marks: list[tuple[Passage, str]]
    ) -> None:
        self.changes += 1
        for _ in range(dropped):
            del self._trail_index[self.trail.pop()]
        for cell in added:
            self._trail_index[cell] = len(self.trail)
            self.trail.append(cell)
        for passage, mark in marks:
            self.pencil.pop(passage, None)
            if mark:
                self.pencil[passage] = mark


def connected_start(maze: Maze, cells: Find) -> tuple[Cell, ...]:
    """Return the leading part of `cells` in which each cell is next to the one before.

    Walls are ignored, and the two ends of a portal or bridge count as next to each other.
    """
    if not cells or cells[0] not in maze.grid.cells:
        return ()
    steps = enumerate(pairwise(cells), 1)
    gaps = (n for n, (a, b) in steps if b not in maze.grid.neighbours(a) + maze.exits(a))
    return cells[: next(gaps, None)]
