"""Defines `Source`, which is a maze or the settings that generate one, and turns it into a maze."""

from everyway.generators import Recipe, generate_maze
from everyway.levels.stock import stored_puzzle
from everyway.maze import Maze, Work
from everyway.puzzles.recipe import PuzzleRecipe

Source = Recipe | PuzzleRecipe | Maze


def make_maze(source: Source) -> Work[Maze]:
    """Return `source` if it is a maze, or else generate (or look up) the maze for its settings."""
    if isinstance(source, Maze):
        return source
    if isinstance(source, Recipe):
        return (yield from generate_maze(source))
    if puzzle := stored_puzzle(source):
        return puzzle.maze
    from everyway.puzzles.making.generate import generate_puzzle

    return (yield from generate_puzzle(source)).maze
