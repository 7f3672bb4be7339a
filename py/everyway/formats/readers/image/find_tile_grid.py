"""Find where the tiles of a picture meet, and whether grid lines are drawn there."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from math import inf
from statistics import fmean, median

from everyway.formats.readers.assumptions import fault
from everyway.formats.readers.image.colours import Layers
from everyway.formats.readers.image.grid_spacing import (
    Edges,
    Places,
    Widths,
    fit_grids,
    is_multiple,
    pitch,
)
from everyway.formats.readers.image.pixel_arithmetic import Box, Plane, Span, mean_values, part
from everyway.maze import Position, Work

Seam = tuple[Position, Position]

# In pixels' widths of the darkest wall.
_FAINTEST, _PLAIN, _WALL = 0.06, 0.15, 0.45


def find_grid_lines(
    layers: Layers, across: list[Span], down: list[Span], bare: dict[Position, float], framed: bool
) -> Work[Box | None]:
    """Return the area of a picture where thin lines are drawn between floor tiles, or None.

    The area is counted in tiles. Raise Fault if some lines are much darker than the rest, like
    walls.

    `layers` is the picture, and `across` and `down` are the pixel ranges of its columns and rows.
    `bare` has the darkness of each empty floor tile. Unless it is cropped to the outer wall
    (`framed`), some tiles may be only margin, and need no lines.
    """
    weights = yield from _seam_darkness(layers, across, down, bare)
    if not weights:
        return None
    # Without a frame, up to half of the seams may lie in the margin.
    usual = median(sorted(weights.values())[0 if framed else len(weights) // 2 :])
    drawn = [seam for seam, weight in weights.items() if weight > 0.4 * usual]
    columns = _common_span([a[0] for a, b in drawn if a[0] == b[0]])
    rows = _common_span([a[1] for a, b in drawn if a[1] == b[1]])
    box = Box.of(columns, rows)
    due = sum(framed or all(map(box.contains, seam)) for seam in weights)
    grid_lines = usual > _FAINTEST and len(drawn) >= 0.9 * due > 3
    heaviest = max(weights, key=weights.__getitem__)
    if weights[heaviest] > _WALL + 2 * usual * grid_lines or (
        usual > _PLAIN and not (grid_lines or framed)
    ):
        raise fault("unclear wall", cell=heaviest[0])
    return box if grid_lines else None


def _common_span(places: list[int]) -> Span:
    """Return (lowest, highest + 1) of the row or column numbers that occur often in `places`.

    Often means over a third as many times as the commonest. So [2, 2, 2, 3, 3, 3, 9] gives (2, 4).
    """
    counts = Counter(places or [0])
    common = [place for place, count in counts.items() if 3 * count > max(counts.values())]
    return min(common), max(common) + 1


def _seam_darkness(
    layers: Layers, across: list[Span], down: list[Span], bare: dict[Position, float]
) -> Work[dict[Seam, float]]:
    """Return how much darker the boundary between each two floor tiles is than the tiles.

    `across` and `down` are the pixel ranges of the columns and rows in the picture `layers`. `bare`
    has the darkness of each empty floor tile.
    """
    weights = {}
    views = (layers.walls, across, down), (layers.walls.transposed, down, across)
    for turned, (walls, along, parted) in enumerate(views):
        middles = [part(span, 0.25, 0.75) for span in along]
        for row, ((_, top), (bottom, _)) in enumerate(pairwise(parted)):
            width = max(1, bottom - top)
            means = yield from mean_values(walls, middles, [(top, top + width)])
            for at, mean in enumerate(means):
                a, b = ((row, at), (row + 1, at)) if turned else ((at, row), (at, row + 1))
                if a in bare and b in bare:
                    weights[a, b] = (mean - max(bare[a], bare[b])) * width / layers.contrast
    return weights


_SMALL = 64  # pixels along a side; a picture no larger may well be drawn a pixel to a tile
FEW_TILES = 450


def tilings(
    across: Edges, down: Edges, ink: Plane, walls: Widths, floors: Widths
) -> Iterator[tuple[Places, Places]]:
    """Yield each grid of tiles that might fit a picture, as the x and y positions of its lines.

    `ink` is a mask of the wall pixels. `across` and `down` say at which x and y positions walls
    begin or end in it. `walls` and `floors` are the usual widths of walls and corridors.
    """
    edges: tuple[Places, Places] = [0, *across, ink.width], [0, *down, ink.height]
    bands = [[b - a for a, b in pairwise(places)] for places in edges]
    if all(map(_alternates, bands)) or _is_stretched(*bands):
        yield edges
    if min(len(across), len(down)) < 3:  # too few to go by, so the picture's sides count as well
        across, down = dict.fromkeys(edges[0], 1), dict.fromkeys(edges[1], 1)
    for xs, ys in fit_grids(across, down):
        unit = min(pitch(xs), pitch(ys))
        if unit < 1.5 and max(ink.width, ink.height) > _SMALL:
            meant = walls.by_area == floors.by_area == 1 and 4 * len(across) > 3 * len(xs)
        else:  # with wide corridors, the unit is no tile but the width of a line
            widest = 6 if len(xs) * len(ys) < FEW_TILES else 2.6 if unit < 4 else inf
            meant = (
                min(walls.by_count, floors.by_count) < 3.5 * unit and floors.by_area < widest * unit
            )
        if meant:
            yield xs, ys


def _alternates(bands: list[float]) -> bool:
    """Return whether the widths in `bands` alternate between a wall's width and a corridor's."""
    walls, corridors = bands[2:-2:2], bands[1::2]
    if len(bands) % 2 == 0 or len(walls) < 2:
        return False
    ratio = fmean(walls) / fmean(corridors)
    even = all(max(each) - min(each) <= 1 + 0.2 * min(each) for each in (walls, corridors))
    return even and (0.45 < ratio < 0.85 or 1.18 < ratio < 7)


def _is_stretched(across: list[float], down: list[float]) -> bool:
    """Return whether the tile widths `across` and heights `down` are a mix of 1 and 2 pixels.

    That happens when a picture with one pixel for each tile is enlarged by less than twice.
    """
    if min(len(across), len(down)) < 11 or {*across, *down} != {1, 2}:
        return False
    return fmean(across) > 1.15 and abs(fmean(across) - fmean(down)) < 0.08


def extended(places: Places, length: int, framed: bool) -> tuple[Places, bool]:
    """Continue the evenly spaced grid lines `places` out to both edges of a picture.

    `length` is the picture's size along that axis, in pixels. Return (all the lines' positions,
    whether both edges fall on a line). If it is cropped to the outer wall (`framed`), nearly will
    do.
    """
    unit, whole, ends = pitch(places), True, []
    for rest in places[0], length - places[-1]:
        fits = rest < 1 or is_multiple(rest, unit, 0.1 if framed else 0.03)
        whole &= fits
        count = round(rest / unit) if fits else int(rest / unit + 0.4)
        count = min(count, 1) if framed and not fits else count  # a heavy outer wall is one tile
        ends.append([min(rest, unit * at) for at in range(1, count + 1)])
    before = [places[0] - by for by in reversed(ends[0])]
    return [*before, *places, *(places[-1] + by for by in ends[1])], whole
