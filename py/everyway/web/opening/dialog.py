"""Open. Whenever the source or a correction changes, it is read again and shown."""

import asyncio
from collections.abc import Coroutine
from typing import TYPE_CHECKING, Any

from js import document

from everyway.formats.links import Link
from everyway.formats.readers import Reading
from everyway.formats.readers.text import check_length
from everyway.maze import MazeError
from everyway.maze.distances import finding_shortest
from everyway.play.wording import plural
from everyway.web import dom, events, notices
from everyway.web.later import resource
from everyway.web.opening import sources
from everyway.web.opening.corrections import Corrections
from everyway.web.opening.preview import Preview
from everyway.web.opening.reading import Source, reading
from everyway.web.slices import sliced

if TYPE_CHECKING:
    from everyway.web.app import App

_LONGEST_IN_THE_BOX = 100_000  # characters; laying out many more would freeze the page
_TYPING_PAUSE = 0.35  # seconds
_SLICE = 0.02


class OpenDialog:
    def __init__(self, app: "App") -> None:
        self._app = app
        dom.mount("dialogs", resource(__name__, "dialog.html"))
        self._dialog, self._box = dom.get("open-dialog"), dom.get("open-text")
        self._tasks = events.Tasks()
        self._preview = Preview(dom.get("open-preview"))
        self._corrections = Corrections(lambda: self._start(self._read()))
        self._held: Source | None = None  # a picture or a long text, which stands in for the box
        self._reading: Reading | None = None
        events.on(self._box, "input", self._typed)
        events.on(document, "paste", self._pasted)
        events.on(dom.get("open-file"), "change", self._picked)
        events.on(dom.get("open-preview"), "click", self._clicked)
        events.on(self._dialog, "close", self._closed)
        events.action("open-pick", lambda: dom.get("open-file").click())
        events.action("open-let-go", self._let_go)
        events.action("open-play", self._play)
        self._corrections.reset()

    def show(self) -> None:
        if not self._dialog.open:
            self._dialog.showModal()
            self._box.select()  # so that a paste replaces the last maze
            self._start(self._read())

    async def take_file(self, file: Any) -> None:
        self._start(self._load(file))

    def _typed(self, event: events.Event) -> None:
        is_new_text = len(event.data or "") > 1 or not self._box.value
        if is_new_text:
            self._corrections.reset()
        self._start(self._read(0 if is_new_text else _TYPING_PAUSE))

    def _pasted(self, event: events.Event) -> None:
        if not self._dialog.open or event.target.closest("input"):
            return
        text, files = event.clipboardData.getData("text/plain"), event.clipboardData.files
        # Cells copied from a spreadsheet come with a picture of themselves; a file, with its name.
        if files.length and "\n" not in text:
            self._start(self._load(files.item(0)))
        elif len(text) > _LONGEST_IN_THE_BOX or (text and event.target != self._box):
            self._start(self._take(text, f"Pasted text, {plural(len(text), 'character')}"))
        else:
            return
        event.preventDefault()

    def _picked(self, event: events.Event) -> None:
        if event.target.files.length:
            self._start(self._load(event.target.files.item(0)))
        event.target.value = ""  # so that the same file can be chosen again

    def _clicked(self, event: events.Event) -> None:
        maze = self._reading.maze if self._reading else None
        if maze and (cell := self._preview.cell_clicked(maze, event)) is not None:
            self._corrections.place(maze.position(cell))

    def _closed(self, _: events.Event) -> None:
        if not self._dialog.open:
            self._tasks.cancel_all()

    def _let_go(self) -> None:
        self._hold(None)
        self._box.focus()
        self._start(self._read())

    def _play(self) -> None:
        if self._reading:
            self._dialog.close()
            self._app.go(self._reading.link or Link(self._reading.maze))
            self._app.board.canvas.focus(dom.options(preventScroll=True))

    def _start(self, work: Coroutine[Any, Any, None]) -> None:
        async def attempt() -> None:
            try:
                await work
            except MazeError as error:
                self._show_state("refused")
                notices.alert(str(error), "open-problems")

        self._show_state("reading")
        self._tasks.start(attempt(), "reading")

    async def _load(self, file: Any) -> None:
        await self._take(await sources.load(file), file.name)

    async def _take(self, source: Source, name: str) -> None:
        if isinstance(source, str) and len(source) <= _LONGEST_IN_THE_BOX and "\0" not in source:
            self._box.value = source  # where a fault in it can be mended
            self._hold(None)
        else:
            self._hold(source, name)
        await self._read()

    def _hold(self, source: Source | None, name: str = "") -> None:
        self._held = source
        self._corrections.reset()
        dom.write("open-name", name)
        dom.show("open-held", source)
        if source and document.activeElement == self._box:
            dom.get("open-pick").focus()
        dom.show("open-box", not source)

    async def _read(self, pause: float = 0) -> None:
        await asyncio.sleep(pause)
        source, workshop = self._held or self._box.value, self._app.workshop
        notices.clear_alert("open-problems")
        if isinstance(source, str):
            check_length(len(source))  # before it is copied to the worker
            if not source.strip():
                self._show_state("empty")
                return
        self._reading = result = await workshop.run(reading, source, self._corrections.options())
        self._show_state("read")
        self._corrections.show(result)
        _describe(result)
        drawing = self._preview.drawing(result.maze, self._app.board.palette)
        await sliced(drawing, None, _SLICE, _SLICE)
        route = await workshop.run(finding_shortest, result.maze)
        verdict = (
            f"Shortest route: {plural(len(route) - 1, 'step')}." if route else "It has no route."
        )
        dom.get("open-form").append(f" {verdict}")

    def _show_state(self, state: str) -> None:
        """While reading, the last preview stays, so that the dialog does not jump."""
        self._dialog.classList.toggle("reading", state == "reading")
        dom.enable("open-play", state == "read")
        if state != "reading":
            self._dialog.dataset.state = state
        if state in ("empty", "refused"):
            self._reading = None


def _describe(result: Reading) -> None:
    maze = result.maze
    size = " × ".join(map(str, maze.grid.size)) + " rings" * (maze.shape == "circle")
    form = result.form[0].upper() + result.form[1:]
    dom.get("open-form").replaceChildren(dom.make("b", "", f"{form}, {size}."))
    notes = dom.get("open-assumed")
    notes.replaceChildren(*(dom.make("li", "", sentence) for sentence in result.assumed))
    if result.swap_likely:
        notes.lastChild.className = "likely"
