"""Read tables of tiles: CSV of any dialect, numbers with spaces between, and Markdown tables."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice, takewhile

from everyway.formats.readers.assumptions import Note, check_cells, fault
from everyway.formats.readers.data_types import Options
from everyway.formats.readers.end_symbols import START_AND_GOAL
from everyway.formats.readers.text.box_drawings import BOXES_IN_ASCII
from everyway.formats.readers.text.character_maps import looks_like_title
from everyway.formats.readers.text.maze_rows import find_maze_rows, text_around
from everyway.formats.readers.text.rows import EMPTY, Row, filled, first_filled, rectangle
from everyway.formats.readers.text.several_mazes import refuse_side_by_side
from everyway.formats.readers.text.symbol_grid import FLOORS, WALLS, SymbolGrid, Symbols
from everyway.formats.readers.text.table_labels import without_labels
from everyway.maze.limits import MAX_CELLS

Separator = str | None  # None is any run of spaces

_SAMPLE, _SAMPLE_LENGTH = 200, 400  # the lines that decide the separator, and how much of each
_SPARE_CELLS = 100_000  # allowed for titles and labels
_COMMENT = re.compile(r"(?:#|//|%)(?![A-Z/0]{3,6}[!?])[ \t]?[^\W\d_]{2}.*")  # but not #REF!
_LEGEND = re.compile(r"\s*+\S{1,3} ?[-=:] ?[^\W\d]{3,}")  # such as 0 = path
_FOLDED = re.compile(r" *Columns 1 through \d+:?")
_RULE = re.compile(r"(?=.*[-=])[-=+|: ]*")
_STRETCH_OF_WALL = re.compile(r"([^\s\d=-])\1")
_STRETCH_OF_DIGITS = re.compile(r"(?<![\d.])(?:000|111)")
_COLON_BETWEEN_CELLS = re.compile(r"[01] ?: ?[01]")  # elsewhere a colon may be a tile


def read_table(lines: list[str], options: Options) -> SymbolGrid | None:
    symbols = Symbols()
    lines = [line.rstrip(" ") for line in lines]
    if any("│" in line for line in lines[:_SAMPLE]):
        lines = [line.translate(BOXES_IN_ASCII) for line in lines]
    if any(_FOLDED.fullmatch(line) for line in lines[:_SAMPLE]):
        raise fault("matlab")
    sample = [line[:_SAMPLE_LENGTH] for line in islice(filter(None, lines), _SAMPLE)]
    separator = _separator(sample, symbols)
    if separator is None and not _is_spaced(sample, symbols):
        return None
    split = _split(lines, separator, symbols)
    sheet, of_labels = without_labels(split, symbols)
    rows = [*map(_trimmed, sheet)]
    plain = [row for row in rows if row.cells and not row.like_title]
    if not plain:
        return None
    # A spreadsheet may have only its walls filled in. Beside a 0, an empty cell is a mistake.
    sparse = separator and all(FLOORS.intersection(row.cells) <= {EMPTY} for row in plain)
    if not sparse:  # then a row of empty cells is a blank line, which may part two mazes
        for row in rows:
            if not row.cells and not _COMMENT.search(lines[row.line - 1]):
                lines[row.line - 1] = ""
    rows = _padded(rows, plain) if sparse else [row for row in rows if row.cells]
    rows, assumed = find_maze_rows(rows, lines)
    symbols.check_valid(rows)
    margin = min(map(first_filled, rows))
    rows = [row._replace(cells=row.cells[margin:]) for row in rows]
    refuse_side_by_side([row.cells for row in rows] if separator else _with_wide_gaps(rows, lines))
    for row in rows:
        if not sparse and EMPTY in row.cells:
            raise fault("empty cell", line=row.line, place=margin + row.cells.index(EMPTY) + 1)
    ends = (lines[row.line - 1].rstrip(' "') for row in rows)
    if separator in (",", ";") and not sparse and all(end.endswith(separator) for end in ends):
        assumed += (Note("empty column"),)
    table = SymbolGrid("table", rectangle(rows), of_labels + assumed, text_around(rows, lines))
    if sparse:
        return _with_blank_edges(table, lines, sheet, rows, margin, is_labelled=sheet != split)
    return table


def _with_wide_gaps(rows: list[Row], lines: list[str]) -> list[Sequence[str]]:
    """Return the cells of a space-separated table's first rows, with its wide gaps as empty cells.

    A gap is wide if every row has more spaces there than usual, as in `0 1 0   1 1 0`. `lines` is
    the text that the rows came from.
    """
    cells = [row.cells for row in rows[:_SAMPLE]]
    texts = [_COMMENT.sub("", lines[row.line - 1]).strip() for row in rows[:_SAMPLE]]
    if not all("  " in text for text in texts):
        return cells
    # Gaps are counted from the right, since a line may begin with a label that is no cell.
    by_row = ([*map(len, re.findall(" +", text))][::-1] for text in texts)
    gaps = [*map(min, zip(*by_row, strict=False))][: len(cells[0]) - 1]
    usual = min(gaps, default=0)
    wide = [cells_after for cells_after, gap in enumerate(gaps, 1) if gap > usual]
    return [_with_empty_cells(row, wide) for row in cells] if wide else cells


def _with_empty_cells(cells: Sequence[str], places: list[int]) -> list[str]:
    """Return `cells` with an empty one inserted at each of `places`, counted from the right."""
    result = list(cells)
    for place in sorted(places):  # from right to left, so that no insertion moves the next
        result.insert(max(0, len(cells) - place), EMPTY)
    return result


def _with_blank_edges(
    table: SymbolGrid,
    lines: list[str],
    sheet: list[Row],
    rows: list[Row],
    margin: int,
    is_labelled: bool,
) -> SymbolGrid:
    """Return `table` with the blank rows and columns round it added as floor.

    In a spreadsheet where only the walls are filled in, blank edges may be part of the maze. They
    are not added if it has an outer wall. Unless the sheet `is_labelled` with headings, blanks at
    the top or left may be just a margin, so the result then carries a question for the user.

    `lines` is the whole text, `sheet` all of its rows, and `rows` those of the maze. `margin`
    counts the blank columns on the left.
    """
    cells = table.rows
    edge = [*cells[0], *cells[-1], *(cell for row in cells[1:-1] for cell in (row[0], row[-1]))]
    if 4 * edge.count(EMPTY) < len(edge) and min(len(cells), len(cells[0])) > 2:
        return table
    first, last = rows[0].line, rows[-1].line
    above, below = (
        ["" for _ in takewhile(lambda row: row.cells[1:] and not filled(row.cells), part)]
        for part in (
            [r for r in sheet[::-1] if r.line < first],
            [r for r in sheet if r.line > last],
        )
    )
    if not is_labelled and len(above) < sum(map(bool, lines[: first - 1])):
        above = []  # only the space under a title, or the empty heading that Markdown needs
    fields = min(len(row.cells) for row in sheet if first <= row.line <= last)
    width, height = max(margin + len(cells[0]), fields), len(above) + len(cells) + len(below)
    check_cells(width * height)
    padded = [[*EMPTY * margin, *row, *EMPTY * width][:width] for row in (*above, *cells, *below)]
    is_sized = sorted(re.findall(r"\d+", table.prose)[:2]) == sorted(map(str, (width, height)))
    notes = [n for n in table.assumed if not (is_sized and n.kind == "unused line")]
    notes += [Note("blank edges")] * ((width, height) != (len(cells[0]), len(cells)))
    return replace(
        table,
        rows=[*padded],
        assumed=tuple(notes),
        doubts=(Note("blank margin"),) * bool((margin or above) and not (is_sized or is_labelled)),
    )


def _separator(sample: list[str], symbols: Symbols) -> Separator:
    """Return the character that separates the cells on most lines, or None if there is none."""
    bars = {
        line.count("|") for line in sample if not (looks_like_title(line) or _RULE.fullmatch(line))
    }
    # Bars that are walls differ from line to line.
    separators = "\t;" + "|" * (len(bars - {0}) < 2) + ","
    separators += ":" * any(map(_COLON_BETWEEN_CELLS.search, sample))
    splits = {separator: _clean_rows(sample, separator, symbols) for separator in separators}
    best = max(splits, key=lambda separator: len(splits[separator]))
    others = sum(
        not (best in line or looks_like_title(line) or _RULE.fullmatch(line)) for line in sample
    )
    return best if len(splits[best]) > others else None


def _is_spaced(sample: list[str], symbols: Symbols) -> bool:
    """Return whether spaces separate the cells in the `sample` lines, rather than being floor."""
    rows = _clean_rows(sample, None, symbols)
    used = set().union(*rows)
    plain = [line for line in sample if not looks_like_title(line)]
    if used.isdisjoint(WALLS) and any(map(str.isdigit, used)):
        # Among spaces, a single digit makes packed runs, or holes that leave some rows short.
        holes = len({*map(len, rows[1:])}) > 1 and any("  " in line.strip() for line in plain)
        if not used >= {"0", "1"} and (holes or any(map(_STRETCH_OF_DIGITS.search, plain))):
            return False
        return sum(map(len, rows)) > sum(len(w[0]) for w in map(str.split, plain) if len(w) == 1)
    has_floor = not used.isdisjoint(FLOORS) or START_AND_GOAL in used or used == {"S", "F"}
    return has_floor and not any(map(_STRETCH_OF_WALL.search, plain))


def _clean_rows(sample: list[str], separator: Separator, symbols: Symbols) -> list[list[str]]:
    """Return the non-empty cells of each line that `separator` splits into valid tile symbols.

    A row heading in the first cell is left out.
    """
    rows = []
    for line in sample:
        fields = _fields(line, separator)
        cells = symbols.row(0, fields[:-1] if len(line) == _SAMPLE_LENGTH else fields).cells
        used = filled(cells)
        if len(cells) > 1 and used and symbols.invalid.isdisjoint(used):
            rows.append(used)
        elif len(used) > 2 and {*"0123SF"}.issuperset(used[1:]):
            rows.append(used[1:])
    return rows


def _split(lines: list[str], separator: Separator, symbols: Symbols) -> list[Row]:
    """Split each line into cells. Bars at the sides of a table are a frame, and add no cells."""
    rows, total = [], 0
    for number, line in enumerate(lines, 1):
        if line and not (_LEGEND.fullmatch(line) or (separator == "|" and _RULE.fullmatch(line))):
            rows.append(symbols.row(number, _fields(line, separator)))
            check_cells((total := total + len(rows[-1].cells)) - _SPARE_CELLS)
    if separator != "|":
        return rows
    barred = [row.cells for row in rows if row.cells[1:] and not row.like_title]
    left, right = (all(cells[side] == EMPTY for cells in barred) for side in (0, -1))
    return [
        row._replace(cells=row.cells[left : -right or None]) if row.cells[1:] else row
        for row in rows
    ]


def _trimmed(row: Row) -> Row:
    """Return `row` without the empty cells at its end."""
    end = len(row.cells)
    while end and row.cells[end - 1] == EMPTY:
        end -= 1
    return row._replace(cells=row.cells[:end])


def _fields(line: str, separator: Separator) -> list[str]:
    fields = _COMMENT.sub("", line).split(separator, MAX_CELLS)
    check_cells(len(fields))
    return fields


def _padded(rows: list[Row], plain: list[Row]) -> list[Row]:
    """Pad `rows` to one width, and drop empty rows above and below the maze.

    `plain` are those of them that surely belong to the maze. They give its width, top and bottom.
    """
    width = max(len(row.cells) for row in plain)
    rows = [row for row in rows if row.cells or plain[0].line < row.line < plain[-1].line]
    check_cells(width * len(rows) - _SPARE_CELLS)
    return [row._replace(cells=[*row.cells, *EMPTY * (width - len(row.cells))]) for row in rows]
