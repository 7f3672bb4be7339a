"""The answer key: a block for each maze, with a thumbnail for each route, black on grey.

The mazes of a set have the same size and as many answers, so all blocks are alike.
"""

from collections.abc import Sequence
from itertools import product
from math import ceil
from typing import NamedTuple

from everyway.generators import MAX_ROUTES
from everyway.maze import Work
from everyway.picture.figures import ends, walk
from everyway.picture.svg import markup
from everyway.picture.walls import WALL_WIDTH, drawing_walls
from everyway.printing.paper import (
    BLACK,
    GREY,
    IN_GREYS,
    Area,
    PageTemplate,
    placed,
    rule,
    text,
)
from everyway.printing.puzzles import MOST_THUMBNAILS, Puzzle

_HEAD = 19
_HEADING = 7
_CAPTION = 5
_GAP = 4
_MOST_COLUMNS, _MOST_ROWS = 6, 8
_LEGIBLE_CELL, _LEGIBLE_THUMBNAIL = 2.2, 26
_TILES = "#ccc"


class KeyLayout(NamedTuple):
    blocks: list[Area]  # on one page
    columns: int  # of thumbnails in a block
    rows: int
    scale: float


def key_layout(template: PageTemplate, puzzles: Sequence[Puzzle]) -> KeyLayout:
    """The fewest pages on which the mazes stay legible, and then the largest thumbnails."""
    area, first = template.area.below(_HEAD), puzzles[0]
    legible = max(_LEGIBLE_CELL, _LEGIBLE_THUMBNAIL / max(first.maze.grid.extent))
    thumbnails = len(first.answers) or 1
    # Only blocks of one row stand side by side, so that a page reads like text.
    shapes = [(columns, 1) for columns in range(1, min(thumbnails, _MOST_COLUMNS) + 1)]
    shapes += [(thumbnails, across) for across in range(2, _MOST_COLUMNS // thumbnails + 1)]
    layouts = (
        _layout(area, first, columns, across, down)
        for (columns, across), down in product(shapes, range(1, _MOST_ROWS + 1))
    )
    return max(
        layouts,
        key=lambda layout: (
            min(layout.scale, legible),
            -ceil(len(puzzles) / len(layout.blocks)),
            layout.scale,
        ),
    )


def drawing_key(
    template: PageTemplate, number: int, layout: KeyLayout, headed: Sequence[tuple[str, Puzzle]]
) -> Work[str]:
    area, scale = template.area, layout.scale
    parts = [text(area.left, area.top + 13, _summary(headed[0][1]), 3.6, room=area.width)]
    for index, (block, (heading, puzzle)) in enumerate(zip(layout.blocks, headed, strict=False)):
        maze, name = puzzle.maze, f"key-{number}-{index}"
        colour = _TILES if maze.grid.tiled else IN_GREYS.faint
        walls = yield from drawing_walls(maze, colour, max(WALL_WIDTH, 0.12 / scale))
        marks = markup(ends(maze, IN_GREYS, max(1.15, 2 / scale)))
        parts += (
            f'<defs><g id="{name}">{markup(walls)}</g></defs>',
            text(block.left, block.top + 3.6, heading, 3.8, bold=True),
            rule(block.left, block.right, block.top + 5),
        )
        spots = block.below(_HEADING).split(layout.columns, layout.rows, _GAP)
        for rank, (spot, route) in enumerate(zip(spots, puzzle.answers or [()], strict=False), 1):
            line, caption = "", "No route"
            if route:
                line = markup([walk(maze.grid, route, BLACK, max(0.26, 0.35 / scale))])
                caption = f"Route {rank} · {len(route) - 1:,} step{'s' * (len(route) != 2)}"
            parts += (
                placed(spot.left, spot.top, scale, f'<use href="#{name}"/>{line}{marks}'),
                text(spot.left, spot.bottom - 1, caption, 2.9, GREY, room=spot.width + _GAP / 2),
            )
            yield None
    return template.page(f"Answer key {number}", parts)


def _summary(puzzle: Puzzle) -> str:
    routes = len(puzzle.routes)
    if routes > MOST_THUMBNAILS:
        many = f"more than {MAX_ROUTES}" if routes > MAX_ROUTES else routes
        return (
            f"Of {many} routes, a shortest one is shown. Any other of as many steps is right too."
        )
    few = {0: "Walls cut the start off from the goal.", 1: "There is just one route."}
    return few.get(routes, f"There are {routes} routes, shown shortest first.")


def _layout(area: Area, puzzle: Puzzle, columns: int, across: int, down: int) -> KeyLayout:
    """A page of `across` by `down` blocks, each `columns` thumbnails wide."""
    grid, rows = puzzle.maze.grid, ceil((len(puzzle.answers) or 1) / columns)
    spot = area.split(across, down, _GAP)[0].below(_HEADING).split(columns, rows, _GAP)[0]
    scale = spot.below(_CAPTION).scale_for(grid)
    height = _HEADING + rows * (grid.extent[1] * scale + _CAPTION + _GAP)
    used = area._replace(height=down * height - _GAP)
    return KeyLayout(used.split(across, down, _GAP), columns, rows, scale)
