"""Writes a maze or its routes as the content of a file to download."""

import re
from typing import NamedTuple

from everyway.drawing.routes_side_by_side import MOST_LANES
from everyway.formats.json_maze import to_json
from everyway.formats.writers.svg import write_svg
from everyway.formats.writers.text_drawing import draw
from everyway.formats.writers.tile_text import write_tiles
from everyway.levels.maze_or_recipe import Source
from everyway.levels.titles import title_of
from everyway.links.link import Link
from everyway.maze import Maze, MazeError, Work
from everyway.maze.spelling import spell_position, spell_route
from everyway.solver.listing.routes import list_first_routes, list_routes

MOST_ROUTES = 1000
MOST_CHARACTERS = 5_000_000
FORMS = {  # the end of the file's name, and its media type
    "svg": (".svg", "image/svg+xml"),
    "png": (".png", "image/png"),  # which the page draws from the SVG
    "text": (".txt", "text/plain"),
    "json": (".json", "application/json"),
    "letters": ("-routes.txt", "text/plain"),
    "coordinates": ("-coordinates.txt", "text/plain"),
}


class Export(NamedTuple):
    content: str
    remark: str  # what the file holds, for the message "Saved NAME, with REMARK."


def shows_routes(form: str, with_routes: bool) -> bool:
    return form in ("letters", "coordinates") or (with_routes and form in ("svg", "png"))


def file_name(form: str, source: Source, with_routes: bool) -> str:
    """Return a safe name, such as "maze-amber-fox.svg", for a download in the format `form`.

    It has the seed of the maze `source`, if any, and "solved" for a picture drawn `with_routes`.
    """
    words = [] if isinstance(source, Maze) else re.findall(r"\w+", source.seed[:40])
    solved = ["solved"] * (with_routes and form in ("svg", "png"))
    return "-".join(["maze", *words, *solved]) + FORMS[form][0]


def export_maze(form: str, source: Source, maze: Maze, with_routes: bool = False) -> Work[Export]:
    if form in ("svg", "png"):
        return (yield from _export_picture(source, maze, with_routes))
    if form in ("letters", "coordinates"):
        return (yield from _export_routes(maze, form == "letters"))
    if form == "json":
        return Export(to_json(maze) + "\n", "the whole maze and any rules")
    if maze.grid.tiled:
        content, legend = write_tiles(maze), "1 for wall, S on the start and F on the goal"
    else:
        content, legend = draw(maze), "S on the start and G on the goal"
    return Export(content + "\n", legend)


def _export_picture(source: Source, maze: Maze, with_routes: bool) -> Work[Export]:
    routes = (yield from list_first_routes(maze, MOST_LANES + 1)) if with_routes else []
    drawn = min(len(routes), MOST_LANES)
    remark = _routes_remark(drawn, len(routes) > drawn) if with_routes else "no routes drawn"
    title = f"{title_of(source)}, {remark}"
    svg = yield from write_svg(maze, routes, title=title, link=Link(source))
    return Export(svg, remark)


def _export_routes(maze: Maze, as_letters: bool) -> Work[Export]:
    """Return the text of a file that lists the maze's routes, one per line, shortest first.

    A route is written as direction letters, such as RRDL, if `as_letters`, and otherwise as
    column,row pairs. A very long list is cut short.
    """
    lines: list[str] = []
    characters, are_more = 0, False
    for route in list_routes(maze):
        if route:
            if are_more := len(lines) == MOST_ROUTES or characters > MOST_CHARACTERS:
                break
            cells = map(spell_position, map(maze.position, route))
            lines.append((spell_route(maze, route) if as_letters else " ".join(cells)) + "\n")
            characters += len(lines[-1])
        yield len(lines) / MOST_ROUTES
    if not lines:
        raise MazeError("There is no route to export: this maze has none.")
    return Export("".join(lines), _routes_remark(len(lines), are_more))


def _routes_remark(count: int, are_more: bool) -> str:
    if are_more:
        return f"only the {count:,} shortest routes; the maze has more"
    return {0: "no routes; the maze has none", 1: "its one route"}.get(count, f"all {count} routes")
