"""Ways to build a maze: passage by passage with a `Draft`, or a whole square grid at once."""

from collections.abc import Iterable

from everyway.maze.check_exits import BLOCKED
from everyway.maze.grid import Cell, Grid
from everyway.maze.jumps import Jump
from everyway.maze.model import Maze
from everyway.maze.rules import NO_RULES, Rules
from everyway.maze.shapes.square import DOWN, EAST, NORTH, RIGHT, SOUTH, WEST


class Draft:
    """A maze that is being built or edited.

    `open_sides` has a bit mask for each cell, of its sides with no wall; by default every wall
    stands. Bridges and portals (`jumps`) are not checked until `maze()` builds the finished maze,
    so `exits` leaves them out.
    """

    def __init__(
        self, grid: Grid, open_sides: bytes | None = None, jumps: Iterable[Jump] = ()
    ) -> None:
        self.grid = grid
        self.jumps = list(jumps)
        self.open_sides = bytearray(len(grid) if open_sides is None else open_sides)

    def exits(self, cell: Cell) -> list[Cell]:
        return self.grid.through(cell, self.open_sides[cell])

    def link(self, cell: Cell, neighbour: Cell) -> None:
        """Open the wall between two neighbours, neither of them blocked."""
        self.open_sides[cell] |= 1 << self.grid.around(cell).index(neighbour)
        self.open_sides[neighbour] |= 1 << self.grid.around(neighbour).index(cell)

    def unlink(self, cell: Cell, neighbour: Cell) -> None:
        self.open_sides[cell] &= ~(1 << self.grid.around(cell).index(neighbour))
        self.open_sides[neighbour] &= ~(1 << self.grid.around(neighbour).index(cell))

    def block(self, cell: Cell) -> None:
        """Wall `cell` in and take it out of the maze."""
        for neighbour in self.exits(cell):
            self.unlink(cell, neighbour)
        self.open_sides[cell] = BLOCKED

    def unblock(self, cell: Cell) -> None:
        """Put a blocked cell back into the maze.

        On a grid whose walls are whole squares, also open it to its unblocked neighbours.
        """
        self.open_sides[cell] &= ~BLOCKED
        if self.grid.tiled:
            for neighbour in self.grid.neighbours(cell):
                if self.open_sides[neighbour] != BLOCKED:
                    self.link(cell, neighbour)

    def maze(self, start: Cell, goals: Iterable[Cell], rules: Rules = NO_RULES) -> Maze:
        return Maze(
            self.grid, bytes(self.open_sides), start, tuple(goals), rules, jumps=(*self.jumps,)
        )


def open_both_ways(grid: Grid, east_and_south: bytes | bytearray) -> bytes:
    """Given each square cell's east and south openings, return its openings on all four sides.

    Both `east_and_south` and the result have one bit mask per cell. If a cell is open to the east,
    its neighbour becomes open to the west, and likewise for south and north. A side that leads off
    the grid, or into a blocked cell, stays shut.
    """
    # For speed, all the bytes are shifted at once as one large integer.
    cell, row = 8, 8 * grid.columns
    given = int.from_bytes(east_and_south, "little")
    ones = int.from_bytes(b"\1" * len(grid), "little")
    has_right = int.from_bytes((b"\1" * (grid.columns - 1) + b"\0") * grid.rows, "little")
    blocked = given >> BLOCKED.bit_length() - 1 & ones
    free = blocked ^ ones
    right = given >> RIGHT & free & free >> cell & has_right
    down = given >> DOWN & free & free >> row
    open_sides = right * EAST | (right << cell) * WEST | (down << row) * NORTH | down * SOUTH
    return (open_sides | blocked * BLOCKED).to_bytes(len(grid), "little")


def tile_maze(grid: Grid, walls: bytes | bytearray, start: Cell, goals: Iterable[Cell]) -> Maze:
    """Return a maze whose walls are whole squares. `walls` has 1 for a wall and 0 for floor."""
    east_and_south = walls.translate(bytes.maketrans(b"\0\1", bytes([EAST | SOUTH, BLOCKED])))
    return Maze(grid, open_both_ways(grid, east_and_south), start, tuple(goals))
