import tracemalloc
from collections import deque
from itertools import islice
from pathlib import Path

import pytest
from hypothesis import given

import everyway
from everyway.maze import Maze, MazeError
from everyway.solver import reduction
from everyway.solver.listing import any_order, any_order_small, shortest_first
from everyway.solver.listing.routes import list_routes, routes
from tests.mazes import open_maze, small_mazes, tiles
from tests.solver.references import TANGLES, by_networkx, by_queue, is_route

ORDERS = ["shortest", "any"]


def check(maze):
    expected = by_queue(maze)
    assert list(routes(maze)) == expected
    assert sorted(routes(maze, order="any")) == sorted(expected)
    return expected


@given(small_mazes())
def test_routes_are_networkx_s_in_the_queue_s_order(maze):
    assert sorted(check(maze)) == sorted(by_networkx(maze))


@pytest.mark.parametrize("maze", TANGLES)
def test_larger_mazes_of_every_shape(maze):
    assert sorted(check(maze)) == sorted(by_networkx(maze))


@pytest.mark.parametrize(
    ("module", "limit", "value"),
    [
        (any_order, "_MOST_WALKED", 4),
        (any_order, "_MOST_WALKED", 10),
        (any_order_small, "_CELLS_REMEMBERED", 100),
        (reduction, "_JUNCTIONS_REMEMBERED", 2),
        (shortest_first, "_BACKLOG", 0),
    ],
)
def test_what_only_large_mazes_reach_gives_the_same_routes(monkeypatch, module, limit, value):
    monkeypatch.setattr(module, limit, value)
    for maze in TANGLES[::2]:
        check(maze)


@pytest.mark.parametrize("order", ORDERS)
@pytest.mark.parametrize(("side", "expected"), [(2, 2), (3, 12), (4, 184), (5, 8512)])
def test_open_grids(order, side, expected):
    found = list(routes(open_maze("square", side, side), order))
    assert len(found) == len(set(found)) == expected


def test_ties_go_right_left_up_down():
    maze = tiles("#G#", "GSG", "#G#")
    assert list(routes(maze)) == [(4, 5), (4, 3), (4, 1), (4, 7)]


@pytest.mark.parametrize("order", ORDERS)
def test_a_route_ends_at_the_first_goal(order):
    assert list(routes(tiles("SGG"), order)) == [(0, 1)]
    room = open_maze("square", 2, 2)
    assert list(routes(Maze(room.grid, room.open_sides, 3, (0, 3)), order)) == [(3,)]


def test_an_unknown_order_is_refused_at_once():
    with pytest.raises(MazeError, match="shortest, any"):
        routes(tiles("SG"), "longest")


def longest_wait(maze, order, wanted):
    """The most heartbeats before one route or the end: a measure of work that needs no clock."""
    longest = wait = 0
    for item in list_routes(maze, order):
        wait = 0 if item else wait + 1
        longest = max(longest, wait)
        wanted -= bool(item)
        if not wanted or wait > 10_000:
            break
    return longest


@pytest.mark.parametrize("order", ORDERS)
def test_rooms_that_lead_nowhere_are_not_searched(order):
    room = ["." * 20] * 20
    sealed = tiles("S" + "." * 19, *room, "#" * 20, "." * 19 + "G")
    off_the_corridor = tiles("S" + "." * 18 + "G", "#." + "#" * 18, *room)
    for maze, expected in (sealed, 0), (off_the_corridor, 1):
        assert longest_wait(maze, order, 2) < 20
        assert len(list(routes(maze, order))) == expected


@pytest.mark.parametrize("order", ORDERS)
@pytest.mark.parametrize("side", [12, 40])
def test_no_wandering_in_a_room_that_the_path_has_sealed(order, side):
    # Both doors of the room are by the goal, so a path soon shuts itself in.
    maze = tiles("G" + "." * (side - 1), ".S" + "." * (side - 2), *["." * side] * (side - 2))
    assert longest_wait(maze, order, 300) < 1000


def test_a_search_that_gives_up_on_an_enclosed_goal_loses_no_route():
    def first_routes(side):
        maze = tiles("G" + "." * (side - 1), ".S" + "." * (side - 2), *["." * side] * (side - 2))
        return [list(map(maze.position, route)) for route in islice(routes(maze), 400)]

    assert first_routes(40) == first_routes(10)


@pytest.mark.parametrize("order", ORDERS)
def test_a_large_open_map_gives_routes_at_once(order):
    maze = tiles("S" + "." * 119, *["." * 120] * 118, "." * 119 + "G")
    found = list(islice(routes(maze, order), 40))
    assert order == "any" or len(found[-1]) == 239
    assert len(set(found)) == 40
    assert all(is_route(maze, route) for route in found)


def test_streaming_takes_no_more_memory_for_more_routes():
    maze = everyway.read(
        (Path(__file__).parents[2] / "bench/mazes/20x20-40-loops-1.txt").read_text()
    )
    stream = routes(maze, order="any")
    tracemalloc.start()
    try:
        deque(islice(stream, 10_000), maxlen=0)
        _, few = tracemalloc.get_traced_memory()
        deque(islice(stream, 50_000), maxlen=0)
        _, many = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    # The cache fills to a slightly different size each time. A pointer kept per route would show.
    assert many < few + 100_000
