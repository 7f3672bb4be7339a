"""Bounds from parts of a maze that is too tangled to count whole. Their routes are its routes."""

from collections.abc import Iterator
from dataclasses import replace

from everyway.maze import Cell, Draft, Maze, Route, Work
from everyway.solver.attempt import Attempt
from everyway.solver.pacing import STRIDE, strides
from everyway.solver.terms import preparing

_LONGEST = 10_000  # cells of the route to widen; with more, even the first band could be too large


def bounding(maze: Maze, route: Route) -> Iterator[int | None]:
    """Numbers of routes that there are at least, for as long as the bands can be swept."""
    for band in _widening(maze, route):
        if band is None:
            yield None
        elif terms := (yield from preparing(band)):
            attempt = Attempt(terms)
            for sweep in attempt.sweeping(estimating=False):
                yield sweep.routes if sweep else None
            if not attempt.orders:
                return


def _widening(maze: Maze, route: Route) -> Iterator[Maze | None]:
    """Ever wider bands round `route`, until they hold all that it can reach."""
    band = Draft(maze.grid)
    inside: set[Cell] = set()
    yield from _adding(maze, band, inside, list(route))
    rim, width, wanted = list(route[:_LONGEST]), 0, 1
    while rim:
        beyond: list[Cell] = []
        for batch in strides(rim):
            beyond += [cell for edge in batch for cell in maze.exits(edge) if cell not in inside]
            yield None
        rim = list(dict.fromkeys(beyond))
        yield from _adding(maze, band, inside, rim)
        width += 1
        if width == wanted:
            yield replace(maze, doors=bytes(band.doors))
            wanted += 1 + width // 3


def _adding(maze: Maze, band: Draft, inside: set[Cell], cells: list[Cell]) -> Work[None]:
    for batch in strides(cells, STRIDE // 8):
        for cell in batch:
            inside.add(cell)
            for other in maze.exits(cell):
                if other in inside:
                    band.link(cell, other)
        yield None
