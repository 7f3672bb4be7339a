"""Draws the New maze dialog's SVG pictures: an icon for each option, and a preview of the maze."""

from everyway.drawing.character_pictures import THEMES
from everyway.drawing.corridors import is_perfect
from everyway.drawing.palette import Palette, chapter_for
from everyway.drawing.primitives import Fill, Picture, Stroke, path_of
from everyway.drawing.small_pictures import board_svg, symbol_svg
from everyway.drawing.svg import STYLE, markup, to_svg
from everyway.drawing.walls import walls, whole_box
from everyway.generators import OUTLINES, Recipe, generate_maze
from everyway.generators.outlines.drawings import paths_of
from everyway.levels.maze_or_recipe import Source, make_maze
from everyway.maze import Work, finish, grid_class

_SYMBOLS = {"classic": "goal", "every-way": "routes", "gems": "via", "bends": "turn"}
_SYMBOLS |= {"fill": "cover", "mixed": "straight", "twists": "portal", "doors": "door"}
_LETTERS = (
    "M-40 26L-22 -26L-4 26M-34 10H-10M12 -26V26H26C44 26 44 -2 24 -2H12H22C38 -2 38 -26 22 -26Z"
)
_PHOTO = "M-36 -30H36V30H-36ZM-36 22L-14 -4L4 16L16 4L36 24M14 -14h.1"


def game_picture(game: str, palette: Palette) -> str:
    if game == "name":
        return _icon([Stroke(_LETTERS, palette.for_chapter("classic").hues[1], 10)])
    return symbol_svg(_SYMBOLS[game], palette.for_chapter(game))


def shape_picture(shape: str, palette: Palette) -> str:
    if shape == "picture":
        return _icon([Stroke(_PHOTO, "currentColor", 7)])
    if shape in OUTLINES:
        width, height = (92 * side / max(OUTLINES[shape]) for side in OUTLINES[shape])
        picture: Picture = [
            Fill(path_of([path], closed=True), "currentColor" if is_solid else palette.paper)
            for is_solid, path in paths_of(shape, width, height)
        ]
        return _icon(picture, width / 2, height / 2)
    maze = finish(generate_maze(Recipe(shape, grid_class(shape).size_like(4))))
    lines = walls(maze.grid, maze.open_sides, whole_box(maze.grid), "currentColor", 0.22)
    return to_svg(maze.grid, lines)


def theme_picture(theme: str, palette: Palette) -> str:
    return _icon(THEMES[theme].hero_art) if theme else symbol_svg("player", palette)


def draw_preview(source: Source, theme: str, palette: Palette) -> Work[str]:
    maze = yield from make_maze(source)
    chapter = "classic" if is_perfect(maze) and not maze.rules else chapter_for(maze)
    return board_svg(maze, palette.for_chapter(chapter)._replace(theme=theme))


def _icon(picture: Picture, x: float = 0, y: float = 0) -> str:
    """Return `picture` as an SVG icon that shows a 100 by 100 square centred on (`x`, `y`)."""
    return f'<svg viewBox="{x - 50} {y - 50} 100 100" {STYLE}>{markup(picture)}</svg>'
