"""Aldous-Broder: wander at random, and open the wall by which each cell is first entered.

Every maze without loops is equally likely. Finding the last few cells takes most of the time.
"""

from everyway.generators.dice import Dice
from everyway.generators.maze_in_progress import Carving, Layout


def carve(layout: Layout, dice: Dice) -> Carving:
    room = dice.pick(layout.rooms)
    visited = bytearray(len(layout.rooms))
    visited[room] = True
    for _ in layout.rooms[1:]:
        while visited[other := dice.pick(layout.neighbours[room])]:
            room = other
            yield (room,)
        layout.link(room, other)
        room = other
        visited[room] = True
        yield (room,)
