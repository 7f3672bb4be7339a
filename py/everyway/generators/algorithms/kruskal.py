"""Kruskal: take the walls in random order, and open each whose rooms are not yet connected."""

from everyway.generators.dice import Dice
from everyway.generators.maze_in_progress import Carving, Layout
from everyway.generators.union_find import Groups


def carve(layout: Layout, dice: Dice) -> Carving:
    groups = Groups(layout.rooms)
    walls = layout.walls.copy()
    while layout.passages < len(layout.rooms) - 1:
        wall = dice.take(walls)
        if groups.join(*wall):
            layout.link(*wall)
        yield wall
