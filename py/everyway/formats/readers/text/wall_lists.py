"""Forms that list each cell's own four walls: hex digits, pyamaze's CSV and mms's `.num`."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace

from everyway.formats.readers.lattice import Lattice
from everyway.formats.readers.notes import check_cells
from everyway.formats.readers.plans import Plan
from everyway.formats.readers.text.rows import Row, rectangle, usual_width
from everyway.formats.readers.text.sheets import Sheet
from everyway.formats.spelling import quoted, spell_position
from everyway.maze import MazeError, Position

_N, _E, _S, _W = 1, 2, 4, 8
_BITS = {"N": _N, "E": _E, "S": _S, "W": _W}
_HAS = {bit: bytes(bool(walls & bit) for walls in range(256)) for bit in _BITS.values()}
_DIGITS = bytes.maketrans(b"0123456789ABCDEFabcdef", bytes([*range(16), *range(10, 16)]))
_AS_DIGIT = {format(walls, base): f"{walls:X}" for walls in range(16) for base in "dxX"}

_MOST_TITLES = 50
_HEX_ROW = re.compile(r"[0-9A-Fa-f]+")
_POSITION = re.compile(r"(?:[A-Za-z]{1,8} ?[:=] ?)?\(?(\d{1,7}) ?, ?(\d{1,7})\)?")
_PYAMAZE_NAMES = ["CELL", "E", "N", "S", "W"]
_FIELD = re.compile(r"\w+")
_MMS_ROW = re.compile(r"\s*+\d{1,7}\s++\d{1,7}(?:\s++[01]){4}")


def read_hex(lines: list[str]) -> Plan | None:
    """A digit for each cell (N=1, E=2, S=4, W=8), then perhaps entry, exit and a path to ignore."""
    texts = [(number, line.strip()) for number, line in enumerate(lines, 1) if line]
    rows: list[Row] = []
    ends: list[tuple[int, Position]] = []
    cells = 0
    for number, text in texts:
        digits = text[::2] if text[1::2].isspace() else text
        if rows and (end := _POSITION.fullmatch(text)):
            ends.append((number, (int(end[1]), int(end[2]))))
        elif not ends and _HEX_ROW.fullmatch(digits):
            cells += len(digits) if rows else 0  # the first line may be a size
            check_cells(cells)
            rows.append(Row(number, digits))
    width = usual_width(rows) if rows else 0
    while rows and len(rows[0].cells) < width // 2:  # a title or a size
        del rows[0]
    if len(texts) - len(ends) > 2 * len(rows) or not _is_walled_in(rows):
        return None
    taken = {row.line for row in rows}
    for number, text in texts:
        stray = rows[0].line < number < rows[-1].line or (
            len(text) == width and _is_nearly_hex(text)
        )
        if stray and number not in taken and not (ends and number >= ends[0][0]):
            raise MazeError(f"Line {number}, {quoted(text)}, is not a row of hex digits.")
    walls = [_walls(cells) for cells in rectangle(rows)]
    plan = _plan("list of hex walls", walls, lambda position: rows[position[1]].line)
    for number, (column, row) in ends:
        if column >= width or row >= len(rows):
            raise MazeError(f"Line {number} names cell {column},{row}, which is outside the maze.")
    marked = [plan.grid.cell_at(*position) for _, position in ends]
    return replace(plan, starts=marked[:1], goals=marked[1:2])


def read_wall_numbers(sheet: Sheet) -> Plan | None:
    """The same digits in a table or an array, where 10 to 15 may stand for A to F."""
    if {*sheet.rows[0]} <= {"0", "1"} or any({*row} - _AS_DIGIT.keys() for row in sheet.rows):
        return None
    rows = [Row(0, [_AS_DIGIT[cell] for cell in row]) for row in sheet.rows]
    walls = [_walls(row.cells) for row in rows]
    with suppress(MazeError):  # if the walls disagree, the numbers mean something else
        return _plan("list of hex walls", walls, lambda _: 0) if _is_walled_in(rows) else None
    return None


def _walls(digits: Sequence[str]) -> bytes:
    return "".join(digits).encode().translate(_DIGITS)


def _is_nearly_hex(text: str) -> bool:
    return len(text) > 3 and sum(map(len, _HEX_ROW.findall(text))) == len(text) - 1


def _is_walled_in(rows: list[Row]) -> bool:
    """Whether the digits draw an outer wall, which tells them from a grid of tile numbers."""
    top, bottom = _walls(rows[0].cells), _walls(rows[-1].cells)
    left, right = (_walls([row.cells[side] for row in rows]) for side in (0, -1))
    sides = (top, _N), (bottom, _S), (left, _W), (right, _E)
    shares = [side.translate(_HAS[bit]).count(1) / len(side) for side, bit in sides]
    ring = {*top, *bottom, *left, *right}
    return sum(shares) > 2.9 and len(ring) > 1 and not ring <= {0, 1, 2, 3, 0xF}  # F for finish


def read_pyamaze(lines: list[str]) -> Plan | None:
    """A header `cell,E,W,N,S`, then `"(row, column)"` from 1, and a 1 for each open side."""
    headers = [_FIELD.findall(line[:200].upper()) for line in lines[:_MOST_TITLES]]
    at = next((at for at, names in enumerate(headers) if sorted(names) == _PYAMAZE_NAMES), None)
    if at is None:
        return None
    sides = [name for name in headers[at] if name in _BITS]
    listed: list[tuple[int, Position, int]] = []
    for number, line in enumerate(lines[at + 1 :], at + 2):
        fields = _FIELD.findall(line[:200])
        if not any(field.isdigit() for field in fields[:2]):
            continue
        place, flags = fields[:2], fields[2:]
        sound = all(each.isdecimal() and int(each) > 0 for each in place)
        if not (sound and len(flags) == 4 and {*flags} <= {"0", "1"}):
            raise MazeError(
                f"Line {number}, {quoted(line)}, should be a cell such as (1, 1) "
                "and a 0 or 1 for each of its four sides."
            )
        walls = sum(_BITS[side] for side, flag in zip(sides, flags, strict=True) if flag == "0")
        listed.append((number, (int(place[1]) - 1, int(place[0]) - 1), walls))
    if not listed:
        raise MazeError(f"No cells follow the header on line {at + 1}, so there is no maze.")
    return _listed_plan("pyamaze CSV", listed, lambda column, row: f"({row + 1}, {column + 1})")


def read_mms(lines: list[str]) -> Plan | None:
    """Lines of `x y N E S W`, with a 1 for each wall and y counted from the bottom."""
    if not any(map(_MMS_ROW.fullmatch, lines[:_MOST_TITLES])):
        return None
    numeric = [(n, line) for n, line in enumerate(lines, 1) if line.lstrip()[:1].isdigit()]
    if not _is_mms([line for _, line in numeric[:_MOST_TITLES]]):
        return None
    cells = []
    for number, line in numeric:
        if _MMS_ROW.fullmatch(line):
            x, y, north, east, south, west = map(int, line.split())
            cells.append((number, x, y, north * _N | east * _E | south * _S | west * _W))
        elif cells:
            raise MazeError(f"Line {number} should be x, y and a 0 or 1 for each of four walls.")
    top = max(y for _, _, y, _ in cells)
    listed = [(number, (x, top - y), walls) for number, x, y, walls in cells]
    return _listed_plan("mms wall list", listed, lambda column, row: f"{column} {top - row}")


def _is_mms(lines: list[str]) -> bool:
    """A 0/1 grid six wide fits too, but its first two columns repeat, or it has no outer wall."""
    cells = [[*map(int, line.split())] for line in lines if _MMS_ROW.fullmatch(line)]
    places = {(x, y) for x, y, *_ in cells}
    walled = all((x or west) and (y or south) for x, y, _, _, south, west in cells)
    enough = len(places) > 6 or (walled and len(places) == len(lines) > 3)
    return enough and 4 * len(places) > 3 * len(lines)


def _listed_plan(
    form: str, listed: list[tuple[int, Position, int]], spell: Callable[[int, int], str]
) -> Plan:
    """From (line, position, walls) in any order. `spell` names a cell as the form does."""
    columns, rows = (max(position[axis] for _, position, _ in listed) + 1 for axis in (0, 1))
    check_cells(columns * rows)
    lines: dict[Position, int] = {}
    walls = [bytearray(columns) for _ in range(rows)]
    for number, (column, row), bits in listed:
        if lines.setdefault((column, row), number) != number:
            raise MazeError(f"Line {number} lists the cell {spell(column, row)} a second time.")
        walls[row][column] = bits
    if len(lines) < columns * rows:
        missing = next((c, r) for r in range(rows) for c in range(columns) if (c, r) not in lines)
        raise MazeError(f"No line lists the cell {spell(*missing)}. The file may be cut off.")
    return _plan(form, [bytes(row) for row in walls], lines.__getitem__)


def _plan(form: str, walls: list[bytes], line_of: Callable[[Position], int]) -> Plan:
    north, east, south, west = ([row.translate(_HAS[bit]) for row in walls] for bit in _HAS)
    for row in range(len(walls)):
        pairs = [(east[row][:-1], west[row][1:], (1, 0))]
        pairs += [(south[row], north[row + 1], (0, 1))] if row + 1 < len(walls) else []
        for ours, theirs, (right, down) in pairs:
            if ours != theirs:
                column = next(at for at, wall in enumerate(ours) if wall != theirs[at])
                one, other = (column, row), (column + right, row + down)
                raise MazeError(
                    f"Cells {spell_position(one)} (line {line_of(one)}) and "
                    f"{spell_position(other)} (line {line_of(other)}) disagree about the wall "
                    "between them."
                )
    upright = [left + right[-1:] for left, right in zip(west, east, strict=True)]
    return Lattice([*north, south[-1]], upright).plan(form)
