"""Work that "Full game" carries out of a frame reaches its own pupil, and nobody else."""

from dataclasses import replace

import pytest

from everyway.app.play import pupil_profiles
from everyway.app.play.progress import Progress
from everyway.app.play.store import Store
from everyway.app.play.transfer_from_embed import take_carried_work, work_to_carry
from everyway.levels.chapters import EVERY_WAY
from everyway.links.link import Link, Pack, pack_link
from tests.play.sessions import Storage, open_tab, win

MAZES = tuple(level.recipe for level in EVERY_WAY.levels[:3])
TASK = pack_link(Pack("Week 1", MAZES))


def solve(storage, place, name=""):
    store = win(open_tab(MAZES[place], storage)).store
    if name:
        store.save(Progress(pupils={store.progress.pupil: name}))


def carry(frame, site, link=TASK):
    """Return who is then playing on the full site, and each pupil's name and mazes solved."""
    work = work_to_carry(link, Store(frame, pytest.fail))
    take_carried_work(store := Store(site, pytest.fail), work)
    progress = store.progress
    return pupil_profiles.playing_name(progress), [
        (name, pupil_profiles.solved_count(TASK, replace(progress, pupil=pupil)))
        for pupil, name in pupil_profiles.names(progress).items()
    ]


@pytest.mark.parametrize(("first", "second"), [("Ana", ""), ("", "Ana"), ("", "")])
def test_two_trips_reach_one_pupil_and_leave_an_unnamed_one_alone(first, second):
    frame, site = Storage(), Storage()
    solve(site, 2)
    solve(frame, 0, first)
    carry(frame, site)
    solve(frame, 1, second)
    name = first or second or "Pupil 2"
    assert carry(frame, site) == (name, [("Pupil 1", 1), (name, 2)])


@pytest.mark.parametrize(
    ("name", "outcome"), [("", ("Ana", [("Ana", 3)])), ("Ben", ("Ben", [("Ana", 2), ("Ben", 2)]))]
)
def test_a_name_given_on_the_full_site_stays(name, outcome):
    frame, site = Storage(), Storage()
    solve(frame, 0)
    carry(frame, site)
    solve(site, 2, "Ana")
    solve(frame, 1, name)
    assert carry(frame, site) == outcome


def test_named_work_joins_the_pupil_of_that_name():
    solve(frame := Storage(), 0, "ana")
    solve(site := Storage(), 1, "Ana")
    assert carry(frame, site) == ("Ana", [("Ana", 2)])


def test_a_frame_that_shares_the_sites_storage_makes_no_new_pupil():
    solve(storage := Storage(), 0)
    assert carry(storage, storage) == ("Pupil 1", [("Pupil 1", 1)])


def test_an_ordinary_player_stays_one_player():
    solve(frame := Storage(), 0)
    solve(site := Storage(), 1)
    assert carry(frame, site, Link(MAZES[0])) == ("Pupil 1", [("Pupil 1", 2)])
