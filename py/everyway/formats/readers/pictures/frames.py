"""Finding the outer wall of a maze among whatever else a picture shows, and setting it upright."""

from itertools import combinations, pairwise, product
from statistics import linear_regression
from typing import NamedTuple

from everyway.formats.readers.pictures.planes import BLANK, INK, Box, Plane
from everyway.maze import Point, Work

_MOST_BOXES = 20
_SPECK = 12  # pixels
_RIM = 2  # pixels; a screenshot may have caught its window's edge, which joins all that it shows
_SMALLEST_TILTED = 40  # pixels along a side
_PROBES = 100  # along each side
_STEEPEST = 0.2


class Side(NamedTuple):
    """How far a wall's outer face lies inside a box, at its two ends."""

    first: float
    last: float

    def at(self, share: float) -> float:
        return self.first + share * (self.last - self.first)


class Frame(NamedTuple):
    box: Box
    left: Side = Side(0, 0)
    top: Side = Side(0, 0)
    right: Side = Side(0, 0)
    bottom: Side = Side(0, 0)

    @property
    def tilted(self) -> bool:
        return any(side.first != side.last for side in self[1:])

    def straightening(self, plane: Plane) -> Work[Plane]:
        """What lies within the frame, with its sides made upright and then level."""
        plane = plane.cut(self.box)
        if not any(map(any, self[1:])):
            return plane
        left, right = self._corners()[0::2], self._corners()[1::2]
        ends = [(a[0] / plane.width, b[0] / plane.width) for a, b in zip(left, right, strict=True)]
        top, bottom = (
            Side(*map(side.at, end))
            for side, end in zip((self.top, self.bottom), ends, strict=True)
        )
        plane = yield from _squaring(plane, self.left, self.right)
        return (yield from _squaring(plane.transposed, top, bottom)).transposed

    def point(self, across: float, down: float) -> Point:
        """Where in the picture a point lies, given in shares of the straightened frame."""
        weights = [a * b for b in (1 - down, down) for a in (1 - across, across)]
        x, y = (
            sum(map(float.__mul__, axis, weights)) for axis in zip(*self._corners(), strict=True)
        )
        return self.box.left + x, self.box.top + y

    def _corners(self) -> list[Point]:
        """Within the box, in reading order."""
        width, height = self.box.right - self.box.left, self.box.bottom - self.box.top
        corners = []
        for low, far in product((0, 1), repeat=2):
            x, y = 0.0, 0.0
            for _ in range(4):  # the sides are nearly at right angles, so this closes in fast
                x = float(width - self.right.at(y / height) if far else self.left.at(y / height))
                y = float(height - self.bottom.at(x / width) if low else self.top.at(x / width))
            corners.append((x, y))
        return corners


