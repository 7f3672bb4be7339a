"""Distances between cells, by breadth-first search.

Only walls count here, and a bridge or portal is one step. A path may even walk across a portal's
cell without jumping, which a real route may not. The shortest route that obeys a maze's rules and
portals is a job for the solver.
"""

from collections.abc import Iterable
from itertools import islice

from everyway.maze.grid import Cell
from everyway.maze.model import Maze, Route
from everyway.maze.work import STRIDE, Work, finish

UNREACHED = -1


def measure_distances(
    maze: Maze, sources: Iterable[Cell], open_sides: bytes = b""
) -> Work[list[int]]:
    """Return each cell's number of steps from the nearest of `sources`, or UNREACHED.

    `open_sides`, if given, replaces the walls: a bit mask per cell of the sides it can be left by.
    """
    through, open_sides = maze.sides.through, open_sides or maze.exit_sides
    steps = [UNREACHED] * len(open_sides)
    queue = list(sources)
    for source in queue:
        steps[source] = 0
    waiting, done = iter(queue), 0
    while done < len(queue):
        for cell in islice(waiting, STRIDE):
            further = steps[cell] + 1
            for other in through(cell, open_sides[cell]):
                if steps[other] == UNREACHED:
                    steps[other] = further
                    queue.append(other)
        if (done := done + STRIDE) < len(queue):
            yield done / len(open_sides)
    return steps


def distances(maze: Maze, *sources: Cell) -> list[int]:
    """Return each cell's number of steps from the nearest of `sources`, or UNREACHED."""
    return finish(measure_distances(maze, sources))


def follow_distances(maze: Maze, steps: list[int]) -> Work[Route | None]:
    """Return the shortest route, ignoring rules, or None if no goal can be reached.

    `steps` is each cell's distance from a goal. Ties go to the lower-numbered side of a cell.
    """
    if steps[maze.start] == UNREACHED:
        return None
    route = [maze.start]
    for left in reversed(range(steps[maze.start])):
        route.append(next(other for other in maze.exits(route[-1]) if steps[other] == left))
        if left % STRIDE == 0:
            yield 1.0
    return tuple(route)
