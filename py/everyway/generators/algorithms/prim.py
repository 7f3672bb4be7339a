"""Grow outwards from one room, each time taking in any room on the frontier."""

from everyway.generators.dice import Dice
from everyway.generators.plot import Plot, Steps

_FAR, _FRONTIER, _INSIDE = range(3)


def carve(plot: Plot, dice: Dice) -> Steps:
    state = bytearray([_FAR]) * len(plot.rooms)
    frontier = [dice.pick(plot.rooms)]
    while frontier:
        room = dice.take(frontier)
        state[room] = _INSIDE
        if inside := [other for other in plot.neighbours[room] if state[other] == _INSIDE]:
            plot.link(room, dice.pick(inside))
        for other in plot.neighbours[room]:
            if state[other] == _FAR:
                state[other] = _FRONTIER
                frontier.append(other)
        yield frontier
