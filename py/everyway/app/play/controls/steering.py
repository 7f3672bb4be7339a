"""Decides which neighbouring cell a direction key leads to, on a grid of any shape.

A key takes the exit that lies nearest to its direction. Sometimes two are equally near: on a
hexagon, Left may mean up-left or down-left. The player then only turns to face them, and a second
key, here Up or Down, picks one. If no exit lies in a key's direction, one within about 65° will do
for the arrow keys and W, A, S and D.

    Q W E       The letter keys point eight ways, so they reach
    A   D       all six sides of a hexagon in one press.
    Z S C
"""

from cmath import phase, rect
from collections.abc import Iterable, Sequence
from math import pi

from everyway.maze import Cell, Maze
from everyway.maze.grid import NEAR

# Directions are complex numbers, with the imaginary axis pointing down the screen.
ARROWS = {"→": 1 + 0j, "←": -1 + 0j, "↑": -1j, "↓": 1j}
LETTERS = {letter: rect(1, eighth * pi / 4) for eighth, letter in enumerate("DCSZAQWE")}
COMPASS = ("right", "down-right", "down", "down-left", "left", "up-left", "up", "up-right")


def bearing(maze: Maze, cell: Cell, other: Cell) -> complex:
    """Return the direction from `cell` to `other` on the screen, as a complex number."""
    return complex(*maze.grid.centre(other)) - complex(*maze.grid.centre(cell))


def ways_to_walk(maze: Maze, cell: Cell) -> list[Cell]:
    """Return the cells one step from `cell`. If a portal stands on `cell`, its jump is left out."""
    return [way for way in maze.exits(cell) if way != maze.twins.get(cell)]


def compass_name(direction: complex) -> str:
    """Return the nearest of eight names for a direction, such as "up-left"."""
    return COMPASS[round(phase(direction) / (pi / 4)) % 8]


def steer(
    maze: Maze, cell: Cell, key: str, fork: Sequence[Cell] = (), among: Sequence[Cell] = ()
) -> list[Cell]:
    """Return the neighbours of `cell` that the direction `key` points to.

    The list is empty at a wall, and has two cells if a second key press must choose between them.
    For that second press, pass the two as `fork`. `among`, if given, lists the neighbours to
    consider in place of the cell's exits.
    """
    keys = ARROWS if key in ARROWS else LETTERS
    if fork and (picked := _pick_branch(maze, cell, keys[key], fork)) is not None:
        return [picked]
    exits = among or ways_to_walk(maze, cell)
    own = [way for way in exits if _nearest_key(bearing(maze, cell, way), keys) == key]
    if own or key in "QEZC":
        return own
    return [way for way in exits if _angle(bearing(maze, cell, way), keys[key]) < NEAR]


def nearest_way(maze: Maze, cell: Cell, ways: Iterable[Cell], direction: complex) -> Cell | None:
    """Return the cell in `ways` whose direction from `cell` is closest to `direction`.

    `direction` is a screen vector, as x + yj. Return None if no cell lies roughly that way.
    """
    angles = {way: _angle(bearing(maze, cell, way), direction) for way in ways}
    return min((way for way in angles if angles[way] < NEAR), key=angles.__getitem__, default=None)


def keys_to(
    maze: Maze, cell: Cell, way: Cell, fork: Sequence[Cell] = (), letters: bool = False
) -> str:
    """Return the keys to press to move from `cell` to its neighbour `way`, such as "→" or "←↑".

    Two are needed if the first points between two exits. If the player has just pressed such a key,
    pass those exits as `fork`, and only the second key is returned. With `letters`, letter keys
    such as Q and E are used in place of the arrow keys.
    """
    keys, direction = LETTERS if letters else ARROWS, bearing(maze, cell, way)
    by_aim = sorted(keys, key=lambda key: round(_angle(direction, keys[key]), 6))
    for key in by_aim:
        if steer(maze, cell, key, fork) == [way]:
            return key
    faced = steer(maze, cell, by_aim[0], fork)
    picks = (key for key in by_aim if steer(maze, cell, key, faced) == [way])
    return by_aim[0] + next(picks, "")


def _angle(one: complex, other: complex) -> float:
    return abs(phase(one / other))


def _nearest_key(direction: complex, keys: dict[str, complex]) -> str:
    # Rounded, so that an exact tie goes to the first key on every machine.
    return min(keys, key=lambda key: round(_angle(direction, keys[key]), 6))


def _pick_branch(maze: Maze, cell: Cell, direction: complex, fork: Sequence[Cell]) -> Cell | None:
    """Return which of the two neighbouring cells in `fork` a key picks, or None if neither.

    `direction` is where the key points on the screen, as x + yj. If the cells lie up-left and
    down-left, then Up picks the first and Down the second, but Left and Right pick neither.
    """
    bearings = {way: bearing(maze, cell, way) for way in fork}
    ahead = sum(way / abs(way) for way in bearings.values())
    if not pi / 5 < _angle(direction, ahead) < 4 * pi / 5:
        return None
    return min(fork, key=lambda way: _angle(bearings[way], direction))
