"""Walls that are whole tiles: reading them, and holding the reading against the picture."""

from collections.abc import Iterator
from itertools import pairwise
from statistics import fmean, median

from everyway.formats.readers.notes import Fault, Note, check_cells, fault
from everyway.formats.readers.pictures.colours import Layers
from everyway.formats.readers.pictures.findings import Finding, cuts
from everyway.formats.readers.pictures.frames import trimmed
from everyway.formats.readers.pictures.planes import INK, Box, Plane, Span, averaging, part
from everyway.formats.readers.pictures.spacing import (
    Peaks,
    Runs,
    finding_peaks,
    is_multiple,
    lattices,
    pitch,
)
from everyway.formats.readers.tiles import WALL, Tiles, border, tile_plan
from everyway.maze import Work, make_grid

Places = list[float]

_SMALL = 64  # pixels along a side; a picture no larger may well be drawn a pixel to a tile
_DETAILED = 6  # pixels to a tile, from which there may be something to see within one
_PALE = 0.22  # of the walls' darkness
_MOST_SPRITES = 3
_FEW_TILES = 450


def reading_blocks(
    layers: Layers, ink: Plane, walls: Runs, floors: Runs, framed: bool
) -> Work[Finding]:
    """Without a frame, `ink` is the whole picture, and the map's extent is found as well."""
    refusal = fault("no grid")
    small, large = sorted((walls.much, floors.much))
    for size in [large, small] if 4 * small <= large else [small]:
        hairline = max((r.often for r in (walls, floors) if 4 * r.often <= size), default=0)
        across = yield from finding_peaks(ink.columns, size)
        down = yield from finding_peaks(ink.rows, size)
        for xs, ys in _lattices(across, down, ink, walls, floors):
            try:
                return (yield from _reading(layers, xs, ys, hairline, framed))
            except Fault as error:
                refusal = error
    raise refusal


def _lattices(
    across: Peaks, down: Peaks, ink: Plane, walls: Runs, floors: Runs
) -> Iterator[tuple[Places, Places]]:
    sides = [0, *across, ink.width], [0, *down, ink.height]
    steps = [[b - a for a, b in pairwise(side)] for side in sides]
    if all(map(_alternates, steps)) or _is_stretched(*steps):
        yield sides
    if min(len(across), len(down)) < 3:  # too few to go by, so the picture's sides count as well
        across, down = dict.fromkeys(sides[0], 1), dict.fromkeys(sides[1], 1)
    small = max(ink.width, ink.height) <= _SMALL
    for xs, ys in lattices(across, down):
        unit = min(pitch(xs), pitch(ys))
        # Any picture is a grid of its pixels, and any drawing one of its lines' width.
        if unit < 1.5 and not small:
            meant = walls.much == floors.much == 1 and 4 * len(across) > 3 * len(xs)
        else:
            sparse = len(xs) * len(ys) < _FEW_TILES and floors.much < 6 * unit
            meant = min(walls.often, floors.often) < 3.5 * unit and (
                sparse or floors.much < 2.6 * unit
            )
        if meant:
            yield xs, ys


def _alternates(steps: Places) -> bool:
    """Whether heavy walls and narrower corridors take turns."""
    walls, corridors = steps[2:-2:2], steps[1::2]
    if len(steps) % 2 == 0 or len(walls) < 2:
        return False
    even = all(
        is_multiple(s, fmean(each), 0.1) and s < 1.5 * fmean(each)
        for each in (walls, corridors)
        for s in each
    )
    return (
        even
        and not 0.85 < fmean(walls) / fmean(corridors) < 1.18
        and fmean(walls) > 0.45 * fmean(corridors)
    )


def _is_stretched(across: Places, down: Places) -> bool:
    """Whether a picture of a pixel to a tile was enlarged, but by less than twice."""
    if min(len(across), len(down)) < 11 or {*across, *down} != {1, 2}:
        return False
    return fmean(across) > 1.15 and abs(fmean(across) - fmean(down)) < 0.08


