"""Routes under rules, in route order."""

from collections.abc import Callable, Iterator

from everyway.maze import Maze, Route
from everyway.solver.search import searching
from everyway.solver.terms import preparing


def listing_under_rules(
    maze: Maze, plain: Callable[[Maze], Iterator[Route | None]]
) -> Iterator[Route | None]:
    """`plain` lists them if walls can do the work of the rules."""
    if terms := (yield from preparing(maze)):
        yield from searching(terms) if terms.maze.rules else plain(terms.maze)
