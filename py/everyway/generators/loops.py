"""Adds loops to a maze that has none by opening walls, beginning with those of dead ends."""

from everyway.generators.dice import Dice
from everyway.generators.maze_in_progress import Carving, Layout, Wall
from everyway.maze import MazeError


def check_loops(loops: int, most: int) -> None:
    if loops > most:
        raise MazeError(
            f"That is too many loops: this maze has room for {most:,} at most. "
            "Ask for fewer, or choose a larger size."
        )


def open_loops(layout: Layout, dice: Dice, standing: list[Wall], loops: int) -> Carving:
    """Add `loops` loops to the maze in `layout` by opening that many walls.

    `dice` picks them at random from the closed walls in `standing`, beginning with walls of dead
    ends. Yields each wall that is considered.
    """
    passed_over: list[Wall] = []
    while loops:
        first_pass = bool(standing)
        wall = dice.take(standing or passed_over)
        if first_pass and not any(map(layout.is_dead_end, wall)):
            passed_over.append(wall)
        else:
            layout.link(*wall)
            loops -= 1
        yield wall
