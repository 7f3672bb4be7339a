"""Every route, as fast as they come: a depth-first walk with Johnson's rule against wandering.

A plain walk that has sealed itself into a room tries every path in the room before it backs out.
Johnson's rule, from his search for circuits, is to leave a junction *closed* when the walk backs
out of it without having found a route.

Invariant: a closed junction is on the walk, or cannot reach the goal without crossing the walk.
It reopens only when a neighbour does, so the wait for each route is linear in the network, and
so is the memory.
"""

from collections import defaultdict
from collections.abc import Iterator

from everyway.maze import Cell, Maze, Route
from everyway.solver.pacing import STRIDE, Task
from everyway.solver.reduction import Corridor, reducing


def in_any_order(maze: Maze) -> Iterator[Route | None]:
    network = yield from reducing(maze)
    if network is None:
        return
    known, goal = network.known, network.goal
    closed = {maze.start}
    waiting_on: defaultdict[Cell, set[Cell]] = defaultdict(set)
    walk = [maze.start]
    # For each junction behind the walker: the corridors left to try, the length of the walk
    # there, and whether it has led to a route yet.
    behind: list[tuple[Cell, Iterator[Corridor], int, bool]] = []
    here, untried, fruitful = maze.start, iter((yield from network.tracing(maze.start))), False
    while True:
        for _ in range(STRIDE // 4):
            for there, cells in untried:
                if there == goal:
                    fruitful = True
                    yield (*walk, *cells)
                elif there not in closed:
                    closed.add(there)
                    behind.append((here, untried, len(walk), fruitful))
                    walk += cells
                    here, fruitful = there, False
                    untried = iter(known.get(here) or (yield from network.tracing(here)))
                    break
            else:
                if not behind:
                    return
                if not fruitful:
                    for there, _cells in known.get(here) or (yield from network.tracing(here)):
                        waiting_on[there].add(here)
                elif here in waiting_on:
                    yield from _reopening(here, closed, waiting_on)
                else:
                    closed.remove(here)
                here, untried, length, was_fruitful = behind.pop()
                fruitful = fruitful or was_fruitful
                del walk[length:]
        yield None


def _reopening(junction: Cell, closed: set[Cell], waiting_on: dict[Cell, set[Cell]]) -> Task[None]:
    """Open `junction`, and in turn all that were closed for want of a way through it."""
    opening = [junction]
    for done, junction in enumerate(opening, 1):
        if junction in closed:
            closed.remove(junction)
            opening += waiting_on.pop(junction, ())
        if done % STRIDE == 0:
            yield None
