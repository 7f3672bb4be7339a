"""Wins, help and positions stay saved through replays, other tabs and updates of the site."""

from dataclasses import replace

import pytest

from everyway.app.play import pupil_profiles
from everyway.app.play.game import CROSS
from everyway.app.play.progress import MOST_GAMES, Progress
from everyway.app.play.saved_game import Record, Result
from everyway.app.play.session import record_reveals
from everyway.app.play.store import Store
from everyway.app.play.transfer_from_embed import take_carried_work, work_to_carry
from everyway.app.teaching.hand_ins import hand_in_of
from everyway.generators import Recipe
from everyway.levels.chapters import CHAPTERS, EVERY_WAY
from everyway.levels.daily import daily_maze
from everyway.links.link import Link
from everyway.maze import between, finish
from tests.mazes import tiles
from tests.play.sessions import TODAY, Storage, open_tab, playing, walk, win
from tests.play.test_saving import V1, V2

LEVEL = EVERY_WAY.levels[6].recipe


def handed_in(session):
    return hand_in_of("Ana", Link(session.source), session.store.latest()).attempts[0]


def test_play_again_leaves_the_win_and_the_reveal_in_the_hand_in():
    session = open_tab(LEVEL)
    session.reveal()
    before = handed_in(win(session))
    for _ in range(2):
        session.play_again()
        assert handed_in(session) == before
        assert handed_in(win(session)) == before


def test_play_again_before_a_win_forgets_no_help():
    session = open_tab(LEVEL)
    session.reveal()
    session.play_again()
    assert win(session).result.revealed


def test_a_daily_keeps_its_first_result():
    session = open_tab(daily_maze(TODAY))
    session.reveal()
    win(session).play_again()
    progress = win(session).store.progress
    assert progress.days[TODAY].stars == progress.levels[f"daily-{TODAY}"].stars == 1
    assert session.result.revealed


def test_a_challenge_shares_the_first_win_and_not_a_replay():
    session = open_tab(LEVEL)
    session.reveal()
    first = win(session).result
    session.play_again()
    assert (win(session).result.stars, session.first_result, first.stars) == (3, first, 1)


def test_a_second_pupil_starts_afresh_and_the_first_loses_nothing():
    store = win(open_tab(LEVEL, storage := Storage())).store
    store.choose_pupil("ben")
    assert open_tab(LEVEL, storage).result is None
    store.choose_pupil("")
    assert open_tab(LEVEL, storage).result


def test_an_answer_key_is_a_reveal_of_each_maze_not_yet_won():
    other = CHAPTERS["Gems"].levels[1].recipe
    record_reveals(win(open_tab(LEVEL, storage := Storage())).store, [LEVEL, other])
    assert [open_tab(each, storage).record.revealed for each in (LEVEL, other)] == [False, True]


def test_a_start_on_its_goal_earns_no_stars():
    assert open_tab(replace(tiles("S.G"), goals=(0,))).result is None


@pytest.mark.parametrize("hears", [True, False])
def test_a_tab_left_open_takes_up_what_a_newer_tab_drew(hears):
    old = open_tab(LEVEL, storage := Storage())
    route = finish(old.kind.find_answers())[0]
    walk(old, route[:2])
    old.save()
    new = open_tab(LEVEL, storage)
    walk(new, route[:5])
    new.game.mark(marks := {between(*route[6:8]): CROSS})
    new.save()
    if hears:
        old.refresh()
    old.play(lambda: old.game.walk(route[5:6]) or old.game.restart())
    old.save()
    game = open_tab(LEVEL, storage).game
    assert (game.trail, game.pencil) == (list(route[:6]), marks)


def test_progress_is_taken_in_from_every_folder_that_the_site_has_had():
    folders = {"/html/1/:progress": V1, "/html/2/:progress-2": V2}
    store = Store(storage := Storage(folders), pytest.fail)
    assert store.progress.levels.keys() == {"1", "gems-1"}
    assert folders.items() < storage.items()


def test_one_pupils_games_never_push_out_anothers():
    many = {f"ben {number}": Record(hints=1) for number in range(MOST_GAMES + 1)}
    games = Progress(games={"a": Record(hints=1)}).merged(Progress(games=many)).games
    assert ("a" in games, "ben 0" in games, len(games)) == (True, False, MOST_GAMES + 1)


def test_an_older_tabs_replay_cannot_better_a_daily_or_undo_its_win():
    session = open_tab(daily_maze(TODAY), storage := Storage())
    session.reveal()
    before, perfect = handed_in(win(session)), Result(0, False, 0, 2)
    replayed = Progress(days={TODAY: perfect}, games={session.key: Record(attempt=1)})
    storage["/:progress-2"] = replayed.to_json().replace('"everyway":3', '"everyway":2')
    assert (handed_in(session), session.store.progress.days[TODAY].stars) == (before, 1)


def test_an_import_keeps_two_browsers_pupils_apart():
    ben = win(open_tab(LEVEL)).store.progress.merged(Progress(pupils={"": "Ben"}))
    here = Progress(pupils={"": "Ana"})
    for _ in range(2):
        here = here.merged(here.safe_to_import(ben))
    won = {
        name: bool(replace(here, pupil=pupil).record(LEVEL).result)
        for pupil, name in pupil_profiles.names(here).items()
    }
    assert (won, len(here.pupils)) == ({"Ana": False, "Ben": True}, 2)


@pytest.mark.parametrize(("name", "called"), [("", "Pupil 1"), ("Ana", "Pupil 2")])
def test_work_carried_from_a_frame_joins_nobody_elses(name, called):
    framed = open_tab(LEVEL)
    framed.reveal()
    work = work_to_carry(Link(LEVEL), win(framed).store)
    store = Store(Storage(), pytest.fail)
    store.save(Progress(pupils={"": name}))
    take_carried_work(store, work)
    assert store.progress.record(LEVEL) == framed.record
    assert pupil_profiles.playing_name(store.progress) == called


def test_a_what_if_survives_a_reload():
    state = playing(CHAPTERS["Gems"].levels[0].recipe, storage := Storage())
    state.play(lambda _: state.press_what_if("f"))
    state.session.save()
    assert open_tab(state.session.source, storage).game.what_if == state.game.what_if != ()


def test_only_an_unseen_answer_to_a_task_can_be_spoiled():
    assert not open_tab(Recipe(size=(4, 4))).can_be_spoiled(is_in_pack=False)
    session = open_tab(LEVEL)
    assert session.can_be_spoiled(is_in_pack=False)
    session.reveal()
    assert not session.can_be_spoiled(is_in_pack=True)
