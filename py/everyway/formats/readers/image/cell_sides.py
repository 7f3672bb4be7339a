"""Decide for each side of each cell in a picture whether a thin wall stands there.

An unclear side is an error. The code handles horizontal walls, and finds the vertical ones by
transposing the picture.
"""

from dataclasses import dataclass
from itertools import pairwise
from math import ceil, floor
from statistics import fmean, median
from typing import NamedTuple

from everyway.formats.readers.assumptions import fault
from everyway.formats.readers.image.colours import Layers
from everyway.formats.readers.image.found_maze import wall_thresholds
from everyway.formats.readers.image.grid_spacing import Places, pitch
from everyway.formats.readers.image.pixel_arithmetic import Span, mean_values, part
from everyway.formats.readers.wall_grid import WallGrid
from everyway.maze import Work

_PIECES = (0.06, 0.34), (0.34, 0.66), (0.66, 0.94)  # of a side; a solution crosses the middle one
_OVERSHOOT = 0.08  # scaling and compression darken the edge of a dark patch
_SHADED = 0.25  # of the walls' darkness; floor is no darker
_HIDING = 0.8  # of the walls' darkness; beside a colour so dark, no wall would show


class Axis(NamedTuple):
    """The pixel ranges of the walls and of the cells' insides, along one axis of a picture."""

    bands: list[Span]  # where the walls along each line may lie
    rooms: list[Span]  # what lies between one band and the next

    @classmethod
    def of(cls, places: Places, thickness: int, length: int, narrowest: float = 0) -> "Axis":
        room = (narrowest or pitch(places)) - thickness
        reach = thickness / 2 + (0.2 + 0.07 * room if room > 5 else -0.3)
        bands = [(max(0, floor(at - reach)), min(length, ceil(at + reach))) for at in places]
        rooms = [(a[1], b[0]) for a, b in pairwise(bands)]
        if any(a >= b for a, b in bands + rooms):
            raise fault("no grid")
        return cls(bands, rooms)


class _Side(NamedTuple):
    """A cell edge in a picture: the darkness of each third of it, and how much is coloured."""

    first: float
    middle: float
    last: float
    tinted: float


def read_cell_sides(layers: Layers, x: Axis, y: Axis) -> Work[WallGrid]:
    views = [(layers, x, y), (layers.transposed(), y, x)]
    measured = []
    for view in views:
        measured.append((yield from _measure_sides(*view)))
    inner = [side for lines in measured for line in lines[1:-1] for side in line]
    plain = [side for side in inner if not side.tinted]
    usual = plain if 4 * len(plain) > len(inner) else inner  # every cell may be coloured
    clear, cut = _levels([(side.first + side.last) / 2 for side in usual])
    stood: list[list[bytes]] = [[], []]
    for turned, (seen, along, across) in enumerate(views):
        judge = _Judge(seen, clear, cut)
        for at, (band, line) in enumerate(zip(across.bands, measured[turned], strict=True)):
            outer = at in (0, len(across.rooms))
            sides = zip(line, along.rooms, strict=True)
            verdicts = [judge.stands(side, room, band, outer) for side, room in sides]
            if None in verdicts:
                cell = verdicts.index(None), min(at, len(across.rooms) - 1)
                raise fault("unclear wall", cell=(cell[turned], cell[1 - turned]))
            stood[turned].append(bytes(map(bool, verdicts)))
            yield None
    return WallGrid(stood[0], [*map(bytes, zip(*stood[1], strict=True))])


