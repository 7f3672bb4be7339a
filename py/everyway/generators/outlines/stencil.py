"""Turns a drawing or some words into one connected set of cells, and picks a start and a goal."""

from itertools import combinations

from everyway.generators.maze_in_progress import REPORT_EVERY
from everyway.generators.outlines.drawings import draw_outline
from everyway.generators.outlines.letters import draw_lettering
from everyway.generators.outlines.sizes import (
    Size,
    Stencil,
    largest_lettering,
    proportions,
    scaled_to_fit,
)
from everyway.generators.recipe import Recipe
from everyway.generators.union_find import Groups
from everyway.maze import Cell, Grid, MazeError, Position, Work, make_grid


def cells_inside(recipe: Recipe) -> Work[bytes]:
    """Return a byte per grid cell: 1 if it lies in the outline or text that `recipe` asks for.

    Other cells get 0. Separate pieces, such as letters, are joined by corridors.
    """
    grid = recipe.grid
    if recipe.text:
        lettering = largest_lettering(recipe.text, grid.size)
        assert lettering
        stencil = yield from draw_lettering(lettering, grid.rows)
    else:
        size = scaled_to_fit(proportions(recipe.outline), grid.size)
        if isinstance(recipe.outline, str):
            stencil = draw_outline(recipe.outline, size)
        else:
            stencil = yield from _resized(recipe.outline, size)
    return (yield from _join_pieces(grid, _centred(stencil, grid)))


def far_ends(grid: Grid, inside: bytes) -> tuple[Cell, Cell]:
    """Return a start and a goal on the edge of a shape, the farthest apart in a straight line.

    `inside` has a byte for each cell of `grid`, which is 1 if the cell is in the shape.
    """
    tips: list[Position] = []
    for first in range(0, len(grid), grid.columns):
        if (left := inside.find(1, first, first + grid.columns)) >= 0:
            tips += map(grid.position, (left, inside.rfind(1, first, first + grid.columns)))
    _, *ends = max(
        ((x - far_x) ** 2 + (y - far_y) ** 2, (x, y), (far_x, far_y))
        for (x, y), (far_x, far_y) in combinations(tips, 2)
    )
    start, goal = sorted(ends, key=lambda place: 2 * place[0] + place[1])
    return grid.cell_at(*start), grid.cell_at(*goal)


def find_pieces(stencil: Stencil) -> Work[list[list[Cell]]]:
    """Return the cells of each separate piece of a shape."""
    grid, left, pieces = make_grid("square", stencil[:2]), bytearray(stencil.cells), []
    first = 0
    while (first := left.find(1, first)) >= 0:
        left[first] = 0
        pieces.append(piece := [first])
        for cell in piece:
            for other in grid.neighbours(cell):
                if left[other]:
                    left[other] = 0
                    piece.append(other)
            if cell % REPORT_EVERY == 0:
                yield None
    return pieces


def _resized(picture: Stencil, size: Size) -> Work[Stencil]:
    """Return the shape in `picture` scaled to a grid of `size`, which is (columns, rows).

    A new cell is in the shape if at least half of the pixels under it are. Raises MazeError if the
    shape is too thin to hold a maze.
    """

    def spans(pixels: int, cells: int) -> list[range]:
        return [range(at * pixels // cells, -(-(at + 1) * pixels // cells)) for at in range(cells)]

    cells, across = bytearray(), spans(picture.columns, size[0])
    for ys in spans(picture.rows, size[1]):
        lines = [picture.cells[y * picture.columns : (y + 1) * picture.columns] for y in ys]
        for xs in across:
            covered = sum(line.count(1, xs.start, xs.stop) for line in lines)
            cells.append(2 * covered >= len(xs) * len(ys))
        yield None
    if 10 * cells.count(1) < len(cells) or cells.count(1) < 2:
        raise MazeError(
            "The shape in that picture is too thin to hold a maze. "
            "Use a solid shape on a plain background."
        )
    return Stencil(*size, bytes(cells))


def _centred(stencil: Stencil, grid: Grid) -> bytearray:
    columns, rows, cells = stencil
    corner = grid.cell_at((grid.columns - columns) // 2, (grid.rows - rows) // 2)
    inside = bytearray(len(grid))
    for row in range(rows):
        first = corner + row * grid.columns
        inside[first : first + columns] = cells[row * columns : (row + 1) * columns]
    return inside


def _join_pieces(grid: Grid, inside: bytearray) -> Work[bytes]:
    """Join the separate pieces of a shape with short corridors, and return the new shape.

    `inside` and the result have a byte for each cell of `grid`, which is 1 if the cell is in the
    shape. Corridors near the bottom are preferred.
    """
    pieces = yield from find_pieces(Stencil(grid.columns, grid.rows, bytes(inside)))
    owners = {cell: number for number, piece in enumerate(pieces) for cell in piece}
    groups, apart, came_from = Groups(range(len(pieces))), len(pieces) - 1, dict[Cell, Cell]()
    queue = sorted(owners, reverse=True)
    for cell in queue:
        if not apart:
            break
        for other in grid.neighbours(cell):
            if other not in owners:
                owners[other], came_from[other] = owners[cell], cell
                queue.append(other)
            elif groups.join(owners[cell], owners[other]):
                apart -= 1
                for step in (cell, other):
                    while not inside[step]:
                        inside[step], step = 1, came_from[step]
        if cell % REPORT_EVERY == 0:
            yield None
    return bytes(inside)
