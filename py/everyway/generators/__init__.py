"""Generates mazes. A recipe gives the same maze on every machine and in every release.

Glossary
    recipe   a shape, a size, an algorithm, a seed, and a number of loops or of routes;
             perhaps with bridges, and an outline or lettering
    post     a point where walls meet
    room     a place that algorithms join to its neighbours by opening walls; usually one cell
    layout   the rooms and their walls, with the maze so far
    perfect  with exactly one way between any two cells, as every algorithm leaves it
    loop     what each extra wall that is opened in a perfect maze makes
"""

from everyway.generators.algorithms import ALGORITHMS, Algorithm
from everyway.generators.build_stages import Snapshot, Snapshots, build_maze, progress_of
from everyway.generators.fresh_seeds import fresh_seed
from everyway.generators.outlines.sizes import OUTLINES
from everyway.generators.presets import PRESETS, Preset
from everyway.generators.recipe import MAX_ROUTES, Recipe, parse_size
from everyway.generators.regenerate import regenerate_maze
from everyway.maze import Maze, Work

__all__ = [
    "ALGORITHMS",
    "MAX_ROUTES",
    "OUTLINES",
    "PRESETS",
    "Algorithm",
    "Preset",
    "Recipe",
    "Snapshot",
    "fresh_seed",
    "generate_maze",
    "generate_step_by_step",
    "parse_size",
    "regenerate_maze",
]


def generate_maze(recipe: Recipe) -> Work[Maze]:
    """Generate the maze with the shape, size and seed in `recipe`, yielding progress."""
    return progress_of(build_maze(recipe))


def generate_step_by_step(recipe: Recipe) -> Snapshots[Maze]:
    """Generate the recipe's maze, and yield a Snapshot after each step for a player to watch."""
    return build_maze(recipe, watched=True)
