"""One pupil's page."""

from collections.abc import Sequence
from typing import NamedTuple

from everyway.maze import Work
from everyway.picture.figures import ends
from everyway.picture.svg import markup
from everyway.picture.walls import WALL_WIDTH, drawing_walls
from everyway.printing.paper import (
    GREY,
    IN_GREYS,
    Area,
    PageTemplate,
    placed,
    rule,
    text,
)
from everyway.printing.puzzles import MOST_THUMBNAILS, Puzzle
from everyway.printing.qr import qr_mark

# Columns, rows and the widest QR code, by mazes a page.
_LAYOUTS = {1: (1, 1, 40), 2: (1, 2, 40), 4: (2, 2, 27), 6: (2, 3, 25)}
_HEAD = 35
_GAP = 9
_LABEL = 6
_LARGEST_MODULE, _SMALLEST_MODULE = 0.6, 0.4  # a phone's camera cannot make out less
_QUIET_ZONE = 4  # blank round a code, and room for its caption
_THINNEST_WALL, _THICKEST_WALL = 0.15, 1.1
_SMALLEST_END = 3  # the ring and the star are never drawn for a smaller cell than this


class Slot(NamedTuple):
    """Where a maze and its code go."""

    maze: Area
    code: Area | None  # None if it would be too fine to scan


def slots(template: PageTemplate, per_page: int, puzzles: Sequence[Puzzle]) -> list[Slot]:
    columns, rows, widest_code = _LAYOUTS[per_page]
    areas = template.area.below(_HEAD).split(columns, rows, _GAP)
    return [
        _arranged(area.below(_LABEL * (per_page > 1)), puzzle, widest_code)
        for area, puzzle in zip(areas, puzzles, strict=False)
    ]


def drawing_worksheet(
    template: PageTemplate, number: int, per_page: int, labelled: Sequence[tuple[str, Puzzle]]
) -> Work[str]:
    area, puzzles = template.area, [puzzle for _, puzzle in labelled]
    line, date = area.top + 19, area.right - 62
    parts = [
        text(area.left, line, "Name", 3.8),
        rule(area.left + 13, date - 8, line + 0.6),
        text(date, line, "Date", 3.8),
        rule(date + 11, area.right, line + 0.6),
        text(area.left, area.top + 29, _task(puzzles[0]), 4, room=area.width),
    ]
    for (label, puzzle), slot in zip(labelled, slots(template, per_page, puzzles), strict=True):
        maze, (left, top, *_) = puzzle.maze, slot.maze
        scale = slot.maze.scale_for(maze.grid)
        width = max(_THINNEST_WALL / scale, min(WALL_WIDTH, _THICKEST_WALL / scale))
        picture = yield from drawing_walls(maze, IN_GREYS.wall(maze.grid), width)
        picture += ends(maze, IN_GREYS, max(1, _SMALLEST_END / scale))
        parts.append(placed(left, top, scale, markup(picture)))
        if label:
            parts.append(text(left, top - 2.4, label, 4, bold=True))
        if (code := slot.code) and puzzle.code:
            module = code.width / len(puzzle.code)
            parts += (
                placed(code.left, code.top, module, markup([qr_mark(puzzle.code)])),
                text(code.left, code.bottom + _QUIET_ZONE, "Scan to play", 2.4, GREY),
            )
    return template.page(f"Sheet {number}", parts)


def _task(puzzle: Puzzle) -> str:
    routes = len(puzzle.routes)
    journey = f"from the ring to {'the' if len(puzzle.maze.goals) == 1 else 'a'} star"
    if routes == 0:
        return f"Is there a way {journey}?"
    if routes == 1:
        return f"Find the way {journey}."
    if routes > MOST_THUMBNAILS:
        return f"There are many routes {journey}. Find a shortest one."
    every = "both" if routes == 2 else f"all {routes}"
    return f"Find {every} routes {journey}. No route visits the same spot twice."


def _arranged(area: Area, puzzle: Puzzle, widest_code: float) -> Slot:
    """The code goes beside the maze or under it, whichever leaves the maze larger."""
    grid, modules = puzzle.maze.grid, len(puzzle.code or ())
    side = min(widest_code, modules * _LARGEST_MODULE)
    if side < modules * _SMALLEST_MODULE:
        side = 0
    across, down = (side + _QUIET_ZONE, side + 2 * _QUIET_ZONE) if side else (0, 0)
    beside = area._replace(width=area.width - across)
    above = area._replace(height=area.height - down)
    room = max(above, beside, key=lambda each: each.scale_for(grid))
    width, height = (length * room.scale_for(grid) for length in grid.extent)
    maze = Area(room.left + (room.width - width) / 2, room.top, width, height)
    if room is above:
        left, top = max(area.left, maze.right - side), maze.bottom + _QUIET_ZONE
    else:
        left, top = maze.right + _QUIET_ZONE, max(area.top, maze.bottom - side - _QUIET_ZONE)
    return Slot(maze, Area(left, top, side, side) if side else None)
