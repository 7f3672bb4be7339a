"""Cut each row into runs, and open each run to the north in one place."""

from everyway.generators.dice import Dice
from everyway.generators.plot import Plot, Steps


def carve(plot: Plot, dice: Dice) -> Steps:
    columns = plot.grid.columns
    first = 0
    for room in plot.rooms:
        run = range(first, room + 1)
        on_top, at_end = room < columns, (room + 1) % columns == 0
        if not at_end and (on_top or dice.one_in(2)):
            plot.link(room, room + 1)
        else:
            first = room + 1
            if not on_top:
                way_out = dice.pick(run)
                plot.link(way_out, way_out - columns)
        yield (room,) if on_top else run
