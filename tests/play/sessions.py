"""Sessions over a storage of their own, and what a test does with them."""

import pytest

from everyway.app.play.kinds import Kind, identify_kind
from everyway.app.play.session import Session
from everyway.app.play.store import Store
from everyway.app.play.view_state import Playing
from everyway.levels.maze_or_recipe import make_maze
from everyway.links.link import Link
from everyway.maze import finish

TODAY = "2026-12-25"


class Storage(dict):
    full = blocked = False

    def read(self, key):
        if self.blocked:
            raise OSError
        return self.get(key)

    def write(self, key, text):
        if self.full or self.blocked:
            raise OSError
        self[key] = text


def open_tab(source, storage=None, *, today=TODAY, warn=pytest.fail, now=lambda: 0):
    store = Store(Storage() if storage is None else storage, warn)
    session = Session(source, finish(make_maze(source)), store, lambda: today, now)
    if type(session.kind) is Kind:
        session.recognise(finish(identify_kind(session.maze)))
    return session


def playing(source, storage=None, **link):
    return Playing(open_tab(source, storage), Link(source, **link), uses_keys=True)


def walk(session, cells):
    return session.play(lambda: session.game.replace_trail(cells))


def win(session):
    for route in finish(session.kind.find_answers()):
        assert not session.result
        walk(session, route)
    assert session.result
    return session


def hint_for(session):
    return finish(session.kind.next_hint(session.game.copy(), session.record.hinted))


def take_hint(state):
    state.take(hint_for(state.session))
    return state.hint


def drag(state, *cells):
    first, *rest = map(state.game.maze.grid.centre, cells)
    assert state.controls.grabs(first, thumb=0.3)
    state.play(lambda controls: controls.grab(first))
    for point in rest:
        state.play(lambda controls, point=point: controls.drag(point))
    state.play(lambda controls: controls.release())
