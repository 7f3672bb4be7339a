"""Loops and exact routes, beyond what the contract asks of every algorithm."""

from itertools import combinations, pairwise

import networkx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from everyway import generate
from everyway.generators import MAX_ROUTES, PRESETS, generate_maze
from everyway.generators.maze_in_progress import Layout, plan_rooms
from everyway.generators.routes_if_opened import build_tree
from everyway.maze import SHAPES, Draft, MazeError, finish
from everyway.solver.listing.routes import routes
from tests.mazes import open_maze


def count(maze):
    return len(list(routes(maze)))


def dead_ends(maze):
    return sum(len(maze.exits(cell)) == 1 for cell in maze)


@pytest.mark.parametrize("shape", ["square", "tiles", "hex", "circle"])
def test_each_loop_removes_a_dead_end_while_there_are_any(shape):
    left = [dead_ends(generate(shape=shape, algorithm="prim", loops=n)) for n in range(55)]
    assert all(after < before or before == 0 for before, after in pairwise(left))
    assert left[-1] == 0


@pytest.mark.parametrize(
    ("shape", "size", "most"),
    [("square", (4, 3), 6), ("hex", (3, 3), 8), ("circle", (2,), 6), ("square", (1, 9), 0)],
)
def test_every_wall_can_be_opened_and_no_more(shape, size, most):
    assert (
        generate(shape=shape, size=size, loops=most).open_sides
        == open_maze(shape, *size).open_sides
    )
    with pytest.raises(MazeError, match=f"room for {most} at most.*larger size"):
        generate(shape=shape, size=size, loops=most + 1)


def test_every_number_of_routes_can_be_had():
    for wanted in range(1, MAX_ROUTES + 1):
        shape = SHAPES[wanted % len(SHAPES)]
        assert count(generate(shape=shape, routes=wanted, seed=wanted)) == wanted


def test_a_large_maze_gets_routes_that_lie_far_apart():
    found = list(routes(generate(size=(120, 120), routes=7)))
    assert len(found) == 7
    assert min(len(set(one) ^ set(other)) for one, other in combinations(found, 2)) > 100


def test_routes_spread_over_the_board():
    mazes = [generate(size=(12, 12), routes=7, seed=seed) for seed in range(10)]
    assert min(len(set().union(*routes(maze))) / len(maze) for maze in mazes) > 0.5


@pytest.mark.parametrize(("size", "wanted"), [((2, 2), 2), ((3, 2), 4), ((3, 3), 12), ((2, 6), 32)])
def test_a_crowded_maze_may_part_round_posts(size, wanted):
    assert count(generate(size=size, routes=wanted)) == wanted


@pytest.mark.parametrize(
    ("size", "wanted"), [((1, 1), 2), ((1, 30), 2), ((2, 2), 3), ((3, 3), 13), ((2, 6), 7)]
)
def test_routes_that_cannot_be_had_suggest_a_larger_size(size, wanted):
    with pytest.raises(MazeError, match=f"exactly {wanted} routes.*larger size"):
        generate(size=size, routes=wanted)


@pytest.mark.parametrize("shape", SHAPES)
def test_presets_grow_harder(shape):
    mazes = [finish(generate_maze(preset.recipe(shape, "a"))) for preset in PRESETS]
    assert [count(maze) for maze in mazes] == [preset.routes for preset in PRESETS]
    assert all(len(a) < len(b) and count(a) < count(b) for a, b in pairwise(mazes))


@given(st.sampled_from(["square", "hex", "triangle"]), st.integers(), st.data())
def test_the_tree_foretells_the_routes_and_their_lengths(shape, seed, data):
    maze = generate(shape=shape, size=(6, 5), algorithm="kruskal", seed=seed)
    standing = sorted(set(open_maze(shape, 6, 5).passages()) - set(maze.passages()))
    walls = data.draw(st.lists(st.sampled_from(standing), unique=True, max_size=6))
    layout = Layout(Draft(maze.grid, maze.open_sides), finish(plan_rooms(maze.grid)))
    tree = finish(build_tree(layout, maze.start, maze.goals[0]))
    footprints = tree.routes([tree.shortcut(*wall) for wall in walls], limit=100)
    graph = networkx.Graph([*maze.passages(), *walls])
    lengths = [len(path) - 1 for path in networkx.all_simple_paths(graph, maze.start, maze.goals)]
    assert sorted(footprint.bit_count() for footprint in footprints) == sorted(lengths)
