"""Read a picture whose walls are whole tiles. Floor tiles may have a sprite on them."""

from dataclasses import replace
from itertools import compress, pairwise
from operator import eq

from everyway.formats.readers.assumptions import Note, check_cells, fault
from everyway.formats.readers.image.colours import Layers
from everyway.formats.readers.image.find_tile_grid import (
    FEW_TILES,
    extended,
    find_grid_lines,
    tilings,
)
from everyway.formats.readers.image.found_maze import (
    FoundMaze,
    first_success,
    plan_asking,
    wall_thresholds,
)
from everyway.formats.readers.image.grid_spacing import Places, Widths, find_edges, pitch, spans
from everyway.formats.readers.image.pixel_arithmetic import (
    BLANK,
    INK,
    Box,
    Plane,
    Span,
    mean_values,
    part,
)
from everyway.formats.readers.tile_map import WALL, Tiles, border, tile_plan
from everyway.maze import Cell, Work, make_grid

_DETAILED = 6  # pixels to a tile, from which there may be something to see within one
_PALE = 0.22  # of the walls' darkness
_MOST_SPRITES = 3


def read_tile_walls(
    layers: Layers, ink: Plane, walls: Widths, floors: Widths, framed: bool
) -> Work[FoundMaze]:
    """Return the maze in a picture whose walls are whole tiles, or raise Fault.

    `layers` is the picture, and `ink` a mask of its wall pixels. `walls` and `floors` are the usual
    widths of walls and corridors. `framed` says that it is already cropped to the outer wall.
    """

    def try_tile_size(size: int) -> Work[FoundMaze]:
        hairline = max((r.by_count for r in (walls, floors) if 4 * r.by_count <= size), default=0)
        across = yield from find_edges(ink.columns, size)
        down = yield from find_edges(ink.rows, size)
        found = tilings(across, down, ink, walls, floors)
        return (
            yield from first_success(
                _read_on_grid(layers, ink, *at, hairline, framed) for at in found
            )
        )

    small, large = sorted(
        (walls.by_area, floors.by_area)
    )  # the small one may be that of grid lines
    return first_success(map(try_tile_size, [large, small] if 4 * small <= large else [small]))


