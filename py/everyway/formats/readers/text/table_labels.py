"""Remove the column headings and row numbers from a table, such as a spreadsheet shows."""

from string import digits

from everyway.formats.readers.assumptions import Note
from everyway.formats.readers.text.rows import Row, filled, first_filled
from everyway.formats.readers.text.symbol_grid import Symbols

_ALPHABET = [*"ABCDEFGHIJKLMNOPQRSTUVWXYZ"]
_SURELY_LABELS = 5  # 0, 1, 2, 3 could be a row of floor, wall, start and goal


def without_labels(rows: list[Row], symbols: Symbols) -> tuple[list[Row], tuple[Note, ...]]:
    """Return `rows` without headings and row numbers, and notes on any that were ambiguous."""
    cells = {row.line: filled(row.cells) for row in rows}
    grid = [n for n, each in cells.items() if each[1:] and symbols.invalid.isdisjoint(each[1:])]
    if len(grid) < 2:
        return rows, ()
    grid = _with_bare_labels(grid, rows, cells)
    indents = {row.line: first_filled(row) for row in rows}
    top, firsts = cells[grid[0]], [cells[line][0] for line in grid]
    if top[0] in symbols.invalid:  # a word in the corner, such as (index)
        top = top[1:]
    lettered = len(top) > 2 and [*map(str.upper, top[:26])] == _ALPHABET[: len(top)]
    has_corner = indents[grid[0]] > indents[grid[1]] or len(top) < max(
        len(cells[n]) for n in grid[:2]
    )
    cornered = has_corner and _counts_up(firsts[1:])
    said: list[Note] = []

    def are_labels(numbers: list[str], axis: str) -> bool:
        if len(numbers) < 3 or not _counts_up(numbers):
            return False
        if len(numbers) >= _SURELY_LABELS:
            return True
        # Their 2 is likelier the start only if it is the only one, and the goal is elsewhere.
        ends = [cell for line in grid for cell in cells[line] if cell in ("2", "3")]
        labels = "3" in numbers or ends.count("2") > 1 or "3" not in ends
        kind = f"{axis} labels" if labels else f"{axis} tiles"
        said.append(Note(kind, line=grid[0], numbers=numbers))
        return labels

    headed = lettered or (cornered and _counts_up(top)) or are_labels(top, "column")
    firsts = firsts[headed:]
    is_index = _counts_up(firsts) and _has_names_above(rows, grid[0], symbols)
    numbered = (headed and cornered) or is_index or are_labels(firsts, "row")
    labelled = set(grid) if numbered or symbols.invalid.issuperset(firsts) else set()
    if not (headed or labelled):
        return rows, tuple(said)
    # The labels show how far the sheet reaches: any blanks beyond them are only a margin.
    margin, kept = min(indents[line] for line in grid), []
    for row in rows:
        rest = row.cells[indents[row.line] + 1 if row.line in labelled else margin :]
        if headed and not filled(rest[len(top) :]):
            rest = rest[: len(top)]
        is_margin = not cells[row.line] and (
            row.line < grid[0] or (labelled and row.line > grid[-1])
        )
        if not (is_margin or (headed and row.line == grid[0])):
            kept.append(Row(row.line, rest, row.like_title and row.line not in labelled))
    return kept, tuple(said)


def _with_bare_labels(grid: list[int], rows: list[Row], cells: dict[int, list[str]]) -> list[int]:
    """Return `grid`, the line numbers of a table's rows, with those of any blank rows added.

    A blank row holds nothing but its row number, which continues the count of the others. `rows`
    has all the text's lines split into cells, and `cells` the non-empty cells of each line.
    """
    last = next(row for row in rows if row.line == grid[-1])
    column = first_filled(last)
    stem = last.cells[column].rstrip(digits)  # such as the “row” of row3
    labels = {
        row.line: row.cells[column].removeprefix(stem) for row in rows if row.cells[column + 1 :]
    }
    bare = [line for line, label in labels.items() if len(cells[line]) == 1 and label.isdigit()]
    wider = sorted(grid + bare)
    numbers = [labels.get(line, "") for line in wider]
    is_headed = wider[0] == grid[0] and _counts_up(numbers[1:])
    return wider if is_headed or _counts_up(numbers) else grid


def _has_names_above(rows: list[Row], line: int, symbols: Symbols) -> bool:
    """Return whether the line before line number `line` holds the names of a table's columns.

    It must consist of words, and start one cell further right than `line`, whose first cell is a
    row number.
    """
    pair = [row for row in rows if line - 1 <= row.line <= line]
    names = filled(pair[0].cells)
    indented = first_filled(pair[0]) == first_filled(pair[-1]) + 1
    return indented and len(names) > 1 and symbols.invalid.issuperset(names)


def _counts_up(cells: list[str]) -> bool:
    counts = ([*map(str, range(first, first + len(cells)))] for first in (0, 1))
    return len(cells) > 1 and cells in counts
