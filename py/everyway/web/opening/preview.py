"""The picture of what was read, and which cell a click on it means."""

from collections.abc import Generator
from math import dist

from js import ImageData, window

from everyway.maze import BLOCKED, Cell, Maze
from everyway.maze.shapes.square import SquareGrid
from everyway.picture import figures
from everyway.picture.camera import Camera
from everyway.picture.palette import Palette
from everyway.picture.walls import walls
from everyway.web import dom, events
from everyway.web.board.layers import Patches
from everyway.web.board.painter import Painter

_LEAST_SCALE_FOR_LINES = 3  # pixels to a cell
_REACH = 10  # pixels within which a click on a wall finds floor
_INK = bytes(
    255 if doors == BLOCKED else 48 * (4 - doors.bit_count()) % 256 for doors in range(256)
)


class Preview:
    def __init__(self, canvas: dom.Element) -> None:
        self._canvas, self._painter = canvas, Painter(canvas)

    def drawing(self, maze: Maze, palette: Palette) -> Generator[None, None, None]:
        canvas, painter, grid = self._canvas, self._painter, maze.grid
        camera = Camera.fitting((canvas.clientWidth, canvas.clientHeight), grid.extent)
        painter.begin(camera, window.devicePixelRatio)
        if isinstance(grid, SquareGrid) and camera.scale < _LEAST_SCALE_FOR_LINES:
            self._stamp(maze, palette)
        else:
            patches = Patches(lambda box: walls(grid, maze.doors, box, palette.wall(grid)))
            for piece in patches.pieces(camera):
                painter.draw_prepared(piece)
                yield
        marked = palette._replace(ink=palette.player)
        painter.draw(figures.ends(maze, marked, max(1.0, 24 / camera.scale)))

    def cell_clicked(self, maze: Maze, event: events.Event) -> Cell | None:
        """The open cell under a click, or the nearest within reach."""
        camera, grid = self._painter.camera, maze.grid
        (width, height), canvas = camera.window, self._canvas  # which may have been resized since
        pixel = (
            event.offsetX * width / canvas.clientWidth,
            event.offsetY * height / canvas.clientHeight,
        )
        (x, y), reach = camera.to_plane(pixel), _REACH / camera.scale
        near = grid.within((x - reach, y - reach, x + reach, y + reach))
        floor = (cell for cell in near if not maze.is_blocked(cell))
        return min(floor, key=lambda cell: dist(grid.centre(cell), (x, y)), default=None)

    def _stamp(self, maze: Maze, palette: Palette) -> None:
        """A pixel to a cell, the darker the more walls it has: a million cost next to nothing."""
        pixels = bytearray.fromhex(palette.ink[1:] + "00") * len(maze.grid)
        pixels[3::4] = maze.doors.translate(_INK)
        image = ImageData.new(maze.columns, maze.rows)
        image.data.assign(pixels)
        stamp = dom.make("canvas", width=maze.columns, height=maze.rows)
        stamp.getContext("2d").putImageData(image, 0, 0)
        context = self._canvas.getContext("2d")
        context.imageSmoothingQuality = "high"
        context.drawImage(stamp, 0, 0)
