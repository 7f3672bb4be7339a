"""What a maze algorithm works on: cells (here called rooms), their walls, and the maze so far."""

from collections.abc import Callable, Iterator, Sequence
from itertools import compress, filterfalse
from typing import NamedTuple

from everyway.maze import Cell, Draft, Grid, Work
from everyway.maze.jumps import BRIDGE, Jump
from everyway.maze.work import Item, Result

Room = int  # a cell or, where walls are whole tiles, the floor between four posts
Wall = tuple[Room, Room]  # the lower room first
Carving = Iterator[Sequence[Room]]  # after each small piece of work, the rooms where it stands

REPORT_EVERY = 1000  # how many small pieces of work go between two reports of progress


def map_with_progress(
    function: Callable[[Item], Result], items: Sequence[Item]
) -> Work[list[Result]]:
    """Return `function(item)` for every item, and yield progress on the way."""
    results: list[Result] = []
    for done in range(0, len(items), REPORT_EVERY):
        results += map(function, items[done : done + REPORT_EVERY])
        yield done / len(items)
    return results


class FloorPlan(NamedTuple):
    """The grid that a maze algorithm works on, with all neighbours and walls listed in advance."""

    grid: Grid  # of rooms
    neighbours: list[tuple[Room, ...]]
    walls: list[Wall]  # standing or not


def plan_rooms(grid: Grid) -> Work[FloorPlan]:
    neighbours, walls = [], []
    for room in grid.cells:
        neighbours.append(around := tuple(grid.neighbours(room)))
        walls += [(room, other) for other in around if room < other]
        if room % REPORT_EVERY == 0:
            yield room / len(grid)
    return FloorPlan(grid, neighbours, walls)


class Layout:
    """A maze being generated: its cells, here called rooms, and which walls are open so far."""

    def __init__(self, draft: Draft, plan: FloorPlan) -> None:
        self.grid, self.neighbours, self.walls = plan
        self._all_walls = plan.walls
        self.rooms = plan.grid.cells
        self._crossings: set[Room] = set()  # the rooms that bridges run under
        self._bridged: dict[Room, list[Room]] = {}  # where each room's bridges lead
        self.passages = 0
        self._links = draft  # which rooms are linked
        self.draft = draft  # the maze as it is played
        self._changed: list[Cell] = []
        self.shortest_loop = plan.grid.cells_round_a_post  # the steps of the shortest loop

    def clear(self) -> None:
        """Start the maze again: close every wall, unblock every cell and remove all bridges."""
        self._links.open_sides[:] = bytes(len(self.rooms))
        self.passages, self.walls = 0, self._all_walls
        self._crossings, self._bridged, self.draft.jumps = set(), {}, []

    def cut_out(self, is_blocked: Callable[[Room], bool]) -> Work[None]:
        """Remove from the maze each cell for which `is_blocked` is true, with its walls."""
        self.walls = []
        for room in self.rooms:
            if is_blocked(room):
                self._links.block(room)
                self._changed += room, *self.neighbours[room]
            else:
                earlier = [other for other in self.neighbours[room] if other < room]
                self.walls += [(other, room) for other in earlier if not is_blocked(other)]
            if room % REPORT_EVERY == 0:
                yield room / len(self.rooms)

    def link(self, room: Room, neighbour: Room) -> None:
        self._links.link(room, neighbour)
        self.passages += 1
        self._update_draft(room, neighbour, is_open=True)

    def unlink(self, room: Room, neighbour: Room) -> None:
        self._links.unlink(room, neighbour)
        self.passages -= 1
        self._update_draft(room, neighbour, is_open=False)

    def add_bridge(self, room: Room, along: int) -> None:
        """Put a bridge on the cell `room`: a straight corridor, with another path running under it.

        `along` is the direction of the corridor on top, as the difference between two of its cells'
        numbers: 1 for left to right, or the number of columns for top to bottom.
        """
        across = self.grid.columns + 1 - along
        one, other = room - across, room + across
        for end, foot, far in ((room - along, one, other), (room + along, other, one)):
            self.link(room, end)
            self.unlink(room, foot)
            self._bridged.setdefault(foot, []).append(far)
        self._crossings.add(room)
        self.draft.jumps.append(Jump(BRIDGE, one, other))

    def exits(self, cell: Cell) -> list[Cell]:
        """Return the maze's cells that are one step from `cell`, by a passage or a bridge."""
        return self.draft.exits(cell) + self._bridged.get(cell, [])

    def is_dead_end(self, room: Room) -> bool:
        return self._links.open_sides[room].bit_count() + len(self._bridged.get(room, ())) == 1

    def is_at_crossing(self, wall: Wall) -> bool:
        """Return whether `wall` borders a cell where two paths cross, and so must not change."""
        return not self._crossings.isdisjoint(wall)

    def is_standing(self, wall: Wall) -> bool:
        return wall[1] not in self._links.exits(wall[0])

    def standing_walls(self) -> Work[list[Wall]]:
        """Return the inner walls that are still closed, except those of a bridge's cell."""
        standing = compress(
            self.walls, (yield from map_with_progress(self.is_standing, self.walls))
        )
        return list(filterfalse(self.is_at_crossing, standing) if self._crossings else standing)

    def take_changed(self) -> list[Cell]:
        """Return the cells whose open sides have changed since the last call."""
        changed, self._changed = self._changed, []
        return changed

    def cells(self, rooms: Sequence[Room]) -> list[Cell]:
        """Return the cells of the finished maze that these `rooms` take up.

        A room is what a maze algorithm treats as one place. Usually it is just one cell, but in a
        maze whose walls are whole tiles it may be several tiles.
        """
        return list(rooms)

    def beside(self, wall: Wall) -> tuple[Cell, Cell]:
        """Return the maze's two cells that lie on either side of `wall`."""
        return wall

    def _update_draft(self, room: Room, neighbour: Room, *, is_open: bool) -> None:
        """Note that the wall between two cells was opened or closed, so that they get redrawn.

        `is_open` says which. Only a subclass whose walls are whole tiles needs to know.
        """
        self._changed += room, neighbour
