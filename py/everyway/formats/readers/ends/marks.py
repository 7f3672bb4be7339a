"""Which of a source's symbols mark the start and the goals."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from everyway.formats.readers.notes import Note

BOTH = "S/F"  # the start, standing on a goal
WORDS = {"START": "S", "GOAL": "G", "END": "E", "EXIT": "E", "FINISH": "F", "S/G": BOTH, BOTH: BOTH}
LETTERS = "SAPGEFB"

# For each start mark, the goal marks that go with it, and those that will do for want of them.
_GOALS = {"S": ("GEF", "B3"), "A": ("B", "GEF"), "P": (".", "GEF"), "2": ("3", "GEF")}
_LONE_GOALS = "TD9"  # target, destination; where they repeat they are trees, doors or costs
_FEW = 4


class Marks(NamedTuple):
    """Symbols in upper case, or None."""

    start: str | None
    goal: str | None
    assumed: tuple[Note, ...]


def choose_marks(symbols: Mapping[str, int]) -> Marks:
    """The marks among `symbols`, given how often each occurs. Case does not matter."""
    counts: Counter[str] = Counter()
    for symbol, count in symbols.items():
        counts[symbol.upper()] += count
    if counts["."] > 1:  # floor, or food
        del counts["."]

    def is_start(mark: str) -> bool:
        # One that repeats is floor, such as P for path, unless it can only be a slip.
        slip = mark == "S" or (counts[mark] < _FEW and counts[_GOALS[mark][0]] > 0)
        return counts[mark] == 1 or (counts[mark] > 1 and slip)

    start = "S" if counts[BOTH] else next(filter(is_start, _GOALS), None)
    if start:
        usual, others = _GOALS[start]
        goal = next((mark for mark in usual + others if counts[mark]), None)
        goal = goal or next((mark for mark in _LONE_GOALS if counts[mark] == 1), None)
        plain = start != "2" and (goal in tuple(usual) if goal else start == "S")
    else:
        goal = next((mark for mark in "GEF3" if 0 < counts[mark] <= _FEW), None)
        plain = goal != "3"
    if start and goal:
        note = Note("marks", start=start, goal=goal)
    else:
        note = Note("mark", mark=start or goal, role="start" if start else "goal")
    return Marks(start, goal, () if plain else (note,))
