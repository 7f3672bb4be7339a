"""Read maps with a character per tile: rows like `10011` or `#..##`, Pacman and Moving AI maps."""

import re
from collections import Counter
from collections.abc import Sequence

from everyway.formats.readers.assumptions import Note, check_cells, fault
from everyway.formats.readers.data_types import Options
from everyway.formats.readers.end_symbols import END_LETTERS, START_AND_GOAL
from everyway.formats.readers.text.clean_text import dedent
from everyway.formats.readers.text.maze_rows import find_maze_rows, text_around
from everyway.formats.readers.text.rows import Row, rectangle
from everyway.formats.readers.text.several_mazes import refuse_side_by_side
from everyway.formats.readers.text.strip_wrappers import unquoted
from everyway.formats.readers.text.symbol_grid import FLOORS, WALLS, SymbolGrid

_KNOWN = WALLS | FLOORS | {*"123Ww▀▄", *END_LETTERS, *END_LETTERS.lower()}
_MAP_LETTERS = frozenset(END_LETTERS + "XOWHT")
_LETTER_RUN = re.compile(r"[^\W\d_]{3,}")
_UNDERLINE = re.compile(r"[-=~]{3,}")
_FEWEST_CORRIDORS = 3
_MOVING_AI_KEY = re.compile(r"(type|height|width)\s+(\w{1,20})", re.IGNORECASE)
_MOVING_AI_WALLS = tuple("@OTW")  # out of bounds twice, trees, water


