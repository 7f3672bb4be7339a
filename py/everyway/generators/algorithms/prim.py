"""Prim: grow outwards from one room, each time adding a random room that touches the maze."""

from everyway.generators.dice import Dice
from everyway.generators.maze_in_progress import Carving, Layout

_FAR, _FRONTIER, _INSIDE = range(3)


def carve(layout: Layout, dice: Dice) -> Carving:
    state = bytearray([_FAR]) * len(layout.rooms)
    frontier = [dice.pick(layout.rooms)]
    while frontier:
        room = dice.take(frontier)
        state[room] = _INSIDE
        if inside := [other for other in layout.neighbours[room] if state[other] == _INSIDE]:
            layout.link(room, dice.pick(inside))
        for other in layout.neighbours[room]:
            if state[other] == _FAR:
                state[other] = _FRONTIER
                frontier.append(other)
        yield frontier
