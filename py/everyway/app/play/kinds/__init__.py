"""Chooses the kind of game that a maze is played as. Each kind has a module in this package."""

from everyway.app.play.kinds.classic import Classic
from everyway.app.play.kinds.every_route import EveryRoute
from everyway.app.play.kinds.one_route import OneRoute, has_clues
from everyway.app.play.kinds.open_one_wall import Doors
from everyway.app.play.kinds.protocol import Hint, Kind, RouteCard, Summary
from everyway.app.play.kinds.shortest_route import ShortestRoute
from everyway.generators import Recipe
from everyway.levels.maze_or_recipe import Source
from everyway.maze import Maze, Work, finish
from everyway.puzzles.doors_puzzle import is_doors_puzzle
from everyway.puzzles.recipe import PuzzleRecipe
from everyway.solver.listing.routes import list_first_routes

__all__ = [
    "MOST_ROUTES_TO_FIND",
    "Classic",
    "Hint",
    "Kind",
    "RouteCard",
    "Summary",
    "basic_kind",
    "identify_kind",
    "quick_kind",
]

MOST_ROUTES_TO_FIND = 30  # with more routes than this, the aim is a shortest one
_MOST_CELLS_TO_SOLVE_NOW = 900  # without rules, a maze this size takes a few milliseconds


def basic_kind(maze: Maze) -> Kind:
    """Return an object that can draw answers to `maze` and tell if they are legal.

    It cannot tell if they are enough to win, since that would mean solving the maze.
    """
    return Doors(maze) if is_doors_puzzle(maze) else Kind(maze)


def quick_kind(source: Source, maze: Maze) -> Kind:
    """Return the type of game to play the maze as, if that can be told without a long solve.

    Otherwise return the base `Kind`, a placeholder that cannot be won. `source` is the maze itself
    or the settings that generated it.
    """
    if is_doors_puzzle(maze) or (not maze.is_ruled and len(maze.grid) <= _MOST_CELLS_TO_SOLVE_NOW):
        return finish(identify_kind(maze))
    if isinstance(source, Recipe) and (source.loops == 0 or source.routes == 1):
        return Classic(maze)
    return OneRoute(maze) if isinstance(source, PuzzleRecipe) else Kind(maze)


def identify_kind(maze: Maze) -> Work[Kind]:
    """Solve the maze to choose its type of game, such as finding every route or a shortest one."""
    if is_doors_puzzle(maze):
        return Doors(maze)
    routes = yield from list_first_routes(maze, MOST_ROUTES_TO_FIND + 1, order="any")
    if len(routes) > MOST_ROUTES_TO_FIND:
        return ShortestRoute(maze, *(yield from list_first_routes(maze, 1)))
    if len(routes) == 1 and len(routes[0]) > 1 and not maze.is_ruled:
        return Classic(maze)
    return OneRoute(maze) if len(routes) == 1 and has_clues(maze) else EveryRoute(maze, routes)
