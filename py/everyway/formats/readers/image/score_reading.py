"""Read a maze from one part of a picture, and score how much the result looks like a maze."""

from typing import NamedTuple

from everyway.formats.readers.assumptions import Fault, fault
from everyway.formats.readers.data_types import Plan
from everyway.formats.readers.image.coloured_ends import find_coloured_ends
from everyway.formats.readers.image.colours import Layers
from everyway.formats.readers.image.found_maze import FoundMaze
from everyway.formats.readers.image.grid_spacing import Places, pitch, usual_widths
from everyway.formats.readers.image.outer_wall import Frame
from everyway.formats.readers.image.outlined_corridors import read_outlines
from everyway.formats.readers.image.pixel_arithmetic import BLANK, Plane
from everyway.formats.readers.image.thin_walls import read_thin_walls
from everyway.formats.readers.image.tile_walls import read_tile_walls
from everyway.maze import BLOCKED, Maze, Point, Work

_LARGEST_SEARCHED = 40_000  # cells; a larger maze is taken to be in one piece
_MANY_PIECES = 4
_WHOLE, _BROKEN, _SHATTERED = 0.9, 0.6, 0.25  # the share of the floor that hangs together


class Candidate(NamedTuple):
    """One possible maze found in a picture, with the facts needed to rank it against others."""

    plan: Plan  # with any ends that colour shows
    found: FoundMaze
    corners: list[Point]  # top left, top right, bottom left, in pixels
    pieces: list[int]  # the size of each separate piece of floor

    @property
    def connected(self) -> float:
        """The fraction of the maze's floor that lies in its largest connected area."""
        return max(self.pieces, default=0) / max(1, sum(self.pieces))

    @property
    def is_in_pieces(self) -> bool:
        """Whether the floor is so broken up that some of the picture was probably misread."""
        plan = self.plan
        if len(self.pieces) >= _MANY_PIECES:  # scattered obstacles do cut off a few tiles
            return self.connected < (_BROKEN if plan.grid.tiled else _WHOLE)
        return self.connected < _BROKEN and len(plan.openings) != 2 and not plan.starts

    @property
    def penalty(self) -> float:
        """How unlike a maze this is: 0 if walled in, with a start and goal, and all connected."""
        found, gaps = self.found, len(self.plan.openings)
        closed = 1 if found.thick_border else 0 if self.plan.starts and self.plan.goals else 0.5
        border = 3 if not found.walled else 2 if gaps > 2 else 0 if gaps else closed
        border = min(border, 1.5) if found.grid_lines else border
        return border + (self.connected < _WHOLE) + (self.connected < _BROKEN)

    @property
    def may_hold_another(self) -> bool:
        """Whether this may be only a border round the real maze, or two mazes side by side."""
        return self.found.floor_ring or self.connected < _BROKEN

    @property
    def stands_alone(self) -> bool:
        """Whether this is large and complete enough to be a maze, and not an icon or one room."""
        large = len(self.plan.grid) >= (49 if self.plan.grid.tiled else 9)
        walled = large and self.found.walled and self.connected > 0.5
        return pitch(self.found.xs) >= 3 and (walled or self.found.grid_lines)

    @property
    def justifies_light_walls(self) -> bool:
        """Whether this looks enough like a maze to be accepted, given that its walls are light.

        Walls are usually dark, so light ones need more evidence, such as a floor that is all
        connected.
        """
        open_sides, gaps = self.plan.open_sides, len(self.plan.openings)
        if not self.plan.grid.tiled:
            return True
        walled = self.found.walled and self.found.thick_border <= gaps <= 2
        return self.connected >= _WHOLE and open_sides.count(BLOCKED) < (
            0.75 if walled else 0.4
        ) * len(open_sides)

    def improves_on(self, other: "Candidate") -> bool:
        """Return whether this reading of a maze should replace `other`, an earlier one.

        Both come from one picture. A connected floor and few flaws (a low `penalty`) are preferred.
        """
        if self.plan.grid == other.plan.grid:
            return max(self.pieces, default=0) >= max(other.pieces, default=0)
        return self.connected >= _WHOLE and self.penalty <= other.penalty

    def is_cut_from_a_grid(self, darkness: Plane, faintest: int) -> bool:
        """Return whether grid lines continue outside this maze, so it is only part of a map.

        A pixel of the image `darkness` counts as part of a line if its value is over `faintest`.
        """
        origin, right, low = (complex(*corner) for corner in self.corners)
        columns, rows = self.plan.grid.size

        def is_dark(column: float, row: float) -> bool:
            at = origin + (right - origin) * column / columns + (low - origin) * row / rows
            x, y = int(at.real), int(at.imag)
            near = darkness.rows[max(0, y - 2) : max(0, y + 3)]
            return any(
                max(line[max(0, x - 2) : max(0, x + 3)] or BLANK) > faintest for line in near
            )

        beyond = [
            *([is_dark(x, y) for x in range(columns + 1)] for y in (-0.6, rows + 0.6)),
            *([is_dark(x, y) for y in range(rows + 1)] for x in (-0.6, columns + 0.6)),
        ]
        return self.found.grid_lines and any(sum(side) > 0.65 * len(side) for side in beyond)


