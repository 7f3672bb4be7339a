"""Find the four sides of a maze's outer wall in a picture, and straighten a tilted maze."""

from itertools import islice, pairwise, product
from re import finditer
from statistics import linear_regression
from typing import NamedTuple

from everyway.formats.readers.image.pixel_arithmetic import BLANK, INK, Box, Plane, part
from everyway.maze import Point, Work

_SMALLEST_TILTED = 40  # pixels along a side
_SHORTEST_WALL = 6  # pixels
_PROBES = 80  # along each side
_STEEPEST = 0.2
_FACE = BLANK + INK


class Side(NamedTuple):
    """One side of a maze's outer wall, as a straight line that may be tilted in a photo.

    `first` and `last` are how far its two ends lie inside the maze's bounding box, in pixels.
    """

    first: float = 0
    last: float = 0

    def at(self, share: float) -> float:
        return self.first + share * (self.last - self.first)


class Frame(NamedTuple):
    """A maze's outer wall: its bounding box, and four sides that may be tilted within the box."""

    box: Box
    left: Side = Side()
    top: Side = Side()
    right: Side = Side()
    bottom: Side = Side()

    @property
    def tilted(self) -> bool:
        return any(side.first != side.last for side in self[1:])

    def corner(self, far: bool, low: bool) -> Point:
        """Return a corner's position, as fractions of the box's width and height.

        It is on the right if `far`, and at the bottom if `low`.
        """
        x = y = 0.0
        for _ in range(4):  # the sides are nearly at right angles, so this closes in fast
            x = 1 - self.right.at(y) / self.box.width if far else self.left.at(y) / self.box.width
            y = 1 - self.bottom.at(x) / self.box.height if low else self.top.at(x) / self.box.height
        return x, y

    def point(self, across: float, down: float) -> Point:
        """Convert a position within the maze, which may be tilted, to pixels in the picture.

        `across` and `down` run from 0 at the maze's top left corner to 1 at its bottom right.
        """
        x = y = 0.0
        for far, low in product((False, True), repeat=2):
            weight = (across if far else 1 - across) * (down if low else 1 - down)
            corner = self.corner(far, low)
            x, y = x + weight * corner[0], y + weight * corner[1]
        return self.box.left + x * self.box.width, self.box.top + y * self.box.height

    def straighten(self, plane: Plane) -> Work[Plane]:
        """Crop the image `plane` to this outer wall, and warp it into an upright rectangle."""
        plane = plane.crop(self.box)
        if self == Frame(self.box):
            return plane
        top, bottom = (
            Side(side.at(self.corner(False, low)[0]), side.at(self.corner(True, low)[0]))
            for side, low in ((self.top, False), (self.bottom, True))
        )
        plane = yield from _stretch_rows(plane, self.left, self.right)
        return (yield from _stretch_rows(plane.transposed, top, bottom)).transposed


