"""Turn a map of wall and floor tiles into a maze, and ask the user if the two may be swapped."""

import re
from dataclasses import dataclass, replace
from itertools import groupby

from everyway.formats.readers.assumptions import Note
from everyway.formats.readers.choose_ends import choose_ends
from everyway.formats.readers.data_types import Found, Opening, Options, Plan, Reading, Rival
from everyway.maze import BLOCKED, NO_RULES, Cell, Grid, Rules
from everyway.maze.builders import open_both_ways
from everyway.maze.shapes.square import EAST, SOUTH

FLOOR, WALL, START, GOAL = 0, 1, 2, 4

_SWAPPED = bytes.maketrans(bytes([FLOOR, WALL]), bytes([WALL, FLOOR]))
_EAST_AND_SOUTH = bytes(BLOCKED if role == WALL else EAST | SOUTH for role in range(256))
_ENDS = [re.compile(b"[%c%c]" % (end, START | GOAL)) for end in (START, GOAL)]


@dataclass(frozen=True)
class Tiles:
    """A map in which each tile is known to be wall, floor, the start or a goal."""

    form: str
    grid: Grid
    roles: bytes  # FLOOR, WALL, START, GOAL or START | GOAL for each tile
    assumed: tuple[Note, ...]
    other_reading: Note | None = None  # the question to ask, if people do write it both ways
    rules: Rules = NO_RULES
    found: tuple[Found, ...] = ()
    unexplained: tuple[Note, ...] = ()
    rivals: tuple[Rival, ...] = ()
    is_toss_up: bool = False  # whether the symbols give no sign of which one is wall
    openings: list[Opening] | None = None  # if the outer wall is not the grid's border


def read_tiles(tiles: Tiles, options: Options) -> Reading:
    if options.swap:
        tiles = replace(_swapped(tiles), other_reading=None)
    plan = tile_plan(tiles)
    if tiles.other_reading and WALL in tiles.roles:
        plan = replace(
            plan, rivals=(*plan.rivals, *_swap_rival(tiles, tiles.other_reading, options))
        )
    both = FLOOR in tiles.roles and WALL in tiles.roles
    return replace(choose_ends(plan, options), can_swap=both or options.swap)


def border(grid: Grid) -> list[Cell]:
    """Return the outermost cells of the grid, clockwise."""
    columns, last = grid.columns, len(grid) - 1
    if min(grid.size) == 1:
        return list(grid.cells)
    top, right = range(columns - 1), range(columns - 1, last, columns)
    return [*top, *right, *(last - cell for cell in (*top, *right))]


def tile_plan(tiles: Tiles) -> Plan:
    grid, roles = tiles.grid, tiles.roles
    open_sides = open_both_ways(grid, roles.translate(_EAST_AND_SOUTH))
    starts, goals = ([tile.start() for tile in end.finditer(roles)] for end in _ENDS)
    return Plan(
        tiles.form,
        grid,
        open_sides,
        starts,
        goals,
        _openings(grid, roles) if tiles.openings is None else tiles.openings,
        tiles.assumed,
        tiles.rules,
        found=tiles.found,
        unexplained=tiles.unexplained,
        rivals=tiles.rivals,
    )


def _openings(grid: Grid, roles: bytes) -> list[Opening]:
    """Return each gap in the outer wall as a list of cells. `roles` says which tiles are wall.

    Open tiles that touch make one wide gap, unless there are only two or the border is largely
    open.
    """
    # Two open tiles are kept apart even if they touch, since they may be the start and the goal.
    edge = border(grid)
    gaps = [cell for cell in edge if roles[cell] != WALL]
    if len(gaps) <= 2 or 4 * len(gaps) > len(edge):
        return [[cell] for cell in gaps]
    corner = next(at for at, cell in enumerate(edge) if roles[cell] == WALL)
    runs = groupby(edge[corner:] + edge[:corner], lambda cell: roles[cell] == WALL)
    return [list(run) for is_wall, run in runs if not is_wall]


def _swapped(tiles: Tiles) -> Tiles:
    return replace(tiles, roles=tiles.roles.translate(_SWAPPED), openings=None)


def _swap_rival(tiles: Tiles, question: Note, options: Options) -> list[Rival]:
    """Return [the same map with wall and floor swapped], in case it was read the wrong way round.

    It comes with `question`, which is put to the user only if both ways make a plausible maze.
    Return [] if a clear outer wall leaves no doubt about which symbol is wall.
    """
    roles, edge = tiles.roles, border(tiles.grid)
    walled = sum(roles[cell] == WALL for cell in edge) / len(edge)
    if tiles.is_toss_up:
        return [Rival(question, lambda: tile_plan(_swapped(tiles)), is_as_likely=True)]
    if walled > 0.8 and min(tiles.grid.size) > 4 and not (options.start or options.goals):
        return []
    is_marked = START in roles and GOAL in roles  # and walls seldom join the two by chance
    is_dense = 4 * roles.count(WALL) > len(roles)
    floor_all_round = walled <= max(0.05, 2 / len(edge)) and (is_marked or is_dense)
    unmarked = not (options.start or options.goals or START in roles or GOAL in roles)
    odd = floor_all_round or (unmarked and roles[0] == roles[-1] == WALL and walled < 0.7)
    return [Rival(question, lambda: tile_plan(_swapped(tiles)), odd)]
