"""Estimate how often routes use each passage, by changing one route at random many times.

A change moves part of the route to the other side of a small ring of cells (a *face*). If the route
goes round a 2 by 2 square by the top and right, say, it now goes by the left and bottom. Every
change is as likely as the one that undoes it, so no route is favoured.

Averaging the routes found by the random sampling in `counting` would not do. They all grow from a
few beginnings, so they are too alike.
"""

from collections.abc import Callable, Sequence
from itertools import islice
from math import atan2
from operator import add, itemgetter
from random import Random
from typing import NamedTuple

from everyway.maze import BRIDGE, STRIDE, Cell, Maze, Passage, Route, passages_along
from everyway.maze.work import QuietWork
from everyway.solver.heartbeat import in_batches
from everyway.solver.prepared_maze import PreparedMaze
from everyway.solver.reduction import reduce_maze

_PASSES = 400  # over all the faces
_CHANCE_PER_BAD_STEP = 0.3  # of a flip, for each step that it would add to a length that is off

_Read = Callable[[Sequence[int]], tuple[int, ...]]


class _Face(NamedTuple):
    """A ring of cells with no passage inside. Passage k leads from cell k to the next."""

    cells: list[Cell]
    passages: list[int]  # by number
    read_cells: _Read
    read_passages: _Read


def estimate_heat(
    prepared: PreparedMaze, route: Route, rng: Random
) -> QuietWork[dict[Passage, float]]:
    """Estimate the share of routes that use each passage, by varying `route` at random.

    The variations obey rules such as "visit this cell" and "turn here". A rule on length, or on
    visiting every cell, is kept only roughly: variations that break it are made less likely.
    """
    maze = prepared.maze
    rings = yield from _trace_faces(maze)
    # The faces ignore bridges (steps under another corridor), so add a ring through each of those.
    rings += [_ring_through(maze, *jump[1:]) for jump in maze.jumps if jump.kind == BRIDGE]
    numbers, faces = {way: number for number, way in enumerate(passages_along(route))}, []
    # Never flip a face with a portal or a turn, straight or arrow rule: there `route` stays as is.
    fixed = {*prepared.onward, *(maze if maze.rules.moves else maze.rules.arrow_sides)}
    for some in in_batches(rings, STRIDE // 8):
        for ring in some:
            if len(ring) > 2 and fixed.isdisjoint(ring):
                ways = [
                    numbers.setdefault(way, len(numbers)) for way in passages_along(ring + ring[:1])
                ]
                faces.append(_Face(ring, ways, itemgetter(*ring), itemgetter(*ways)))
        yield None
    on_route, in_use = bytearray(len(maze.open_sides)), bytearray(len(numbers))
    for cell in (*route, *maze.goals):
        on_route[cell] = True
    for way in passages_along(route):
        in_use[numbers[way]] = True
    least, most, needed = prepared.lengths[0], prepared.lengths[-1], maze.rules.needed
    totals, length = [0] * len(numbers), len(route) - 1
    for _ in range(_PASSES):
        for batch in in_batches(rng.choices(faces, k=len(faces))):
            for cells, passages, read_cells, read_passages in batch:
                used = read_passages(in_use)  # to flip, the route must meet the face in one stretch
                if not (stretch := sum(used)) or sum(read_cells(on_route)) != stretch + 1:
                    continue
                # All change but the two ends of the stretch.
                changing = [cell for k, cell in enumerate(cells) if used[k] == used[k - 1]]
                after = length + len(cells) - 2 * stretch
                worse = max(least - after, after - most, 0) - max(least - length, length - most, 0)
                if (
                    worse > 0 and rng.random() > _CHANCE_PER_BAD_STEP**worse
                ) or not needed.isdisjoint(changing):
                    continue
                length = after
                for cell in changing:
                    on_route[cell] ^= True
                for passage in passages:
                    in_use[passage] ^= True
            yield None
        totals = list(map(add, totals, in_use))
    return {each: n / _PASSES for each, n in zip(numbers, totals, strict=True) if n}


def _trace_faces(maze: Maze) -> QuietWork[list[list[Cell]]]:
    """Return the maze's smallest rings of cells, as if it had no bridges or portals.

    A route that runs along one side of a ring can be moved to its other side.
    """
    graph = yield from reduce_maze(maze)
    assert graph, "it has a route"
    onward: dict[Passage, Cell] = {}  # after a step, the next cell round the face on its left
    for batch in in_batches(maze, STRIDE // 8):
        for cell in batch:
            if graph.ranks[cell] >= 0:
                flat = maze.grid.through(cell, maze.open_sides[cell])
                exits = _by_bearing(maze, cell, [c for c in flat if graph.ranks[c] >= 0])
                onward |= {(exits[k - 1], cell): other for k, other in enumerate(exits)}
        yield None
    faces = []
    while onward:
        step = next(reversed(onward))
        walk = {step[0]: None}
        while step in onward:
            # A face meets itself along a passage that only a jump leads on from, so cut it there.
            if (cell := step[1]) in walk:
                ring = [walk.popitem()[0]]
                while ring[-1] != cell:
                    ring.append(walk.popitem()[0])
                faces.append(ring)
            walk[cell] = None
            step = cell, onward.pop(step)
        yield None
    return faces


def _ring_through(maze: Maze, one: Cell, other: Cell) -> list[Cell]:
    """Return a shortest path from `one` to `other`, the ends of a bridge, that does not use it.

    With the bridge, that path makes a ring. Return [] if there is no such path nearby, or if a rule
    has closed the bridge.
    """
    ways, seen = [[one]], {one}
    for way in islice(ways, STRIDE // 8) if maze.linked(one, other) else ():
        for cell in maze.exits(way[-1]):
            if cell == other and len(way) > 1:
                return [*way, cell]
            if cell != other and cell not in seen:
                seen.add(cell)
                ways.append([*way, cell])
    return []


def _by_bearing(maze: Maze, cell: Cell, exits: list[Cell]) -> list[Cell]:
    x, y = maze.grid.centre(cell)
    places = {other: maze.grid.centre(other) for other in exits}
    return sorted(exits, key=lambda other: atan2(places[other][1] - y, places[other][0] - x))
