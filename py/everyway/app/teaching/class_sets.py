"""Generates a different maze for each pupil, all with the same route count or difficulty grade.

Which mazes a set holds can never change, since a link must print the same set again.
"""

from dataclasses import replace
from functools import lru_cache
from itertools import count
from typing import NamedTuple

from everyway.generators import MAX_ROUTES, Recipe
from everyway.generators.dice import Dice
from everyway.levels.maze_or_recipe import Source, make_maze
from everyway.maze import Maze, MazeError, Work
from everyway.maze.limits import MAX_GENERATED_CELLS
from everyway.puzzles.recipe import PuzzleRecipe
from everyway.solver.heartbeat import without_progress
from everyway.solver.listing.routes import list_first_routes

_MOST_MISSES = 12  # seeds in a row that give no new maze
_SPREAD = 5  # different numbers of routes in a varied set


class ClassSetMaze(NamedTuple):
    """One pupil's maze out of a class's, with what it was made from and its number of routes."""

    source: Source
    maze: Maze
    routes: int  # how many it has; counting stops at MAX_ROUTES + 1


class ClassSet(NamedTuple):
    members: list[ClassSetMaze]
    shortfall: str = ""  # why there are fewer than were wanted


def make_class_set(source: Source, maze: Maze, wanted: int, varied: bool = False) -> Work[ClassSet]:
    """Return up to `wanted` equally hard mazes, one per pupil: `maze`, and others like it.

    `source` holds the settings that generated `maze`, which are reused with other seeds. If
    `varied`, the numbers of routes differ a little, so that pupils cannot share one answer.
    """
    made = _maze_cache(source)
    first = made[source] = made.get(source) or (yield from _count_member(source, maze))
    if wanted == 1:
        return ClassSet([first])
    if isinstance(source, Maze):
        return ClassSet([first], "An imported or edited maze has no recipe to make others from.")
    most = max(1, MAX_GENERATED_CELLS // len(maze.grid))
    found, misses, numbers = {maze: first}, 0, count(2)
    while len(found) < min(wanted, most) and misses < _MOST_MISSES:
        yield len(found) / min(wanted, most)
        recipe = _with_route_count(
            replace(source, seed=f"{source.seed}-{next(numbers)}"), first.routes, varied
        )
        if recipe not in made:
            made[recipe] = yield from _try_recipe(recipe)
        misses += 1
        if (member := made[recipe]) and member.maze not in found:
            found[member.maze], misses = member, 0
    shortfall = ""
    if misses:
        shortfall = "No more mazes of this size and difficulty were found. Try a larger size."
    elif wanted > most:
        shortfall = f"A set of mazes of this size holds {most} at most."
    return ClassSet(list(found.values()), shortfall)


def _with_route_count(
    recipe: Recipe | PuzzleRecipe, routes: int, varied: bool
) -> Recipe | PuzzleRecipe:
    """Return the generator settings `recipe`, changed to ask for a maze with `routes` routes.

    If `varied`, they ask for a number near that instead. They are left unchanged if they are for a
    puzzle, or if `routes` is more than the generator can aim for.
    """
    # Beyond MAX_ROUTES no count can be asked for, so the others get as many loops instead.
    if isinstance(recipe, PuzzleRecipe) or routes > MAX_ROUTES:
        return recipe
    if varied:
        fewest = min(max(1, routes - _SPREAD // 2), MAX_ROUTES - _SPREAD + 1)
        routes = fewest + Dice(f"routes of {recipe.seed}").below(_SPREAD)
    return replace(recipe, loops=None, routes=routes)


@lru_cache(maxsize=1)
def _maze_cache(first: Source) -> dict[Source, ClassSetMaze | None]:
    """Return the dict that caches the mazes made for one class, so that reprinting them is quick.

    It maps generator settings to their maze, or to None if they gave no usable one. Calls with the
    same teacher's maze, `first`, get the same dict. A new one starts an empty dict.
    """
    return {}


def _try_recipe(recipe: Recipe | PuzzleRecipe) -> Work[ClassSetMaze | None]:
    """Generate a pupil's maze from the settings `recipe`, or return None if that fails.

    Settings that give no number of routes are meant for a maze with over `MAX_ROUTES` of them. If
    it comes out with fewer, that is a failure too.
    """
    try:
        member = yield from _count_member(recipe, (yield from without_progress(make_maze(recipe))))
    except MazeError:
        return None
    by_loops = isinstance(recipe, Recipe) and recipe.routes is None
    return None if by_loops and member.routes <= MAX_ROUTES else member


def _count_member(source: Source, maze: Maze) -> Work[ClassSetMaze]:
    return ClassSetMaze(
        source, maze, len((yield from without_progress(list_first_routes(maze, MAX_ROUTES + 1))))
    )
