"""The junctions cut apart at their cut cells. Routes cross each block regardless of the others.

A cut cell with a turn or straight rule ties its two blocks together, so they stay one.
"""

from dataclasses import dataclass
from typing import NamedTuple

from everyway.maze import Cell, Route, Work
from everyway.solver.pacing import STRIDE
from everyway.solver.reduction import JunctionGraph


class Corridor(NamedTuple):
    """Its two junctions, and its cells with both ends included."""

    one: Cell
    other: Cell
    cells: Route


@dataclass
class Block:
    entrance: Cell
    exit: Cell
    corridors: dict[Cell, list[Corridor]]  # those at each junction, the nearest the entrance first


def splitting(graph: JunctionGraph, most_junctions: int) -> Work[list[Block] | None]:
    """The blocks from start to goal, or None if they hold more than `most_junctions`."""
    blocks: list[Block] = []
    entrance, total = graph.start, 0
    while entrance != graph.goal:
        if not graph.maze.rules.steers(entrance):
            blocks.append(Block(entrance, entrance, {entrance: []}))
        block, junctions, traced = blocks[-1], [entrance], set()
        for here in junctions:
            traced.add(here)
            for there, cells in (yield from graph.tracing(here)):
                if there in traced:
                    continue
                if there not in block.corridors:
                    block.corridors[there] = []
                    if graph.ranks[there] > graph.ranks[entrance] + 1:
                        block.exit = there
                    else:
                        junctions.append(there)
                corridor = Corridor(here, there, (here, *cells))
                block.corridors[here].append(corridor)
                block.corridors[there].append(corridor)
            total += 1
            if total > most_junctions:
                return None
            if total % (STRIDE // 16) == 0:
                yield None
        entrance = block.exit
    return blocks
