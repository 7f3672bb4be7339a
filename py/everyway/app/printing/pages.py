"""Turns a maze or a list of mazes, with the print settings, into finished SVG pages."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import count, starmap
from typing import NamedTuple, TypeVar

from everyway.app.play.messages import plural
from everyway.app.printing.answer_key import draw_key, key_layout, key_template
from everyway.app.printing.book_front_pages import front_pages, label_in_book, noun_for
from everyway.app.printing.page_layout import Content, PageTemplate
from everyway.app.printing.questions import Question, ask_how_many, make_question
from everyway.app.printing.settings import PAPERS, Settings
from everyway.app.printing.worksheet import (
    Labelled,
    draw_worksheet,
    sheet_template,
    slots,
    smallest_cell,
)
from everyway.app.teaching.class_sets import ClassSetMaze, make_class_set
from everyway.generators import MAX_ROUTES, Recipe
from everyway.levels.maze_or_recipe import Source, make_maze
from everyway.links.link import Pack
from everyway.maze import Maze, MazeError, Work
from everyway.maze.work import NewsWork
from everyway.puzzles.recipe import PuzzleRecipe
from everyway.solver.heartbeat import without_progress

_SMALLEST_CELL = 0.7  # millimetres, below which walls run together
_PENCIL_CELL = 2.5
_LONG_NAME = r"\S{8}"  # too many letters for one line of cells that size
_LONGEST_SEED = 60

Item = TypeVar("Item")


class Page(NamedTuple):
    place: int  # from 0
    total: int
    svg: str
    is_key: bool


class PrintSummary(NamedTuple):
    """A report on the pages made, such as their number and any warnings, to show to the user."""

    pages: int
    words: str
    warnings: list[str]  # how the pages fall short of what was asked for
    usual_title: str


def make_sheets(
    source: Source, maze: Maze, settings: Settings, site: str
) -> NewsWork[Page, PrintSummary]:
    """Make printable worksheets of `maze`, or of one like it per pupil, then the answer pages.

    `source` is what `maze` was generated from. `site` is the game's URL for QR codes, or "" for
    none. It yields progress and then each `Page`, and returns a summary.
    """
    per_page, template = settings.per_page, _template(settings, _footer(source))
    if not _fits(template, maze):
        raise MazeError("This maze is too large for a sheet of paper. Export it as SVG instead.")
    counts = settings.task == "count"
    members, shortfall = yield from make_class_set(source, maze, settings.pupils * per_page, counts)
    questions = []
    for member in members:
        question = yield from make_question(member.source, member.maze, site, settings.theme)
        questions.append((yield from ask_how_many(question)) if counts else question)

    usual_title = "How many routes?" if counts else questions[0].heading
    template = replace(template, title=settings.title or usual_title)
    sheets: list[Sequence[Labelled]]
    if len(questions) == 1:
        sheets, headed = [[("", questions[0])] * per_page], [("Sheet 1", questions[0])]
    else:
        labelled = [(_label(index, per_page), each) for index, each in enumerate(questions)]
        sheets = _batches(labelled, per_page)
        headed = [(name or f"Sheet {n}", each) for n, (name, each) in enumerate(labelled, 1)]
    warnings = [f"{shortfall} {_shortfall_advice(len(members), settings)}"] if shortfall else []
    if members[1:] and isinstance(source, Recipe) and members[0].routes > MAX_ROUTES and not counts:
        warnings.append(
            f"Route counts can be matched only up to {MAX_ROUTES}. These mazes all have more, "
            "so they share their number of loops instead."
        )
    sheets = [] if settings.parts == "key" else sheets
    drawings = [
        draw_worksheet(template, f"Sheet {number}", settings, sheet)
        for number, sheet in enumerate(sheets, 1)
    ]
    keys = yield from _draw_pages(template, settings, drawings, headed)
    contents = _contents(plural(len(sheets), "worksheet") if sheets else "", keys)
    words = f"{contents}: {_describe_set(members)}." if len(members) > 1 else f"{contents}."
    return PrintSummary(
        len(sheets) + keys,
        words,
        warnings + _layout_warnings(template, settings, sheets, source),
        usual_title,
    )


def make_book(pack: Pack, settings: Settings, site: str) -> NewsWork[Page, PrintSummary]:
    """Make a printable book of the mazes in `pack`, with a title page, rules and answers.

    `site` is the game's URL for QR codes, or "" for none. It yields progress and then each `Page`,
    and returns a summary.
    """
    usual_title = book_title(pack)
    template = replace(_template(settings, "Everyway"), title=settings.title or usual_title)
    cache, questions = _question_cache(pack, site, settings.theme), []
    for number, source in enumerate(pack.sources, 1):
        maze = (
            cache[source].maze
            if source in cache
            else (yield from without_progress(make_maze(source)))
        )
        if not _fits(template, maze):
            raise MazeError(f"Maze {number} is too large for a sheet of paper.")
        cache[source] = cache.get(source) or (
            yield from make_question(source, maze, site, settings.theme)
        )
        questions.append(cache[source])
        yield number / len(pack.sources)

    noun = noun_for(questions).title()
    labelled = [(label_in_book(n, each), each) for n, each in enumerate(questions, 1)]
    sheets = [] if settings.parts == "key" else _batches(labelled, settings.per_page)
    drawings = front_pages(template, pack, questions, site) if sheets else []
    for first, sheet in zip(count(1, settings.per_page), sheets):
        name = f"{noun}s {first} to {first + len(sheet) - 1}" if sheet[1:] else f"{noun} {first}"
        drawings.append(draw_worksheet(template, name, settings, sheet))
    headed = [(f"{noun} {number}", each) for number, each in enumerate(questions, 1)]
    keys = yield from _draw_pages(template, settings, drawings, headed)
    words = _contents(f"A book of {plural(len(questions), noun.lower())}" if sheets else "", keys)
    return PrintSummary(
        len(drawings) + keys,
        f"{words}.",
        _layout_warnings(template, settings, sheets, pack.sources[0]),
        usual_title,
    )


def book_title(pack: Pack) -> str:
    return pack.title or "A book of mazes"


def _template(settings: Settings, footer: str) -> PageTemplate:
    footer = footer if settings.codes else ""
    return PageTemplate(PAPERS[settings.paper], "", footer, settings.book, settings.binding)


@lru_cache(maxsize=1)
def _question_cache(pack: Pack, site: str, theme: str) -> dict[Source, Question]:
    """Return the dict that caches a book's solved mazes, so that a new layout is quick.

    Calls with the same arguments get the same dict. New arguments start an empty one.
    """
    return {}


def _draw_pages(
    template: PageTemplate,
    settings: Settings,
    drawings: list[Work[Content]],
    headed: list[Labelled],
) -> NewsWork[Page, int]:
    """Yield each finished `Page`: first the `drawings`, and then the pages of answers.

    Each of `drawings` is a job that draws one page. `headed` holds the (heading, solved maze) pairs
    for the answers. Return the number of answer pages.
    """
    keys = []
    if settings.parts != "worksheets":
        turned = key_template(template, headed)
        layout = key_layout(turned, headed)
        keys = [draw_key(turned, f"Answer key {n}", page) for n, page in enumerate(layout, 1)]
    for place, drawing in enumerate([*drawings, *keys]):
        svg = template.finish((yield from without_progress(drawing)), place + 1)
        yield Page(place, len(drawings) + len(keys), svg, place >= len(drawings))
    return len(keys)


def _fits(template: PageTemplate, maze: Maze) -> bool:
    return template.area.scale_for(maze.grid) >= _SMALLEST_CELL


def _footer(source: Source) -> str:
    """Return the footer for printed pages, with the seed of the maze `source` if it has one.

    The seed lets a teacher match answer pages to their worksheets.
    """
    if isinstance(source, Maze):
        return "Everyway"
    return f"Everyway · set {source.seed[:_LONGEST_SEED]}{'…' * (len(source.seed) > _LONGEST_SEED)}"


def _label(index: int, per_page: int) -> str:
    sheet, place = divmod(index, per_page)
    return f"Maze {sheet + 1}{'ABCDEF'[place]}" if per_page > 1 else ""


def _batches(items: Sequence[Item], size: int) -> list[Sequence[Item]]:
    return [items[first : first + size] for first in range(0, len(items), size)]


def _contents(front: str, keys: int) -> str:
    answers = f"{plural(keys, 'page')} of answers"
    return f"{front} and {answers}" if front and keys else front or f"Only {answers}"


def _describe_set(members: Sequence[ClassSetMaze]) -> str:
    """Describe the mazes made for a class, such as "30 different mazes, each with 4 routes"."""
    source, counts = members[0].source, {member.routes for member in members}
    if isinstance(source, PuzzleRecipe):
        return f"{len(members)} different puzzles, each of grade {source.grade}"
    if len(counts) == 1 and max(counts) <= MAX_ROUTES:
        return f"{len(members)} different mazes, each with {plural(max(counts), 'route')}"
    return f"{len(members)} different mazes"


def _shortfall_advice(mazes: int, settings: Settings) -> str:
    if mazes > 1:
        return f"So this set has {mazes} mazes, not {settings.pupils * settings.per_page}."
    if settings.pupils > 1:
        return "So there is one worksheet: ask the printer for copies."
    return "So the worksheet repeats it."


def _layout_warnings(
    template: PageTemplate, settings: Settings, sheets: Sequence[Sequence[Labelled]], source: Source
) -> list[str]:
    """Return warnings about QR codes that were left out, and cells too small for a pencil.

    `source` is the first maze's settings. If that maze is shaped like one long word, the warning
    suggests splitting the word with a space, which gives larger cells.
    """
    pages = [(sheet_template(template, settings, sheet), settings, sheet) for sheet in sheets]
    advice = " Fewer mazes a page leave more room." if settings.per_page > 1 else ""
    warnings = []
    if settings.codes and not all(slot.corner for page in pages for slot in slots(*page)):
        warnings.append(
            "Where a maze's link is too long for a QR code that would scan, the code is left out."
            + (advice if all(question.code for sheet in sheets for _, question in sheet) else "")
        )
    if (cell := min(starmap(smallest_cell, pages), default=_PENCIL_CELL)) < _PENCIL_CELL:
        if isinstance(source, Recipe) and re.search(_LONG_NAME, source.text):
            advice += " A space in a long name puts it on two lines, with larger cells."
        warnings.append(f"Cells come out {cell:.1f} mm wide, which is tight for a pencil.{advice}")
    return warnings
