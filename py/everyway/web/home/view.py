"""Home: today's puzzle, the games to continue, and the chapters. It covers the rest of the page."""

import asyncio

from js import document

from everyway.app.home import chapter_covers, front_page
from everyway.app.play import messages, next_game
from everyway.app.play.thumbnails import draw_thumbnail
from everyway.levels.chapters import CHAPTERS, LEVELS, Chapter
from everyway.levels.daily import daily_puzzle
from everyway.links.link import Link
from everyway.maze import finish
from everyway.web import dom, events
from everyway.web.autosave import today
from everyway.web.board.board import Board
from everyway.web.home.chapter import ChapterDialog
from everyway.web.home.stats import StatsDialog, grade_dots
from everyway.web.lazy_loading import resource
from everyway.web.link_navigator import Navigator
from everyway.web.view import View

_CHECK_THE_DATE = 20  # seconds between looks, since Home may be left open overnight


class HomeView(View):
    tab, panel = "home", ""

    def __init__(self, board: Board, navigator: Navigator) -> None:
        super().__init__(board, navigator)
        dom.get("panels").insertAdjacentHTML("afterend", resource(__name__, "home.html"))
        dom.mount("dialogs", resource(__name__, "dialogs.html"))
        chapter, stats = ChapterDialog(board, navigator), StatsDialog(navigator)
        self._resumes: list[front_page.Resume] = []
        events.action("stats", stats.show)
        events.choice("chapter", lambda title: chapter.show(CHAPTERS[title]))
        events.choice("level", lambda key: navigator.go(Link(LEVELS[key].recipe)))
        events.choice("day", lambda day: navigator.go(Link(daily_puzzle(day))))
        events.choice("resume", lambda index: navigator.go(self._resumes[int(index)].link))

    def enter(self) -> None:
        document.title = "Everyway"
        self.update()
        dom.show("home")
        if not dom.open_dialogs():
            dom.focus("home")
        self.tasks.start(self._follow_the_date())

    def update(self) -> None:
        self._day, progress = today(), self.session.store.progress
        days = len(progress.streak(self._day))
        dom.write("home-days", str(days))
        dom.get("home-streak").classList.toggle("unlit", not days)
        self._show_daily()
        self._resumes = front_page.games_to_resume(self.link, progress, self._day)
        dom.get("resume").replaceChildren(*map(_resume_row, enumerate(self._resumes)))
        dom.get("chapters").replaceChildren(*map(self._chapter_tile, CHAPTERS.values()))

    def leave(self) -> None:
        for name in ("chapter-dialog", "stats-dialog"):
            dom.get(name).close()
        dom.show("home", False)

    async def _follow_the_date(self) -> None:
        while True:
            await asyncio.sleep(_CHECK_THE_DATE)
            if today() != self._day:
                self.update()

    def _show_daily(self) -> None:
        day, recipe = self._day, daily_puzzle(self._day)
        result, words = front_page.daily_standing(self.session.store.progress, day)
        kind = recipe.puzzle.capitalize()
        dom.get("today").dataset.chapter = recipe.puzzle
        dom.write("today-label", next_game.day_label(day))
        dom.get("today-kind").replaceChildren(
            *([f"{messages.stars(result)} {messages.score(result)}"] if result else []),
            *([] if result else [kind, grade_dots(recipe.grade)]),
        )
        dom.write("play-daily", words)
        dom.get("play-daily").ariaLabel = f"{words}: today’s puzzle"
        dom.get("play-daily").dataset.value = dom.get("today-board").dataset.value = day
        svg = finish(draw_thumbnail(recipe, bool(result), self.board.palette))
        dom.get("today-board").replaceChildren(dom.picture(svg))

    def _chapter_tile(self, chapter: Chapter) -> dom.Element:
        won = front_page.standing_in(chapter, self.session.store.progress).won
        total = len(chapter.levels)
        button = dom.make(
            "button",
            "finished" if won == total else "",
            dom.picture(chapter_covers.draw_cover(chapter.name, self.board.palette)),
            dom.make("b", "", chapter.title),
            dom.make("small", "", chapter.tagline),
            dom.make("span", "tally", f"{won} of {total}"),
            dom.make("progress", "meter", max=total, value=won, aria_hidden="true"),
            data_action="chapter",
            data_value=chapter.title,
            data_chapter=chapter.name,
        )
        return dom.make("li", "", button)


def _resume_row(numbered: tuple[int, front_page.Resume]) -> dom.Element:
    index, (verb, title, _) = numbered
    words = dom.make("b", "", verb), dom.make("span", "resume-title", title)
    return dom.make(
        "button", "button", *words, dom.icon("back"), data_action="resume", data_value=index
    )
