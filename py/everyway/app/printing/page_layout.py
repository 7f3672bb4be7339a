"""The SVG building blocks of a printed page: its margins, text and positioned pictures."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from itertools import product
from typing import NamedTuple

from everyway.drawing.svg import escape
from everyway.maze import Grid

BLACK, GREY = "#000", "#555"
LEADING = 1.35  # from one line of text to the next, in ems
TITLE_PAGE = "Title page"

_MARGIN = 13  # clear of the edge that a printer cannot reach
_FOOTER = 6
_BINDING = 9  # more margin, on the side of the spine
_WIDE_MAZE = 1.5  # times as wide as tall, at the least
_ROOMY_CELL = 6  # cells this large are no reason to turn the paper
_WORTH_TURNING = 1.15  # times larger cells
_BROAD = "MWmw@%ÆŒæœЖФШЩЫЮжфшщыю"
_NARROW = " ijl.,:·frt"
_FIRST_BROAD_SCRIPT, _FIRST_EMOJI = "\u0900", "\U0001f000"  # from Devanagari on


class Area(NamedTuple):
    """A rectangle on the page, in millimetres."""

    left: float
    top: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    def below(self, drop: float) -> "Area":
        return self._replace(top=self.top + drop, height=self.height - drop)

    def split(self, columns: int, rows: int, gap: float) -> list["Area"]:
        """Divide the area into equal parts with `gap` between them, in reading order."""
        across, down = (self.width + gap) / columns, (self.height + gap) / rows
        return [
            Area(self.left + column * across, self.top + row * down, across - gap, down - gap)
            for row, column in product(range(rows), range(columns))
        ]

    def scale_for(self, grid: Grid) -> float:
        """Return the size of a cell, in millimetres, at which `grid` just fits the area."""
        return min(self.width / grid.extent[0], self.height / grid.extent[1])


class Content(NamedTuple):
    """A printed page's name, such as "Sheet 1", and its SVG without footer or page number."""

    name: str
    svg: str


@dataclass(frozen=True)
class PageTemplate:
    """The paper size, title and footer that all the pages of one print job share."""

    size: tuple[float, float]
    title: str
    footer: str
    is_numbered: bool = False
    is_bound: bool = False
    is_sideways: bool = False  # all but the footer and the page number

    @property
    def area(self) -> Area:
        """The rectangle left for content, without the margins, the footer and room for binding."""
        width, height = self.size
        sides = width - 2 * _MARGIN - _BINDING * self.is_bound, height - 2 * _MARGIN - _FOOTER
        return Area(_MARGIN, _MARGIN, *(sides[::-1] if self.is_sideways else sides))

    def turned_to_suit(
        self, grids: Iterable[Grid], cell_size: Callable[["PageTemplate"], float]
    ) -> "PageTemplate":
        """Return this page template, turned to landscape if that prints wide mazes much larger.

        `grids` are the mazes' grids. `cell_size(template)` must return how many millimetres wide
        their cells would be on that template.
        """
        if any(grid.extent[0] < _WIDE_MAZE * grid.extent[1] for grid in grids):
            return self
        sideways, cell = replace(self, is_sideways=True), cell_size(self)
        helps = cell < _ROOMY_CELL and cell_size(sideways) >= _WORTH_TURNING * cell
        return sideways if helps else self

    def page(self, name: str, parts: Iterable[str]) -> Content:
        """Return a page of the SVG `parts`, headed by the title at left and `name` at right."""
        area = self.area
        room = area.width - 4.6 * sum(map(_character_width, name)) - 6
        title = text(
            area.left, area.top + 6, self.title, 7.5, bold=True, room=min(room, 0.7 * area.width)
        )
        corner = text(area.right, area.top + 6, name, 4.6, bold=True, anchor="end")
        svg = "".join([title, corner, *parts])
        if self.is_sideways:
            svg = f'<g transform="translate(0 {area.left + area.right:.2f}) rotate(-90)">{svg}</g>'
        return Content(name, svg)

    def finish(self, content: Content, number: int) -> str:
        """Return the complete SVG of page `number`: its `content`, footer and page number.

        If the pages are to be bound, odd ones get the extra margin on the left, and even ones on
        the right.
        """
        (width, height), area = self.size, self.area
        left = -_BINDING if self.is_bound and number % 2 else 0
        foot, parts = area.bottom + _FOOTER, [content.svg]
        if self.footer:
            parts.append(text(area.left, foot, self.footer, 2.8, GREY, room=area.width))
        if self.is_numbered and content.name != TITLE_PAGE:
            parts.append(text(area.left + area.width / 2, foot, str(number), 3.4, anchor="middle"))
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{left} 0 {width} {height}" '
            f'role="img" aria-label="{escape(content.name)}" fill="none" stroke-linecap="round" '
            f'stroke-linejoin="round" font-family="Nunito, system-ui, sans-serif" '
            'text-anchor="middle" font-weight="800">'  # for the letters and numbers on a board
            f"{''.join(parts)}</svg>"
        )


def text(
    x: float,
    y: float,
    words: str,
    size: float,
    colour: str = BLACK,
    *,
    bold: bool = False,
    anchor: str = "start",
    room: float = 999,
) -> str:
    """Return one line of SVG text, shrunk if it might be wider than `room` millimetres."""
    size = min(size, room / max(1, sum(map(_character_width, words))))
    # Set large and scaled down, since browsers round or enlarge tiny font sizes.
    return (
        f'<text transform="translate({x:.2f} {y:.2f}) scale({size / 100:.4g})" font-size="100" '
        f'font-weight="{700 if bold else 400}" text-anchor="{anchor}" fill="{colour}">'
        f'<tspan unicode-bidi="plaintext">{escape(words)}</tspan></text>'
    )


def wrapped(words: str, size: float, room: float) -> list[str]:
    lines: list[str] = []
    for word in words.split():
        if lines and size * sum(map(_character_width, longer := f"{lines[-1]} {word}")) <= room:
            lines[-1] = longer
        else:
            lines.append(word)
    return lines


def paragraph(area: Area, words: str, size: float, colour: str = BLACK) -> str:
    """Return SVG text that starts at the top of `area` and wraps to its width."""
    return "".join(
        text(area.left, area.top + size * (1 + row * LEADING), line, size, colour, room=area.width)
        for row, line in enumerate(wrapped(words, size, area.width))
    )


def paragraph_height(words: str, size: float, room: float) -> float:
    return len(wrapped(words, size, room)) * size * LEADING


def underline(left: float, right: float, y: float) -> str:
    return f'<path d="M{left:.2f} {y:.2f}H{right:.2f}" stroke="{GREY}" stroke-width=".2"/>'


def placed(x: float, y: float, scale: float, content: str) -> str:
    return f'<g transform="translate({x:.2f} {y:.2f}) scale({scale:.5g})">{content}</g>'


def _character_width(character: str) -> float:
    """Estimate a character's width in ems, erring high because the browser's font is unknown."""
    if character in _BROAD or character >= _FIRST_BROAD_SCRIPT:
        return 1.3 if character >= _FIRST_EMOJI else 1.1
    if character in _NARROW:
        return 0.35 if character in " ijl.,:·" else 0.45
    return 0.82 if character.isupper() else 0.66
