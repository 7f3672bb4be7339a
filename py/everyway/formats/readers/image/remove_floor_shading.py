"""Remove the shading from a floor, such as colour by distance, to leave only the lines on it."""

from collections import Counter
from math import exp, log

from everyway.formats.readers.image.grid_spacing import usual_widths
from everyway.formats.readers.image.pixel_arithmetic import Box, Plane, add_planes, brighter
from everyway.formats.readers.image.pixels import Pixels
from everyway.maze import Work

_SHADES = 5  # of 16; a floor that has so many is shaded
_DARKEST_FLOOR = 48  # what is darker stays ink, however wide it is
_NOISE = 6  # in brightness, which matters in the dark
_SCALE = 33  # makes a logarithm of brightness fit in seven bits


def is_shaded(brightness: Plane) -> bool:
    """Return whether a picture has many common greys, as it does if its floor is a gradient."""
    counts = Counter(shade // 16 for shade in brightness.sample())
    return sum(40 * count > counts.total() for count in counts.values()) >= _SHADES


def lines_only(pixels: Pixels, paper: Box, brightness: Plane) -> Work[Plane]:
    """Return a grey image of the picture with its floor's shading removed, leaving the lines.

    Each pixel's brightness is divided by that of the floor around it. `paper` is the part of
    `pixels` to use, and `brightness` is that part in grey.
    """
    if not pixels.photo:  # navy is far from black in its blue, but a photo smears that over lines
        red, green, blue = (
            Plane(pixels.width, each).crop(paper).mapped(lambda shade: shade // 2)
            for each in (pixels.red, pixels.green, pixels.blue)
        )
        strongest = yield from brighter((yield from brighter(red, green)), blue)
        brightness = strongest.mapped((2).__mul__)
    logs = brightness.mapped(_logarithm)
    # The floor is what is left when dips narrower than a few lines are filled (a closing).
    reach = 1 + min(usual_widths(brightness.inverted().above(at))[0].by_count for at in (127, 190))
    floor = yield from _spread(logs, reach + 1)
    floor = yield from _spread(floor.mapped((127).__sub__), reach + 1)
    least = _logarithm(_DARKEST_FLOOR)
    depth = yield from add_planes(
        (floor, lambda turned: max(least, 127 - turned)), (logs, (127).__sub__)
    )
    return depth.mapped(lambda value: 255 * exp((127 - value) / _SCALE))


def _logarithm(shade: int) -> int:
    return round(_SCALE * log(1 + shade / _NOISE))


def _spread(plane: Plane, reach: int) -> Work[Plane]:
    """Return the image with each pixel set to the brightest within `reach` pixels of it."""
    for _ in "across", "down":
        done = 0
        while step := min(2 * done + 1, reach - done, plane.height - 1):
            data, shift = plane.data, step * plane.width
            for moved in data[shift:] + bytes(shift), bytes(shift) + data[:-shift]:
                plane = yield from brighter(plane, Plane(plane.width, moved))
            done += step
        plane = plane.transposed
    return plane
