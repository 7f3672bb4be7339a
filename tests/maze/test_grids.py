from collections import Counter
from math import dist

import pytest

from everyway.maze import OUTSIDE, SHAPES, MazeError, grid_class, make_grid

SIZES = [(2, 1), (2, 5), (7, 1), (6, 5)]
LATTICES = [shape for shape in SHAPES if shape not in ("tiles", "circle")]
GRIDS = [
    *(make_grid(shape, size) for shape in LATTICES for size in SIZES),
    make_grid("hex", (1, 3)),
    *(make_grid("circle", (rings,)) for rings in (1, 2, 8)),
]
every_grid = pytest.mark.parametrize("grid", GRIDS, ids=str)


def rounded(line):
    return sorted((round(x, 4), round(y, 4)) for x, y in (line[0], line[-1]))


@pytest.mark.parametrize("shape", SHAPES)
def test_a_shape_knows_how_many_cells_meet_at_a_post(shape):
    grid = make_grid(shape, grid_class(shape).default_size)
    sides = ((cell, side) for cell in grid.cells for side in range(len(grid.around(cell))))
    corners = {(cell, end) for cell, side in sides for end in rounded(grid.wall(cell, side))}
    assert max(Counter(end for _, end in corners).values()) == grid.cells_round_a_post


@every_grid
def test_positions_name_their_cells(grid):
    assert [grid.cell_at(*grid.position(cell)) for cell in grid.cells] == list(grid.cells)


@every_grid
def test_neighbours_share_one_wall_and_one_path(grid):
    for cell in grid.cells:
        for other in grid.neighbours(cell):
            mine = grid.wall(cell, grid.around(cell).index(other))
            theirs = grid.wall(other, grid.around(other).index(cell))
            assert rounded(mine) == rounded(theirs)
            path = grid.path(cell, other)
            assert path == grid.path(other, cell)[::-1]
            assert (path[0], path[-1]) == (grid.centre(cell), grid.centre(other))


@every_grid
def test_a_point_is_located_in_its_cell(grid):
    for cell in grid.cells:
        x, y = grid.centre(cell)
        for corner_x, corner_y in grid.outline(cell):
            assert grid.locate((0.3 * x + 0.7 * corner_x, 0.3 * y + 0.7 * corner_y)) == cell
    assert grid.locate((-0.1, 0.5)) == OUTSIDE


@every_grid
def test_a_box_finds_every_cell_that_reaches_into_it(grid):
    for cell in grid.cells:
        x, y = grid.centre(cell)
        found = list(grid.within((x - 1.2, y - 1.2, x + 1.2, y + 1.2)))
        near = {c for c in grid.cells if any(dist(p, (x, y)) < 1.19 for p in grid.outline(c))}
        assert near <= set(found)
        assert len(found) == len(set(found))


def test_square_neighbours_run_right_left_up_down():
    assert make_grid("square", (3, 3)).neighbours(4) == [5, 3, 1, 7]


def test_rings_double_as_they_widen():
    grid = make_grid("circle", (7,))
    rings = [grid.position(cell)[1] for cell in grid.cells]
    assert [rings.count(ring) for ring in range(7)] == [1, 6, 12, 24, 24, 24, 48]


@pytest.mark.parametrize(
    ("shape", "size", "cause"),
    [
        ("star", (3, 3), "no shape"),
        ("circle", (3, 3), "rings"),
        ("hex", (3,), "columns by rows"),
        ("square", (0, 3), "no cells"),
        ("triangle", (1, 3), "2 wide"),
        ("square", (10**9, 10**9), "too large"),
        ("circle", (10**12,), "too large"),
        ("circle", (1000,), "too large"),
    ],
)
def test_a_bad_size_is_explained(shape, size, cause):
    with pytest.raises(MazeError, match=cause):
        make_grid(shape, size)