def read_candidate(layers: Layers, level: float, frame: Frame, framed: bool) -> Work[Candidate]:
    """Return the maze in the straightened picture `layers`, with the facts used to rank it.

    Pixels darker than `level` count as wall. `frame` is where this part lay in the whole picture,
    and `framed` says that it is cropped to an outer wall. Raise Fault if no maze can be read.
    """
    found = yield from _read_walls(layers, level, framed)
    if frame.tilted and pitch(found.xs) < 3:  # straightening would have made whole tiles up
        raise fault("no grid")
    pieces = yield from _piece_sizes(found.plan)
    if max(pieces, default=0) < _SHATTERED * sum(pieces) and not found.plan.grid.tiled:
        raise fault("no grid")
    xs, ys, size = _outermost(found.xs), _outermost(found.ys), layers.walls
    places = (xs[0], ys[0]), (xs[-1], ys[0]), (xs[0], ys[-1])
    corners = [frame.point(x / size.width, y / size.height) for x, y in places]
    return Candidate((yield from find_coloured_ends(found, layers)), found, corners, pieces)


def _outermost(places: Places) -> Places:
    """Return where the first and last of the grid lines `places` would be if evenly spaced.

    Cropping may have moved them, so [3, 10, 20, 28] gives [0, 30]. With fewer than four lines the
    spacing is unknown, and `places` is returned unchanged.
    """
    inner = places[1:-1]
    return [inner[0] - pitch(inner), inner[-1] + pitch(inner)] if inner[1:] else places


def _read_walls(layers: Layers, level: float, framed: bool) -> Work[FoundMaze]:
    ink = layers.walls.above(level)
    walls, floors = usual_widths(ink)
    yield None
    if not (walls.by_area and floors.by_area):
        raise fault("no grid")
    if floors.by_area >= max(3, 1.5 * walls.by_count):
        try:
            return (yield from read_outlines(layers, ink, walls.by_count, floors.by_count))
        except Fault as error:
            if error.notes[0].kind == "unclear crossing":
                raise
    lines = refusal = None
    if framed and floors.by_area >= max(3, 1.5 * walls.by_count):
        try:
            lines = yield from read_thin_walls(layers, ink, walls.by_count, floors.by_area)
        except Fault as error:
            refusal = error
    if lines and BLOCKED not in lines.plan.open_sides:  # else the lines may be a grid between tiles
        return lines
    try:
        return (yield from read_tile_walls(layers, ink, walls, floors, framed))
    except Fault as error:
        if lines:
            return lines
        raise refusal or error from None


def _piece_sizes(plan: Plan) -> Work[list[int]]:
    """Return the number of cells in each connected area of a maze's floor.

    A very large maze is not searched, and gives [1] as if it were all connected.
    """
    if len(plan.open_sides) > _LARGEST_SEARCHED:
        return [1]
    left = {cell for cell, open_sides in enumerate(plan.open_sides) if open_sides != BLOCKED}
    if not left:
        return []
    maze, sizes = Maze(plan.grid, plan.open_sides, min(left), (min(left),), jumps=plan.jumps), []
    while left:
        piece = [left.pop()]
        for cell in piece:
            piece += (new := left.intersection(maze.exits(cell)))
            left -= new
            if cell % 500 == 0:
                yield None
        sizes.append(len(piece))
    return sizes
