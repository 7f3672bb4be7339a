"""Pupils share a browser with several tabs, and are held to a model of what each of them did."""

from collections import defaultdict
from dataclasses import dataclass, field, replace

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from everyway import routes
from everyway.app.play import next_game, pupil_profiles
from everyway.app.play.progress import Progress
from everyway.app.play.session import Session, record_reveals
from everyway.app.play.store import Store
from everyway.app.teaching.hand_ins import hand_in_link, hand_in_of, read_hand_in
from everyway.generators import Recipe
from everyway.levels.chapters import EVERY_WAY
from everyway.levels.maze_or_recipe import make_maze
from everyway.links.link import Pack, format_link, pack_link, parse_link
from everyway.links.sharing import link_to_share
from everyway.maze import finish
from tests.play.sessions import TODAY, Storage, walk

TASK = pack_link(Pack("Week 1", (EVERY_WAY.levels[0].recipe, Recipe(size=(4, 4), routes=2))))
MAZES = [finish(make_maze(source)) for source in TASK.sources]
ROUTES = [list(routes(maze)) for maze in MAZES]
NAME = "Zebedee"
TABS = PLACES = st.integers(0, 1)


@dataclass
class Work:
    """What one pupil did on one maze. Only the trail changes after the first win."""

    found: set = field(default_factory=set)
    hints: set = field(default_factory=set)
    revealed: bool = False
    trail: tuple = ()

    @property
    def is_won(self):
        return len(self.found) == 2


class Classroom(RuleBasedStateMachine):
    """No tab is told when another saves, as happens when it is asleep."""

    def __init__(self):
        super().__init__()
        self.storage, self.work, self.tabs = Storage(), defaultdict(Work), {}
        self.reload(0, 0)
        self.reload(1, 0)

    def open(self, store, place):
        return Session(TASK.sources[place], MAZES[place], store, lambda: TODAY, lambda: 0)

    def at(self, tab):
        session = self.tabs[tab]
        place = TASK.sources.index(session.source)
        return session, place, self.work[session.store.progress.pupil, place]

    @rule(tab=TABS, place=PLACES)
    def reload(self, tab, place):
        self.tabs[tab] = self.open(Store(self.storage, print), place)

    @rule(tab=TABS, place=PLACES)
    def turn_the_page(self, tab, place):
        self.tabs[tab] = self.open(self.tabs[tab].store, place)

    @rule(tab=TABS, data=st.data())
    def change_pupil(self, tab, data):
        store = self.tabs[tab].store
        choices = [
            pupil_profiles.someone_else(store.latest()),
            *pupil_profiles.names(store.progress),
        ]
        store.choose_pupil(choices[data.draw(st.integers(0, 2)) % len(choices)])
        self.turn_the_page(tab, 0)

    @rule(tab=TABS, numbers=st.lists(st.integers(0, 1), max_size=2), steps=st.integers(2, 3))
    def play(self, tab, numbers, steps):
        """Walk some whole routes, and the beginning of another."""
        session, place, work = self.at(tab)
        for number in numbers:
            walk(session, ROUTES[place][number])
            work.found.add(ROUTES[place][number])
        work.trail = ROUTES[place][0][:steps]
        walk(session, work.trail)
        session.save()

    @rule(tab=TABS, name=st.sampled_from("ab"))
    def take_a_hint(self, tab, name):
        session, _, work = self.at(tab)
        session.charge(name)
        work.hints |= set() if work.is_won else {name}

    @rule(tab=TABS)
    def open_explore(self, tab):
        session, _, work = self.at(tab)
        session.reveal()
        work.revealed |= not work.is_won

    @rule(tab=TABS)
    def show_a_books_key(self, tab):
        store = self.tabs[tab].store
        record_reveals(store, TASK.sources)
        for work in (self.work[store.progress.pupil, place] for place in (0, 1)):
            work.revealed |= not work.is_won

    @rule(tab=TABS)
    def play_again(self, tab):
        session, _, work = self.at(tab)
        session.play_again()
        work.trail = ()

    @rule(tab=TABS, view=st.sampled_from(["play", "explore", "edit", "print"]))
    def hand_in_and_share(self, tab, view):
        session, place, _ = self.at(tab)
        progress = session.store.latest()
        session.store.save(Progress(pupils={progress.pupil: NAME}))
        link = hand_in_link(hand_in_of(NAME, TASK.at(place), progress))
        link = replace(link, extras=link.extras | {"view": view})
        shared = [link_to_share(link, MAZES[0])]
        if result := session.first_result:
            shared.append(next_game.challenge_link(link, result))
        for text in map(format_link, shared):
            assert NAME not in text
            assert "hand-in" not in text

    @invariant()
    def each_pupil_hands_in_their_own_work_and_all_their_help(self):
        store = Store(Storage(self.storage), print)
        for pupil in pupil_profiles.names(store.progress):
            store.choose_pupil(pupil)
            text = format_link(hand_in_link(hand_in_of(NAME, TASK, store.progress)))
            for place, attempt in enumerate(read_hand_in(parse_link(text)).attempts):
                work, session = self.work[pupil, place], self.open(store, place)
                assert set(attempt.finds) == work.found
                assert (attempt.hints, attempt.revealed) == (len(work.hints), work.revealed)
                assert tuple(session.game.trail) == (work.trail or (session.maze.start,))
                stars = 1 if work.revealed else 2 if work.hints else 3
                assert getattr(session.first_result, "stars", 0) == stars * work.is_won


TestClassroom = Classroom.TestCase
TestClassroom.settings = settings(max_examples=40, stateful_step_count=30)
