"""Read array literals in any programming language. Each innermost pair of brackets is a row."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from everyway.formats.readers.assumptions import Fault, Note, check_cells, fault
from everyway.formats.readers.data_types import Options
from everyway.formats.readers.end_symbols import END_LETTERS
from everyway.formats.readers.text.character_maps import looks_like_title, read_characters
from everyway.formats.readers.text.rows import Row, rectangle
from everyway.formats.readers.text.symbol_grid import FLOORS, WALLS, WORDS, SymbolGrid, Symbols
from everyway.maze.limits import MAX_CELLS

_DECLARATION = re.compile(
    r"""\b(?P<name>\w++)["']?(?:\[\w*+\])*+\ *+
    (?: :(?!\ ?\w++\ ?=)[^=\n]*+= | = | :(?![^=\n]*=) | <- )  # after a type, if there is one
    (?: \w\( | :: | \[[\w,]*+\] | [\w .!<>,] )*+ \s*+\Z  # such as np.array( or new int[][]""",
    re.VERBOSE,
)
_LONGEST_DECLARATION = 120
_MAZE_NAME = re.compile(r"(?:maze|labyrinth|grid|map|board|level|layout)\d*", re.IGNORECASE)
_MAZE_SYMBOLS = WALLS | FLOORS | {*"123", *END_LETTERS, *END_LETTERS.lower()}


class Array(NamedTuple):
    name: str
    rows: list[Row]
    size: int  # how many of its cells could belong to a maze
    packed: bool  # whether its rows are strings
    fault: Fault | None


def name_before(code: str, bracket: int) -> str:
    """Return the name of the variable or key whose value begins at index `bracket`, or ""."""
    declaration = _DECLARATION.search(code, max(0, bracket - _LONGEST_DECLARATION), bracket)
    return declaration["name"] if declaration else ""


def choose_array(arrays: list[Array]) -> tuple[Array, tuple[Note, ...]]:
    """Return the array most likely to be the maze, with a note if another might have been meant."""
    best = max(arrays, key=_rank)
    ties = [each for each in arrays if _is_grid(each) and _rank(each)[:-1] == _rank(best)[:-1]]
    if (
        len(mazes := {str([row.cells for row in each.rows]): each for each in ties[1:] and ties})
        > 1
    ):
        raise fault("several mazes", count=len(mazes), line=[*mazes.values()][1].rows[0].line)
    if not any(each.size > best.size or _is_grid(each) for each in arrays if each is not best):
        return best, ()
    kind = "several arrays" if best.name else "unnamed arrays"
    return best, (Note(kind, line=best.rows[0].line, name=best.name),)


def _rank(array: Array) -> tuple[int, ...]:
    symbols = set().union(*(row.cells for row in array.rows))
    plain = symbols <= _MAZE_SYMBOLS
    wide = any(len(row.cells) > 2 for row in array.rows)  # pairs are mostly positions or moves
    is_named = bool(_MAZE_NAME.fullmatch(array.name)) and (wide or plain)
    mixed = plain and len(symbols) > 1
    return is_named, wide, bool(_MAZE_NAME.search(array.name)), mixed, array.size


def _is_grid(array: Array) -> bool:
    rows = array.rows
    return len(rows) > 1 and len(rows[0].cells) == len(rows[1].cells) > 2


_STRING = r"""  "[^"\n]*+"  |  (?<!\w)'[^'\n]*+'  """
# A bare # may be a wall, so it begins a comment only before a word, or outside a row.
_STRING_OR_COMMENT = re.compile(
    rf"""(?=["'/\#%\-\]}})])(?: (?P<string>{_STRING})
    | /\*(?s:.*?)(?:\*/|\Z) | //.* | (?:\#|%|--)[ \t]?(?:\w\w|[\[{{(]).*
    | (?P<closer>[\]}})])[,;]?[ \t]*+\#.* )""",
    re.VERBOSE,
)
_PROMPT = re.compile(r"^[ \t]*+(?:>>>|\.\.\.:?|In \[\d+\]:|Out\[\d+\]:)[ \t]+(?=\S)", re.MULTILINE)
_NUMPY_SCALAR = re.compile(r"np\.(?:\w{1,9}\(([-\w.']{1,30})\)|(True|False)_)")
# Brackets and dots that are no part of the array: a call such as .split(), the length that a
# browser's console prints first, and MATLAB's mark that a line goes on.
_NOISE = re.compile(r"\.\w{1,20}\(\)|\(\d{1,7}\) (?=\[)|(?<=[;\[]) ?\.\.\.$", re.MULTILINE)
_TOKEN = re.compile(rf"""(?=["'\[\]{{}}().…])(?:{_STRING} | [\[\]{{}}()…] | \.\.\.)""", re.VERBOSE)
_TYPE_SIZE = re.compile(r"\]\s?\w{0,12}\s?\{")  # the 3 of `new int[3] {` or `[3]int{`
_CELL = re.compile(rf"{_STRING} | [^\s,;]+", re.VERBOSE)
_BARE_ROW = re.compile(r"[-\d#.,;% \tSEGFX*█]{3,}")
_LINE_END = re.compile(r"[,;]?[ \t]*+(?:$|[\]})])", re.MULTILINE)
_DEEPEST = 50


class _Leaf(NamedTuple):
    """A pair of brackets with no brackets inside it, which may be a row of the maze."""

    line: int
    bracket: str
    text: str
    wrapped: bool = False  # alone inside other brackets


class _Group(NamedTuple):
    leaves: list[_Leaf]
    begins: int  # the index of its bracket, or 0 if it has none
    fault: Fault | None = None


def read_array(lines: list[str], options: Options) -> SymbolGrid | None:
    source = "\n".join(map(str.rstrip, lines))
    brackets = sum(map(source.count, "[{("))
    if not brackets:
        return None
    check_cells(max(brackets, source.count(",") // 2))
    symbols = Symbols()
    if not (arrays := [*_arrays(_code(source), lines, symbols)]):
        return None
    (_, rows, _, packed, flaw), assumed = choose_array(arrays)
    if flaw:
        raise flaw
    if packed:
        # Strings may share a line, so they are numbered by their place in a text of their own.
        strings = [""] * (rows[0].line - 1) + ["".join(row.cells) for row in rows]
        symbol_grid = read_characters(strings, options)
        return symbol_grid and replace(
            symbol_grid, assumed=assumed + symbol_grid.assumed, prose=source
        )
    symbols.check_valid(rows)
    return SymbolGrid("array", rectangle(rows), assumed, source)


def _arrays(code: str, lines: list[str], symbols: Symbols) -> Iterator[Array]:
    """Yield every array literal in `code` that might be a maze.

    `lines` is the user's text, and `code` is that text without comments or interpreter prompts.
    `symbols` turns each item's spelling into a tile symbol, so that `1.0` and `True` both give 1.
    """
    for leaves, begins, flaw in _groups(code):
        rows, packed = _rows(leaves, symbols)
        size = sum(_tiles_in(row, packed, symbols) for row in rows)
        if 2 * size > sum(len(row.cells) for row in rows) and not _is_not_the_maze(rows, lines):
            yield Array(name_before(code, begins), rows, size, packed, flaw)


def _code(source: str) -> str:
    """Remove comments and interpreter prompts from `source`, keeping its line numbers."""
    if ">>>" in source or "In [" in source or "Out[" in source:
        source = _PROMPT.sub("", source)
    source = _NOISE.sub("", _NUMPY_SCALAR.sub(r"\1\2", source))
    return _STRING_OR_COMMENT.sub(
        lambda match: match["string"] or match["closer"] or "\n" * match[0].count("\n"), source
    )


def _groups(code: str) -> Iterator[_Group]:
    """Yield innermost lists grouped by their parent: `[[1], [2]]` is one group of two rows."""
    stack: list[list[_Leaf]] = [[]]
    brackets: list[int] = []  # the index of each that is still open
    gaps: dict[int, int] = {}  # at each depth, the line of a `...`
    opened, line, counted = -1, 1, 0
    for token in _TOKEN.finditer(code):
        text, at = token[0], token.start()
        if text[0] in "\"'":
            continue
        line, counted = line + code.count("\n", counted, at), at
        if text in "[{(":
            if len(stack) > _DEEPEST:
                return
            stack.append([])
            brackets.append(opened := at)
        elif text in ("...", "…"):
            gaps.setdefault(len(stack) - (opened >= 0), line)
        elif len(stack) > 1:
            gap, leaves, begins = gaps.pop(len(stack), None), stack.pop(), brackets.pop()
            if opened >= 0:
                inside = code[opened + 1 : at]
                leaf = _Leaf(line - inside.count("\n"), code[opened], inside)
                is_row = code[max(0, opened - 80) : opened].rstrip().endswith(tuple("[]{,"))
                whole = ("\n" in inside and not is_row) or ";" in inside or _holds_strings(inside)
                if inside.strip() and not _TYPE_SIZE.match(code, at):
                    if whole:
                        yield _Group([leaf], begins)
                    if len(stack) > 1 or (not whole and _stands_alone(code, opened, at)):
                        stack[-1].append(leaf)
            elif len(leaves) == 1:  # such as np.array([0, 1]), which is one row
                stack[-1].append(leaves[0]._replace(wrapped=True))
            elif leaves:
                yield _Group(leaves, begins, fault("elided", line=gap) if gap else None)
            opened = -1
    for leaves, begins in zip(stack[1:], brackets, strict=True):
        if leaves:
            yield _Group(leaves, begins, fault("unclosed", line=leaves[0].line))
    if stack[0]:
        gap = gaps.get(1) if len(stack[0]) > 1 else None
        yield _Group(stack[0], 0, fault("elided", line=gap) if gap else None)


def _stands_alone(code: str, opened: int, closed: int) -> bool:
    """Return whether a bracketed list has its line to itself, or is a whole variable or entry.

    So `[0, 1]`, `row = [0, 1]` and `- [0, 1]` all count, but `f([0, 1], 2)` does not. `opened` and
    `closed` are the indexes of its brackets in `code`.
    """
    before = code[max(0, opened - 80) : opened].rpartition("\n")[2].strip()
    return before[-1:] in "-:=" and "," not in before and bool(_LINE_END.match(code, closed + 1))


def _rows(leaves: list[_Leaf], symbols: Symbols) -> tuple[list[Row], bool]:
    """Parse an array's innermost lists. Return (rows, whether each was a string like "#.#").

    `leaves` are those lists, and `symbols` turns each item's spelling into a tile symbol.
    """
    bracket = Counter(leaf.bracket for leaf in leaves).most_common(1)[0][0]
    leaves = [leaf for leaf in leaves if leaf.bracket == bracket]
    pieces = [(leaf.line, leaf.text) for leaf in leaves]
    if len(leaves) == 1:
        first, text = pieces[0]
        if _holds_strings(text):
            first += text.count("\n", 0, len(text) - len(text.lstrip()))
            spelled = [s[1:-1].removesuffix("\\n") for s in _CELL.findall(text) if s[0] in "\"'"]
            return ([Row(first, row) for row in spelled] if len(spelled) > 1 else []), True
        # MATLAB parts its rows with semicolons, and a flat array with line ends.
        numbered = enumerate(text.split("\n"), first)
        parts = [(n, part) for n, line in numbered for part in line.split(";") if part.strip()]
        if len(parts) > 1:
            pieces = parts
        elif not (leaves[0].wrapped and bracket != "("):
            return [], False
    rows, cells = [], 0
    for line, text in pieces:
        if '"' in text or "'" in text:
            spellings = _CELL.findall(text)
        else:
            spellings = text.replace(",", " ").replace(";", " ").split(maxsplit=MAX_CELLS)
        check_cells(cells := cells + len(spellings))
        rows.append(symbols.row(line, spellings))
    if all(len(row.cells) == 1 for row in rows) and all(_holds_strings(t) for _, t in pieces):
        return [Row(line, text.strip()[1:-1]) for line, text in pieces], True
    return rows, False


def _holds_strings(text: str) -> bool:
    """Return whether the first item in `text` is a quoted row, like "#..#", not a single tile."""
    first = _CELL.search(text)
    if not first or first[0][0] not in "\"'" or len(first[0]) < 4:
        return False
    return first[0][1:-1].upper() not in (*WORDS, "-1", "0.0", "1.0")


def _tiles_in(row: Row, packed: bool, symbols: Symbols) -> int:
    """Return how many of the row's items could be cells of a maze, such as 0 or "#".

    Words do not count. If the row was one string (`packed`), like "#..#", the result is its length,
    or 0 if it holds a word, like "Level one".
    """
    if packed:
        return 0 if looks_like_title("".join(row.cells)) else len(row.cells)
    invalid = (cell in symbols.invalid and cell != "..." for cell in row.cells)
    return len(row.cells) - (sum(invalid) if row.like_title else 0)


def _is_not_the_maze(rows: list[Row], lines: list[str]) -> bool:
    """Return whether the array `rows` is too small to be the maze, as in `start = [0, 1]`.

    That is assumed only if the rest of the text, `lines`, has rows that look like a maze.
    """
    if len(rows) > 1 and len(rows[0].cells) > 2:
        return False
    outside = lines[: rows[0].line - 1][-50:] + lines[rows[-1].line :][:50]
    return sum(bool(_BARE_ROW.fullmatch(line.strip())) for line in outside) > 1
