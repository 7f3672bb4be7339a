"""Thin walls between square cells: reading them, and holding the reading against the picture."""

from itertools import pairwise
from math import ceil, floor
from statistics import fmean, median
from typing import NamedTuple

from everyway.formats.readers.lattice import Lattice
from everyway.formats.readers.notes import Fault, Note, check_cells, fault
from everyway.formats.readers.pictures.colours import Layers
from everyway.formats.readers.pictures.findings import Finding, cuts
from everyway.formats.readers.pictures.planes import INK, Box, Plane, Span, averaging, part
from everyway.formats.readers.pictures.spacing import finding_peaks, lattices, pitch
from everyway.maze import Work

_PIECES = (0.06, 0.34), (0.34, 0.66), (0.66, 0.94)  # of a wall; a solution crosses the middle one
_OVERSHOOT = 0.08  # scaling and compression darken the edge of a dark patch
_FILLED = 0.85 * 255
_PAIRS_THAT_PROVE = 12


class _Axis(NamedTuple):
    places: list[float]  # the middle of each line
    bands: list[Span]  # where its walls may lie
    rooms: list[Span]  # what lies between one band and the next

    @classmethod
    def of(cls, places: list[float], thickness: int, length: int) -> "_Axis":
        room = pitch(places) - thickness
        reach = thickness / 2 + (0.07 * room + 0.5 if room > 5 else 0)
        bands = [
            (max(0, floor(at - reach + 0.3)), min(length, ceil(at + reach - 0.3))) for at in places
        ]
        rooms = [(a[1], b[0]) for a, b in pairwise(bands)]
        if any(a >= b for a, b in bands + rooms):
            raise fault("no grid")
        return cls(places, bands, rooms)


class _Levels(NamedTuple):
    clear: float  # how dark an open side gets, by noise or grid lines
    cut: float  # where wall begins
    contrast: int
    photo: bool


def reading_lines(layers: Layers, ink: Plane, thickness: int, corridor: int) -> Work[Finding]:
    across = yield from finding_peaks(ink.columns, corridor, thickness)
    down = yield from finding_peaks(ink.rows, corridor, thickness)
    refusal = fault("no grid")
    for xs, ys in lattices(across, down):
        check_cells((len(xs) - 1) * (len(ys) - 1))
        sides = (xs, ink.width), (ys, ink.height)
        if all(max(at[0], length - at[-1]) < 0.6 * pitch(at) for at, length in sides):
            try:
                return (yield from _reading(layers, ink, xs, ys, thickness))
            except Fault as error:
                refusal = error
    raise refusal


def _reading(
    layers: Layers, ink: Plane, xs: list[float], ys: list[float], thickness: int
) -> Work[Finding]:
    x, y = _Axis.of(xs, thickness, ink.width), _Axis.of(ys, thickness, ink.height)
    lattice = yield from _reading_walls(layers, x, y)
    if solved := _holds_a_solution(lattice):
        x, y = _Axis.of(xs[::2], thickness, ink.width), _Axis.of(ys[::2], thickness, ink.height)
        lattice = yield from _reading_walls(layers, x, y)
    filled = yield from _checking_rooms(ink, x, y, 0 if solved else thickness)
    lattice.labels = dict.fromkeys(filled, "#")
    plan = lattice.plan("picture", [Note("thin walls"), *[Note("solution")] * solved])
    # Lines not much thinner than the corridors may be a small map of tiles.
    if len(plan.grid) < (2 if pitch(xs) >= 6 * thickness else 9):
        raise fault("no grid")
    if 3 * len(plan.openings) > len(xs) + len(ys) + 4:
        raise fault("no frame")
    spokes = [
        line[at] for line in (*lattice.level[1:-1], *_uprights(lattice)[1:-1]) for at in (0, -1)
    ]
    return Finding(plan, x.places, y.places, walled=True, ringed=not any(spokes))


def _uprights(lattice: Lattice) -> list[bytes]:
    """The walls along each upright line, from the top."""
    return [*map(bytes, zip(*lattice.upright, strict=True))]


