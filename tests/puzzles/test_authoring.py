from dataclasses import replace

import pytest

import everyway
from everyway.levels.chapters import CHAPTERS
from everyway.levels.stock import stored_puzzle
from everyway.maze import SHAPES, MazeError, finish
from everyway.puzzles.making.add_clues import add_clues
from everyway.puzzles.making.judge_puzzle import judge_puzzle
from tests.mazes import open_maze, tiles
from tests.solver.references import tangle


@pytest.mark.parametrize("shape", SHAPES)
def test_any_maze_with_routes_becomes_a_puzzle(shape):
    for maze in (tangle(shape, seed) for seed in range(3)):
        puzzle = finish(add_clues(maze, "a"))
        assert everyway.count(puzzle) == 1
        assert finish(judge_puzzle(puzzle)).grade in (1, 2, 3)
        assert finish(add_clues(puzzle)) == puzzle


def test_the_authors_walls_and_clues_are_kept():
    maze = open_maze("square", 4, 4).with_rules(via=[(3, 0)], avoid=[(1, 1)])
    assert finish(judge_puzzle(maze)).sentence == "The puzzle has more than one answer."
    puzzle = finish(add_clues(maze))
    assert puzzle.open_sides == maze.open_sides
    assert set(puzzle.rules.clues()) > set(maze.rules.clues())


def test_walls_are_added_where_no_clue_can_help():
    maze = open_maze("circle", 3).with_rules(cover=True)
    puzzle = finish(add_clues(maze))
    assert puzzle.rules == maze.rules
    assert everyway.count(puzzle) == 1


def test_one_answer_that_reasoning_does_not_find_has_no_grade():
    maze = open_maze("square", 2, 2).with_rules(moves="R")
    assert finish(judge_puzzle(maze)) == (0, None)
    assert finish(judge_puzzle(replace(maze, goals=(1,)))) == (1, None)


def test_doors_are_judged_by_their_target():
    level = CHAPTERS["Doors"].levels[10]
    maze = stored_puzzle(level.recipe).maze
    assert finish(judge_puzzle(maze)) == (1, level.recipe.grade)
    assert finish(judge_puzzle(replace(maze, target=90))) == (0, None)


@pytest.mark.parametrize(
    ("maze", "words"),
    [
        (tiles("S#G"), "No route"),
        (replace(tiles("S.G"), goals=(0,)), "start is on a goal"),
        (open_maze("square", 51, 50), "limit is 2,500"),
    ],
)
def test_refusals(maze, words):
    with pytest.raises(MazeError, match=words):
        finish(add_clues(maze))
