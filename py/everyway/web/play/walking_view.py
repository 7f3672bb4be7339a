"""The base of Play and Explore: turns keys and gestures into moves, drawn and announced."""

from collections.abc import Callable
from functools import lru_cache, partial

from everyway.app.play.controls import steering
from everyway.app.play.controls.walk import WalkControls
from everyway.app.play.game import Game
from everyway.app.play.messages import describe_position
from everyway.app.play.session import Turn
from everyway.drawing import sprites
from everyway.drawing.palette import Palette
from everyway.drawing.ribbon import Ribbon
from everyway.maze import Point
from everyway.maze.spelling import spell_position
from everyway.web import autosave, dom, notices
from everyway.web.board.board import Board
from everyway.web.board.painter import Painter, Prepared, prepare
from everyway.web.link_navigator import Navigator
from everyway.web.play.trail_animation import TrailAnimation
from everyway.web.view import View

Move = Callable[[WalkControls], object]

_GRAB_RADIUS = 30  # pixels


def publish(game: Game) -> None:
    """Write the player's cell and the number of routes found into HTML `data-` attributes."""
    dom.get("board").dataset.cell = spell_position(game.maze.position(game.cell))
    dom.get("found").dataset.value = len(game.found)


class WalkingView(View):
    """The base class of screens on which the user moves a player through the maze."""

    def __init__(self, board: Board, navigator: Navigator) -> None:
        super().__init__(board, navigator)
        self.commands |= {key: partial(self.press, key) for key in "ruyb"}
        self._is_dragging = False
        self.push = 0j  # the way that the key or swipe being handled points, if it is one

    @property
    def game(self) -> Game:
        return self.session.game

    def enter(self) -> None:
        self.trail = TrailAnimation(Ribbon(self.game.maze, self.board.palette), self.game.trail)
        self._ends: tuple[object, Prepared] = None, []  # and the size and look that they are for
        self.controls = WalkControls(self.game)
        publish(self.game)

    def update(self) -> None:
        self.trail.follow(self.game.trail, animated=False)
        self.board.redraw()

    def take_turn(self, move: Move) -> Turn:
        return self.session.play(lambda: move(self.controls))

    def turned(self, turn: Turn) -> None:
        """A hook for subclasses, called with the outcome of each key or gesture, move or not."""

    def act(self, move: Move) -> None:
        """Make `move` in the game, then animate it, save it and announce it to screen readers."""
        turn, game = self.take_turn(move), self.game
        if turn.has_moved:
            self.trail.follow(game.trail, self.board.animated)
            self.board.follow(self.focus())
            autosave.save_soon(self.session)
            publish(game)
        if turn.has_won:  # its sheet may move the board under a finger that is still down
            self._is_dragging = False
        if turn.has_moved or turn.remark:
            notices.announce(turn.remark or describe_position(game, game.cell))
        self.board.redraw()
        self.turned(turn)
        self.push = 0j

    def focus(self) -> Point:
        return self.game.maze.grid.centre(self.game.cell)

    def press(self, key: str) -> None:
        self.act(lambda controls: controls.press(key))

    def steer(self, key: str, shift: bool) -> bool:
        swaps = self.session.store.progress.setting("arrows") == "run" and not self.controls.is_busy
        self.push = 0j if self.controls.is_busy else (steering.ARROWS | steering.LETTERS)[key]
        self.act(lambda controls: controls.steer(key, shift != swaps))
        return True

    def grabs(self, point: Point) -> bool:
        return self.controls.grabs(point, _GRAB_RADIUS / self.board.camera.scale)

    def grab(self, point: Point) -> None:
        self._is_dragging = True
        self.act(lambda controls: controls.grab(point))

    def drag(self, point: Point) -> None:
        if self._is_dragging:
            self.act(lambda controls: controls.drag(point))

    def release(self) -> None:
        self.act(lambda controls: controls.release())

    def tap(self, point: Point) -> None:
        self.act(lambda controls: controls.tap(point))

    def flick(self, direction: complex) -> None:
        self.push = direction / (abs(direction) or 1)
        self.act(lambda controls: controls.flick(direction))

    def paint_player(self, painter: Painter, seconds: float) -> bool:
        """Draw the player, their path, the start and the goals.

        `seconds` is the time since the last frame. Return whether the player is still moving.
        """
        gliding = self.trail.advance(seconds)
        head = self.trail.paint(painter, [])
        self.paint_ends(painter)
        self.paint_dot(painter, head, gliding)
        return gliding

    def paint_ends(self, painter: Painter) -> None:
        size, look = self.board.figure_size, self.board.look
        if self._ends[0] != (size, look):
            ends = sprites.end_symbols(self.game.maze, look, size, hero=False)
            self._ends = (size, look), prepare(ends)
        painter.draw_prepared(self._ends[1])

    def paint_dot(self, painter: Painter, head: Point, gliding: bool, size: float = 1.0) -> None:
        """Draw the player at the point `head`, scaled by `size`, in the colour of their path.

        `gliding` means that the player is still sliding between cells, and so is not yet drawn as
        having reached a goal.
        """
        colour = self.trail.ribbon.colour(self.trail.shown)
        dot = _dot(self.board.look, colour, self.game.at_goal and not gliding)
        painter.draw_at(dot, head, size * self.board.figure_size)


@lru_cache(maxsize=128)
def _dot(look: Palette, colour: str, carries_goal: bool) -> Prepared:
    look = look._replace(hues=(colour, colour))
    if not carries_goal:
        return prepare(sprites.player((0, 0), look))
    halo = sprites.player((0, 0), look._replace(theme=""), 1.35)
    return prepare(halo + sprites.goals([(0, 0)], look, 0.92))
