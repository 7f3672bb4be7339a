"""Black-and-white pictures on a regular grid, given as a byte of brightness for each pixel.

Pixels are never visited one at a time: rows and columns are sliced out as bytes and compared whole.
"""

import re
from collections import Counter
from dataclasses import replace
from itertools import groupby, pairwise
from math import gcd

from everyway.formats.readers.lattice import Lattice
from everyway.formats.readers.plans import Options, Reading, check_cells, settle
from everyway.formats.readers.spacing import centres, edges, evenly_spaced
from everyway.formats.readers.tiles import Tiles, read_tiles
from everyway.maze import MazeError, make_grid
from everyway.maze.limits import MAX_IMAGE_PIXELS

Lines = list[bytes]  # the rows, or the columns, of a picture: 1 for dark and 0 for light

_DARK = b"\1"
_DARK_RUN = re.compile(b"\1+")
_CUT = 0.55  # from dark to light; over a half, so that a line blurred across two pixels is kept
_SAMPLES = 100_000


def check_pixels(width: int, height: int) -> None:
    """Refuse a picture that is too large. Call this before decoding it."""
    if width * height > MAX_IMAGE_PIXELS:
        raise MazeError(
            f"The picture is too large: {width:,} by {height:,} pixels, "
            f"and the limit is {MAX_IMAGE_PIXELS:,} in all."
        )


def read_image(width: int, height: int, grey: bytes, options: Options = Options()) -> Reading:
    """The maze in a picture. `grey` runs in reading order, with anything transparent made white."""
    check_pixels(width, height)
    check_cells(max(width, height))
    sample = set(grey[:: len(grey) // _SAMPLES | 1])
    shades = sample if len(sample) > 1 else set(grey)
    if len(shades) < 2:
        raise MazeError("No maze was found: the picture is all one shade.")
    cut = min(shades) + _CUT * (max(shades) - min(shades))
    dark = grey.translate(bytes((shade < cut) != options.swap for shade in range(256)))
    rows = [dark[at : at + width] for at in range(0, len(dark), width)]
    columns = [dark[x::width] for x in range(width)]
    assumed = ["Light is read as wall." if options.swap else "Dark is read as wall."]
    framed = _inside_frame(rows, columns)
    if framed and (len(framed[0]), len(framed[1])) != (height, width):
        assumed.append("What lies outside the outer wall is taken as a margin.")
    rows, columns = framed or (rows, columns)
    if framed and (lattice := _thin_walls(rows, columns)):
        assumed.append("The lines are read as thin walls between square cells.")
        plan = lattice.plan("picture", assumed).without_symbols(replace(options, swap=False))
        return replace(settle(plan, options), can_swap=True)
    xs, ys = _tile_centres(rows, columns, crisp=len(shades) <= 4)
    check_cells(len(xs) * len(ys))
    whole = len(xs) == len(columns)
    roles = b"".join(rows[y] if whole else bytes(map(rows[y].__getitem__, xs)) for y in ys)
    if options.wall:
        assumed.append("The choice of wall symbols was ignored: a picture has none.")
    other = "" if options.swap else "light as wall"
    tiles = Tiles("picture", make_grid("tiles", (len(xs), len(ys))), roles, (*assumed,), other)
    return read_tiles(tiles, replace(options, swap=False))


def _inside_frame(rows: Lines, columns: Lines) -> tuple[Lines, Lines] | None:
    """The picture cut down to its outer wall, without margin or caption, if it has such a wall."""
    spans = []
    for lines in rows, columns:
        most = max(line.count(1) for line in lines)
        heavy = [at for at, line in enumerate(lines) if 2 * line.count(1) > most]
        if not heavy:
            return None
        spans.append(slice(heavy[0], heavy[-1] + 1))
    ys, xs = spans
    inner = [row[xs] for row in rows[ys]], [column[ys] for column in columns[xs]]
    sides = [lines[end] for lines in inner for end in (0, -1)]
    walled = all(2 * side.count(1) > len(side) for side in sides)
    walled &= 4 * sum(side.count(1) for side in sides) > 3 * sum(map(len, sides))
    hollow = any(0 in row for row in inner[0][1:-1])
    share = sum(row.count(1) for row in inner[0]) / sum(row.count(1) for row in rows)
    return inner if walled and hollow and share > 0.8 else None


def _thin_walls(rows: Lines, columns: Lines) -> Lattice | None:
    """The walls, if they are lines with much wider corridors between."""
    sampled = [*rows[:: len(rows) // 50 + 1], *columns[:: len(columns) // 50 + 1]]
    runs = Counter(len(run) for line in sampled for run in _DARK_RUN.findall(line))
    thickness = runs.most_common(1)[0][0]
    xs, ys = (_wall_lines(lines, thickness) for lines in (columns, rows))
    if not xs or not ys:
        return None
    pitch = min((at[-1] - at[0]) / (len(at) - 1) for at in (xs, ys))
    cells = (len(xs) - 1) * (len(ys) - 1)
    if pitch < max(4, 2.5 * thickness) or (cells < 9 and (cells < 2 or pitch < 6 * thickness)):
        return None
    check_cells(cells)
    mid_xs, mid_ys = ([(a + b) // 2 for a, b in pairwise(at)] for at in (xs, ys))
    filled = sum(sum(map(rows[y].__getitem__, mid_xs)) for y in mid_ys)
    if filled > (2 if pitch >= 6 * thickness else 0):  # a dot may mark each end
        return None

    def walls(line: bytes, places: list[int]) -> bytes:
        return bytes(1 in line[max(0, at - 1) : at + 2] for at in places)

    down = [walls(columns[x], ys) for x in mid_xs]
    level = [bytes(row) for row in zip(*down, strict=True)]
    return Lattice(level, [walls(rows[y], xs) for y in mid_ys])


def _wall_lines(lines: Lines, thickness: int) -> list[int]:
    """The middle of each line of the lattice, seen by the walls that run along it."""
    stroke = _DARK * (2 * thickness + 2)
    runs = groupby(range(len(lines)), lambda at: stroke in lines[at])
    bands = [list(run) for has_wall, run in runs if has_wall]
    if len(bands) < 2 or any(len(band) > 1.5 * thickness + 1 for band in bands[1:-1]):
        return []
    # The outer wall may be drawn heavier than the others; its inner face is what is in step.
    bands[0], bands[-1] = bands[0][-thickness:], bands[-1][:thickness]
    middles = [band[len(band) // 2] for band in bands]
    return evenly_spaced(middles)


def _tile_centres(rows: Lines, columns: Lines, crisp: bool) -> tuple[list[int], list[int]]:
    """The pixel at the middle of each column of tiles, and of each row."""
    cuts = [edges(lines, crisp) for lines in (columns, rows)]
    exact = gcd(*cuts[0], *cuts[1])
    found = centres(cuts, exact if exact > 1 else None)
    found = found or [each for axis in cuts for each in centres([axis], None) or [[]]]
    if all(found):
        return found[0], found[1]
    raise MazeError(
        "No maze was found: the picture's dark and light areas do not lie on a regular square grid."
    )
