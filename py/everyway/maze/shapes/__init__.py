"""The shapes of grid, by the names that links and flags use."""

from collections.abc import Sequence

from everyway.maze.errors import MazeError
from everyway.maze.grid import Grid
from everyway.maze.limits import MAX_CELLS
from everyway.maze.shapes.circle import CircleGrid
from everyway.maze.shapes.hexagon import HexGrid
from everyway.maze.shapes.square import SquareGrid, TileGrid
from everyway.maze.shapes.triangle import TriangleGrid

_LATTICES = {grid.shape: grid for grid in (SquareGrid, TileGrid, HexGrid, TriangleGrid)}
SHAPES = (*_LATTICES, CircleGrid.shape)


def make_grid(shape: str, size: Sequence[int], limit: int = MAX_CELLS) -> Grid:
    """A grid of (columns, rows), or of (rings,) for a circle, of at most `limit` cells."""
    if shape not in SHAPES:
        raise MazeError(f"There is no shape “{shape}”. The shapes are {', '.join(SHAPES)}.")
    spelled = "x".join(map(str, size))
    if shape == "circle" and len(size) != 1:
        raise MazeError(f"A circular maze's size is its number of rings, such as 8, not {spelled}.")
    if shape != "circle" and len(size) != 2:
        raise MazeError(f"A {shape} maze's size is columns by rows, such as 12x10, not {spelled}.")
    if min(size) < 1:
        raise MazeError(f"A size of {spelled} leaves no cells. Sizes start at 1.")
    if shape == "triangle" and size[0] < 2:
        raise MazeError("A triangle maze is at least 2 wide: one column of triangles falls apart.")
    # Any grid has at least this many cells, and the test keeps absurd sizes from being built.
    if size[0] * size[-1] <= limit:
        grid = CircleGrid.of(size[0]) if shape == "circle" else _LATTICES[shape](*size)
        if len(grid) <= limit:
            return grid
    raise MazeError(f"A size of {spelled} is too large: the limit is {limit:,} cells.")
