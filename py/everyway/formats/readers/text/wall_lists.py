"""Read the forms that give each cell's walls as numbers.

They are hex digits, the pyamaze library's CSV, and the `.num` files of mms, a micromouse simulator.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import product

from everyway.formats.readers.assumptions import check_cells, fault
from everyway.formats.readers.data_types import Plan
from everyway.formats.readers.text.rows import Row, rectangle, usual_width
from everyway.formats.readers.text.symbol_grid import SymbolGrid, Symbols
from everyway.formats.readers.text.wall_bits import (
    BITS,
    disagreements,
    is_walled_in,
    plan_from_bits,
)
from everyway.maze import Position

Listed = tuple[int, Position, int]  # a line's number, its cell, and that cell's walls

_VALUES = {format(walls, base): walls for walls in range(16) for base in "dxX"}
_MOST_TITLES = 50
_HEX_ROW = re.compile(r"[0-9A-Fa-f]+")
_POSITION = re.compile(r"(?:[A-Za-z]{1,8} ?[:=] ?)?\(?(\d{1,7}) ?, ?(\d{1,7})\)?")
_FIELD = re.compile(r"\((\d{1,7}), ?(\d{1,7})\)|[^,;|\s\"]+")
_WALL_LIST = re.compile(
    r"""\W*+(?:x\W+y|row\W+col\w*)(?:\W++(?:[nesw]|north|top|up|left|right)\b)
    | (?:\d+,)?"\(1,\ ?1\)"(?:[,;][01]){2}""",
    re.IGNORECASE | re.VERBOSE,
)
_MMS_ROW = re.compile(r"\s*+\d{1,7}\s++\d{1,7}(?:\s++[01]){4}")


def read_hex(lines: list[str]) -> Plan | None:
    """Read a maze written as a hex digit per cell, or return None if `lines` are not that.

    Each digit is the sum of the cell's walls: north 1, east 2, south 4 and west 8. Lines after the
    grid may give the positions of the start and the goal.
    """
    texts = [(number, line.strip()) for number, line in enumerate(lines, 1) if line]
    rows: list[Row] = []
    ends: list[tuple[int, Position]] = []
    for number, text in texts:
        digits = text[::2] if text[1::2].isspace() else text
        if rows and (end := _POSITION.fullmatch(text)):
            ends.append((number, (int(end[1]), int(end[2]))))
        elif not ends and _HEX_ROW.fullmatch(digits):
            rows.append(Row(number, digits))
    check_cells(sum(len(row.cells) for row in rows[1:]))  # the first line may be a size
    width = usual_width(rows) if rows else 0
    while rows and len(rows[0].cells) < width // 2:  # a title or a size
        del rows[0]
    if len(texts) - len(ends) > 2 * len(rows) or not _are_walls([row.cells for row in rows]):
        return None
    taken = {row.line for row in rows}
    for number, text in texts:
        one_typo = len(text) == width > 3 and len(_HEX_ROW.sub("", text)) == 1
        stray = rows[0].line < number < rows[-1].line or one_typo
        if stray and number not in taken and not (ends and number >= ends[0][0]):
            raise fault("not hex", line=number, text=text)
    walls = [*map(_walls, rectangle(rows))]
    plan = _plan("list of hex walls", walls, lambda position: rows[position[1]].line)
    for number, (column, row) in ends:
        if column >= width or row >= len(rows):
            raise fault("outside", line=number, cell=(column, row))
    marked = [plan.grid.cell_at(*position) for _, position in ends]
    return replace(plan, starts=marked[:1], goals=marked[1:2])


def read_wall_numbers(symbol_grid: SymbolGrid) -> Plan | None:
    """Read a table or array whose numbers, 0 to 15, are each cell's walls, or return None.

    Each number is a sum of north 1, east 2, south 4 and west 8.
    """
    if {*symbol_grid.rows[0]} <= {"0", "1"} or any(
        {*row} - _VALUES.keys() for row in symbol_grid.rows
    ):
        return None
    walls = [*map(_walls, symbol_grid.rows)]
    fits = _are_walls(symbol_grid.rows) and not any(disagreements(walls))
    return plan_from_bits("list of hex walls", walls) if fits else None


def _walls(digits: Sequence[str]) -> bytes:
    return bytes(map(_VALUES.__getitem__, digits))


def _are_walls(rows: Sequence[Sequence[str]]) -> bool:
    """Return whether the hex digits, each read as a cell's four walls, give a walled-in maze."""
    rim = [_walls(rows[0]), *(_walls((row[0], row[-1])) for row in rows[1:-1]), _walls(rows[-1])]
    ring = {*b"".join(rim)}
    is_tiles = len(ring) == 1 or ring <= {0, 1, 2, 3, 0xF}  # F for finish
    return not is_tiles and is_walled_in(rim[: len(rows)])


