"""What a sheet's symbols mean: which are wall, which are floor, and which mark the ends."""

import re
from collections import Counter
from itertools import chain

from everyway.formats.readers.ends.marks import BOTH, LETTERS, Marks, choose_marks
from everyway.formats.readers.notes import Note
from everyway.formats.readers.plans import Options, Reading
from everyway.formats.readers.text.sheets import FLOORS, WALLS, Sheet, Symbols
from everyway.formats.readers.tiles import FLOOR, GOAL, START, WALL, Tiles, border, read_tiles
from everyway.formats.readers.unwrap.lines import head_and_tail
from everyway.maze import Grid, make_grid

_WALL_WORD = r"walls?|obstacles?|blocked|blocks?|barriers?|closed|impassable"
_FLOOR_WORD = r"paths?|open|floors?|free|empty|passages?|corridors?|walkable|passable|spaces?"
_MEANING = rf"\b(?:(?P<wall>{_WALL_WORD})|{_FLOOR_WORD})\b"
_SYMBOL = r"""(?<![\w.-])['"`]?(?P<symbol>-?\d{1,3}|true|false|[^\s'"`,])['"`]?(?:'?s)?(?![\w])"""
_VERB = r"(?:is|are|means?|for|as|(?:represent|denote|indicate|mark)(?:s|ed)?(?: by| as| with)?)"
_LINK = rf"(?: {{0,3}}(?:[-=]?>|[=:→–—]|- ) {{0,3}}| \(?{_VERB} )"
# "0 = wall" is tried first, so that "1: path 0: wall" is not read as "path 0".
_LEGENDS = [
    re.compile(rf"{_SYMBOL}(?:{_LINK}| \()(?:an? |the )?{_MEANING}", re.IGNORECASE),
    re.compile(rf"{_MEANING}(?:{_LINK}| \(){_SYMBOL}", re.IGNORECASE),
    re.compile(rf"#define {_MEANING} {{1,9}}{_SYMBOL}", re.IGNORECASE),
]


def read_sheet(sheet: Sheet, options: Options) -> Reading:
    grid = make_grid("tiles", (len(sheet.rows[0]), len(sheet.rows)))
    cells = list(chain.from_iterable(sheet.rows))
    counts = Counter(cells)
    walls, assumed = _walls(sheet, options, grid, cells, counts)
    rest = {symbol: count for symbol, count in counts.items() if symbol not in walls}
    marks = Marks(None, None, ()) if sheet.wall else choose_marks(rest)
    ends = {marks.start: START, marks.goal: GOAL, BOTH: START | GOAL}
    roles = {s: WALL if s in walls else ends.get(s.upper(), FLOOR) for s in counts}
    floors = [symbol for symbol in counts if roles[symbol] == FLOOR]
    if options.swap:
        assumed = [Note("swapped", wall=floors)] if floors else []
    elif floors and not (options.wall or sheet.wall):
        plainest = max(floors, key=lambda symbol: (symbol in FLOORS, counts[symbol]))
        if odd := set(floors) - FLOORS.intersection([plainest]):
            assumed.append(Note("floor", floor=odd))
    numeric = any(symbol.lstrip("-").isdigit() for symbol in walls or floors)
    other = Note("maybe swapped", symbols=floors or walls, role="wall" if floors else "floor")
    tiles = Tiles(
        form="number grid" if numeric and sheet.form != "array" else sheet.form,
        grid=grid,
        roles=bytes(map(roles.__getitem__, cells)),
        assumed=(*sheet.assumed, *assumed),
        assumed_of_marks=marks.assumed,
        other_reading=other if numeric and not options.wall else None,
    )
    return read_tiles(tiles, options)


def _walls(
    sheet: Sheet, options: Options, grid: Grid, cells: list[str], counts: Counter[str]
) -> tuple[set[str], list[Note]]:
    """The wall symbols, and what was assumed in choosing them."""
    if options.wall:
        named = {Symbols()[spelling].upper() for spelling in options.wall}
        walls = {symbol for symbol in counts if symbol.upper() in named}
        missing = named - {symbol.upper() for symbol in walls}
        return walls, [Note("absent wall", wall=missing)] * bool(missing)
    if sheet.wall:
        return counts.keys() & sheet.wall, []
    if walls := _legend(sheet.prose, counts):
        return walls, [Note("legend", wall=walls)]
    drawn = sorted(counts.keys() & WALLS, key=lambda symbol: (-counts[symbol], symbol))
    if drawn and counts[drawn[0]] >= counts["1"]:
        walls = {drawn[0], *(s for s in drawn[1:] if not _is_overlay(s, grid, cells, counts))}
        return walls, [Note("wall", wall=walls)] * (len(walls) > 1)
    if "1" in counts:
        return {"1"}, [Note("ones") if "0" in counts else Note("wall", wall=["1"])]
    # Nothing usual: the wall is whatever is neither floor nor mark and stands most on the border.
    unusual = {s for s in counts if s not in FLOORS and s.upper() not in (*LETTERS, BOTH)}
    unusual -= {symbol for symbol in "23" if counts[symbol] == 1}
    edge = Counter(cells[cell] for cell in border(grid))
    if not unusual:
        return set(), []
    wall = max(sorted(unusual), key=lambda symbol: (edge[symbol], counts[symbol]))
    if wall.isdigit() or wall == "-1" or wall in "Ww" or 2 * edge[wall] > edge.total():
        return {wall}, [Note("wall", wall=[wall])]
    return set(), []


def _legend(prose: str, counts: Counter[str]) -> set[str]:
    """The walls according to a comment such as `0 = wall` or `1 is open`."""
    prose = head_and_tail(prose)
    for legend in _LEGENDS:
        said = [(Symbols()[m["symbol"]], bool(m["wall"])) for m in legend.finditer(prose)]
        walls = {symbol for symbol, is_wall in said if is_wall and symbol in counts}
        floors = {symbol for symbol, is_wall in said if not is_wall}
        if not walls and "1" in floors and "0" in counts:
            walls = {"0"}
        if walls and walls.isdisjoint(floors):
            return walls
    return set()


def _is_overlay(symbol: str, grid: Grid, cells: list[str], counts: Counter[str]) -> bool:
    """Whether a second wall-like symbol is drawn on the floor: a lone token, or a solved path."""
    if counts[symbol] == 1:
        return True
    tips = []
    for cell in (cell for cell, each in enumerate(cells) if each == symbol):
        beside = [cells[other] for other in grid.neighbours(cell)]
        if beside.count(symbol) != 2:
            at_an_end = len(beside) < 4 or any(each.upper() in LETTERS for each in beside)
            tips.append(beside.count(symbol) == 1 and at_an_end)
            if len(tips) > 2:
                return False
    return tips == [True, True]
