"""New walls for an existing maze, within its outline.

The algorithm carves the whole grid, so that it need know nothing of outlines. The blocked cells
are then cut out, and the fragments left within each piece of the outline are joined again.
"""

from everyway.generators.builder import Builder, progress_of
from everyway.generators.dice import Dice
from everyway.generators.groups import Groups
from everyway.generators.layout import STRIDE, Layout, Wall
from everyway.generators.recipe import Recipe
from everyway.maze import BLOCKED, Cell, Draft, Maze, MazeError, Work


def regenerating(maze: Maze, algorithm: str, seed: str, loops: int = 0) -> Work[Maze]:
    """`maze` with new walls, and the same blocked cells and ends.

    In a tile maze the blocked cells are the walls, so all are new, and an end may have to move
    to a tile close by.
    """
    builder = Builder(Recipe(maze.shape, maze.grid.size, algorithm, seed, loops))
    if maze.grid.tiled:
        return _retiling(builder, maze)
    return progress_of(_within_outline(builder, maze, loops))


def _within_outline(builder: Builder, maze: Maze, loops: int) -> Work[Maze]:
    layout = builder.layout
    yield from builder.preparing()
    yield from builder.carving(0.5)
    groups = Groups(layout.rooms)
    yield from builder.waiting("Cutting out the outline", 0.4, _cutting(layout, maze, groups))
    standing = yield from builder.waiting("Mending", 0.3, layout.standing_walls())
    yield from builder.waiting("Mending", 0.4, _mending(layout, builder.dice, groups, standing))
    if groups.leader(maze.start) not in map(groups.leader, maze.goals):
        raise MazeError(
            "The blocked cells cut the start off from the goal, so no walls could leave a route. "
            "Unblock a way between them, or move one of them."
        )
    yield from builder.looping(loops)
    return layout.draft.maze(maze.start, maze.goals)


def _cutting(layout: Layout, maze: Maze, groups: Groups) -> Work[None]:
    """Take the blocked cells and their walls out of the layout, and group what is still linked."""
    draft = layout.draft
    layout.walls = []
    for cell in layout.rooms:
        if maze.is_blocked(cell):
            draft.block(cell)
        else:
            earlier = [other for other in layout.neighbours[cell] if other < cell]
            layout.walls += [(other, cell) for other in earlier if not maze.is_blocked(other)]
            for other in draft.exits(cell):
                if not maze.is_blocked(other):
                    groups.join(cell, other)
        if cell % STRIDE == 0:
            yield cell / len(layout.rooms)


def _mending(layout: Layout, dice: Dice, groups: Groups, standing: list[Wall]) -> Work[None]:
    count = len(standing)
    for done in range(count):
        wall = dice.take(standing)
        if groups.join(*wall):
            layout.link(*wall)
        if done % STRIDE == 0:
            yield done / count


def _retiling(builder: Builder, maze: Maze) -> Work[Maze]:
    yield from progress_of(builder.building())
    draft = builder.layout.draft
    start = _make_way(draft, maze.start, shunned=maze.goals)
    goals = []
    for done, goal in enumerate(maze.goals, 1):
        goals.append(_make_way(draft, goal, shunned=(start,)))
        if done % STRIDE == 0:
            yield 1
    return draft.maze(start, goals)


def _make_way(draft: Draft, end: Cell, shunned: tuple[Cell, ...]) -> Cell:
    """Dig out `end` if that makes no loop. Else give the nearest floor, unshunned if possible."""
    if draft.doors[end] != BLOCKED:
        return end
    near = draft.grid.neighbours(end)
    floor = [tile for tile in near if draft.doors[tile] != BLOCKED]
    if len(floor) == 1:
        draft.unblock(end)
        return end
    farther = [tile for wall in near for tile in draft.grid.neighbours(wall)]
    floor += [tile for tile in farther if draft.doors[tile] != BLOCKED]
    return min(floor, key=lambda tile: tile in shunned)