def read_characters(lines: list[str], options: Options) -> SymbolGrid | None:
    texts = {
        n: unquoted(line.rstrip().rstrip(",;") if line.strip() else line)
        for n, line in enumerate(lines, 1)
    }
    known = _KNOWN.union(options.wall, options.roles, "^vV<>" * options.arrows)
    rows = [
        Row(n, text.strip(), looks_like_title(text, known))
        for n, text in texts.items()
        if text.strip()
    ]
    if all(row.like_title for row in rows):
        return None
    check_cells(sum(len(row.cells) for row in rows if not row.like_title) // 2)
    rows = [Row(row.line, [START_AND_GOAL]) if row.cells == START_AND_GOAL else row for row in rows]
    kept, assumed = find_maze_rows(rows, lines)
    symbols = set().union(*(row.cells for row in kept))
    if not _is_map(kept, symbols, known, alone=len(kept) == len(rows)):
        return None
    if " " in symbols or (symbols.isdisjoint(FLOORS) and symbols & {*WALLS, *"▀▄"}):
        blank = _blank_rows(kept, texts, symbols)
        assumed = tuple(note for note in assumed if note.line not in blank)
        assumed += tuple(Note("blank row", line=n) for n in blank if not texts[n])
        numbers = sorted([*blank, *(row.line for row in kept)])
        drawn = [lines[n - 1] for n in numbers]
        if not _has_blank_edge(drawn):
            drawn = dedent([texts[n].rstrip() for n in numbers])
        width = max(map(len, drawn))  # editors may have trimmed the floor from the ends of lines
        check_cells(width * len(drawn) // 2)
        assumed += (Note("short lines"),) * any(0 < len(text) < width for text in drawn)
        tiles: list[Sequence[str]] = [text.ljust(width) for text in drawn]
    elif walled := _fill_round_ragged_wall([texts[row.line] for row in kept], options):
        tiles, assumed = [*walled], (*assumed, Note("blank outside"))
    else:
        tiles = rectangle(kept)
    if symbols & {*"▀▄"} and symbols & WALLS <= {"█"}:
        tiles = _split_half_blocks(tiles)
    tiles, narrowed = _one_character_a_tile(tiles, symbols)
    refuse_side_by_side(tiles)
    return SymbolGrid("character map", tiles, assumed + narrowed, text_around(kept, lines))


def looks_like_title(line: str, known: frozenset[str] = _KNOWN) -> bool:
    """Return whether `line` is not a maze row: it has a word, or none of the `known` symbols."""
    start = line[:200].strip()
    for run in _LETTER_RUN.findall(start):
        letters = set(run.upper())
        if len(letters) > 2 and (run.istitle() or not letters <= _MAP_LETTERS):
            return True
    return known.isdisjoint(start) or bool(_UNDERLINE.fullmatch(start))


def _is_map(rows: list[Row], symbols: set[str], known: frozenset[str], alone: bool) -> bool:
    """Return whether the rows are a map, and not a line of dots, prose or positions like (1,2).

    `symbols` are the characters in the rows, and `known` those that maps usually use. `alone` says
    that the text has no other lines, in which case even a single line like "...." may be a map.
    """
    if (len(rows) == len(symbols) == 1 and not alone) or symbols >= {*"(,)"}:
        return START_AND_GOAL in symbols
    plain = (known | {START_AND_GOAL}) - {" ", *END_LETTERS.lower()}
    familiar = sum(cell in plain for row in rows[:50] for cell in row.cells[:50])
    filled = sum(cell != " " for row in rows[:50] for cell in row.cells[:50])
    even = len(rows) > 2 and len({len(row.cells) for row in rows}) == 1 and len(rows[0].cells) > 2
    return 2 * familiar > filled or even or {symbol.upper() for symbol in symbols} <= known


def _has_blank_edge(rows: list[str]) -> bool:
    """Return whether the spaces that end every row of a map are a column of floor.

    If the map has an outer wall, or its rows differ in length, they are only trailing whitespace.
    """
    if len(set(map(len, rows))) > 1 or not all(row.endswith(" ") for row in rows):
        return False
    width = max(len(row.strip()) for row in rows)
    return all(4 * len(row.replace(" ", "")) <= 3 * width for row in (rows[0], rows[-1]))


def _blank_rows(rows: list[Row], texts: dict[int, str], symbols: set[str]) -> list[int]:
    """Return the numbers of the blank lines that are really rows of a map whose floor is spaces.

    `rows` are the map's other rows, and `symbols` their characters. `texts` has every line by its
    number.
    """
    first, last = rows[0], rows[-1]
    width = max(len(texts[row.line].rstrip()) for row in rows)
    inner = [n for n in range(first.line, last.line) if not texts[n].strip()]
    closed = len({len(row.cells) for row in rows}) == len({*first.cells, *last.cells}) == 1
    if closed and len(inner) == len(symbols - {" "}) == 1:
        return inner
    beside = (first.line - 1, first), (last.line + 1, last)  # but not beyond an outer wall
    outer = [n for n, row in beside if 4 * row.cells.count(row.cells[0]) < 3 * len(row.cells)]
    return [n for n in inner + outer if texts.get(n, "").startswith(" " * width)]


def _fill_round_ragged_wall(lines: list[str], options: Options) -> list[str]:
    """Return a map that is not rectangular as one that is, by turning the spaces outside into wall.

    Return [] unless the map has a closed wall round it, and two or more of its lines differ in
    length or indentation from the rest. A single odd line is more likely a typing mistake.
    """
    lines = dedent(lines)
    wall, width = lines[0].lstrip()[0], max(map(len, lines))
    spans = Counter((len(line), len(line.lstrip())) for line in lines)
    if len(lines) - max(spans.values()) < 2 or wall not in WALLS.union(options.wall):
        return []
    check_cells(width * len(lines) // 2)
    lines = [line.ljust(width) for line in lines]
    outline = "".join(
        near[max(0, blank.start() - 1) : blank.end() + 1]
        for y, line in enumerate(lines)
        for blank in re.finditer(" +", line)
        for near in lines[max(0, y - 1) : y + 2]
    )
    is_closed = {wall, " ", *END_LETTERS}.issuperset(outline)
    return [line.replace(" ", wall) for line in lines] if is_closed else []


def _split_half_blocks(rows: list[Sequence[str]]) -> list[Sequence[str]]:
    """Split each line of ▀, ▄ and █ into two rows of tiles, dropping a blank first or last row."""
    halves = [
        half
        for row in rows
        for half in (
            [{"▀": "█", "▄": " "}.get(each, each) for each in row],
            ["█" if each in "▄█" else " " for each in row],
        )
    ]
    return [*halves[("█" not in halves[0]) : len(halves) - ("█" not in halves[-1])]]


def _one_character_a_tile(
    rows: list[Sequence[str]], symbols: set[str]
) -> tuple[list[Sequence[str]], tuple[Note, ...]]:
    """Return the rows with one character per tile, and a note if they had to be narrowed.

    Some programs print each tile two or three characters wide, so that it looks square.
    """
    width = len(rows[0])
    if width > 2 and all({*row[1::2]} == {" "} for row in rows):
        return [row[::2] for row in rows], (Note("spacing"),)
    if symbols.isdisjoint(WALLS):
        return rows, ()
    wall = max(sorted(symbols & WALLS), key=rows[0].count)
    walls = [bytes(map(wall.__eq__, row)) for row in rows]
    for step in (3, 2):
        if width % step == 0 and _is_widened(walls, step):
            starts = range(0, width, step)
            narrow = [[max(row[x : x + step], key=_prominence) for x in starts] for row in rows]
            return [*narrow], (Note("wide tiles", width=step),)
    return rows, ()


def _is_widened(walls: list[bytes], step: int) -> bool:
    """Return whether a map was printed with each character repeated `step` times, as `##  ##`.

    `walls` has a byte for each character of each row: 1 for wall, or else 0. Return False if the
    rows are repeated too, since that is just a maze with thick walls.
    """
    corridor = b"\1" + bytes(step) + b"\1"
    return (
        all(row[::step] == row[offset::step] for row in walls for offset in range(1, step))
        and sum(row.count(corridor) for row in walls) >= _FEWEST_CORRIDORS
        and walls[::step] != walls[1::step]
    )


def _prominence(symbol: str) -> tuple[bool, bool]:
    return symbol not in FLOORS, symbol != " "


def read_moving_ai(lines: list[str], options: Options) -> SymbolGrid | None:
    """Read a Moving AI benchmark map (`type`, `height`, `width`, `map`, rows), or return None."""
    start = next((n for n, line in enumerate(lines[:50], 1) if line.strip().lower() == "map"), 0)
    matches = (_MOVING_AI_KEY.fullmatch(line.strip()) for line in lines[:start])
    header = {match[1].lower(): match[2] for match in matches if match}
    if not (header.get("height", "").isdecimal() and header.get("width", "").isdecimal()):
        return None
    height, width = int(header["height"]), int(header["width"])
    check_cells(height * width)
    rows = [Row(n, line.strip()) for n, line in enumerate(lines[start:], start + 1) if line.strip()]
    while len(rows) > height and len(rows[-1].cells) != width:
        rows.pop()
    for row in rows:
        if len(row.cells) != width:
            raise fault("map width", line=row.line, length=len(row.cells), width=width)
    if len(rows) != height or not rows:
        raise fault("map height", line=start, height=height, rows=len(rows))
    return SymbolGrid("Moving AI map", [row.cells for row in rows], wall=_MOVING_AI_WALLS)
