import numpy
import pytest
from hypothesis import given, settings

from everyway import MazeError, check, generate, read, routes, spell_route
from tests.mazes import open_maze, small_mazes, tiles

RING = tiles("S..", ".#.", "..G")
BENT = tiles("S..", "##G")
LOOPY = generate(size=(5, 5), routes=4, seed="marking")


@settings(max_examples=25)
@given(small_mazes(longest_side=3))
def test_all_the_routes_pass_and_one_fewer_does_not(maze):
    every = list(routes(maze))
    assert check(maze, every)
    assert check(maze, [spell_route(maze, route) for route in every])
    assert check(maze, [str([*map(maze.position, route)]) for route in every])
    result = check(maze, every[1:])
    assert (bool(result), result.first_missing) == (not every, every[:1])


@pytest.mark.parametrize(
    "route",
    [
        "RRD",
        " r r d\r",
        "['R', 'R', 'D']",
        '"RRD",',
        "right -> right -> down",
        "EES",
        "→→↓",
        "1. RRD",
        "Path 1: RRD",
        "Route #1 (3 steps): RRD",
        "RRD (length 3)",
        "path = [(0, 0), (1, 0), (2, 0), (2, 1)]",
        "[[0,0],[1,0],[2,0],[2,1]]",
        "(0,0)->(1,0)->(2,0)->(2,1)",
        "0,0 1,0 2,0 2,1",
        "0,0 => 1,0 --> 2,0->2,1",
        "0 0 1 0 2 0 2 1",
        "(1, 1) (2, 1) (3, 1) (3, 2)",
        "(0, 1, 2, 5)",
        str([(numpy.int64(c), numpy.int64(r)) for c, r in [(0, 0), (1, 0), (2, 0), (2, 1)]]),
        ["R", "R", "D"],
        numpy.array([[0, 0], [1, 0], [2, 0], [2, 1]]),
    ],
    ids=repr,
)
def test_a_route_as_programs_print_it(route):
    assert check(BENT, ["", route, "]"])


def test_all_the_routes_on_one_line():
    assert check(RING, "['RRDD', 'DDRR']")
    assert check(RING, str([[*map(RING.position, route)] for route in routes(RING)]))
    assert [line for line, _ in check(RING, "\nRRDD DRRD").invalid] == [2]


def test_row_and_column_are_exchanged_only_on_good_evidence():
    exchanged = [[LOOPY.position(cell)[::-1] for cell in route] for route in routes(LOOPY)]
    result = check(LOOPY, exchanged)
    assert result
    assert "read as row,column" in result.assumed[0]
    assert not check(LOOPY, exchanged, cells="column-row")
    doubtful = check(tiles("S.", "#G"), ["0,0 0,1 1,1"])
    assert "wall" in doubtful.invalid[0].reason
    assert "would be right as row,column" in doubtful.assumed[0]


@pytest.mark.parametrize(
    ("route", "reason"),
    [
        ("RD", "Step 2 of the route walks into a wall from cell 1,0."),
        ("U", "Step 1 of the route walks into a wall from cell 0,0."),
        ("RL", "Step 2 of the route visits cell 0,0 a second time."),
        ("RRD", "The route stops short of the goal, at cell 2,1. Step 4 is missing."),
        ("RRDDL", "Step 5 of the route goes on past a goal."),
        ("RX", "Step 2 of the route is “X”, not one of RLUD."),
        ("0,0 2,0", "Step 1 of the route jumps from cell 0,0 to one not beside it."),
        ("1,0 2,0", "The route does not begin at the start, cell 0,0."),
        ("DDRR", "The route misses cell 2,0, which it must visit. That breaks the via rule, at"),
        ("All routes:", "Step 1 of the route is “A”"),
    ],
)
def test_a_wrong_route_names_the_step_and_the_reason(route, reason):
    result = check(RING.with_rules(via=[(2, 0)]), ["RRDD", route])
    ((line, said),) = result.invalid
    assert (line, said[: len(reason)], result.valid, bool(result)) == (2, reason, 1, False)


def test_a_repeat_is_counted_and_is_no_pass():
    result = check(RING, ["RRDD", "DDRR", "rrdd"])
    assert (result.valid, result.repeated, result.missing, bool(result)) == (2, 1, 0, False)


def test_the_missing_are_counted_and_not_listed():
    room = open_maze("square", 7, 7)
    result = check(room, ["R" * 6 + "D" * 6])
    assert (result.missing, result.exact, len(result.first_missing)) == (575780563, True, 5)
    hurried = check(open_maze("square", 20, 20), [], budget=0)
    assert hurried.missing > 0
    assert not hurried.exact


@pytest.mark.parametrize("routes", [(0, 1), 5, [[(0, 0, 0)]], [None], [[0.5]]], ids=repr)
def test_what_is_no_list_of_routes(routes):
    with pytest.raises(MazeError, match="list"):
        check(read("SG"), routes)
