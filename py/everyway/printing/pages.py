"""From a maze and the print settings to finished pages."""

from collections.abc import Generator, Sequence
from typing import NamedTuple, TypeVar

from everyway.generators import MAX_ROUTES, Recipe
from everyway.maze import Maze, MazeError
from everyway.printing.answer_key import drawing_key, key_layout
from everyway.printing.paper import PageTemplate
from everyway.printing.puzzles import Puzzle, gathering
from everyway.printing.settings import PAPERS, Settings
from everyway.printing.worksheet import drawing_worksheet, slots

USUAL_TITLE = "Find every way"

_SMALLEST_CELL = 0.7  # millimetres, below which walls run together
_PENCIL_CELL = 2.5
_LONGEST_SEED = 60

Item = TypeVar("Item")


class Page(NamedTuple):
    place: int  # from 0
    total: int
    svg: str
    is_key: bool


class Summary(NamedTuple):
    worksheets: int
    key_pages: int
    mazes: int
    routes: int | None  # of each maze; None if more than MAX_ROUTES
    warnings: list[str]  # how the pages fall short of what was asked for


def making_pages(
    source: Recipe | Maze, maze: Maze, settings: Settings, site: str
) -> Generator[Page | float | None, None, Summary]:
    """Yields the progress of making the set, and then each page. Worksheets come first."""
    per_page = settings.per_page
    template = PageTemplate(PAPERS[settings.paper], settings.title or USUAL_TITLE, _footer(source))
    if template.area.scale_for(maze.grid) < _SMALLEST_CELL:
        raise MazeError("This maze is too large for a sheet of paper. Export it as SVG instead.")
    puzzles, shortfall = yield from gathering(source, maze, settings.pupils * per_page, site)
    routes = len(puzzles[0].routes) if len(puzzles[0].routes) <= MAX_ROUTES else None

    if len(puzzles) == 1:
        sheets, headed = [[("", puzzles[0])] * per_page], [("Sheet 1", puzzles[0])]
    else:
        labelled = [(_label(index, per_page), puzzle) for index, puzzle in enumerate(puzzles)]
        sheets = _batches(labelled, per_page)
        headed = [(name or f"Sheet {n}", puzzle) for n, (name, puzzle) in enumerate(labelled, 1)]
    warnings = [f"{shortfall} {_outcome(len(puzzles), settings)}"] if shortfall else []
    if len(puzzles) > 1 and routes is None:
        warnings.append(
            f"Route counts can be matched only up to {MAX_ROUTES}. These mazes all have more, "
            "so they share their number of loops instead."
        )
    if settings.parts == "key":
        sheets = []
    else:
        warnings += _flaws(template, per_page, puzzles)
    layout = key_layout(template, puzzles)
    keys = [] if settings.parts == "worksheets" else _batches(headed, len(layout.blocks))

    drawings = [
        *(drawing_worksheet(template, n, per_page, each) for n, each in enumerate(sheets, 1)),
        *(drawing_key(template, n, layout, each) for n, each in enumerate(keys, 1)),
    ]
    for place, drawing in enumerate(drawings):
        yield Page(place, len(drawings), (yield from drawing), place >= len(sheets))
    return Summary(len(sheets), len(keys), len(puzzles), routes, warnings)


def _footer(source: Recipe | Maze) -> str:
    """The first maze's seed tells one set's key from another's."""
    if isinstance(source, Maze):
        return "Everyway"
    return f"Everyway · set {source.seed[:_LONGEST_SEED]}{'…' * (len(source.seed) > _LONGEST_SEED)}"


def _label(index: int, per_page: int) -> str:
    sheet, place = divmod(index, per_page)
    return f"Maze {sheet + 1}{'ABCDEF'[place]}" if per_page > 1 else ""


def _batches(items: list[Item], size: int) -> list[list[Item]]:
    return [items[first : first + size] for first in range(0, len(items), size)]


def _outcome(mazes: int, settings: Settings) -> str:
    if mazes > 1:
        return f"So this set has {mazes} mazes, not {settings.pupils * settings.per_page}."
    if settings.pupils > 1:
        return "So there is one worksheet: ask the printer for copies."
    return "So the worksheet repeats it."


def _flaws(template: PageTemplate, per_page: int, puzzles: Sequence[Puzzle]) -> list[str]:
    places = [slots(template, per_page, [puzzle])[0] for puzzle in puzzles]
    advice = " Fewer mazes a page leave more room." if per_page > 1 else ""
    flaws = []
    if not all(place.code for place in places):
        flaws.append(
            "Where a maze's link is too long for a QR code that would scan, the code is left out."
            + (advice if all(puzzle.code for puzzle in puzzles) else "")
        )
    if (cell := places[0].maze.scale_for(puzzles[0].maze.grid)) < _PENCIL_CELL:
        flaws.append(f"Cells come out {cell:.1f} mm wide, which is tight for a pencil.{advice}")
    return flaws
