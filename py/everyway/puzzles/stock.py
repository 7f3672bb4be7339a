"""The levels and dailies, made beforehand so that they open at once."""

from typing import NamedTuple

from everyway.maze import Maze, Route
from everyway.puzzles.recipe import PuzzleRecipe


class Puzzle(NamedTuple):
    maze: Maze
    answer: Route  # in Doors, a route through the wall to open


def stocked(recipe: PuzzleRecipe) -> Puzzle | None:
    return None
