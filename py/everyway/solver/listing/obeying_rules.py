"""List the routes of a maze that has rules, shortest first unless any order will do.

A depth-first search is quick where routes are plentiful. Building a graph of all routes (a
`Diagram`) is quick where the maze is narrow or has few loops, however scarce its routes. Both list
in the same order, so they take turns, and each route comes from whichever has it first. If any
order will do, a third method joins in, which does not look for the shortest.
"""

from collections.abc import Callable, Generator, Iterator
from itertools import chain, repeat

from everyway.maze import Maze, Route
from everyway.solver.counting.choose_method import choose_linear_counter, find_sweep_orders
from everyway.solver.counting.diagram import Diagram
from everyway.solver.counting.sweep import Sweep
from everyway.solver.listing.depth_first_with_rules import list_depth_first, list_nearest_first
from everyway.solver.listing.from_diagram import list_diagram_routes
from everyway.solver.prepared_maze import PreparedMaze, prepare_maze

_DIAGRAM_BYTES = 35_000_000  # listing from it takes five times as much
_HEAD_START = 20  # heartbeats in which route order runs alone, as is enough for a small maze
_CELLS_REMEMBERED = 2_000_000
_PLANNING = 3000  # states a junction


def list_under_rules(
    maze: Maze, plain: Callable[[Maze], Iterator[Route | None]], in_order: bool
) -> Iterator[Route | None]:
    """Yield the routes that obey the rules, shortest first if `in_order`, and None to pause.

    Some rules, such as "avoid this cell", can be replaced by walls. If that leaves no rules, the
    listing is handed to `plain`, a faster function for mazes that have none.
    """
    if prepared := (yield from prepare_maze(maze)):
        if not prepared.maze.is_ruled:
            yield from plain(prepared.maze)
        else:
            ordered = _race_both_methods(prepared)
            yield from ordered if in_order else list_soonest(prepared, ordered)


def list_soonest(prepared: PreparedMaze, ordered: Iterator[Route | None]) -> Iterator[Route | None]:
    """Yield every route once, by letting two searches take turns so that routes come sooner.

    One is `ordered`, which lists them shortest first. The other heads straight for the cells that
    must be visited. None is yielded now and then, so that the caller can pause.
    """
    # Once there is no more room to remember which routes were given, `ordered` goes on alone.
    rules, given = prepared.maze.rules, set[Route]()
    room = 0 if rules.steps or rules.cover or not rules.needed else _CELLS_REMEMBERED
    current = ordered
    waiting: Iterator[Route | None] = chain(repeat(None, _HEAD_START), list_nearest_first(prepared))
    while room > 0:
        if (route := next(current, ())) == ():
            return
        if route is None or route in given:
            current, waiting = (current, waiting) if route else (waiting, current)
            yield None
        else:
            given.add(route)
            room -= len(route)
            yield route
    yield from (None if route in given else route for route in ordered)


def _race_both_methods(prepared: PreparedMaze) -> Iterator[Route | None]:
    by_diagram, lead = list_by_diagram(prepared), 0  # how many routes the search is ahead by
    search = list_depth_first(prepared)
    for found in search:
        yield found
        lead += bool(found)
        try:
            route = None if found else next(by_diagram)
        except StopIteration as stop:
            yield from () if stop.value else search
            return
        if route and (lead := lead - 1) < 0:
            yield route
            yield from by_diagram  # from here on it never waits long for a route
            return


def list_by_diagram(prepared: PreparedMaze) -> Generator[Route | None, None, bool]:
    """Store all the routes in a compact graph, then yield them shortest first.

    None is yielded now and then, so that the caller can pause. Return True when done, or False,
    with no route yielded, if the graph would be too large.
    """
    if not (counter := choose_linear_counter(prepared)):
        if not (orders := (yield from find_sweep_orders(prepared, _PLANNING))):
            return False
        counter = Sweep(prepared, orders)
    diagram = Diagram(_DIAGRAM_BYTES)
    found = yield from counter.count(diagram)
    if found.exact and found.routes:
        yield from list_diagram_routes(prepared.maze, diagram, prepared.lengths)
    return found.exact
