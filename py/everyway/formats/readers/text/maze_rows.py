"""Tell the rows of a maze from the titles, size headers and other lines around them."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise, zip_longest
from math import prod
from typing import NamedTuple

from everyway.formats.readers.assumptions import Note, check_cells, fault
from everyway.formats.readers.end_symbols import END_LETTERS

EMPTY = " "  # the symbol of a cell that holds nothing

_FEW_NUMBERS = re.compile(r"[ \t]*+(?!0\d)\d{1,7}(?:[ \t,;x×]++\d{1,7}){0,5}[ \t,;]*")
_SIZE_FIRST = re.compile(r"\s*+(?![01]\D)(\d{1,7})[x×](\d{1,7})")  # whatever follows
_MOST_TITLES = 200  # lines on each side of a grid that are searched for its size or legend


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


def find_maze_rows(rows: list[Row], lines: list[str]) -> tuple[list[Row], tuple[Note, ...]]:
    """Return the rows that belong to the maze, and notes on doubtful lines around them.

    Titles and size headers are left out. A line next to the maze that uses the same symbols is kept
    even if its length is wrong, so that a mistyped row is reported rather than dropped.
    """
    width = usual_width([row for row in rows if not row.like_title])
    sure = [at for at, row in enumerate(rows) if len(row.cells) == width and not row.like_title]
    first, last = sure[0], sure[-1]
    size = _numbers(lines, rows[first])
    if len(size) == 2 and len(sure) > 1 and _is_size(size, width, last - first):
        first = sure.pop(0) + 1  # a header as wide as its narrow grid
    alphabet = set(END_LETTERS).union(*(rows[at].cells for at in sure))
    if not alphabet.isdisjoint("01"):
        alphabet.update("01")
    _refuse_several(rows, lines, width, alphabet)
    above = rows[:first][-_MOST_TITLES:]
    headers = [row for row in above if _is_size(_numbers(lines, row), width, last + 1 - first)]

    def is_row(row: Row) -> bool:
        if row in headers or (headers and _numbers(lines, row) and len(row.cells) < width - 1):
            return False  # the size, or the positions that often follow it
        fits = not row.like_title or abs(len(row.cells) - width) <= (EMPTY not in alphabet)
        return fits and _is_made_of(alphabet, row)

    while first and is_row(rows[first - 1]):
        first -= 1
    while last + 1 < len(rows) and is_row(rows[last + 1]):
        last += 1
    kept = rows[first : last + 1]
    for row in kept:
        if len(row.cells) != width and not _is_made_of(alphabet, row):
            raise fault("between rows", line=row.line, text=lines[row.line - 1].strip())
    unused = []
    for row in rows[:first][-_MOST_TITLES:] + rows[last + 1 :][:_MOST_TITLES]:
        size = _numbers(lines, row)
        if row not in headers and not _is_size(size, width, len(kept)):
            if row.line == 1 and len(size) == 2 and width in size:
                raise fault("wrong size", line=1, size=size, rows=len(kept), columns=width)
            if size or (not row.like_title and _is_made_of(alphabet, row)):
                unused.append(Note("unused line", line=row.line, text=lines[row.line - 1].strip()))
    return kept, (*unused[:3], *_blank_lines(kept, lines))


def rectangle(rows: list[Row]) -> list[Sequence[str]]:
    """Return the cells of each row. Raise Fault at the first row whose length differs."""
    width = usual_width(rows)
    check_cells(width * len(rows))
    for row in rows:
        if len(row.cells) != width:
            model = next(other.line for other in rows if len(other.cells) == width)
            raise fault("ragged", line=row.line, length=len(row.cells), model=model, width=width)
    return [row.cells for row in rows]


def text_around(rows: list[Row], lines: list[str]) -> str:
    """Return the text above and below `rows`."""
    above, below = lines[: rows[0].line - 1], lines[rows[-1].line :]
    return "\n".join(above[-_MOST_TITLES:] + below[:_MOST_TITLES])


def refuse_side_by_side(rows: list[Sequence[str]]) -> None:
    """Raise Fault if the rows hold several mazes side by side, with blank columns between them."""
    if EMPTY not in rows[0]:
        return
    columns = zip_longest(*rows, fillvalue=EMPTY)
    runs = groupby(columns, lambda column: column.count(EMPTY) == len(rows))
    parts = [[*run] for is_blank, run in runs if not is_blank]
    if len(parts) > 1 and (count := sum(map(_stands_alone, parts))) > 1:
        raise fault("side by side", count=count)


def _stands_alone(columns: list[tuple[str, ...]]) -> bool:
    """Return whether `columns` could be a whole maze, because its top and sides are filled in."""
    rows = [*zip(*columns, strict=True)]
    while not filled(rows[-1]):  # its neighbour may be taller
        rows.pop()
    sides = rows[0], columns[0][: len(rows)], columns[-1][: len(rows)]
    is_closed = all(side.count(EMPTY) <= (len(rows) > 4) for side in sides)
    return is_closed and min(len(rows), len(columns)) > 2 and len(set().union(*rows)) > 1


def _refuse_several(rows: list[Row], lines: list[str], width: int, alphabet: set[str]) -> None:
    """Raise Fault if the rows are really several mazes, one above another.

    They may be divided by blank lines, by titles or by their own outer walls. `lines` is the whole
    text, `width` the usual row length, and `alphabet` the symbols that the maze uses.
    """
    blocks: list[list[Row]] = [[]]
    for before, row in pairwise([rows[0], *rows]):
        numbers = _numbers(lines, row) if len(row.cells) != width else []
        is_row = len(row.cells) > 2 and _is_made_of(alphabet, row) and max(numbers, default=0) < 2
        is_row &= not row.like_title or len(row.cells) == width
        between = lines[before.line : row.line - 1]
        if not is_row or any(not line.strip() and len(line) < width for line in between):
            blocks.append([])
        blocks[-1] += [row] * is_row
    tops = (block[0].cells for block in blocks if len(block) > 1)
    wall = Counter(next(tops, EMPTY)).most_common(1)[0][0]
    starts = [row.line for row in rows if "S" in row.cells]

    def is_solid(row: Row) -> bool:
        return wall not in "0. " and row.cells.count(wall) >= len(row.cells) - 2 > 2

    def cut_between_walls(block: list[Row]) -> Iterator[list[Row]]:
        block, top = [row for row in block if row.cells.count(EMPTY) < len(row.cells)], 0
        for at, pair in enumerate(pairwise(block), 1):
            if not all(map(is_solid, pair)):
                continue
            shut = [{wall, *END_LETTERS}.issuperset(row.cells) for row in pair]
            is_spaced = not lines[pair[0].line].strip(' \t,;|"')
            # Two walls that touch are one thick wall, unless there is a start on each side.
            above, below = bisect_left(starts, block[top].line), bisect_left(starts, pair[1].line)
            if any(shut) if is_spaced else all(shut) and above < below < len(starts):
                yield block[top:at]
                top = at
        yield block[top:]

    blocks = [part for block in blocks for part in cut_between_walls(block) if len(part) > 1]
    if len(blocks) < 2:
        return
    # One outer wall round them all shows that the blank lines are only slips.
    is_framed = is_solid(blocks[0][0]) and is_solid(blocks[-1][-1])
    if not is_framed or any(
        is_solid(one[-1]) and is_solid(two[0]) for one, two in pairwise(blocks)
    ):
        raise fault("several mazes", count=len(blocks), line=blocks[1][0].line)


def _blank_lines(rows: list[Row], lines: list[str]) -> list[Note]:
    """Return notes on blank lines between rows, unless the whole text is double spaced."""
    gaps = [row.line - 1 for row in rows[1:] if not lines[row.line - 2].strip()]
    return [Note("blank line", line=line) for line in gaps[:3] if 2 * len(gaps) <= len(rows)]


def _is_made_of(alphabet: set[str], row: Row) -> bool:
    if alphabet.issuperset(row.cells):  # most rows, and far quicker to tell
        return True
    cells = filled(row.cells)
    return not cells or 2 * sum(cell in alphabet for cell in cells) > len(cells)


def _numbers(lines: list[str], row: Row) -> list[int]:
    """Return the numbers on the row's line if it looks like a size or a position, or else []."""
    line = lines[row.line - 1]
    if size := _SIZE_FIRST.match(line):
        return [int(size[1]), int(size[2])]
    return [*map(int, re.findall(r"\d+", line))] if _FEW_NUMBERS.fullmatch(line) else []


def _is_size(numbers: list[int], width: int, height: int) -> bool:
    size = numbers[:2]
    in_one_line = height == 1 and prod((size * 2)[:2]) == width
    fits = in_one_line or size in ([width, height], [height, width], [height], [width])
    return fits and max(size, default=0) > 1
