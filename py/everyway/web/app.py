"""The page as a whole. The link says which maze and view are on show; all else follows from it."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from importlib import import_module
from typing import Any

from js import document, window

from everyway.formats.links import Link, parse_link
from everyway.formats.spelling import spell_position
from everyway.generators import Recipe, generating
from everyway.maze import Maze, MazeError
from everyway.play.levels import LEVELS
from everyway.play.session import Session
from everyway.web import address, controls, dom, events, notices
from everyway.web.board.board import Board
from everyway.web.later import load_the_rest
from everyway.web.playing.view import PlayView
from everyway.web.saving import Saving
from everyway.web.theme import apply_theme, on_system_change
from everyway.web.view import View
from everyway.web.workshop import Workshop

# Each is a class in this package, imported and made when first wanted.
_VIEWS = {
    "explore": "explore.view.ExploreView",
    "watch-solver": "watch.solver.SolverWatch",
    "watch-carving": "watch.carving.CarvingWatch",
    "edit": "edit.view.EditView",
    "print": "printing.view.PrintView",
}
_DIALOGS = {
    "levels": "dialogs.levels.LevelPicker",
    "new": "dialogs.new_maze.NewMazeDialog",
    "open": "opening.dialog.OpenDialog",
    "settings": "dialogs.settings.SettingsDialog",
}
_SESSIONS_KEPT = 6  # so that Back finds a maze with its undo history
_BEFORE_THE_WORKER = 6  # seconds, unless it is wanted: a second Python would slow the first moves
_FIRST_LEVEL = Link(LEVELS[0].recipe)


class App:
    link: Link
    session: Session

    def __init__(self) -> None:
        self.view = View(self)  # does nothing, until there is a maze
        self.tasks = events.Tasks()  # the work of the view on show
        self.workshop = Workshop()
        self.saving = Saving()
        self.board = Board(lambda painter, seconds: self.view.paint(painter, seconds))
        self._play = PlayView(self)
        self._parts: dict[str, Any] = {}
        self._sessions: dict[Recipe | Maze, Session] = {}
        self._own_tasks = events.Tasks()
        self._wanted: Link | None = None  # the link that was last asked for

    @property
    def is_ready(self) -> bool:
        return bool(document.body.dataset.state == "ready")

    def start(self) -> None:
        controls.connect(self)
        on_system_change(lambda: self.refresh() if self._sessions else None)
        events.action("stop-opening", self._stay)
        events.on(window, "popstate", lambda _: self._follow_address())
        self._follow_address()

    def go(
        self,
        link: Link,
        *,
        replacing: bool = False,
        failed: Callable[[str], object] = notices.alert,
    ) -> None:
        """Open `link` as a new entry in the history, dropping any link still being opened."""

        async def attempt() -> None:
            try:
                await self._open(link, replacing)
            except MazeError as error:
                self._stay()
                failed(str(error))
            except Exception:
                self._stay()
                raise

        self._wanted = link
        if not self._sessions or link.source != self.session.source:
            document.body.dataset.state = "loading"
        if self._sessions:  # else it may be about the saved progress, and still unread
            notices.clear_alert()
        self._own_tasks.start(attempt(), "opening")

    def switch(self, view: str) -> None:
        """Another view of the same maze."""
        extras = {} if view == "play" else {"view": view}
        self.go(replace(self.link, route=None, extras=extras))

    def amend(self, link: Link) -> None:
        """Put details of the view on show in the address, without opening it afresh."""
        self.link = link
        address.put(link, replace=True)

    def adopt(self, maze: Maze, *, replacing: bool) -> None:
        """Make an edited maze the session's, leaving the board and the view to the editor."""
        if replacing:  # or a few strokes would crowd out the game that they began from
            del self._sessions[self.session.source]
        self._take_up(Session(maze, maze))
        self.link = replace(self.link, source=maze)
        address.put(self.link, replace=replacing)
        self.saving.remember(self.link)

    def publish(self) -> None:
        """Put the state of the game where scripts can read it."""
        game = self.session.game
        self.board.canvas.dataset.cell = spell_position(game.maze.position(game.cell))
        dom.get("found").dataset.value = len(game.found)

    def reveal(self) -> None:
        """Record that the player has been shown this maze's routes."""
        self.session.reveal()
        self.saving.soon(self.session)

    def refresh(self) -> None:
        """Show the session from scratch."""
        self.tasks.cancel_all()
        palette, self.board.animated = apply_theme(self.saving.progress)
        self.board.show(self.session.maze, palette)
        self.view.enter()

    def reload_sessions(self) -> None:
        """Take in saved games that have come from elsewhere."""
        self._sessions = {self.session.source: self.session}
        self.session.resume(self.saving.progress)
        self.refresh()

    async def dialog(self, name: str) -> Any:
        """Show a dialog, and give it."""
        dialog = await self._part(_DIALOGS[name])
        dialog.show()
        return dialog

    def _follow_address(self) -> None:
        try:
            self.go(address.current() or self._usual_link(), replacing=True)
        except MazeError as error:
            self._stay()
            notices.alert(str(error))

    def _usual_link(self) -> Link:
        """What a bare address opens."""
        with suppress(MazeError):
            return parse_link(self.saving.progress.current)
        return _FIRST_LEVEL

    def _stay(self) -> None:
        """Give up on the link that is being opened, for the maze on show or else the usual one."""
        self._own_tasks.cancel("opening")
        if self._sessions:
            address.put(self.link, replace=True)
            document.body.dataset.state = "ready"
        elif self._wanted != _FIRST_LEVEL:
            usual = self._usual_link()
            self.go(_FIRST_LEVEL if usual == self._wanted else usual, replacing=True)

    async def _warm_up(self) -> None:
        await asyncio.sleep(0.1)  # let the first frame reach the screen
        await load_the_rest()
        await asyncio.sleep(_BEFORE_THE_WORKER)
        await self.workshop.warm_up()

    async def _open(self, link: Link, replacing: bool) -> None:
        path = _VIEWS.get(link.extras.get("view", "")) if link.reveal else None
        view: View = await self._part(path) if path else self._play
        session = self._sessions.get(link.source) or await self._new_session(link.source)
        if link.route is not None and link.reveal and not path:
            view = await self._part(_VIEWS["explore"])
        if not self._sessions:
            self._own_tasks.start(self._warm_up())
        self.view.leave()
        self._take_up(session)
        self.link, self.view = link, view
        address.put(link, replace=replacing)
        self.saving.remember(link)
        _show_view(view, link)
        self.refresh()
        self.board.draw_now()
        document.body.dataset.state = "ready"

    async def _new_session(self, source: Recipe | Maze) -> Session:
        def progressed(share: float) -> None:
            dom.get("making-progress").value = share

        maze = source
        if isinstance(maze, Recipe):
            cells = len(maze.grid)
            try:
                dom.get("making-progress").removeAttribute("value")
                dom.show("making")
                maze = await self.workshop.run_nearby(cells, generating, maze, listener=progressed)
            finally:
                dom.show("making", False)
        session = Session(source, maze)
        session.resume(self.saving.latest())
        return session

    def _take_up(self, session: Session) -> None:
        self.saving.flush()
        self._sessions.pop(session.source, None)
        self._sessions[session.source] = self.session = session
        if len(self._sessions) > _SESSIONS_KEPT:
            del self._sessions[next(iter(self._sessions))]
        document.title = f"{session.title} · Everyway"
        self.publish()

    async def _part(self, path: str) -> Any:
        await load_the_rest()
        if path not in self._parts:
            module, _, name = path.rpartition(".")
            self._parts[path] = getattr(import_module(f"everyway.web.{module}"), name)(self)
        return self._parts[path]


def _show_view(view: View, link: Link) -> None:
    document.body.dataset.view = view.tab
    document.body.dataset.reveal = "on" if link.reveal else "off"
    for tab in dom.get("tabs").children:
        tab.setAttribute("aria-current", "page" if tab.dataset.value == view.tab else "false")
    focused = document.activeElement
    for panel in dom.get("panels").children:
        panel.hidden = panel.id != view.panel
    if focused.closest("[hidden]"):
        dom.get("board").focus(dom.options(preventScroll=True))
