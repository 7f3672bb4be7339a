"""Covers the board in darkness, but for a pool of light and a glow where the player has walked.

Both the darkness and the glow are kept on canvases with few pixels. Stretched over the board they
are soft at the edges, and they cost the same however far the player has gone.
"""

from collections.abc import Iterable
from math import ceil

from everyway.maze import Cell, Grid, Point
from everyway.web import dom
from everyway.web.board.painter import Painter

_NIGHT = "#0b0c1c"
_REACH = 4.2  # cells
_GLOW = 0.45  # the share of the darkness that is lifted from a walked cell
_DENSITY = 0.125  # the darkness's pixels to a CSS pixel


class Lantern:
    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self._size = [ceil(side) for side in grid.extent]
        self._walked = dom.make("canvas", width=2 * self._size[0], height=2 * self._size[1])
        self._darkness = Painter(dom.make("canvas"))

    def light(self, cells: Iterable[Cell]) -> None:
        """Make these cells glow faintly through the darkness, to show that they were visited."""
        context = self._walked.getContext("2d")
        for x, y in map(self._grid.centre, cells):
            context.fillRect(round(2 * x) - 2, round(2 * y) - 2, 4, 4)

    def paint(self, painter: Painter, light: Point, opacity: float) -> None:
        darkness, context, (width, height) = self._darkness, self._darkness.context, self._size
        board = -1, -1, width + 2, height + 2
        darkness.begin(painter.camera, _DENSITY)
        context.globalCompositeOperation = "source-over"
        context.globalAlpha, context.fillStyle = opacity, _NIGHT
        context.fillRect(*board)
        context.globalCompositeOperation, context.globalAlpha = "destination-out", _GLOW
        context.drawImage(self._walked, 0, 0, width, height)
        pool = context.createRadialGradient(*light, 0.45 * _REACH, *light, _REACH)
        pool.addColorStop(0, _NIGHT)
        pool.addColorStop(1, _NIGHT + "00")
        context.globalAlpha, context.fillStyle = 1, pool
        context.fillRect(light[0] - _REACH, light[1] - _REACH, 2 * _REACH, 2 * _REACH)
        context = painter.context
        context.save()
        context.beginPath()
        context.rect(*board)
        context.clip()
        context.globalCompositeOperation = "source-atop"  # only on what is drawn there
        painter.copy(darkness)
        context.restore()
