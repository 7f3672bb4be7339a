"""A grid of symbols read from text, and the different spellings that mean the same symbol."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import chain, pairwise

from everyway.formats.readers.assumptions import Note, fault
from everyway.formats.readers.end_symbols import END_WORDS, START_AND_GOAL
from everyway.formats.readers.text.clean_text import head_and_tail
from everyway.formats.readers.text.rows import EMPTY, Row

WALLS = frozenset("#%Xx*@█▓▒■◼⬛🧱🟫")
FLOORS = frozenset(" .0Oo_-·░□◻⬜")

WORDS = {**END_WORDS, "TRUE": "1", "FALSE": "0", "WALL": "#", "": EMPTY}
WORDS |= dict.fromkeys(["PATH", "OPEN", "FLOOR", "EMPTY", "FREE"], ".")
_NUMBER = re.compile(r"([-+]?(?:\d+(?:\.\d*|,0+)?|\.\d+)(?:E[-+]?\d{1,2})?)(?:[FDLU]|_?[IUF]\d+)?")
_HEX_NUMBER = re.compile(r"0X[\dA-F]{1,2}", re.ASCII)
_QUALIFIER = re.compile(r"^[A-Z]+(?:\.|::)(?=[A-Z])")  # as in Tile.Wall
_PACKED = re.compile(r"0\d+|(?!100$)[01]{3,}")  # a row of digits, not one number
_QUOTES = "\"'“”\N{LEFT SINGLE QUOTATION MARK}’"
_LONGEST_SYMBOL = 40
_SIZE = re.compile(r"(?<!\d)(?![01]\b|0)\d{1,4}(?!\d)")
_WIDTH_FIRST = re.compile(r"(?:(?!height|rows).)*?(?:width|col)", re.IGNORECASE | re.DOTALL)
_LONGEST_CORRIDOR = 8  # cells; a longer line with a wall across it was not meant as a maze


@dataclass(frozen=True)
class SymbolGrid:
    """Rows of symbols, before it is decided which symbols are walls."""

    form: str
    rows: list[Sequence[str]]  # all of one length
    assumed: tuple[Note, ...] = ()
    prose: str = ""  # the text around the rows, where a legend may stand
    wall: Sequence[str] = ()  # set by a form that fixes its own symbols, and has no end symbols
    doubts: tuple[Note, ...] = ()  # questions that naming the symbols settles


class Symbols(dict[str, str]):
    """Maps the spelling of a cell to its symbol: `1.0`, `"1"` and `True` all give 1.

    Text that is not a valid symbol maps to itself, and is added to `invalid`.
    """

    def __init__(self) -> None:
        self.invalid: set[str] = set()

    def __missing__(self, spelling: str) -> str:
        symbol = text = spelling.strip().strip(_QUOTES).strip()
        upper = text[: _LONGEST_SYMBOL + 1].upper().replace("−", "-")
        name = _QUALIFIER.sub("", upper)
        if name in WORDS:
            symbol = WORDS[name]
        elif _HEX_NUMBER.fullmatch(upper):
            symbol = str(int(upper, 16))
        elif (number := _NUMBER.fullmatch(upper)) and not _PACKED.fullmatch(upper):
            symbol = f"{float(number[1].replace(',', '.')) + 0:g}"
        elif len(text) > 1:
            self.invalid.add(text)
        self[spelling] = symbol
        return symbol

    def row(self, line: int, spellings: list[str]) -> Row:
        cells = list(map(self.__getitem__, spellings))
        return Row(line, cells, not self.invalid.isdisjoint(cells))

    def check_valid(self, rows: list[Row]) -> None:
        for row in rows:
            if not self.invalid.isdisjoint(row.cells):
                place, stray = next(c for c in enumerate(row.cells, 1) if c[1] in self.invalid)
                if stray in ("..", "..."):
                    raise fault("elided", line=row.line)
                raise fault("stray", line=row.line, text=stray, place=place)


def split_single_line(symbol_grid: SymbolGrid) -> SymbolGrid:
    """If all the cells are in one line, cut it into rows by a size given in the text around it."""
    if len(symbol_grid.rows) > 1 and len(symbol_grid.rows[0]) > 1:
        return symbol_grid
    cells, prose = [*chain.from_iterable(symbol_grid.rows)], head_and_tail(symbol_grid.prose)
    sizes = [*map(int, _SIZE.findall(prose))]
    if _WIDTH_FIRST.match(prose):
        sizes.reverse()
    for rows, columns in (*pairwise(sizes), *((size, size) for size in sizes)):
        if rows * columns == len(cells):
            starts = range(0, len(cells), columns)
            cut: list[Sequence[str]] = [cells[at : at + columns] for at in starts]
            said = [n for n in symbol_grid.assumed if not str(n.facts.get("text")).isdigit()]
            said.append(Note("folded", rows=rows, columns=columns))
            return replace(symbol_grid, rows=cut, assumed=tuple(said))
    if len(cells) > _LONGEST_CORRIDOR and {"0", "1", "S", START_AND_GOAL} & set(cells) == {
        "0",
        "1",
    }:
        raise fault("one row", cells=len(cells))
    return symbol_grid
