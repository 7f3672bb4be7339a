"""Each kind of game, played through the state that the Play view shows."""

from dataclasses import replace
from itertools import pairwise, product

import pytest

from everyway import count, routes
from everyway.app.home import calendar
from everyway.app.new_maze.form import Form
from everyway.app.play import next_game
from everyway.app.play.board_art import badges
from everyway.app.play.clue_states import clue_states
from everyway.app.play.game import CROSS, LINE
from everyway.app.play.kinds import identify_kind, quick_kind
from everyway.app.play.progress import Progress
from everyway.app.play.saved_game import Result
from everyway.app.play.session import Session
from everyway.app.play.store import Store
from everyway.app.play.view_state import Playing
from everyway.drawing.palette import LIGHT
from everyway.drawing.primitives import Text
from everyway.levels.chapters import CHAPTERS, EVERY_WAY
from everyway.levels.maze_or_recipe import make_maze
from everyway.links.link import Link, Pack, pack_link
from everyway.maze import SHAPES, between, finish
from everyway.maze.check_route import trail_flaw
from everyway.puzzles.doors_puzzle import openable_walls, with_wall_opened
from everyway.puzzles.recipe import KINDS, PuzzleRecipe
from tests.mazes import open_maze, tiles
from tests.play.sessions import TODAY, Storage, drag, open_tab, playing, take_hint, walk, win

ROOM = open_maze("square", 3, 3)
SNAKE = ROOM.with_rules(cover=True, turn=[(2, 0)], straight=[(1, 0), (1, 1)])
ANSWER = [0, 1, 2, 5, 4, 3, 6, 7, 8]


def level(chapter, number):
    return CHAPTERS[chapter].levels[number - 1].recipe


def press(state, *keys):
    for key in keys:
        if key[-1] in "←↑→↓":
            state.play(lambda controls, key=key: controls.steer(key[-1], key[0] == "⇧"))
        else:
            state.play(state.accept if key == "Enter" else lambda c, key=key: c.press(key))


def tap(state, cell, neighbour=None):
    grid = state.game.maze.grid
    point = grid.centre(cell) if neighbour is None else grid.gap(cell, neighbour)
    state.play(lambda controls: controls.tap(point))


@pytest.mark.parametrize("chapter", CHAPTERS)
def test_a_level_is_the_kind_of_its_chapter(chapter):
    assert open_tab(level(chapter, 5)).kind.name == chapter


def unrecognised(maze, storage):
    session = Session(maze, maze, Store(storage, pytest.fail), lambda: TODAY)
    return Playing(session, Link(maze), uses_keys=True)


def test_no_level_waits_for_the_solver_to_know_its_kind():
    for each in EVERY_WAY.levels:
        assert quick_kind(each.recipe, finish(make_maze(each.recipe))).name == "Every way"


def test_play_before_the_kind_is_known_counts_and_wins_once():
    storage = Storage()
    for is_first_time in (True, False):
        state = unrecognised(SNAKE, storage)
        (route,) = routes(state.game.maze)
        state.play(lambda controls, route=route: controls.walk(route[1:]))
        assert not state.kind.can_hint
        state.session.recognise(finish(identify_kind(state.game.maze)))
        assert state.switch_kind() == is_first_time
        assert state.kind.is_puzzle
        assert state.session.result.stars == 3


def test_once_one_way_is_left_a_key_or_the_star_finishes_it():
    maze = tiles("S....", ".###.", ".###.", "....G")
    state = playing(maze)
    press(state, "Enter")
    assert (state.offer, state.game.found) == ("", ())
    press(state, "→")
    assert state.offer == "Finish"
    press(state, "Enter", "r", "↓")
    tap(state, maze.goals[0])
    assert state.session.result.stars == 3


def test_a_maze_with_one_route_is_left_to_the_player():
    state = playing(tiles("S...G"))
    press(state, "→")
    assert state.offer == ""


def test_after_a_finish_a_drag_from_the_ring_begins_a_new_trail():
    state = playing(ROOM)
    drag(state, 0, 1, 2, 5, 8)
    drag(state, 0, 3, 4)
    assert (state.game.trail, len(state.game.found)) == ([0, 3, 4], 1)


