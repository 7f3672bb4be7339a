import json
import re
from pathlib import Path

import pytest

from everyway import read
from everyway.generators import generating
from everyway.maze import MazeError, finish
from everyway.play import wording
from everyway.play.daily import daily_recipe
from everyway.play.hunt import Result, scouting
from everyway.play.levels import LEVELS
from everyway.play.progress import MOST_GAMES, Progress, SavedGame
from everyway.play.session import Session
from everyway.play.store import Store
from tests.mazes import tiles

GOLDEN = Path(__file__).with_name("progress-v1.json")
PERFECT, HINTED = Result(0, False), Result(2, False)


class Shelf(dict):
    full = blocked = False

    def read(self, key):
        if self.blocked:
            raise OSError
        return self.get(key)

    def write(self, key, text):
        if self.full or self.blocked:
            raise OSError
        self[key] = text


def stored(shelf):
    return Progress.from_json(shelf["progress"])


def session_of(recipe):
    session = Session(recipe, finish(generating(recipe)))
    session.hunt = finish(scouting(session.maze))
    return session


def win(session):
    for route in session.hunt.routes:
        assert not session.settle()
        session.game.lay(route)
    assert session.settle()
    return session


def test_the_golden_file_opens_whole():
    progress = Progress.from_json(GOLDEN.read_text())
    assert progress.setting("theme") == "dark"
    assert progress.levels == {"1": PERFECT}
    assert progress.days == {"2026-12-25": HINTED}
    game = progress.games[progress.current].restore(read(progress.current))
    assert (game.trail, game.found, game.hints) == ([0, 1], ((0, 1, 2, 5),), 1)
    assert json.loads(progress.to_json()) == json.loads(GOLDEN.read_text())


def test_the_manual_shows_the_golden_file():
    manual = (GOLDEN.parents[2] / "docs/saved-progress.md").read_text("utf-8")
    example = re.search(r"```json\n(.*?)```", manual, re.DOTALL)[1]
    assert json.loads(example) == json.loads(GOLDEN.read_text())


@pytest.mark.parametrize(
    "text",
    ["", "[]", "{", '{"everyway":1}', "[" * 100_000, GOLDEN.read_text().replace("[0, 1]", '["0"]')],
    ids=lambda text: text[:14],
)
def test_damaged_progress_is_refused(text):
    with pytest.raises(MazeError, match="damaged"):
        Progress.from_json(text)


def test_newer_progress_is_named():
    with pytest.raises(MazeError, match="newer"):
        Progress.from_json('{"everyway":2}')


def test_a_saved_game_keeps_only_what_can_be_walked():
    saved = SavedGame((0, 99), ((0, 2), (0, 1), (0, 1, 2), ()), 0, False, 0, None)
    game = saved.restore(tiles("S.G"))
    assert (game.trail, game.found) == ([0], ((0, 1, 2),))


def test_two_tabs_keep_each_others_progress():
    shelf = Shelf()
    one, two = Store(shelf, pytest.fail), Store(shelf, pytest.fail)
    one.save(
        Progress(levels={"1": PERFECT}, games={"m": SavedGame((0,), ((0, 1),), 0, False, 0, None)})
    )
    two.save(Progress(levels={"1": HINTED, "2": HINTED}))
    two.save(Progress(games={"m": SavedGame((0,), ((0, 2),), 1, False, 0, None)}))
    one.save(Progress(settings={"pad": "on"}))
    assert stored(shelf).levels == {"1": PERFECT, "2": HINTED}
    assert stored(shelf).games["m"].found == ((0, 1), (0, 2))


@pytest.mark.parametrize("fault", ["full", "blocked"])
def test_failing_storage_is_said_once_and_caught_up_later(fault):
    shelf, warnings = Shelf(), []
    setattr(shelf, fault, True)
    store = Store(shelf, warnings.append)
    store.save(Progress(levels={"1": PERFECT}))
    assert store.progress.levels == {"1": PERFECT}
    assert len(warnings) == 1
    setattr(shelf, fault, False)
    store.save(Progress())
    assert stored(shelf).levels == {"1": PERFECT}


def test_unreadable_data_is_kept_aside():
    shelf, warnings = Shelf(progress="first"), []
    store = Store(shelf, warnings.append)
    shelf["progress"] = '{"everyway":2}'
    store.save(Progress(levels={"1": PERFECT}))
    assert store.kept_aside() == ["first", '{"everyway":2}']
    assert len(warnings) == 2
    assert stored(shelf).levels == {"1": PERFECT}


def test_unreadable_data_stays_put_if_there_is_no_room_aside():
    shelf = Shelf(progress="precious")
    shelf.full = True
    Store(shelf, print).save(Progress(levels={"1": PERFECT}))
    assert shelf == {"progress": "precious"}


def test_only_the_latest_games_are_kept():
    progress, game = Progress(), SavedGame((0,), (), 1, False, 0, None)
    for key in [*range(MOST_GAMES), 0, "new"]:
        progress = progress.merged(Progress(games={str(key): game}))
    assert list(progress.games)[-2:] == ["0", "new"]
    assert "1" not in progress.games


@pytest.mark.parametrize(
    ("today", "streak"), [("2027-01-01", 2), ("2027-01-02", 2), ("2027-01-03", 0)]
)
def test_a_streak_lasts_until_a_day_is_missed(today, streak):
    days = dict.fromkeys(["2026-12-29", "2026-12-31", "2027-01-01"], PERFECT)
    assert Progress(days=days).streak(today) == streak


def test_a_reveal_after_winning_costs_nothing():
    session = win(session_of(LEVELS[0].recipe))
    session.reveal()
    assert session.news("2026-12-25").levels == {"1": PERFECT}


def test_playing_again_starts_afresh_and_keeps_the_best_result():
    session = session_of(LEVELS[0].recipe)
    session.reveal()
    progress = win(session).news("2026-12-25")
    assert progress.levels["1"].stars == 1
    session.play_again()
    progress = progress.merged(session.news("2026-12-25"))
    assert progress.games[session.key].found == ()
    assert progress.merged(win(session).news("2026-12-25")).levels["1"].stars == 3


def test_an_old_daily_does_not_mend_a_streak():
    session = win(session_of(daily_recipe("2026-12-25")))
    assert session.news("2026-12-26").days == {"2026-12-25": PERFECT}
    assert session.news("2026-12-27").days == {}


def test_the_shared_result_has_the_link_and_no_spoiler():
    session = win(session_of(daily_recipe("2026-12-25")))
    assert wording.boast(session, HINTED, 3, "LINK").splitlines() == [
        "Everyway · Daily · 2026-12-25",
        f"★★☆ All {len(session.hunt.routes)} routes, 2 hints",
        "3 days in a row",
        "LINK",
    ]


def test_an_import_sets_no_game_back_and_pushes_none_out():
    def game(trail, found, attempt=0):
        return SavedGame(trail, found, 0, False, attempt, None)

    here = Progress(games={"a": game((0, 1), ((0, 5),)), "b": game((0, 2), ((0, 6),))})
    older = {"a": game((0,), ((0, 7),)), "b": game((0,), (), attempt=3)}
    many = {str(number): game((0,), ()) for number in range(MOST_GAMES)}
    merged = here.merged(here.gains_from(Progress(levels={"1": PERFECT}, games=older | many)))
    assert merged.games["a"] == game((0, 1), ((0, 5), (0, 7)))
    assert merged.games["b"] == here.games["b"]
    assert (len(merged.games), merged.levels) == (MOST_GAMES, {"1": PERFECT})
