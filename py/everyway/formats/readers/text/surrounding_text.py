"""Read what the text around a maze says: a legend such as `0 = wall`, or the ends' coordinates."""

import re
from collections import Counter
from collections.abc import Iterator

from everyway.formats.readers.assumptions import Note
from everyway.formats.readers.data_types import Reading
from everyway.formats.readers.text.clean_text import head_and_tail
from everyway.formats.readers.text.symbol_grid import Symbols
from everyway.maze import Position

_WALL = r"wall|obstacle|blocked|block|barrier|closed|impassable"
_FLOOR = r"path|open|floor|free|empty|passage|corridor|walkable|passable|space"
_MEANING = rf"""["']?\b(?:(?P<wall>{_WALL})|{_FLOOR})(?P<plural>s)?\b["']?"""
_SYMBOL = r"""(?<![\w.-])['"`]?(?P<symbol>-?\d{1,3}|true|false|[^\s'"`,])['"`]?(?:'?s)?(?!\w)"""
_VERB = r"is|are|means?|for|as|(?:represent|denote|indicate|mark)(?:s|ed)?(?: by| as| with)?"
_LINK = rf"(?: {{0,3}}(?P<sign>[-=]?>|[=:→–—]|- | \() {{0,3}}| \(?(?:(?:is |are )?(?:{_VERB})) )"
_BEFORE = r"(?P<before>\b\w{1,20}+ #?)?"
_SYMBOL_FIRST = re.compile(rf"{_BEFORE}{_SYMBOL}{_LINK}(?:an? |the )?{_MEANING}", re.IGNORECASE)
_MEANING_FIRST = re.compile(rf"{_BEFORE}{_MEANING}{_LINK}{_SYMBOL}", re.IGNORECASE)
_TWO_CONSTANTS = re.compile(r"\b(\w++), ?(\w++)[\w, ]{0,60}= ?(\S{1,3}), ?([^\s,]{1,3})")
_DEFINE = re.compile(r"#define +(\w+) +")
# After such a word, what follows is a name or a figure: "Maze 1 is open", "Total paths: 1".
_NAMES_IT = re.compile(
    r"(?:maze|case|test|level|room|row|step|exit|run|total|of|no|found|shortest) #?",
    re.IGNORECASE,
)
_END_WORD = re.compile(
    r"\b(?:(start|begin|entry|entrance|source|src)|end|goal|exit|finish|target|dest)(?!ed\b)",
    re.IGNORECASE,
)
# A line break within one value, as in indented JSON or YAML.
_FOLD = re.compile(r"(?<=[\[{(,])\s++|(?<!\s)\s++(?=[\]})])|\n[ \t]*+- (?=\d)|\n[ \t]++(?=\w++: )")
_TWO_NUMBERS = r"""(-?\d{1,7}+)[ ,]++(?!by |x \d)(?:["']?[a-z]++["']?[ :=]++)?(-?\d{1,7}+)"""
# What may follow an end's word: two numbers in the same phrase, or a place like `= (0, n - 1)`.
_PLACE = re.compile(
    rf"""(?:\w{{0,12}}+["']?(?:\[\d?\])?[ :=][^-+*/<>,;)\]}}\d\n]{{0,40}}+|,(?=\d)){_TWO_NUMBERS}"""
    r"""(?![ ,]+\d)|\w{0,12}+["']?(?:\[\d?\])? *+[=:][\w .]{0,20}+[\[({] ?\d++,""",
    re.IGNORECASE,
)
_AXIS = re.compile(r"""_?(?:row|col|column|x|y)["']? ?[=:] ?(\d{1,7})""", re.IGNORECASE)
_CELL_NAME = re.compile(r"""["']? ?[=:] ?["']?([A-Z]?\d{1,7})\b(?!\.\d)""")  # such as 6 or A3
_BRACKETED = re.compile(rf"""(?<![\w\])])(?:[\[(]|\{{ ?["']?\w++["']?:) ?{_TWO_NUMBERS} ?[\])}}]""")
_LIST_OF_LISTS = re.compile(r"[\[{] ?(?:[\[({][^\[\](){}]*+[\])}][, ]*+){2,}+[\]}]")
_PAIRS = re.compile(r"\d+[ ,]+\d+(?:[ ,]+\d+[ ,]+\d+)?")
_GUESSES = "opening", "first cell", "last cell"


