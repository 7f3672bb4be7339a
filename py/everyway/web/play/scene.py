"""Everything that Play paints on the canvas, and the animations and sounds that follow a move."""

from collections.abc import Callable
from functools import partial
from math import inf

from everyway.app.play import board_art, sounds
from everyway.app.play.ruled_out_routes import other_routes
from everyway.app.play.session import Turn
from everyway.app.play.view_state import Playing
from everyway.drawing import effects
from everyway.drawing.primitives import Picture, Stroke
from everyway.drawing.ribbon import Ribbon
from everyway.drawing.route_lines import passage_lines
from everyway.drawing.routes_side_by_side import (
    MOST_LANES,
    draw_threads,
    lane_badges,
    lane_strokes,
    lay_lanes,
)
from everyway.maze import Cell, Route, passages_along
from everyway.web.board.layers import PictureLayer
from everyway.web.board.painter import Painter, Prepared, prepare
from everyway.web.job_runner import JobRunner
from everyway.web.play.clue_layer import ClueLayer
from everyway.web.play.footprints import Footprints
from everyway.web.play.walking_view import WalkingView

_SECONDS = {"win": 1.1, "find": 0.7, "clue": 0.42, "bump": 0.2}


class Scene:
    """Draws one game on the canvas: the player, their path, the clues and the animations."""

    def __init__(
        self, view: WalkingView, playing: Playing, runner: JobRunner, footprints: Footprints
    ) -> None:
        self._view, self._playing, self._runner = view, playing, runner
        self._game = view.game
        self._lanes: dict[int, Route] = {}
        self._lane_badges: Prepared = []
        self._threads: Prepared | None = None
        self._pictures: tuple[float, list[Prepared]] | None = None  # and the scale they are for
        self._shares: dict[str, float] = {}  # how far each animation has got, from 0 to 1
        self._effects: dict[str, Callable[[float], Picture]] = {}
        self._push = 0j  # the way in which the player last walked into a wall
        self._trail: list[Cell] = []  # as it was before the latest move
        self._footprints = footprints
        self._lantern = footprints.lantern if view.link.lantern else None
        self._show_maze()
        self._clues = ClueLayer(self._game, view.board.look)
        self.forget_pictures()

    def forget_pictures(self) -> None:
        """Drop the cached pictures, so that the next frame shows the game's new state."""
        game, what_if = self._game, self._playing.what_if
        self._pictures = None
        self._clues.update()
        length = len(game.trail) if self._is_won else 0
        firm_steps = what_if.firm_cells - 1 if what_if else inf
        self._view.trail.restyle(Ribbon(game.maze, self._view.board.look, length, firm_steps))
        before, self._trail = self._trail, list(game.trail)
        if before != game.trail and (self._view.board.look.corridors or self._lantern):
            self._footprints.add(before, game, is_dark=bool(self._lantern))

    def react(self, turn: Turn) -> sounds.Sound | None:
        """Start the animations for `turn`, the outcome of a key press or gesture.

        Return the sound to play, or None for silence.
        """
        game, look, (met, broken) = self._game, self._view.board.look, self._clues.update()
        centre, sound = game.maze.grid.centre, None
        if len(game.trail) != len(self._trail):
            has_jumped = game.trail[-2:-1] == [game.maze.twins.get(game.cell)]
            share = self._view.trail.ribbon.share(len(game.trail) - 1)
            sound = sounds.PORTAL if has_jumped else sounds.step(share)
        elif self._view.push and not (turn.has_moved or self._is_won or self._view.controls.fork):
            self._push, sound = self._view.push, sounds.BUMP
            self._start("bump", lambda _: [])
        if broken:
            self._start("clue", partial(effects.ripple, centre(min(broken)), look.wrong))
            sound = sounds.WRONG
        elif gems := met & game.maze.rules.via:
            self._start("clue", partial(effects.collect, centre(min(gems)), look))
            sound = sounds.GEM
        elif met:
            self._start("clue", partial(effects.ripple, centre(min(met)), look.bend))
            sound = sounds.SIGN
        if turn.has_won:
            self._start("win", self._win_effect())
            return sounds.WIN
        if turn.find and game.at_goal:
            self._start("find", partial(effects.confetti, self._view.focus(), 1.6, 16, look))
            return sounds.FOUND
        kind = self._playing.kind
        is_refused = (
            turn.has_moved and game.at_goal and kind.finds_are_routes and not kind.find(game)
        )
        return sounds.WRONG if is_refused or turn.find else sound

    def skip_win(self) -> None:
        """Cut short the animation that celebrates a win, if it is playing."""
        # Not before its first frame, or the key press that wins would also skip the animation.
        if self._shares.get("win"):
            self._shares["win"] = 1

    def paint(self, painter: Painter, seconds: float) -> bool:
        """Paint a frame, `seconds` after the last one, and return whether another is needed."""
        view, game, look = self._view, self._game, self._view.board.look
        self._shares = {
            name: later
            for name, share in self._shares.items()
            if (later := share + min(seconds, 0.1) / _SECONDS[name]) < 1
        }
        under_trail, over_trail, badges = self._pictures_at(painter.camera.scale)
        gliding, winning = view.trail.advance(seconds), self._shares.get("win", 1)
        if look.corridors:
            self._footprints.paint_dead_ends(painter, look)
        if self._lanes and self._is_won and game.at_goal and not gliding:
            painter.draw_prepared(under_trail)
            head = view.focus()  # with no trail, because it would hide the last lane
        else:
            head = view.trail.paint(painter, under_trail + self._threads_at(winning))
        painter.draw_prepared(self._lane_badges)
        clues = self._clues.within(painter.camera.box)
        if self._lantern and (not self._is_won or winning < 1):
            painter.draw_prepared(clues)
            self._lantern.paint(painter, head, 1 - winning if self._is_won else 1)
            clues = self._clues.within((*head, *head))  # or the player would hide its own
        view.paint_ends(painter)
        painter.draw_prepared(over_trail)
        nudge = 0.17 * effects.bounce(self._shares.get("bump", 0)) * self._push
        size = 1.3 if game.cell in self._clues.symbols and not gliding else 1
        size += 0.7 * abs(effects.bounce(winning))
        view.paint_dot(painter, (head[0] + nudge.real, head[1] + nudge.imag), gliding, size)
        painter.draw_prepared(clues if gliding else clues + badges)
        for name, share in self._shares.items():
            painter.draw(self._effects[name](share))
        return gliding or bool(self._shares)

    async def draw_lanes(self) -> None:
        """Redraw the board, and the routes found so far as parallel coloured lines."""
        view, game = self._view, self._game
        board, kind = view.board, view.session.kind
        self._lanes = dict(list(kind.lanes(game).items())[-MOST_LANES:])
        numbers = sorted(self._lanes)
        routes = [self._lanes[number] for number in numbers]
        lanes = await self._runner.run_here_or_in_worker(
            len(game.maze.grid) if routes else 0, lay_lanes, game.maze, routes
        )
        self._show_maze()
        opacity = 0.5 if kind.slots(game.found) and not self._is_won else 1.0
        self._lane_badges = prepare(lane_badges(lanes, numbers, board.look))
        board.layer([*board.walls, PictureLayer(lane_strokes(lanes, numbers, board.look, opacity))])
        self.forget_pictures()

    @property
    def _is_won(self) -> bool:
        return bool(self._view.session.result)

    def _show_maze(self) -> None:
        view = self._view
        look = board_art.game_palette(view.board.palette, view.session, view.link)
        view.board.show(view.session.kind.shown(self._game), view.board.palette, look=look)

    def _start(self, name: str, effect: Callable[[float], Picture]) -> None:
        if self._view.board.animated:
            self._shares[name], self._effects[name] = 0, effect

    def _win_effect(self) -> Callable[[float], Picture]:
        view, game = self._view, self._game
        steps = passage_lines(game.maze, passages_along(game.trail[-400:]))
        origin, width = view.focus(), view.trail.ribbon.width
        reach = 0.8 * min(view.board.camera.window) / view.board.camera.scale
        return lambda share: [
            *effects.gleam(steps, width, min(1.5 * share, 1)),
            *effects.confetti(origin, reach, 90, view.board.look, share),
        ]

    def _pictures_at(self, scale: float) -> list[Prepared]:
        if not self._pictures or self._pictures[0] != scale:
            playing, look = self._playing, self._view.board.look
            pictures = (
                board_art.under_trail(playing, look),
                board_art.over_trail(playing, look, scale),
                board_art.badges(playing, look, scale),
            )
            self._pictures = scale, [*map(prepare, pictures)]
        return self._pictures[1]

    def _threads_at(self, share: float) -> Prepared:
        """Return the shapes of faint lines that show, after a win, routes that were not taken.

        `share` is how far they have faded in, from 0 to 1. Return [] before a win, or if the board
        already shows other routes.
        """
        game = self._game
        if not (self._is_won and game.at_goal) or self._lanes or share < 0.05:
            return []
        if self._threads is None:
            routes = other_routes(game.maze, tuple(game.trail))
            self._threads = prepare(draw_threads(game.maze, routes, self._view.board.look))
        return [
            (shape._replace(opacity=shape.opacity * share), path)
            for shape, path in self._threads
            if isinstance(shape, Stroke)
        ]
