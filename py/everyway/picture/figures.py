"""The small things that stand on a maze: its ends, the player, badges and single routes."""

from collections.abc import Sequence
from math import cos, pi, sin

from everyway.maze import Cell, Grid, Maze, Point
from everyway.picture.lines import trace
from everyway.picture.marks import Fill, Picture, Stroke, Text, disc, path_of
from everyway.picture.palette import Palette


def star(centre: Point, radius: float) -> str:
    x, y = centre
    reaches = [radius, radius * 0.42] * 5
    points = [(x + r * sin(i * pi / 5), y - r * cos(i * pi / 5)) for i, r in enumerate(reaches)]
    return path_of([points], closed=True)


def ends(maze: Maze, palette: Palette, size: float = 1.0) -> Picture:
    """A ring on the start and a star on each goal."""
    ring = disc(maze.grid.centre(maze.start), 0.31 * size)
    goals = [maze.grid.centre(goal) for goal in maze.goals]
    return [
        Fill(ring, palette.paper),
        Stroke(ring, palette.ink, 0.08 * size),
        Fill("".join(disc(goal, 0.36 * size) for goal in goals), palette.ink),
        Fill("".join(star(goal, 0.25 * size) for goal in goals), palette.paper),
    ]


def player(centre: Point, palette: Palette, size: float = 1.0) -> Picture:
    return [
        Fill(disc(centre, 0.32 * size), palette.paper),
        Fill(disc(centre, 0.26 * size), palette.player),
    ]


def badge(centre: Point, text: str, colour: str, paper: str, size: float = 1.0) -> Picture:
    """A character or two on a pill."""
    (x, y), reach = centre, 0.09 * size * (len(text) - 1) + 0.001
    pill = path_of([[(x - reach, y), (x + reach, y)]])
    return [Stroke(pill, colour, 0.44 * size), Text(centre, text, paper, 0.3 * size)]


def walk(grid: Grid, cells: Sequence[Cell], colour: str, width: float, least: float = 2) -> Stroke:
    return Stroke(path_of([trace(grid, cells)]), colour, width, least=least)
