"""From each room outside the maze, wander until you meet it, rubbing out loops; carve that walk.

Every perfect maze is equally likely. The first walk, which has one room to find, is the longest.
"""

from everyway.generators.dice import Dice
from everyway.generators.plot import Plot, Steps


def carve(plot: Plot, dice: Dice) -> Steps:
    in_maze, in_walk = bytearray(len(plot.rooms)), bytearray(len(plot.rooms))
    in_maze[dice.pick(plot.rooms)] = True
    for first in plot.rooms:
        walk = [first]
        while not in_maze[room := walk[-1]]:
            in_walk[room] = True
            yield walk
            other = dice.pick(plot.neighbours[room])
            while in_walk[other]:
                in_walk[walk.pop()] = False
            walk.append(other)
        while len(walk) > 1:
            plot.link(walk.pop(), walk[-1])
            in_maze[walk[-1]], in_walk[walk[-1]] = True, False
            yield walk