def test_with_many_routes_the_hint_is_a_shortest_route_that_keeps_what_it_can():
    state = playing(open_maze("square", 4, 4))
    drag(state, 0, 4, 5, 1)
    hint = take_hint(state)
    assert "Back up 1 step" in hint.words
    assert state.aim == "Find a shortest way to the star: 6 steps."
    assert walk(state.session, [0, 4, *hint.route]).has_won


def test_a_hint_shares_a_badge_with_the_key_for_its_way():
    state = playing(EVERY_WAY.levels[5].recipe)
    fork = take_hint(state).cell
    state.press_hint_button()
    route = state.kind.routes[0]
    state.play(lambda _: state.game.replace_trail(route[: route.index(fork) + 1]))
    texts = [mark.text for mark in badges(state, LIGHT, 50) if isinstance(mark, Text)]
    assert len(texts) == len(state.hint.labels)
    assert all(text[0] in "←↑→↓" and text[-1].isdigit() for text in texts)


@pytest.mark.parametrize(
    ("rules", "cells", "words"),
    [
        ({"via": [(0, 2), (1, 2)]}, [0, 1, 2, 5, 8], "you have missed 2 gems"),
        ({"avoid": [(1, 0)]}, [0, 1], "stone"),
        ({"turn": [(1, 0)]}, [0, 1, 2], "Turn there"),
        ({"straight": [(1, 0)]}, [0, 1, 4], "Go straight on there"),
        ({"cover": True}, [0, 1, 2, 5, 8], "4 cells"),
        ({"steps": 6}, [0, 1, 2, 5, 8], "must have 6"),
        ({"moves": "RD"}, [0, 3, 4, 1], "moves RD"),
    ],
)
def test_a_route_that_breaks_a_rule_does_not_count_and_the_rule_is_named(rules, cells, words):
    state = playing(ROOM.with_rules(**rules))
    state.play(lambda _: state.game.replace_trail(cells))
    assert state.game.found == ()
    assert words in state.caption


def test_clues_are_met_and_broken_at_once():
    state = playing(SNAKE)
    press(state, "→", "→")
    assert clue_states(state.game) == ({1}, set())
    press(state, "←", "↓")
    assert clue_states(state.game) == (set(), {1})


def test_the_trail_takes_up_a_pencilled_piece_and_a_finger_may_follow_it():
    state = playing(SNAKE)
    drag(state, 2, 5, 4, 3)
    assert (state.game.trail, len(state.game.marked(LINE))) == ([0], 3)
    drag(state, 0, 1, 2, 5)
    assert state.game.trail == ANSWER[:6]
    press(state, "u")
    assert state.game.trail == [0, 1]
    drag(state, *ANSWER[1:])
    assert state.session.result


def test_a_stroke_is_one_undo_and_is_saved_and_drawing_over_it_rubs_out():
    storage = Storage()
    state = playing(SNAKE, storage)
    drag(state, 2, 5, 4)
    tap(state, 4, 7)
    marks = {(2, 5): LINE, (4, 5): LINE, (4, 7): CROSS}
    press(state, "u", "u")
    assert state.game.pencil == {}
    press(state, "y", "y")
    state.session.save()
    assert open_tab(SNAKE, storage).game.pencil == marks
    drag(state, 4, 5)
    tap(state, 7, 4)
    assert state.game.pencil == {(2, 5): LINE}


def test_the_pencil_works_by_keys():
    state = playing(SNAKE)
    press(state, "p", "↓", "⇧→", "Space", "↑", "p", "→")
    assert (state.game.pencil, state.game.trail) == ({(3, 4): LINE, (1, 4): CROSS}, [0, 1])


def test_a_hint_shows_the_first_mistake_before_any_deduction():
    state = playing(SNAKE)
    drag(state, 7, 4)
    tap(state, 5, 4)
    press(state, "↓")
    seen = []
    for _ in range(3):
        seen.append(take_hint(state).passage)
        press(state, "Enter", "Enter")
    assert seen == [(0, 3), (4, 7), (4, 5)]
    assert (state.game.trail, state.game.pencil) == ([0], {})


@pytest.mark.parametrize("chapter", ["Gems", "Bends", "Fill", "Mixed", "Twists"])
@pytest.mark.parametrize("number", [1, 11, 20])
def test_following_the_hints_wins(chapter, number):
    state = playing(level(chapter, number))
    (answer,) = routes(state.game.maze)
    right = {between(*step) for step in pairwise(answer)}
    for _ in range(4 * len(answer)):
        if state.can_hint:
            marks = take_hint(state).pencil
            assert all((mark == LINE) == (passage in right) for passage, mark in marks.items())
            press(state, "Enter", "Enter")
    assert state.session.result.stars == 2
    summary = finish(state.kind.summarise_with_chart())
    assert finish(state.kind.summarise()).words == summary.words
    assert summary.words == f"of {summary.bars[0]:,} routes"
    assert summary.bars[-1] == 1


