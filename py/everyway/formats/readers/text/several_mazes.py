"""Refuse a text that holds several mazes, side by side or one above another."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise, zip_longest

from everyway.formats.readers.assumptions import fault
from everyway.formats.readers.end_symbols import END_LETTERS
from everyway.formats.readers.text.rows import EMPTY, Row, filled, is_made_of, numbers_in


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
    """Return whether these `columns` of characters could be a whole maze by themselves.

    They could if their top, left and right edges have hardly a blank in them.
    """
    rows = [*zip(*columns, strict=True)]
    while not filled(rows[-1]):  # its neighbour may be taller
        rows.pop()
    sides = rows[0], columns[0][: len(rows)], columns[-1][: len(rows)]
    is_closed = all(side.count(EMPTY) <= (len(rows) > 4) for side in sides)
    return is_closed and min(len(rows), len(columns)) > 2 and len(set().union(*rows)) > 1


def refuse_stacked(rows: list[Row], lines: list[str], width: int, alphabet: set[str]) -> None:
    """Raise Fault if the rows are really several mazes, one above another.

    They may be divided by blank lines, by titles or by their own outer walls. `lines` is the whole
    text, `width` the usual row length, and `alphabet` the symbols that the maze uses.
    """
    blocks: list[list[Row]] = [[]]
    for before, row in pairwise([rows[0], *rows]):
        numbers = numbers_in(lines, row) if len(row.cells) != width else []
        is_row = len(row.cells) > 2 and is_made_of(alphabet, row) and max(numbers, default=0) < 2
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
