"""Generate a Doors puzzle: find the one wall whose opening gives a target number of routes."""

from dataclasses import replace

from everyway.generators import Recipe, generate_maze
from everyway.generators.dice import Dice
from everyway.maze import Cell, Maze, Passage, Route, Work
from everyway.puzzles.compact_encoding import Puzzle
from everyway.puzzles.doors_puzzle import TARGETS, openable_walls
from everyway.puzzles.recipe import PuzzleRecipe

_LOOPS = {1: (1,), 2: (2,), 3: (2, 3), 4: (3,), 5: (3, 4)}  # by grade

_Trails = dict[Cell, list[tuple[int, Route]]]  # by their last cell, each with a bit for each cell


def try_doors_puzzle(recipe: PuzzleRecipe, dice: Dice) -> Work[Puzzle | None]:
    """Try once to make a puzzle in which opening one wall gives a target number of routes.

    Return None if the random maze offers no good target for the settings in `recipe`.
    """
    loops, seed = dice.pick(_LOOPS[recipe.grade]), str(dice.below(10**9))
    maze = yield from generate_maze(Recipe(recipe.shape, recipe.size, "backtracker", seed, loops))
    (goal,) = maze.goals
    outward, homeward = _trails(maze, maze.start, goal), _trails(maze, goal, maze.start)
    added = {wall: _routes_through(wall, outward, homeward) for wall in openable_walls(maze)}
    counts = [len(outward[goal]) + len(routes) for routes in added.values()]
    choices = [
        (count, routes[0])
        for count, routes in zip(counts, added.values(), strict=True)
        if routes
        and count in TARGETS[recipe.grade]  # it suits the difficulty
        and counts.count(count) == 1  # just one wall gives it
        and (count - 1 in counts or count + 1 in counts)  # another wall misses by one route
    ]
    if not choices:
        return None
    target, answer = dice.pick(choices)
    return Puzzle(replace(maze, target=target), answer)


def _trails(maze: Maze, source: Cell, end: Cell) -> _Trails:
    """Map each cell to all paths from `source` to it that repeat no cell and do not pass `end`.

    Each path is a pair: a bit mask of its cells, and the cells in order.
    """
    exits = {cell: maze.exits(cell) for cell in maze}
    trails: _Trails = {cell: [] for cell in maze}
    waiting: list[tuple[int, Route]] = [(1 << source, (source,))]
    while waiting:
        cells, trail = waiting.pop()
        trails[trail[-1]].append((cells, trail))
        for onward in exits[trail[-1]] if trail[-1] != end else ():
            if not cells >> onward & 1:
                waiting.append((cells | 1 << onward, (*trail, onward)))
    return trails


def _routes_through(wall: Passage, outward: _Trails, homeward: _Trails) -> list[Route]:
    """Return the new routes that opening `wall` would make.

    `outward` has the paths from the start to each cell, and `homeward` those from the goal. A new
    route is one of each, ending on opposite sides of the wall and sharing no cell.
    """
    return [
        there + back[::-1]
        for near, far in (wall, wall[::-1])
        for cells, there in outward[near]
        for others, back in homeward[far]
        if not cells & others
    ]
