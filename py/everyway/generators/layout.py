"""What an algorithm works on: rooms, the walls between them, and the maze so far."""

from collections.abc import Iterator, Sequence

from everyway.maze import Cell, Draft, Grid, Work

Room = int
Wall = tuple[Room, Room]  # the lower room first
Carving = Iterator[Sequence[Room]]  # after each small piece of work, the rooms where it stands

STRIDE = 1000  # how many small pieces of work go between two reports of progress


class Layout:
    """A layout on which each cell is a room. Run `surveying` before anything else."""

    def __init__(self, grid: Grid) -> None:
        self.grid = grid  # of rooms
        self.rooms = grid.cells
        self.neighbours: list[tuple[Room, ...]] = []
        self.walls: list[Wall] = []  # standing or not
        self.passages = 0
        self._links = Draft(grid)  # which rooms are linked
        self.draft = self._links  # the maze as it is played
        self.changed: list[Cell] = []  # for whoever watches to read and empty
        self.round_a_post = grid.cells_round_a_post  # the steps of the shortest loop

    def surveying(self) -> Work[None]:
        for room in self.rooms:
            neighbours = self.grid.neighbours(room)
            self.neighbours.append(tuple(neighbours))
            self.walls += [(room, other) for other in neighbours if room < other]
            if room % STRIDE == 0:
                yield room / len(self.rooms)

    def clear(self) -> None:
        """Put every wall back."""
        self._links.doors[:] = bytes(len(self.rooms))
        self.passages = 0

    def levelling(self) -> Work[None]:
        """Open every wall."""
        for done, wall in enumerate(self.walls):
            self.link(*wall)
            if done % STRIDE == 0:
                yield done / len(self.walls)

    def link(self, room: Room, neighbour: Room) -> None:
        self._links.link(room, neighbour)
        self.passages += 1
        self._show(room, neighbour, is_open=True)

    def unlink(self, room: Room, neighbour: Room) -> None:
        self._links.unlink(room, neighbour)
        self.passages -= 1
        self._show(room, neighbour, is_open=False)

    def is_dead_end(self, room: Room) -> bool:
        return self._links.doors[room].bit_count() == 1

    def standing_walls(self) -> Work[list[Wall]]:
        standing = []
        for done, wall in enumerate(self.walls):
            if wall[1] not in self._links.exits(wall[0]):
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
        """Bring `draft` and `changed` up to date with the links."""
        self.changed += room, neighbour
