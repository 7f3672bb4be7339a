"""The state of the Print view: its settings, and whether the pages are ready to print."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from everyway.app.play.kinds import basic_kind
from everyway.app.printing.generate_book_mazes import book_from
from everyway.app.printing.pages import Page, PrintSummary, book_title, make_book, make_sheets
from everyway.app.printing.settings import (
    KEYS,
    LONGEST_TITLE,
    Settings,
    read_settings,
    spell_settings,
)
from everyway.generators import Recipe
from everyway.levels.chapters import chapter_of
from everyway.levels.maze_or_recipe import Source
from everyway.levels.titles import title_of
from everyway.links.link import Link, Pack
from everyway.maze import Maze, MazeError
from everyway.maze.work import NewsWork

_USUAL_PUPILS, _USUAL_IN_A_BOOK = 30, 4


class PrintState:
    """The settings and progress of the Print view, from when it is opened until it is left.

    `link` names the maze to print. `last` holds the settings used last time. `warn` is called with
    a message if the link's own print settings are invalid.
    """

    def __init__(self, link: Link, last: Settings, warn: Callable[[str], None]) -> None:
        self._link = link
        self._pack = book_of(link)
        self.offers_book = bool(self._pack) or not isinstance(link.source, Maze)
        self.problem = ""  # what is wrong in the form, if anything
        self.is_ready = False  # whether all the pages are in place
        self.prints_when_ready = False  # whether Print was pressed before they were ready
        self.is_key_shown = False
        # Nobody expects a new maze to print as answers alone, or as a whole book.
        settings = Settings(paper=last.paper) if last.book else replace(last, parts="both")
        settings = replace(settings, title=link.title[:LONGEST_TITLE] or settings.title)
        if link.extras.keys() & KEYS:
            try:
                settings = read_settings(link.extras | {"title": link.title}, last.paper)
            except MazeError as error:
                warn(str(error))
        self.settings = self._applicable(settings)

    @property
    def book(self) -> Pack | None:
        """The mazes of the book that is being printed, or None if worksheets are being printed."""
        source = self._link.source
        if not self.settings.book:
            return None
        return self._pack or (
            None if isinstance(source, Maze) else book_from(source, self.settings.mazes)
        )

    @property
    def offers_length(self) -> bool:
        return self.settings.book and not self._pack

    @property
    def link(self) -> Link:
        """The link that reopens the Print view with this maze and these settings."""
        extras = {"view": "print"} | spell_settings(self.settings)
        return replace(self._link, title=extras.pop("title", ""), extras=extras)

    @property
    def form(self) -> dict[str, str]:
        """The value to show in each field of the form."""
        settings = self.settings
        who = "book" if settings.book else "set" if settings.pupils > 1 else "one"
        values = {"for": who, "title": "", "task": "draw", "mazes": str(settings.mazes)}
        values |= {"binding": "off", "codes": "on"} | spell_settings(settings)
        values.pop("book", None)
        return values | ({} if who == "set" else {"pupils": str(_USUAL_PUPILS)})

    @property
    def subject(self) -> str:
        return book_title(book) if (book := self.book) else title_of(self._link.source)

    @property
    def offers_tasks(self) -> bool:
        return not self.settings.book and _has_routes_to_find(self._link)

    @property
    def answered(self) -> tuple[Source, ...]:
        """The mazes whose answers are printed: all those in the book, or else the current one."""
        return book.sources if (book := self.book) else (self._link.source,)

    def hides_key(self, has_seen_answer: bool) -> bool:
        """Return whether to cover the answer pages in the print preview, to avoid spoilers.

        They are uncovered if the user has asked to see them. For a single maze, they are also
        uncovered if the user `has_seen_answer` before.
        """
        return not (self.is_key_shown or (has_seen_answer and not self.settings.book))

    def edit(self, form: Mapping[str, str]) -> None:
        """Apply the form's values. If one is bad, set `problem` and keep the old settings."""
        self.problem, self.is_ready, self.prints_when_ready = "", False, False
        hidden = {"pupils": form["for"] != "set", "mazes": form["for"] != "book"}
        try:
            settings = read_settings({key: form[key] for key in form if not hidden.get(key)})
        except MazeError as error:
            self.problem = str(error)
            return
        settings = replace(settings, book=form["for"] == "book")
        if settings.book and not self.settings.book and settings.per_page == 1:
            has_large_mazes = isinstance(self._link.source, Recipe) and not self._pack
            settings = replace(settings, per_page=1 if has_large_mazes else _USUAL_IN_A_BOOK)
        self.settings = self._applicable(settings)

    def finish(self, summary: PrintSummary) -> bool:
        """Record that the pages are ready, and return whether to open the print dialog now."""
        # The user must read any warnings before printing.
        is_due = self.prints_when_ready and not summary.warnings
        self.is_ready, self.prints_when_ready = True, False
        return is_due

    def pages(self, maze: Maze, site: str) -> Callable[[], NewsWork[Page, PrintSummary]]:
        """Return a function that generates the pages to print. Raise MazeError if a setting is bad.

        `site` is the game's URL, which the QR codes point to.
        """
        if self.problem:
            raise MazeError(self.problem)
        settings = replace(self.settings, theme=self._link.theme)
        site = site if settings.codes else ""
        if book := self.book:
            return partial(make_book, book, settings, site)
        return partial(make_sheets, self._link.source, maze, settings, site)

    def _applicable(self, settings: Settings) -> Settings:
        """Return `settings` without any choice that does not apply to this maze."""
        if settings.book and self.offers_book:
            return replace(settings, pupils=1, task="draw")
        task = settings.task if _has_routes_to_find(self._link) else "draw"
        return replace(settings, book=False, task=task)


def _has_routes_to_find(link: Link) -> bool:
    """Return whether counting or drawing routes is a sensible task for the maze in `link`.

    False for a generated logic puzzle, and for a puzzle that asks which one wall to remove.
    """
    source = link.source
    if isinstance(source, Maze):
        return basic_kind(source).finds_are_routes
    return isinstance(source, Recipe)


def book_of(link: Link) -> Pack | None:
    """Return the mazes to print as a book, or None if `link` offers no list of them.

    They are the set of mazes in `link` or, if it opens one built-in level, all the levels of that
    level's chapter.
    """
    if link.pack or not (chapter := chapter_of(link.source)):
        return link.pack
    return Pack(chapter.title, tuple(level.recipe for level in chapter.levels))


def book_link(link: Link) -> Link:
    extras = {"view": "print", "book": "on", "per-page": str(_USUAL_IN_A_BOOK)}
    return replace(link, extras=extras)
