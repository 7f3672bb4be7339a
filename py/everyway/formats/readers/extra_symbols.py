"""Interpret extra symbols on a maze's floor, or ask the user what they mean.

They may be a drawn solution, gems that a route must visit, or arrows that make a cell one-way.
"""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping

from everyway.formats.readers.assumptions import Note
from everyway.formats.readers.data_types import ONE_WAY, Options
from everyway.maze import Cell, Grid, Rules

ARROWS = {
    arrow: way
    for way, arrows in zip(ONE_WAY, (">→", "<←", "^↑", "vV↓"), strict=True)
    for arrow in arrows
}
_PIPES = {*"LJ7F"}


def pointed_at(cell: Cell, arrow: str, grid: Grid) -> Cell:
    """Return the cell that an `arrow` in `cell` points at, without checking for the grid's edge."""
    return cell + {"right": 1, "left": -1, "up": -grid.columns, "down": grid.columns}[ARROWS[arrow]]


def is_joined(cells: Collection[Cell], exits: Callable[[Cell], Iterable[Cell]]) -> bool:
    """Return whether `cells` are all connected, where `exits(cell)` gives a cell's neighbours."""
    waiting = [*cells][:1]
    left = {*cells} - {*waiting}
    while waiting:
        new = left.intersection(exits(waiting.pop()))
        left -= new
        waiting += new
    return not left


def marked_rules(marks: Mapping[Cell, str], roles: Mapping[str, str]) -> Rules:
    """Return the rules that symbols in a maze stand for: cells to visit, and one-way cells.

    `marks` gives the symbol in each cell, and `roles` each symbol's meaning, such as "gem" or
    "left".
    """
    cells = [(cell, roles.get(symbol)) for cell, symbol in marks.items()]
    return Rules(
        via=frozenset(cell for cell, role in cells if role == "gem"),
        arrows=tuple((cell, ONE_WAY[role]) for cell, role in cells if role in ONE_WAY),
    )


def ask_about(marks: Mapping[Cell, str], grid: Grid, options: Options) -> tuple[Note, ...]:
    """Return messages that ask the user what the unknown symbols in a maze mean.

    `marks` gives the unknown symbol in each cell. The result is empty if there are none besides the
    user's own start and goals, or if the user named the walls, which makes the rest floor.
    """
    given = {
        end[::-1] if options.transpose else end for end in [options.start, *options.goals] if end
    }
    marks = {cell: each for cell, each in marks.items() if grid.position(cell) not in given}
    if not marks or options.wall:  # which says that the rest is floor
        return ()
    counts, first = Counter(marks.values()), {marks[cell]: cell for cell in reversed([*marks])}
    step = -1 if options.transpose else 1
    found = [(each, count, grid.position(first[each])[::step]) for each, count in counts.items()]
    guesses = {
        "maybe arrows": not ARROWS.keys().isdisjoint(counts),
        "maybe ends": len(marks) == len(counts) < 4,
        "maybe pipes": len(_PIPES & counts.keys()) > 1,
        "maybe costs": sum(map(str.isdigit, counts)) > 2,
        "maybe keys": sum(map(str.isalpha, counts)) > 2,
    }
    guess = [Note(kind) for kind, fits in guesses.items() if fits][:1]
    if guess != [Note("maybe ends")] and 1 in counts.values():
        guess.append(Note("maybe ends"))
    return Note("unexplained", found=found), *guess, Note("name the walls")
