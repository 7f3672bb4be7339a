"""Cells with something between them: CSV of any dialect, spaced numbers, Markdown tables."""

import re
from itertools import islice

from everyway.formats.readers.characters import is_wordy
from everyway.formats.readers.plans import Options, check_cells
from everyway.formats.readers.sheets import (
    EMPTY,
    FLOORS,
    Row,
    Sheet,
    Symbols,
    around,
    body,
    rectangle,
)
from everyway.maze import MazeError
from everyway.maze.limits import MAX_CELLS

_SEPARATORS = ("\t", ";", "|", ",", None)  # None is any run of spaces
_SAMPLE_LINES, _SAMPLE_CELLS = 200, 200
_COMMENT = re.compile(r"(?:#|//|%)[ \t]?[^\W\d_]{2}.*")
_RULE = re.compile(r"[-=+|: ]*")
_SURE_COUNT = 5  # 0,1,2,3 could be a row of floor, wall, start and goal
_ALPHABET = [*"ABCDEFGHIJKLMNOPQRSTUVWXYZ"]
_SPARE_CELLS = 100_000  # for titles and labels


def read_table(lines: list[str], options: Options) -> Sheet | None:
    symbols = Symbols()
    sample = list(islice(filter(None, lines), _SAMPLE_LINES))
    splits = {each: _clean_rows(sample, each, symbols) for each in _SEPARATORS}
    separator = max(splits, key=lambda each: sum(map(len, splits[each].values())))
    if not _is_table(sample, splits[separator], separator):
        return None
    rows, cells = [], 0
    for number, line in enumerate(lines, 1):
        if line and not (separator == "|" and _RULE.fullmatch(line) and "-" in line):
            row = symbols.row(number, _fields(line, separator, MAX_CELLS))
            check_cells((cells := cells + len(row.cells)) - _SPARE_CELLS)
            rows.append(row)
    rows = _without_labels([_trimmed(row) for row in rows], symbols)
    sparse = separator is not None and not any(
        FLOORS.intersection(row.cells) - {EMPTY} for row in rows if not row.wordy
    )
    if sparse:  # a spreadsheet with only its walls filled in
        width = max((len(row.cells) for row in rows if not row.wordy), default=0)
        check_cells(width * len(rows) - _SPARE_CELLS)
        padded = [r._replace(cells=[*r.cells, *EMPTY * (width - len(r.cells))]) for r in rows]
        filled = [at for at, row in enumerate(rows) if row.cells and not row.wordy]
        rows = padded[filled[0] : filled[-1] + 1] if filled else []
        rows = [row for row in rows if separator in lines[row.line - 1] or row.cells[0] != EMPTY]
    else:
        rows = [row for row in rows if row.cells]
    if all(row.wordy for row in rows):
        return None
    rows, assumed = body(rows, lines)
    symbols.refuse_strays(rows)
    margin = min(next((i for i, c in enumerate(r.cells) if c != EMPTY), MAX_CELLS) for r in rows)
    rows = [row._replace(cells=row.cells[margin:]) for row in rows]
    for row in rows:
        if not sparse and EMPTY in row.cells:
            place = margin + row.cells.index(EMPTY) + 1
            raise MazeError(f"Line {row.line} has nothing in its cell number {place}.")
    form = "table" if separator else "spaced grid"
    return Sheet(form, rectangle(rows), assumed, around(rows, lines))


def _fields(line: str, separator: str | None, most: int) -> list[str]:
    return _COMMENT.sub("", line).split(separator, most)[:most]


def _clean_rows(sample: list[str], separator: str | None, symbols: Symbols) -> dict[int, list[str]]:
    """The filled cells of each line that `separator` splits into symbols, bar a label."""
    rows = {}
    for at, line in enumerate(sample):
        cells = symbols.row(at, _fields(line, separator, _SAMPLE_CELLS)).cells
        filled = [cell for cell in cells if cell != EMPTY]
        labelled = len(filled) > 2 and not is_wordy(" ".join(filled[1:]))
        if len(cells) > 1 and filled and symbols.strays.isdisjoint(filled[labelled:]):
            rows[at] = filled
    return rows


def _is_table(sample: list[str], rows: dict[int, list[str]], separator: str | None) -> bool:
    """Whether these rows outnumber the lines that would be rows of a map of characters."""
    others = (line for at, line in enumerate(sample) if at not in rows)
    packed = [line for line in others if not is_wordy(line) and not _RULE.fullmatch(line)]
    if separator:
        return len(rows) > sum(separator not in line for line in packed)
    # Spaces are floor, not separators, unless something else is the floor.
    symbols = set().union(*rows.values())
    has_floor = symbols & FLOORS or any(symbol.isdigit() for symbol in symbols)
    runs = sum(any(len(word) > 2 and len(set(word)) < 4 for word in p.split()) for p in packed)
    numeric = symbols >= {"0", "1"}
    return bool(rows) and (len(rows) > runs if numeric else not runs and bool(has_floor or "S" in symbols and not packed and _even(rows)))


def _even(rows: dict[int, list[str]]) -> bool:
    return len({len(row) for row in rows.values()}) == 1


def _trimmed(row: Row) -> Row:
    end = len(row.cells)
    while end and row.cells[end - 1] == EMPTY:
        end -= 1
    return row._replace(cells=row.cells[:end])


def _without_labels(rows: list[Row], symbols: Symbols) -> list[Row]:
    """Without the column and row labels that spreadsheets and data frames add."""
    grid = [at for at, row in enumerate(rows) if symbols.strays.isdisjoint(row.cells[1:])]
    grid = [at for at in grid if sum(cell != EMPTY for cell in rows[at].cells[:50]) > 1]
    if len(grid) < 2:
        return rows
    top = [cell for cell in rows[grid[0]].cells if cell != EMPTY]
    lettered = len(top) > 2 and top[:26] == _ALPHABET[: len(top)]
    numbered = _counts_up(top[-len(rows[grid[1]].cells) :])
    below = [next(c for c in rows[at].cells if c != EMPTY) for at in grid[lettered or numbered :]]
    cornered = len(top) < sum(cell != EMPTY for cell in rows[grid[1]].cells) and _counts_up(below)
    headed = lettered or (numbered and (len(top) >= _SURE_COUNT or cornered))
    labelled = symbols.strays.issuperset(below) or (
        _counts_up(below) and (len(below) >= _SURE_COUNT or headed)
    )
    if headed:
        rows[grid[0]] = rows[grid[0]]._replace(cells=[])
    if labelled:
        for at in grid[headed:]:
            line, cells, _ = rows[at]
            label = next(place for place, cell in enumerate(cells) if cell != EMPTY)
            rows[at] = Row(line, cells[label + 1 :])
    return rows


def _counts_up(cells: list[str] | object) -> bool:
    return isinstance(cells, list) and len(cells) > 1 and any(
        all(cell == f"{number:g}" for number, cell in enumerate(cells, first)) for first in (0, 1)
    )
