"""Home, the daily's record, the statistics and the titles."""

from dataclasses import replace

import pytest

from everyway.app.home.front_page import daily_standing, games_to_resume, standing_in
from everyway.app.home.stats import GradeTimes, stats_of
from everyway.app.play import daily_results, next_game
from everyway.app.play.progress import Progress
from everyway.app.play.saved_game import Result
from everyway.generators import Recipe
from everyway.levels.chapters import CHAPTERS, EVERY_WAY, LEVELS
from everyway.levels.daily import daily_maze, daily_puzzle
from everyway.levels.titles import title_of
from everyway.links.link import Link, Pack, format_link, pack_link, parse_link
from everyway.puzzles.recipe import PuzzleRecipe
from tests.play.sessions import TODAY, Storage, open_tab, win

GEMS = CHAPTERS["Gems"]


def timed(seconds, revealed=False):
    return Result(0, revealed, 0, seconds)


def resumes(link, session):
    rows = games_to_resume(next_game.home_link(link), session.store.latest(), TODAY)
    return [(row.title, row.link) for row in rows]


def test_titles_hold_no_seed():
    sources = [
        Recipe(seed="amber-fox"),
        PuzzleRecipe("gems", grade=2, seed="amber-fox"),
        daily_puzzle("2027-01-01"),
        daily_puzzle("2026-12-24"),
        GEMS.levels[12].recipe,
    ]
    maze, puzzle, *others = map(title_of, sources)
    assert "fox" not in (maze + puzzle).lower()
    assert maze != title_of(Recipe(seed="amber-owl"))
    assert puzzle == maze.replace("Maze", "Gems") + ", grade 2"
    assert others == [
        "Daily No. 8 · Friday 1 January",
        "Daily · Thursday 24 December 2026",
        "Gems 13 · Fool’s Gold",
    ]
    assert all(level.title for level in LEVELS.values())


def test_the_first_win_leads_to_home_and_a_daily_to_its_chapter():
    first, storage = Link(EVERY_WAY.levels[0].recipe), Storage()
    session = win(open_tab(first.source, storage))
    assert next_game.next_button(first, session).to == next_game.home_link(first)
    embedded = next_game.next_button(replace(first, embed=True), session)
    assert embedded.to.source == EVERY_WAY.levels[1].recipe

    daily = win(open_tab(daily_puzzle("2026-12-26"), storage))
    chapter = CHAPTERS[daily.source.puzzle.capitalize()]
    assert next_game.next_button(Link(daily.source), daily) == (
        f"More {chapter.title}",
        Link(chapter.levels[0].recipe),
    )
    assert next_game.next_button(first, open_tab(first.source, storage)).words == "Next"


def test_continue_leads_to_the_unfinished_level_or_the_next():
    storage, third, fourth = Storage(), *(Link(level.recipe) for level in GEMS.levels[2:4])
    session = open_tab(third.source, storage)
    assert resumes(third, session) == [("Gems 3 · Loose Change", third)]
    assert resumes(third, win(session)) == [("Gems 4 · Magpie", fourth)]
    daily = open_tab(daily_maze(TODAY), storage)
    assert daily_standing(daily.store.progress, TODAY) == (None, "Play")
    assert resumes(Link(daily.source), daily) == [("Gems 4 · Magpie", fourth)]
    assert daily_standing(win(daily).store.progress, TODAY) == (daily.result, "Solved")


def test_a_pupil_is_led_back_to_the_first_unsolved_maze_of_a_pack():
    link = pack_link(Pack("Week 1", (Recipe(size=(3, 3)), Recipe(size=(4, 4)))), reveal=False)
    session = win(open_tab(link.source))
    session.store.save(Progress(last_pack=format_link(link)))
    row, other = ("Week 1 · 1 of 2 solved", link.at(1)), Link(Recipe(seed="other"))
    assert resumes(link, session) == [row]
    assert resumes(other, session) == [(title_of(other.source), other), row]


def test_the_time_to_beat_reaches_the_friend_and_outlasts_home():
    session = win(open_tab(daily_maze(TODAY)))
    sent = next_game.challenge_link(Link(session.source, extras={"beat": "9"}), timed(72))
    text = next_game.share_text(session, timed(72), "https://a.example/" + format_link(sent))
    name, score, address = text.splitlines()
    assert (name, score) == (
        f"Everyway No. 1 · {session.kind.name}",
        "⭐⭐⭐ 1:12 · no hints · 🔥 1",
    )
    link, friend = parse_link(address), open_tab(session.source)
    assert next_game.heading(link, friend) == ("Today’s puzzle", "Time to beat: 1:12")
    assert resumes(link, friend)[0][1] == link


@pytest.mark.parametrize(
    ("won", "number"), [([], 1), ([1, 2], 3), ([1, 7], 8), ([1, 20], 2), (range(1, 21), None)]
)
def test_a_chapters_next_level(won, number):
    standing = standing_in(GEMS, Progress(levels={f"gems-{n}": timed(1) for n in won}))
    assert standing == (len(won), 3 * len(won), number and GEMS.levels[number - 1])


def test_a_daily_is_set_against_the_same_weekday():
    fridays = {"2026-12-11": timed(80), "2026-12-18": timed(5, revealed=True)}
    progress = Progress(days=fridays | {"2026-12-24": timed(9)})
    assert daily_results.against_best(TODAY, timed(72), progress) == "your best Friday"
    assert daily_results.against_best(TODAY, timed(81), progress) == "best Friday: 1:20"
    assert daily_results.against_best(TODAY, timed(2, True), progress) == "best Friday: 1:20"
    assert daily_results.against_best("2026-12-26", timed(72), progress) == "your first Saturday"
    week = daily_results.week_of(TODAY, progress)
    assert [day.name for day in week if day.is_won] == ["Thursday"]
    assert [day.is_this_one for day in week].index(True) == 4
    assert daily_results.next_daily_in_words(TODAY, 440) == "No. 2 arrives in 7 h 20 min"


def test_the_statistics():
    days = {f"2026-12-{day}": timed(day) for day in (14, 15, 16, 23, 24)}
    levels = {"daily-2026-12-17": timed(4, revealed=True), "gems-1": timed(50), "1": timed(3)}
    stats = stats_of(Progress(levels=levels, days=days | {"not a date": timed(1)}), TODAY)
    assert stats[:4] == (6, 2, 3, 22)
    assert stats.times == {
        1: GradeTimes(2, 14, 50),
        2: GradeTimes(1, 15, 15),
        3: GradeTimes(3, 16, 23),
    }
