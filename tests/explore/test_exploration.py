"""Explore as its view drives it, with the work done on the spot."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import everyway
from everyway import routes
from everyway.app.edit.changes import with_wall
from everyway.app.explore import jobs, route_browser
from everyway.app.explore.cell_picker import CellPicker
from everyway.app.explore.distance_options import DistanceOptions
from everyway.app.explore.jobs import Findings, RouteFinder, find_only_route
from everyway.app.explore.overlays import route_shapes
from everyway.app.explore.route_browser import RouteBrowser
from everyway.app.explore.solver_results import Exploration
from everyway.app.explore.state import ExploreState
from everyway.app.play.game import Game
from everyway.app.play.route_number_message import describe_walked_route
from everyway.drawing.overlays import labels
from everyway.drawing.palette import DARK, LIGHT
from everyway.drawing.primitives import Stroke
from everyway.drawing.walls import whole_box
from everyway.links.route_filters import Question
from everyway.maze import MazeError, finish
from everyway.puzzles.doors_puzzle import find_door
from everyway.solver.counting.count import Count, Estimate
from tests.mazes import open_maze, small_mazes, tiles

ROOM = open_maze("square", 4, 4)
ROUTES = list(routes(ROOM))
PUZZLE = ROOM.with_rules(via=[(3, 0)], moves="RD")


def explored(question):
    exploration = Exploration(question)
    for news in RouteFinder(question.maze_to_solve).investigate(exploration.budget):
        if isinstance(news, Findings):
            exploration.add_findings(news)
    exploration.finish()
    return exploration


def run_pending_jobs(browser):
    finder = RouteFinder(browser.exploration.question.maze_to_solve)
    while pending := browser.pending_job:
        pending.on_result(finish(pending.job(finder)))
    return browser


@pytest.mark.parametrize(
    ("size", "cards", "lanes", "has_heat"),
    [((3, 2), 4, 4, False), ((3, 3), 12, 0, True), ((4, 4), 0, 0, True)],
)
def test_what_is_shown_goes_by_the_number_of_routes(size, cards, lanes, has_heat):
    shown = explored(Question(open_maze("square", *size)))
    found = shown.findings
    assert (len(found.cards), len(found.lanes)) == (cards, lanes)
    assert bool(found.heat) == bool(found.lengths) == shown.has_many_routes == has_heat
    assert (shown.stage, shown.note([]), shown.can_try_longer, shown.default_route) == (
        "",
        "",
        False,
        None,
    )


def test_the_note_counts_the_players_finds_or_says_why_there_is_no_route():
    few = explored(Question(open_maze("square", 3, 2)))
    assert few.note(few.findings.cards[:2]) == "You found 2, marked ✓."
    assert "Walls" in explored(Question(tiles("S#G"))).note([])
    assert "rules" in explored(Question(ROOM.with_rules(steps=7))).note([])
    assert "tapped" in explored(Question(tiles("S.G")).with_tap(1).with_tap(1)).note([])


def test_taps_ask_for_routes_through_a_cell_then_around_it_then_all():
    question = Question(ROOM)
    for wanted in (lambda route: 5 in route), (lambda route: 5 not in route), bool:
        question = question.with_tap(5)
        shown, kept = explored(question), list(filter(wanted, ROUTES))
        assert shown.findings.count.value == len(kept)
        assert shown.findings.heat[0, 1] == pytest.approx(sum(r[1] == 1 for r in kept) / len(kept))
        assert Question.from_link(ROOM, question.keys(), pytest.fail) == question
    assert (question.maze_to_solve, question.keys()) == (ROOM, {})


@settings(max_examples=25)
@given(small_mazes(longest_side=3), st.booleans(), st.lists(st.integers(0, 8), max_size=4))
def test_taps_only_ever_narrow(maze, cover, cells):
    question = Question(maze.with_rules(cover=cover))
    for cell in cells:
        if cell in maze and cell not in (maze.start, *maze.goals):
            question = question.with_tap(cell)
    assert list(routes(question.maze_to_solve)) == [
        route
        for route in routes(question.maze)
        if question.through <= set(route) and question.around.isdisjoint(route)
    ]


@pytest.mark.parametrize(("cell", "reason"), [(0, "begins"), (1, "wall"), (2, "ends")])
def test_a_tap_that_could_tell_nothing_is_refused(cell, reason):
    with pytest.raises(MazeError, match=reason):
        Question(tiles("S#G")).with_tap(cell)


@pytest.mark.parametrize("text", ["3", "1", "x", "0--2", "9" * 5000])
def test_a_link_that_names_no_cell_gets_a_warning(text):
    maze, warnings = tiles("S#G"), []
    assert Question.from_link(maze, {"around": text}, warnings.append) == Question(maze)
    assert "“around” names a cell" in warnings[0]


def test_a_puzzle_shows_its_answer_alone_or_among_all_the_routes():
    (answer,) = routes(PUZZLE)
    ruled = explored(Question(PUZZLE))
    assert (ruled.findings.cards, ruled.legend()[:10]) == ([answer], "The answer")
    bare = explored(Question.from_link(PUZZLE, {"rules": "off"}, pytest.fail))
    bare.take_answer(finish(find_only_route(PUZZLE)))
    assert (bare.findings.count.value, bare.default_route) == (184, answer)
    assert route_shapes(RouteBrowser(bare), LIGHT)[-1].colour == LIGHT.player
    assert bare.question.with_rules_toggled() == ruled.question

    narrowed = Exploration(bare.question.with_tap(5))
    narrowed.take_answer(answer)
    assert narrowed.default_route is None


def test_a_doors_puzzle_is_explored_with_its_door_open():
    room = open_maze("square", 3, 2)
    question = Question(replace(with_wall(room, 1, 4, True), target=4))
    assert question.lacks_door
    question = replace(question, door=finish(find_door(question.maze)))
    assert explored(question).findings.cards == list(routes(room))
    assert Question.from_link(question.maze, question.keys(), pytest.fail) == question
    assert Question.from_link(question.maze, {"door": "0-5"}, pytest.fail).lacks_door


def test_a_cursor_picks_cells_through_walls_and_moves_no_player():
    game, picked = Game(tiles("S#.G")), []
    picker = CellPicker(game, picked.append, lambda: Question(game.maze).with_tap(2))
    picker.press("Space")
    picker.press("t")
    picker.steer("→", False)
    assert picker.steer("→", False) == "Column 2, row 0, floor. Only routes through here."
    picker.press("Space")
    picker.pick_at((3.5, 0.5))
    picker.press("Escape")
    assert (picked, game.trail, picker.cell) == ([2, 3], [0], 0)


def test_a_route_too_long_for_a_link_is_left_out_with_a_word():
    shown = RouteBrowser(Exploration(Question(tiles("S" + "." * 16_000 + "G"))))
    shown.show(tuple(range(16_002)), 1)
    assert shown.route_text is None
    assert "left out" in shown.link_warning


def test_quick_presses_add_up_and_stop_at_the_ends():
    shown = RouteBrowser(explored(Question(ROOM)))
    for by in -1, 1, 1, 1:
        shown.step(by)
    assert run_pending_jobs(shown).words == "Route 3: 6 steps."
    shown.find(" 1 84")
    assert (run_pending_jobs(shown).route, shown.can_step(1)) == (ROUTES[-1], False)
    shown.find("1,000")
    assert (run_pending_jobs(shown).words, shown.number) == ("There is no route 1,000.", 184)
    shown.find("2.")
    assert shown.words == "Type a route's number, from 1 to 184."


def test_a_step_after_longest_goes_on_from_there_however_soon_they_come():
    shown = RouteBrowser(Exploration(Question(ROOM)))  # nothing is counted yet
    shown.find("longest")
    longest = run_pending_jobs(shown).route
    assert len(longest) == len(ROUTES[-1])
    shown.find("longest")
    shown.step(-1)  # before it is picked, or its number is known
    assert run_pending_jobs(shown).number == ROUTES.index(longest)


def test_a_route_with_no_number_has_no_next(monkeypatch):
    for module in jobs, route_browser:
        monkeypatch.setattr(module, "MOST_LISTED", 100)
    exploration = explored(Question(ROOM))
    with_lengths = exploration.findings
    exploration.findings = replace(with_lengths, lengths=None)
    shown = RouteBrowser(exploration)
    monkeypatch.setattr(RouteFinder, "pick_route", lambda *_, **__: _giving(ROUTES[-1]))
    shown.find("longest")
    shown.step(1)
    assert run_pending_jobs(shown).words == "This route: 14 steps. Only the first 100 have numbers."
    longest = shown.route
    shown.step(1)
    assert (run_pending_jobs(shown).route, shown.can_step(1)) == (longest, False)
    assert (shown.slider_steps, shown.lacks_number) == (0, False)
    exploration.findings = with_lengths
    assert shown.lacks_number
    shown.show(longest)
    assert run_pending_jobs(shown).number == len(ROUTES)


def _giving(route):
    yield None
    return route


@pytest.mark.parametrize("maze", [open_maze("square", 2, 2), ROOM, open_maze("square", 7, 7)])
def test_the_slider_runs_over_every_route(maze):
    shown, facts = RouteBrowser(explored(Question(maze))), everyway.survey(maze)
    for place in 0, shown.slider_steps // 2, shown.slider_steps:
        shown.slide(place)
        assert run_pending_jobs(shown).route == facts.route(shown.number)
        assert shown.slider_place == place
    assert (shown.number, shown.can_step(1)) == (facts.count, False)
    shown.find(f"{facts.count - 1:,}")
    assert run_pending_jobs(shown).route == facts.route(facts.count - 1)


def test_explore_and_a_win_tell_how_routes_rank():
    assert explored(Question(ROOM)).shortest_words == "20 routes are shortest, at 6 steps."
    words = finish(describe_walked_route(ROOM, ROUTES[40]))
    assert words == "From shortest to longest, yours is no. 41."


def test_a_random_route_and_a_links_route_get_their_numbers():
    shown = RouteBrowser(explored(Question(ROOM)))
    shown.find("random")
    assert ROUTES[run_pending_jobs(shown).number - 1] == shown.route
    shown.show_route_text("RRRDDD")
    assert (run_pending_jobs(shown).number, shown.route_text) == (1, "RRRDDD")
    with pytest.raises(MazeError, match="does not fit"):
        shown.show_route_text("RRRR")


@pytest.mark.parametrize("begin", [explored, Exploration], ids=["counted", "still counting"])
def test_a_card_is_followed_until_it_is_chosen_again(begin):
    maze = open_maze("square", 3, 2)
    shown = RouteBrowser(begin(Question(maze)))
    shown.choose(2)
    assert (run_pending_jobs(shown).highlighted, shown.number) == (list(routes(maze))[2], 3)
    shown.choose(2)
    assert shown.highlighted is None


def test_a_visit_carries_on_from_the_last_unless_that_failed_or_asked_something_else():
    state = ExploreState()
    state.ask(Question(ROOM))
    state.exploration.stop()
    state.ask(Question(ROOM))
    assert state.exploration.status == "stopped"
    state.exploration.fail()
    state.ask(Question(ROOM))
    assert state.exploration.status == "working"
    state.ask(Question(PUZZLE))
    assert state.browser.exploration.question == Question(PUZZLE)


def test_cancelling_before_any_news_leaves_a_headline_in_words():
    shown = Exploration(Question(ROOM))
    assert (shown.headline.number, shown.stage) == ("…", "Counting…")
    shown.stop()
    assert ("".join(shown.headline), shown.can_try_longer) == ("No route found so far", True)


def test_an_estimate_and_its_heat_never_look_exact_and_outlast_a_longer_try():
    shown = Exploration(Question(ROOM))
    shown.add_findings(
        Findings(
            Count(159, False, estimate=Estimate(1830, 1790, 1870), sampled=True), heat={(0, 1): 0.5}
        )
    )
    shown.finish()
    detail = "An estimate: between 1,700 and 1,900. At least 159 for certain."
    assert shown.headline == ("about", "1,800", "routes", detail, "")
    assert "roughly" in shown.legend()
    assert "no longest or random" in shown.note([])
    shown.try_longer()
    shown.add_findings(Findings(Count(9, exact=False)))
    assert (shown.budget, shown.findings.count.value) == (40, 159)


@pytest.mark.parametrize("palette", [LIGHT, DARK])
def test_labels_stand_on_paper_whatever_lies_beneath(palette):
    options = DistanceOptions(0, labelling="distance").with_origin(1)
    assert options == DistanceOptions(1, "none", "distance")
    maze = tiles("S.G#.")
    backing, *texts = labels(
        maze, options.label(maze, [1, 0, 1, -1, -1]), whole_box(maze.grid), palette
    )
    assert [text.text for text in texts] == ["1", "0", "1"]
    assert isinstance(backing, Stroke)
    assert (backing.colour, backing.path.count("M")) == (palette.paper, 3)
    assert backing.width > max(text.size for text in texts)


def test_a_limit_does_not_repeat_the_portals_rule():
    maze = ROOM.with_portals([((1, 0), (2, 2))])
    words = Exploration(Question.from_link(maze, {"steps": "7-10"}, print)).question_words
    assert words == "Jump from a portal to its twin. Take 7 to 10 steps."