def test_a_wrong_door_shows_its_routes_and_costs_a_star_once():
    state = playing(level("Doors", 5))
    maze, (door,) = state.game.maze, finish(state.kind.find_answers())
    wrong = max(
        set(openable_walls(maze)) - {door},
        key=lambda wall: count(with_wall_opened(maze, wall)).value,
    )
    tap(state, *wrong)
    assert (state.offer, state.game.found) == ("Open it", ())
    press(state, "Enter")
    made = set(routes(with_wall_opened(maze, wrong))) - set(routes(maze))
    assert set(state.kind.lanes(state.game).values()) == made != set()
    assert f"not {maze.target}" in state.caption
    press(state, "u", "y")
    tap(state, *door)
    tap(state, *door)
    assert state.session.result == Result(0, False, 1, 0)


def test_a_win_leads_on_through_a_chapter_and_a_pack():
    third = win(open_tab(EVERY_WAY.levels[2].recipe))
    assert next_game.next_button(Link(third.source), third).to == Link(EVERY_WAY.levels[3].recipe)
    assert next_game.suggested_puzzle(Link(third.source), third) == Link(level("Gems", 1))
    link, storage = pack_link(Pack("Homework", (SNAKE, third.source))).at(1), Storage()
    assert next_game.next_button(link, win(open_tab(third.source, storage))).to == link.at(0)
    assert next_game.next_button(link.at(0), win(open_tab(SNAKE, storage))).to == "hand-in"


@pytest.mark.parametrize(
    ("beat", "seconds", "words"),
    [("72", 60, "You beat 1:12 by 0:12."), ("72", 80, "0:08 slower than 1:12."), ("<b>", 1, "")],
)
def test_a_challenge_has_a_time_to_beat(beat, seconds, words):
    assert (
        next_game.compare_times(Link(SNAKE, extras={"beat": beat}), Result(0, False, 0, seconds))
        == words
    )
    shared = next_game.challenge_link(Link(SNAKE, route="RRDLLDRR"), Result(0, False, 0, seconds))
    assert shared == Link(SNAKE, extras={"beat": str(seconds)})


def test_the_calendar_has_old_and_late_wins_and_no_future():
    won = Result(0, False)
    progress = Progress(levels={"daily-2027-01-02": won}, days={"2027-01-01": won})
    title, blanks, days = calendar.month("2027-01-03", 0, progress)
    assert (title, blanks, len(days)) == ("January 2027", 4, 31)
    assert [day[1:] for day in days[:4]] == [(won, True), (won, True), (None, True), (None, False)]
    assert calendar.month("2027-01-03", 1, progress).title == "December 2026"


def test_the_new_maze_form_keeps_what_was_typed_as_far_as_it_can():
    form = Form().changed("game", "every-way").changed("size", "9x9").changed("algorithm", "eller")
    assert (form.preset, form.changed("shape", "hex").recipe().size) == ("", (9, 9))
    assert len(form.changed("shape", "circle").recipe().size) == 1
    puzzle = form.changed("shape", "circle").changed("game", "bends").changed("seed", "a")
    assert puzzle.changed("grade", "5").recipe() == PuzzleRecipe("bends", grade=5, seed="a")


def test_every_choice_in_the_new_maze_form_makes_a_recipe():
    for kind, shape, grade in product(KINDS, SHAPES, "15"):
        form = Form().changed("grade", grade).changed("shape", shape).changed("game", kind)
        assert form.recipe().puzzle == kind


def test_a_tried_wall_is_no_route_to_branch_from():
    state = playing(level("Doors", 1))
    for _ in range(2):
        tap(state, 5, 8)
    tap(state, 8)
    assert trail_flaw(state.game.maze, state.game.trail) is None


def test_a_target_that_no_wall_makes_is_named_for_nothing():
    state = playing(replace(open_tab(level("Doors", 1)).maze, target=50))
    assert "No wall here" in take_hint(state).words
    assert state.session.score.hints == 0