def _squaring(plane: Plane, left: Side, right: Side) -> Work[Plane]:
    """Each row stretched from side to side. Pixels are repeated, never dropped: lines are thin."""
    spans = []
    for y in range(plane.height):
        share = (y + 0.5) / plane.height
        start = left.at(share)
        spans.append((round(start), max(1, round(plane.width - right.at(share) - start))))
    width, rows = max(length for _, length in spans), []
    for row, (start, length) in zip(plane.rows, spans, strict=True):
        kept = (row[:1] * -start + row[max(0, start) :]).ljust(length, row[-1:])
        extra = width - length
        cuts = [0, *(length * (2 * at + 1) // (2 * extra) for at in range(extra)), length - 1]
        rows.append(b"".join([kept[a : b + 1] for a, b in pairwise(cuts)]))
        if len(rows) % 100 == 0:
            yield
    return Plane(width, b"".join(rows))


def finding_boxes(ink: Plane) -> Work[list[Box]]:
    """The things in a mask that have blank all round them, largest first."""
    found = set()
    rim = _RIM if min(ink.width, ink.height) > 100 * _RIM else 0
    for across, down in product((2, 1, 3), repeat=2):
        x, y = ink.width * across // 4, ink.height * down // 4
        box, limits = [x, y, x + 1, y + 1], (0, 0, ink.width, ink.height)
        grown = _SPECK
        while free := [side for side in range(4) if box[side] != limits[side]]:
            inked = [side for side in free if _has_ink_beyond(ink, box, side, rim)]
            if grown and not inked:
                if grown >= min(_SPECK, box[2] - box[0]):
                    found.add(trimmed(ink, Box(*box)))
                    yield
                grown = 0
            grown += bool(inked)
            for side in inked or free:
                box[side] += 1 if side > 1 else -1
        yield
    found.add(trimmed(ink, ink.box))
    boxes = [box for box in found if box and 200 * box.area > len(ink.data)]
    return sorted(boxes, key=lambda box: (-box.area, box))[:_MOST_BOXES]


def _has_ink_beyond(ink: Plane, box: list[int], side: int, rim: int) -> bool:
    lines, start, end = (ink.rows, box[0], box[2]) if side % 2 else (ink.columns, box[1], box[3])
    line = lines[box[side] - (side < 2)]
    return line.find(INK, max(rim, start - 1), min(len(line) - rim, end + 1)) >= 0


def trimmed(ink: Plane, box: Box) -> Box | None:
    """The least box that holds all the ink in `box`."""
    left, top, right, bottom = box
    xs = [x for x in range(left, right) if ink.columns[x].find(INK, top, bottom) >= 0]
    ys = [y for y in range(top, bottom) if ink.rows[y].find(INK, left, right) >= 0]
    return Box(xs[0], ys[0], xs[-1] + 1, ys[-1] + 1) if xs else None


def frame_in(ink: Plane, box: Box) -> Frame | None:
    """Four straight sides that the outermost ink in `box` follows, but for a few gaps."""
    left, top, right, bottom = box
    rows = [row[left:right] for row in _probes(ink.rows[top:bottom])]
    columns = [column[top:bottom] for column in _probes(ink.columns[left:right])]
    views = rows, columns, [row[::-1] for row in rows], [column[::-1] for column in columns]
    depths = [[line.find(INK) if INK in line else len(line) for line in view] for view in views]
    if _is_closed([bytes(255 * (depth == 0) for depth in side) for side in depths], 0.9):
        return Frame(box)
    lengths = [bottom - top, right - left] * 2
    if min(lengths) >= _SMALLEST_TILTED:
        sides, followed = zip(*map(_fitted, depths, lengths), strict=True)
        if _is_closed([*followed], 0.75):
            return Frame(box, *sides)
    flush = [bytes(255 * (depth == 0) for depth in side) for side in depths]
    return Frame(box) if _is_closed(flush, 0.75) else None


def _probes(lines: list[bytes]) -> list[bytes]:
    count = min(_PROBES, len(lines))
    return [lines[(2 * at + 1) * len(lines) // (2 * count)] for at in range(count)]


def _is_closed(sides: list[bytes], least: float) -> bool:
    shares = [side.count(INK) / len(side) for side in sides]
    gaps = [side.strip(BLANK).count(INK + BLANK) for side in sides]
    each = all(s >= least - 0.1 or (s > 0.4 and g < 2) for s, g in zip(shares, gaps, strict=True))
    return each and sum(shares) >= 4 * least


def _fitted(depths: list[int], length: int) -> tuple[Side, bytes]:
    """The straight line that most depths lie on, and a mask of those that do."""
    points = [((at + 0.5) / len(depths), depth) for at, depth in enumerate(depths)]
    slack = 1.1 + length / 250

    def on(side: Side) -> list[bool]:
        first, rise = side.first, side.last - side.first
        return [abs(first + share * rise - depth) <= slack for share, depth in points]

    tried = [Side(min(depths), min(depths))]
    for (a, near), (b, far) in combinations(points[len(points) // 20 :: len(points) // 8], 2):
        if abs(rise := (far - near) / (b - a)) <= _STEEPEST * length:
            tried.append(Side(near - a * rise, near + (1 - a) * rise))
    followed = max(map(on, tried), key=sum)
    kept = [point for point, is_on in zip(points, followed, strict=True) if is_on]
    if len(kept) < 2:
        return tried[0], BLANK
    rise, first = linear_regression(*zip(*kept, strict=True))
    if abs(rise) < 1:
        rise, first = 0, min(depth for _, depth in kept)
    # Blur leaves some of a tilted wall outside its line.
    first -= 1 + length / 500 if rise else 0
    return Side(first, first + rise), bytes(255 * is_on for is_on in followed)
