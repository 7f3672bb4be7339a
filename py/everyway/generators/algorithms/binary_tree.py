"""Binary tree: open either the north or the east wall of every room, at random."""

from everyway.generators.dice import Dice
from everyway.generators.maze_in_progress import Carving, Layout


def carve(layout: Layout, dice: Dice) -> Carving:
    columns = layout.grid.columns
    for room in layout.rooms:
        north = [room - columns] if room >= columns else []
        east = [room + 1] if (room + 1) % columns else []
        if ways := north + east:
            layout.link(room, dice.pick(ways))
        yield (room,)
