"""Bridges and portals: steps between two cells that do not adjoin.

Either is called a *jump*, and is one more exit of a cell. At a bridge, an ordinary corridor runs on
top, and the jump is the way underneath it, from the cell on one side to the cell on the other.

    +   +   +   +
      a = | = b      the jump (=) from a to b goes under the corridor (|)
    +   +   +   +

That jump counts as a's right side and b's left, both in the order of a cell's exits and as R or L
in a route's text. A portal is a fifth side.
"""

from collections.abc import Iterable
from typing import NamedTuple

from everyway.maze.check_exits import BLOCKED
from everyway.maze.errors import MazeError
from everyway.maze.grid import OUTSIDE, Cell, Grid
from everyway.maze.shapes.square import DOWN, EAST, LEFT, NORTH, RIGHT, SOUTH, UP, WEST

BRIDGE, PORTAL = "bridge", "portal"
PORTAL_SIDE = 4


class Jump(NamedTuple):
    """A bridge or a portal, with its two cells. A maze keeps the lower cell first."""

    kind: str
    one: Cell
    other: Cell

    @property
    def middle(self) -> Cell:
        """The cell between a bridge's two ends, where its two paths cross.

        One path runs through that cell. The other, this jump, goes underneath without visiting it.
        """
        return (self.one + self.other) // 2

    @property
    def corridor(self) -> int:
        """Which sides are open in the cell that carries a bridge's upper corridor, as a bit mask.

        They are north and south if this jump passes under it from left to right, or else east and
        west.
        """
        return NORTH | SOUTH if self.other - self.one == 2 else EAST | WEST

    def sides(self) -> tuple[int, int]:
        """Return the direction of the jump from `one`, and then from `other`, such as RIGHT, LEFT.

        A portal has no direction, so it gets PORTAL_SIDE, a fifth side after a square's four.
        """
        if self.kind == PORTAL:
            return PORTAL_SIDE, PORTAL_SIDE
        return (RIGHT, LEFT) if self.other - self.one == 2 else (DOWN, UP)


class JumpSides:
    """Finds the cell across each side of a cell, like a `Grid`, but with bridges and portals."""

    def __init__(self, grid: Grid, jumps: Iterable[Jump]) -> None:
        self._grid = grid
        self._around: dict[Cell, tuple[Cell, ...]] = {}
        for jump in jumps:
            for cell, far, side in zip(jump[1:], jump[:0:-1], jump.sides(), strict=True):
                around = self.around(cell)
                self._around[cell] = (*around[:side], far, *around[side + 1 :])

    def around(self, cell: Cell) -> tuple[Cell, ...]:
        return self._around.get(cell) or self._grid.around(cell)

    def through(self, cell: Cell, open_sides: int) -> list[Cell]:
        if cell not in self._around:
            return self._grid.through(cell, open_sides)
        return [other for side, other in enumerate(self._around[cell]) if open_sides >> side & 1]


def open_jumps(open_sides: bytes, jumps: Iterable[Jump]) -> bytes:
    """Return `open_sides`, a bit mask per cell, with the bits for bridges and portals set.

    A bridge or portal with an end in a blocked cell is left out.
    """
    opened = bytearray(open_sides)
    for jump in jumps:
        if BLOCKED not in (opened[jump.one], opened[jump.other]):
            for cell, side in zip(jump[1:], jump.sides(), strict=True):
                opened[cell] |= 1 << side
    return bytes(opened)


def check_jumps(
    grid: Grid, open_sides: bytes, jumps: tuple[Jump, ...], start: Cell, goals: tuple[Cell, ...]
) -> None:
    """Raise a MazeError if a bridge or portal in `jumps` is misplaced.

    For example, a bridge must cross one straight corridor, and a portal may not be on the start.
    `open_sides` has a bit mask for each cell, of its sides that have no wall.
    """

    def place(cell: Cell) -> str:
        return "{},{}".format(*grid.position(cell))

    for kind, one, other in jumps:
        if kind not in (BRIDGE, PORTAL):
            raise MazeError(f"A jump is a bridge or a portal, not {kind!r:.30}.")
        if not grid.squared or (grid.tiled and kind == BRIDGE):
            cells = "square" if kind == BRIDGE else "square or tile"
            raise MazeError(f"A {kind} needs {cells} cells, and this is a {grid.shape} maze.")
        for cell in (one, other):
            if not OUTSIDE < cell < len(grid):
                raise MazeError(f"A {kind} is off the board.")
            if open_sides[cell] == BLOCKED:
                raise MazeError(f"The {kind} at {place(cell)} (column,row) is in a wall.")
        (column, row), (far_column, far_row) = grid.position(one), grid.position(other)
        if kind == BRIDGE and (far_column - column, far_row - row) not in ((2, 0), (0, 2)):
            raise MazeError(
                f"The bridge from {place(one)} to {place(other)} (column,row) "
                "must run straight under exactly one cell."
            )

    exits, portals, joined = open_jumps(open_sides, jumps), set(), set()
    for jump in jumps:
        kind, one, other = jump
        if (one, other) in joined:
            raise MazeError(
                f"Cells {place(one)} and {place(other)} (column,row) "
                "cannot be joined by both a bridge and a portal."
            )
        joined.add((one, other))
        if kind == BRIDGE:
            if exits[jump.middle] != jump.corridor:
                raise MazeError(
                    f"The bridge under {place(jump.middle)} (column,row) needs that cell "
                    "to be a straight corridor across it."
                )
            continue
        for cell in (one, other):
            if cell == start or cell in goals:
                end = "the start" if cell == start else "a goal"
                raise MazeError(f"The portal at {place(cell)} (column,row) is on {end}.")
            if cell in portals:
                raise MazeError(f"The portal at {place(cell)} (column,row) is in two pairs.")
        if one == other or other in grid.around(one):
            where = "its own twin" if one == other else "beside its twin"
            raise MazeError(f"The portal at {place(one)} (column,row) is {where}.")
        portals |= {one, other}
