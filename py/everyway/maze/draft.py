"""The two ways to put a maze together: passage by passage, or from a map of wall tiles."""

from collections.abc import Iterable

from everyway.maze.grid import Cell, Grid
from everyway.maze.model import BLOCKED, Maze
from everyway.maze.shapes.square import DOWN, LEFT, RIGHT, UP


class Draft:
    """A maze under construction. Unless given `doors`, it begins with every wall standing."""

    def __init__(self, grid: Grid, doors: bytes | None = None) -> None:
        self.grid = grid
        self.doors = bytearray(len(grid) if doors is None else doors)

    def exits(self, cell: Cell) -> list[Cell]:
        return self.grid.through(cell, self.doors[cell])

    def link(self, cell: Cell, neighbour: Cell) -> None:
        """Open the wall between two neighbours, neither of them blocked."""
        self.doors[cell] |= 1 << self.grid.around(cell).index(neighbour)
        self.doors[neighbour] |= 1 << self.grid.around(neighbour).index(cell)

    def unlink(self, cell: Cell, neighbour: Cell) -> None:
        self.doors[cell] &= ~(1 << self.grid.around(cell).index(neighbour))
        self.doors[neighbour] &= ~(1 << self.grid.around(neighbour).index(cell))

    def block(self, cell: Cell) -> None:
        for neighbour in self.exits(cell):
            self.unlink(cell, neighbour)
        self.doors[cell] = BLOCKED

    def unblock(self, cell: Cell) -> None:
        """Bring `cell` back: walled in, or as a tile, open to the floor around it."""
        self.doors[cell] &= ~BLOCKED
        if self.grid.tiled:
            for neighbour in self.grid.neighbours(cell):
                if self.doors[neighbour] != BLOCKED:
                    self.link(cell, neighbour)

    def maze(self, start: Cell, goals: Iterable[Cell]) -> Maze:
        return Maze(self.grid, bytes(self.doors), start, tuple(goals))


def tile_maze(grid: Grid, walls: bytes | bytearray, start: Cell, goals: Iterable[Cell]) -> Maze:
    """The maze on a grid of tiles, from a byte for each: 1 for a wall, 0 for floor.

    The map is treated as one large integer with a byte to a tile. Shifting it lines each tile
    up with a neighbour, so a million tiles take a few operations instead of a million.
    """
    tile, row = 8, 8 * grid.columns
    wall = int.from_bytes(walls, "little")
    floor = wall ^ int.from_bytes(b"\1" * len(grid), "little")
    has_right = int.from_bytes((b"\1" * (grid.columns - 1) + b"\0") * grid.rows, "little")
    right, down = floor & floor >> tile & has_right, floor & floor >> row
    left, up = right << tile, down << row
    doors = right << RIGHT | left << LEFT | up << UP | down << DOWN | wall * BLOCKED
    return Maze(grid, doors.to_bytes(len(grid), "little"), start, tuple(goals))
