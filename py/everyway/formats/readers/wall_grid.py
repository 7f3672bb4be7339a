"""The thin walls of a square maze as read from text or a picture, and the labels in its cells."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from everyway.formats.readers.assumptions import Note
from everyway.formats.readers.data_types import Found, Options, Plan
from everyway.formats.readers.end_symbols import (
    END_LETTERS,
    END_WORDS,
    START_AND_GOAL,
    choose_end_symbols,
)
from everyway.formats.readers.extra_symbols import (
    ARROWS,
    ask_about,
    is_joined,
    marked_rules,
    pointed_at,
)
from everyway.formats.text_drawing_symbols import drawn_clues, drawn_grid
from everyway.maze import BLOCKED, Cell, make_grid
from everyway.maze.builders import open_both_ways
from everyway.maze.shapes.square import EAST, SOUTH

_ARROWS = {"right": ">→⇨⇒►▶➡➔⮕", "left": "<←⇦⇐◄◀⬅", "up": "^↑⇧⇑▲⬆", "down": "V↓⇩⇓▼⬇"}
_OPPOSITE = {"right": "left", "left": "right", "up": "down", "down": "up"}
_CAPTION = re.compile(r"\d|[◆▲●■]")
_FILLINGS = frozenset("#X█▓")
_OPEN_SIDES_OF_WALLS = bytes(~walls & (EAST | SOUTH) for walls in range(256))


@dataclass
class WallGrid:
    """The horizontal and vertical walls of a square maze: a byte each, 1 for wall or 0."""

    level: list[bytes]  # above each row and below the last, a wall for each column
    upright: list[bytes]  # in each row, a wall left of each column and one more
    labels: dict[Cell, str] = field(default_factory=dict)

    def gaps(self) -> list[tuple[Cell, str]]:
        """Return the cell behind each gap in the outer wall, with the direction that leads out."""
        columns, rows = len(self.level[0]), len(self.upright)
        bottom = (rows - 1) * columns
        return [
            *((c, "up") for c, wall in enumerate(self.level[0]) if not wall),
            *((bottom + c, "down") for c, wall in enumerate(self.level[-1]) if not wall),
            *((r * columns, "left") for r, walls in enumerate(self.upright) if not walls[0]),
            *(((r + 1) * columns - 1, "right") for r, w in enumerate(self.upright) if not w[-1]),
        ]

    def label_gap(self, cell: Cell, outward: str, text: str) -> None:
        """Mark `cell` as the start or a goal, if the `text` at its gap in the outer wall says so.

        An arrow pointing in means the start, and one pointing `outward` means a goal.
        """
        for word in text.upper().split():
            arrow = word.strip("-=")
            if arrow in tuple(_ARROWS[outward] + _ARROWS[_OPPOSITE[outward]]):
                word = "G" if arrow in _ARROWS[outward] else "S"
            if END_WORDS.get(word, word) in tuple(END_LETTERS):
                is_both = self.labels.get(cell, word) + word in ("SG", "GS")
                self.labels[cell] = START_AND_GOAL if is_both else word

    def plan(self, form: str, assumed: Sequence[Note] = ()) -> Plan:
        grid = make_grid("square", (len(self.level[0]), len(self.upright)))
        east = int.from_bytes(b"".join(walls[1:] for walls in self.upright), "little")
        south = int.from_bytes(b"".join(self.level[1:]), "little")
        walls = (east * EAST | south * SOUTH).to_bytes(len(grid), "little")
        open_sides = bytearray(open_both_ways(grid, walls.translate(_OPEN_SIDES_OF_WALLS)))
        labels = {cell: _symbol(text) for cell, text in self.labels.items()}
        for cell, text in labels.items():
            if not open_sides[cell] and text in _FILLINGS:
                open_sides[cell] = BLOCKED
        counts = Counter(
            text for text in labels.values() if text.isalpha() or text == START_AND_GOAL
        )
        others = sum(len(text) == 1 and text not in END_LETTERS for text in counts)
        is_full = counts.total() >= len(grid) - open_sides.count(BLOCKED)
        if is_full and (others > 2 or counts.keys() >= {"A", "B", "C"}):
            counts.clear()  # the cells are lettered, and an S among them means nothing
        end_symbols = choose_end_symbols(counts)
        starts, goals = (
            [c for c in labels if labels[c] in (symbol, START_AND_GOAL)]
            for symbol in end_symbols[:2]
        )
        openings = [[cell] for cell, _ in self.gaps()]
        sides = bytes(open_sides)
        clues = drawn_clues(grid, sides, self.labels)
        notes = (*assumed, *end_symbols.assumed, *[Note("clue signs")] * bool(clues))
        return Plan(
            form,
            drawn_grid(grid, sides),
            sides,
            starts,
            goals,
            openings,
            notes,
            clues,
            labels=labels,
        )


def explain_labels(plan: Plan, options: Options) -> Plan:
    """Interpret the text in a drawn maze's cells as start, goal, wall and so on.

    Return the partly read maze `plan` updated, with a question for the user about any unknown text.
    Numbers, text that fills most cells, and marks that trace a solution are ignored.
    """
    labels, grid = plan.labels, plan.grid
    named = {arrow: way for arrow, way in ARROWS.items() if options.arrows}
    named |= {_symbol(symbol): role for symbol, role in options.roles.items() if symbol}
    roles = {text: "floor" for text in labels.values() if _CAPTION.search(text)}
    roles |= {labels[cell]: "wall" for cell in labels if plan.open_sides[cell] == BLOCKED}
    ends = {"start": plan.starts, "goal": plan.goals}
    for role, cells in ends.items():
        is_named = role in named.values()
        roles |= {labels[cell]: "floor" if is_named else role for cell in cells if cell in labels}
        ends[role] = (
            [c for c in labels if named.get(labels[c]) == role]
            if is_named
            else [c for c in cells if labels.get(c) not in named]
        )
    roles |= named
    odd = {cell: text for cell, text in labels.items() if text not in roles}
    line = {cell for cell in labels if plan.open_sides[cell] != BLOCKED} - {*ends["goal"]}

    def exits(cell: Cell) -> Iterable[Cell]:
        return grid.through(cell, plan.open_sides[cell])

    arrives = any(not line.isdisjoint(exits(goal)) for goal in ends["goal"] or line)
    after = {cell: pointed_at(cell, text, grid) for cell, text in odd.items() if text in ARROWS}
    is_against = any(to in ends["start"] or after.get(to) == cell for cell, to in after.items())
    is_solution = len(line) > 1 and arrives and not is_against and is_joined(line, exits)
    # Different letters may be keys and doors, unless there is one to name every cell.
    letters = {text for text in odd.values() if len(text) == 1 and text.isalpha()} - ARROWS.keys()
    is_mixed = len(letters) > 1 and len(labels) < len(grid)
    is_caption = not is_mixed and (2 * len(odd) > len(grid) or is_solution)
    unexplained = () if is_caption else ask_about(odd, grid, options)
    counts = Counter(text for text in labels.values() if not _CAPTION.search(text))
    rest = "" if unexplained else "floor"
    marked = marked_rules(labels, named)
    open_sides = (
        bytes(
            BLOCKED if named.get(labels.get(cell, "")) == "wall" else sides
            for cell, sides in enumerate(plan.open_sides)
        )
        if "wall" in named.values()
        else b""
    )
    return replace(
        plan,
        open_sides=open_both_ways(grid, open_sides) if open_sides else plan.open_sides,
        starts=ends["start"],
        goals=ends["goal"],
        rules=replace(plan.rules, via=plan.rules.via | marked.via, arrows=marked.arrows),
        found=tuple(Found(text, n, roles.get(text, rest)) for text, n in counts.most_common()),
        unexplained=unexplained,
    )


def _symbol(label: str) -> str:
    """Shorten the text written in a cell to a symbol: `s`, `SS` and `start` all give S."""
    upper = label.upper()
    return upper[0] if len(set(upper)) == 1 else END_WORDS.get(upper, upper)
