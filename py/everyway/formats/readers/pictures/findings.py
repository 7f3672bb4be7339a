"""What the readers of lines and of tiles have in common: their result, and where wall begins."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise

from everyway.formats.readers.plans import Plan

_CLEAR_GAP = 0.09  # of the whole range of shades
_DARKEST_FLOOR = 0.25


@dataclass(frozen=True)
class Finding:
    """A reading that agrees with the picture. Its plan has no ends yet."""

    plan: Plan
    xs: list[float]  # where the cells meet, in pixels
    ys: list[float]
    walled: bool  # all round, but for the plan's openings
    ruled: bool = False  # with grid lines, which show how far it goes
    backed: bool = False  # its outer wall is so heavy that it may be a background
    ringed: bool = False  # by bare floor, so that what lies within may be the real maze


def cuts(darknesses: Iterable[float]) -> list[float]:
    """The middle of each clear gap among some shades, from the lightest. Wall begins at one.

    There are none if the lightest shades run on into dark ones: that is no clean drawing.
    """
    shades = sorted(set(map(round, darknesses)))
    span = shades[-1] - shades[0]
    gaps = [(a, b) for a, b in pairwise(shades) if b - a > max(3, _CLEAR_GAP * span)]
    if not gaps or gaps[0][0] - shades[0] > max(
        _DARKEST_FLOOR * span, 0.7 * (gaps[0][1] - gaps[0][0])
    ):
        return []
    return [(a + b) / 2 for a, b in gaps]
