"""Find a maze's grid in a picture, from its long straight edges and the distance between them."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from statistics import fmean, median
from typing import NamedTuple

from everyway.formats.readers.image.pixel_arithmetic import BLANK, INK, Plane, Span
from everyway.maze import Work

Places = list[float]  # along one axis, in pixels
Edges = dict[float, int]  # where edges lie along one axis, in order, with the length of each

_SAMPLED_LINES = 70
_WEAK = 0.3  # of the usual peak
_NARROWEST = 2.7  # a cell's length over its width
_ENOUGH_STEPS = 5  # to trust one axis without the other


class Widths(NamedTuple):
    """Two estimates of the usual width of a wall, or else of a corridor, in pixels.

    Both take the shortest common run of like pixels in a picture's rows and columns. `by_count`
    calls a length common if many runs have it, and `by_area` if those runs cover many pixels.
    """

    by_count: int  # weighting each length by how often it occurs, which favours hairlines
    by_area: int  # weighting each length by the pixels that it covers


def usual_widths(mask: Plane) -> tuple[Widths, Widths]:
    """Estimate the pixel widths of (walls, corridors) from a mask of a picture's wall pixels."""
    lines = [
        line
        for lines in (mask.rows, mask.columns)
        for line in lines[:: len(lines) // _SAMPLED_LINES | 1]
    ]
    found = []
    for other in BLANK, INK:
        # Runs that touch the side of the picture may be margins.
        runs = [[*filter(None, line.split(other))] for line in lines]
        inner = Counter(
            len(run)
            for line, each in zip(lines, runs, strict=True)
            for run in each[line[:1] != other : len(each) - (line[-1:] != other)]
        )
        counts = inner or Counter(len(run) for each in runs for run in each)
        covered = {length: length * count for length, count in counts.items()}
        found.append(Widths(_shortest_common(counts), _shortest_common(covered)))
    return found[0], found[1]


def _shortest_common(weights: dict[int, int]) -> int:
    def near(length: int) -> range:
        return range(length, length + length // 8 + 1)

    pooled = {length: sum(weights.get(n, 0) for n in near(length)) for length in weights}
    most = max(pooled.values(), default=0)
    first = min((length for length in pooled if 5 * pooled[length] >= most), default=0)
    return max(near(first), key=lambda length: weights.get(length, 0))


def find_edges(lines: list[bytes], size: int, thickness: int = 0) -> Work[Edges]:
    """Find the long straight edges of walls in a picture. Return {position: total length}.

    `lines` are the rows of a mask of wall pixels, to find horizontal edges, or else its columns.
    Edges much shorter than `size` pixels are ignored. If the walls' `thickness` is given, the two
    edges of a wall are reported as one, along its middle.
    """
    slack = 0 if size < 8 else 1 + size // 50  # for an edge that wavers
    numbers = [*map(int.from_bytes, lines)]
    lengths: Counter[float] = Counter()
    rising = [0, *(after & ~before for before, after in pairwise(numbers))]
    falling = [0, *(before & ~after for before, after in pairwise(numbers))]
    for edges, shift in (rising, thickness), (falling, -thickness):
        for at, edge in enumerate(edges):
            if edge:
                near = 0
                for other in edges[max(0, at - slack) : at + slack + 1]:
                    near |= other
                if long := _long_parts(near, round(0.6 * size)) & edge:
                    lengths[at + shift / 2] += long.bit_count() // 8
            if at % 100 == 0:
                yield None
    peaks: Edges = {}
    reach = 0.3 * (size + thickness)
    for place, _ in lengths.most_common():
        if place in lengths:
            halves = range(-int(2 * reach), int(2 * reach) + 1)
            near_by = {p: lengths.pop(p) for by in halves if (p := place + by / 2) in lengths}
            peaks[fmean(near_by, [*near_by.values()])] = sum(near_by.values())
    return dict(sorted(peaks.items()))


def _long_parts(line: int, length: int) -> int:
    """Erase dark runs shorter than `length` from `line`, an int that holds a byte per pixel."""
    shifts, reached = [], 1
    while reached < length:
        shifts.append(8 * min(reached, length - reached))
        reached += shifts[-1] // 8
    for shift in shifts:
        line &= line >> shift
    for shift in shifts if line else ():
        line |= line << shift
    return line


def fit_grids(across: Edges, down: Edges) -> Iterator[tuple[Places, Places]]:
    """Yield (x positions, y positions) of evenly spaced grid lines that fit the detected edges.

    `across` maps the x position of each vertical edge to its length, and `down` does the same for
    horizontal ones. One grid is fitted to all the edges, and another to only the long ones.
    """
    every = [*across], [*down]
    weak = _WEAK * median([*across.values(), *down.values()] or [0])
    strong = [p for p in across if across[p] > weak], [p for p in down if down[p] > weak]
    for xs, ys in [every] if every == strong else [every, strong]:
        found = _fit_grid(xs, ys)
        if found and 1 / _NARROWEST < pitch(found[0]) / pitch(found[1]) < _NARROWEST:
            yield found


def _fit_grid(*axes: Places) -> tuple[Places, Places] | None:
    steps = [[b - a for a, b in pairwise(places)] for places in axes]
    if not all(steps):
        return None
    shared, filled = _unit(steps[0] + steps[1]), []
    for places, own in zip(axes, steps, strict=True):
        units = [_unit(own), shared][:: 1 if len(own) >= _ENOUGH_STEPS else -1]
        fits = [u for u in units if all(is_multiple(step, u) for step in own)]
        # Where walls are few, no two edges need be just one step apart.
        fits += [
            u
            for u in (shared / 2, shared / 3)
            if u >= 6 and all(is_multiple(step, u, 0.04) for step in steps[0] + steps[1])
        ]
        if not fits:
            return None
        filled.append(_filled(places, fits[0]))
    return filled[0], filled[1]


def _unit(steps: list[float]) -> float:
    """Estimate the grid spacing, as the mean of the shortest distances between edges."""
    least = min(steps)
    return fmean(step for step in steps if step <= min(1.35 * least + 0.5, 1.7 * least))


def is_multiple(length: float, unit: float, slack: float = 0.16) -> bool:
    count = round(length / unit)
    return count > 0 and abs(length - count * unit) <= 0.6 + slack * unit + 0.01 * length


def _filled(places: Places, unit: float) -> Places:
    filled = places[:1]
    for a, b in pairwise(places):
        count = round((b - a) / unit)
        filled += [a + (b - a) * at / count for at in range(1, count + 1)]
    return filled


def spans(places: Places, length: int) -> list[Span]:
    """Return the pixel range between each two neighbouring grid lines, clipped to `length`."""
    pixels = [max(0, min(length - 1, round(at))) for at in places[:-1]]
    ends = [min(length, round(at)) for at in places[1:]]
    return [(a, max(a + 1, b)) for a, b in zip(pixels, ends, strict=True)]


def pitch(places: Places) -> float:
    """Return the mean distance between neighbouring grid lines, in pixels."""
    return (places[-1] - places[0]) / (len(places) - 1)
