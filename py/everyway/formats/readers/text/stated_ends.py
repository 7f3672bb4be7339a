"""Notice when the text around a maze gives a start or a goal, as in `start = (2, 3)`."""

import re
from collections.abc import Iterator

from everyway.formats.readers.assumptions import Note
from everyway.formats.readers.data_types import Reading
from everyway.formats.readers.text.clean_text import head_and_tail
from everyway.maze import Position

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
