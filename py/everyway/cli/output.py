"""Printing a maze in the format that was asked for."""

from enum import StrEnum
from typing import Annotated

import typer

from everyway.cli.terminal import answering, tell
from everyway.formats.drawing import draw
from everyway.formats.labels import labeller
from everyway.formats.links import Link, format_link
from everyway.formats.spelling import parse_route
from everyway.formats.tile_text import write_tiles
from everyway.maze import Maze, MazeError, finish
from everyway.maze.limits import MAX_FILE_BYTES, MAX_LINK_LENGTH
from everyway.picture.svg_file import drawing_svg


class Format(StrEnum):
    drawing = "drawing"
    tiles = "tiles"
    link = "link"
    svg = "svg"


FormatFlag = Annotated[
    Format | None,
    typer.Option("--format", help="By default drawing for squares, tiles for tiles, else svg."),
]


def print_maze(maze: Maze, link: Link, form: Format | None, label: str | None = None) -> None:
    """`link` names `maze`, and may add a route for the picture."""
    texts = None if label is None else labeller(maze, label)
    labelled = label not in (None, "none")
    if form is None:
        plain = Format.drawing if labelled else Format.tiles
        form = {"square": Format.drawing, "tiles": plain}.get(maze.shape, Format.svg)
    if labelled and form in (Format.tiles, Format.link):
        raise MazeError(f"The {form} format has no room for labels. Use drawing or svg.")
    match form:
        case Format.drawing:
            text = draw(maze, texts if labelled or _ends_go_without_saying(maze) else None)
        case Format.tiles:
            text = write_tiles(maze)
        case Format.svg:
            routes = [] if link.route is None else [parse_route(maze, link.route)]
            text = finish(drawing_svg(maze, routes, label=texts if labelled else None))
        case Format.link:
            text = format_link(link, MAX_FILE_BYTES)
            if len(text) > MAX_LINK_LENGTH:
                tell("This link is too long for an address. Save it as a file, and open that.")
    with answering():
        print(text)


def _ends_go_without_saying(maze: Maze) -> bool:
    return (maze.start, *maze.goals) == (0, len(maze.grid) - 1)
