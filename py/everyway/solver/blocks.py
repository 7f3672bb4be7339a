"""The graph cut apart at its cut cells. Routes cross each block regardless of the others."""

from dataclasses import dataclass
from typing import NamedTuple

from everyway.maze import Cell, Route, Work
from everyway.solver.pacing import STRIDE
from everyway.solver.reduction import JunctionGraph


class Link(NamedTuple):
    """A corridor with no direction: its two junctions, and its cells with both ends included."""

    one: Cell
    other: Cell
    cells: Route


@dataclass
class Block:
    entrance: Cell
    exit: Cell
    links: dict[Cell, list[Link]]  # those at each junction, the nearest the entrance first


def splitting(graph: JunctionGraph, most_junctions: int) -> Work[list[Block] | None]:
    """The blocks from start to goal, or None if they hold more than `most_junctions`."""
    blocks: list[Block] = []
    entrance, total = graph.start, 0
    while entrance != graph.goal:
        block = Block(entrance, entrance, {entrance: []})
        junctions, traced = [entrance], set()
        for here in junctions:
            traced.add(here)
            for there, cells in (yield from graph.tracing(here)):
                if there in traced:
                    continue
                if there not in block.links:
                    block.links[there] = []
                    if graph.ranks[there] > graph.ranks[entrance] + 1:
                        block.exit = there
                    else:
                        junctions.append(there)
                link = Link(here, there, (here, *cells))
                block.links[here].append(link)
                block.links[there].append(link)
            total += 1
            if total > most_junctions:
                return None
            if total % (STRIDE // 16) == 0:
                yield None
        blocks.append(block)
        entrance = block.exit
    return blocks
