"""Rows of symbols: what counts as a symbol, and which lines of a text are the rows."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from everyway.formats.readers import marks
from everyway.formats.readers.plans import check_cells
from everyway.formats.spelling import quoted
from everyway.maze import MazeError

WALLS = frozenset("#%Xx*@█▓▒■◼⬛🧱🟫")
FLOORS = frozenset(" .0Oo_-·░□◻⬜")
EMPTY = " "  # the symbol of a cell that holds nothing

_WORDS = {
    **marks.WORDS,
    **{"TRUE": "1", "FALSE": "0", "WALL": "#", "": EMPTY},
    **dict.fromkeys(["PATH", "OPEN", "FLOOR", "EMPTY", "FREE"], "."),
}
_NUMBER = re.compile(r"([-+]?(?:\d+(?:\.\d*|,0+)?|\.\d+)(?:E[-+]?\d{1,2})?)(?:[FDLU]|_?[IUF]\d+)?")
_PACKED = re.compile(r"0\d+|[01]{3,}")
_LONGEST_SYMBOL = 40
_SIZE_LINE = re.compile(r"[ \t]*\d{1,7}(?:[ \t,;x×]+\d{1,7}){0,5}[ \t,;]*")
_MOST_TITLES = 200  # lines on each side of a grid that are searched for its size or legend


class Row(NamedTuple):
    line: int  # from 1
    cells: Sequence[str]
    wordy: bool = False  # whether it looks more like a title than like part of a maze


@dataclass(frozen=True)
class Sheet:
    form: str
    rows: list[Sequence[str]]  # all of one length
    assumed: tuple[str, ...] = ()
    prose: str = ""  # the text around the rows, where a legend may stand
    wall: Sequence[str] = ()  # set by a form that fixes its own symbols, and has no end marks


class Symbols(dict[str, str]):
    """Each spelling of a cell and its symbol: `1.0`, `"1"` and `True` are all 1.

    Text that is no symbol stands for itself, and is listed in `strays`.
    """

    def __init__(self) -> None:
        self.strays: set[str] = set()

    def __missing__(self, spelling: str) -> str:
        symbol = text = spelling.strip().strip("\"'“”‘’").strip()
        upper = text[: _LONGEST_SYMBOL + 1].upper().replace("−", "-")
        if upper in _WORDS:
            symbol = _WORDS[upper]
        elif (number := _NUMBER.fullmatch(upper)) and not _PACKED.fullmatch(upper):
            symbol = f"{float(number[1].replace(',', '.')) + 0:g}"
        elif len(text) > 1:
            self.strays.add(text)
        self[spelling] = symbol
        return symbol

    def row(self, line: int, spellings: list[str]) -> Row:
        cells = list(map(self.__getitem__, spellings))
        return Row(line, cells, not self.strays.isdisjoint(cells))

    def refuse_strays(self, rows: list[Row]) -> None:
        for row in rows:
            if not self.strays.isdisjoint(row.cells):
                place, stray = next(c for c in enumerate(row.cells, 1) if c[1] in self.strays)
                if stray in ("..", "..."):
                    raise elided(row.line)
                raise MazeError(
                    f"Line {row.line} has {quoted(stray)} as its cell number {place}. "
                    "A cell of a maze is one number or one character."
                )


def elided(line: int) -> MazeError:
    return MazeError(
        f"Line {line} has “...” where part of the maze was left out. Print the whole array; "
        "with numpy, print(maze.tolist())."
    )


def usual_width(rows: list[Row]) -> int:
    """The length of row that accounts for the most cells."""
    widths = Counter(len(row.cells) for row in rows)
    return max(widths, key=lambda width: width * widths[width])


def body(rows: list[Row], lines: list[str]) -> tuple[list[Row], tuple[str, ...]]:
    """The rows that are the maze, without titles and size headers, and what that assumed.

    Plain rows of the usual width are surely maze. Lines next to them that are made of the same
    symbols are maze too, however long they are, so that a faulty row is never dropped as a title.
    """
    width = usual_width([row for row in rows if not row.wordy])
    sure = [at for at, row in enumerate(rows) if len(row.cells) == width and not row.wordy]
    first, last = sure[0], sure[-1]
    if _numbers(lines, rows[first]) in ([last - first, width], [width, last - first]):
        # A header can be as wide as a narrow grid. A row of 0 and 1 is never taken for one.
        first += max(_numbers(lines, rows[first])) > 1 and first < last
    alphabet = set().union(*(rows[at].cells for at in sure if at >= first))
    alphabet |= {*marks.LETTERS, *("01" if alphabet & {"0", "1"} else "")}

    def belongs(row: Row) -> bool:
        filled = [cell for cell in row.cells if cell != EMPTY]
        familiar = sum(cell in alphabet for cell in filled)
        fits = not row.wordy or abs(len(row.cells) - width) <= (EMPTY not in alphabet)
        return fits and (not filled or 2 * familiar > len(filled))

    def is_size(row: Row, height: int) -> bool:
        size = _numbers(lines, row)[:2]
        return size in ([width, height], [height, width], [height], [width]) and max(size) > 1

    above = rows[max(0, first - _MOST_TITLES) : first]
    header = next((row for row in above if is_size(row, last + 1 - first)), None)

    def extends(row: Row) -> bool:
        return belongs(row) and not (header and _numbers(lines, row) and len(row.cells) < width - 1)

    while first and rows[first - 1] is not header and extends(rows[first - 1]):
        first -= 1
    while last + 1 < len(rows) and extends(rows[last + 1]):
        last += 1
    kept = rows[first : last + 1]
    for row in kept:
        if row.wordy and len(row.cells) != width and not belongs(row._replace(wordy=False)):
            raise MazeError(
                f"Line {row.line}, {quoted(lines[row.line - 1].strip())}, is not a row of the maze, "
                "but has rows above and below it. If there are several mazes, keep one."
            )
    outside = rows[:first][-_MOST_TITLES:] + rows[last + 1 :][:_MOST_TITLES]
    unused = [row for row in outside if _numbers(lines, row) and not is_size(row, len(kept))]
    if not unused:
        return kept, ()
    size = _numbers(lines, unused[0])
    if not header and unused[0].line < kept[0].line and len(size) == 2 and width in size:
        raise MazeError(
            f"Line {unused[0].line} gives the size as {size[0]} by {size[1]}, "
            f"but the maze has {len(kept)} rows of {width}."
        )
    numbers = ", ".join(str(row.line) for row in unused[:5])
    return kept, (f"The numbers on line{'s' * (len(unused) > 1)} {numbers} were not used.",)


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


def _numbers(lines: list[str], row: Row) -> list[int]:
    """The numbers on a line that holds just a few, as a size or a position does."""
    line = lines[row.line - 1]
    if len(line) > 200 or not _SIZE_LINE.fullmatch(line):
        return []
    numbers = re.findall(r"\d+", line)
    return [] if any(map(_PACKED.fullmatch, numbers[:1])) and line[0] == "0" else [*map(int, numbers)]
