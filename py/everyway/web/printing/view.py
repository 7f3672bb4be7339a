"""Print: the pages take the board's place, and are themselves what the browser prints."""

import asyncio
from dataclasses import replace

from js import location, window

from everyway.formats.links import FILE_LINK, Link
from everyway.maze import MazeError
from everyway.picture import figures
from everyway.play.wording import plural
from everyway.printing.pages import USUAL_TITLE, Page, Summary, making_pages
from everyway.printing.settings import (
    KEYS,
    LONGEST_TITLE,
    Settings,
    paper_for,
    read_settings,
    spell_settings,
)
from everyway.web import dom, events, notices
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
        self._settings = Settings(paper=paper_for(window.navigator.language))
        self._shown: Link | None = None  # whose pages are all in place
        self._print_when_ready = False
        dom.get("sheet-title").placeholder = USUAL_TITLE
        dom.get("sheet-title").maxLength = LONGEST_TITLE
        dom.show("local-codes", location.hostname in ("localhost", "127.0.0.1"))
        events.on(self._form, "input", self._edited)
        events.on(self._form, "submit", lambda event: event.preventDefault())
        events.on(window, "beforeprint", lambda _: self._uncover())
        events.action("uncover", self._uncover)
        events.action("print", self._print)
        events.action("stop-typesetting", self._stop)

    def enter(self) -> None:
        dom.write("print-source", self.session.title)
        # A look at this tab must not spoil a game that is under way.
        has_seen = self.session.record.revealed or self.session.result
        self._sheets.classList.toggle("covered", not has_seen)
        self._exporter.enter()
        self._print_when_ready = False
        if self.link.extras.keys() & KEYS:  # else the last settings hold for this maze too
            try:
                self._settings = read_settings(self.link.extras, self._settings.paper)
            except MazeError as error:
                notices.alert(str(error))
        self._fill_in()
        self._amend()
        has_link = location.hash != FILE_LINK
        notices.caption(
            "Bookmark or share this page to print the same set again." if has_link else ""
        )
        # Printing from a dark page changes the theme, and must not take the pages away.
        if self.link != self._shown:
            self._sheets.replaceChildren()
            self._begin()

    def paint(self, painter: Painter, seconds: float) -> bool:
        """The board shows while there are no pages."""
        board = self.board
        painter.draw(figures.ends(self.session.maze, board.palette, board.figure_size))
        return False

    def _uncover(self) -> None:
        if self.is_on_show and self._sheets.querySelector(".key"):
            self._sheets.classList.remove("covered")
            self.session.reveal()

    def _field(self, name: str) -> dom.Element:
        return self._form.elements.namedItem(name)

    def _fill_in(self) -> None:
        is_class = self._settings.pupils > 1
        self._field("class").value = "set" if is_class else "one"
        dom.show("pupils-field", is_class)
        for key, value in ({"title": ""} | spell_settings(self._settings)).items():
            if key != "pupils" or is_class:
                self._field(key).value = value

    def _edited(self, event: events.Event) -> None:
        dom.show("pupils-field", self._field("class").value == "set")
        self._print_when_ready = False
        self._begin(_TYPING_PAUSE if event.target.type == "text" else 0)

    def _read_form(self) -> None:
        values = {key: self._field(key).value for key in KEYS}
        if self._field("class").value != "set":
            del values["pupils"]
        self._settings = read_settings(values)
        self._amend()

    def _amend(self) -> None:
        extras = {"view": "print"} | spell_settings(self._settings)
        self.navigator.amend(replace(self.link, extras=extras))

    def _begin(self, pause: float = 0) -> None:
        self._shown = None
        self._sheets.dataset.ready = "false"
        self.tasks.start(self._typesetting(pause), "typesetting")

    async def _typesetting(self, pause: float) -> None:
        await asyncio.sleep(pause)
        session, site = self.session, f"{location.origin}{location.pathname}"
        notices.clear_alert("print-problems")
        dom.write("print-summary", "")
        dom.write("page-count", "…")
        dom.write("typesetting-stage", "Making the mazes…")
        dom.get("typesetting-progress").removeAttribute("value")
        dom.show("typesetting")
        try:
            self._read_form()
            order = session.source, session.maze, self._settings, site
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
            self._sheets.dataset.paper = self._settings.paper
            dom.write("typesetting-stage", f"Drawing page {news.place + 1} of {news.total}…")
        elif news:
            dom.get("typesetting-progress").value = news

    def _finish(self, summary: Summary) -> None:
        pages = summary.worksheets + summary.key_pages
        while self._sheets.childElementCount > pages:
            self._sheets.lastChild.remove()
        self._shown, self._sheets.dataset.ready = self.link, "true"
        _show_outcome(pages, _described(summary))
        if summary.warnings:
            notices.alert(" ".join(summary.warnings), "print-problems")
        elif self._print_when_ready:
            window.print()
        self._print_when_ready = False

    def _stop(self) -> None:
        self.tasks.cancel("typesetting")
        self._abandon()
        dom.write("print-summary", "Stopped. Choose a smaller set, or press Print to go on.")
        dom.get("print").focus()

    def _abandon(self) -> None:
        self._print_when_ready = False
        self._sheets.replaceChildren()
        _show_outcome(0, "")

    def _print(self) -> None:
        if self._shown:
            window.print()
        else:
            self._print_when_ready = True
            notices.announce("Printing will begin when the pages are ready.")
            self._begin()


def _show_outcome(pages: int, description: str) -> None:
    dom.show("typesetting", False)
    dom.write("page-count", str(pages))
    dom.write("page-words", "page" if pages == 1 else "pages")
    dom.write("print-summary", description)
    notices.announce(description)


def _described(summary: Summary) -> str:
    parts = [
        plural(summary.worksheets, "worksheet") if summary.worksheets else "",
        f"{plural(summary.key_pages, 'page')} of answers" if summary.key_pages else "",
    ]
    each = f", each with {plural(summary.routes, 'route')}" if summary.routes else ""
    mazes = f": {summary.mazes} different mazes{each}" if summary.mazes > 1 else ""
    return " and ".join(filter(None, parts)) + mazes + "."
