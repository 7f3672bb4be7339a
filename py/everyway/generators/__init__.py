"""Making mazes. A recipe gives the same maze everywhere and for ever.

Glossary
    recipe   a shape, a size, an algorithm, a seed, and a number of loops or of routes
    room     what an algorithm joins: a cell, or in a tile maze the floor between four posts
    layout   the rooms and their walls, with the maze so far
    perfect  with exactly one way between any two cells, as every algorithm leaves it
    loop     a wall opened beyond a perfect maze
    post     a point where walls meet
"""

from collections.abc import Sequence

from everyway.generators.algorithms import ALGORITHMS, Algorithm
from everyway.generators.builder import Builder, Snapshot, progress_of
from everyway.generators.outline import regenerating
from everyway.generators.presets import PRESETS, Preset
from everyway.generators.recipe import MAX_ROUTES, Recipe, parse_size
from everyway.generators.seeds import fresh_seed
from everyway.maze import SHAPES, Maze, MazeError, Work, finish, grid_class

DEFAULT_SIZES = {shape: grid_class(shape).default_size for shape in SHAPES}

__all__ = [
    "ALGORITHMS",
    "DEFAULT_SIZES",
    "MAX_ROUTES",
    "PRESETS",
    "Algorithm",
    "Preset",
    "Recipe",
    "Snapshot",
    "carving",
    "fresh_seed",
    "generate",
    "generating",
    "parse_size",
    "regenerating",
]


def generate(
    *,
    shape: str = Recipe.shape,
    size: Sequence[int] | int | str = Recipe.size,
    algorithm: str = Recipe.algorithm,
    seed: str | int = Recipe.seed,
    loops: int | None = None,
    routes: int | None = None,
) -> Maze:
    """A maze with `loops` extra openings, or with exactly `routes` routes; by default, perfect.

    >>> generate(shape="hex", size=(12, 10), routes=5, seed="amber-fox").shape
    'hex'

    A size may also be written "12x10"; a circle's is its number of rings. Raises MazeError for
    what cannot be made. The cost is linear in the cells, but for Wilson and Aldous-Broder.
    """
    if not isinstance(seed, str | int):
        raise MazeError(f"A seed is a text or a whole number, not {seed!r}.")
    sides = tuple(size) if isinstance(size, tuple | list) else parse_size(str(size))
    return finish(generating(Recipe(shape, sides, algorithm, str(seed), loops, routes)))


def generating(recipe: Recipe) -> Work[Maze]:
    return progress_of(Builder(recipe).building())


def carving(recipe: Recipe) -> Work[Maze]:
    """The same maze as `generating` gives, one Snapshot at a time."""
    return Builder(recipe, watched=True).building()
