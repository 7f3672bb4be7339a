"""Generates new walls for an existing maze, and keeps its outline."""

from everyway.generators.build_stages import Snapshots, build_maze, make_builder, progress_of
from everyway.generators.maze_in_progress import map_with_progress
from everyway.generators.recipe import Recipe
from everyway.maze import BLOCKED, Cell, Draft, Maze, MazeError, Work
from everyway.maze.distances import UNREACHED, measure_distances
from everyway.maze.work import relay


def regenerate_maze(maze: Maze, algorithm: str, seed: str, loops: int = 0) -> Work[Maze]:
    """Return `maze` with newly generated walls, and the same blocked cells, start and goals.

    `loops` is how many extra walls to open. A maze whose walls are whole tiles is an exception: its
    blocked cells are its walls, so they change, and the start or a goal may move to floor close by.
    """
    recipe = Recipe(maze.shape, maze.grid.size, algorithm, seed, loops)
    return (
        _regenerate_tiles(recipe, maze)
        if maze.grid.tiled
        else progress_of(_carve_in_outline(recipe, maze))
    )


def _carve_in_outline(recipe: Recipe, maze: Maze) -> Snapshots[Maze]:
    builder = yield from make_builder(recipe)
    builder.inside = bytes(sides != BLOCKED for sides in maze.open_sides)
    yield from builder.make_perfect(0.7)
    draft = builder.layout.draft
    measuring = measure_distances(draft.maze(maze.start, maze.goals), maze.goals)
    if (yield from builder.run_stage("Mending", 0.3, measuring))[maze.start] == UNREACHED:
        raise MazeError(
            "The blocked cells cut the start off from the goal, so no walls could leave a route. "
            "Unblock a way between them, or move one of them."
        )
    yield from builder.add_loops(recipe.loops or 0)
    return draft.maze(maze.start, maze.goals)


def _regenerate_tiles(recipe: Recipe, maze: Maze) -> Work[Maze]:
    draft = Draft(maze.grid, (yield from progress_of(build_maze(recipe))).open_sides)
    start = _place_end(draft, maze.start, taken=maze.goals)
    placing = map_with_progress(lambda goal: _place_end(draft, goal, taken=(start,)), maze.goals)
    goals = yield from relay(placing, lambda _: 1)
    return draft.maze(start, goals)


def _place_end(draft: Draft, end: Cell, taken: tuple[Cell, ...]) -> Cell:
    """Return a floor tile for the start or goal `end`, which new walls may have covered.

    A wall at `end` is removed from the maze `draft` if that makes no loop. Otherwise the nearest
    floor tile is used, avoiding those in `taken` if possible.
    """
    if draft.open_sides[end] != BLOCKED:
        return end
    near = draft.grid.neighbours(end)
    floor = [tile for tile in near if draft.open_sides[tile] != BLOCKED]
    if len(floor) == 1:
        draft.unblock(end)
        return end
    farther = [tile for wall in near for tile in draft.grid.neighbours(wall)]
    floor += [tile for tile in farther if draft.open_sides[tile] != BLOCKED]
    return min(floor, key=lambda tile: tile in taken)