def _extended(places: Places, length: int, framed: bool) -> tuple[Places, bool]:
    """`places` carried on to both sides of the picture, and whether whole tiles fit there."""
    unit, whole, ends = pitch(places), True, []
    for rest in places[0], length - places[-1]:
        fits = rest < 1 or is_multiple(rest, unit, 0.1 if framed else 0.03)
        whole &= fits
        count = round(rest / unit) if fits else int(rest / unit + 0.4)
        # A heavy outer wall counts as one tile.
        count = min(count, 1) if framed and not fits else count
        ends.append([min(rest, unit * at) for at in range(1, count + 1)])
    before = [places[0] - by for by in reversed(ends[0])]
    return [*before, *places, *(places[-1] + by for by in ends[1])], whole


def _reading(layers: Layers, xs: Places, ys: Places, hairline: int, framed: bool) -> Work[Finding]:
    walls = layers.walls
    heavy = max(xs[0], ys[0], walls.width - xs[-1], walls.height - ys[-1]) > 1.4 * pitch(xs)
    (xs, fit_across), (ys, fit_down) = (
        _extended(xs, walls.width, framed),
        _extended(ys, walls.height, framed),
    )
    check_cells((len(xs) - 1) * (len(ys) - 1))
    across, down = _cores(xs, hairline), _cores(ys, hairline)
    shades = yield from averaging(walls, across, down)
    detailed = min(pitch(xs), pitch(ys)) >= _DETAILED
    busy = [0.0] * len(shades)
    if INK in layers.marks.data:
        busy = yield from averaging(layers.marks, across, down)
    sprites = (yield from _finding_sprites(layers, across, down)) if detailed else []
    if min(shades) > layers.contrast / 3:
        raise fault("no grid")
    floor = min(shades)
    for tile, share in enumerate(busy):
        if share > 128 or (share and shades[tile] < layers.contrast / 2 and detailed):
            shades[tile] = floor
    for tile in sprites:
        shades[tile] = floor
    roles, notes = _roles(shades, len(across))
    # Blurred specks make tiles of a pixel or two in many shades, but no maze of them.
    if pitch(xs) < 3 and len(set(shades)) > 8 and not _is_classic(roles):
        raise fault("no grid")
    rules = None
    if detailed:
        bare = [not (role or mark) for role, mark in zip(roles.data, busy, strict=True)]
        for tile in sprites:
            bare[tile] = False
        rules = yield from _checking_rules(layers, across, down, bare, shades, framed)
    if not framed and (rules or not (fit_across and fit_down)):
        shown = [t for t, mark in enumerate(busy) if mark > 25 or roles.data[t]]
        columns, rows = [t % roles.width for t in shown], [t // roles.width for t in shown]
        if rules:
            columns, rows = [*columns, *rules[0]], [*rows, *rules[1]]
        box = Box(min(columns), min(rows), max(columns) + 1, max(rows) + 1)
        roles, xs, ys = roles.cut(box), xs[box.left : box.right + 1], ys[box.top : box.bottom + 1]
    if min(roles.width, roles.height) < 2 or (sprites and not (framed or rules)):
        raise fault("no grid")
    grid = make_grid("tiles", (roles.width, roles.height))
    edge = [roles.data[tile] for tile in border(grid)]
    walled = 4 * sum(edge) > 3 * len(edge)
    floor_mask = roles.mapped(lambda role: 255 * (role != WALL))
    within = roles.cut(trimmed(floor_mask, floor_mask.box) or roles.box)
    ring = within.rows[0], within.rows[-1], within.columns[0], within.columns[-1]
    plan = tile_plan(Tiles("picture", grid, roles.data, notes))
    return Finding(plan, xs, ys, walled, bool(rules) and framed, heavy, not any(map(any, ring)))


def _cores(places: Places, hairline: int) -> list[Span]:
    """Each tile, less what blur or a grid line may cover."""
    spans = [(round(a), max(round(a) + 1, round(b))) for a, b in pairwise(places)]
    insets = [min(0.36, max(0.12, (1.3 + 0.75 * hairline) / (b - a))) for a, b in spans]
    return [part(span, inset, 1 - inset) for span, inset in zip(spans, insets, strict=True)]


def _finding_sprites(layers: Layers, across: list[Span], down: list[Span]) -> Work[list[int]]:
    """The tiles of floor with something dark on them. Many large ones mean a wrong lattice."""
    inked = yield from averaging(layers.walls.above(0.25 * layers.contrast), across, down)
    black = yield from averaging(layers.walls.above(0.6 * layers.contrast), across, down)
    mixed = [tile for tile, share in enumerate(inked) if share < 0.87 * 255 and black[tile] > 4]
    large = [tile for tile in mixed if black[tile] > 0.3 * 255]
    doubtful = [tile for tile in mixed if inked[tile] > 0.78 * 255] or large[_MOST_SPRITES:]
    if doubtful:
        row, column = divmod(doubtful[0], len(across))
        raise fault("unclear wall", cell=(column, row))
    return mixed


def _roles(shades: list[float], columns: int) -> tuple[Plane, tuple[Note, ...]]:
    """Where wall begins among several greys: where that makes the best maze, else past the pale."""
    found = cuts(shades)
    if not found:
        raise fault("unclear walls")
    greys = Plane(columns, bytes(map(round, shades)))
    choices = [greys.mapped(lambda shade, cut=cut: WALL * (shade > cut)) for cut in found]  # type: ignore[misc]
    if len(choices) == 1:
        return choices[0], ()
    best = min(choices, key=_clumps)
    if not _is_classic(best):
        pale = min(shades) + _PALE * (max(shades) - min(shades))
        best = next(
            c for c in choices if min(s for s, w in zip(shades, c.data, strict=True) if w) > pale
        )
    return best, (Note("grey walls" if best is choices[0] else "grey floor"),)


def _is_classic(roles: Plane) -> bool:
    return 10 * _clumps(roles) <= len(roles.data)


def _clumps(roles: Plane) -> int:
    """How many squares of four tiles are all alike or chequered, as none is in a classic maze."""
    return sum(
        a == d and b == c
        for above, below in pairwise(roles.rows)
        for (a, b), (c, d) in zip(pairwise(above), pairwise(below), strict=True)
    )


def _checking_rules(
    layers: Layers,
    across: list[Span],
    down: list[Span],
    bare: list[bool],
    shades: list[float],
    framed: bool,
) -> Work[tuple[range, range] | None]:
    """The columns and rows that have grid lines. Lines between only some tiles are thin walls."""
    columns, lines = len(across), {}
    for turned, (along, parted) in enumerate([(across, down), (down, across)]):
        seams = [(a[1], max(b[0], a[1] + 1)) for a, b in pairwise(parted)]
        plane = layers.walls.transposed if turned else layers.walls
        means = yield from averaging(plane, [part(span, 0.25, 0.75) for span in along], seams)
        for at, mean in enumerate(means):
            seam, place = divmod(at, len(along))
            tile = place * columns + seam if turned else at
            other = tile + (1 if turned else columns)
            if bare[tile] and bare[other]:
                depth = mean - max(shades[tile], shades[other])
                lines[tile, other] = depth * (seams[seam][1] - seams[seam][0]) / layers.contrast
    if not lines:
        return None
    usual = median(sorted(lines.values())[-len(lines) // (1 if framed else 2) :])
    drawn = [pair for pair, weight in lines.items() if weight > 0.4 * usual]
    xs = _range([a % columns for a, b in drawn if b - a > 1])
    ys = _range([a // columns for a, b in drawn if b - a == 1])
    within = [
        p for p in lines if framed or all(t % columns in xs and t // columns in ys for t in p)
    ]
    ruled = usual > 0.06 and len(drawn) >= 0.9 * len(within) > 3
    (tile, _), heaviest = max(lines.items(), key=lambda item: item[1])
    if heaviest > 0.45 + 2 * usual * ruled or (usual > 0.15 and not (ruled or framed)):
        raise fault("unclear wall", cell=(tile % columns, tile // columns))
    return (xs, ys) if ruled else None


def _range(numbers: list[int]) -> range:
    return range(min(numbers, default=0), max(numbers, default=-1) + 1)
