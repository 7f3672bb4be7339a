from itertools import combinations, pairwise

import pytest

from everyway import generate, routes
from everyway.drawing.route_lines import shifted, spot_on, trace
from everyway.drawing.routes_side_by_side import lay_lanes
from everyway.maze import SHAPES, finish
from tests.mazes import open_maze, tiles


def crossings(one, other):
    def side(a, b, point):
        return (b[0] - a[0]) * (point[1] - a[1]) - (b[1] - a[1]) * (point[0] - a[0])

    return sum(
        side(a, b, c) * side(a, b, d) < 0 and side(c, d, a) * side(c, d, b) < 0
        for a, b in pairwise(one)
        for c, d in pairwise(other)
    )


def lanes_of(maze):
    return finish(lay_lanes(maze, list(routes(maze))))


def test_a_shifted_line_stays_parallel_through_a_bend():
    line = shifted([(0, 0), (1, 0), (2, 0), (2, 2)], [0.25] * 3)
    assert line == [(0, 0.25), (1.75, 0.25), (1.75, 2)]


@pytest.mark.parametrize("flip", [1, -1])
def test_lanes_that_need_not_cross_do_not(flip):
    maze = tiles(*["S.#.....#", "#.#.###.#", "#.......#", "#.#####.#", "#.......G"][::flip])
    lanes = lanes_of(maze)
    assert len(lanes) == 3
    for one, other in combinations(lanes, 2):
        assert crossings(one.lines[0], other.lines[0]) == 0


def test_routes_that_share_a_passage_both_ways_have_a_lane_each():
    maze = tiles("S....", ".#.#.", "....G")
    middles = [
        round(a[0], 3)
        for lane in lanes_of(maze)
        for a, b in pairwise(lane.lines[0])
        if 2 < a[0] < 3 and min(a[1], b[1]) < 1.5 < max(a[1], b[1])
    ]
    assert sorted(middles) == [2.4, 2.6]


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("seed", "ab")
def test_no_lane_crosses_a_wall(shape, seed):
    size = {"circle": 5, "tiles": (13, 13)}.get(shape, (7, 7))
    maze = generate(shape=shape, size=size, routes=8, seed=seed)
    grid = maze.grid
    walls = [
        grid.wall(cell, side)
        for cell in maze
        for side, other in enumerate(grid.around(cell))
        if not maze.linked(cell, other)
    ]
    assert sum(crossings(lane.lines[0], wall) for lane in lanes_of(maze) for wall in walls) == 0


def test_a_walk_on_a_circle_never_doubles_back():
    maze = open_maze("circle", 3)
    cells = [maze.cell_at(1, 1), maze.cell_at(0, 1), maze.cell_at(1, 2)]
    line = trace(maze.grid, cells)
    assert len(set(line)) == len(line)
    assert maze.grid.centre(cells[1]) not in line
    assert spot_on(maze.grid, cells, 1) in line


def test_a_route_of_no_steps_has_a_lane():
    maze = open_maze("square", 1, 1)
    assert [lane.lines[0] for lane in lanes_of(maze)] == [[(0.5, 0.5)]]
