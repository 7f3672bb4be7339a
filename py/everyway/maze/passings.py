"""What each rule on a cell means. All code that checks, finds or counts routes asks here.

A *passing* is the set of sides that a route uses at one cell, stored with a bit for each side. It
has two sides if the route goes through, one if it begins or ends there, and none if it stays out.

Every rule on a cell is defined as the set of passings that it allows. "Go straight" allows only
{left, right} and {up, down}, and "avoid" allows only the empty passing. Several rules on one cell
allow the intersection of their sets. To add a rule, add an entry to `allowed_by`.

A passing does not say which way the route travels. That part of a one-way rule, such as an arrow,
is handled by `leaving_sides`.
"""

from functools import cache
from itertools import combinations

from everyway.maze.check_exits import BLOCKED
from everyway.maze.grid import Cell, Grid
from everyway.maze.jumps import PORTAL_SIDE, JumpSides
from everyway.maze.model import Maze
from everyway.maze.rules import MOVES

Passing = int
Passings = frozenset[Passing]

MOST_SIDES = 6

OUT: Passings = frozenset({0})
ENDING: Passings = frozenset(1 << side for side in range(MOST_SIDES))
THROUGH: Passings = frozenset(one | other for one, other in combinations(ENDING, 2))


@cache
def allowed_by(rule: str, opposites: tuple[int, ...]) -> Passings:
    """Return the sets of a cell's sides, as bit masks, that a route may use under `rule`.

    `rule` is "via" (visit the cell), "avoid", "turn" or "straight". `opposites` gives, for each
    side, the number of the side across from it.
    """
    level = frozenset(1 << side | 1 << facing for side, facing in enumerate(opposites))
    bent = frozenset(passing for passing in THROUGH - level if passing < 1 << len(opposites))
    return {"via": ENDING | THROUGH, "avoid": OUT, "turn": bent, "straight": level}[rule]


@cache
def using(side: int) -> Passings:
    """Return every way in which a route may pass a cell, if any visit must use its side `side`.

    A way is the set of sides used, as a bit mask. Staying out of the cell, 0, is included.
    """
    return OUT | {passing for passing in ENDING | THROUGH if passing >> side & 1}


def forced_sides(maze: Maze) -> list[tuple[Cell, int]]:
    """Return (cell, side) for each side that a portal or an arrow makes a visiting route use."""
    arrows = [each for each in maze.rules.arrow_sides.items() if each[0] not in maze.goals]
    return [*((cell, PORTAL_SIDE) for cell in maze.twins), *arrows]


def passing_of(sides: Grid | JumpSides, cell: Cell, *neighbours: Cell) -> Passing:
    """Return a bit mask of the sides of `cell` that lead to the cells `neighbours`.

    `sides` should be `maze.sides`, which finds the cell across each side.
    """
    around = sides.around(cell)
    return sum(1 << around.index(neighbour) for neighbour in neighbours)


def passings_at(maze: Maze, cell: Cell) -> Passings:
    """Return every way in which the rules let a route pass `cell`.

    A way is the set of sides used, as a bit mask: two to go through, one to start or finish there,
    and none to stay out. Walls are ignored, and so is whether the cell is the start or a goal.
    """
    rules, allowed = maze.rules, OUT | ENDING | THROUGH
    for rule in ("via",) * rules.needs(cell) + rules.clues_at(cell):
        allowed &= allowed_by(rule, maze.grid.opposites)
    if cell in maze.twins:
        allowed &= using(PORTAL_SIDE)
    if cell in rules.arrow_sides and cell not in maze.goals:
        allowed &= using(rules.arrow_sides[cell])
    return allowed


def passings_by_cell(maze: Maze) -> list[Passings]:
    """Return, for each cell, every way in which a route may pass it.

    A way is the set of sides used, as a bit mask: two to go through, one to start or finish there,
    and none to stay out. The rules, the start and the goals are taken into account, but not walls.
    """
    rules, allowed = maze.rules, [OUT | THROUGH] * len(maze.grid)
    for goal in maze.goals:
        allowed[goal] = ENDING if len(maze.goals) == 1 else OUT | ENDING
    allowed[maze.start] = ENDING
    covered = [("via", cell) for cell in maze if rules.needs(cell)] if rules.cover else []
    for rule, cell in [*rules.clues(), *covered]:
        allowed[cell] &= allowed_by(rule, maze.grid.opposites)
    for cell, side in forced_sides(maze):
        allowed[cell] &= using(side)
    return allowed


def leaving_sides(maze: Maze) -> bytes:
    """Return a bit mask for each cell, of the open sides that a route may leave it by.

    Arrows are obeyed, and so is a rule such as "only right and down", which never forbids a portal.
    """
    sides = _only_sides(maze, [MOVES.index(move) for move in maze.rules.moves])
    for cell, side in maze.rules.arrow_sides.items():
        sides[cell] &= BLOCKED | 1 << side
    return bytes(sides)


def entering_sides(maze: Maze) -> bytes:
    """Return a bit mask for each cell, of the open sides that a route may enter it by.

    Arrows, and any rule that limits the directions of steps, are obeyed.
    """
    sides = _only_sides(maze, [maze.grid.opposites[MOVES.index(m)] for m in maze.rules.moves])
    for cell, side in maze.rules.arrow_sides.items():
        for other in maze.sides.through(cell, maze.exit_sides[cell] & ~(1 << side)):
            sides[other] &= ~passing_of(maze.sides, other, cell)
    return bytes(sides)


def _only_sides(maze: Maze, sides: list[int]) -> bytearray:
    """Return each cell's bit mask of exits, keeping only portals and the side numbers in `sides`.

    If `sides` is empty, every exit is kept.
    """
    kept = BLOCKED | 1 << PORTAL_SIDE | sum(1 << side for side in sides) if sides else 0xFF
    return bytearray(maze.exit_sides.translate(bytes(byte & kept for byte in range(256))))


@cache
def onward_sides(allowed: Passings) -> tuple[int, ...]:
    """Return a table from the side by which a route enters a cell to the sides it may leave by.

    It is indexed by side number, and holds bit masks. `allowed` has a bit mask for each pair of
    sides that a route may go through the cell by.
    """
    return tuple(
        sum(passing ^ 1 << side for passing in allowed if passing >> side & 1)
        for side in range(MOST_SIDES)
    )
