"""Every rule, alone and mixed, in every part of the solver, against listing and filtering."""

from collections import Counter
from dataclasses import replace
from itertools import islice, pairwise
from math import comb, inf
from random import Random

import pytest

import everyway
from everyway.maze import SHAPES, Rules, finish
from everyway.solver.budget import Clock, OutOfBudget
from everyway.solver.counting import acyclic, near_shortest
from everyway.solver.counting.count import count
from everyway.solver.counting.shortest import shortest_count
from everyway.solver.listing import depth_first_with_rules, steps_left_bound
from everyway.solver.listing.from_diagram import list_diagram_routes
from everyway.solver.listing.obeying_rules import list_by_diagram
from everyway.solver.listing.routes import find_first_route, list_first_routes, routes
from everyway.solver.prepared_maze import prepare_maze
from everyway.solver.statistics.within_budget import final_survey
from tests.mazes import open_maze, tiles
from tests.solver.references import by_filtering, by_queue, obeys, ruled, rules_for


def check_numbers(maze, numbers, expected):
    for number in {1, len(expected), *Random(1).choices(range(1, len(expected) + 1), k=4)}:
        route = expected[number - 1]
        assert (finish(numbers.route(number)), finish(numbers.number(route))) == (route, number)
        rest = list_diagram_routes(maze, numbers.diagram, range(len(route) - 1, len(maze)), route)
        assert [*islice(filter(None, rest), 8)] == expected[number : number + 8]


def check(maze, expected=None):
    expected = by_filtering(maze) if expected is None else expected
    assert list(routes(maze)) == by_queue(maze) == expected
    assert sorted(routes(maze, order="any")) == sorted(expected)
    prepared = finish(prepare_maze(maze))
    if prepared and prepared.maze.is_ruled:  # whichever is the quicker, each must be right
        assert list(filter(None, depth_first_with_rules.list_depth_first(prepared))) == expected
        assert list(filter(None, list_by_diagram(prepared))) == expected
        if not (maze.rules.steps or maze.rules.cover):
            nearest = filter(None, depth_first_with_rules.list_nearest_first(prepared))
            assert sorted(nearest) == sorted(expected)

    survey = finish(final_survey(maze, inf))
    assert survey.count == len(expected)
    assert survey.uses == Counter(tuple(sorted(p)) for route in expected for p in pairwise(route))
    assert survey.heat == {passage: n / len(expected) for passage, n in survey.uses.items()}
    assert survey.lengths == Counter(len(route) - 1 for route in expected)
    visits = Counter(cell for route in expected for cell in route)
    assert all(survey.through(cell) == visits[cell] for cell in maze.grid.cells)
    assert shortest_count(maze, inf) == sum(len(route) == len(expected[0]) for route in expected)
    if expected:
        check_numbers(maze, survey.numbers, expected)
        assert survey.longest in expected
        assert len(survey.longest) == len(expected[-1])
        assert survey.sample(Random(1)) in expected
    return bool(expected)


@pytest.mark.parametrize(("shape", "name"), [(s, name) for s in SHAPES for name in rules_for(s)])
def test_each_rule_alone(shape, name):
    assert sum(check(ruled(shape, [name], seed)) for seed in range(3))


@pytest.mark.parametrize("shape", SHAPES)
def test_rules_mixed(shape):
    """Mazes with no route are checked too, until five have had some."""
    rng = Random(shape)
    mixes = (rng.sample(rules_for(shape), rng.randint(2, 4)) for _ in range(60))
    have_routes = (check(ruled(shape, names, seed)) for seed, names in enumerate(mixes))
    assert len([*islice(filter(None, have_routes), 5)]) == 5


@pytest.mark.parametrize(
    ("module", "limit", "value"),
    [
        (depth_first_with_rules, "_STEPS_BETWEEN_CHECKS", 1),
        (depth_first_with_rules, "_CELLS_REMEMBERED", 30),
        (steps_left_bound, "_FEW_STOPS", 0),
        (steps_left_bound, "_MOST_STOPS", 1),
        (near_shortest, "_FEW_DETOURS", -1),
        (near_shortest, "_FEW_DETOURS", 99),
    ],
)
def test_what_only_other_mazes_reach_gives_the_same_answers(monkeypatch, module, limit, value):
    monkeypatch.setattr(module, limit, value)
    assert sum(check(ruled(shape, ["via", "steps"], limit)) for shape in SHAPES)


