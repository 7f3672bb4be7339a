"""Find the start and the goal in a picture from its coloured cells."""

from dataclasses import replace
from functools import reduce
from itertools import compress

from everyway.formats.readers.assumptions import Note, fault
from everyway.formats.readers.data_types import Plan
from everyway.formats.readers.extra_symbols import is_joined
from everyway.formats.readers.image.colours import Layers, hue
from everyway.formats.readers.image.found_maze import FoundMaze, plan_asking
from everyway.formats.readers.image.grid_spacing import spans
from everyway.formats.readers.image.pixel_arithmetic import INK, Box, Plane, Span, mean_values, part
from everyway.maze import BLOCKED, OUTSIDE, Cell, Work

_TRACE, _SPOT, _FILLED = 0.02 * 255, 0.1 * 255, 0.95 * 255  # of the middle of a cell
_MOST_SPRITES = 3
_ORDER = {"green": 0, "red": 2}


def find_coloured_ends(found: FoundMaze, layers: Layers) -> Work[Plan]:
    """Return the `found` maze with its start and goal set from coloured cells, if it has any.

    `layers` is the picture, split into wall pixels and coloured pixels.
    """
    plan = found.plan
    if INK not in layers.coloured.data:
        return plan
    cells = spans(found.xs, layers.coloured.width), spans(found.ys, layers.coloured.height)
    xs, ys = ([part(span, 0.2, 0.8) for span in axis] for axis in cells)
    shares = yield from mean_values(layers.coloured, xs, ys)
    hues = {}
    for cell, share in enumerate(shares):
        if share > _TRACE and plan.open_sides[cell] != BLOCKED:
            box = _box(cell, xs, ys)
            hues[cell] = hue(compress(layers.tints.crop(box).data, layers.coloured.crop(box).data))
            yield None
    if not plan.grid.tiled:
        _check_no_hidden_walls(plan, hues, layers.coloured, *cells)
    opened = found.walled and len(plan.openings) == 2
    solid = [cell for cell in hues if shares[cell] > _SPOT]
    if opened:  # then an arrow or a figure is a player
        solid = [cell for cell in solid if _is_plain(layers.coloured, _box(cell, *cells))]
    ends = _ends(plan, hues, solid, opened)
    ends.sort(key=lambda cell: (_ORDER.get(hues[cell], 1), cell))
    colours = [hues[cell] for cell in ends]
    roles = dict(zip(["goal"] if colours == ["red"] else ["start", "goal"], ends, strict=False))
    notes = [Note("coloured floor")] * (len(hues) > len(ends))
    for (role, cell), order in zip(roles.items(), ("first", "second"), strict=False):
        alike = colours.count(hues[cell]) > 1
        kind = f"{order} coloured end" if alike else "coloured end"
        notes.append(Note(kind, colour=hues[cell], role=role))
    starts, goals = ([roles[role]] if role in roles else [] for role in ("start", "goal"))
    plan = replace(plan, starts=starts, goals=goals, assumed=(*plan.assumed, *notes))
    filled = [cell for cell in hues if shares[cell] > _FILLED and cell not in ends]
    if plan.grid.tiled and len(filled) > _MOST_SPRITES and not _is_a_trail(plan, hues, filled):
        return plan_asking(plan, "coloured tiles", filled)
    return plan


def _is_a_trail(plan: Plan, hues: dict[Cell, str], filled: list[Cell]) -> bool:
    """Return whether the coloured tiles of the maze `plan` join up, as a drawn solution does.

    `hues` has every tile with some colour in it, and `filled` those that are coloured all over. It
    is enough if either set joins up.
    """
    return any(
        is_joined(cells, lambda cell: plan.grid.through(cell, plan.open_sides[cell]))
        for cells in (filled, hues)
    )


def _box(cell: Cell, xs: list[Span], ys: list[Span]) -> Box:
    return Box.of(xs[cell % len(xs)], ys[cell // len(xs)])


def _check_no_hidden_walls(
    plan: Plan, hues: dict[Cell, str], coloured: Plane, xs: list[Span], ys: list[Span]
) -> None:
    """Raise Fault if a coloured spot is so wide that it may hide the walls of its cell.

    `hues` names the colour of each coloured cell of the maze `plan`, and `coloured` is a mask of
    the coloured pixels. `xs` and `ys` are the pixel ranges of the columns and rows.
    """
    for cell in hues:
        around = plan.grid.through(cell, plan.open_sides[cell])
        alone = hues.keys().isdisjoint(around)
        if alone and len(around) == sum(other != OUTSIDE for other in plan.grid.around(cell)):
            own = _box(cell, xs, ys)
            near = reduce(Box.joined, (_box(other, xs, ys) for other in around), own)
            spot = coloured.ink_box(near) or own
            if min(spot.width / own.width, spot.height / own.height) > 1.1 + 2 / own.width:
                raise fault("unclear wall", cell=plan.grid.position(cell))


def _is_plain(coloured: Plane, cell: Box) -> bool:
    """Return whether the mask `coloured` shows a solid shape, such as a dot, in the box `cell`."""
    box = coloured.ink_box(cell)
    return box is not None and coloured.crop(box).data.count(INK) > 0.58 * box.area


def _ends(plan: Plan, hues: dict[Cell, str], solid: list[Cell], opened: bool) -> list[Cell]:
    """Return up to two coloured cells to be the start and goal, or [] if colour does not tell.

    Examples are one green and one red cell, or the two ends of a drawn solution. `hues` names each
    coloured cell's colour in the maze `plan`, and `solid` lists those with a full spot of colour.
    If the outer wall has just two gaps (`opened`), a single spot is ignored unless it is in one.
    """
    joined = {
        cell: sum(other in hues for other in plan.grid.through(cell, plan.open_sides[cell]))
        for cell in hues
    }
    greens, reds = ([cell for cell in solid if hues[cell] == name] for name in ("green", "red"))
    spots = [cell for cell in solid if not joined[cell]]  # marks that stand alone
    tips = [cell for cell in hues if joined[cell] == 1]  # the ends of a drawn solution
    if len(greens) == len(reds) == 1:
        return greens + reds
    if len(spots) == 2:
        return spots
    if opened:  # then only a mark at a gap counts
        return [cell for cell in spots if any(cell in gap for gap in plan.openings)][:1]
    if len(tips) == 2 and not spots:
        return tips
    lone = [cells for cells in (spots, greens, reds) if len(cells) == 1]
    return lone[0] if lone else []
