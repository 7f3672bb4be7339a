"""Lays out and draws one page of mazes to solve, for a pupil's worksheet or for a book."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from everyway.app.printing.maze_drawing import draw_maze
from everyway.app.printing.page_layout import (
    BLACK,
    GREY,
    Area,
    Content,
    PageTemplate,
    paragraph,
    paragraph_height,
    placed,
    text,
    underline,
)
from everyway.app.printing.qr import qr_shape
from everyway.app.printing.questions import Question
from everyway.app.printing.settings import Settings
from everyway.drawing.svg import markup
from everyway.maze import Work

Labelled = tuple[str, Question]

# Columns, rows and the widest QR code, by mazes a page.
_LAYOUTS = {1: (1, 1, 40), 2: (1, 2, 40), 4: (2, 2, 27), 6: (2, 3, 25)}
_BOOK_HEAD, _SHEET_HEAD = 15, 25
_GAP, _COPY_GAP = 9, 5
_LABEL = 6
_TASK, _SMALL_TASK = 4, 3.1  # font sizes
_LARGEST_MODULE, _SMALLEST_MODULE = 0.6, 0.4  # a phone's camera cannot make out less
_QUIET_ZONE = 4  # blank round a code, and room for its caption
_BOX = 18  # the side of the box in which a pupil writes the number of routes


class Slot(NamedTuple):
    """Where one exercise goes on a printed page: its heading, its maze and its QR code.

    `mazes` has several rectangles if the pupil gets a copy of the maze to draw each route on.
    """

    head: Area  # its label, and its task if the page has none
    mazes: list[Area]
    corner: Area | None  # its code, unless that would be too fine to scan, or its answer box


def slots(template: PageTemplate, settings: Settings, labelled: Sequence[Labelled]) -> list[Slot]:
    columns, rows, _ = _LAYOUTS[settings.per_page]
    area, task = template.area, _common_task(settings, labelled)
    drop = (
        _BOOK_HEAD
        if settings.book
        else _SHEET_HEAD + paragraph_height(task, _TASK, area.width) + 10
    )
    areas = area.below(drop).split(columns, rows, _GAP)
    label = _LABEL * any(label for label, _ in labelled)
    tasks = [
        0 if task else 2 + paragraph_height(each.task, _SMALL_TASK, areas[0].width)
        for _, each in labelled
    ]
    places = []
    for index, (_, question) in enumerate(labelled):
        first = index - index % columns  # the mazes of a row line up
        head = label + max(tasks[first : first + columns])
        places.append(_arrange_slot(areas[index], head, question, settings))
    return places


def smallest_cell(
    template: PageTemplate, settings: Settings, labelled: Sequence[Labelled]
) -> float:
    """Return the width in millimetres of the smallest cells on one page of a worksheet.

    `labelled` holds the page's (label, maze to solve) pairs.
    """
    places = zip(labelled, slots(template, settings, labelled), strict=True)
    return min(slot.mazes[0].scale_for(question.maze.grid) for (_, question), slot in places)


def sheet_template(
    template: PageTemplate, settings: Settings, labelled: Sequence[Labelled]
) -> PageTemplate:
    """Return the page `template` in portrait or landscape, whichever suits one worksheet.

    `labelled` holds the worksheet's (label, maze to solve) pairs.
    """
    if settings.per_page > 1:  # sideways, their rows would be too short for the QR codes
        return template
    grids = (question.maze.grid for _, question in labelled)
    return template.turned_to_suit(grids, lambda each: smallest_cell(each, settings, labelled))


def draw_worksheet(
    template: PageTemplate, name: str, settings: Settings, labelled: Sequence[Labelled]
) -> Work[Content]:
    template, task = sheet_template(template, settings, labelled), _common_task(settings, labelled)
    parts = [] if settings.book else _heading(template.area, task, labelled[0][1].reminder)
    places = slots(template, settings, labelled)
    for (label, question), (head, spots, corner) in zip(labelled, places, strict=True):
        scale = spots[0].scale_for(question.maze.grid)
        picture = markup((yield from draw_maze(question.maze, scale, theme=question.theme)))
        if label:
            parts.append(text(head.left, head.top + 3.6, label, 4, bold=True, room=head.width))
        if not task:
            parts.append(paragraph(head.below(_LABEL - 0.5), question.task, _SMALL_TASK))
        parts += (placed(spot.left, spot.top, scale, picture) for spot in spots)
        if corner:
            parts.append(_draw_code(corner, question) if question.code else _answer_box(corner))
    return template.page(name, parts)


def _common_task(settings: Settings, labelled: Sequence[Labelled]) -> str:
    tasks = {question.task for _, question in labelled}
    return tasks.pop() if len(tasks) == 1 and not settings.book else ""


def _heading(area: Area, task: str, reminder: str) -> list[str]:
    line, date = area.top + 19, area.right - area.width / 3
    words = area.below(_SHEET_HEAD)
    return [
        text(area.left, line, "Name", 3.8),
        underline(area.left + 13, date - 8, line + 0.6),
        text(date, line, "Date", 3.8),
        underline(date + 11, area.right, line + 0.6),
        paragraph(words, task, _TASK),
        paragraph(words.below(paragraph_height(task, _TASK, area.width)), reminder, 3.3, GREY),
    ]


def _draw_code(corner: Area, question: Question) -> str:
    assert question.code
    module = corner.width / len(question.code)
    code = placed(corner.left, corner.top, module, markup([qr_shape(question.code)]))
    return code + text(corner.left, corner.bottom + _QUIET_ZONE, "Scan to play", 2.4, GREY)


def _answer_box(corner: Area) -> str:
    left, top, width, height = corner
    return (
        f'<rect x="{left:.2f}" y="{top:.2f}" width="{width}" height="{height}" rx="2" '
        f'stroke="{BLACK}" stroke-width=".4"/>'
    ) + text(left + width / 2, corner.bottom + _QUIET_ZONE, "routes", 3.1, anchor="middle")


def _arrange_slot(whole: Area, head: float, question: Question, settings: Settings) -> Slot:
    """Lay out one exercise within the rectangle `whole`, making its maze as large as possible.

    The top `head` millimetres are kept for its heading. Its QR code or answer box goes either
    beside the maze or below it.
    """
    task, widest_code, is_alone = (
        settings.task,
        _LAYOUTS[settings.per_page][2],
        settings.per_page == 1,
    )
    area, grid, modules = whole.below(head), question.maze.grid, len(question.code or ())
    side = _BOX if task == "count" else min(widest_code, modules * _LARGEST_MODULE)
    if side < modules * _SMALLEST_MODULE:
        side = 0
    across, down = (side + _QUIET_ZONE, side + 2 * _QUIET_ZONE) if side else (0, 0)
    beside = area._replace(width=area.width - across)
    above = area._replace(height=area.height - down)
    copies = max(1, len(question.answers)) if task == "copies" else 1
    scale, room, columns = max(
        (room.split(columns, ceil(copies / columns), _COPY_GAP)[0].scale_for(grid), room, columns)
        for room in (above, beside)
        for columns in range(1, copies + 1)
    )
    rows = ceil(copies / columns)
    width, height = (
        count * (length * scale + _COPY_GAP) - _COPY_GAP
        for count, length in zip((columns, rows), grid.extent, strict=True)
    )
    # Only a maze with a page to itself is centred: others line up with their words.
    mazes = Area(room.left + is_alone * (room.width - width) / 2, room.top, width, height)
    if room is above:
        left, top = max(area.left, mazes.right - side), mazes.bottom + _QUIET_ZONE
    else:
        left, top = mazes.right + _QUIET_ZONE, max(area.top, mazes.bottom - side - _QUIET_ZONE)
    return Slot(
        whole._replace(height=head),
        mazes.split(columns, rows, _COPY_GAP)[:copies],
        Area(left, top, side, side) if side else None,
    )
