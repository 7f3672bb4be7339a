"""The player on the board: keys and gestures become moves, and moves are drawn and announced."""

from collections.abc import Callable, Sequence
from math import dist
from typing import TYPE_CHECKING

from everyway.maze import OUTSIDE, Cell, Point
from everyway.picture import figures
from everyway.picture.marks import Picture
from everyway.play import corridors, steering
from everyway.play.game import Game
from everyway.play.wording import whereabouts
from everyway.web import dom, notices
from everyway.web.board.painter import Painter, Prepared
from everyway.web.playing.rope import Rope
from everyway.web.view import View

if TYPE_CHECKING:
    from everyway.web.app import App

_GRAB_RADIUS = 30  # pixels


class WalkingView(View):
    """A view in which the player can be moved."""

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.commands |= {
            "r": lambda: self.act(Game.restart),
            "u": lambda: self.act(Game.undo),
            "y": lambda: self.act(Game.redo),
            "b": lambda: self.act(lambda game: game.branch_from(corridors.last_junction(game))),
        }
        self.uses_keys = not dom.matches("(pointer: coarse)")
        self._uses_letters = False

    @property
    def game(self) -> Game:
        return self.app.session.game

    def enter(self) -> None:
        self._rope = Rope(self.game.maze.grid, self.game.trail)
        self._fork: Sequence[Cell] = ()
        self.app.publish()

    def moved(self) -> None:
        """The trail has changed."""

    def act(self, move: Callable[[Game], bool]) -> bool:
        self._fork = ()
        self.app.board.redraw()
        if not move(self.game):
            return False
        self._rope.follow(self.game.trail, self.app.board.animated)
        self.app.board.follow(self.focus())
        self.app.saving.soon(self.app.session)
        self.app.publish()
        notices.announce(whereabouts(self.game))
        self.moved()
        return True

    def focus(self) -> Point:
        return self.game.maze.grid.centre(self.game.cell)

    def steer(self, key: str, shift: bool) -> bool:
        self.uses_keys, self._uses_letters = True, key in steering.LETTERS
        self._head_for(key, shift)
        return True

    def press_pad(self, key: str) -> None:
        self.uses_keys = self._uses_letters = False
        self._head_for(key, False)

    def _head_for(self, key: str, shift: bool) -> None:
        ways = steering.steer(self.game.maze, self.game.cell, key, self._fork)
        if len(ways) == 1:
            runs = shift != (self.app.saving.progress.setting("arrows") == "run")
            self._walk(corridors.run(self.game, ways[0]) if runs else ways)
        else:
            self._fork = ways
            self.app.board.redraw()
            notices.announce("Two ways lie there. Press again to one side." if ways else "Wall.")

    def grabs(self, point: Point) -> bool:
        self.uses_keys = False
        return dist(point, self.focus()) < max(0.7, _GRAB_RADIUS / self.app.board.camera.scale)

    def drag(self, point: Point) -> None:
        self._walk(corridors.within_reach(self.game, self.game.maze.grid.locate(point)))

    def tap(self, point: Point) -> None:
        game, cell = self.game, self.game.maze.grid.locate(point)
        if cell == OUTSIDE:
            return
        way = [] if game.on_trail(cell) or game.at_goal else corridors.along_corridor(game, cell)
        if way:
            self._walk(way)
        elif not self.act(lambda game: game.branch_from(cell)) and not game.at_goal:
            self._walk(corridors.within_reach(game, cell))

    def flick(self, direction: complex) -> None:
        if (way := steering.swipe(self.game.maze, self.game.cell, direction)) is not None:
            self._walk(corridors.run(self.game, way))

    def paint_player(self, painter: Painter, seconds: float, over_trail: Prepared) -> bool:
        """Returns whether the player is still gliding."""
        board = self.app.board
        gliding = self._rope.advance(seconds)
        # A win is for admiring all the lanes, the last of which the trail would hide.
        is_admiring = self.game.at_goal and self.app.session.result and not gliding
        head = self.focus() if is_admiring else self._rope.paint(painter, board.palette.player)
        painter.draw_prepared(over_trail)
        picture = figures.ends(self.game.maze, board.palette, board.figure_size)
        if gliding or not self.game.at_goal:  # else the star, now in the player's colour
            picture += figures.player(head, board.palette, board.figure_size)
        else:
            picture += figures.goals([head], board.palette.player, board.palette, board.figure_size)
        painter.draw(picture if gliding else picture + self.signs())
        return gliding

    def signs(self) -> Picture:
        """What stands beside a player at rest: the keys for each way, where they are not plain."""
        game, maze, board = self.game, self.game.maze, self.app.board
        is_plain = maze.grid.squared and not self._is_first_move()
        if not self._fork and (game.at_goal or not self.uses_keys or is_plain):
            return []
        size = max(1.0, 40 / board.camera.scale)
        picture: Picture = []
        for way in self._fork or maze.exits(game.cell):
            if self._fork or [way] != game.trail[-2:-1]:
                keys = steering.keys_to(maze, game.cell, way, self._fork, self._uses_letters)
                towards = steering.bearing(maze, game.cell, way)
                spot = complex(*self.focus()) + towards / abs(towards) * 0.66 * size
                picture += figures.badge(
                    (spot.real, spot.imag), keys, board.palette.ink, board.palette.paper, size
                )
        return picture

    def _is_first_move(self) -> bool:
        level = self.app.session.level
        return bool(level and level.number == 1 and len(self.game.trail) == 1)

    def _walk(self, cells: Sequence[Cell]) -> None:
        if cells and not self.act(lambda game: game.walk(cells)) and self.game.at_goal:
            onward = " Go back to look for another." if len(self.game.trail) > 1 else ""
            notices.caption(f"A route ends at the star.{onward}", news=True)
