"""How far cells lie from each other. Steps cost the same, so Dijkstra's method is breadth-first.

Only walls count here. For route 1 under a maze's rules, see `solver.finding_first`.
"""

from collections.abc import Iterable

from everyway.maze.grid import Cell
from everyway.maze.model import Maze, Route
from everyway.maze.work import STRIDE, Work, finish

UNREACHED = -1


def measuring(maze: Maze, sources: Iterable[Cell], doors: bytes = b"") -> Work[list[int]]:
    """Each cell's steps from the nearest source, or UNREACHED. Linear in the cells.

    `doors` stand in for the maze's own, and may open one way only.
    """
    through, doors = maze.grid.through, doors or maze.doors
    steps = [UNREACHED] * len(doors)
    queue = list(sources)
    for source in queue:
        steps[source] = 0
    for done, cell in enumerate(queue, 1):
        for other in through(cell, doors[cell]):
            if steps[other] == UNREACHED:
                steps[other] = steps[cell] + 1
                queue.append(other)
        if done % STRIDE == 0:
            yield done / len(doors)
    return steps


def distances(maze: Maze, *sources: Cell) -> list[int]:
    return finish(measuring(maze, sources))


def descending(maze: Maze, steps: list[int]) -> Work[Route | None]:
    """Route 1 were there no rules, given each cell's steps from a goal."""
    if steps[maze.start] == UNREACHED:
        return None
    route = [maze.start]
    for left in reversed(range(steps[maze.start])):
        route.append(next(other for other in maze.exits(route[-1]) if steps[other] == left))
        if left % STRIDE == 0:
            yield 1.0
    return tuple(route)
