"""Division: split an open chamber with a wall that has one gap, then split each half in turn."""

from everyway.generators.dice import Dice
from everyway.generators.maze_in_progress import Carving, Layout


def carve(layout: Layout, dice: Dice) -> Carving:
    width = layout.grid.columns
    chambers = [(range(width), range(layout.grid.rows))]
    while chambers:
        columns, rows = chambers.pop()
        if len(columns) == 1 or len(rows) == 1:
            continue
        if len(rows) > len(columns) or (len(rows) == len(columns) and dice.one_in(2)):
            cut = 1 + dice.below(len(rows) - 1)
            chambers += (columns, rows[cut:]), (columns, rows[:cut])
            line = layout.rooms[rows[cut] * width :][columns.start : columns.stop]
            across = width
        else:
            cut = 1 + dice.below(len(columns) - 1)
            chambers += (columns[cut:], rows), (columns[:cut], rows)
            line = layout.rooms[columns[cut] :: width][rows.start : rows.stop]
            across = 1
        gap = dice.pick(line)  # of the rooms just below the new wall, or just right of it
        for room in line:
            if room != gap:
                layout.unlink(room - across, room)
                yield room - across, room
