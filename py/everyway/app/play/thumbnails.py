"""Draws the small preview pictures of levels and daily puzzles."""

from everyway.drawing.palette import Palette, chapter_for
from everyway.drawing.small_pictures import board_svg
from everyway.levels.chapters import chapter_of, level_of
from everyway.levels.maze_or_recipe import Source, make_maze
from everyway.levels.stock import stored_puzzle
from everyway.maze import Route, Work
from everyway.puzzles.recipe import PuzzleRecipe
from everyway.solver.listing.routes import list_first_routes


def draw_thumbnail(source: Source, is_won: bool, palette: Palette) -> Work[str]:
    """Return a small SVG of the maze that `source` is or generates, with a route if `is_won`."""
    maze = yield from make_maze(source)
    route: Route = ()
    if is_won:
        stock = stored_puzzle(source) if isinstance(source, PuzzleRecipe) else None
        (route,) = [stock.answer] if stock else (yield from list_first_routes(maze, 1))
    level, chapter = level_of(source), chapter_of(source)
    name = source.puzzle if isinstance(source, PuzzleRecipe) else chapter and chapter.name
    look = palette.for_chapter(name or chapter_for(maze))
    return board_svg(maze, look._replace(theme=level.theme) if level else look, route)
