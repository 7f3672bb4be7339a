"""A class set: different mazes, each with as many routes as the first.

Which mazes a set holds can never change, since a link must print the same set again.
"""

from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import count
from typing import NamedTuple

from everyway.formats.links import Link, format_link
from everyway.generators import MAX_ROUTES, Recipe, generating
from everyway.maze import Maze, MazeError, Route, Work
from everyway.maze.limits import MAX_GENERATED_CELLS
from everyway.printing.qr import LONGEST_TEXT, Code, qr_code
from everyway.solver import listing
from everyway.solver.pacing import quietly

MOST_THUMBNAILS = 30

_MOST_MISSES = 12  # seeds in a row that give no new maze


@dataclass(frozen=True)
class Puzzle:
    maze: Maze
    routes: list[Route]  # all of them, or one more than MAX_ROUTES
    code: Code | None  # None if the link is too long for any

    @property
    def answers(self) -> list[Route]:
        """The routes that the key shows."""
        return self.routes if len(self.routes) <= MOST_THUMBNAILS else self.routes[:1]


class PuzzleSet(NamedTuple):
    puzzles: list[Puzzle]
    shortfall: str = ""  # why there are fewer than were wanted


def listing_first(maze: Maze, most: int) -> Work[list[Route]]:
    routes = []
    for route in listing(maze):
        if route:
            routes.append(route)
        if len(routes) == most:
            break
        yield None
    return routes


def gathering(source: Recipe | Maze, maze: Maze, wanted: int, site: str) -> Work[PuzzleSet]:
    """`maze`, which `source` gives, and others like it. Their codes point to the address `site`."""
    made = _already_made(source, site)
    first = made[1] = made.get(1) or (yield from _preparing(source, maze, site))
    routes = len(first.routes)
    if wanted == 1:
        return PuzzleSet([first])
    if isinstance(source, Maze):
        return PuzzleSet([first], "An imported or edited maze has no recipe to make others from.")
    # Beyond MAX_ROUTES no count can be asked for, so the others get as many loops instead.
    model = source if routes > MAX_ROUTES else replace(source, loops=None, routes=routes)
    most = max(1, MAX_GENERATED_CELLS // len(maze.grid))
    found, misses, numbers = {maze: first}, 0, count(2)
    while len(found) < min(wanted, most) and misses < _MOST_MISSES:
        yield len(found) / min(wanted, most)
        if (number := next(numbers)) not in made:
            made[number] = yield from _trying(replace(model, seed=f"{source.seed}-{number}"), site)
        misses += 1
        if (puzzle := made[number]) and len(puzzle.routes) == routes and puzzle.maze not in found:
            found[puzzle.maze], misses = puzzle, 0
    shortfall = ""
    if misses:
        shortfall = "No more mazes of this size with as many routes were found. Try a larger size."
    elif wanted > most:
        shortfall = f"A set of mazes of this size holds {most} at most."
    return PuzzleSet(list(found.values()), shortfall)


@lru_cache(maxsize=1)
def _already_made(source: Recipe | Maze, site: str) -> dict[int, Puzzle | None]:
    """The latest set's puzzles by the number in their seed, so that a new layout costs little."""
    return {}


def _trying(recipe: Recipe, site: str) -> Work[Puzzle | None]:
    try:
        maze = yield from quietly(generating(recipe))
    except MazeError:
        return None
    return (yield from _preparing(recipe, maze, site))


def _preparing(source: Recipe | Maze, maze: Maze, site: str) -> Work[Puzzle]:
    routes = yield from listing_first(maze, MAX_ROUTES + 1)
    try:
        link = format_link(Link(source, reveal=False), LONGEST_TEXT - len(site))
    except MazeError:
        return Puzzle(maze, routes, None)
    return Puzzle(maze, routes, qr_code(site + link))
