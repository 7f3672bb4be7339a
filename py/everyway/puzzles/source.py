"""What a link names: a maze, or the recipe of a maze or of a puzzle."""

from everyway.generators import Recipe, generating
from everyway.maze import Maze, Work
from everyway.puzzles.recipe import PuzzleRecipe

Source = Recipe | PuzzleRecipe | Maze


def making(source: Source) -> Work[Maze]:
    if isinstance(source, PuzzleRecipe):
        raise NotImplementedError
    return source if isinstance(source, Maze) else (yield from generating(source))