def read_pyamaze(lines: list[str]) -> Plan | None:
    """Read a maze in the CSV format of the pyamaze library, or return None if it is not that.

    Rows and columns count from 1, and a 1 under N, E, S or W means that side is open.
    """
    for header, line in enumerate(lines[:_MOST_TITLES], 1):
        names = [field[0].upper() for field in _FIELD.finditer(line[:200])]
        if {"CELL", *BITS} <= {*names}:
            break
        if _WALL_LIST.match(line[:200]) or ("CELL" in names and len(BITS.keys() & names) > 1):
            raise fault("list heading", line=header)
    else:
        return None
    listed, symbols = [], Symbols()
    for number, line in enumerate(lines[header:], header + 1):
        fields = [*_FIELD.finditer(line[:200])]
        if place := next((field for field in fields if field[1]), None):
            # Counted from the cell, since a column of row numbers may have no name.
            fields = fields[fields.index(place) - names.index("CELL") :]
            flags = dict(zip(names, (symbols[field[0]] for field in fields), strict=False))
            row, column = int(place[1]) - 1, int(place[2]) - 1
            if min(row, column) < 0 or any(flags.get(side) not in ("0", "1") for side in BITS):
                raise fault("not a cell", line=number, text=line)
            listed.append((number, (column, row), sum(BITS[s] for s in BITS if flags[s] == "0")))
    return _listed_plan("pyamaze CSV", listed, lambda column, row: f"({row + 1}, {column + 1})")


def read_mms(lines: list[str]) -> Plan | None:
    """Read a maze from the mms micromouse simulator, or return None if it is not in that form.

    Each line is `x y N E S W`, where a 1 is a wall and y counts from the bottom.
    """
    if not _is_mms([line for line in lines[:_MOST_TITLES] if line.lstrip()[:1].isdigit()]):
        return None
    cells = []
    for number, line in enumerate(lines, 1):
        if _MMS_ROW.fullmatch(line):
            x, y, *flags = map(int, line.split())
            cells.append((number, x, y, sum(flag << side for side, flag in enumerate(flags))))
        elif cells and line.lstrip()[:1].isdigit():
            raise fault("not a cell", line=number, text=line)
    top = max(y for _, _, y, _ in cells)
    listed = [(number, (x, top - y), walls) for number, x, y, walls in cells]
    return _listed_plan("mms wall list", listed, lambda column, row: f"{column} {top - row}")


def _is_mms(lines: list[str]) -> bool:
    """Return whether the lines list cells' walls as `x y N E S W`, and are not a 0/1 grid."""
    cells = [[*map(int, line.split())] for line in lines if _MMS_ROW.fullmatch(line)]
    places = {(x, y) for x, y, *_ in cells}
    walled = all((x or west) and (y or south) for x, y, _, _, south, west in cells)
    enough = len(places) > 6 or (walled and len(places) == len(lines) > 3)
    return enough and 4 * len(places) > 3 * len(lines)


def _listed_plan(form: str, listed: list[Listed], spell: Callable[[int, int], str]) -> Plan:
    """Return the maze's walls, given (line number, position, walls) for each cell in any order.

    A cell's walls are a sum of north 1, east 2, south 4 and west 8. `form` is the format's name,
    and `spell(column, row)` names a cell in error messages.
    """
    columns, rows = (max((cell[1][axis] for cell in listed), default=0) + 1 for axis in (0, 1))
    check_cells(columns * rows)
    lines: dict[Position, int] = {}
    walls = [bytearray(columns) for _ in range(rows)]
    for number, (column, row), bits in listed:
        if lines.setdefault((column, row), number) != number:
            raise fault("cell twice", line=number, cell=(column, row), name=spell(column, row))
        walls[row][column] = bits
    for row, column in product(range(rows), range(columns)):
        if (column, row) not in lines:
            raise fault("cell missing", cell=(column, row), name=spell(column, row))
    return _plan(form, [*map(bytes, walls)], lines.__getitem__)


def _plan(form: str, walls: list[bytes], line: Callable[[Position], int]) -> Plan:
    for cell, other in disagreements(walls):
        raise fault("disagree", line=line(cell), cell=cell, other=other, other_line=line(other))
    return plan_from_bits(form, walls)
