"""Counts a maze's cells, dead ends, junctions and loops."""

from collections import Counter
from typing import NamedTuple

from everyway.maze.check_exits import BLOCKED
from everyway.maze.model import Maze
from everyway.maze.work import STRIDE, Work


class MazeFigures(NamedTuple):
    cells: int
    dead_ends: int
    junctions: int
    loops: int  # how many passages could be walled up with nothing cut off


def measure_maze(maze: Maze) -> Work[MazeFigures]:
    seen, regions, done = bytearray(len(maze.grid)), 0, 0
    for first in maze:
        frontier = [] if seen[first] else [first]
        seen[first], regions = True, regions + len(frontier)
        while frontier:
            for cell in maze.exits(frontier.pop()):
                if not seen[cell]:
                    seen[cell] = True
                    frontier.append(cell)
            done += 1
            if done % STRIDE == 0:
                yield done / len(seen)
    by_exits: Counter[int] = Counter()
    for open_sides in set(maze.exit_sides) - {BLOCKED}:
        by_exits[open_sides.bit_count()] += maze.exit_sides.count(open_sides)
    passages = sum(exits * cells for exits, cells in by_exits.items()) // 2
    junctions = sum(cells for exits, cells in by_exits.items() if exits > 2)
    return MazeFigures(done, by_exits[1], junctions, passages - done + regions)
