"""Which lines of a text are the rows of its maze, and which are titles and size headers."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from everyway.formats.readers.ends.marks import LETTERS
from everyway.formats.readers.notes import Note, check_cells
from everyway.formats.spelling import quoted
from everyway.maze import MazeError

EMPTY = " "  # the symbol of a cell that holds nothing

_FEW_NUMBERS = re.compile(r"[ \t]*+(?!0\d)\d{1,7}(?:[ \t,;x×]++\d{1,7}){0,5}[ \t,;]*")
_MOST_TITLES = 200  # lines on each side of a grid that are searched for its size or legend


class Row(NamedTuple):
    line: int  # from 1
    cells: Sequence[str]
    wordy: bool = False  # whether it looks more like a title than like part of a maze


def filled(cells: Sequence[str]) -> list[str]:
    return list(filter(EMPTY.__ne__, cells))


def first_filled(row: Row) -> int:
    return next((at for at, cell in enumerate(row.cells) if cell != EMPTY), len(row.cells))


def usual_width(rows: list[Row]) -> int:
    """The length of row that accounts for the most cells."""
    widths = Counter(len(row.cells) for row in rows)
    return max(widths, key=lambda width: width * widths[width])


def body(rows: list[Row], lines: list[str]) -> tuple[list[Row], tuple[Note, ...]]:
    """The rows that are the maze, and sentences about what is doubtful around them.

    Plain rows of the usual width are surely maze. Lines next to them that are made of the same
    symbols are maze too, however long they are, so that a faulty row is never dropped as a title.
    """
    width = usual_width([row for row in rows if not row.wordy])
    sure = [at for at, row in enumerate(rows) if len(row.cells) == width and not row.wordy]
    first, last = sure[0], sure[-1]
    size = _numbers(lines, rows[first])
    if len(size) == 2 and len(sure) > 1 and _is_size(size, width, last - first):
        first = sure.pop(0) + 1  # a header as wide as its narrow grid
    alphabet = set(LETTERS).union(*(rows[at].cells for at in sure))
    if not alphabet.isdisjoint("01"):
        alphabet.update("01")
    above = rows[:first][-_MOST_TITLES:]
    headers = [row for row in above if _is_size(_numbers(lines, row), width, last + 1 - first)]

    def is_row(row: Row) -> bool:
        if row in headers or (headers and _numbers(lines, row) and len(row.cells) < width - 1):
            return False  # the size, or the positions that often follow it
        fits = not row.wordy or abs(len(row.cells) - width) <= (EMPTY not in alphabet)
        return fits and _is_made_of(alphabet, row)

    while first and is_row(rows[first - 1]):
        first -= 1
    while last + 1 < len(rows) and is_row(rows[last + 1]):
        last += 1
    kept = rows[first : last + 1]
    for row in kept:
        if row.wordy and len(row.cells) != width and not _is_made_of(alphabet, row):
            raise MazeError(
                f"Line {row.line}, {quoted(lines[row.line - 1].strip())}, stands between rows "
                "but is not one. If there are several mazes, keep just one."
            )
    outside = rows[:first][-_MOST_TITLES:] + rows[last + 1 :][:_MOST_TITLES]
    unused = _unused_numbers([row for row in outside if row not in headers], kept, lines)
    return kept, unused + _seam(kept)


def rectangle(rows: list[Row]) -> list[Sequence[str]]:
    """The rows' cells, or a MazeError for the first row of another length."""
    width = usual_width(rows)
    check_cells(width * len(rows))
    for row in rows:
        if len(row.cells) != width:
            model = next(other for other in rows if len(other.cells) == width)
            raise MazeError(
                f"Line {row.line} has a row of {len(row.cells)}, but line {model.line} has a row "
                f"of {width}. Every row of a maze needs the same number of cells."
            )
    return [row.cells for row in rows]


def around(rows: list[Row], lines: list[str]) -> str:
    """The text above and below `rows`."""
    above, below = lines[: rows[0].line - 1], lines[rows[-1].line :]
    return "\n".join(above[-_MOST_TITLES:] + below[:_MOST_TITLES])


def _seam(rows: list[Row]) -> tuple[Note, ...]:
    """A sentence about one blank line between two like halves, which may be two mazes."""
    gaps = [at for at in range(1, len(rows)) if rows[at].line > rows[at - 1].line + 1]
    half = len(rows) // 2
    if half < 3 or gaps != [half] or len(rows) % 2:
        return ()
    return (Note("seam", line=rows[half].line),)


def _is_made_of(alphabet: set[str], row: Row) -> bool:
    cells = filled(row.cells)
    return not cells or 2 * sum(cell in alphabet for cell in cells) > len(cells)


def _numbers(lines: list[str], row: Row) -> list[int]:
    """The numbers on a line that holds just a few, as a size or a position does."""
    line = lines[row.line - 1]
    return [*map(int, re.findall(r"\d+", line))] if _FEW_NUMBERS.fullmatch(line) else []


def _is_size(numbers: list[int], width: int, height: int) -> bool:
    size = numbers[:2]
    return size in ([width, height], [height, width], [height], [width]) and max(size) > 1


def _unused_numbers(outside: list[Row], kept: list[Row], lines: list[str]) -> tuple[Note, ...]:
    width, unused = usual_width(kept), []
    for row in outside:
        numbers = _numbers(lines, row)
        if numbers and not _is_size(numbers, width, len(kept)):
            unused.append(Note("unused numbers", line=row.line))
            if row.line == 1 and len(numbers) == 2 and width in numbers:
                raise MazeError(
                    f"Line 1 gives the size as {numbers[0]} by {numbers[1]}, "
                    f"but the maze has {len(kept)} rows of {width}."
                )
    return tuple(unused[:5])
