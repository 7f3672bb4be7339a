"""Levels and dailies never change. If a golden test fails, mend the code."""

import json
import zlib
from datetime import date, timedelta
from hashlib import sha256
from pathlib import Path

import pytest

from everyway.levels import stock_file
from everyway.levels.chapters import CHAPTERS, level_of
from everyway.levels.daily import (
    STOCKED_DAYS,
    daily_puzzle,
    daily_recipe,
    day_number,
    day_of,
    kinds_in_turn,
)
from everyway.levels.maze_or_recipe import make_maze
from everyway.levels.stock import VIEWS, in_view, stored_puzzle
from everyway.links.link import Link, format_link
from everyway.maze import MazeError, finish
from everyway.puzzles.compact_encoding import encode
from everyway.puzzles.doors_puzzle import find_doors
from everyway.puzzles.making.generate import generate_puzzle
from everyway.puzzles.reasoning.solve import solve_puzzle
from everyway.puzzles.recipe import KINDS, PuzzleRecipe
from tools import stock as stock_tool

GOLDEN = json.loads(Path(__file__).with_name("golden_stock.json").read_text(encoding="utf-8"))


def days(first, count, stride=1):
    return [str(date.fromisoformat(first) + timedelta(stride * day)) for day in range(count)]


def digest(recipes):
    facts = [
        (one.shape, one.size, one.grade, one.seed, encode(stored_puzzle(one))) for one in recipes
    ]
    return sha256(repr(facts).encode()).hexdigest()


@pytest.mark.parametrize("kind", KINDS)
def test_a_chapter_never_changes(kind):
    assert digest(level.recipe for level in CHAPTERS[kind.title()].levels) == GOLDEN[kind]


def test_the_dailies_never_change():
    codes = tuple(stock_file.STOCK[f"daily-{place}"].code for place in range(STOCKED_DAYS))
    assert sha256(repr(codes).encode()).hexdigest() == GOLDEN["daily codes"]
    dates = days("2026-12-01", 35, stride=101)
    old_links = [daily_recipe(kinds_in_turn(day_number(day))[0], day) for day in dates]
    assert digest(old_links) == GOLDEN["daily"]
    assert [day_of(recipe) for recipe in old_links] == dates
    assert digest(map(daily_puzzle, days("2027-02-03", 168, stride=5))) == GOLDEN["daily twists"]


def test_twists_takes_the_turn_of_doors_from_february_2027():
    before, after = (
        {daily_puzzle(day).puzzle for day in days(first, 31)}
        for first in ("2027-01-01", "2027-02-01")
    )
    assert (before - after, after - before) == ({"doors"}, {"twists"})
    link = "#v=3&puzzle=twists&size=6x6&grade=3&seed=daily-2027-02-03"
    assert format_link(Link(daily_puzzle("2027-02-03"))) == link


@pytest.mark.parametrize("kind", KINDS)
def test_a_chapter_rises_in_grade_and_teaches_as_it_goes(kind):
    levels = CHAPTERS[kind.title()].levels
    assert [level.number for level in levels] == list(range(1, 21))
    assert all(level_of(level.recipe) is level for level in levels)
    if kind != "twists":
        assert [one.recipe.grade for one in levels] == sorted(one.recipe.grade for one in levels)
        assert all(level.lesson and len(level.recipe.grid) <= 16 for level in levels[:3])


def test_twists_brings_in_each_twist_with_no_words_and_then_all_together():
    levels = CHAPTERS["Twists"].levels
    runs = [levels[:4], levels[4:8], levels[8:12], levels[12:]]
    every = {"arrow", "portal", "bridge"}
    for run, twists in zip(runs, [{"arrow"}, {"portal"}, {"bridge"}, every], strict=True):
        assert not run[0].lesson
        assert [one.recipe.grade for one in run] == sorted(one.recipe.grade for one in run)
        for maze, _ in (stored_puzzle(level.recipe) for level in run):
            assert {jump.kind for jump in maze.jumps} | {
                "arrow" for _ in maze.rules.arrows
            } == twists


@pytest.mark.parametrize("kind", KINDS)
def test_a_stored_level_is_what_its_recipe_makes(kind):
    for level in CHAPTERS[kind.title()].levels[:8:2]:
        assert stored_puzzle(level.recipe) == finish(generate_puzzle(level.recipe))


def test_a_daily_has_its_grade_and_one_answer():
    for recipe in map(
        daily_puzzle, days("2027-01-01", 14, stride=13) + days("2027-02-03", 8, stride=425)
    ):
        maze, answer = stored_puzzle(recipe)
        assert maze.grid == recipe.grid
        if maze.target:
            assert len(finish(find_doors(maze))) == 1
        else:
            assert finish(solve_puzzle(maze)) == (answer, recipe.grade)


def test_the_week_rises_and_goes_through_the_kinds():
    week = [daily_puzzle(day) for day in days("2027-01-04", 7)]
    assert [recipe.grade for recipe in week] == [1, 2, 3, 3, 4, 5, 5]
    assert {recipe.puzzle for recipe in week} == set(KINDS) - {"twists"}


def test_a_stored_daily_comes_back_in_every_view_before_it_repeats():
    puzzles = [stored_puzzle(daily_puzzle(day)) for day in days("2027-01-05", VIEWS, stride=420)]
    assert len(set(puzzles)) == VIEWS
    assert set(puzzles) == {in_view(puzzles[0], view) for view in range(VIEWS)}


def test_a_daily_knows_its_day():
    assert day_of(daily_puzzle("2027-02-28")) == "2027-02-28"
    assert day_of(PuzzleRecipe("gems", size=(4, 4), seed="daily-2027-02-28")) is None
    for day in ("2027-02-30", "20270228", ""):
        with pytest.raises(MazeError, match="not a date"):
            daily_puzzle(day)


def test_only_what_is_not_in_stock_has_to_be_made():
    level, fresh = CHAPTERS["Fill"].levels[19].recipe, PuzzleRecipe("fill", size=(4, 4))
    assert list(make_maze(level)) == []
    assert finish(make_maze(fresh)) == finish(generate_puzzle(fresh)).maze


def test_the_stock_is_small():
    assert (
        len(zlib.compress(Path(stock_file.__file__).with_name("stock.txt").read_bytes())) < 25_000
    )


def test_the_tool_appends_only_what_is_missing(monkeypatch, tmp_path):
    path = tmp_path / "stock.txt"
    path.write_text("kept as it is\n", encoding="utf-8")
    monkeypatch.setattr(stock_tool, "STOCK_PATH", path)
    stock_tool.main()
    monkeypatch.delitem(stock_file.STOCK, "gems-2")
    daily = stock_file.STOCK["daily-0"]
    monkeypatch.delitem(stock_file.STOCK, "daily-0")
    stock_tool.main()
    old, level, new_daily = path.read_text(encoding="utf-8").splitlines()
    assert old == "kept as it is"
    assert level.startswith("gems-2 tight-corner-")
    assert new_daily == f"daily-0 0 {daily.code:X}"
