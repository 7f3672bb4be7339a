"""Guess from a grid's layout which symbols are walls, a drawn solution, or outside the maze."""

from collections import Counter

from everyway.formats.readers.data_types import Opening
from everyway.formats.readers.end_symbols import (
    END_LETTERS,
    FEW,
    START_AND_GOAL,
    choose_end_symbols,
)
from everyway.formats.readers.extra_symbols import ARROWS, is_joined, pointed_at
from everyway.formats.readers.text.symbol_grid import FLOORS, WALLS
from everyway.formats.readers.tile_map import WALL, border
from everyway.maze import Cell, Grid

_LEAST_OUTLINE = 12  # tiles


def guess_walls(grid: Grid, cells: list[str], counts: Counter[str]) -> set[str]:
    """Guess which symbols are walls, from what lies on the border and from common usage.

    `cells` has the symbol in each cell. `counts` has the symbols to consider, and how often each
    occurs.
    """
    edge = Counter(cells[cell] for cell in border(grid))
    floors = sorted(counts.keys() & FLOORS, key=lambda s: (s != " ", edge[s] - counts[s], s))
    frame = {symbol for symbol in edge if edge[symbol] > max(2 * FEW, 0.7 * edge.total())}

    def may_be_wall(symbol: str) -> bool:
        if symbol in floors:
            return symbol in "0Oo" and symbol != floors[0] and counts[symbol] > 1
        if symbol.upper() in (*END_LETTERS, START_AND_GOAL):
            is_framing = symbol in frame and floors not in ([], ["0"])
            return is_framing or (symbol in "Bb" and counts[symbol] > FEW)
        is_number = symbol[-1].isdigit() and symbol not in ("2", "3", "9")
        return (counts[symbol] > 1 or is_number or symbol in "Ww") and symbol not in ARROWS

    possible = sorted(filter(may_be_wall, counts), key=lambda s: (-edge[s], -counts[s], s))[:1]
    if possible in (["|"], ["-"], ["+"]) or ("|" in counts and edge["-"] > FEW):
        possible = sorted(counts.keys() & ({*"|-+"} if "|" in counts else possible))
    likely = sorted(counts.keys() & WALLS, key=lambda symbol: (-counts[symbol], symbol))
    if counts["1"] > max(map(counts.__getitem__, likely), default=0):
        likely = ["1"]
    ground = max((counts[symbol] for symbol in counts.keys() - {*possible, *likely}), default=0)
    if frame.intersection(possible) and (floors or 8 * ground > len(cells)):
        likely = possible + likely
    likely = [*dict.fromkeys(likely)]
    if not likely:
        ends = {symbol for symbol in counts if symbol.upper() in END_LETTERS}
        return {s for s in possible if counts[s] == 1 or not is_solution({s}, ends, grid, cells)}
    if len(likely) == 2 and not floors and ground <= FEW:  # then one of the two is the floor
        return {min(likely, key=lambda symbol: symbol not in "#█")}
    # A second symbol is wall only if it is part of the outer wall, or can hardly be anything else.
    return {likely[0], *(s for s in likely if edge[s] > 2 or (counts[s] > 1 and s in "#%█▓"))}


def is_solution(symbols: set[str], ends: set[str], grid: Grid, cells: list[str]) -> bool:
    """Return whether the cells that hold any of `symbols` form one line, as a solution would.

    `cells` has the symbol in each cell. Each tip of the line must be on the border, or beside one
    of `ends`, the symbols for the start and goal. If the symbols are arrows, they must lead to the
    goal.
    """
    line = {cell for cell, each in enumerate(cells) if each in symbols}

    if symbols <= ARROWS.keys():  # which show the way, even where the line touches itself
        after = {cell: pointed_at(cell, cells[cell], grid) for cell in line}
        heads = [cell for cell in line if after[cell] not in line]
        tips = [*line - {*after.values()}, *heads]
        start, goal, _ = choose_end_symbols(dict.fromkeys(ends, 1))
        ahead = {cells[after[head]].upper() for head in heads if after[head] in grid.cells}
        if start in ahead or (goal and goal not in ahead):
            return False
    else:
        tips = [cell for cell in line if len(line.intersection(grid.neighbours(cell))) != 2]
        tips *= 1 + (len(line) == 1)
    if len(tips) != 2 or not is_joined(line, grid.neighbours):
        return False
    sides = [[cells[other] for other in grid.neighbours(tip)] for tip in tips]
    reached = ends.intersection(sides[0] + sides[1])
    is_anchored = all(len(beside) < 4 or not ends.isdisjoint(beside) for beside in sides)
    return is_anchored and len(reached) >= (2 if len(line) == 1 else min(2, len(ends)))


def outside_blanks(
    grid: Grid, cells: list[str], tiles: bytearray
) -> tuple[list[Cell], list[Opening] | None]:
    """Return the blank cells outside an irregular outer wall, and the gaps in that wall.

    `cells` has the symbol in each cell, and `tiles` says which are walls. Return ([], None) if the
    map has no such wall with blanks outside it.
    """
    columns = grid.columns
    if " " not in (cells[0], cells[columns - 1], cells[-columns], cells[-1]):
        return [], None

    def margins(lines: list[range]) -> set[Cell]:
        blanks = set[Cell]()
        for line in lines:
            ink = bytes(map(" ".__ne__, cells[line.start : line.stop : line.step]))
            blanks.update(line[: max(0, ink.find(1))], line[ink.rfind(1) + 1 :])
        return blanks

    outside = margins([range(first, first + columns) for first in range(0, len(cells), columns)])
    outside &= margins([range(first, len(cells), columns) for first in range(columns)])
    outline = {*border(grid)}.union(*map(grid.neighbours, outside)) - outside
    gaps = sorted(cell for cell in outline if tiles[cell] != WALL)
    if len(outline) < max(_LEAST_OUTLINE, 6 * len(gaps)):
        return [], None  # an open field, whose floor is blank
    return sorted(outside), [[cell] for cell in gaps]
