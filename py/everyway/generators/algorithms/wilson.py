"""Wilson: wander from an unvisited cell until you meet the maze, then open the walls on that walk.

Any loop in the walk is erased as it forms. Every maze without loops is equally likely. The maze
begins as one cell, which is hard to hit, so the first walk tends to take longest.
"""

from everyway.generators.dice import Dice
from everyway.generators.maze_in_progress import Carving, Layout


def carve(layout: Layout, dice: Dice) -> Carving:
    in_maze, in_walk = bytearray(len(layout.rooms)), bytearray(len(layout.rooms))
    in_maze[dice.pick(layout.rooms)] = True
    for first in layout.rooms:
        walk = [first]
        while not in_maze[room := walk[-1]]:
            in_walk[room] = True
            yield walk
            other = dice.pick(layout.neighbours[room])
            while in_walk[other]:
                in_walk[walk.pop()] = False
            walk.append(other)
        while len(walk) > 1:
            layout.link(walk.pop(), walk[-1])
            in_maze[walk[-1]], in_walk[walk[-1]] = True, False
            yield walk
