"""Black-and-white pictures on a regular grid, given as a byte of brightness for each pixel."""

from dataclasses import replace
from itertools import groupby, pairwise

from everyway.formats.readers.ends.settling import settle
from everyway.formats.readers.lattice import Lattice
from everyway.formats.readers.notes import Note, check_cells
from everyway.formats.readers.pictures.bitmap import DARK, INVERTED, LIGHT, Bitmap
from everyway.formats.readers.pictures.spacing import evenly_spaced, ruled_centres, tile_centres
from everyway.formats.readers.plans import AS_IT_IS, Options, Reading
from everyway.formats.readers.tiles import Tiles, pointing_out, read_tiles
from everyway.maze import MazeError, make_grid
from everyway.maze.limits import MAX_IMAGE_PIXELS

_CUT = 0.55  # from dark to light; over a half, so that a line blurred across two pixels is kept
_SAMPLES = 100_000
_CRISP = 4  # shades; a picture with more has been smoothed or compressed
_LONGEST_SIDE = 50_000
_MARGIN = Note("margin")
_OTHER_READING = Note("maybe light wall")


def check_pixels(width: int, height: int) -> None:
    """Refuse a picture that is too large. Call this before decoding it."""
    if width * height > MAX_IMAGE_PIXELS or max(width, height) > _LONGEST_SIDE:
        raise MazeError(
            f"The picture is too large: {width:,} by {height:,} pixels. "
            f"The limit is {MAX_IMAGE_PIXELS:,} in all, and {_LONGEST_SIDE:,} along a side."
        )


def read_image(width: int, height: int, grey: bytes, options: Options = AS_IT_IS) -> Reading:
    """The maze in a picture. `grey` runs in reading order, with anything transparent made white."""
    check_pixels(width, height)
    shades = set(grey[:: len(grey) // _SAMPLES | 1])
    shades.update(grey.translate(None, bytes(shades))[:_SAMPLES])  # any that the sample missed
    if len(shades) < 2:
        raise MazeError("No maze was found: the picture is all one shade.")
    cut = min(shades) + _CUT * (max(shades) - min(shades))
    walls = grey.translate(bytes((shade < cut) != options.swap for shade in range(256)))
    whole = Bitmap.of(width, walls)
    paper = whole.paper()
    framed = (paper and paper.inside_frame()) or whole.inside_frame()
    bitmap = framed or whole
    assumed = [Note("light wall" if options.swap else "dark wall")]
    if bitmap.size != whole.size:
        assumed.append(_MARGIN)
    if options.wall:
        assumed.append(Note("no symbols"))
    if framed and (lattice := _thin_walls(framed)):
        assumed.append(Note("thin walls"))
        return replace(settle(lattice.plan("picture", assumed), options), can_swap=True)
    tiles = _tiles(bitmap, len(shades) <= _CRISP, assumed)
    if options.swap:
        return replace(read_tiles(tiles, replace(options, swap=False)), can_swap=True)
    negative = Bitmap.of(width, walls.translate(INVERTED)).inside_frame()
    if negative and _thin_walls(negative):
        return pointing_out(_OTHER_READING, read_tiles(tiles, options))
    return read_tiles(replace(tiles, other_reading=_OTHER_READING), options)


def _tiles(bitmap: Bitmap, crisp: bool, assumed: list[Note]) -> Tiles:
    xs, ys = _ruled_tiles(bitmap, crisp) or tile_centres(bitmap, crisp)
    width, height = bitmap.size
    # Any picture is a grid of single pixels. One with soft edges and wide spaces was not meant so.
    if not (xs and ys) or (not crisp and 3 * len(xs) > width and bitmap.usual_run(LIGHT) > 6):
        raise MazeError(
            "No maze was found: the picture's dark walls do not lie on a regular square grid."
        )
    check_cells(len(xs) * len(ys))
    if _MARGIN not in assumed and (_leaves_margin(xs, width) or _leaves_margin(ys, height)):
        assumed = [*assumed, _MARGIN]
    rows = [bitmap.rows[y] for y in ys]
    if len(xs) < width:
        rows = [bytes(map(row.__getitem__, xs)) for row in rows]
    elif bitmap.usual_run(DARK) > 2:
        assumed = [*assumed, Note("pixel tiles")]
    return Tiles("picture", make_grid("tiles", (len(xs), len(ys))), b"".join(rows), (*assumed,))


def _leaves_margin(centres: list[int], length: int) -> bool:
    return len(centres) > 1 and max(centres[0], length - centres[-1]) > centres[1] - centres[0]


def _ruled_tiles(bitmap: Bitmap, crisp: bool) -> tuple[list[int], list[int]] | None:
    """The middles of tiles with grid lines between them, as in a spreadsheet."""
    xs, ys = ruled_centres(bitmap.columns, crisp), ruled_centres(bitmap.rows, crisp)
    dark = sum(sum(map(bitmap.rows[y].__getitem__, xs)) for y in ys)
    return (xs, ys) if 10 * dark > len(xs) * len(ys) else None


def _thin_walls(bitmap: Bitmap) -> Lattice | None:
    """The walls, if they are lines with much wider corridors between."""
    thickness, corridor = bitmap.usual_run(DARK), bitmap.usual_run(LIGHT)
    if corridor < max(3, 1.5 * thickness):
        return None
    # Longer than anything that merely crosses a line, or stands in a cell.
    stroke = DARK * (thickness + corridor)
    xs, ys = (_wall_lines(lines, stroke, thickness) for lines in (bitmap.columns, bitmap.rows))
    if not (xs and ys):
        return None
    mid_xs, mid_ys = ([(a + b) // 2 for a, b in pairwise(at)] for at in (xs, ys))
    cells = len(mid_xs) * len(mid_ys)
    check_cells(cells)
    # Lines not much thinner than the corridors may be a small map of tiles, and get no leeway.
    least_cells, most_dots = (2, 2 + cells // 4) if corridor >= 5 * thickness else (9, 0)
    dots = sum(sum(map(bitmap.rows[y].__getitem__, mid_xs)) for y in mid_ys)
    if cells < least_cells or dots > most_dots:
        return None

    def walls(line: bytes, places: list[int]) -> bytes:
        return bytes(DARK in line[max(0, at - 1) : at + 2] for at in places)

    level = zip(*(walls(bitmap.columns[x], ys) for x in mid_xs), strict=True)
    return Lattice([*map(bytes, level)], [walls(bitmap.rows[y], xs) for y in mid_ys])


def _wall_lines(lines: list[bytes], stroke: bytes, thickness: int) -> list[int]:
    """The middle of each line of the lattice, seen by the walls that run along it."""
    runs = groupby(range(len(lines)), lambda at: stroke in lines[at])
    bands = [list(run) for has_wall, run in runs if has_wall]
    if len(bands) < 2 or any(len(band) > 1.5 * thickness + 1 for band in bands[1:-1]):
        return []
    # The outer wall may be drawn heavier than the others; its inner face is what keeps step.
    bands[0], bands[-1] = bands[0][-thickness:], bands[-1][:thickness]
    return evenly_spaced([band[len(band) // 2] for band in bands])
