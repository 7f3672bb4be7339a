"""What lies between two tiles of floor: nothing, or a grid line that parts all tiles alike."""

from itertools import pairwise
from statistics import median

from everyway.formats.readers.notes import fault
from everyway.formats.readers.pictures.colours import Layers
from everyway.formats.readers.pictures.planes import Box, Span, averaging, part
from everyway.maze import Position, Work

Seam = tuple[Position, Position]

# In pixels' widths of the darkest wall.
_FAINTEST, _PLAIN, _WALL = 0.06, 0.15, 0.45


def checking_seams(
    layers: Layers, across: list[Span], down: list[Span], bare: dict[Position, float], framed: bool
) -> Work[Box | None]:
    """The tiles that have grid lines, if any. Lines between only some are walls, and are refused.

    `bare` has the darkness of each tile with nothing on it.
    """
    weights = yield from _weighing(layers, across, down, bare)
    if not weights:
        return None
    # Without a frame, up to half of the seams may lie in the margin.
    usual = median(sorted(weights.values())[0 if framed else len(weights) // 2 :])
    drawn = [seam for seam, weight in weights.items() if weight > 0.4 * usual]
    columns = [a[0] for a, b in drawn if a[0] == b[0]] or [0]
    rows = [a[1] for a, b in drawn if a[1] == b[1]] or [0]
    box = Box(min(columns), min(rows), max(columns) + 1, max(rows) + 1)
    due = sum(framed or all(map(box.holds, seam)) for seam in weights)
    ruled = usual > _FAINTEST and len(drawn) >= 0.9 * due > 3
    heaviest = max(weights, key=weights.__getitem__)
    if weights[heaviest] > _WALL + 2 * usual * ruled or (usual > _PLAIN and not (ruled or framed)):
        raise fault("unclear wall", cell=heaviest[0])
    return box if ruled else None


def _weighing(
    layers: Layers, across: list[Span], down: list[Span], bare: dict[Position, float]
) -> Work[dict[Seam, float]]:
    """How much darker each seam is than the tiles that it parts."""
    weights = {}
    views = (layers.walls, across, down), (layers.walls.transposed, down, across)
    for turned, (walls, along, parted) in enumerate(views):
        middles = [part(span, 0.25, 0.75) for span in along]
        for row, ((_, top), (bottom, _)) in enumerate(pairwise(parted)):
            width = max(1, bottom - top)
            means = yield from averaging(walls, middles, [(top, top + width)])
            for at, mean in enumerate(means):
                a, b = ((row, at), (row + 1, at)) if turned else ((at, row), (at, row + 1))
                if a in bare and b in bare:
                    weights[a, b] = (mean - max(bare[a], bare[b])) * width / layers.contrast
    return weights
