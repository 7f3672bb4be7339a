"""Draw several routes side by side, like the lines of a metro map.

Routes that share a passage are drawn next to each other in it, and keep their order for as long as
they run together. The one that will turn off to the right is put on the right from the beginning,
so that the lines cross as seldom as possible.
"""

from cmath import phase, rect
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations, groupby, pairwise
from math import dist
from typing import NamedTuple

from everyway.drawing.palette import Palette
from everyway.drawing.primitives import Fill, Picture, Stroke, Text, disc, path_of
from everyway.drawing.route_lines import DECK, heading, route_lines, shifted, strands, trace
from everyway.maze import Maze, Point, Polyline, Route, Work

MOST_LANES = 8

_WIDEST_PITCH = 0.2  # between the middles of two lanes
_BUNDLE_SHARE = 0.74  # the share of a doorway that a full bundle may take

Segment = tuple[Point, Point]  # two points of a line, the lesser first


class Lane(NamedTuple):
    """The line along which one route is drawn, moved sideways to make room for the others."""

    lines: list[Polyline]  # one, and one more for each jump
    width: float
    badge: Point  # a spot for the route's number, where it has the fewest companions


def lay_lanes(maze: Maze, routes: Sequence[Route]) -> Work[list[Lane]]:
    """Return a line for each route, shifted so that routes sharing a passage run side by side."""
    grid, lines = maze.grid, []
    bundles: dict[Segment, list[int]] = defaultdict(list)
    for index, route in enumerate(routes):
        lines.append(trace(grid, route))
        for segment in pairwise(lines[-1]):
            bundles[_ordered(*segment)].append(index)
        yield 0.0
    # How many companions each route has on its left, facing along the ordered segment.
    on_left: Counter[tuple[Segment, int]] = Counter()
    for first, second in combinations(range(len(lines)), 2):
        for (start, end), first_is_right in _sides(lines[first], lines[second]):
            right = first if first_is_right == (start < end) else second
            on_left[_ordered(start, end), right] += 1
        yield first / len(lines)

    thickest = max(map(len, bundles.values()), default=1)
    pitch = min(_WIDEST_PITCH, _BUNDLE_SHARE * grid.doorway / thickest)
    lanes: list[Lane] = []
    for index, line in enumerate(lines):
        offsets, crowds = [], []
        for start, end in pairwise(line):
            segment = _ordered(start, end)
            bundle = sorted(bundles[segment], key=lambda route: on_left[segment, route])
            offset = (bundle.index(index) - (len(bundle) - 1) / 2) * pitch
            offsets.append(offset if start < end else -offset)
            is_jump = maze.jumps and dist(start, end) > 1  # no place for a number
            crowds.append(MOST_LANES + 1 if is_jump else len(bundle))
        badge = _badge_spot(line, offsets, crowds, [lane.badge for lane in lanes])
        pieces = strands(maze, line, DECK + 0.4 * pitch)
        moved = [shifted(piece, offsets[first : first + len(piece) - 1]) for first, piece in pieces]
        lanes.append(Lane(moved, pitch * 0.8, badge))
        yield 1.0
    return lanes


def draw_lanes(
    lanes: Sequence[Lane], numbers: Sequence[int], palette: Palette, opacity: float = 1.0
) -> Picture:
    """Draw routes as side-by-side lines, like those of a metro map.

    `lanes` holds each route's line, and `numbers` the number that labels it and picks its colour.
    """
    return lane_strokes(lanes, numbers, palette, opacity) + lane_badges(lanes, numbers, palette)


def lane_strokes(
    lanes: Sequence[Lane], numbers: Sequence[int], palette: Palette, opacity: float = 1.0
) -> Picture:
    return [
        Stroke(path_of(lane.lines), palette.route(number - 1), lane.width, opacity, least=1.5)
        for lane, number in zip(lanes, numbers, strict=True)
    ]


def lane_badges(lanes: Sequence[Lane], numbers: Sequence[int], palette: Palette) -> Picture:
    badges: Picture = []
    for lane, number in zip(lanes, numbers, strict=True):
        ring = disc(lane.badge, 0.2)
        badges += Fill(ring, palette.paper), Stroke(ring, palette.route(number - 1), 0.06)
        badges.append(Text(lane.badge, str(number), palette.ink, 0.26))
    return badges


def draw_threads(maze: Maze, routes: Sequence[Route], palette: Palette) -> Picture:
    """Draw many routes as faint thin lines, each offset a little so that they do not overlap."""
    picture: Picture = []
    for index, route in enumerate(routes):
        nudge = rect(0.4 * maze.grid.doorway * ((index + 1) / len(routes)) ** 0.25, 2.4 * index)
        lines = (
            [(x + nudge.real, y + nudge.imag) for x, y in line] for line in route_lines(maze, route)
        )
        picture.append(Stroke(path_of(lines), palette.route(index), 0.022, 0.45, least=0.8))
    return picture


def _ordered(start: Point, end: Point) -> Segment:
    return (start, end) if start < end else (end, start)


def _sides(line: Polyline, other: Polyline) -> Iterator[tuple[Segment, bool]]:
    """Yield (segment, is_right) for each segment that two routes' lines have in common.

    `is_right` says whether `line` must run to the right of `other` there, to avoid crossing it.
    """
    place = {point: index for index, point in enumerate(other)}

    def is_shared(index: int) -> bool:
        return abs(place.get(line[index], -9) - place.get(line[index + 1], -9)) == 1

    def parts_right(index: int, step: int) -> bool | None:
        """Return whether the first of two routes turns off to the right of the second.

        They are `line` and `other`, of the enclosing function, and they part at `line[index]`.
        Return None if either ends there. `step` is 1 to walk forwards along `line`, or -1
        backwards.
        """
        behind, here = line[index - step], line[index]
        onward = 2 * place[here] - place[behind]
        if not (0 <= index + step < len(line) and 0 <= onward < len(other)):
            return None
        facing = heading(behind, here)
        mine, theirs = heading(here, line[index + step]), heading(here, other[onward])
        return phase(mine / facing) > phase(theirs / facing)

    for shared, stretch in groupby(range(len(line) - 1), is_shared):
        if shared:
            indices = list(stretch)
            is_right = parts_right(indices[-1] + 1, 1)
            if is_right is None:
                is_right = not parts_right(indices[0], -1)
            yield from (((line[index], line[index + 1]), is_right) for index in indices)


def _badge_spot(
    line: Polyline, offsets: list[float], crowds: list[int], taken: list[Point]
) -> Point:
    """Return the least crowded point on a route's `line` at which to print its number.

    For each segment of the line, `offsets` gives how far it is shifted sideways, and `crowds` how
    many routes share it. The points in `taken`, which hold other numbers, are avoided.
    """
    if not crowds:
        return line[0]
    by_merit: list[tuple[int, int, int]] = []
    for crowd, run in groupby(range(len(crowds)), crowds.__getitem__):
        indices = list(run)
        by_merit += ((crowd, -min(i - indices[0], indices[-1] - i), i) for i in indices)

    def spot(index: int) -> Point:
        start, end = line[index], line[index + 1]
        middle = (complex(*start) + complex(*end)) / 2 + heading(start, end) * 1j * offsets[index]
        return middle.real, middle.imag

    by_merit.sort()
    spots = (spot(index) for *_, index in by_merit)
    avoided = [*taken, line[0], line[-1]]
    clear = (point for point in spots if all(dist(point, other) > 0.7 for other in avoided))
    return next(clear, spot(by_merit[0][-1]))
