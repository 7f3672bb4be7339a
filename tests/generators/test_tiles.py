"""Tile mazes of odd and even sizes alike have walls and corridors one tile thick."""

from itertools import product

import pytest

from everyway import generate
from everyway.maze import tile_maze

SIZES = list(product([2, 3, 4, 5, 6, 8, 9, 10, 12], repeat=2))


def walls_of(maze):
    return bytes(map(maze.is_blocked, maze.grid.cells))


def mazes_of(size):
    every_loop = (-(-size[0] // 2) - 1) * (-(-size[1] // 2) - 1)
    for algorithm, loops in [("backtracker", 0), ("division", 0), ("kruskal", every_loop)]:
        yield generate(shape="tiles", size=size, algorithm=algorithm, loops=loops)


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_no_four_tiles_in_a_square_are_alike(size):
    columns, rows = size
    for maze in mazes_of(size):
        walls = walls_of(maze)
        for column, row in product(range(columns - 1), range(rows - 1)):
            at = row * columns + column
            assert 0 < sum(walls[at : at + 2] + walls[at + columns : at + columns + 2]) < 4


def test_floor_tiles_that_touch_are_linked():
    for size in SIZES:
        for maze in mazes_of(size):
            assert tile_maze(maze.grid, walls_of(maze), maze.start, maze.goals) == maze


def test_no_row_or_column_is_wasted():
    for columns, rows in SIZES:
        for maze in mazes_of((columns, rows)):
            used_columns, used_rows = map(set, zip(*map(maze.position, maze), strict=True))
            assert (len(used_columns), len(used_rows)) == (columns, rows)
