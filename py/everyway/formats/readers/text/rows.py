"""A line of text split into cells, and the simple questions that readers ask about such rows."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from everyway.formats.readers.assumptions import check_cells, fault

EMPTY = " "  # the symbol of a cell that holds nothing

_FEW_NUMBERS = re.compile(r"[ \t]*+(?!0\d)\d{1,7}(?:[ \t,;x×]++\d{1,7}){0,5}[ \t,;]*")
_SIZE_FIRST = re.compile(r"\s*+(?![01]\D)(\d{1,7})[x×](\d{1,7})")  # whatever follows


class Row(NamedTuple):
    line: int  # from 1
    cells: Sequence[str]
    like_title: bool = False  # whether it looks more like a title than like part of a maze


def filled(cells: Sequence[str]) -> list[str]:
    """Return the cells that are not empty."""
    return list(filter(EMPTY.__ne__, cells))


def first_filled(row: Row) -> int:
    return next((at for at, cell in enumerate(row.cells) if cell != EMPTY), len(row.cells))


def usual_width(rows: list[Row]) -> int:
    """Return the row length that accounts for the most cells."""
    widths = Counter(len(row.cells) for row in rows)
    return max(widths, key=lambda width: width * widths[width])


def rectangle(rows: list[Row]) -> list[Sequence[str]]:
    """Return the cells of each row. Raise Fault at the first row whose length differs."""
    width = usual_width(rows)
    check_cells(width * len(rows))
    for row in rows:
        if len(row.cells) != width:
            model = next(other.line for other in rows if len(other.cells) == width)
            raise fault("ragged", line=row.line, length=len(row.cells), model=model, width=width)
    return [row.cells for row in rows]


def is_made_of(alphabet: set[str], row: Row) -> bool:
    """Return whether most of the row's non-empty cells hold a symbol from `alphabet`."""
    if alphabet.issuperset(row.cells):  # most rows, and far quicker to tell
        return True
    cells = filled(row.cells)
    return not cells or 2 * sum(cell in alphabet for cell in cells) > len(cells)


def numbers_in(lines: list[str], row: Row) -> list[int]:
    """Return the numbers in a line such as "12x10" or "3, 4", or [] for any other kind of line.

    `lines` is the whole text, in which `row` gives the line to look at.
    """
    line = lines[row.line - 1]
    if size := _SIZE_FIRST.match(line):
        return [int(size[1]), int(size[2])]
    return [*map(int, re.findall(r"\d+", line))] if _FEW_NUMBERS.fullmatch(line) else []
