"""List the routes of a maze. This is the way in to the `listing` package.

Glossary
    junction   the start, the goal, or a cell where a route has a choice
    corridor   the cells from one junction to the next; a *leg* is one as walked from a junction
    block      a part of the maze that every route enters at one cell and leaves at another
    sweep      a pass over a block's junctions that counts routes; see `counting/frontier.py`
    stage      the part of a sweep that deals with one junction
    diagram    a graph, recorded while counting, whose paths are the routes
    heartbeat  a None that long work yields, so that whoever drives it can pause or drop it

The web page imports this module before play begins, so it loads only what listing needs.
"""

from collections.abc import Iterator

from everyway.maze import Maze, MazeError, Route, Work, require_maze
from everyway.maze.check_route import route_flaw
from everyway.solver.listing.any_order import in_any_order
from everyway.solver.listing.shortest_first import in_route_order

_ORDERS = {"shortest": in_route_order, "any": in_any_order}


def routes(maze: Maze, order: str = "shortest") -> Iterator[Route]:
    """Yield every route lazily, as a tuple of cells.

    If `order` is "shortest", shorter routes come first, and memory grows with the routes taken.
    Ties go by the first step that differs: right, left, up, down on a square grid. "any" is faster,
    and its memory depends only on the maze. The time for each route is polynomial in the maze's
    size, but under rules it can be exponential.

    >>> import everyway
    >>> list(routes(everyway.read("0 0\\n0 0", start=(0, 0), goals=[(1, 1)])))
    [(0, 1, 3), (0, 2, 3)]
    """
    require_maze(maze)
    return filter(None, list_routes(maze, order))


def list_routes(maze: Maze, order: str = "shortest") -> Iterator[Route | None]:
    """Yield each route of the maze, and None now and then so that the caller can pause.

    `order` is "shortest" for shortest first, or "any" for whatever is fastest.
    """
    if order not in [*_ORDERS]:
        raise MazeError(f"There is no order “{order}”. The orders are {', '.join(_ORDERS)}.")
    if maze.start in maze.goals:
        return iter([] if route_flaw(maze, [maze.start]) else [(maze.start,)])
    if not maze.is_ruled:
        return _ORDERS[order](maze)
    from everyway.solver.listing.obeying_rules import list_under_rules

    return list_under_rules(maze, _ORDERS[order], in_order=order == "shortest")


def list_first_routes(maze: Maze, most: int, order: str = "shortest") -> Work[list[Route]]:
    """Return the first `most` routes, or all if there are fewer, yielding progress.

    `order` is "shortest" for shortest first, or "any" for whatever is fastest.
    """
    found: list[Route] = []
    for route in list_routes(maze, order) if most > 0 else ():
        if route:
            found.append(route)
            if len(found) == most:
                break
        yield len(found) / most
    return found


def find_first_route(maze: Maze) -> Work[Route | None]:
    """Return the shortest route, or None if there is none. Under rules this can be very slow."""
    found = yield from list_first_routes(maze, 1)
    return found[0] if found else None
