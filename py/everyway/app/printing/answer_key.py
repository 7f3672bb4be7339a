"""Lays out and draws the answer pages: for each maze, a block with a small picture per answer.

Blocks fill each page in rows, and none is split between two pages.
"""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from everyway.app.play.kinds import basic_kind
from everyway.app.printing.maze_drawing import draw_answer, draw_pale_walls
from everyway.app.printing.page_layout import (
    GREY,
    Area,
    Content,
    PageTemplate,
    placed,
    text,
    underline,
)
from everyway.app.printing.questions import Question
from everyway.app.printing.worksheet import Labelled
from everyway.drawing.svg import markup
from everyway.maze import Work

_PAGE_HEAD = 19
_BLOCK_HEAD = 7
_CAPTION = 5
_GAP = 4
_MOST_COLUMNS = 6
_LEGIBLE_CELL, _LEGIBLE_CLUE = 2, 4.5


class Block(NamedTuple):
    """The part of a printed answer page that holds one maze's heading and its answers."""

    heading: str
    question: Question
    area: Area
    columns: int  # of thumbnails
    scale: float

    @property
    def spots(self) -> list[Area]:
        """The rectangle on the page for each small picture of an answer."""
        rows = ceil((len(self.question.answers) or 1) / self.columns)
        return self.area.below(_BLOCK_HEAD).split(self.columns, rows, _GAP)


def key_layout(template: PageTemplate, headed: Sequence[Labelled]) -> list[list[Block]]:
    """Arrange the answers on as few pages as stay legible, and return a list for each page.

    `headed` holds (heading, solved maze) pairs. Each becomes a `Block`, which adds its position.
    """
    area = template.area.below(_PAGE_HEAD)
    layouts = (
        _fill_pages(area, [_size_block(area, *each, columns) for each in headed])
        for columns in range(1, _MOST_COLUMNS + 1)
    )
    return min(layouts, key=len)


def key_template(template: PageTemplate, headed: Sequence[Labelled]) -> PageTemplate:
    """Return the page `template` in portrait or landscape, whichever prints the answers larger.

    `headed` holds (heading, solved maze) pairs. Landscape is used only if it clearly helps.
    """
    return template.turned_to_suit(
        (question.maze.grid for _, question in headed),
        lambda each: min(block.scale for page in key_layout(each, headed) for block in page),
    )


def draw_key(template: PageTemplate, name: str, blocks: Sequence[Block]) -> Work[Content]:
    area, note = template.area, _note([block.question for block in blocks])
    parts = [text(area.left, area.top + 13, note, 3.6, room=area.width)]
    for index, block in enumerate(blocks):
        question, (left, top, width, _), scale = block.question, block.area, block.scale
        maze, walls = question.maze, f"{name.replace(' ', '-')}-{index}"
        heading = ": ".join(filter(None, [block.heading, question.solution]))
        picture = yield from draw_pale_walls(maze, scale)
        parts += (
            f'<defs><g id="{walls}">{markup(picture)}</g></defs>',
            text(left, top + 3.6, heading, 3.8, bold=True, room=width),
            underline(left, left + width, top + 5),
        )
        for spot, answer in zip(block.spots, question.answers or [()], strict=False):
            shapes, caption = (
                markup(draw_answer(maze, answer, scale, question.theme)),
                question.caption(answer),
            )
            parts += (
                placed(spot.left, spot.top, scale, f'<use href="#{walls}"/>{shapes}'),
                text(spot.left, spot.bottom - 1, caption, 2.9, GREY, room=spot.width + _GAP / 2),
            )
            yield None
    return template.page(name, parts)


def _note(questions: Sequence[Question]) -> str:
    if not any(question.is_one_of_many for question in questions):
        has_several = any(len(each.answers) > 1 for each in questions)
        return "Routes are shown shortest first." if has_several else ""
    note = "Where a maze has many routes, a shortest one is shown."
    return note if questions[0].solution else f"{note} Any other as short is right too."


def _size_block(area: Area, heading: str, question: Question, across: int) -> Block:
    """Return the size and layout of one maze's answers, as small pictures under `heading`.

    `question` holds the maze and its answers. About `across` pictures go in a row, adjusted so that
    they are legible and fit in `area`.
    """
    maze, count = question.maze, len(question.answers) or 1
    wide, tall = maze.grid.extent
    legible = _LEGIBLE_CLUE if basic_kind(maze).has_small_details else _LEGIBLE_CELL
    across = max(1, min(across, int((area.width + _GAP) / (wide * legible + _GAP))))
    while True:
        pitch = (area.width + _GAP) / across
        scale = min((pitch - _GAP) / wide, (area.height - _BLOCK_HEAD - _CAPTION - _GAP) / tall)
        height = _BLOCK_HEAD + ceil(count / across) * (tall * scale + _CAPTION + _GAP) - _GAP
        if height <= area.height:
            columns = min(count, across)
            return Block(
                heading, question, Area(0, 0, columns * pitch - _GAP, height), columns, scale
            )
        across += 1


def _fill_pages(area: Area, blocks: Sequence[Block]) -> list[list[Block]]:
    """Place each maze's block of answers in rows within `area`, and return the blocks by page."""
    pages: list[list[Block]] = [[]]
    left, top, next_top = area.left, area.top, area.top
    for block in blocks:
        _, _, width, height = block.area
        if left + width > area.right + 0.01:
            left, top = area.left, next_top
        if top + height > area.bottom + 0.01:
            pages.append([])
            left, top, next_top = area.left, area.top, area.top
        pages[-1].append(block._replace(area=Area(left, top, width, height)))
        left, next_top = left + width + _GAP, max(next_top, top + height + _GAP)
    return pages
