"""Several tabs play one level over one storage, and are held to a model of what they did."""

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from everyway import routes
from everyway.app.play.progress import Progress
from everyway.app.play.saved_game import Result
from everyway.app.play.session import Session
from everyway.app.play.store import Store
from everyway.levels.chapters import EVERY_WAY
from everyway.levels.maze_or_recipe import make_maze
from everyway.maze import finish
from tests.play.sessions import TODAY, Storage, hint_for, open_tab, walk, win

LEVEL = EVERY_WAY.levels[1]
MAZE = finish(make_maze(LEVEL.recipe))
ROUTES = list(routes(MAZE))
TABS, ROUTE = st.integers(0, 2), st.sampled_from(ROUTES)


class Tabs(RuleBasedStateMachine):
    """A tab hears of the others only when the `hear` rule says, so every order is tried."""

    def __init__(self):
        super().__init__()
        self.storage = Storage()
        self.tabs = [self.load() for _ in range(3)]
        self.best = 0
        self.begin_attempt()

    def begin_attempt(self):
        self.found, self.hinted, self.revealed, self.stars = set(), set(), False, None
        self.exported = None

    def load(self):
        return Session(LEVEL.recipe, MAZE, Store(self.storage, print), lambda: TODAY, lambda: 0)

    def note_finds(self, found):
        self.found |= set(found)
        if self.stars is None and len(self.found) == len(ROUTES):
            self.stars = 1 if self.revealed else 2 if self.hinted else 3
            self.best = max(self.best, self.stars)

    @rule(tab=TABS, route=ROUTE, steps=st.integers(1, 4))
    def wander(self, tab, route, steps):
        walk(self.tabs[tab], route[:steps])
        self.tabs[tab].save()

    @rule(tab=TABS, route=ROUTE)
    def finish_a_route(self, tab, route):
        walk(self.tabs[tab], route[:-1])
        walk(self.tabs[tab], route)
        self.note_finds([route])
        assert set(self.tabs[tab].game.found) == self.found
        assert bool(self.tabs[tab].result) == bool(self.stars)

    @rule(tab=TABS)
    def hint(self, tab):
        if hint := hint_for(self.tabs[tab]):
            self.tabs[tab].charge(hint.name)
            self.hinted |= set() if self.stars else {hint.name}

    @rule(tab=TABS)
    def reveal(self, tab):
        self.tabs[tab].reveal()
        self.revealed = True

    @rule(tab=TABS)
    def restart_and_reload(self, tab):
        walk(self.tabs[tab], ROUTES[0][:2])
        self.tabs[tab].save()
        self.tabs[tab].game.restart()
        self.reload(tab)
        assert self.tabs[tab].game.trail == [MAZE.start]

    @precondition(lambda self: self.stars)
    @rule(tab=TABS)
    def play_again(self, tab):
        self.tabs[tab].play_again()
        self.begin_attempt()

    @rule(tab=TABS)
    def reload(self, tab):
        self.tabs[tab].save()
        self.tabs[tab] = self.load()

    @rule(tab=TABS)
    def hear(self, tab):
        self.tabs[tab].refresh()
        assert set(self.tabs[tab].game.found) == self.found

    @rule(tab=TABS, route=ROUTE, revealed=st.booleans())
    def import_from_elsewhere(self, tab, route, revealed):
        here, elsewhere = self.tabs[tab], open_tab(LEVEL.recipe)
        here.refresh()
        if revealed:
            elsewhere.reveal()
        walk(elsewhere, route)
        walk(elsewhere, route[:1])
        imported = Progress.from_json(elsewhere.store.progress.to_json())
        here.store.save(here.store.latest().safe_to_import(imported))
        here.refresh()
        if not here.is_practice:
            self.revealed |= revealed
            self.note_finds([route])

    @invariant()
    def a_new_tab_has_every_find_and_just_the_stars_that_were_earned(self):
        fresh = Session(LEVEL.recipe, MAZE, Store(Storage(self.storage), print), lambda: TODAY)
        assert set(fresh.game.found) == self.found
        assert (fresh.result and fresh.result.stars) == self.stars
        assert fresh.record.hints == len(self.hinted)
        best = fresh.store.progress.levels.get(LEVEL.key)
        assert (best.stars if best else 0) == self.best


TestTabs = Tabs.TestCase
TestTabs.settings = settings(max_examples=40, stateful_step_count=30)


def two_tabs(number):
    storage, recipe = Storage(), EVERY_WAY.levels[number - 1].recipe
    one, other = open_tab(recipe, storage), open_tab(recipe, storage)
    return storage, one, other, one.kind.routes


def test_finds_in_two_tabs_add_up_to_the_win():
    _, a, b, (first, second, third, last) = two_tabs(10)
    for tab, route in ((a, first), (b, second), (b, third)):
        assert not walk(tab, route).has_won
    assert walk(a, last).has_won


def test_finds_outlast_another_tabs_play_again():
    storage, a, b, found = two_tabs(7)
    win(a).play_again()
    walk(b, found[0])
    walk(b, found[1])
    assert open_tab(b.source, storage).game.found == found[:2]


def test_a_reveal_in_another_tab_counts():
    _, a, b, _ = two_tabs(7)
    b.reveal()
    assert win(a).result.stars == 1


def test_a_finished_trail_does_not_carry_over_into_another_tabs_new_attempt():
    storage, a, b, found = two_tabs(1)
    b.reveal()
    win(b)
    a.refresh()
    a.play_again()
    b.refresh()
    b.save()
    assert (b.game.trail, open_tab(b.source, storage).game.found) == ([found[0][0]], ())


def test_a_hint_is_charged_once_across_a_reload():
    storage, a, _, _ = two_tabs(7)
    a.charge(hint_for(a).name)
    again = open_tab(a.source, storage)
    again.charge(hint_for(again).name)
    assert win(again).result == Result(1, False, 0, 0)
