"""Backtracker: walk at random into unvisited cells, opening the walls on the way.

When stuck, back up to the latest cell that still has an unvisited neighbour.
"""

from everyway.generators.dice import Dice
from everyway.generators.maze_in_progress import Carving, Layout


def carve(layout: Layout, dice: Dice) -> Carving:
    trail = [dice.pick(layout.rooms)]
    visited = bytearray(len(layout.rooms))
    while trail:
        room = trail[-1]
        visited[room] = True
        yield (room,)
        if fresh := [other for other in layout.neighbours[room] if not visited[other]]:
            trail.append(dice.pick(fresh))
            layout.link(room, trail[-1])
        else:
            trail.pop()
