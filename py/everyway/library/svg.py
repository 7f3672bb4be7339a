"""Draws a maze as an SVG picture, as `everyway.svg`."""

from collections.abc import Callable, Iterable
from itertools import islice

from everyway.drawing.routes_side_by_side import MOST_LANES
from everyway.formats.writers.cell_labels import label_function
from everyway.formats.writers.svg import write_svg
from everyway.library.arguments import need_route
from everyway.maze import Cell, Maze, MazeError, Passage, Route, finish, require_maze
from everyway.solver.budget import USUAL_SECONDS, OutOfBudget
from everyway.solver.statistics.within_budget import final_survey

_MOST_CELLS_IN_NOTEBOOK = 65_000  # the picture of a larger maze would take megabytes


class Svg(str):
    """A string of SVG that a Jupyter notebook displays as a picture."""

    def _repr_svg_(self) -> str:
        return str(self)


def svg(
    maze: Maze,
    routes: Iterable[Route | str] = (),
    *,
    heat: bool = False,
    label: Callable[[Cell], object] | str | None = None,
    title: str = "",
    budget: float = USUAL_SECONDS,
) -> str:
    """Return an SVG picture of the maze, with its rules and up to eight `routes` drawn on it.

    `heat` colours each passage by the share of all routes that use it. `label` is a function that
    gives each cell's text, or is "distance", "row-column" or "column-row".

    >>> svg(read("S.\\n.G"), ["RD", "DR"])[:4]
    '<svg'

    The cost is linear in the cells and the steps. Heat takes up to `budget` seconds more.
    """
    require_maze(maze)
    if isinstance(routes, str) or not isinstance(routes, Iterable):
        raise MazeError(f"The routes must be a list, even of one, not {type(routes).__name__}.")
    drawn = [need_route(maze, route) for route in islice(routes, MOST_LANES)]
    texts = None if label is None else _texts(maze, label)
    shares, remark = _heat(maze, budget) if heat else (None, "")
    drawing = write_svg(maze, drawn, heat=shares, label=texts, title=str(title), remark=remark)
    return Svg(finish(drawing))


def in_a_notebook(maze: Maze) -> str | None:
    """Return the SVG that Jupyter shows for a maze, or None if the maze is too large."""
    return str(svg(maze)) if len(maze.grid) <= _MOST_CELLS_IN_NOTEBOOK else None


def _heat(maze: Maze, budget: float) -> tuple[dict[Passage, float], str]:
    survey = finish(final_survey(maze, budget))
    if survey.heat is None:
        raise OutOfBudget(f"No heat map was found in the budget of {budget:g} seconds.")
    return survey.heat, "" if survey.heat_is_exact else "The heat is an estimate."


def _texts(maze: Maze, label: Callable[[Cell], object] | str) -> Callable[[Cell], str]:
    return (lambda cell: str(label(cell))) if callable(label) else label_function(maze, str(label))
