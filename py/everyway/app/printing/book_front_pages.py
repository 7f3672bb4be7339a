"""Draws a printed book's first pages: its title, and each game's rules with a worked example."""

from collections.abc import Sequence
from dataclasses import replace

from everyway.app.play.messages import plural
from everyway.app.printing.maze_drawing import draw_maze
from everyway.app.printing.page_layout import (
    GREY,
    LEADING,
    TITLE_PAGE,
    Area,
    Content,
    PageTemplate,
    paragraph,
    paragraph_height,
    placed,
    text,
    underline,
    wrapped,
)
from everyway.app.printing.qr import LONGEST_LARGE_TEXT, link_code, qr_shape
from everyway.app.printing.questions import CLASSIC, Question, route_in_words
from everyway.app.printing.worked_examples import Example, make_example
from everyway.drawing.svg import markup
from everyway.links.link import Pack, pack_link
from everyway.maze import Work

_TITLE_SIZE, _SUBTITLE_SIZE = 15, 5
_MODULE = 0.45  # the side of one square of the QR code
_FRAMES = 4
_KIND_HEIGHT = 72  # the least that one kind's rule and example take
_HEAD = 24
_GAP = 6
_CAPTION = 2.9


def label_in_book(number: int, question: Question) -> str:
    grade = f" · grade {question.grade}" if question.grade else ""
    return f"{number}. {question.kind}{grade}"


def noun_for(questions: Sequence[Question]) -> str:
    return "maze" if all(question.kind == CLASSIC for question in questions) else "puzzle"


def front_pages(
    template: PageTemplate, pack: Pack, questions: Sequence[Question], site: str
) -> list[Work[Content]]:
    kinds = list(dict.fromkeys(question.kind for question in questions))
    per_page, theme = int(template.area.below(_HEAD).height / _KIND_HEIGHT), questions[0].theme
    batches = (kinds[first : first + per_page] for first in range(0, len(kinds), per_page))
    rules = (_draw_rules(template, batch, per_page, theme) for batch in batches)
    return [_draw_title(template, pack, questions, kinds, site), *rules]


def _draw_title(
    template: PageTemplate, pack: Pack, questions: Sequence[Question], kinds: list[str], site: str
) -> Work[Content]:
    area, theme = template.area, questions[0].theme
    middle, lines = area.left + area.width / 2, wrapped(template.title, _TITLE_SIZE, area.width)
    size = _TITLE_SIZE * min(1, 3 / len(lines), area.width / 150)
    parts, y = [], area.top + area.height / 16
    for words in lines:
        y += size * 1.15
        parts.append(text(middle, y, words, size, bold=True, anchor="middle", room=area.width))
    for row, words in enumerate(wrapped(_contents(questions, kinds), _SUBTITLE_SIZE, area.width)):
        y += _SUBTITLE_SIZE * LEADING if row else 13
        parts.append(text(middle, y, words, _SUBTITLE_SIZE, GREY, anchor="middle"))

    commonest = max(kinds, key=[question.kind for question in questions].count)
    cover = (yield from make_example(commonest)).frames[-1]
    if commonest == CLASSIC:  # whose example is too small to make a cover
        cover = cover._replace(maze=questions[len(questions) // 3].maze, shapes=[])
    top, foot = y + area.height / 24, area.height / 3.5
    room = Area(area.left + area.width / 6, top, area.width * 2 / 3, area.bottom - foot - top)
    scale = room.scale_for(cover.maze.grid)
    width, height = (side * scale for side in cover.maze.grid.extent)
    picture = yield from draw_maze(cover.maze, scale, cover.shapes, theme)
    parts.append(
        placed(middle - width / 2, room.top + (room.height - height) / 2, scale, markup(picture))
    )

    side, line = 0.0, area.bottom - 6
    link = replace(pack_link(pack, reveal=False), theme=theme)
    if site and (code := link_code(site, link, LONGEST_LARGE_TEXT)):
        side = len(code) * _MODULE
        parts += (
            placed(area.right - side, line - side, _MODULE, markup([qr_shape(code)])),
            text(area.right - side, line + 4, "Scan to play them all", 2.4, GREY),
        )
    parts += (
        text(area.left, line - 0.6, "Name", 3.8),
        underline(area.left + 13, area.right - side - 12, line),
    )
    return Content(TITLE_PAGE, "".join(parts))


def _contents(questions: Sequence[Question], kinds: list[str]) -> str:
    grades = sorted({question.grade for question in questions if question.grade})
    facts = [plural(len(questions), noun_for(questions)), ", ".join(kinds)]
    if grades:
        facts.append(f"grades {grades[0]} to {grades[-1]}" if grades[1:] else f"grade {grades[0]}")
    return " · ".join(facts)


def _draw_rules(
    template: PageTemplate, kinds: Sequence[str], per_page: int, theme: str
) -> Work[Content]:
    area = template.area
    parts = [paragraph(area.below(11), route_in_words(theme), 4)]
    for kind, band in zip(kinds, area.below(_HEAD).split(1, per_page, _GAP), strict=False):
        parts += yield from _draw_example(band, kind, (yield from make_example(kind, theme)), theme)
    return template.page("The rules", parts)


def _draw_example(band: Area, kind: str, example: Example, theme: str) -> Work[list[str]]:
    parts = [
        text(band.left, band.top + 4, kind, 4.6, bold=True),
        underline(band.left, band.right, band.top + 6),
        paragraph(band.below(7), example.rule, 3.5),
    ]
    spots = band.below(10 + paragraph_height(example.rule, 3.5, band.width)).split(
        max(2, min(_FRAMES, len(example.frames))), 1, _GAP
    )
    captions = max(
        paragraph_height(each.caption, _CAPTION, spots[0].width) for each in example.frames
    )
    for (maze, shapes, caption), spot in zip(example.frames, spots, strict=False):
        scale = spot.below(captions).scale_for(maze.grid)
        picture = yield from draw_maze(maze, scale, shapes, theme)
        parts += (
            placed(spot.left, spot.top, scale, markup(picture)),
            paragraph(spot.below(maze.grid.extent[1] * scale + 1.5), caption, _CAPTION),
        )
    return parts
