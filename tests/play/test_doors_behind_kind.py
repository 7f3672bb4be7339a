"""One test decides what is a Doors puzzle, so every part of the site agrees about a maze."""

import ast
from dataclasses import replace
from pathlib import Path

import pytest

import everyway
from everyway.app.explore.solver_results import Exploration
from everyway.app.play.kinds import basic_kind
from everyway.app.printing.maze_drawing import draw_answer
from everyway.app.printing.questions import make_question
from everyway.links.route_filters import Question
from everyway.maze import finish

MAZE = everyway.generate(size=(4, 4), routes=3, seed="1")
# The kind and its puzzle makers, then whatever reads or writes a stored form.
MAY_READ_A_TARGET = (
    *("app/play/kinds/open_one_wall.py", "puzzles/", "levels/", "maze/model.py"),
    *("formats/", "links/", "library/convert.py", "app/printing/exports.py"),
    "app/play/progress.py",
)


@pytest.mark.parametrize("target", [100, 10**6])
def test_a_target_beyond_the_limit_makes_a_plain_maze_everywhere(target):
    maze = everyway.read(everyway.to_json(replace(MAZE, target=target)))
    printed, plain = (finish(make_question(each, each, "")) for each in (maze, MAZE))
    assert printed.task == "Find all 3 routes."
    for answer in printed.answers:
        assert printed.caption(answer) == plain.caption(answer)
        assert draw_answer(maze, answer, 5) == draw_answer(MAZE, answer, 5)
    assert basic_kind(maze).refusal((0, 15)) == basic_kind(MAZE).refusal((0, 15))
    assert not Question(maze).lacks_door
    assert Exploration(Question(maze)).question_words == ""


def test_the_largest_target_makes_a_doors_puzzle_everywhere():
    maze = replace(MAZE, target=99)
    printed = finish(make_question(maze, maze, ""))
    assert (
        printed.task
        == Exploration(Question(maze)).question_words
        == "Open one wall to make exactly 99 routes."
    )
    assert printed.caption((0, 1)) == "Open the ringed wall"
    assert Question(maze).lacks_door


def test_only_the_kind_and_the_formats_read_a_target():
    root = Path(everyway.__file__).parent
    readers = {
        path.relative_to(root).as_posix()
        for path in root.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Attribute)
        and node.attr == "target"
        and ast.unparse(node.value).endswith(("maze", "source"))
    }
    assert "formats/json_maze.py" in readers
    assert not {path for path in readers if not path.startswith(MAY_READ_A_TARGET)}
