"""A maze or its routes as the content of a file."""

import re
from typing import NamedTuple

from everyway.formats.drawing import draw
from everyway.formats.spelling import spell_position, spell_route
from everyway.formats.tile_text import write_tiles
from everyway.generators import Recipe
from everyway.maze import Maze, MazeError, Work
from everyway.picture.lanes import MOST_LANES
from everyway.picture.svg_file import drawing_svg
from everyway.printing.puzzles import listing_first
from everyway.solver import listing

MOST_ROUTES = 1000
MOST_CHARACTERS = 5_000_000


class Export(NamedTuple):
    content: str
    remark: str  # what the file holds, to follow its name in a sentence


def file_stem(source: Recipe | Maze) -> str:
    """A name that any system takes, whatever the seed."""
    words = re.findall(r"\w+", source.seed[:40]) if isinstance(source, Recipe) else []
    return "-".join(["maze", *words])


def exporting_picture(maze: Maze, title: str, with_routes: bool) -> Work[Export]:
    routes = (yield from listing_first(maze, MOST_LANES + 1)) if with_routes else []
    drawn = min(len(routes), MOST_LANES)
    remark = _routes_held(drawn, len(routes) > drawn) if with_routes else "no routes drawn"
    return Export((yield from drawing_svg(maze, routes, title=f"{title}, {remark}")), remark)


def exporting_text(maze: Maze) -> Work[Export]:
    yield None
    if maze.grid.tiled:
        return Export(write_tiles(maze) + "\n", "1 for wall, S on the start and F on the goal")
    return Export(draw(maze) + "\n", "S on the start and G on the goal")


def exporting_routes(maze: Maze, as_letters: bool) -> Work[Export]:
    """A line for each route, in route order: RLUD, or each cell's column,row."""
    lines: list[str] = []
    characters, are_more = 0, False
    for route in listing(maze):
        if route:
            if are_more := len(lines) == MOST_ROUTES or characters > MOST_CHARACTERS:
                break
            cells = map(spell_position, map(maze.position, route))
            lines.append((spell_route(maze, route) if as_letters else " ".join(cells)) + "\n")
            characters += len(lines[-1])
        yield len(lines) / MOST_ROUTES
    if not lines:
        raise MazeError("There is no route to export: walls cut the start off from the goal.")
    return Export("".join(lines), _routes_held(len(lines), are_more))


def _routes_held(count: int, are_more: bool) -> str:
    if are_more:
        return f"only the {count:,} shortest routes; the maze has more"
    return {0: "no routes; the maze has none", 1: "its one route"}.get(count, f"all {count} routes")
