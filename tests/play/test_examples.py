"""The examples that teach the rules are true, and there is one for every chip and chapter."""

from xml.etree import ElementTree

import pytest

from everyway.app.help.board_notation import read_sketch, trail_of
from everyway.app.help.examples import EXAMPLES, KIND_EXAMPLES, as_seen, not_yet_seen, rule_at
from everyway.app.help.pictures import example_html
from everyway.app.home.chapter_covers import COVERS
from everyway.app.play.progress import Progress
from everyway.drawing.palette import HUES, LIGHT
from everyway.generators import Recipe
from everyway.levels.chapters import CHAPTERS
from everyway.maze import between
from everyway.maze.check_route import route_flaw, trail_flaw
from everyway.puzzles.doors_puzzle import with_wall_opened
from everyway.solver.listing.routes import routes
from tests.play.sessions import open_tab


def board_and_trails(name):
    example = EXAMPLES[name]
    maze = read_sketch(example.sketch, example.rules)
    return maze, [trail_of(maze, walk.steps) for walk in example.walks]


@pytest.mark.parametrize("name", sorted(EXAMPLES.keys() - {"door", "shortest"}))
def test_the_game_agrees_with_each_tick_and_cross(name):
    maze, trails = board_and_trails(name)
    verdicts = [not route_flaw(maze, trail) for trail in trails]
    assert verdicts == [walk.is_right for walk in EXAMPLES[name].walks]


def test_the_examples_that_count_are_true():
    for maze, trails in map(board_and_trails, ("routes", "target")):
        assert set(routes(maze)) == set(trails)
    maze, (short, long) = board_and_trails("shortest")
    assert len(next(routes(maze))) == len(short) < len(long)
    maze, trails = board_and_trails("door")
    opened = [with_wall_opened(maze, between(*trail[1:3])) for trail in trails]
    assert [len(list(routes(each))) for each in opened] == [EXAMPLES["door"].target, 1]


@pytest.mark.parametrize("name", EXAMPLES)
def test_an_example_is_well_formed_and_needs_no_inline_style(name):
    html = example_html(name, LIGHT, "test")
    assert len(ElementTree.fromstring(html).findall("figure")) == 2
    assert "style=" not in html  # the page's policy would refuse it


def test_every_chapter_has_a_cover_and_every_chip_an_example():
    assert COVERS.keys() == KIND_EXAMPLES.keys() == HUES.keys()
    for sketch, steps in COVERS.values():
        maze = read_sketch(sketch)
        assert not trail_flaw(maze, trail_of(maze, steps))
    levels = [level.recipe for chapter in CHAPTERS.values() for level in chapter.levels[:16:3]]
    for source in [*levels, Recipe(size=(6, 6), loops=20)]:
        session = open_tab(source)
        assert {chip.rule for chip in session.kind.chips(session.game)} <= EXAMPLES.keys()


def test_a_rule_shows_itself_once():
    chips = ["signs", "via", "turn", "goal"]
    assert not_yet_seen(chips, Progress()) == ["via", "turn"]
    assert not_yet_seen(chips, as_seen(["via"])) == ["turn"]
    assert not_yet_seen(chips, as_seen(["via", "turn"])) == []
    assert not_yet_seen(["goal"], Progress()) == []


@pytest.mark.parametrize("name", ["via", "turn", "straight", "avoid", "arrows", "portal", "bridge"])
def test_a_tap_on_a_clue_finds_its_example(name):
    maze, _ = board_and_trails(name)
    assert {rule_at(maze, cell) for cell in maze} == {name, None}
