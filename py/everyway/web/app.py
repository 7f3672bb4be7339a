"""Creates the parts of the page, and shows the screen (Play, Edit...) that the URL names."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import Any

from js import document, window

from everyway.app.play import next_game
from everyway.app.play.board_art import chapter_of_game
from everyway.app.play.kinds import Kind, identify_kind
from everyway.app.play.session import Session
from everyway.app.play.store import Store
from everyway.links.link import Link, format_link
from everyway.maze import Maze
from everyway.maze.limits import MAX_FILE_BYTES
from everyway.puzzles.doors_puzzle import is_doors_puzzle
from everyway.web import autosave, connect_input, dom, events, lazy_views, pack_bar, share
from everyway.web.board.board import Board
from everyway.web.confirm_reveal import switch_view
from everyway.web.job_runner import JobRunner
from everyway.web.lazy_loading import load_the_rest
from everyway.web.link_navigator import Navigator
from everyway.web.play.view import PlayView
from everyway.web.play.walking_view import publish
from everyway.web.storage import LocalStorage
from everyway.web.theme import apply_theme, on_system_change
from everyway.web.view import View

_WORKER_DELAY = 6  # seconds, unless a job needs it: starting it would slow the first moves


class App:
    def __init__(self) -> None:
        self._store = Store(LocalStorage(), autosave.warn)
        self._runner = JobRunner()
        self._board = Board(lambda painter, seconds: self._view.paint(painter, seconds))
        self._navigator = Navigator(self._store, self._runner, self._prepare, self._on_new_session)
        self._view = self._no_view = View(self._board, self._navigator)
        self._play = PlayView(self._board, self._navigator, self._runner, self._show_dialog)
        self._views: dict[str, View] = {}
        self._dialogs: dict[str, lazy_views.Dialog] = {}
        self._tasks = events.Tasks()

    def start(self) -> None:
        navigator = self._navigator
        connect_input.connect(self._board, self._active_view, self._show_dialog)
        events.choice("view", lambda name: switch_view(navigator, name) if _is_ready() else None)
        events.action(
            "share",
            lambda: share.share_link(
                navigator.link, navigator.session.maze, self._view.sharing_remark()
            ),
        )
        events.action(
            "embed", lambda: share.offer_embedding(navigator.link, navigator.session.title)
        )
        pack_bar.connect(navigator)
        events.action("copy", share.copy_shown)
        on_system_change(self._once_open(self._restyle))
        events.on(window, "storage", self._once_open(self._on_save_in_other_tab))
        events.on(window, "pagehide", self._once_open(lambda: navigator.session.save()))
        events.on(document, "visibilitychange", self._once_open(self._update_stopwatch))
        events.on_dialogs(self._once_open(self._update_stopwatch))
        if dom.is_embedded():  # an embedded game has the upright phone layout at any size
            dom.get("upright").media, dom.get("sideways").media = "all", "not all"
        navigator.follow_address()

    def _once_open(self, handler: Callable[[], object]) -> Callable[..., object]:
        """Wrap an event handler so that it does nothing until the first maze is open."""
        return lambda *_: handler() if self._navigator.has_session else None

    def _active_view(self) -> View | None:
        """Return the view that takes input, or None while the next maze is being made."""
        return self._view if _is_ready() else None

    async def _prepare(self, link: Link) -> Callable[[], None]:
        """Load the code of the screen that `link` asks for, and return a function to show it."""
        if "hand-in" in link.extras:
            return partial(self._show_hand_in, format_link(link, MAX_FILE_BYTES))
        if isinstance(maze := link.source, Maze) and maze.is_ruled and is_doors_puzzle(maze):
            await load_the_rest()  # its routes under rules are listed as soon as it is shown
        name = link.extras.get("view", "")
        name = name if name in lazy_views.VIEWS else "explore" if link.route is not None else ""
        is_book = name == "print" and "book" in link.extras  # a test is printed as any pack is
        if not (name and (link.reveal or is_book)) and name != "home":
            return partial(self._show, self._play)
        await load_the_rest()
        name = name.partition("-")[0]  # one view watches every algorithm
        if name not in self._views:
            self._views[name] = lazy_views.make_view(
                name, self._board, self._navigator, self._runner
            )
        return partial(self._show, self._views[name])

    def _show(self, view: View) -> None:
        if self._view is self._no_view:
            self._tasks.start(self._warm_up())
        self._view.hide()
        self._view = view
        _show_frame(view, self._navigator.link)
        pack_bar.show(self._navigator)
        self._restyle()
        self._update_stopwatch()
        self._board.draw_now()

    def _show_hand_in(self, link: str) -> None:
        async def mark() -> None:
            (await self._show_dialog("marks")).take(link)

        self._show(self._play)
        self._tasks.start(mark())

    def _restyle(self) -> None:
        """Redraw the page after the player's settings or saved games have changed."""
        session = self._navigator.session
        session.refresh()
        is_night = self._view is self._play and self._navigator.link.lantern
        palette, self._board.animated = apply_theme(self._store.progress, is_night)
        self._board.show(session.maze, palette)
        document.body.dataset.chapter = chapter_of_game(session)
        self._view.show()

    def _on_new_session(self, session: Session) -> None:
        async def recognise() -> None:
            maze = session.maze
            session.recognise(
                await self._runner.run_here_or_in_worker(len(maze.grid), identify_kind, maze)
            )
            document.body.dataset.chapter = chapter_of_game(session)
            self._view.update()

        heading = next_game.heading(self._navigator.link, session)
        dom.write("heading", heading.main)
        dom.write("subheading", heading.sub)
        document.title = f"{next_game.page_title(self._navigator.link, session)} · Everyway"
        publish(session.game)
        self._tasks.cancel("recognising")
        if type(session.kind) is Kind:
            self._tasks.start(recognise(), "recognising")

    def _on_save_in_other_tab(self) -> None:
        self._navigator.session.refresh()
        publish(self._navigator.session.game)
        self._view.update()

    def _update_stopwatch(self) -> None:
        """Save the game, and start or stop its timer, which runs only while Play is in view."""
        session = self._navigator.session
        is_covered = document.hidden or dom.open_dialogs()
        session.stopwatch.run(self._view is self._play and not is_covered)
        session.save()

    async def _show_dialog(self, name: str) -> Any:
        await load_the_rest()
        if name not in self._dialogs:
            self._dialogs[name] = lazy_views.make_dialog(
                name,
                self._board,
                self._navigator,
                self._runner,
                self._store,
                self._restyle,
                self._show_dialog,
            )
        self._navigator.session.save()
        self._dialogs[name].show()
        return self._dialogs[name]

    async def _warm_up(self) -> None:
        await asyncio.sleep(0.1)  # let the first frame reach the screen
        await load_the_rest()
        if not dom.is_embedded():
            await asyncio.sleep(_WORKER_DELAY)
            await self._runner.warm_up()


def _is_ready() -> bool:
    return bool(document.body.dataset.state == "ready")


def _show_frame(view: View, link: Link) -> None:
    """Highlight the tab of `view`, and show only its side panel.

    If `link` forbids revealing the answer, hide the elements that have the CSS class "spoiler".
    """
    document.body.dataset.view = view.tab
    document.body.dataset.reveal = "on" if link.reveal else "off"
    for tab in document.querySelectorAll(".tabs button"):
        tab.setAttribute("aria-current", "page" if tab.dataset.value == view.tab else "false")
    focused = document.activeElement
    for panel in dom.get("panels").children:
        panel.hidden = panel.id != view.panel
    dom.get("panels").scrollTop = 0
    if focused.closest("[hidden]"):
        dom.focus("board")
