"""Eller: in each row, join some neighbours at random, then open walls to the row below.

Each group of cells that are connected so far gets at least one way down. The last row joins all.
"""

from everyway.generators.dice import Dice
from everyway.generators.maze_in_progress import Carving, Layout, Room
from everyway.generators.union_find import Groups

_ODDS_OF_ANOTHER_WAY_DOWN = 3


def carve(layout: Layout, dice: Dice) -> Carving:
    columns = layout.grid.columns
    groups = Groups(layout.rooms)
    for first in layout.rooms[::columns]:
        row = range(first, first + columns)
        is_last = row.stop == len(layout.rooms)
        for room in row[:-1]:
            if (is_last or dice.one_in(2)) and groups.join(room, room + 1):
                layout.link(room, room + 1)
            yield room, room + 1
        if not is_last:
            yield from _lead_down(layout, dice, groups, row)


def _lead_down(layout: Layout, dice: Dice, groups: Groups, row: range) -> Carving:
    members: dict[Room, list[Room]] = {}
    for room in row:
        members.setdefault(groups.leader(room), []).append(room)
        yield (room,)
    for group in members.values():
        certain = dice.pick(group)
        for room in group:
            if room == certain or dice.one_in(_ODDS_OF_ANOTHER_WAY_DOWN):
                groups.join(room, room + len(row))
                layout.link(room, room + len(row))
            yield group
