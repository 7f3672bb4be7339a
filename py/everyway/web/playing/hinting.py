"""Shows a hint, and keeps it up for as long as it is of use."""

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

from everyway.maze import Route
from everyway.maze.distances import finding_shortest
from everyway.picture import figures
from everyway.picture.marks import Picture, Stroke, disc
from everyway.play.hints import BackUp, Fork, hint
from everyway.play.steering import bearing, compass_name
from everyway.play.wording import advice, plural
from everyway.web import notices
from everyway.web.board.layers import Layer, Still

if TYPE_CHECKING:
    from everyway.web.app import App


class Hinting:
    def __init__(self, app: "App", layers_changed: Callable[[], None]) -> None:
        self.layers: list[Layer] = []
        self._app, self._session = app, app.session
        self._layers_changed = layers_changed
        self._hint: Fork | BackUp | None = None
        self._way: Route = ()  # to the goal, where there are too many routes to hunt

    async def give(self) -> None:
        game, hunt = self._session.game, self._session.hunt
        if hunt is None or not hunt.shortest:
            return
        is_new = self._hint is None and game.cell not in self._way
        if hunt.routes:
            self._show(hint(game, hunt.routes))
        else:
            maze = replace(game.maze, start=game.maze.start if game.at_goal else game.cell)
            self._show_way(
                await self._app.workshop.run_nearby(len(maze.grid), finding_shortest, maze)
            )
        game.hints += is_new
        self._app.saving.soon(self._session)

    def follow(self) -> None:
        """After a move. Backing up leads on to the junction's counts, which are the same hint."""
        game, hunt = self._session.game, self._session.hunt
        if self._hint and hunt and hunt.routes:
            now = hint(game, hunt.routes)
            backed_up = isinstance(self._hint, BackUp) and self._hint.cell == game.cell
            self._show(now if now == self._hint or backed_up else None)
        elif self.layers and game.at_goal:
            self.layers, self._way = [], ()
            self._layers_changed()

    def signs(self) -> Picture:
        board, grid = self._app.board, self._session.maze.grid
        palette, size = board.palette, max(1.3, 44 / board.camera.scale)
        if not self._hint:
            return []
        picture: Picture = [
            Stroke(disc(grid.centre(self._hint.cell), 0.3 * size), palette.route(0), 0.08 * size)
        ]
        for way, count in self._hint.unfound.items() if isinstance(self._hint, Fork) else ():
            # With a plus, so that a count is not taken for a route's number.
            text, colour = (f"+{count}", palette.route(0)) if count else ("0", palette.ink)
            picture += figures.badge(grid.centre(way), text, colour, palette.paper, size)
        return picture

    def _show(self, given: Fork | BackUp | None) -> None:
        self._hint = given
        self._app.board.redraw()
        if given:
            notices.caption(advice(self._session.game, given), news=True)

    def _show_way(self, way: Route | None) -> None:
        if way:
            self._way = way
            maze, palette = self._session.maze, self._app.board.palette
            self.layers = [Still([figures.walk(maze.grid, way, palette.route(0), 0.14, least=2.5)])]
            self._layers_changed()
            first = compass_name(bearing(maze, *way[:2]))
            steps = plural(len(way) - 1, "step")
            notices.caption(
                f"The blue line leads to the star in {steps}, first {first}.", news=True
            )
