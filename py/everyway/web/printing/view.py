"""Print: the pages take the board's place, and are themselves what the browser prints."""

import asyncio

from js import location, window

from everyway.formats.links import FILE_LINK, Link
from everyway.maze import MazeError
from everyway.picture import figures
from everyway.picture.clues import rule_marks
from everyway.printing.pages import Page, Summary
from everyway.printing.settings import LONGEST_TITLE, Settings, paper_for
from everyway.printing.state import PrintState, making_pages
from everyway.web import address, dom, events, notices
from everyway.web.board.board import Board
from everyway.web.board.painter import Painter
from everyway.web.loading import resource
from everyway.web.navigator import Navigator
from everyway.web.printing.exporter import Exporter
from everyway.web.runner import Runner
from everyway.web.view import View

_TYPING_PAUSE = 0.35  # seconds


class PrintView(View):
    tab, panel = "print", "print-panel"

    def __init__(self, board: Board, navigator: Navigator, runner: Runner) -> None:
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
        self._state = PrintState(Link(self.link.source), Settings(paper=paper))
        dom.get("sheet-title").maxLength = LONGEST_TITLE
        dom.show("local-codes", address.is_local())
        events.on(self._form, "input", self._edited)
        events.on(self._form, "submit", lambda event: event.preventDefault())
        events.on(window, "beforeprint", lambda _: self._uncover())
        events.action("uncover", self._uncover)
        events.action("print", self._print)
        events.action("stop-typesetting", self._stop)

    def enter(self) -> None:
        self._exporter.enter()
        # Printing from a dark page changes the theme, and must not take the pages away.
        if not (self._state.is_ready and self.link == self._state.link):
            self._state = PrintState(self.link, self._state.settings)
            if self._state.problem:
                notices.alert(self._state.problem)
            self._sheets.replaceChildren()
            self._fill_in()
            self._begin()
        self._cover()
        has_link = location.hash != FILE_LINK
        notices.caption("Bookmark this page to print it again." if has_link else "")

    def paint(self, painter: Painter, seconds: float) -> bool:
        """The board shows while there are no pages."""
        maze, palette = self.session.maze, self.board.palette
        painter.draw(
            figures.ends(maze, palette, self.board.figure_size) + rule_marks(maze, palette)
        )
        return False

    def _cover(self) -> None:
        has_seen = self.session.record.revealed or self.session.result
        self._sheets.classList.toggle("covered", self._state.hides_key(bool(has_seen)))

    def _uncover(self) -> None:
        if self.is_on_show and self._sheets.querySelector(".key"):
            self._state.show_key()
            self.session.reveal()
            self._cover()

    def _fill_in(self) -> None:
        for key, value in self._state.form.items():
            self._form.elements.namedItem(key).value = value
        self._show_choices()

    def _show_choices(self) -> None:
        state = self._state
        dom.write("print-source", state.subject)
        dom.get("sheet-title").placeholder = state.usual_title
        dom.show("for-book", state.book)
        dom.show("print-task", state.offers_tasks)
        dom.show("pupils-field", self._form.elements.namedItem("for").value == "set")
        self.navigator.amend(state.link)

    def _edited(self, event: events.Event) -> None:
        self._state.stop()
        self._begin(_TYPING_PAUSE if event.target.type == "text" else 0)

    def _read_form(self) -> None:
        fields = {key: self._form.elements.namedItem(key) for key in self._state.form}
        try:
            self._state.edit({key: field.value for key, field in fields.items()})
            fields["per-page"].value = self._state.form["per-page"]
        finally:
            self._show_choices()
        self._cover()

    def _begin(self, pause: float = 0) -> None:
        self._sheets.dataset.ready = "false"
        self.tasks.start(self._typesetting(pause), "typesetting")

    async def _typesetting(self, pause: float) -> None:
        await asyncio.sleep(pause)
        notices.clear_alert("print-problems")
        dom.write("print-summary", "")
        dom.write("page-count", "…")
        dom.write("typesetting-stage", "Making the mazes…")
        dom.get("typesetting-progress").removeAttribute("value")
        dom.show("typesetting")
        try:
            self._read_form()
            order = self.link, self.session.maze, self._state.settings, address.site()
            self._finish(await self._runner.run(making_pages, *order, listener=self._heard))
        except MazeError as error:
            self._abandon()
            notices.alert(str(error), "print-problems")

    def _heard(self, news: Page | float) -> None:
        if isinstance(news, Page):
            page, old = dom.make("div", "sheet"), self._sheets.children.item(news.place)
            page.innerHTML = news.svg
            if news.is_key:
                page.classList.add("key")
                page.append(dom.make("button", "button", "Show answers", data_action="uncover"))
            if old:  # replaced one by one, so that the preview neither blinks nor scrolls
                old.replaceWith(page)
            else:
                self._sheets.append(page)
            self._sheets.dataset.paper = self._state.settings.paper
            dom.write("typesetting-stage", f"Drawing page {news.place + 1} of {news.total}…")
        elif news:
            dom.get("typesetting-progress").value = news

    def _finish(self, summary: Summary) -> None:
        while self._sheets.childElementCount > summary.pages:
            self._sheets.lastChild.remove()
        self._sheets.dataset.ready = "true"
        _show_outcome(summary.pages, summary.words)
        if summary.warnings:
            notices.alert(" ".join(summary.warnings), "print-problems")
        if self._state.finish(summary):
            window.print()

    def _stop(self) -> None:
        self.tasks.cancel("typesetting")
        self._abandon()
        dom.write("print-summary", "Stopped. Choose a smaller set, or press Print to go on.")
        dom.get("print").focus()

    def _abandon(self) -> None:
        self._state.stop()
        self._sheets.replaceChildren()
        _show_outcome(0, "")

    def _print(self) -> None:
        if self._state.ask_to_print():
            window.print()
        else:
            notices.announce("Printing will begin when the pages are ready.")
            self._begin()


def _show_outcome(pages: int, description: str) -> None:
    dom.show("typesetting", False)
    dom.write("page-count", str(pages))
    dom.write("page-words", "page" if pages == 1 else "pages")
    dom.write("print-summary", description)
    notices.announce(description)
