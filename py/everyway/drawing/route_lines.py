"""Turn a list of cells into a line, and move a line sideways."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import pairwise
from math import dist

from everyway.maze import Cell, Grid, Maze, Passage, Point, Polyline

DECK = 0.545  # from the middle of a bridge to the outside of its rail

_NEARLY_STRAIGHT = 0.95  # the cosine of a bend too slight to count as a corner
_HAIRPIN = -0.3
_LANE_CHANGE = 0.22  # how far either side of a point a change of lane reaches
_CORNER_ROOM = 0.42


def trace(grid: Grid, cells: Sequence[Cell]) -> Polyline:
    """Return the points of a line through the centres of `cells`.

    In a circular maze, going to a centre can mean coming straight back the same way. The line skips
    such a spur.
    """
    line = [grid.centre(cells[0])]
    for cell, following in pairwise(cells):
        for point in grid.path(cell, following)[1:]:
            if len(line) > 1 and point == line[-2]:
                line.pop()
            else:
                line.append(point)
    return line


def spot_on(grid: Grid, cells: Sequence[Cell], place: int) -> Point:
    """Return the point nearest the centre of `cells[place]` on the line drawn through `cells`."""
    centre = grid.centre(cells[place])
    return min(trace(grid, cells[max(place - 1, 0) : place + 2]), key=partial(dist, centre))


def strands(maze: Maze, line: Polyline, clearance: float) -> Iterator[tuple[int, Polyline]]:
    """Split a route's `line` into pieces, with gaps at portals and under bridges.

    Yield (where in `line` the piece begins, the piece) for each. Under a bridge, the gap reaches
    `clearance` cells to either side of its middle.
    """
    first, strand = 0, line[:1]
    for place, (start, end) in enumerate(pairwise(line)):
        if not maze.jumps or dist(start, end) < 1.2:
            strand.append(end)
        elif maze.twins and maze.twins.get(maze.grid.locate(start)) == maze.grid.locate(end):
            yield first, strand
            first, strand = place + 1, [end]
        else:
            stub = heading(start, end) * (1 - clearance)
            yield first, [*strand, (start[0] + stub.real, start[1] + stub.imag)]
            first, strand = place, [(end[0] - stub.real, end[1] - stub.imag), end]
    yield first, strand


def route_lines(maze: Maze, cells: Sequence[Cell], width: float = 0.2) -> list[Polyline]:
    """Return the line through `cells`, in pieces that leave gaps at portals and under bridges.

    `width` is that of the stroke, which must stop clear of a bridge.
    """
    return [line for _, line in strands(maze, trace(maze.grid, cells), DECK + width / 2)]


def passage_lines(maze: Maze, passages: Iterable[Passage], width: float = 0.2) -> list[Polyline]:
    """Return a line for each pair of joined cells, with gaps at portals and under bridges.

    `width` is how thick the lines will be drawn, so that they can stop clear of a bridge.
    """
    if not maze.jumps:
        return [maze.grid.path(*passage) for passage in passages]
    lines = (line for passage in passages for line in route_lines(maze, passage, width))
    return [line for line in lines if len(line) > 1]


def heading(start: Point, end: Point) -> complex:
    """Return the direction from one point to another, as a complex number of length 1."""
    return complex(end[0] - start[0], end[1] - start[1]) / dist(start, end)


def shifted(line: Polyline, offsets: Sequence[float]) -> Polyline:
    """Return `line` with segment i moved `offsets[i]` to the right, and its corners rejoined."""
    if len(line) < 2:
        return line
    points, shifts = _clear_corners(line, offsets)
    ways = [heading(*segment) for segment in pairwise(points)]
    moved = [complex(*points[0]) + ways[0] * 1j * shifts[0]]
    for index in range(1, len(ways)):
        here, before, after = complex(*points[index]), ways[index - 1], ways[index]
        old, new = shifts[index - 1], shifts[index]
        bend = after / before
        if bend.real < _NEARLY_STRAIGHT:
            mitre = (old * bend.real - new) / bend.imag  # how far on the two moved segments cross
            if bend.real < _HAIRPIN and mitre > 0:  # outside a hairpin that would be a spike
                cut = mitre / 3
                moved += here + before * complex(cut, old), here + after * complex(-cut, new)
            else:
                moved.append(here + before * complex(mitre, old))
        elif old != new:
            room = min(dist(points[index], points[index + step]) for step in (-1, 1)) / 2
            reach = min(_LANE_CHANGE, room)
            moved += here + before * complex(-reach, old), here + after * complex(reach, new)
        elif abs(bend.imag) > 1e-6:
            moved.append(here + (before + after) * 1j * new / (1 + bend.real))
    moved.append(complex(*points[-1]) + ways[-1] * 1j * shifts[-1])
    return [(point.real, point.imag) for point in moved]


def _clear_corners(line: Polyline, offsets: Sequence[float]) -> tuple[Polyline, list[float]]:
    """Return `line` and `offsets` without the points that lie close to a sharp corner.

    `offsets` says how far each segment is about to be shifted sideways. Shifting the tiny segments
    beside a corner would put a kink in the line.
    """
    ways = [heading(*segment) for segment in pairwise(line)]
    corners = {
        index
        for index in range(1, len(ways))
        if (ways[index] / ways[index - 1]).real < _NEARLY_STRAIGHT
    }
    crowded = set()
    for corner in corners:
        for step in (-1, 1):
            near = corner + step
            while (
                0 < near < len(ways)
                and near not in corners
                and dist(line[near], line[corner]) < _CORNER_ROOM
            ):
                crowded.add(near)
                near += step
    kept = [index for index in range(len(line)) if index not in crowded]
    return [line[index] for index in kept], [offsets[(a + b - 1) // 2] for a, b in pairwise(kept)]
