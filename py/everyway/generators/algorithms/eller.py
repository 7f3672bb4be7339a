"""Row by row: join some neighbours not yet joined, then lead every group down at least once."""

from everyway.generators.dice import Dice
from everyway.generators.groups import Groups
from everyway.generators.plot import Plot, Room, Steps

_ODDS_OF_ANOTHER_WAY_DOWN = 3


def carve(plot: Plot, dice: Dice) -> Steps:
    columns = plot.grid.columns
    groups = Groups(plot.rooms)
    for first in plot.rooms[::columns]:
        row = range(first, first + columns)
        is_last = row.stop == len(plot.rooms)
        for room in row[:-1]:
            if (is_last or dice.one_in(2)) and groups.join(room, room + 1):
                plot.link(room, room + 1)
            yield room, room + 1
        if not is_last:
            yield from _lead_down(plot, dice, groups, row)


def _lead_down(plot: Plot, dice: Dice, groups: Groups, row: range) -> Steps:
    members: dict[Room, list[Room]] = {}
    for room in row:
        members.setdefault(groups.leader(room), []).append(room)
        yield (room,)
    for group in members.values():
        certain = dice.pick(group)
        for room in group:
            if room == certain or dice.one_in(_ODDS_OF_ANOTHER_WAY_DOWN):
                groups.join(room, room + len(row))
                plot.link(room, room + len(row))
            yield group
