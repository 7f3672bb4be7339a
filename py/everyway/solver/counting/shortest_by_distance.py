"""Count the shortest routes in one pass, in a maze with no portals or cells that must be visited.

Each step of such a route is *downhill*: it comes one nearer the goal, so it cannot meet itself.
"""

from everyway.maze import STRIDE, Maze
from everyway.maze.work import QuietWork
from everyway.solver.counting.count_attempt import CountAttempt
from everyway.solver.prepared_maze import PreparedMaze


def forces_detours(maze: Maze) -> bool:
    """Return whether there are cells that a route must visit, or portals that it must take."""
    return bool(maze.rules.needed or maze.rules.cover or maze.twins)


def runs_downhill(prepared: PreparedMaze) -> bool:
    """Return whether every shortest path from the start to the goal is sure to obey the rules."""
    maze = prepared.maze
    return not forces_detours(maze) and prepared.lengths[0] == prepared.to_goal[maze.start]


def count_downhill(prepared: PreparedMaze) -> QuietWork[CountAttempt]:
    """Count the shortest routes, which are those that get nearer the goal at every step.

    The result serves as a lower bound on the number of all routes. It is marked exact if no other
    length is possible.
    """
    through, open_sides, to_goal = (
        prepared.maze.sides.through,
        prepared.open_sides,
        prepared.to_goal,
    )
    ways, layer, passed, since_heartbeat = [0] * len(to_goal), [prepared.maze.start], 0, 0
    ways[prepared.maze.start] = 1
    for left in reversed(range(prepared.lengths[0])):
        upper, layer = layer, []
        for cell in upper:
            count, ways[cell] = ways[cell], 0  # a million large numbers would fill the memory
            for other in through(cell, open_sides[cell]):
                if to_goal[other] != left:
                    continue
                if ways[other]:
                    ways[other] += count
                else:
                    ways[other] = count
                    layer.append(other)
        passed += len(layer)
        if passed - since_heartbeat > STRIDE:
            since_heartbeat = passed
            yield None
    routes = sum(ways[goal] for goal in layer)
    return CountAttempt(routes, exact=len(prepared.lengths) == 1, states=passed)
