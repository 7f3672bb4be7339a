"""Images with one byte per pixel, and fast arithmetic on all their pixels at once.

A loop over pixels would take minutes in the browser. So `bytes.translate` applies a function to
each, and two images are added by reading each one's bytes as one huge integer. No pixel's sum may
pass 255, or it would carry into its neighbour.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from everyway.maze import Work

Span = tuple[int, int]  # the first pixel, and the one after the last

INK, BLANK = b"\xff", b"\0"  # the two values in a mask

_AT_A_TIME = 200_000  # pixels between yields
_SAMPLES = 20_000
_ROWS_AVERAGED = 24


class Box(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int

    @classmethod
    def of(cls, across: Span, down: Span) -> "Box":
        return cls(across[0], down[0], across[1], down[1])

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def height(self) -> int:
        return self.bottom - self.top

    @property
    def area(self) -> int:
        return self.width * self.height

    def contains(self, place: tuple[int, int]) -> bool:
        return self.left <= place[0] < self.right and self.top <= place[1] < self.bottom

    def overlaps(self, other: "Box") -> bool:
        both = self.joined(other)
        return both.width < self.width + other.width and both.height < self.height + other.height

    def joined(self, other: "Box") -> "Box":
        return Box(*map(min, self[:2], other[:2]), *map(max, self[2:], other[2:]))


@dataclass(frozen=True)
class Plane:
    """One channel of an image, with a byte per pixel. As a mask, it holds only 255 and 0."""

    width: int
    data: bytes

    @property
    def height(self) -> int:
        return len(self.data) // self.width

    @property
    def box(self) -> Box:
        return Box(0, 0, self.width, self.height)

    @cached_property
    def rows(self) -> list[bytes]:
        return [self.data[at : at + self.width] for at in range(0, len(self.data), self.width)]

    @cached_property
    def columns(self) -> list[bytes]:
        return [self.data[x :: self.width] for x in range(self.width)]

    @cached_property
    def transposed(self) -> "Plane":
        return Plane(self.height, b"".join(self.columns))

    def crop(self, box: Box) -> "Plane":
        if box == self.box:
            return self
        rows = self.rows[box.top : box.bottom]
        return Plane(box.width, b"".join(row[box.left : box.right] for row in rows))

    def erased(self, box: Box) -> "Plane":
        data = bytearray(self.data)
        for at in range(box.top * self.width, box.bottom * self.width, self.width):
            data[at + box.left : at + box.right] = bytes(box.width)
        return Plane(self.width, bytes(data))

    def ink_box(self, box: Box) -> Box | None:
        """Return the bounding box of this mask's set pixels inside `box`, or None if none are."""
        left, top, right, bottom = box
        ys = [y for y in range(top, bottom) if self.rows[y].find(INK, left, right) >= 0]
        if not ys:
            return None
        first = min(self.rows[y].find(INK, left, right) for y in ys)
        last = max(self.rows[y].rfind(INK, left, right) for y in ys)
        return Box(first, ys[0], last + 1, ys[-1] + 1)

    def inverted(self) -> "Plane":
        return self.mapped((255).__sub__)

    def mapped(self, function: Callable[[int], float]) -> "Plane":
        return Plane(self.width, self.data.translate(table(function)))

    def above(self, level: float) -> "Plane":
        """Return a mask of the pixels whose value exceeds `level`."""
        return self.mapped(lambda value: 255 * (value > level))

    def without(self, mask: "Plane") -> "Plane":
        if INK not in mask.data:
            return self
        kept = int.from_bytes(self.data) & ~int.from_bytes(mask.data)
        return Plane(self.width, kept.to_bytes(len(self.data)))

    @property
    def sampling_step(self) -> int:
        """How many pixels to step from one sample of this image to the next.

        It is 1 or a prime, so that the samples do not all fall on a maze's grid lines.
        """
        steps = [step for step in (3, 7, 13, 31, 61, 127, 251, 509, 1021) if self.width % step]
        return next((step for step in (1, *steps) if step * _SAMPLES >= len(self.data)), 1031)

    def sample(self) -> bytes:
        return self.data[:: self.sampling_step]


def table(function: Callable[[int], float]) -> bytes:
    """Return a `bytes.translate` table that applies `function`, clamped to between 0 and 255."""
    values = map(round, map(function, range(256)))
    return bytes([0 if value < 0 else 255 if value > 255 else value for value in values])


def add_planes(*terms: tuple[Plane, Callable[[int], float]]) -> Work[Plane]:
    """Return the image f(a) + g(b) + ..., pixel by pixel, given the pairs (a, f), (b, g), ..."""
    first, pieces = terms[0][0], []
    tables = [(plane.data, table(function)) for plane, function in terms]
    for at in range(0, len(first.data), _AT_A_TIME):
        parts = [data[at : at + _AT_A_TIME].translate(values) for data, values in tables]
        pieces.append(sum(map(int.from_bytes, parts)).to_bytes(len(parts[0])))
        yield None
    return Plane(first.width, b"".join(pieces))


def brighter(one: Plane, other: Plane) -> Work[Plane]:
    """Return the pixel-by-pixel maximum of two images, whose values must be at most 127."""
    lead = yield from add_planes((one, (127).__sub__), (other, int))
    return (yield from add_planes((one, int), (lead, (-127).__add__)))


def mean_values(plane: Plane, xs: Sequence[Span], ys: Sequence[Span]) -> Work[list[float]]:
    """Return the mean pixel value in each cell of a grid, row by row.

    `xs` and `ys` are the pixel ranges of the grid's columns and rows.
    """
    means: list[float] = []
    for top, bottom in ys:
        rows = plane.rows[top : bottom : (bottom - top) // _ROWS_AVERAGED + 1]
        if not any(row.strip(BLANK) for row in rows):
            means += [0] * len(xs)
            continue
        upto = [0, *accumulate(map(sum, zip(*rows, strict=True)) if rows[1:] else rows[0])]
        means += [(upto[b] - upto[a]) / ((b - a) * len(rows)) for a, b in xs]
        yield None
    return means


def part(span: Span, start: float, end: float) -> Span:
    """Return the part of `span` between two fractions of its length, at least one pixel long."""
    first, length = span[0], span[1] - span[0]
    a = min(first + round(start * length), span[1] - 1)
    b = first + round(end * length)
    return (a, b) if a < b else (at := first + int((start + end) / 2 * length), at + 1)
