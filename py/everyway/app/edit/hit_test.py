"""Finds the walls and cells that a pointer is aiming at, on a grid of any shape.

A drag is followed in single steps, from cell to cell or from corner to corner, so a fast drag
leaves no gaps. A step is taken only once the pointer is well past half way to the next cell or
corner, so a shaky hand does not change the neighbours.
"""

from collections.abc import Iterable, Iterator
from math import dist
from typing import NamedTuple, TypeVar

from everyway.maze import OUTSIDE, Cell, Grid, Point, Polyline

Way = TypeVar("Way")

_PAST_HALF_WAY = 0.62
_TOLERANCE = 1e-4  # corners this close together count as the same corner


class Wall(NamedTuple):
    cell: Cell
    neighbour: Cell  # OUTSIDE on the border
    line: Polyline


def nearest_cell(grid: Grid, point: Point) -> Cell:
    """Return the cell under `point`, or the nearest if it is just off the grid, or else OUTSIDE."""
    if (cell := grid.locate(point)) != OUTSIDE:
        return cell
    x, y = point
    gaps = {
        near: dist(grid.centre(near), point) for near in grid.within((x - 1, y - 1, x + 1, y + 1))
    }
    return min((near for near in gaps if gaps[near] < 1.2), key=gaps.__getitem__, default=OUTSIDE)


def nearest_neighbour(grid: Grid, cell: Cell, point: Point) -> Cell:
    """Return the cell across the wall of `cell` that is nearest to `point`, or OUTSIDE."""
    return min(_walls(grid, [cell]), key=lambda wall: dist(_middle(wall.line), point)).neighbour


def nearest_corner(grid: Grid, cell: Cell, point: Point) -> Point:
    corners = (wall.line[end] for wall in _walls(grid, [cell]) for end in (0, -1))
    return min(corners, key=lambda corner: dist(corner, point))


def through_cells(grid: Grid, cell: Cell, point: Point) -> Iterator[Cell]:
    """Yield the cells that lead from `cell` to `point`, each a neighbour of the one before."""
    while ways := [(grid.centre(other), other) for other in grid.neighbours(cell)]:
        if (way := _step(grid.centre(cell), ways, point)) is None:
            return
        yield (cell := way)


def along_walls(grid: Grid, corner: Point, point: Point) -> Iterator[Wall]:
    """Yield the cell edges along which a drag goes from `corner` to the corner nearest `point`.

    Each is a place where a wall can stand, and starts where the last one ended.
    """
    while wall := _step(corner, [(way.line[-1], way) for way in _walls_from(grid, corner)], point):
        yield wall
        corner = wall.line[-1]


def _step(here: Point, ways: list[tuple[Point, Way]], point: Point) -> Way | None:
    """Return which of `ways` a drag should take from `here` to follow the pointer at `point`.

    Each way is (the place that it leads to, a cell or wall), and the result is that cell or wall.
    Return None if the pointer has not yet moved well over half way towards any of those places.
    """

    def share(end: Point) -> float:
        return ((complex(*point) - complex(*here)) / (complex(*end) - complex(*here))).real

    ahead = [(end, way) for end, way in ways if share(end) > _PAST_HALF_WAY]
    return min(ahead, key=lambda each: dist(each[0], point))[1] if ahead else None


def _walls(grid: Grid, cells: Iterable[Cell]) -> Iterator[Wall]:
    for cell in cells:
        for side, neighbour in enumerate(grid.around(cell)):
            yield Wall(cell, neighbour, grid.wall(cell, side))


def _walls_from(grid: Grid, corner: Point) -> Iterator[Wall]:
    x, y = corner
    for wall in _walls(
        grid, grid.within((x - _TOLERANCE, y - _TOLERANCE, x + _TOLERANCE, y + _TOLERANCE))
    ):
        for line in wall.line, wall.line[::-1]:
            if dist(line[0], corner) < _TOLERANCE < dist(line[-1], corner):
                yield wall._replace(line=line)


def _middle(line: Polyline) -> Point:
    (x1, y1), (x2, y2) = line[(len(line) - 1) // 2], line[len(line) // 2]
    return (x1 + x2) / 2, (y1 + y2) / 2
