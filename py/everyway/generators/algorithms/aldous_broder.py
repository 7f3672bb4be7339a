"""Wander at random, and open the wall by which each room is first entered.

Every perfect maze is equally likely. Finding the last few rooms takes most of the time.
"""

from everyway.generators.dice import Dice
from everyway.generators.plot import Plot, Steps


def carve(plot: Plot, dice: Dice) -> Steps:
    room = dice.pick(plot.rooms)
    visited = bytearray(len(plot.rooms))
    visited[room] = True
    for _ in plot.rooms[1:]:
        while visited[other := dice.pick(plot.neighbours[room])]:
            room = other
            yield (room,)
        plot.link(room, other)
        room = other
        visited[room] = True
        yield (room,)