def walls_in_legend(prose: str, counts: Counter[str]) -> set[str]:
    """Return the symbols that a legend such as `0 = wall` in `prose` calls walls, if any.

    `counts` has the symbols that occur in the maze. A phrase that may be just a program's variable,
    such as `wall = 0`, is believed only if another phrase says which symbol is floor.
    """
    prose = _TWO_CONSTANTS.sub(r"\1 = \3, \2 = \4", head_and_tail(prose))
    prose = _DEFINE.sub(r"\1 = ", prose)
    # "0 = wall" is tried first, so that "1: path 0: wall" is not read as "path 0".
    for pattern in _SYMBOL_FIRST, _MEANING_FIRST:
        claims = [*_claims(pattern, prose)]
        walls = {symbol for symbol, is_wall, _ in claims if is_wall and symbol in counts}
        floors = {symbol for symbol, is_wall, _ in claims if not is_wall}
        if (walls and floors & counts.keys()) or any(is_sure for *_, is_sure in claims):
            walls = walls or (counts.keys() & {"0"} if "1" in floors else set())
            if walls and walls.isdisjoint(floors):
                return walls
    return set()


def _claims(pattern: re.Pattern[str], prose: str) -> Iterator[tuple[str, bool, bool]]:
    """Find the phrases in `prose`, such as `0 = wall`, that say what a symbol means.

    Yield (the symbol, True for wall or False for floor, whether the phrase can be trusted alone).
    """
    for claim in pattern.finditer(prose):
        wall, sign, before = claim["wall"], claim["sign"], claim["before"] or ""
        is_named = bool(_NAMES_IT.fullmatch(before))
        if pattern is _SYMBOL_FIRST:  # a program may number the lines that it prints: "1: path"
            is_sure, is_aside = bool(wall) or sign in (None, "="), is_named and before.istitle()
        else:  # a constant or a sentence, as against a variable or a tally
            is_sure = bool(wall) and (wall.isupper() or not sign)
            is_aside = is_named or bool(sign and claim["plural"])
        if not is_aside:
            yield Symbols()[claim["symbol"]], bool(wall), is_sure


def unused_coordinates(text: str, reading: Reading) -> list[Note]:
    """Return a question for the user if `text` mentions a start or goal that was not used.

    `reading` is the maze read from `text`, perhaps with a guessed start or goal. If the text also
    says something like `start = (2, 3)`, the guess may be wrong. Such coordinates cannot simply be
    used, since programs differ on their order and on counting from 0 or 1. Return [] if all agrees.
    """
    guessed = {
        str(n.facts["role"]): n.cell for n in reading.assumed if n.kind in _GUESSES and n.cell
    }
    if not guessed:
        return []
    grid, text = reading.maze.grid, _FOLD.sub(" ", head_and_tail(text))
    doubted = {*_roles_stated_otherwise(text, guessed, grid.columns)}
    unused = (str(note.facts["text"]) for note in reading.assumed if note.kind == "unused line")
    pairs = [re.findall(r"\d{1,7}", line)[:2] for line in unused if _PAIRS.fullmatch(line)]
    unnamed = [sorted(map(int, pair)) for pair in pairs]
    # One or two cells in brackets are likely to be ends, whatever they are called. More are a
    # route or the four moves, and in a narrow maze they may be its rows.
    found = _BRACKETED.findall(_LIST_OF_LISTS.sub("", text)) if min(grid.size) > 2 else []
    cells = {(int(a), int(b)) for a, b in found if max(int(a), int(b)) < max(grid.size)}
    if len(cells) <= 2 and not doubted:
        unnamed += (sorted(cell) for cell in cells if min(cell) >= 0)
    ends = [sorted(grid.position(end)) for end in (reading.maze.start, *reading.maze.goals)]
    if any(pair not in ends for pair in unnamed):
        doubted = {*guessed}
    return [Note("unused ends", roles=sorted(doubted, reverse=True))] if doubted else []


def _roles_stated_otherwise(text: str, guessed: dict[str, Position], columns: int) -> Iterator[str]:
    """Yield "start" or "goal" each time that `text` puts it somewhere other than `guessed` does.

    `guessed` maps those two words to positions, in a maze with this many `columns`.
    """
    axes: dict[str, list[int]] = {}
    words = [*_END_WORD.finditer(text)]
    for word, stop in zip(words, [*map(re.Match.start, words), len(text)][1:], strict=True):
        if (role := "start" if word[1] else "goal") not in guessed:
            continue
        column, row = guessed[role]
        if said := _AXIS.match(text, word.end(), stop):
            axes.setdefault(role, []).append(int(said[1]))
        elif said := _PLACE.match(text, word.end(), stop):
            if not said[1] or sorted(map(int, said.groups())) != sorted(guessed[role]):
                yield role
        elif said := _CELL_NAME.match(text, word.end(), stop):
            # One number may be a tally, as in "Steps to goal: 4", unless the word stands as a key.
            is_key = text[: word.start()].rstrip(" ")[-1:] in "\n\"'{"
            if is_key and said[1] != str(row * columns + column):
                yield role
    yield from (role for role in axes if {*axes[role]} != {*guessed[role]})
