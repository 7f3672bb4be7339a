"""Placing arrows, portals and bridges, and what the other edits do to them."""

from contextlib import suppress
from dataclasses import replace
from random import Random
from typing import get_args

import pytest

from everyway import count, routes
from everyway.app.edit.changes import with_wall
from everyway.app.edit.editor import Tool
from everyway.app.edit.live_count import count_with_bounds, puzzle_verdict
from everyway.app.edit.replace_maze import regenerate_walls
from everyway.app.edit.toolbar_state import EditControls
from everyway.app.edit.twists import with_arrow_turned, with_bridge_toggled, with_portals
from everyway.links.link import Link, format_link, parse_link
from everyway.maze import MazeError, finish
from everyway.maze.jumps import BRIDGE, PORTAL, Jump
from everyway.puzzles.making.add_clues import add_clues
from tests.edit.test_editor import DOWN, RIGHT, editing, stroke
from tests.mazes import open_maze

ROOM = open_maze("square", 4, 4)
UNDER, PAIR = Jump(BRIDGE, 4, 6), Jump(PORTAL, 3, 12)
TWISTED = with_arrow_turned(with_portals(with_bridge_toggled(ROOM, 5), 3, 12), 10)


def tapped(maze, tool, *cells):
    editor = editing(maze, tool)
    for cell in cells:
        editor.tap(maze.grid.centre(cell))
    return editor


def test_taps_turn_an_arrow_through_its_open_sides_and_then_remove_it():
    ways = [tapped(ROOM, "arrows", *[1] * taps).maze.rules.arrows for taps in range(1, 5)]
    assert ways == [((1, "R"),), ((1, "D"),), ((1, "L"),), ()]
    assert tapped(TWISTED, "arrows", 4).maze.rules.arrows[0] == (4, "R")  # under the bridge


def test_a_drag_or_shift_lays_arrows_along_its_way():
    editor = editing(ROOM, "arrows")
    stroke(editor, (1.5, 0.5), (2.5, 0.5), (2.5, 1.5))
    editor.drag_step(DOWN)
    assert editor.maze.rules.arrows == ((1, "R"), (2, "D"), (6, "D"))
    stroke(editor, (2.5, 1.5), (2.5, 0.5), (1.5, 0.5))
    assert editor.maze == ROOM
    editor = tapped(with_wall(ROOM, 1, 2, standing=True), "arrows", 1)
    with pytest.raises(MazeError, match="cannot point at a wall"):
        editor.drag_step(RIGHT)


def test_a_pair_of_portals_takes_two_presses_and_one_undo():
    controls = EditControls(ROOM, Link(ROOM))
    controls.choose("portal")
    editor = controls.editor
    editor.tap(ROOM.grid.centre(12))
    assert (editor.maze, editor.lone_portal, "its twin" in controls.advice) == (ROOM, 12, True)
    for direction in (-DOWN, RIGHT) * 3:
        editor.move(direction)
    editor.use_tool()
    assert (editor.maze.jumps, "its twin" in controls.advice) == ((PAIR,), False)
    editor.undo()
    assert editor.maze == tapped(ROOM, "portal", 3, 12, 12).maze == ROOM
    assert tapped(ROOM, "portal", 1, 1, 3, 12).maze.jumps == (PAIR,)


def test_a_bridge_goes_on_a_crossroads_or_a_corridor_and_comes_off():
    editor = tapped(ROOM, "bridge", 5)
    assert (editor.maze.jumps, sorted(editor.maze.exits(5))) == ((UNDER,), [1, 9])
    assert "a bridge" in editor.cursor.words(editor.maze, facing=False)
    editor.use_tool()
    assert editor.maze.jumps == ()
    across = with_wall(with_wall(ROOM, 5, 1, standing=True), 5, 9, standing=True)
    assert tapped(across, "bridge", 5).maze == replace(across, jumps=(Jump(BRIDGE, 1, 9),))


