"""Growing tree: open a wall from the newest cell to an unvisited neighbour, again and again.

Now and then, go on from a random cell of the maze so far instead of the newest.
"""

from everyway.generators.dice import Dice
from everyway.generators.maze_in_progress import Carving, Layout

_ODDS_OF_A_JUMP = 5


def carve(layout: Layout, dice: Dice) -> Carving:
    growing = [dice.pick(layout.rooms)]
    visited = bytearray(len(layout.rooms))
    visited[growing[0]] = True
    while growing:
        room = dice.take(growing) if dice.one_in(_ODDS_OF_A_JUMP) else growing.pop()
        if fresh := [other for other in layout.neighbours[room] if not visited[other]]:
            other = dice.pick(fresh)
            layout.link(room, other)
            visited[other] = True
            growing += room, other
        yield growing[-1:]
