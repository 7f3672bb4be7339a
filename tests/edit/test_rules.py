"""Placing rules, and what the other edits do to them."""

from dataclasses import replace

import pytest

from everyway import count
from everyway.app.edit.changes import with_move_toggled, with_steps, with_target, without_rules
from everyway.app.edit.editor import Editor
from everyway.app.edit.live_count import puzzle_verdict
from everyway.app.edit.replace_maze import regenerate_walls, suggested_size
from everyway.app.edit.toolbar_state import EditControls
from everyway.generators import Recipe
from everyway.links.link import Link
from everyway.maze import MazeError, Rules, finish
from everyway.maze.rules import CELL_RULES
from tests.edit.test_editor import RIGHT, editing, stroke
from tests.mazes import open_maze

ROOM = open_maze("square", 4, 3)
RULED = replace(ROOM.with_rules(via=[(1, 0)], cover=True, steps=(3, 11), moves="RLD"), target=5)


@pytest.mark.parametrize("name", CELL_RULES)
def test_one_tool_places_and_removes_each_clue(name):
    editor = editing(ROOM, name)
    editor.tap((1.5, 1.5))
    assert list(editor.maze.rules.clues()) == [(name, 5)]
    editor.use_tool()
    assert editor.maze == ROOM
    stroke(editor, (0.5, 0.5), (2.5, 0.5))
    editor.drag_step(RIGHT)
    assert list(editor.maze.rules.clues()) == [(name, 1), (name, 2), (name, 3)]
    stroke(editor, (3.5, 0.5), (0.5, 0.5))
    assert editor.maze == ROOM


def test_a_clue_takes_the_place_of_another_but_erases_only_its_own_kind():
    editor = editing(ROOM.with_rules(via=[(1, 0), (2, 0)]), "turn")
    editor.tap((1.5, 0.5))
    assert list(editor.maze.rules.clues()) == [("via", 2), ("turn", 1)]
    stroke(editor, (1.5, 0.5), (2.5, 0.5))
    assert list(editor.maze.rules.clues()) == [("via", 2)]


@pytest.mark.parametrize("tool", ["walls", "dig", "start", "goals", "block"])
def test_rules_outlive_the_other_tools(tool):
    editor = editing(RULED, tool)
    editor.tap((1.9, 1.5))
    stroke(editor, (0.1, 2.1), (2.4, 2.2))
    assert (editor.maze.rules, editor.maze.target) == (RULED.rules, 5)


def test_a_clue_goes_with_its_cell_and_comes_back_with_undo():
    editor = editing(RULED, "block")
    editor.tap((1.5, 0.5))
    assert editor.maze.rules == replace(RULED.rules, via=frozenset())
    editor.undo()
    assert editor.maze == RULED


@pytest.mark.parametrize(
    ("tool", "x", "reason"),
    [
        ("start", 1.5, "clue is there"),
        ("goals", 1.5, "clue is there"),
        ("avoid", 0.5, "start away"),
    ],
)
def test_a_cell_holds_one_thing(tool, x, reason):
    with pytest.raises(MazeError, match=reason):
        editing(RULED, tool).tap((x, 0.5))


def test_the_start_is_dragged_over_a_clue_without_harming_it():
    editor = Editor(RULED)
    stroke(editor, (0.5, 0.5), (2.5, 0.5))
    assert editor.maze == replace(RULED, start=2)


def test_moves_are_switched_off_one_by_one_but_not_the_last():
    maze = ROOM
    for move in "LUD":
        maze = with_move_toggled(maze, move)
    assert maze.rules == Rules(moves="R")
    with pytest.raises(MazeError, match="needs a direction"):
        with_move_toggled(maze, "R")
    for move in "DLU":
        maze = with_move_toggled(maze, move)
    assert maze == ROOM


def test_new_walls_keep_the_rules_but_for_clues_that_tiles_bury():
    filled = finish(regenerate_walls(RULED, "prim", "a", 1))
    assert (filled.rules, filled.target) == (RULED.rules, 5)
    tiled = open_maze("tiles", 7, 7)
    tiled = replace(tiled, rules=Rules(via=frozenset(range(1, 48))))
    filled = finish(regenerate_walls(tiled, "prim", "a", 1))
    assert filled.rules.via == set(filled) - {filled.start, *filled.goals}


def test_only_the_tools_that_suit_a_grid_can_be_held():
    controls = EditControls(ROOM, Link(ROOM))
    controls.choose("turn")
    controls.choose("moves")
    assert (controls.tool, controls.can_aim) == ("moves", False)
    controls.editor.commit(open_maze("triangle", 4, 2))
    for tool in "turn", "straight", "moves":
        controls.choose(tool)
        assert (controls.tool, controls.can_aim) == ("walls", True)


def test_the_advice_follows_the_tool_the_hand_and_the_zoom():
    controls = EditControls(open_maze("tiles", 3, 3), Link(ROOM))
    assert controls.advice.startswith("Tap a tile")
    controls.choose("via")
    controls.choose("pan")
    assert controls.advice == "Drag to look around."
    controls.use_keys()
    assert controls.advice.endswith("gem. Space adds or removes one.")
    controls.is_zoomed_out = True
    assert (controls.advice, controls.can_aim) == ("An arrow zooms in.", False)


def test_a_blank_grid_is_offered_at_the_size_on_show():
    assert suggested_size("square", ROOM.grid) == "4x3"
    assert suggested_size("circle", ROOM.grid).isdecimal()


def test_steps_and_a_target_are_typed_and_lifted():
    maze = with_target(with_steps(ROOM, " 7 – 9 "), "5")
    assert (maze.rules.steps, maze.target) == ((7, 9), 5)
    assert with_target(with_steps(maze, " "), "") == without_rules(maze) == ROOM
    for change, typed in (with_steps, "7-"), (with_steps, "9-7"), (with_target, "0"):
        with pytest.raises(MazeError):
            change(ROOM, typed)


@pytest.mark.parametrize(
    ("maze", "words", "wants_clues"),
    [
        (ROOM, "The puzzle has more than one answer.", True),
        (ROOM.with_rules(steps=4), "The puzzle has no answer.", False),
        (open_maze("square", 2, 2).with_rules(via=[(1, 0)]), "one answer, and is grade 1", False),
        (replace(ROOM, target=3), "The puzzle has no answer.", False),
    ],
)
def test_an_author_is_told_how_the_puzzle_stands(maze, words, wants_clues):
    sentence, is_offered = finish(puzzle_verdict(maze, count(maze)))
    assert (words in sentence, is_offered) == (True, wants_clues)


def test_edits_share_one_entry_in_the_history_and_undo_brings_back_a_seeds_link():
    link = Link(Recipe())
    controls = EditControls(ROOM, link)
    published = []
    for act in Editor.use_tool, lambda editor: editor.tap((1.5, 1)), Editor.undo, Editor.undo:
        act(controls.editor)
        published.append(controls.next_link())
    assert published == [(None, False), (None, True), (None, True), (link, True)]
    assert EditControls.resumed(controls, ROOM, link).editor.history.can_redo
    assert not EditControls.resumed(controls, RULED, link).editor.history.can_redo


def test_refused_steps_leave_nothing_of_what_was_typed_before():
    editor = Editor(open_maze("square", 3, 3))
    for length in range(1, 6):
        editor.preview_typed(with_steps, "20-10"[:length])
    assert editor.maze.rules.steps is None
