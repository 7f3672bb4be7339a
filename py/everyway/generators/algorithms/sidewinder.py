"""Sidewinder: split each row into random corridors, and open each to the north in one place."""

from everyway.generators.dice import Dice
from everyway.generators.maze_in_progress import Carving, Layout


def carve(layout: Layout, dice: Dice) -> Carving:
    columns = layout.grid.columns
    first = 0
    for room in layout.rooms:
        run = range(first, room + 1)
        on_top, at_end = room < columns, (room + 1) % columns == 0
        if not at_end and (on_top or dice.one_in(2)):
            layout.link(room, room + 1)
        else:
            first = room + 1
            if not on_top:
                way_out = dice.pick(run)
                layout.link(way_out, way_out - columns)
        yield (room,) if on_top else run
