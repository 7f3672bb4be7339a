"""Open. Whenever the source or a correction changes, it is read again and shown."""

import asyncio
from collections.abc import Coroutine
from dataclasses import replace
from typing import Any

from js import document

from everyway.formats.links import Link
from everyway.formats.readers import Reading
from everyway.formats.readers.unwrap.lines import check_length
from everyway.formats.spelling import spell_size
from everyway.maze import MazeError
from everyway.maze.distances import finding_shortest
from everyway.play.wording import plural
from everyway.web import dom, events, notices
from everyway.web.board.board import Board
from everyway.web.loading import resource
from everyway.web.navigator import Navigator
from everyway.web.opening import sources
from everyway.web.opening.box import LONGEST_IN_THE_BOX, SourceBox
from everyway.web.opening.corrections import Corrections
from everyway.web.opening.preview import Preview
from everyway.web.opening.reading import Source, reading
from everyway.web.runner import Runner

_TYPING_PAUSE = 0.35  # seconds


class OpenDialog:
    def __init__(self, board: Board, navigator: Navigator, runner: Runner) -> None:
        self._board, self._navigator, self._runner = board, navigator, runner
        dom.mount("dialogs", resource(__name__, "dialog.html"))
        self._dialog, self._box = dom.get("open-dialog"), SourceBox()
        self._tasks = events.Tasks()
        self._corrections = Corrections(self._read_now, self._read_soon)
        self._preview = Preview(dom.get("open-preview"), self._corrections.place)
        self._reading: Reading | None = None
        events.on(self._box.field, "input", self._typed)
        events.on(document, "paste", self._pasted)
        events.on(dom.get("open-file"), "change", self._picked)
        events.on(self._dialog, "close", self._closed)
        events.action("open-pick", lambda: dom.get("open-file").click())
        events.action("open-let-go", self._let_go)
        events.choice("open-in", self._open_in)

    def show(self) -> None:
        if not self._dialog.open:
            self._dialog.showModal()
            self._box.field.select()  # so that a paste replaces the last maze
            self._read_now()

    async def take_file(self, file: Any) -> None:
        self._start(self._load(file))

    def _typed(self, _: events.Event) -> None:
        if not self._box.source:
            self._corrections.reset()
        self._read_soon()

    def _pasted(self, event: events.Event) -> None:
        if not self._dialog.open or event.target.closest("input"):
            return
        text, files = event.clipboardData.getData("text/plain"), event.clipboardData.files
        # Cells copied from a spreadsheet come with a picture of themselves; a file, with its name.
        if files.length and "\n" not in text:
            event.preventDefault()
            self._start(self._load(files.item(0)))
        elif len(text) > LONGEST_IN_THE_BOX or (text and event.target != self._box.field):
            event.preventDefault()
            self._start(self._take(text, f"Pasted text, {plural(len(text), 'character')}"))
        elif text:
            self._corrections.reset()  # and the browser puts it in the box

    def _picked(self, event: events.Event) -> None:
        if event.target.files.length:
            self._start(self._load(event.target.files.item(0)))
        event.target.value = ""  # so that the same file can be chosen again

    def _closed(self, _: events.Event) -> None:
        if not self._dialog.open:  # the event comes late, perhaps after the next showing
            self._tasks.cancel_all()

    def _let_go(self) -> None:
        self._box.hold(None)
        self._box.field.focus()
        self._corrections.reset()
        self._read_now()

    def _open_in(self, view: str) -> None:
        if self._reading:
            link = self._reading.link or Link(self._reading.maze)
            self._dialog.close()
            playing = replace(link, route=None, extras={})
            self._navigator.go(playing if view == "play" else replace(link, extras={"view": view}))
            self._board.canvas.focus(dom.options(preventScroll=True))

    def _read_now(self) -> None:
        self._start(self._read())

    def _read_soon(self) -> None:
        self._start(self._read(_TYPING_PAUSE))

    def _start(self, work: Coroutine[Any, Any, None]) -> None:
        self._dialog.classList.add("reading")  # the last preview stays meanwhile
        _offer_to_open(False)
        self._tasks.start(work, "reading")

    async def _load(self, file: Any) -> None:
        try:
            source = await sources.load(file)
        except MazeError as error:
            self._show(None, str(error))
        else:
            await self._take(source, file.name)

    async def _take(self, source: Source, name: str) -> None:
        self._box.take(source, name)
        self._corrections.reset()
        await self._read()

    async def _read(self, pause: float = 0) -> None:
        await asyncio.sleep(pause)
        source, run = self._box.source, self._runner.run_nearby
        if isinstance(source, str) and (not source or source.isspace()):
            self._show(None)
            return
        size = len(source if isinstance(source, str) else source.red)
        try:
            if isinstance(source, str):
                check_length(size)  # before it is copied to the worker
            result = await run(size, reading, source, self._corrections.options())
        except MazeError as error:
            self._show(None, str(error))
            return
        self._show(result)
        route = await run(len(result.maze.grid), finding_shortest, result.maze)
        steps = f"Shortest route: {plural(len(route) - 1, 'step')}." if route else ""
        dom.get("open-form").append(" ", steps or "It has no route.")

    def _show(self, result: Reading | None, refusal: str = "") -> None:
        self._reading = result
        self._dialog.classList.remove("reading")
        self._dialog.dataset.state = "read" if result else "refused" if refusal else "empty"
        self._box.offer_line(refusal)
        self._corrections.show(result)
        _offer_to_open(result)
        notices.clear_alert("open-problems")
        if result:
            _describe(result)
            self._preview.show(result.maze, self._board.palette, result.corners)
        elif refusal:
            notices.alert(refusal, "open-problems")
            dom.get("open-problems").scrollIntoView(dom.options(block="nearest"))


def _offer_to_open(possible: object) -> None:
    for view in ("play", "explore"):
        dom.enable(f"open-{view}", possible)


def _describe(result: Reading) -> None:
    size = spell_size(result.maze.grid)
    form = result.form[0].upper() + result.form[1:]
    dom.get("open-form").replaceChildren(dom.make("b", "", f"{form}, {size}."))
    notes = dom.get("open-assumed")
    notes.replaceChildren(*(dom.make("li", "", note.words()) for note in result.assumed))
    if result.swap_likely:
        notes.prepend(notes.lastChild)  # the reader says so last, and it matters most
        notes.firstChild.className = "likely"
