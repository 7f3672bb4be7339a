"""Walk into new rooms until stuck, then back up to the last room that had another way."""

from everyway.generators.dice import Dice
from everyway.generators.plot import Plot, Steps


def carve(plot: Plot, dice: Dice) -> Steps:
    trail = [dice.pick(plot.rooms)]
    visited = bytearray(len(plot.rooms))
    while trail:
        room = trail[-1]
        visited[room] = True
        yield (room,)
        if fresh := [other for other in plot.neighbours[room] if not visited[other]]:
            trail.append(dice.pick(fresh))
            plot.link(room, trail[-1])
        else:
            trail.pop()
