"""The keyboard cursor of the Edit and Explore screens: a cell, and a direction that it faces.

It moves through walls.
"""

from cmath import phase
from math import tau
from typing import NamedTuple

from everyway.app.play.controls.steering import bearing, compass_name
from everyway.app.play.messages import contents
from everyway.drawing.palette import Palette
from everyway.drawing.primitives import Fill, Picture, Stroke, path_of
from everyway.maze import OUTSIDE, Cell, Maze
from everyway.maze.grid import NEAR
from everyway.maze.jumps import BRIDGE


class Cursor(NamedTuple):
    cell: Cell
    heading: complex = 1

    def faced(self, maze: Maze) -> Cell:
        """Return the neighbouring cell whose direction is closest to the one the cursor faces.

        Return OUTSIDE if the cursor's cell has no neighbours at all.
        """
        (column, row), grid = maze.position(self.cell), maze.grid

        def preference(other: Cell) -> tuple[float, bool, bool]:
            # On a tie, stay in the same row or pair of columns, so that steps keep a straight line.
            other_column, other_row = grid.position(other)
            return self._angle(maze, other), other_row != row, other_column // 2 != column // 2

        return min(grid.neighbours(self.cell), key=preference, default=OUTSIDE)

    def ahead(self, maze: Maze) -> Cell:
        """Return the neighbour roughly straight ahead, or OUTSIDE if none lies that way."""
        other = self.faced(maze)
        return other if other != OUTSIDE and self._angle(maze, other) < NEAR else OUTSIDE

    def moved(self, maze: Maze, direction: complex) -> "Cursor":
        """Return the cursor moved a cell in `direction` (x + yj), if it can, without turning."""
        cell = Cursor(self.cell, direction).ahead(maze)
        return self if cell == OUTSIDE else self._replace(cell=cell)

    def facing(self, maze: Maze, neighbour: Cell) -> "Cursor":
        if neighbour == OUTSIDE:
            return self
        return Cursor(self.cell, bearing(maze, self.cell, neighbour))

    def turned(self, maze: Maze, sides: int) -> "Cursor":
        """Return the cursor turned clockwise by this many sides of its cell."""
        clockwise = sorted(
            maze.grid.neighbours(self.cell) or [OUTSIDE],
            key=lambda other: phase(bearing(maze, self.cell, other)) % tau,
        )
        at = clockwise.index(self.faced(maze))
        return self.facing(maze, clockwise[(at + sides) % len(clockwise)])

    def words(self, maze: Maze, *, facing: bool) -> str:
        """Describe the cursor's cell for a screen reader, and the wall ahead too if `facing`."""
        cell = self.cell
        parts = [maze.grid.cell_in_words(cell), *contents(maze, cell)]
        parts += ("a bridge" for jump in maze.jumps if jump.kind == BRIDGE and jump.middle == cell)
        if maze.grid.tiled:
            parts.append("wall" if maze.is_blocked(cell) else "floor")
        elif maze.is_blocked(cell):
            parts.append("blocked")
        elif facing and (other := self.faced(maze)) != OUTSIDE:
            side = compass_name(bearing(maze, cell, other))
            parts.append(f"facing {side}: {'open' if maze.linked(cell, other) else 'wall'}")
        return ", ".join(parts) + "."

    def _angle(self, maze: Maze, other: Cell) -> float:
        return round(abs(phase(bearing(maze, self.cell, other) / self.heading)), 6)


def highlight_cell(maze: Maze, cell: Cell, palette: Palette) -> Picture:
    """Return the tint and the outline that show where a cursor is."""
    outline = path_of([maze.grid.outline(cell)], closed=True)
    return [Fill(outline, palette.player, 0.25), Stroke(outline, palette.player, 0.07, least=2)]