def _reading_walls(layers: Layers, x: _Axis, y: _Axis) -> Work[Lattice]:
    """Each wall stands if its whole length is dark, and is open if both its ends are clear."""
    planes = layers.walls, layers.darkness, layers.marks
    views = [(planes, x, y), (tuple(plane.transposed for plane in planes), y, x)]
    measured = []
    for (walls, _, marks), along, lines in views:
        spans = [part(room, *piece) for room in along.rooms for piece in _PIECES]
        means = yield from averaging(walls, spans, lines.bands)
        widths = [b - a for a, b in lines.bands for _ in spans]
        usual = fmean(widths)
        sums = iter([mean * width / usual for mean, width in zip(means, widths, strict=True)])
        tints = [0.0] * (len(means) // 3)
        if INK in marks.data:
            tints = yield from averaging(marks, along.rooms, lines.bands)
        measured.append([*zip(sums, sums, sums, tints, strict=True)])
    inner = [
        (a + c) / 2
        for found, (_, along, _) in zip(measured, views, strict=True)
        for a, _, c, tinted in found[len(along.rooms) : -len(along.rooms)]
        if not tinted
    ]
    clear, cut = _wall_level(inner)
    levels = _Levels(clear, cut, layers.contrast, layers.photo)
    stood = []
    for turned, ((_, darkness, _), along, lines) in enumerate(views):
        count, standing = len(along.rooms), bytearray()
        for at, (a, b, c, tinted) in enumerate(measured[turned]):
            line, room = divmod(at, count)
            stands: bool | None = min(a, c) > cut
            if tinted and min(a, b, c) <= cut:
                verdicts = [
                    shade > cut
                    or _under_colour(
                        darkness, part(along.rooms[room], *piece), lines.bands[line], levels, shade
                    )
                    for shade, piece in ((a, _PIECES[0]), (c, _PIECES[2]))
                ]
                stands = False if False in verdicts else verdicts[0] and verdicts[1]
            elif (stands and b < cut) or (not stands and max(a, c) > max(cut, 2 * min(a, c))):
                # In the outer wall, this is an arrow or a word at an opening.
                stands = False if line in (0, len(lines.rooms)) and not stands else None
            if stands is None:
                cell = room, min(line, len(lines.rooms) - 1)
                raise fault("unclear wall", cell=(cell[turned], cell[1 - turned]))
            standing.append(stands)
            if room == 0:
                yield
        stood.append(Plane(count, bytes(standing)))
    return Lattice(stood[0].rows, stood[1].columns)


def _wall_level(shades: list[float]) -> tuple[float, float]:
    """How dark an open side gets, by noise or grid lines, and the darkness at which wall begins."""
    least = min(shades, default=0)
    for cut in cuts(shades) if shades else ():
        walls, clear = [s for s in shades if s > cut], max(s for s in shades if s <= cut)
        if min(walls) - least >= 0.25 * (median(walls) - least) and min(walls) > 1.5 * clear:
            return clear, cut
    raise fault("unclear walls")


def _under_colour(
    darkness: Plane, piece: Span, band: Span, levels: _Levels, untinted: float
) -> bool | None:
    """Whether a wall stands where a mark has tinted it: if so, it is darker than either side."""
    width = band[1] - band[0]
    shades = [
        fmean(darkness.rows[y][slice(*piece)]) if 0 <= y < darkness.height else 0
        for y in range(band[0] - 1 - width // 5, band[1] + 1 + width // 5)
    ]
    beside = [max(min(shades[: at + 1]), min(shades[at:])) for at in range(len(shades))]
    fill = beside[shades.index(max(shades))]
    if fill > 0.8 * levels.contrast:  # as dark as any wall, so only its colour can tell
        return None if levels.photo or untinted > levels.clear + levels.cut / 5 else False
    rise = sum(shades) - sum(beside) - _OVERSHOOT * fill
    rise /= width * (1 - fill / levels.contrast)
    return rise > levels.cut or (None if rise > max(1.2 * levels.clear, levels.cut / 2) else False)


def _holds_a_solution(lattice: Lattice) -> bool:
    """Whether every other line is a solution in the walls' colour, through cells twice the size."""
    if len(lattice.upright) % 2 or len(lattice.level[0]) % 2:
        return False
    lines = [*lattice.level[::2], *_uprights(lattice)[::2]]
    inner = sum(map(len, lines)) // 2 - len(lattice.upright) - len(lattice.level[0])
    return inner >= _PAIRS_THAT_PROVE and all(line[::2] == line[1::2] for line in lines)


def _checking_rooms(ink: Plane, x: _Axis, y: _Axis, thickness: int) -> Work[list[int]]:
    """The cells that are filled in. Others may hold a dot or a label, but no piece of wall."""
    shares = yield from averaging(ink, x.rooms, y.rooms)
    filled, strays = [], []
    for cell, share in enumerate(shares):
        if share >= _FILLED:
            filled.append(cell)
        elif share and thickness:
            row, column = divmod(cell, len(x.rooms))
            (left, right), (top, bottom) = x.rooms[column], y.rooms[row]
            if _crosses(ink.cut(Box(left, top, right, bottom))):
                strays.append((column, row))
            yield
    if len(strays) > 2:  # which may be the marks of the ends
        raise fault("unclear wall", cell=strays[0])
    return filled


def _crosses(room: Plane) -> bool:
    """Whether ink reaches from a side of a room well into it."""
    for lines in room.rows, room.columns:
        depth = len(lines) // 3 + 1
        if any(all(INK in line for line in near) for near in (lines[:depth], lines[-depth:])):
            return True
    return False
