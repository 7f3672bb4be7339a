"""`everyway.svg`."""

from collections.abc import Callable, Iterable
from itertools import islice

from everyway.formats.labels import labeller
from everyway.library.arguments import need_maze, need_route
from everyway.maze import Cell, Maze, MazeError, Route, finish
from everyway.picture.lanes import MOST_LANES
from everyway.picture.svg_file import drawing_svg

_MOST_CELLS_UNASKED = 65_000  # a notebook would keep megabytes for each look at a larger maze


class Svg(str):
    """Text that a notebook shows as the picture which it is."""

    def _repr_svg_(self) -> str:
        return str(self)


def svg(
    maze: Maze,
    routes: Iterable[Route | str] = (),
    *,
    label: Callable[[Cell], object] | str | None = None,
    title: str = "",
) -> str:
    """A whole SVG file, with the maze's rules, and the first eight `routes` in numbered lanes.

    `label` gives each cell's text, or is "distance", "row-column" or "column-row".

    >>> svg(read("S.\\n.G"), ["RD", "DR"])[:4]
    '<svg'

    The cost is linear in the cells and the steps.
    """
    need_maze(maze)
    if isinstance(routes, str) or not isinstance(routes, Iterable):
        raise MazeError(f"The routes must be a list, even of one, not {type(routes).__name__}.")
    drawn = [need_route(maze, route) for route in islice(routes, MOST_LANES)]
    texts = None if label is None else _texts(maze, label)
    return Svg(finish(drawing_svg(maze, drawn, label=texts, title=str(title))))


def in_a_notebook(maze: Maze) -> str | None:
    return str(svg(maze)) if len(maze.grid) <= _MOST_CELLS_UNASKED else None


def _texts(maze: Maze, label: Callable[[Cell], object] | str) -> Callable[[Cell], str]:
    return (lambda cell: str(label(cell))) if callable(label) else labeller(maze, str(label))
