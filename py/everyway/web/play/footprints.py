"""Remembers where the player has been in a maze, and draws it."""

from functools import cached_property

from everyway.app.play.game import Game
from everyway.drawing.palette import Palette, blend
from everyway.drawing.primitives import Stroke, path_of
from everyway.drawing.route_lines import route_lines
from everyway.maze import Cell, Maze
from everyway.web.board.lantern import Lantern
from everyway.web.board.painter import GrowingLine, Painter


class Footprints:
    """Marks where the player has been, with a faint line in each dead end that they have left.

    In lantern mode, where the board is unlit, it also makes the visited cells glow.
    """

    def __init__(self, maze: Maze, attempt: int) -> None:
        self._maze, self.attempt = maze, attempt
        self._dead_ends = GrowingLine()
        self._left_behind: set[Cell] = set()

    @cached_property
    def lantern(self) -> Lantern:
        return Lantern(self._maze.grid)

    def add(self, before: list[Cell], game: Game, is_dark: bool) -> None:
        """Record the move that changed the player's path from `before` to what `game` has now.

        If `is_dark`, the board is unlit, and so the cells just visited are made to glow.
        """
        fork = max(game.shared_with(before) - 1, 0)
        if is_dark:
            self.lantern.light(game.trail[fork:])
        if not self._left_behind.issuperset(before[fork + 1 :]):
            self._left_behind.update(before[fork + 1 :])
            self._dead_ends.add(path_of(route_lines(self._maze, before[fork:])))

    def paint_dead_ends(self, painter: Painter, look: Palette) -> None:
        faint = blend((look.hues[0], look.paper), 0.58)
        self._dead_ends.paint(painter, Stroke("", faint, 0.16, least=1.5))
