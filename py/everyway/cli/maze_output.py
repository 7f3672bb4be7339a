"""Prints a maze in the format that was asked for, for `new` and `show`."""

import sys
from dataclasses import dataclass, replace
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from everyway.cli.terminal import print_message, printing_answer, with_progress
from everyway.formats.embedded_link import png_with_link
from everyway.formats.json_maze import to_json
from everyway.formats.text_drawing_symbols import CLUE_SIGNS
from everyway.formats.writers.cell_labels import Label
from everyway.formats.writers.svg import write_svg
from everyway.formats.writers.text_drawing import arrows, draw, usual_label
from everyway.formats.writers.tile_text import write_tiles
from everyway.links.link import Link, format_link
from everyway.maze import Maze, MazeError, Route
from everyway.maze.limits import MAX_FILE_BYTES, MAX_LINK_LENGTH
from everyway.maze.rule_text import rule_sentences
from everyway.maze.spelling import quoted, spell_route
from everyway.puzzles.doors_puzzle import describe_target

_PNG_SIDES = 1000, 4000  # pixels along the longer side: the least and the most
_PIXELS_PER_CELL = 32


class Format(StrEnum):
    drawing = "drawing"
    tiles = "tiles"
    link = "link"
    svg = "svg"
    png = "png"
    json = "json"


FormatFlag = Annotated[
    Format | None,
    typer.Option("--format", help="By default drawing for squares, tiles for tiles, else svg."),
]


@dataclass(frozen=True)
class MazeToPrint:
    """A maze to print, with its link and any labels or route to draw on it."""

    maze: Maze
    link: Link
    label: Label | None = None
    hide_usual_ends: bool = (
        False  # whether to omit S and G when they are in the first and last cells
    )
    route: Route = ()


def requested_format(form: Format | None, output: str) -> Format | None:
    """Return the output format that the user asked for, or None if they named none.

    `form` is the value of --format. If it is None, the suffix of the file name `output` decides.
    """
    suffix = Path(output).suffix.lower()
    if form or suffix in ("", ".txt"):
        return form
    if suffix not in (".svg", ".png", ".json"):
        raise MazeError(
            f"No format has the suffix {quoted(suffix)}. "
            "Use .txt, .svg, .png or .json, or add --format."
        )
    return Format(suffix[1:])


def chosen_format(shown: MazeToPrint, form: Format | None, output: str) -> Format:
    """Return the format to print the maze `shown` in: `form`, or a default if it is None.

    The default is text if the cells are square. For other shapes it is SVG, or a link if `output`
    names a .txt file. Raises MazeError if the format has no room for labels that were asked for.
    """
    maze = shown.maze
    if form is None:
        is_plain = maze.grid.tiled and not shown.label and not any(maze.rules.clues())
        otherwise = Format.link if Path(output).suffix.lower() == ".txt" else Format.svg
        form = Format.tiles if is_plain else Format.drawing if maze.grid.squared else otherwise
    if shown.label and form in (Format.tiles, Format.link, Format.json):
        raise MazeError(f"The {form} format has no room for labels. Use drawing, svg or png.")
    return form


def print_maze(shown: MazeToPrint, form: Format) -> None:
    with printing_answer():
        if form is not Format.png:
            print(_text(shown, form))
        elif sys.stdout.isatty():
            raise MazeError("A PNG is not for a terminal. Add --output maze.png to save it.")
        else:
            sys.stdout.buffer.write(_png(shown))
    if form in (Format.drawing, Format.tiles):
        _explain_rules(shown, form)


def _explain_rules(shown: MazeToPrint, form: Format) -> None:
    has_signs = form is Format.drawing and not shown.label
    sentences = [
        f"{sentence[:-1]} ({CLUE_SIGNS[name]})." if has_signs and name in CLUE_SIGNS else sentence
        for name, sentence in rule_sentences(shown.maze, name_cells=not has_signs).items()
    ]
    if target := describe_target(shown.maze):
        sentences.append(target)
    if sentences:
        print_message(" ".join(["Rules:", *sentences]))


def link_text(link: Link, *, checked: bool = False) -> str:
    """Return the link as text, and print a warning if it is too long for a browser.

    With `checked` it includes a checksum, so that a damaged copy is noticed.
    """
    text = format_link(link, MAX_FILE_BYTES, checked=checked)
    if len(text) > MAX_LINK_LENGTH:
        print_message("This link is too long for an address. Save it as a file, and open that.")
    return text


def _text(shown: MazeToPrint, form: Format) -> str:
    maze, route, link = shown.maze, shown.route, shown.link
    match form:
        case Format.drawing:
            return _drawing(shown)
        case Format.tiles:
            return write_tiles(maze, route)
        case Format.json:
            text = to_json(maze, route or None)
            if len(text) > MAX_FILE_BYTES:
                print_message("This is more JSON than Everyway reads back. A link is far smaller.")
            return text
        case Format.link:
            return link_text(replace(link, route=spell_route(maze, route)) if route else link)
    routes = [route] if route else []
    drawing = write_svg(
        maze, routes, label=shown.label, title=link.title, link=_link_for_picture(link)
    )
    return with_progress(drawing, "Drawing")


def _drawing(shown: MazeToPrint) -> str:
    maze, label = shown.maze, shown.label
    route = shown.route if maze.grid.squared else ()  # `draw` refuses the other shapes
    has_plain_ends = (maze.start, *maze.goals) == (0, len(maze.grid) - 1)
    if not (label or (shown.hide_usual_ends and has_plain_ends and not maze.rules)):
        return draw(maze, usual_label(maze, route))
    ways = arrows(maze, route)
    return draw(maze, lambda cell: (label(cell) if label else "") + ways.get(cell, ""))


def _png(shown: MazeToPrint) -> bytes:
    from everyway.formats.writers.png import svg_to_png

    svg, (least, most) = _text(shown, Format.svg), _PNG_SIDES
    side = min(most, max(least, round(_PIXELS_PER_CELL * max(shown.maze.grid.extent))))
    png = svg_to_png(svg, side)
    return png_with_link(png, format_link(_link_for_picture(shown.link), MAX_FILE_BYTES))


def _link_for_picture(link: Link) -> Link:
    """Return a copy of `link` with only its maze, its title and whether answers may be revealed."""
    return Link(link.source, reveal=link.reveal, title=link.title)
