"""The Open dialog, which imports a maze from text or a picture, and rereads it on each change."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

from js import File, document
from pyodide.ffi import to_js

from everyway.app.importer.preview_job import Outcome, Source, read_for_preview
from everyway.app.importer.several_files import holds_hand_in, left_out_words
from everyway.app.importer.state import ImportState
from everyway.app.play.messages import plural
from everyway.formats.readers.image.pixels import HEAD, is_svg
from everyway.formats.readers.text.clean_text import check_length
from everyway.maze import Maze, MazeError, Position
from everyway.solver.listing.routes import find_first_route
from everyway.web import dom, events, notices
from everyway.web.board.board import Board
from everyway.web.files import read_text
from everyway.web.importer import load_file
from everyway.web.importer.controls import Controls
from everyway.web.importer.preview import Preview
from everyway.web.importer.source_box import LONGEST_IN_THE_BOX, SourceBox
from everyway.web.job_runner import JobRunner
from everyway.web.lazy_loading import resource
from everyway.web.link_navigator import Navigator

_TYPING_PAUSE = 0.35  # seconds


class OpenDialog:
    def __init__(
        self,
        board: Board,
        navigator: Navigator,
        runner: JobRunner,
        show_dialog: Callable[[str], Awaitable[Any]],
    ) -> None:
        self._show_dialog = show_dialog
        self._board, self._navigator, self._runner = board, navigator, runner
        dom.mount("dialogs", resource(__name__, "dialog.html"))
        self._dialog, self._box = dom.get("open-dialog"), SourceBox()
        self._state, self._tasks = ImportState(), events.Tasks()
        self._controls = Controls(self._state, self._refresh, lambda: self._refresh(_TYPING_PAUSE))
        self._preview = Preview(dom.get("open-preview"), self._place)
        events.on(self._box.field, "beforeinput", self._forget_if_replaced)
        self._usual_words = dom.get("open-title").textContent, self._box.field.placeholder
        events.on(self._box.field, "input", self._typed)
        events.on(document, "paste", self._pasted)
        events.on(dom.get("open-file"), "change", self._picked)
        events.on(self._dialog, "close", self._closed)
        events.action("open-pick", lambda: dom.get("open-file").click())
        events.action("open-let-go", self._discard_file)
        events.choice("open-in", self._open_in)

    def ask_for_hand_ins(self) -> None:
        """Change the Open dialog's wording to ask a teacher to paste pupils' result links."""
        self._ask("Paste the hand-ins", "Links or whole mails, as many as you have.")

    def _ask(self, title: str, example: str) -> None:
        dom.write("open-title", title)
        self._box.field.placeholder = example

    def show(self) -> None:
        if not self._dialog.open:
            self._ask(*self._usual_words)
            self._dialog.showModal()
            self._box.field.select()  # so that a paste replaces the last maze
            self._state.forget_error()
            self._refresh()

    def take_files(self, *files: Any) -> None:
        """Start reading the `files` that the user chose.

        If any hold pupils' homework, all of those are read. Otherwise the first is read as a maze.
        """
        self._state.await_file()
        self._show()
        self._tasks.start(self._load(files), "reading")

    async def _load(self, files: tuple[Any, ...]) -> None:
        texts = [await self._hand_in_text(file) for file in files] if len(files) > 1 else []
        try:
            if any(texts):  # a blank line keeps one file's link from running on into the next
                self._take("\n\n".join(filter(None, texts)), plural(len(files), "file"))
            else:
                self._take(await load_file.load(files[0]), files[0].name)
        except MazeError as error:
            self._state.accept(Outcome(error=error))
        names = [file.name for file in files]
        others = [name for name, text in zip(names, texts, strict=False) if not text]
        self._state.left_out = left_out_words(names, others)
        self._show()

    async def _hand_in_text(self, file: Any) -> str:
        """Return the text of `file` if it holds a pupil's homework link, or else ""."""
        with suppress(MazeError):  # the file is then named as left out
            text = "" if file.type.startswith("image/") else await read_text(file)
            if await self._runner.run_here_or_in_worker(len(text), holds_hand_in, text):
                return text
        return ""

    def _take(self, source: Source, name: str) -> None:
        self._box.take(source, name)
        self._state.take(self._box.source)
        self._refresh()

    def _forget_if_replaced(self, _: events.Event) -> None:
        """Forget the imported maze and the user's corrections if all its text is selected.

        The text is about to be replaced, and the corrections must not carry over to the next maze.
        """
        field = self._box.field
        if field.selectionEnd - field.selectionStart >= len(field.value.strip()):
            self._state.take("")

    def _typed(self, _: events.Event) -> None:
        self._state.edit(self._box.field.value)
        self._refresh(_TYPING_PAUSE)

    def _pasted(self, event: events.Event) -> None:
        if not self._dialog.open or event.target.closest("input"):
            return
        text, files = event.clipboardData.getData("text/plain"), event.clipboardData.files
        # Cells copied from a spreadsheet come with a picture of themselves; a file, with its name.
        if files.length > 1 or (files.length and "\n" not in text):
            event.preventDefault()
            self.take_files(*files)
        elif is_svg(text[:HEAD].encode(errors="replace")):
            event.preventDefault()
            self.take_files(File.new(to_js([text]), "Pasted picture"))
        elif len(text) > LONGEST_IN_THE_BOX or (text and event.target != self._box.field):
            event.preventDefault()
            self._take(text, f"Pasted text, {plural(len(text), 'character')}")

    def _picked(self, event: events.Event) -> None:
        if event.target.files.length:
            self.take_files(*event.target.files)
        event.target.value = ""  # so that the same file can be chosen again

    def _closed(self, _: events.Event) -> None:
        if not self._dialog.open:  # the event comes late, perhaps after the next showing
            self._tasks.cancel_all()

    def _discard_file(self) -> None:
        self._take(self._box.field.value, "")
        self._box.field.focus()

    def _place(self, position: Position) -> None:
        self._state.place(position)
        self._refresh()

    async def _open_in(self, view: str) -> None:
        several = self._state.several
        self._dialog.close()
        if several and several.hand_ins:
            (await self._show_dialog("marks")).take(self._state.source)
        elif several and view != "play":
            (await self._show_dialog("pack")).take(several.draft)
        else:
            link, original = self._state.link(view), self._state.original
            if original and original.source != link.source:
                self._navigator.note_copy(link.source, original.source)
            self._navigator.go(link)
            dom.focus("board")

    def _refresh(self, pause: float = 0) -> None:
        self._show()
        self._tasks.start(self._read(pause), "reading")

    async def _read(self, pause: float) -> None:
        state = self._state
        await asyncio.sleep(pause)
        if state.status == "reading":
            state.accept(await self._outcome(state.source))
            self._show()
        if (maze := state.maze) and not state.question:
            await self._show_shortest(maze)

    async def _outcome(self, source: Source) -> Outcome:
        def progressed(share: float) -> None:
            if share:
                dom.get("open-progress").value = share

        size = len(source if isinstance(source, str) else source.red)
        options = self._state.corrections.options()
        try:
            if isinstance(source, str):
                check_length(size)  # before it is copied to the worker
            run = self._runner.run_here_or_in_worker
            return await run(size, read_for_preview, source, options, listener=progressed)
        except MazeError as error:
            return Outcome(error=error)

    async def _show_shortest(self, maze: Maze) -> None:
        """Find the maze's shortest route, and show its number of steps, or that there is none."""
        route = await self._runner.run_here_or_in_worker(len(maze.grid), find_first_route, maze)
        steps = f"Shortest route: {plural(len(route) - 1, 'step')}." if route else ""
        dom.write("open-route", steps or "It has no route.")

    def _show(self) -> None:
        state = self._state
        self._controls.show()
        for view in ("play", "explore"):
            dom.enable(f"open-{view}", state.can_open)
        self._dialog.classList.toggle("reading", state.status == "reading")
        dom.get("open-progress").removeAttribute("value")
        dom.write("open-stop", "Read again" if state.status == "stopped" else "Cancel")
        if state.status != "reading":  # else the last preview stays meanwhile
            self._show_outcome()

    def _show_outcome(self) -> None:
        state = self._state
        self._dialog.dataset.state = state.status
        self._box.offer_line(state.faulty_line)
        notices.clear_alert("open-problems")
        for view, words in state.actions.items():
            dom.write(f"open-{view}", words)
            dom.show(f"open-{view}", words)
        dom.write("open-several", state.several.words if state.several else "")
        problem = state.several.problems if state.several else state.refusal
        if problem := f"{state.left_out} {problem}".strip():
            notices.alert(problem, "open-problems")
            dom.get("open-problems").scrollIntoView(dom.options(block="nearest"))
        if (reading := state.reading) and (maze := state.maze):
            form = reading.form[0].upper() + reading.form[1:]
            dom.write("open-form", f"{form}, {maze.grid.size_in_words()}.")
            dom.write("open-route", "" if state.question else "Looking for a route…")
            notes = dom.get("open-assumed")
            notes.replaceChildren(*(dom.make("li", "", words) for words in state.assumptions()))
            self._preview.show(maze, self._board.palette, reading.corners)
