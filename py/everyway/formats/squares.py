"""A square maze from its walls, at the speed of integer arithmetic (see `tile_maze`)."""

from everyway.maze import BLOCKED, Grid
from everyway.maze.shapes.square import DOWN, LEFT, RIGHT, UP

EAST, WEST, NORTH, SOUTH = 1 << RIGHT, 1 << LEFT, 1 << UP, 1 << DOWN


def both_ways(grid: Grid, halves: bytes) -> bytes:
    """Whole `Maze.doors` from bytes of which only EAST, SOUTH and BLOCKED are read.

    A door that leads off the grid, or into a blocked cell, stays shut.
    """
    cell, row = 8, 8 * grid.columns
    given = int.from_bytes(halves, "little")
    ones = int.from_bytes(b"\1" * len(grid), "little")
    has_right = int.from_bytes((b"\1" * (grid.columns - 1) + b"\0") * grid.rows, "little")
    blocked = given >> BLOCKED.bit_length() - 1 & ones
    free = blocked ^ ones
    right = given >> RIGHT & free & free >> cell & has_right
    down = given >> DOWN & free & free >> row
    doors = right * EAST | (right << cell) * WEST | (down << row) * NORTH | down * SOUTH
    return (doors | blocked * BLOCKED).to_bytes(len(grid), "little")