def _measure_sides(layers: Layers, along: Axis, across: Axis) -> Work[list[list[_Side]]]:
    """Measure how dark and how coloured each horizontal side of each cell is in a picture.

    Return a list of measurements for each horizontal grid line. `layers` is the picture, and
    `along` and `across` say where the grid lies in it, on the x and the y axis.
    """
    pieces = [part(room, *piece) for room in along.rooms for piece in _PIECES]
    lines = []
    for band, *rooms in zip(
        across.bands, [None, *across.rooms], [*across.rooms, None], strict=True
    ):
        means = yield from mean_values(layers.walls, pieces, [band])
        tinted = yield from mean_values(layers.coloured, along.rooms, [band])
        floors = yield from _floor_shades(layers, pieces, *rooms)
        sums = [
            max(0, mean - floors[at // 3]) * (band[1] - band[0]) for at, mean in enumerate(means)
        ]
        lines.append([*map(_Side, sums[::3], sums[1::3], sums[2::3], tinted)])
    return lines


def _floor_shades(
    layers: Layers, pieces: list[Span], above: Span | None, below: Span | None
) -> Work[list[float]]:
    """Return, for each cell along one horizontal grid line, how dark the floor is beside the line.

    A wall there must be darker than that. The floor is averaged over the rows `above` and `below`,
    which are y ranges, or None outside the maze. `pieces` has the x ranges of each cell's thirds.
    """
    strips = [part(room, at, at + 0.05) for room, at in ((above, 0.75), (below, 0.2)) if room]
    means = yield from mean_values(layers.walls, pieces, strips)
    # Take the lightest of an edge's three pieces, since a drawn solution may darken the others.
    shades = [
        s if s < _SHADED * layers.contrast else 0
        for s in map(min, *(means[at::3] for at in range(3)))
    ]
    count = len(pieces) // 3
    return [(a + b) / 2 for a, b in zip(shades[:count], shades[-count:], strict=True)]


def _levels(shades: list[float]) -> tuple[float, float]:
    """Split the darkness of the cells' sides (`shades`) into a light group and a dark group.

    The light ones are open and the dark ones are walls. Return (the darkness of the darkest open
    side, a threshold between the groups). Raise Fault if there is no clear gap between them.
    """
    least = min(shades, default=0)
    for cut in wall_thresholds(shades):
        walls, clear = [s for s in shades if s > cut], max(s for s in shades if s <= cut)
        if min(walls) - least >= (median(walls) - least) / 4 and min(walls) > 1.5 * clear:
            return clear, cut
    raise fault("unclear walls")


@dataclass(frozen=True)
class _Judge:
    """Decides whether a cell's side is a wall (True), open (False) or unclear (None)."""

    layers: Layers
    clear: float
    cut: float

    def stands(self, side: _Side, room: Span, band: Span, outer: bool) -> bool | None:
        lighter, darker = sorted((side.first, side.last))
        if min(lighter, side.middle) > self.cut:
            return True
        if side.tinted:
            first = self._under_colour(side.first, part(room, *_PIECES[0]), band)
            last = self._under_colour(side.last, part(room, *_PIECES[2]), band)
            return False if False in (first, last) else first and last
        if lighter > self.cut:  # a wall with a hole in it
            return None
        # Half a wall; but at an opening in the outer wall, it is an arrow or a word.
        return None if darker > max(self.cut, 2 * lighter) and not outer else False

    def _under_colour(self, untinted: float, piece: Span, band: Span) -> bool | None:
        """Return whether there is a wall beneath a coloured mark, or None if that is unclear.

        `piece` and `band` are the x and y pixel ranges where the wall would be. `untinted` is how
        dark that area is if the coloured pixels are left out.
        """
        if untinted > self.cut:
            return True
        darkness, hiding = self.layers.darkness, _HIDING * self.layers.contrast
        beyond = 1 + (band[1] - band[0]) // 5
        shades = [
            fmean(darkness.rows[y][slice(*piece)]) if 0 <= y < darkness.height else 0
            for y in range(band[0] - beyond, band[1] + beyond)
        ]
        beside = [max(min(shades[: at + 1]), min(shades[at:])) for at in range(len(shades))]
        fill = max(beside[slice(*part((0, len(shades)), 0.35, 0.65))])
        rise = sum(shades) - sum(beside) - _OVERSHOOT * max(beside)
        rise /= 1 - min(fill, hiding) / self.layers.contrast
        if fill > hiding:  # then only its colour could tell, and a photo has smeared that
            return None if self.layers.photo or untinted > self.clear + self.cut / 5 else False
        # Colour that was painted over a wall may have left its ends.
        traces = rise > max(1.2 * self.clear, self.cut / 2) or untinted > self.clear + self.cut / 3
        return rise > self.cut or (None if traces else False)
