"""The changes that can be made to a maze. Each gives a new maze, or says why it cannot."""

from collections.abc import Iterator
from dataclasses import replace

from everyway.maze import BLOCKED, OUTSIDE, Cell, Draft, Grid, Maze, MazeError, Work, tile_maze

_CELLS_AT_A_TIME = 1024


def can_have_wall(maze: Maze, cell: Cell, neighbour: Cell) -> bool:
    """Whether the wall between them is a matter of choice. Those round the outside are not."""
    return neighbour != OUTSIDE and BLOCKED not in (maze.doors[cell], maze.doors[neighbour])


def with_wall(maze: Maze, cell: Cell, neighbour: Cell, standing: bool) -> Maze:
    if not can_have_wall(maze, cell, neighbour):
        raise MazeError("That wall is part of the outline, so it stays.")
    draft = Draft(maze.grid, maze.doors)
    (draft.unlink if standing else draft.link)(cell, neighbour)
    return draft.maze(maze.start, maze.goals)


def with_block(maze: Maze, cell: Cell, blocked: bool) -> Maze:
    if blocked and cell in (maze.start, *maze.goals):
        raise MazeError(f"Move the {'start' if cell == maze.start else 'goal'} away first.")
    draft = Draft(maze.grid, maze.doors)
    (draft.block if blocked else draft.unblock)(cell)
    return draft.maze(maze.start, maze.goals)


def with_goal_toggled(maze: Maze, cell: Cell) -> Maze:
    if maze.goals == (cell,):
        raise MazeError("A maze needs a goal. Add another before you remove this one.")
    return replace(maze, goals=tuple({*maze.goals} ^ {cell}))


def with_goal_moved(maze: Maze, goal: Cell, cell: Cell) -> Maze:
    if cell != goal and cell in maze.goals:
        raise MazeError("Another goal is there.")
    return replace(maze, goals=tuple({*maze.goals} - {goal} | {cell}))


def blanking(grid: Grid, walled: bool) -> Work[Maze]:
    """A maze to draw on: with every wall, or with none but the border."""
    start, goal = grid.usual_ends
    if grid.tiled:
        tiles = bytearray([walled]) * len(grid)
        tiles[start] = tiles[goal] = 0
        return tile_maze(grid, tiles, start, [goal])
    draft = Draft(grid)
    for cell in () if walled else grid.cells:
        sides = enumerate(grid.around(cell))
        draft.doors[cell] = sum(1 << side for side, other in sides if other != OUTSIDE)
        if cell % _CELLS_AT_A_TIME == 0:
            yield cell / len(grid)
    return draft.maze(start, [goal])


def changed_cells(old: Maze, new: Maze) -> Iterator[Cell]:
    """Where two mazes on one grid differ. Stretches that agree are passed over whole."""
    for first in range(0, len(old.doors), _CELLS_AT_A_TIME):
        before, after = (maze.doors[first : first + _CELLS_AT_A_TIME] for maze in (old, new))
        if before != after:
            yield from (first + at for at, doors in enumerate(before) if doors != after[at])
