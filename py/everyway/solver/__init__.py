"""Every way through a maze."""

from collections.abc import Iterator
from heapq import heappop, heappush

from everyway.maze import UNREACHED, Draft, Maze, Route, distances
from everyway.maze.distances import descend


def listing(maze: Maze, order: str = "shortest") -> Iterator[Route | None]:
    heap: list[tuple[int, list[int], Route, int]] = []

    def offer(path: Route) -> None:
        draft = Draft(maze.grid, maze.doors)
        for cell in path[:-1]:
            draft.block(cell)
        rest = draft.maze(path[-1], maze.goals)
        steps = distances(rest, *maze.goals)
        if steps[path[-1]] != UNREACHED:
            route = path[:-1] + (descend(rest, steps, path[-1]) or ())
            key = [maze.exits(a).index(b) for a, b in zip(route, route[1:], strict=False)]
            heappush(heap, (len(route), key, route, len(path)))

    offer((maze.start,))
    while heap:
        _, _, route, fixed = heappop(heap)
        yield route
        for i in range(fixed, len(route)):
            for cell in maze.exits(route[i - 1]):
                if cell not in route[: i + 1]:
                    offer((*route[:i], cell))
                    yield None


def routes(maze: Maze, order: str = "shortest") -> Iterator[Route]:
    return filter(None, listing(maze, order))
