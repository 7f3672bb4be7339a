"""Find how long the shortest routes are, and how many of them there are."""

from dataclasses import replace
from typing import NamedTuple

from everyway.maze import Maze, Work, finish, require_maze
from everyway.maze.check_route import route_flaw
from everyway.maze.work import QuietWork
from everyway.solver.budget import USUAL_SECONDS, Clock, OutOfBudget
from everyway.solver.counting.count import improve_count
from everyway.solver.counting.shortest_by_distance import (
    count_downhill,
    forces_detours,
    runs_downhill,
)
from everyway.solver.listing.routes import find_first_route
from everyway.solver.prepared_maze import prepare_maze


class Shortest(NamedTuple):
    """What is known of a maze's shortest routes."""

    steps: int | None  # None if there is no route
    routes: int | None = None  # None if they have yet to be counted
    is_all: bool = False  # whether it is known that there are no others


_NO_ROUTE = Shortest(None, 0, is_all=True)


def shortest_count(maze: Maze, budget: float = USUAL_SECONDS) -> int:
    """Return how many routes are as short as the shortest, which is 0 if there is none.

    >>> import everyway
    >>> shortest_count(everyway.generate(size=(3, 3), loops=4))
    6

    It costs a pass or two over the maze, whatever the budget, unless there are portals, cells that
    must be visited, or a minimum length that rules out the shortest paths. Then it can be as slow
    as `count`, and raises OutOfBudget after `budget` seconds.
    """
    require_maze(maze)
    clock = Clock(budget)
    return finish(clock.running(count_shortest(maze, finish(find_shortest(maze, clock)))))


def find_shortest(maze: Maze, clock: Clock) -> Work[Shortest]:
    """Return the length of the shortest routes, and also their number if that is quick to find.

    It is quick unless portals, cells that must be visited or a minimum length may force a detour.
    Then a route is searched for, and OutOfBudget is raised if the clock runs out.
    """
    if maze.start in maze.goals:
        return _NO_ROUTE if route_flaw(maze, [maze.start]) else Shortest(0, 1, is_all=True)
    if not forces_detours(maze):
        if not (prepared := (yield from prepare_maze(maze))):
            return _NO_ROUTE
        if runs_downhill(prepared):
            found = yield from count_downhill(prepared)
            return Shortest(prepared.lengths[0], found.routes, found.exact)
    route = yield from clock.running(find_first_route(maze))
    return Shortest(len(route) - 1) if route else _NO_ROUTE


def count_shortest(maze: Maze, found: Shortest) -> QuietWork[int]:
    """Return the number of shortest routes, given the result of `find_shortest` as `found`.

    If `found` has only their length they are counted, which can be very slow.
    """
    if found.routes is not None or found.steps is None:
        return found.routes or 0
    rules = replace(maze.rules, steps=(found.steps, found.steps))
    for count in improve_count(replace(maze, rules=rules)):
        if count is not None and count.exact:
            return count.value
        yield None
    raise OutOfBudget("The shortest routes are too tangled to count in the solver's memory.")
