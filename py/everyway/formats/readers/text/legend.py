"""Read a legend such as `0 = wall` in the text around a maze."""

import re
from collections import Counter
from collections.abc import Iterator

from everyway.formats.readers.text.clean_text import head_and_tail
from everyway.formats.readers.text.symbol_grid import Symbols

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

    Yield (the symbol, True for wall or False for floor, whether it is surely a legend). A phrase
    like `wall = 0` is not sure, since it may be a program's variable.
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
