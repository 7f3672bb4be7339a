"""Take the walls in random order, and open each that parts two rooms not yet joined."""

from everyway.generators.dice import Dice
from everyway.generators.groups import Groups
from everyway.generators.plot import Plot, Steps


def carve(plot: Plot, dice: Dice) -> Steps:
    groups = Groups(plot.rooms)
    walls = plot.walls.copy()
    while plot.passages < len(plot.rooms) - 1:
        wall = dice.take(walls)
        if groups.join(*wall):
            plot.link(*wall)
        yield wall