def _stretch_rows(plane: Plane, left: Side, right: Side) -> Work[Plane]:
    """Crop each pixel row to the tilted walls `left` and `right`, and stretch all to one width."""
    shares = [(y + 0.5) / plane.height for y in range(plane.height)]
    lengths = [max(1, round(plane.width - right.at(at) - left.at(at))) for at in shares]
    width, rows = max(lengths), []
    for row, share, length in zip(plane.rows, shares, lengths, strict=True):
        start, extra = round(left.at(share)), width - length
        kept = (row[:1] * -start + row[max(0, start) :]).ljust(length, row[-1:])
        repeated = [length * (2 * at + 1) // (2 * extra) for at in range(extra)]
        rows.append(b"".join([kept[a : b + 1] for a, b in pairwise([0, *repeated, length - 1])]))
        if len(rows) % 100 == 0:
            yield None
    return Plane(width, b"".join(rows))


def frame_in(ink: Plane, box: Box) -> Frame | None:
    """Return the maze's four-sided outer wall within `box`, or None if there is none.

    `ink` is a mask of the wall pixels. The sides must be straight and mostly unbroken.
    """
    frame = _sides_in(ink, box)
    return frame or ((inner := _without_words(ink, box)) and _sides_in(ink, inner))


def _without_words(ink: Plane, box: Box) -> Box | None:
    """Shrink `box` to the maze's long walls, leaving out labels such as "Start" beside it.

    `ink` is a mask of the dark pixels. Return None if there are no long walls, or if what would be
    cut off looks like more of the maze.
    """
    seen, spans = ink.crop(box), []
    for lines in seen.columns, seen.rows:
        wall = INK * (len(lines[0]) // 3 + 1)
        walls = [at for at, line in enumerate(lines) if wall in line]
        if not walls or 2 * (walls[-1] - walls[0]) < len(lines):
            return None
        spans.append((walls[0], walls[-1] + 1))
    for lines, (first, last), along in zip(
        (seen.columns, seen.rows), spans, spans[::-1], strict=True
    ):
        for beyond in lines[:first], lines[last:]:
            inked = [line[slice(*along)].strip(BLANK) for line in beyond]
            # More of the maze would have an outer wall of its own, about as long as it is wide.
            stroke = INK * max(_SHORTEST_WALL, max(map(len, inked), default=0) * 2 // 3)
            if any(stroke in line for line in inked):
                return None
    (left, right), (top, bottom) = spans
    return Box(box.left + left, box.top + top, box.left + right, box.top + bottom)


def _sides_in(ink: Plane, box: Box) -> Frame | None:
    rows = [row[box.left : box.right] for row in _probes(ink.rows[box.top : box.bottom])]
    columns = [line[box.top : box.bottom] for line in _probes(ink.columns[box.left : box.right])]
    views = rows, columns, [row[::-1] for row in rows], [column[::-1] for column in columns]
    flush = [bytes(line[0] for line in view) for view in views]
    if min(box.width, box.height) >= _SMALLEST_TILTED and not _is_closed(flush, 0.9):
        sides, followed = zip(*map(_fitted, views, [box.height, box.width] * 2), strict=True)
        frame = Frame(box, *sides)
        ends = [
            (frame.corner(far, False)[1], frame.corner(far, True)[1])
            if upright
            else (frame.corner(False, far)[0], frame.corner(True, far)[0])
            for far, upright in product((False, True), (True, False))
        ]
        between = [
            mask[slice(*part((0, len(mask)), max(0, start), min(1, end)))]
            for mask, (start, end) in zip(followed, ends, strict=True)
        ]
        # If a side runs on past a corner, there is more of the maze beyond.
        overrun = max(a.count(INK) - b.count(INK) for a, b in zip(followed, between, strict=True))
        if overrun <= 2 and _is_closed(between, 0.75):
            return frame
    return Frame(box) if _is_closed(flush, 0.75) else None


def _probes(lines: list[bytes]) -> list[bytes]:
    count = min(_PROBES, len(lines))
    return [lines[(2 * at + 1) * len(lines) // (2 * count)] for at in range(count)]


def _is_closed(sides: list[bytes], least: float) -> bool:
    shares = [side.count(INK) / len(side) for side in sides]
    gaps = [side.strip(BLANK).count(INK + BLANK) for side in sides]
    each = all(s >= least - 0.1 or (s > 0.4 and g < 2) for s, g in zip(shares, gaps, strict=True))
    return each and sum(shares) >= 4 * least


def _fitted(probes: list[bytes], length: int) -> tuple[Side, bytes]:
    """Fit a straight line to one side of a maze's outer wall, which is `length` pixels long.

    `probes` are rows of pixels that run inwards from that side of the picture, and so cross the
    wall. Return (the line, a byte for each probe that says whether the wall is really there).
    """
    lines = [BLANK + probe[: len(probe) * 2 // 5] for probe in probes]
    shares = [(at + 0.5) / len(lines) for at in range(len(lines))]
    slack = 1.1 + length / 250

    def met(side: Side) -> dict[float, int]:
        depths = (side.at(share) for share in shares)
        found = (
            line.find(_FACE, max(0, int(depth - slack + 1)), max(0, int(depth + slack) + 2))
            for line, depth in zip(lines, depths, strict=True)
        )
        return {share: depth for share, depth in zip(shares, found, strict=True) if depth >= 0}

    tried, half = [Side()], len(lines) // 2
    for a in range(half // 8, half, half // 6):
        faces = ([m.start() for m in islice(finditer(_FACE, lines[at]), 3)] for at in (a, a + half))
        for near, far in product(*faces):
            if abs(rise := (far - near) * len(lines) / half) <= _STEEPEST * length:
                tried.append(Side(near - shares[a] * rise, near + (1 - shares[a]) * rise))
    fits = {side: met(side) for side in tried}
    most = max(map(len, fits.values()))
    if most < 2:
        return Side(), BLANK
    good = [side for side, fit in fits.items() if len(fit) >= 0.8 * most]
    outermost = min(side.at(0.5) for side in good)
    fit = max((fits[side] for side in good if side.at(0.5) <= outermost + 2 * slack), key=len)
    rise, first = linear_regression([*fit], [*fit.values()])
    if abs(rise) < 1:
        rise, first = 0, min(fit.values())
    else:  # blur leaves some of a tilted wall outside its line
        first -= 1 + length / 500
    return Side(first, first + rise), bytes(255 * (share in fit) for share in shares)
