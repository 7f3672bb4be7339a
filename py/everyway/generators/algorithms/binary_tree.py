"""Every room opens either north or east."""

from everyway.generators.dice import Dice
from everyway.generators.plot import Plot, Steps


def carve(plot: Plot, dice: Dice) -> Steps:
    columns = plot.grid.columns
    for room in plot.rooms:
        north = [room - columns] if room >= columns else []
        east = [room + 1] if (room + 1) % columns else []
        if ways := north + east:
            plot.link(room, dice.pick(ways))
        yield (room,)
