"""Finding the regular grid behind a picture, one axis at a time, despite scaling and noise."""

from itertools import pairwise
from math import gcd

from everyway.formats.readers.pictures.bitmap import DARK, LIGHT, Bitmap

_NOISE = 0.04  # of the strongest edge
_ENOUGH_BANDS = 8  # to tell the size of a tile without the outermost, which may be margins


def tile_centres(bitmap: Bitmap, crisp: bool) -> tuple[list[int], list[int]]:
    """The middle pixel of each column of tiles and of each row; none if there is no grid."""
    across, down = _edges(bitmap.columns, crisp), _edges(bitmap.rows, crisp)
    inner = _inner_bands(across) + _inner_bands(down)
    exact, unit = gcd(*across, *down), _unit(inner or [1])
    margins = [b - a for edges in (across, down) for a, b in (edges[:2], edges[-2:])]
    if len(inner) > _ENOUGH_BANDS and not all(_is_multiple(margin, unit) for margin in margins):
        across = _without_margins(bitmap.columns, across, round(unit))
        down = _without_margins(bitmap.rows, down, round(unit))
    elif exact > 1 and (len(inner) <= _ENOUGH_BANDS or gcd(*inner) == exact):
        unit = exact
    xs, ys = _centres(across, unit), _centres(down, unit)
    if xs and ys:
        return xs, ys
    return _centres(across), _centres(down)  # tiles that are not square


def ruled_centres(lines: list[bytes], crisp: bool) -> list[int]:
    """The middle of each tile along one axis, if a hairline parts every tile from the next."""
    edges = _edges(lines, crisp)
    inner = _inner_bands(edges)
    wide, thin = sorted((inner[::2], inner[1::2]), key=lambda bands: -min(bands, default=0))
    if len(wide) < 3 or max(wide) > min(wide) + 2 or 4 * max(thin) > min(wide):
        return []
    return [(a + b) // 2 for a, b in pairwise(edges) if abs(b - a - wide[0]) <= 2 + max(thin)]


def _without_margins(lines: list[bytes], edges: list[int], unit: int) -> list[int]:
    """`edges`, less an outermost band that is blank. One that is all dark is one tile of wall."""
    edges = [*edges]
    if LIGHT not in lines[0]:
        edges[0] = max(0, edges[1] - unit)
    if LIGHT not in lines[-1]:
        edges[-1] = min(len(lines), edges[-2] + unit)
    return edges[DARK not in lines[0] : len(edges) - (DARK not in lines[-1])]


def _edges(lines: list[bytes], crisp: bool) -> list[int]:
    """Where one band of like lines gives way to the next, with both ends of the picture."""
    numbers = map(int.from_bytes, lines)
    changes = [0, *((a ^ b).bit_count() for a, b in pairwise(numbers)), 0]
    floor = 0 if crisp else _NOISE * max(changes)
    found = [at for at, change in enumerate(changes) if change > floor]
    # Blur spreads an edge over neighbouring lines. Where most lines are edges, they are real.
    if not crisp and len(found) < 0.7 * len(lines):
        found = [
            at
            for at in found
            if changes[at - 1] < changes[at] >= changes[at + 1] and 1 < at < len(lines) - 1
        ]
    return [0, *found, len(lines)]


def _inner_bands(edges: list[int]) -> list[int]:
    """The widths between edges, but for the outermost, which may be margins."""
    return [b - a for a, b in pairwise(edges[1:-1])]


def _centres(edges: list[int], unit: float = 0) -> list[int]:
    inner = _inner_bands(edges)
    unit = unit or _unit(inner or [edges[1]])
    if not all(_is_multiple(band, unit) for band in inner):
        return []
    centres = []
    for a, b in pairwise(edges):
        # A margin or a heavy outer wall fits no whole number of tiles, and counts as one at most.
        count = round((b - a) / unit) if _is_multiple(b - a, unit) else int(b - a > unit / 2)
        centres += [a + (b - a) * (2 * at + 1) // (2 * count) for at in range(count)]
    return centres


def evenly_spaced(places: list[int]) -> list[int]:
    """`places` with any that were skipped filled in, or nothing if they keep no step."""
    steps = [b - a for a, b in pairwise(places)]
    unit = _unit(steps)
    if not all(_is_multiple(step, unit) for step in steps):
        return []
    filled = places[:1]
    for a, b in pairwise(places):
        count = round((b - a) / unit)
        filled += [a + (b - a) * at // count for at in range(1, count + 1)]
    return filled


def _unit(lengths: list[int]) -> float:
    """The mean of the shortest lengths. Scaling by a fraction makes them differ by a pixel."""
    least = min(lengths)
    ones = [length for length in lengths if length <= least * 1.3 + 1] if least > 1 else [1]
    return sum(ones) / len(ones)


def _is_multiple(length: int, unit: float) -> bool:
    count = round(length / unit)
    return count > 0 and abs(length - count * unit) <= max(1, 0.15 * unit) + 0.02 * length
