"""Grow from the newest room, as the backtracker does, but now and then jump to any other."""

from everyway.generators.dice import Dice
from everyway.generators.plot import Plot, Steps

_ODDS_OF_A_JUMP = 5


def carve(plot: Plot, dice: Dice) -> Steps:
    growing = [dice.pick(plot.rooms)]
    visited = bytearray(len(plot.rooms))
    visited[growing[0]] = True
    while growing:
        room = dice.take(growing) if dice.one_in(_ODDS_OF_A_JUMP) else growing.pop()
        if fresh := [other for other in plot.neighbours[room] if not visited[other]]:
            other = dice.pick(fresh)
            plot.link(room, other)
            visited[other] = True
            growing += room, other
        yield growing[-1:]
