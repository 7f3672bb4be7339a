"""The Print view. It shows the pages in place of the board, and the browser prints them."""

import asyncio

from js import location, window

from everyway.app.play.pupil_profiles import has_seen_answer
from everyway.app.play.session import record_reveals
from everyway.app.printing.pages import Page
from everyway.app.printing.settings import LONGEST_TITLE, Settings, paper_for
from everyway.app.printing.state import PrintState
from everyway.drawing import sprites
from everyway.drawing.clues import draw_clues
from everyway.links.link import FILE_LINK, Link
from everyway.maze import MazeError
from everyway.web import address, dom, events, notices
from everyway.web.board.board import Board
from everyway.web.board.painter import Painter
from everyway.web.job_runner import JobRunner
from everyway.web.lazy_loading import resource
from everyway.web.link_navigator import Navigator
from everyway.web.printing.exporter import Exporter
from everyway.web.progress_bar import showing_progress
from everyway.web.view import View

_TYPING_PAUSE = 0.35  # seconds
_SWITCHES = ("binding", "codes")


class PrintView(View):
    tab, panel = "print", "print-panel"

    def __init__(self, board: Board, navigator: Navigator, runner: JobRunner) -> None:
        super().__init__(board, navigator)
        self._runner = runner
        dom.mount("panels", resource(__name__, "panel.html"))
        self._sheets = dom.make(
            "div", id="sheets", role="group", tabindex=0, aria_label="The pages to print"
        )
        dom.get("board").after(self._sheets)
        self._form = dom.get("print-form")
        self._exporter = Exporter(self, runner)
        paper = paper_for(window.navigator.language)
        self._state = PrintState(Link(self.link.source), Settings(paper=paper), notices.alert)
        dom.get("sheet-title").maxLength = LONGEST_TITLE
        events.on(self._form, "input", self._edited)
        events.on(self._form, "submit", lambda event: event.preventDefault())
        events.on(window, "beforeprint", lambda _: self._show_answers())
        events.action("uncover", self._show_answers)
        events.action("print", self._print)
        events.action("stop-typesetting", self._stop)

    def enter(self) -> None:
        self._exporter.enter()
        # Printing from a dark page changes the theme, and must not take the pages away.
        if self.link != self._state.link:
            self._state = PrintState(self.link, self._state.settings, notices.alert)
            self._sheets.replaceChildren()
            for key, value in self._state.form.items():
                field = self._field(key)
                if key in _SWITCHES:
                    field.checked = value == "on"
                else:
                    field.value = value
        self._show_choices()
        if not self._state.is_ready:
            self._begin()
        has_link = location.hash != FILE_LINK
        notices.caption("Bookmark this page to print it again." if has_link else "")

    def leave(self) -> None:
        self._state.prints_when_ready = False

    def paint(self, painter: Painter, seconds: float) -> bool:
        """Draw the start, goals and clues on the board, which shows until the pages are ready.

        Return False, since nothing is animated and so no further frame is needed.
        """
        maze, board = self.session.maze, self.board
        painter.draw(sprites.end_symbols(maze, board.palette, board.figure_size))
        painter.draw(draw_clues(maze, board.palette))
        return False

    def _field(self, name: str) -> dom.Element:
        return self._form.elements.namedItem(name)

    def _show_answers(self) -> None:
        if self.is_shown and self._sheets.querySelector(".key"):
            self._state.is_key_shown = True
            record_reveals(self.session.store, self._state.answered)
            if self.session.source in self._state.answered:
                self.session.reveal()  # which reaches the maze that this may be a copy of
            self._show_choices()

    def _show_choices(self) -> None:
        state, progress = self._state, self.session.store.progress
        has_seen = all(has_seen_answer(source, progress) for source in state.answered)
        state.is_key_shown &= has_seen  # the pupil or the mazes may have changed since
        self._sheets.classList.toggle("covered", state.hides_key(has_seen))
        dom.write("print-source", state.subject)
        dom.show("for-book", state.offers_book)
        dom.show(
            "mazes-field",
            state.offers_length or (state.problem and self._field("for").value == "book"),
        )
        dom.show("local-codes", address.is_local() and state.settings.codes)
        dom.show("print-task", state.offers_tasks)
        dom.show("pupils-field", self._field("for").value == "set")
        self.navigator.replace_link(state.link)

    def _edited(self, event: events.Event) -> None:
        switches = {key: "on" if self._field(key).checked else "off" for key in _SWITCHES}
        was_book = self._state.settings.book
        self._state.edit({key: self._field(key).value for key in self._state.form} | switches)
        if was_book and not self._state.settings.book:  # or one maze won would uncover its key
            self._sheets.replaceChildren()
        if not self._state.problem:  # a book has its own usual layout
            self._field("per-page").value = self._state.form["per-page"]
        self._show_choices()
        self._begin(_TYPING_PAUSE if event.target.type == "text" else 0)

    def _begin(self, pause: float = 0) -> None:
        self._sheets.dataset.ready = "false"
        self.tasks.start(self._make_pages(pause), "typesetting")

    async def _make_pages(self, pause: float) -> None:
        await asyncio.sleep(pause)
        notices.clear_alert("print-problems")
        dom.write("print-summary", "")
        dom.write("page-count", "…")
        dom.write("typesetting-stage", "Making the mazes…")
        try:
            with showing_progress("typesetting", self._show_page) as listener:
                pages = self._state.pages(self.session.maze, address.site())
                summary = await self._runner.run(pages, listener=listener)
        except MazeError as error:
            self._show_outcome(0, "")
            notices.alert(str(error), "print-problems")
            return
        self._sheets.dataset.ready = "true"
        dom.get("sheet-title").placeholder = summary.usual_title
        self._show_outcome(summary.pages, summary.words)
        if summary.warnings:
            notices.alert(" ".join(summary.warnings), "print-problems")
        if self._state.finish(summary):
            window.print()

    def _show_page(self, page: Page) -> None:
        sheet, old = dom.make("div", "sheet"), self._sheets.children.item(page.place)
        sheet.innerHTML = page.svg
        if page.is_key:
            sheet.classList.add("key")
            sheet.append(dom.make("button", "button", "Show answers", data_action="uncover"))
        if old:  # replaced one by one, so that the preview neither blinks nor scrolls
            old.replaceWith(sheet)
        else:
            self._sheets.append(sheet)
        self._sheets.dataset.paper = self._state.settings.paper
        dom.write("typesetting-stage", f"Drawing page {page.place + 1} of {page.total}…")

    def _show_outcome(self, pages: int, words: str) -> None:
        while self._sheets.childElementCount > pages:
            self._sheets.lastChild.remove()
        dom.write("page-count", str(pages))
        dom.write("page-words", "page" if pages == 1 else "pages")
        dom.write("print-summary", words)
        notices.announce(words)

    def _stop(self) -> None:
        self.tasks.cancel("typesetting")
        self._state.prints_when_ready = False
        self._show_outcome(0, "Stopped. Choose a smaller set, or press Print to go on.")
        dom.get("print").focus()

    def _print(self) -> None:
        if self._state.is_ready:
            window.print()
        else:
            self._state.prints_when_ready = True
            notices.announce("Printing will begin when the pages are ready.")
            self._begin()