def _read_on_grid(
    layers: Layers, ink: Plane, xs: Places, ys: Places, hairline: int, framed: bool
) -> Work[FoundMaze]:
    width, height, unit = layers.walls.width, layers.walls.height, min(pitch(xs), pitch(ys))
    thick_border = max(xs[0], ys[0], width - xs[-1], height - ys[-1]) > 1.4 * unit
    xs, whole_across = extended(xs, width, framed)
    ys, whole_down = extended(ys, height, framed)
    check_cells((len(xs) - 1) * (len(ys) - 1))
    across, down = _cores(xs, width, hairline), _cores(ys, height, hairline)
    shades = yield from mean_values(layers.walls, across, down)
    tinted = yield from mean_values(layers.coloured, across, down)
    floor, detailed = min(shades), unit >= _DETAILED
    sprites = (yield from _find_sprites(layers, across, down)) if detailed else set()
    for tile, share in enumerate(tinted):
        beside_colour = share and detailed and shades[tile] < layers.contrast / 2
        if share > 128 or beside_colour or tile in sprites:
            shades[tile] = floor
    greys = Plane(len(across), bytes(map(round, shades)))
    walls, notes = _walls(greys)
    # Blurred specks make tiles of a few pixels in many shades, but no maze of them.
    blurred = (
        unit < (3 if framed else _DETAILED)
        and len(set(shades)) > 8
        and not _is_one_tile_wide(walls)
    )
    # Walls too pale to be ink were missed in finding the grid, so more may lie outside it.
    unseen = any(
        compress((s < 128 for s in (yield from mean_values(ink, across, down))), walls.data)
    )
    if floor > layers.contrast / 3 or blurred or unseen or _is_too_fine(walls):
        raise fault("no grid")
    grid_lines = None
    if detailed:
        bare = {
            (tile % walls.width, tile // walls.width): shade
            for tile, shade in enumerate(shades)
            if not (walls.data[tile] or tinted[tile] or tile in sprites)
        }
        grid_lines = yield from find_grid_lines(layers, across, down, bare, framed)
    if sprites and not (framed or grid_lines):  # they may be a caption, in what is really a margin
        raise fault("no grid")
    box = walls.box
    if not framed and (grid_lines or not (whole_across and whole_down)):
        box = _extent(walls, tinted, grid_lines)
    xs, ys = xs[box.left : box.right + 1], ys[box.top : box.bottom + 1]
    found = _found_maze(
        walls.crop(box),
        notes,
        xs,
        ys,
        grid_lines=framed and bool(grid_lines),
        thick_border=thick_border,
    )
    if notes and not _is_one_tile_wide(walls):  # then the maze's form does not show what grey is
        pale, dark = floor + _PALE * layers.contrast, max(shades) - _PALE * layers.contrast
        if between := [at for at, grey in enumerate(greys.crop(box).data) if pale < grey < dark]:
            return replace(found, plan=plan_asking(found.plan, "grey tiles", between))
    return found


def _cores(places: Places, length: int, hairline: int) -> list[Span]:
    """Return each tile's pixel range, without the edges that blur or a grid line may cover.

    `places` are the tile boundaries along an axis `length` pixels long. `hairline` is the width of
    a drawn grid line, or 0.
    """
    inset = min(0.36, max(0.12, (1.3 + 0.75 * hairline) / pitch(places)))
    return [part(span, inset, 1 - inset) for span in spans(places, length)]


def _find_sprites(layers: Layers, across: list[Span], down: list[Span]) -> Work[set[Cell]]:
    """Return the floor tiles that have a dark figure drawn on them, such as a mouse.

    Raise Fault if such a tile is so dark that it may really be a wall. `across` and `down` are the
    pixel ranges of the columns and rows in the picture `layers`.
    """
    inked = yield from mean_values(layers.walls.above(0.25 * layers.contrast), across, down)
    black = yield from mean_values(layers.walls.above(0.6 * layers.contrast), across, down)
    mixed = [tile for tile, share in enumerate(inked) if share < 0.87 * 255 and black[tile] > 4]
    large = [tile for tile in mixed if black[tile] > 0.3 * 255]
    if doubtful := [tile for tile in mixed if inked[tile] > 0.78 * 255] or large[_MOST_SPRITES:]:
        row, column = divmod(doubtful[0], len(across))
        raise fault("unclear wall", cell=(column, row))
    return set(mixed)


def _walls(greys: Plane) -> tuple[Plane, tuple[Note, ...]]:
    """Given each tile's darkness, return (a mask of the wall tiles, any message for the user).

    If some tiles are grey, they are taken as wall or as floor, whichever looks more like a maze,
    and the message says which.
    """
    levels = wall_thresholds(greys.data)
    if not levels:
        raise fault("unclear walls")
    if len(levels) == 1:
        return greys.above(levels[0]), ()
    level = min(levels, key=lambda level: _clumps(greys.above(level)))
    if not _is_one_tile_wide(greys.above(level)):  # then only the palest tiles are floor
        shades = set(greys.data)
        pale = min(shades) + _PALE * (max(shades) - min(shades))
        palest_wall = min(shade for shade in shades if shade > pale)
        level = max((level for level in levels if level < palest_wall), default=levels[0])
    return greys.above(level), (Note("grey walls" if level == levels[0] else "grey floor"),)


def _is_too_fine(walls: Plane) -> bool:
    """Return whether the guessed tile size is too small, since many rows are the same as the next.

    `walls` has a value for each guessed tile. Columns are checked too.
    """
    axes = walls.rows, walls.columns
    doubled = any(len(lines) > 7 and lines[::2] == lines[1::2] for lines in axes)
    repeats = min(sum(map(eq, lines, lines[1:])) / len(lines) for lines in axes)
    return doubled or (repeats > 0.42 and len(walls.data) > FEW_TILES)


def _is_one_tile_wide(walls: Plane) -> bool:
    """Return whether nearly all the walls and corridors are one tile wide."""
    return 10 * _clumps(walls) <= len(walls.data)


def _clumps(walls: Plane) -> int:
    """Count the 2 by 2 squares of tiles that are all wall, all floor or like a chessboard.

    A correctly read maze has few of them.
    """
    return sum(
        a == d and b == c
        for above, below in pairwise(walls.rows)
        for (a, b), (c, d) in zip(pairwise(above), pairwise(below), strict=True)
    )


def _extent(walls: Plane, tinted: list[float], grid_lines: Box | None) -> Box:
    """Return the box of tiles that hold walls, colour or grid lines. The rest is margin.

    `walls` is a mask with a value per tile, and `tinted` says how coloured each tile is.
    `grid_lines` is the box of tiles with lines drawn between them, or None.
    """
    shown = Plane(walls.width, bytes(map(max, walls.data, map(int, tinted)))).above(25)
    box = shown.ink_box(shown.box) or shown.box
    return box.joined(grid_lines) if grid_lines else box


def _found_maze(
    walls: Plane,
    notes: tuple[Note, ...],
    xs: Places,
    ys: Places,
    grid_lines: bool,
    thick_border: bool,
) -> FoundMaze:
    if min(walls.width, walls.height) < 2:
        raise fault("no grid")
    grid = make_grid("tiles", (walls.width, walls.height))
    plan = tile_plan(Tiles("picture", grid, walls.data.replace(INK, bytes([WALL])), notes))
    edge = bytes(walls.data[tile] for tile in border(grid))
    inner = walls.crop(walls.inverted().ink_box(walls.box) or walls.box)
    ring = inner.rows[0] + inner.rows[-1] + inner.columns[0] + inner.columns[-1]
    return FoundMaze(
        plan, xs, ys, 4 * edge.count(BLANK) < len(edge), INK not in ring, grid_lines, thick_border
    )
