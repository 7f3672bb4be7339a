r"""Flat-topped hexagons, with the odd columns half a cell lower.

     ___     ___
    /0,0\___/2,0\      Sides: up-right, down-right, up-left, down-left, up, down.
    \___/1,0\___/
    /0,1\___/2,1\
    \___/1,1\___/
        \___/
"""

from math import sqrt

from everyway.maze.grid import OUTSIDE, Cell, Grid, Point, Polyline

_EDGE = 1 / sqrt(3)
_PITCH = 1.5 * _EDGE
_CORNERS = (  # clockwise from the top left
    (-_EDGE / 2, -0.5),
    (_EDGE / 2, -0.5),
    (_EDGE, 0.0),
    (_EDGE / 2, 0.5),
    (-_EDGE / 2, 0.5),
    (-_EDGE, 0.0),
)
_FIRST_CORNER_OF_SIDE = (1, 2, 5, 4, 0, 3)


class HexGrid(Grid):
    shape = "hex"
    title = "Hexagons"
    cells_round_a_post = 3
    doorway = _EDGE
    opposites = (3, 2, 1, 0, 5, 4)

    @classmethod
    def size_like(cls, side: int) -> tuple[int, ...]:
        return side + 1, side - 1

    def around(self, cell: Cell) -> tuple[Cell, ...]:
        columns, rows = self.columns, self.rows
        row, column = divmod(cell, columns)
        lower = row + column % 2
        places = (
            (column + 1, lower - 1),
            (column + 1, lower),
            (column - 1, lower - 1),
            (column - 1, lower),
            (column, row - 1),
            (column, row + 1),
        )
        return tuple(
            [r * columns + c if 0 <= c < columns and 0 <= r < rows else OUTSIDE for c, r in places]
        )

    @property
    def extent(self) -> Point:
        return self.columns * _PITCH + _EDGE / 2, self.rows + (0.5 if self.columns > 1 else 0)

    def centre(self, cell: Cell) -> Point:
        row, column = divmod(cell, self.columns)
        return column * _PITCH + _EDGE, row + 0.5 + column % 2 / 2

    def outline(self, cell: Cell) -> Polyline:
        x, y = self.centre(cell)
        return [(x + dx, y + dy) for dx, dy in _CORNERS]

    def wall(self, cell: Cell, side: int) -> Polyline:
        x, y = self.centre(cell)
        first = _FIRST_CORNER_OF_SIDE[side]
        (x1, y1), (x2, y2) = _CORNERS[first], _CORNERS[(first + 1) % 6]
        return [(x + x1, y + y1), (x + x2, y + y2)]
