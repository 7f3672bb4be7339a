"""A level in small, with an answer drawn in once it has been won."""

from everyway.maze import Work
from everyway.picture.clues import clue_marks, cover_marks
from everyway.picture.figures import walk
from everyway.picture.palette import Palette
from everyway.picture.svg import to_svg
from everyway.picture.walls import walls, whole
from everyway.puzzles.recipe import PuzzleRecipe
from everyway.puzzles.source import Source, making
from everyway.puzzles.stock import stocked
from everyway.solver import listing_first


def drawing_thumbnail(source: Source, is_won: bool, palette: Palette) -> Work[str]:
    maze = yield from making(source)
    grid, across = maze.grid, max(maze.grid.extent)
    picture = walls(grid, maze.doors, whole(grid), palette.wall(grid), across / 60)
    if is_won:
        stock = stocked(source) if isinstance(source, PuzzleRecipe) else None
        (route,) = [stock.answer] if stock else (yield from listing_first(maze, 1))
        picture.append(walk(grid, route, palette.player, max(0.26, across / 30)))
    else:
        picture += cover_marks(maze, palette)
    return to_svg(grid, picture + clue_marks(maze, palette))