@pytest.mark.parametrize(
    ("maze", "tool", "cells", "refusal"),
    [
        (TWISTED, "arrows", [0], "Move the start"),
        (TWISTED, "arrows", [3], "A portal is there"),
        (TWISTED, "portal", [15], "Move the goal"),
        (TWISTED, "portal", [10], "An arrow is there"),
        (TWISTED, "portal", [5], "A bridge is there"),
        (TWISTED, "portal", [1, 2], "side by side"),
        (TWISTED, "portal", [1, 12], "A portal is there"),
        (TWISTED, "portal", [4, 6], "both a bridge and a portal"),
        (tapped(ROOM, "block", 1).maze, "portal", [1], "on the floor"),
        (TWISTED, "bridge", [1], "straight corridor"),
        (with_wall(ROOM, 1, 5, standing=True), "bridge", [1], "a cell on each side"),
        (TWISTED, "bridge", [6], "straight corridor"),
        (TWISTED, "start", [3], "A portal is there"),
        (TWISTED, "goals", [10], "An arrow is there"),
        (TWISTED, "via", [12], "A portal is there"),
    ],
)
def test_a_refusal_says_why(maze, tool, cells, refusal):
    with pytest.raises(MazeError, match=refusal):
        tapped(maze, tool, *cells)


@pytest.mark.parametrize(
    ("tool", "cell", "jumps", "arrows"),
    [
        ("block", 14, (UNDER, PAIR), 1),
        ("block", 3, (UNDER,), 1),
        *(("block", cell, (PAIR,), 1) for cell in (4, 5, 9)),
        ("block", 10, (UNDER, PAIR), 0),
        ("via", 10, (UNDER, PAIR), 0),
        ("start", 5, (UNDER, PAIR), 1),
    ],
)
def test_another_tool_drops_only_the_twist_that_it_leaves_no_room_for(tool, cell, jumps, arrows):
    maze = tapped(TWISTED, tool, cell).maze
    assert (maze.jumps, len(maze.rules.arrows)) == (jumps, arrows)


def test_a_bridge_goes_when_its_own_walls_change():
    assert with_wall(TWISTED, 1, 2, standing=True).jumps == (UNDER, PAIR)
    assert with_wall(TWISTED, 5, 6, standing=False).jumps == (PAIR,)
    assert with_wall(TWISTED, 5, 1, standing=True).jumps == (PAIR,)


def test_new_walls_keep_portals_and_arrows_unless_they_bury_them():
    new = finish(regenerate_walls(TWISTED, "prim", "a", 2))
    assert (new.jumps, new.rules) == ((PAIR,), TWISTED.rules)
    floor = with_portals(with_portals(open_maze("tiles", 5, 5), 2, 10), 6, 20)
    floor = floor.with_rules(arrows=[(3, 3, "R"), (2, 2, "R")])
    new = finish(regenerate_walls(floor, "prim", "a", 0))
    assert (new.jumps, new.rules.arrows) == ((Jump(PORTAL, 2, 10),), ((12, "R"),))


def test_added_clues_keep_the_twists():
    puzzle = finish(add_clues(TWISTED, "a"))
    assert (puzzle.jumps, puzzle.rules.arrows) == (TWISTED.jumps, TWISTED.rules.arrows)
    assert "one answer, and is grade" in finish(puzzle_verdict(puzzle, count(puzzle)))[0]


@pytest.mark.parametrize("shape", ["square", "tiles"])
def test_any_edits_leave_a_maze_that_links_and_counts_truly(shape):
    chance, kinds = Random(22), set()
    for _ in range(25):
        controls = EditControls(room := open_maze(shape, 4, 4), Link(room))
        editor = controls.editor
        for _ in range(12):
            controls.choose(chance.choice(get_args(Tool) + ("portal", "bridge", "walls") * 2))
            points = [(chance.uniform(0, 4), chance.uniform(0, 4)) for _ in range(2)]
            if chance.random() < 0.3:
                stroke(editor, *points)  # which is never refused
                continue
            for point in points:
                with suppress(MazeError):
                    editor.tap(point)
        maze = editor.maze
        kinds |= {jump.kind for jump in maze.jumps}
        assert parse_link(format_link(Link(maze))).source == maze
        assert finish(count_with_bounds(maze)).value == len([*routes(maze)])
    assert kinds == ({PORTAL, BRIDGE} if shape == "square" else {PORTAL})
