"""What the Print view decides: which choices it offers, which hold, and when to print."""

from collections.abc import Mapping
from dataclasses import replace

from everyway.formats.links import Link, Pack
from everyway.generators import Recipe
from everyway.maze import Maze, MazeError, Work
from everyway.play.chapters import chapter_of
from everyway.play.titles import title_of
from everyway.printing.pages import Summary, making_book, making_sheets, usual_title
from everyway.printing.settings import KEYS, LONGEST_TITLE, Settings, read_settings, spell_settings

_USUAL_PUPILS, _USUAL_IN_A_BOOK = 30, 4


class PrintState:
    """One visit to the view. `last` is what the visit before had chosen."""

    def __init__(self, link: Link, last: Settings) -> None:
        self._link = link
        self.book = book_of(link)
        self.problem = ""
        self.is_ready = False  # whether all the pages are in place
        self._is_awaited = self._is_key_shown = False
        # Nobody expects a new maze to print as answers alone, or as a whole book.
        settings = Settings(paper=last.paper) if last.book else replace(last, parts="both")
        settings = replace(settings, title=link.title[:LONGEST_TITLE] or settings.title)
        if link.extras.keys() & KEYS:
            try:
                settings = read_settings(link.extras | {"title": link.title}, last.paper)
            except MazeError as error:
                self.problem = str(error)
        self.settings = self._possible(settings)

    @property
    def link(self) -> Link:
        """The link that prints these pages again."""
        extras = {"view": "print"} | spell_settings(self.settings)
        return replace(self._link, title=extras.pop("title", ""), extras=extras)

    @property
    def form(self) -> dict[str, str]:
        """The value of each field."""
        settings = self.settings
        who = "book" if settings.book else "set" if settings.pupils > 1 else "one"
        values = {"for": who, "title": "", "task": "draw"} | spell_settings(settings)
        values.pop("book", None)
        return values | ({} if who == "set" else {"pupils": str(_USUAL_PUPILS)})

    @property
    def usual_title(self) -> str:
        return usual_title(
            self.book if self.book and self.settings.book else self._link.source, self.settings
        )

    @property
    def subject(self) -> str:
        return self.usual_title if self.settings.book else title_of(self._link.source)

    @property
    def offers_tasks(self) -> bool:
        return not self.settings.book and _has_routes_to_find(self._link)

    def hides_key(self, has_seen_answer: bool) -> bool:
        """A look at the pages must not spoil a game under way, nor the rest of a book."""
        return not (self._is_key_shown or (has_seen_answer and not self.settings.book))

    def show_key(self) -> None:
        self._is_key_shown = True

    def edit(self, form: Mapping[str, str]) -> None:
        pupils = form["pupils"] if form["for"] == "set" else "1"
        settings = replace(read_settings({**form, "pupils": pupils}), book=form["for"] == "book")
        if settings.book and not self.settings.book and settings.per_page == 1:
            settings = replace(settings, per_page=_USUAL_IN_A_BOOK)
        self.settings = self._possible(settings)

    def ask_to_print(self) -> bool:
        """Whether that can be done now. If not, `finish` will say when."""
        self._is_awaited = not self.is_ready
        return self.is_ready

    def finish(self, summary: Summary) -> bool:
        """The pages are all in place. True to print them now; warnings are to be read first."""
        is_due = self._is_awaited and not summary.warnings
        self.is_ready, self._is_awaited = True, False
        return is_due

    def stop(self) -> None:
        self.is_ready = self._is_awaited = False

    def _possible(self, settings: Settings) -> Settings:
        if settings.book and self.book:
            return replace(settings, pupils=1, task="draw")
        task = settings.task if _has_routes_to_find(self._link) else "draw"
        return replace(settings, book=False, task=task)


def _has_routes_to_find(link: Link) -> bool:
    """Unlike a puzzle, which has one answer."""
    source = link.source
    return source.target is None if isinstance(source, Maze) else isinstance(source, Recipe)


def book_of(link: Link) -> Pack | None:
    """The pack or the chapter that a link's maze is in."""
    if link.pack or not (chapter := chapter_of(link.source)):
        return link.pack
    return Pack(chapter.title, tuple(level.recipe for level in chapter.levels))


def book_link(link: Link) -> Link:
    extras = {"view": "print", "book": "on", "per-page": str(_USUAL_IN_A_BOOK)}
    return replace(link, reveal=True, extras=extras)


def making_pages(link: Link, maze: Maze, settings: Settings, site: str) -> Work[Summary]:
    """Yields its progress, and then each `Page`. QR codes point to the address `site`."""
    if settings.book and (book := book_of(link)):
        return making_book(book, settings, site)
    return making_sheets(link.source, maze, settings, site)
