"""A maze or its routes as the content of a file."""

import re
from typing import NamedTuple

from everyway.formats.drawing import draw
from everyway.formats.json_maze import to_json
from everyway.formats.links import Link
from everyway.formats.spelling import spell_position, spell_route
from everyway.formats.tile_text import write_tiles
from everyway.maze import Maze, MazeError, Work
from everyway.picture.lanes import MOST_LANES
from everyway.picture.svg_file import drawing_svg
from everyway.puzzles.source import Source
from everyway.solver import listing, listing_first

MOST_ROUTES = 1000
MOST_CHARACTERS = 5_000_000


class Export(NamedTuple):
    content: str
    remark: str  # what the file holds, to follow its name in a sentence


def file_stem(source: Source) -> str:
    """A name that any system takes, whatever the seed."""
    words = [] if isinstance(source, Maze) else re.findall(r"\w+", source.seed[:40])
    return "-".join(["maze", *words])


def exporting_picture(maze: Maze, title: str, with_routes: bool, source: Source) -> Work[Export]:
    routes = (yield from listing_first(maze, MOST_LANES + 1)) if with_routes else []
    drawn = min(len(routes), MOST_LANES)
    remark = _routes_held(drawn, len(routes) > drawn) if with_routes else "no routes drawn"
    svg = yield from drawing_svg(maze, routes, title=f"{title}, {remark}", link=Link(source))
    return Export(svg, remark)


def exporting_text(maze: Maze) -> Work[Export]:
    yield None
    loss = ", but not its rules, which JSON keeps" * bool(maze.rules or maze.target)
    if maze.grid.tiled:
        return Export(
            write_tiles(maze) + "\n", f"1 for wall, S on the start and F on the goal{loss}"
        )
    return Export(draw(maze) + "\n", f"S on the start and G on the goal{loss}")


def exporting_json(maze: Maze) -> Work[Export]:
    yield None
    return Export(to_json(maze) + "\n", "the whole maze and any rules")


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
        raise MazeError("There is no route to export: this maze has none.")
    return Export("".join(lines), _routes_held(len(lines), are_more))


def _routes_held(count: int, are_more: bool) -> str:
    if are_more:
        return f"only the {count:,} shortest routes; the maze has more"
    return {0: "no routes; the maze has none", 1: "its one route"}.get(count, f"all {count} routes")
