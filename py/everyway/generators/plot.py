"""The ground that an algorithm works on: rooms, the walls between them, and the maze so far."""

from collections.abc import Iterator, Sequence

from everyway.maze import Cell, Draft, Grid, Work

Room = int
Wall = tuple[Room, Room]  # the lower room first
Steps = Iterator[Sequence[Room]]  # after each small piece of work, the rooms where it stands

STRIDE = 1000  # how many small pieces of work go between two reports of progress

_STEPS_ROUND_A_POST = {"square": 4, "hex": 3, "triangle": 6, "circle": 4}


class Plot:
    """A plot on which each cell is a room. Run `surveying` before anything else."""

    def __init__(self, grid: Grid) -> None:
        self.grid = grid  # of rooms
        self.rooms = grid.cells
        self.neighbours: list[tuple[Room, ...]] = []
        self.walls: list[Wall] = []  # standing or not
        self.passages = 0
        self._layout = Draft(grid)  # which rooms are linked
        self.draft = self._layout  # the maze as it is played
        self.changed: list[Cell] = []  # for whoever watches to read and empty
        self.round_a_post = _STEPS_ROUND_A_POST[grid.shape]

    def surveying(self) -> Work[None]:
        for room in self.rooms:
            neighbours = self.grid.neighbours(room)
            self.neighbours.append(tuple(neighbours))
            self.walls += [(room, other) for other in neighbours if room < other]
            if room % STRIDE == 0:
                yield room / len(self.rooms)

    def clear(self) -> None:
        """Put every wall back."""
        self._layout.doors[:] = bytes(len(self.rooms))
        self.passages = 0

    def levelling(self) -> Work[None]:
        """Open every wall."""
        for done, wall in enumerate(self.walls):
            self.link(*wall)
            if done % STRIDE == 0:
                yield done / len(self.walls)

    def link(self, room: Room, neighbour: Room) -> None:
        self._layout.link(room, neighbour)
        self.passages += 1
        self._show(room, neighbour, is_open=True)

    def unlink(self, room: Room, neighbour: Room) -> None:
        self._layout.unlink(room, neighbour)
        self.passages -= 1
        self._show(room, neighbour, is_open=False)

    def is_dead_end(self, room: Room) -> bool:
        return self._layout.doors[room].bit_count() == 1

    def standing_walls(self) -> Work[list[Wall]]:
        standing = []
        for done, wall in enumerate(self.walls):
            if wall[1] not in self._layout.exits(wall[0]):
                standing.append(wall)
            if done % STRIDE == 0:
                yield done / len(self.walls)
        return standing

    def cells(self, rooms: Sequence[Room]) -> list[Cell]:
        """The cells of `draft` that make up `rooms`."""
        return list(rooms)

    def beside(self, wall: Wall) -> tuple[Cell, Cell]:
        """The two cells of `draft` that opening `wall` would join."""
        return wall

    def _show(self, room: Room, neighbour: Room, *, is_open: bool) -> None:
        """Bring `draft` and `changed` up to date with the layout."""
        self.changed += room, neighbour
