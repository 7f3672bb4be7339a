"""Hunt and kill: walk at random into unvisited cells, opening the walls on the way.

When stuck, find the lowest-numbered unvisited cell that has a visited neighbour, open the wall
between them, and walk on from that cell.
"""

from everyway.generators.dice import Dice
from everyway.generators.maze_in_progress import Carving, Layout


def carve(layout: Layout, dice: Dice) -> Carving:
    visited = bytearray(len(layout.rooms))
    beside_maze = bytearray(len(layout.rooms))
    room = hunt_from = dice.pick(layout.rooms)
    while True:
        visited[room], beside_maze[room] = True, False
        yield (room,)
        if fresh := [other for other in layout.neighbours[room] if not visited[other]]:
            for other in fresh:
                beside_maze[other] = True
            hunt_from = min(hunt_from, *fresh)  # so that no hunt scans what is known to be done
            previous, room = room, dice.pick(fresh)
        elif (room := beside_maze.find(True, hunt_from)) >= 0:
            hunt_from = room
            previous = dice.pick([other for other in layout.neighbours[room] if visited[other]])
        else:
            return
        layout.link(previous, room)