@pytest.mark.parametrize("moves", ["RD", "RDL", "RDU", "LU", "LUR", "LUD"])
def test_moves_with_clues_and_steps(moves):
    room = open_maze("square", 4, 3)
    if "D" not in moves[:2]:
        room = replace(room, start=11, goals=(0,))
    assert check(room.with_rules(moves=moves, via=[(1, 1)], steps=(5, 9)))
    assert check(room.with_rules(moves=moves, turn=[(2, 1)]))
    check(room.with_rules(moves=moves, cover=True))


def test_a_turn_between_two_rooms_ties_them_together():
    maze = tiles("S.#", "...", "#.G")
    assert check(maze.with_rules(turn=[(1, 1)]))
    assert check(maze.with_rules(straight=[(1, 1)]))


@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        (Rules(via=frozenset([0]), steps=(0, 3)), 1),
        (Rules(cover=True), 0),
        (Rules(steps=(1, 2)), 0),
    ],
)
def test_a_start_on_a_goal_obeys_the_rules_too(rules, expected):
    maze = replace(tiles("SG"), goals=(0,), rules=rules)
    assert count(maze) == len(list(routes(maze))) == expected


def test_counts_beyond_brute_force():
    assert count(open_maze("square", 7, 7).with_rules(cover=True), inf) == 111712  # OEIS A001184
    room = open_maze("square", 60, 60)  # too wide to sweep
    assert count(room.with_rules(moves="RD"), inf) == comb(118, 59)
    assert count(room.with_rules(moves="RD", steps=(0, 3000)), inf) == comb(118, 59)
    assert count(room.with_rules(steps=118), inf) == comb(118, 59)
    assert count(room.with_rules(moves="RDL"), inf) == 60**59  # where to leave each row


def test_lengths_too_long_to_hold_leave_a_bound(monkeypatch):
    monkeypatch.setattr(acyclic, "STAGE_BYTES", 1)
    result = count(open_maze("square", 40, 40).with_rules(moves="RDL", steps=90), inf)
    assert (result.value, result.exact) == (1, False)


ROOM = open_maze("square", 20, 20)


@pytest.mark.parametrize(
    ("maze", "steps"),
    [
        (open_maze("square", 11, 11).with_rules(cover=True), 120),
        (ROOM.with_rules(via=[(17, 16), (9, 7), (1, 12), (3, 16), (18, 5), (12, 14)]), 68),
        (ROOM.with_rules(turn=[(15, 3)], straight=[(4, 15)]), 60),
        (ROOM.with_rules(steps=200), 200),
        (ROOM.with_rules(steps=201), None),
        (ROOM.with_rules(cover=True), None),
        (ROOM.with_rules(straight=[(19, 0)]), None),
        (ROOM.with_rules(via=[(0, 9)], avoid=[(0, 8), (1, 9)]), None),
    ],
)
def test_route_one_in_an_open_room_takes_few_heartbeats(maze, steps):
    work = find_first_route(maze)
    with pytest.raises(StopIteration) as done:
        [next(work) for _ in range(500)]
    route = done.value.value
    assert (route and len(route) - 1) == steps
    assert not route or obeys(maze, route)


def test_the_first_routes_are_as_many_as_asked_for_or_as_there_are():
    maze = everyway.generate(size=(6, 6), routes=5, seed="few")
    every = list(routes(maze))
    assert [finish(list_first_routes(maze, most)) for most in (0, 2, 9)] == [[], every[:2], every]


def test_a_search_can_be_given_a_budget():
    maze = ROOM.with_rules(steps=200)
    assert len(finish(Clock(inf).running(find_first_route(maze)))) == 201
    with pytest.raises(OutOfBudget, match="budget of 0 seconds"):
        finish(Clock(0).running(find_first_route(maze)))
