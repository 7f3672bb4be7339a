"""Interpret the cells of a maze drawn in text with `+---+` walls, for its reader and its writer.

A cell may be solid, or hold a sign that stands for a rule, such as ◆ for "visit this cell".
"""

from collections.abc import Mapping

from everyway.maze import BLOCKED, NO_RULES, Cell, Grid, Rules, make_grid
from everyway.maze.builders import open_both_ways
from everyway.maze.shapes.square import EAST, SOUTH

CLUE_SIGNS = {"via": "◆", "avoid": "▲", "turn": "●", "straight": "■"}

_OTHERS_ARROWS = frozenset("▼◄►◀▶")  # among these, ▲ is an arrow too
_ALL_OPEN = bytes(sides if sides == BLOCKED else EAST | SOUTH for sides in range(256))


def drawn_grid(grid: Grid, open_sides: bytes) -> Grid:
    """Return a grid of the same size as `grid`, of the type that suits the maze's walls.

    The type is "tiles" if solid cells are the maze's only inner walls, and otherwise "square".
    `open_sides` has a byte for each cell, with a bit for each side that has no wall.
    """
    is_tiled = (
        BLOCKED in open_sides
        and open_both_ways(grid, open_sides.translate(_ALL_OPEN)) == open_sides
    )
    return make_grid("tiles" if is_tiled else "square", grid.size)


def drawn_clues(grid: Grid, open_sides: bytes, labels: Mapping[Cell, str]) -> Rules:
    """Return the rules, such as "visit this cell", that signs in a text drawing stand for.

    `labels` is the text in each cell, and `open_sides` each cell's sides without a wall, as bits.

    Other programs use the same signs to draw a solution, as in S ● ● G. If the drawing looks like
    one of theirs, no rules are returned.
    """
    # A drawing is taken for another program's if an end is unmarked, if it has arrows such as ▼,
    # or if all its signs are alike and join the start to a goal.
    start = next((cell for cell, text in labels.items() if text in ("S", "S/G")), None)
    goals = {cell for cell, text in labels.items() if text in ("G", "S/G")}
    if start is None or not goals or not _OTHERS_ARROWS.isdisjoint(labels.values()):
        return NO_RULES
    cells = {
        name: frozenset(cell for cell, text in labels.items() if sign in text)
        for name, sign in CLUE_SIGNS.items()
    }
    marked = [each for each in cells.values() if each]
    if len(marked) == 1 and _is_trail(grid, open_sides, start, marked[0], goals):
        return NO_RULES
    return Rules(cells["via"], cells["avoid"], cells["turn"], cells["straight"])


def _is_trail(
    grid: Grid, open_sides: bytes, start: Cell, marked: frozenset[Cell], goals: set[Cell]
) -> bool:
    """Return whether the `marked` cells form a connected path from the start to a goal.

    `open_sides` has a byte for each cell, with a bit for each side that has no wall.
    """
    reached, waiting = {start}, [start]
    while waiting:
        cell = waiting.pop()
        new = {*grid.through(cell, open_sides[cell])} - reached
        reached |= new
        waiting += new & marked
    return marked <= reached and bool(goals & reached)
