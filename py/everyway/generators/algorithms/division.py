"""Begin with no walls. Split the chamber with a wall that has one gap, then split each half."""

from everyway.generators.dice import Dice
from everyway.generators.plot import Plot, Steps


def carve(plot: Plot, dice: Dice) -> Steps:
    width = plot.grid.columns
    chambers = [(range(width), range(plot.grid.rows))]
    while chambers:
        columns, rows = chambers.pop()
        if len(columns) == 1 or len(rows) == 1:
            continue
        if len(rows) > len(columns) or (len(rows) == len(columns) and dice.one_in(2)):
            cut = 1 + dice.below(len(rows) - 1)
            chambers += (columns, rows[cut:]), (columns, rows[:cut])
            along, across = range(columns.start, columns.stop), width
            offset = rows[cut] * width
        else:
            cut = 1 + dice.below(len(columns) - 1)
            chambers += (columns[cut:], rows), (columns[:cut], rows)
            along, across = range(rows.start * width, rows.stop * width, width), 1
            offset = columns[cut]
        gap = dice.pick(along)
        for place in along:
            if place != gap:
                room = offset + place
                plot.unlink(room - across, room)
                yield room - across, room
