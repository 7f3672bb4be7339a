"""Separate a picture into floor, walls and coloured patches, such as a start dot or a solution.

A pixel's *tint* is its colour apart from brightness, so black, grey and white have the same tint. A
pixel counts as coloured if its tint differs from the floor's and from the walls'. A mix of those
two does not count, since that is only blur at the edge of a wall.
"""

from cmath import phase
from collections import Counter, defaultdict
from collections.abc import Iterable
from math import degrees
from typing import NamedTuple

from everyway.formats.readers.image.pixel_arithmetic import Plane, add_planes
from everyway.formats.readers.image.pixels import Pixels
from everyway.maze import Work

_STEP = 8
# A tint is a point in a plane with grey at the origin, packed into a byte that indexes this list.
_TINTS = [complex(code // 16 - 8, code % 16 - 8) * _STEP for code in range(256)]  # blue, red
_GREY = _TINTS.index(0)
_HUES = {15: "blue", 80: "purple", 132: "red", 188: "yellow", 272: "green", 360: "blue"}  # degrees
_COLOURED = 15  # how far a coloured pixel's tint must lie from those of wall and floor
_SMEAR = 18  # and how much further in a photo, if it is as dark as a wall
_LEAST_CONTRAST = 20
_REGIONS = 12  # along each side, to measure how widely a colour is spread


class Palette(NamedTuple):
    """A guess at the colours of a picture's floor and walls."""

    floor: int  # brightness
    contrast: int  # how much darker the darkest walls are
    floor_tint: complex
    wall_tint: complex

    def with_floor_of(self, brightness: Plane, tints: Plane) -> "Palette":
        """Return a copy with the floor's colour measured anew, from the pixels given.

        `brightness` and `tints` are their lightness and colour. If the new floor would be hard to
        tell from the walls, the old one is kept.
        """
        floor, tint = _floor(brightness, tints)
        contrast = self.contrast + floor - self.floor
        return (
            Palette(floor, contrast, tint, self.wall_tint) if 2 * contrast > self.contrast else self
        )


class Layers(NamedTuple):
    """A picture split into separate images of its walls and of its coloured patches."""

    darkness: Plane  # 0 on the floor
    coloured: Plane  # a mask of the pixels that are neither wall nor floor in colour
    walls: Plane  # the darkness of all but the coloured pixels
    tints: Plane
    contrast: int
    photo: bool

    def transposed(self) -> "Layers":
        darkness, coloured, walls, tints = (plane.transposed for plane in self[:4])
        return Layers(darkness, coloured, walls, tints, self.contrast, self.photo)


def brightness_and_tints(pixels: Pixels) -> Work[tuple[Plane, Plane]]:
    """Split an RGB picture into two images of a byte per pixel: brightness and tint.

    A tint is a colour apart from its brightness: four bits for how blue it is, four for how red.
    """
    red, green, blue = (Plane(pixels.width, c) for c in (pixels.red, pixels.green, pixels.blue))
    if red == green == blue:
        return red, no_tints(red)
    bright = yield from add_planes(
        (red, (0.299).__mul__), (green, (0.587).__mul__), (blue, (0.114).__mul__)
    )
    less = (bright, lambda value: 128 - (value + 1) // 2)
    blueness = yield from add_planes((blue, lambda value: value // 2), less)
    redness = yield from add_planes((red, lambda value: value // 2), less)
    return bright, (yield from add_planes((blueness, lambda v: 16 * _digit(v)), (redness, _digit)))


def no_tints(brightness: Plane) -> Plane:
    return brightness.mapped(lambda _: _GREY)


def _digit(value: int) -> int:
    return max(0, min(15, round((value - 128) / _STEP) + 8))


def hue(tints: Iterable[int]) -> str:
    """Return a name, such as "green", for the average colour of some pixels.

    `tints` has a byte for each pixel: four bits for how blue it is, and four for how red.
    """
    angle = degrees(phase(sum(_TINTS[code] for code in tints))) % 360
    return next(name for upto, name in _HUES.items() if angle <= upto)


def palettes(brightness: Plane, tints: Plane) -> list[Palette]:
    """Return up to three guesses at a picture's floor and wall colours, the likeliest first.

    Walls are taken to be darker than floor. `tints` holds each pixel's colour apart from
    brightness.
    """
    floor, floor_tint = _floor(brightness, tints)
    samples = [*zip(brightness.sample(), tints.sample(), strict=True)]
    colours = Counter(samples)
    least = max(_LEAST_CONTRAST, min(50, (floor - min(colours)[0]) // 3))
    families = {}
    for shade, code in colours:
        tint = _TINTS[code] - floor_tint * shade / max(1, floor)  # less that of the floor in shadow
        if floor - shade >= (_LEAST_CONTRAST if abs(tint) > 3 * _COLOURED else least):
            families[shade, code] = _family(tint, floor - shade)
    inks, regions = defaultdict(list), defaultdict(set)
    step, width, height = brightness.sampling_step, brightness.width, brightness.height
    for at, colour in enumerate(samples):
        if (family := families.get(colour)) is not None:
            y, x = divmod(at * step, width)
            inks[family].append(colour)
            regions[family].add((x * _REGIONS // width, y * _REGIONS // height))
    widest = max(map(len, regions.values()), default=0)
    spread = [family for family in inks if 3 * len(regions[family]) >= widest or family < 0]
    spread.sort(
        key=lambda family: (
            -len(regions[family]) * len(inks[family]) ** 0.2 * (1.6 if family < 0 else 1)
        )
    )
    found = []
    for family in spread[:3]:
        darkest = sorted(inks[family])[: len(inks[family]) // 8 + 1]
        tint = sum(_TINTS[code] for _, code in darkest) / len(darkest)
        found.append(Palette(floor, floor - darkest[len(darkest) // 4][0], floor_tint, tint))
    # Where much is far lighter than the floor, these walls are just a shading of the real floor.
    lightest = sorted(brightness.sample())[-1 - len(samples) // 50]
    return [palette for palette in found if lightest - floor < palette.contrast]


def _family(tint: complex, darkness: int) -> int:
    """Return which of eight hues (0 to 7) a colour is nearest to, or -1 if it is nearly grey.

    `tint` is the colour as complex(blueness, redness), so grey is 0 and the angle is the hue. A
    colour of greater `darkness` needs a stronger tint to count as anything but grey.
    """
    return -1 if abs(tint) < 5 + darkness / 14 else round(degrees(phase(tint)) / 45) % 8


def _floor(brightness: Plane, tints: Plane) -> tuple[int, complex]:
    """Return the commonest light colour, taken to be the floor's, as (brightness, tint).

    The tint is complex(blueness, redness), so grey is 0. `tints` has each pixel's, as a byte.
    """
    shades = brightness.sample()
    counts, mean = Counter(shades), sum(shades) // len(shades)
    usual = max(range(mean, 256), key=lambda at: sum(counts[at + by] for by in range(-4, 5)))
    colours = Counter(zip(shades, tints.sample(), strict=True))
    near = {colour: count for colour, count in colours.items() if abs(colour[0] - usual) < 5}
    tint = sum(_TINTS[code] * count for (_, code), count in near.items()) / sum(near.values())
    return max(range(usual - 4, usual + 5), key=counts.__getitem__), tint


def separate_layers(brightness: Plane, tints: Plane, palette: Palette, photo: bool) -> Work[Layers]:
    floor, wall = palette.floor_tint, palette.wall_tint

    def strength(code: int) -> float:
        sides = (floor, wall), (floor, 0j), (wall, 0j)
        return min(100, *(_distance(_TINTS[code], *side) for side in sides))

    def leeway(dark: int) -> float:
        return _SMEAR * (1 - photo * max(0, min(1, 5 * (dark / palette.contrast - 0.8))))

    darkness = brightness.mapped(palette.floor.__sub__)
    if tints.data.strip(tints.data[:1]):
        colour = yield from add_planes((tints, strength), (darkness, leeway))
        coloured = colour.above(_COLOURED + _SMEAR + photo * abs(wall - floor) / 6)
    else:
        coloured = Plane(tints.width, bytes(len(tints.data)))
    yield None
    return Layers(darkness, coloured, darkness.without(coloured), tints, palette.contrast, photo)


def _distance(point: complex, a: complex, b: complex) -> float:
    """Return the distance from `point` to the line segment between `a` and `b`."""
    along = ((point - a) / (b - a)).real if a != b else 0
    return abs(point - a - max(0, min(1, along)) * (b - a))
