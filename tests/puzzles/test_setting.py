"""A seed gives the same puzzle for ever. If the golden test fails, mend the code."""

import json
from dataclasses import replace
from functools import cache
from itertools import pairwise
from pathlib import Path
from random import Random

import pytest

import everyway
from everyway.maze import MazeError, finish
from everyway.maze.check_route import route_flaw
from everyway.puzzles.compact_encoding import decode, encode
from everyway.puzzles.counts_by_clue import count_by_clue
from everyway.puzzles.doors_puzzle import TARGETS, openable_walls, with_wall_opened
from everyway.puzzles.making.generate import generate_puzzle
from everyway.puzzles.reasoning.next_hint import all_deductions, next_deduction
from everyway.puzzles.reasoning.solve import solve_puzzle
from everyway.puzzles.recipe import GRADES, KINDS, SHAPES_OF, PuzzleRecipe, sizes_of

GOLDEN = {
    PuzzleRecipe(**entry["recipe"]): int(entry["code"], 16)
    for entry in json.loads(Path(__file__).with_name("golden.json").read_text(encoding="utf-8"))
}
ROUTE_PUZZLES = [recipe for recipe in GOLDEN if recipe.puzzle != "doors"]


@cache
def made(recipe):
    return finish(generate_puzzle(recipe))


def named(recipe):
    return f"{recipe.puzzle}-{recipe.shape}-{recipe.grade}"


@pytest.mark.parametrize("recipe", GOLDEN, ids=named)
def test_a_recipe_gives_its_golden_puzzle(recipe):
    assert made(recipe) == decode(GOLDEN[recipe], recipe.grid)
    assert encode(made(recipe)) == GOLDEN[recipe]


def test_every_kind_is_pinned_in_every_shape_and_grade():
    for kind in KINDS:
        pinned = [recipe for recipe in GOLDEN if recipe.puzzle == kind]
        assert {recipe.shape for recipe in pinned} == set(SHAPES_OF[kind])
        assert {recipe.grade for recipe in pinned} == set(GRADES)


@pytest.mark.parametrize("recipe", ROUTE_PUZZLES, ids=named)
def test_one_answer_of_the_grade_and_nothing_to_spare(recipe):
    maze, answer = made(recipe)
    assert everyway.count(maze) == 1
    assert finish(solve_puzzle(maze)) == (answer, recipe.grade)
    rules = maze.rules
    for name, cell in [*rules.clues()][::3]:
        if not (name == "avoid" and rules.cover):
            fewer = replace(rules, **{name: getattr(rules, name) - {cell}})
            assert everyway.count(replace(maze, rules=fewer)).value > 1
    for wall in openable_walls(maze)[::4]:
        solution = finish(solve_puzzle(with_wall_opened(maze, wall)))
        assert solution is None or solution.grade > recipe.grade


@pytest.mark.parametrize("recipe", ROUTE_PUZZLES, ids=named)
def test_hints_alone_solve_it_and_go_on_from_any_right_marks(recipe):
    maze, answer = made(recipe)
    steps, hints = (
        {(min(step), max(step)) for step in pairwise(answer)},
        finish(all_deductions(maze)),
    )
    assert sorted(step for hint in hints for step in hint.used) == sorted(steps)
    assert max(hint.grade for hint in hints) == recipe.grade

    marked = set(Random(1).sample(sorted(maze.passages()), len(steps) // 3))
    hint = finish(next_deduction(maze, marked & steps, marked - steps))
    assert set(hint.used) <= steps - marked
    assert not set(hint.unused) & (steps | marked)


@pytest.mark.parametrize("recipe", [one for one in ROUTE_PUZZLES if one.grade == 1], ids=named)
def test_the_clues_narrow_the_routes_to_one(recipe):
    maze = made(recipe).maze
    counts = finish(count_by_clue(maze))
    assert counts[0] == everyway.count(replace(maze, rules=everyway.maze.NO_RULES))
    assert counts == sorted(set(counts), reverse=True)
    assert counts[-1] == 1
    assert maze.rules.cover or len(counts) == 1 + len([*maze.rules.clues(), *maze.rules.arrows])


@pytest.mark.parametrize("recipe", [one for one in GOLDEN if one.puzzle == "twists"], ids=named)
def test_each_kind_of_twist_in_a_puzzle_matters(recipe):
    maze, answer = made(recipe)
    assert maze.jumps or maze.rules.arrows
    for kind in {jump.kind for jump in maze.jumps}:
        without = replace(maze, jumps=tuple(jump for jump in maze.jumps if jump.kind != kind))
        assert route_flaw(without, answer)
    for arrow in maze.rules.arrows:
        fewer = replace(maze.rules, arrows=tuple(set(maze.rules.arrows) - {arrow}))
        assert everyway.count(replace(maze, rules=fewer)).value > 1


@pytest.mark.parametrize("recipe", [one for one in GOLDEN if one.puzzle == "doors"], ids=named)
def test_one_wall_makes_the_target(recipe):
    maze, answer = made(recipe)
    (door,) = (
        wall
        for wall in openable_walls(maze)
        if everyway.count(with_wall_opened(maze, wall)) == maze.target
    )
    assert answer in everyway.routes(with_wall_opened(maze, door))
    assert answer not in everyway.routes(maze)
    assert maze.target in TARGETS[recipe.grade]


def test_progress_only_rises():
    shares = list(generate_puzzle(PuzzleRecipe("gems", grade=3)))
    assert shares == sorted(shares)
    assert 0 <= shares[0] < shares[-1] < 1


def test_the_usual_size_is_on_the_menu():
    for kind in KINDS:
        for shape in SHAPES_OF[kind]:
            for grade in GRADES:
                if sizes := sizes_of(kind, shape, grade):
                    assert PuzzleRecipe(kind, shape, grade=grade).size in sizes


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        (("maze",), "gems, bends, fill, mixed, twists, doors"),
        (("bends", "circle"), "square, hex"),
        (("gems", "square", (), 6), "from 1 to 5"),
        (("gems", "square", (), True), "from 1 to 5"),
        (("gems", "square", (6.0, 6)), "whole numbers"),
        (("gems", "square", (4, 4), 5), "such as 5x5, 6x6.*grade 1 to 3 at this size"),
        (("gems", "square", (40, 40)), "9x9, 10x10.$"),
        (("gems", "square", (4000, 4000)), "9x9, 10x10.$"),
        (("gems", "square", (2, 9), 1), "such as 3x3"),
        (("fill", "triangle", (), 4), r"another shape \(square, hex, circle\), or grade 1 to 2"),
    ],
)
def test_a_refusal_says_what_can_be_made(fields, words):
    with pytest.raises(MazeError, match=words):
        PuzzleRecipe(*fields)
