"""The page as a whole. The link says which maze and view are on show; all else follows from it."""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from importlib import import_module
from typing import Any

from js import document, window

from everyway.formats.links import Link, parse_link
from everyway.generators import Recipe, generating
from everyway.maze import Maze, MazeError
from everyway.play.daily import daily_recipe
from everyway.play.levels import LEVELS
from everyway.play.session import Session
from everyway.web import address, dom, events, keyboard, notices, sharing
from everyway.web.board.board import Board
from everyway.web.board.pointer import Pointer
from everyway.web.later import load_the_rest
from everyway.web.playing.view import PlayView
from everyway.web.saving import Saving, today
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
_PAN_STEP = 120  # pixels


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

    def start(self) -> None:
        self._own_tasks.start(self._start())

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
                address.put(self.link, replace=True)
                failed(str(error))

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
        self._take_up(Session(maze, maze))
        self.link = replace(self.link, source=maze)
        address.put(self.link, replace=replacing)
        self.saving.remember(self.link)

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

    async def _start(self) -> None:
        try:
            await self._open(address.current() or self._usual_link(), True)
        except MazeError as error:
            await self._open(Link(LEVELS[0].recipe), True)
            notices.alert(str(error))
        self._listen()
        self.board.draw_now()
        document.body.dataset.state = "ready"
        await asyncio.sleep(0.1)  # let the first frame reach the screen
        await self.workshop.warm_up()

    def _usual_link(self) -> Link:
        current = self.saving.progress.current
        return parse_link(current) if current else Link(LEVELS[0].recipe)

    def _listen(self) -> None:
        events.listen_for_actions()
        events.choice("view", self.switch)
        events.choice("dialog", self.dialog)
        events.action("daily", lambda: self.go(Link(daily_recipe(today()))))
        events.action("share", sharing.share_address)
        events.action("stop-opening", self._stop_opening)
        commands: dict[str, keyboard.Command] = {
            "?": lambda: dom.get("help-dialog").showModal(),
            "n": lambda: self.dialog("new"),
            "+": lambda: self.board.step_zoom(1, self.view.focus()),
            "-": lambda: self.board.step_zoom(-1, self.view.focus()),
            "0": self.board.fit,
            "i": lambda: self.board.pan(0, _PAN_STEP),
            "k": lambda: self.board.pan(0, -_PAN_STEP),
            "j": lambda: self.board.pan(_PAN_STEP, 0),
            "l": lambda: self.board.pan(-_PAN_STEP, 0),
        }
        events.choice("key", lambda key: (self.view.commands.get(key) or commands[key])())
        keyboard.listen(
            lambda key, shift: self.view.steer(key, shift),
            lambda key: self.view.commands.get(key) or commands.get(key),
        )
        Pointer(self.board, lambda: self.view)
        on_system_change(self.refresh)
        events.on(window, "popstate", lambda _: self._follow_address())
        events.on(document, "dragover", _allow_file_drop)
        events.on(document, "drop", self._dropped)

    def _follow_address(self) -> None:
        try:
            self.go(address.current() or self._usual_link(), replacing=True)
        except MazeError:
            self._stop_opening()
            raise

    def _stop_opening(self) -> None:
        self._own_tasks.cancel("opening")
        address.put(self.link, replace=True)

    def _dropped(self, event: events.Event) -> None:
        async def offer(file: Any) -> None:
            await (await self.dialog("open")).take_file(file)

        if event.dataTransfer.files.length:
            event.preventDefault()
            self._own_tasks.start(offer(event.dataTransfer.files.item(0)))

    async def _open(self, link: Link, replacing: bool) -> None:
        path = _VIEWS.get(link.extras.get("view", "")) if link.reveal else None
        view: View = await self._part(path) if path else self._play
        session = self._sessions.get(link.source) or await self._new_session(link.source)
        if link.route is not None and link.reveal and not path:
            view = await self._part(_VIEWS["explore"])
        self._take_up(session)
        self.link, self.view = link, view
        address.put(link, replace=replacing)
        self.saving.remember(link)
        _show_view(view, link)
        self.refresh()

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


def _allow_file_drop(event: events.Event) -> None:
    if "Files" in event.dataTransfer.types.to_py():
        event.preventDefault()
