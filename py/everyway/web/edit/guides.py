"""What the board shows only while editing: the bare grid, blocked cells and the cursor."""

from everyway.maze import OUTSIDE, Box, Maze, make_grid
from everyway.picture.marks import Fill, Picture, Stroke, path_of
from everyway.picture.palette import Palette
from everyway.picture.walls import cells_in, walls
from everyway.play.editing.editor import Editor


def graph_paper(maze: Maze, box: Box, palette: Palette) -> Picture:
    """A faint line wherever a wall could stand, and a tint on the cells that are cut out."""
    grid = make_grid("square", maze.grid.size) if maze.grid.tiled else maze.grid
    lines = walls(grid, bytes(len(grid)), box, palette.faint, 0.015)
    if maze.grid.tiled:
        return lines
    blocked = (grid.outline(cell) for cell in cells_in(grid, box) if maze.is_blocked(cell))
    return [Fill(path_of(blocked, closed=True), palette.faint, 0.45), *lines]


def cursor(editor: Editor, palette: Palette) -> Picture:
    """The cursor's cell, and the wall that it faces: solid if that stands, and hollow if not."""
    maze, cell = editor.maze, editor.cursor.cell
    outline = path_of([maze.grid.outline(cell)], closed=True)
    picture: Picture = [Fill(outline, palette.player, 0.25)]
    if not editor.aims_at_walls or (faced := editor.cursor.faced(maze)) == OUTSIDE:
        return [*picture, Stroke(outline, palette.player, 0.1, least=2)]
    wall = path_of([maze.grid.wall(cell, maze.grid.around(cell).index(faced))])
    core = palette.paper if maze.linked(cell, faced) else palette.ink
    return [
        *picture,
        Stroke(wall, palette.player, 0.24, least=6),
        Stroke(wall, core, 0.11, least=2),
    ]
