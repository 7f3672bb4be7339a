"""Finds some of the routes that a puzzle's clues ruled out, to show behind the winning one."""

from dataclasses import replace
from random import Random

from everyway.maze import Maze, Route
from everyway.maze.check_route import route_flaw
from everyway.maze.rules import Rules

_MOST_ROUTES = 36
_MOST_CELLS_SEARCHED = 1500  # in all, so that the win is not kept waiting


def other_routes(maze: Maze, found: Route) -> list[Route]:
    """Return some routes that `maze` would have without its clues, except the route `found`.

    Each comes from a depth-first search in random order, so they wander all over the board.
    """
    bare, random = replace(maze, rules=Rules(arrows=maze.rules.arrows)), Random(0)
    tries = min(_MOST_ROUTES, _MOST_CELLS_SEARCHED // len(maze))
    walks = dict.fromkeys(_wander(bare, random) for _ in range(tries))
    return [walk for walk in walks if walk and walk != found and not route_flaw(bare, walk)]


def _wander(maze: Maze, random: Random) -> Route:
    trail, seen, arrows = [maze.start], {maze.start}, maze.rules.arrow_sides
    while trail and (here := trail[-1]) not in maze.goals:
        ways = maze.exits(here)
        if here in maze.twins and maze.twins[here] != trail[-2]:
            ways = [maze.twins[here]]
        elif here in arrows:
            ways = [way for way in ways if way == maze.sides.around(here)[arrows[here]]]
        if ways := [way for way in ways if way not in seen]:
            trail.append(random.choice(ways))
            seen.add(trail[-1])
        else:
            trail.pop()
    return tuple(trail)
