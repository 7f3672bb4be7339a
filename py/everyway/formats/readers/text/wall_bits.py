"""Read cells that each list their own four walls, and check that neighbours agree on them."""

import re
from collections.abc import Iterator
from dataclasses import replace

from everyway.formats.readers.assumptions import fault
from everyway.formats.readers.data_types import Plan
from everyway.formats.readers.wall_grid import WallGrid
from everyway.maze import Position

BITS = {"N": 1, "E": 2, "S": 4, "W": 8}

_HAS = [bytes(bool(walls & bit) for walls in range(256)) for bit in BITS.values()]
_FLAG = r"\s*+(true|false|[01])\s*+"
_NAMED = re.compile(
    r"""\b(?:has|is|wall)?_?(?:(?P<N>n|north|top|up)|(?P<E>e|east|right)
    |(?P<S>s|south|bottom|down)|(?P<W>w|west|left)
    |(?P<start>start)|(?P<goal>end|goal|finish|exit))_?(?:wall|open)?["']?\ ?:
    \s*+"?(?:(?P<yes>true|1|wall)|false|0|open)\b""",
    re.IGNORECASE | re.VERBOSE,
)
_UNNAMED = re.compile(rf"\[{_FLAG},{_FLAG},{_FLAG},{_FLAG}\]", re.IGNORECASE)
_HAS_UNNAMED = re.compile(rf"""(?:walls["']?:|\[\s*+\[)\s*+{_UNNAMED.pattern}""", re.IGNORECASE)
_FEWEST_FLAGS, _MOST_PER_FLAG = 16, 200  # characters; a program may name some sides, too


def read_named_walls(text: str) -> Plan | None:
    """Read cells such as `{"top": true, "right": false, ...}`, or return None if there are none."""
    if _HAS_UNNAMED.search(text, 0, 2000):
        text = _UNNAMED.sub(r"n:\1 e:\2 s:\3 w:\4", text)
    flags = [*_NAMED.finditer(text)] if text.count(":") >= _FEWEST_FLAGS else []
    if len(flags) < max(_FEWEST_FLAGS, len(text) // _MOST_PER_FLAG):
        return None
    walls, ends, sides, ended = bytearray(len(flags)), dict[str, list[int]](), 0, 0
    for flag in flags:
        name = next(name for name, text in flag.groupdict().items() if text)
        if name in BITS:
            walls[sides // 4] |= BITS[name] if flag["yes"] else 0
            sides, ended = sides + 1, flag.end()
        elif flag["yes"]:  # of the next cell, if that has begun
            ends.setdefault(name, []).append(sides // 4 - ("{" not in text[ended : flag.start()]))
    if any(4 * sum(bool(flag[side]) for flag in flags) != sides for side in BITS):
        raise fault("misfit", form="list of cells")
    return _arrange_cells("list of cells", bytes(walls[: sides // 4]), ends)


def read_maz(text: str) -> Plan | None:
    """Read a binary micromouse file of 16 × 16 or 32 × 32 cells, or return None.

    `text` is the file decoded as text, so each character's code is the byte of one cell's walls.
    """
    if len(text) not in (256, 1024) or 4 * sum(c < " " and c != "\n" for c in text) < 3 * len(text):
        return None
    return _arrange_cells("binary .maz file", bytes(ord(each) & 15 for each in text), {})


def _arrange_cells(form: str, walls: bytes, ends: dict[str, list[int]]) -> Plan:
    """Build a maze from a flat list of cells, working out its width, height and cell order.

    The right ones are those in which neighbouring cells agree about the wall between them. Raise
    Fault if there are none. `walls` has a byte of wall bits for each cell. `ends` maps "start" and
    "goal" to indexes in that list. `form` names the format, for messages.
    """
    opposite = bytes(15 - each for each in walls)
    layouts = [
        (rows, layout)
        for layout in _layouts(len(walls))
        for bits in (walls, opposite)
        if is_walled_in(rows := [bits[part] for part in layout])
    ]
    rows, layout = min(layouts, key=lambda each: _misfits(each[0]), default=([], []))
    if not rows or any(disagreements(rows)):
        raise fault("misfit", form=form)
    order = [cell for part in layout for cell in range(len(walls))[part]]
    starts, goals = ([*map(order.index, ends.get(end, []))] for end in ("start", "goal"))
    return replace(plan_from_bits(form, rows), starts=starts, goals=goals)


def _layouts(cells: int) -> Iterator[list[slice]]:
    """Yield each way to arrange a list of `cells` items as a grid, as a slice for each row.

    Every width is tried, with the items by rows and by columns, and from the top and the bottom.
    """
    for height in (height for height in range(1, cells + 1) if cells % height == 0):
        width = cells // height
        by_rows = [slice(y * width, (y + 1) * width) for y in range(height)]
        by_columns = [slice(y, None, height) for y in range(height)]
        yield from (by_rows, by_columns, by_rows[::-1], by_columns[::-1])


def _outer_wall(rows: list[bytes]) -> list[bytes]:
    sides = rows[0], bytes(row[-1] for row in rows), rows[-1], bytes(row[0] for row in rows)
    return [side.translate(has) for side, has in zip(sides, _HAS, strict=True)]


def _misfits(rows: list[bytes]) -> int:
    return b"".join(_outer_wall(rows)).count(0) + len([*disagreements(rows)])


def is_walled_in(rows: list[bytes]) -> bool:
    return sum(side.count(1) / len(side) for side in _outer_wall(rows)) > 2.9


def disagreements(rows: list[bytes]) -> Iterator[tuple[Position, Position]]:
    """Yield each pair of neighbouring cells of which only one lists the wall between them.

    `rows` has a byte for each cell, with a bit for each of its four walls.
    """
    north, east, south, west = ([row.translate(has) for row in rows] for has in _HAS)
    for y, below in enumerate([*north[1:], south[-1]]):
        for ours, theirs, right, down in (east[y][:-1], west[y][1:], 1, 0), (south[y], below, 0, 1):
            places = range(len(ours)) if ours != theirs else ()
            yield from (((x, y), (x + right, y + down)) for x in places if ours[x] != theirs[x])


def plan_from_bits(form: str, rows: list[bytes]) -> Plan:
    north, east, south, west = ([row.translate(has) for row in rows] for has in _HAS)
    upright = [left + right[-1:] for left, right in zip(west, east, strict=True)]
    return WallGrid([*north, south[-1]], upright).plan(form)
