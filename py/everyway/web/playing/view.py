"""Play: hunt for every route."""

from typing import TYPE_CHECKING

from everyway.formats.links import Link
from everyway.maze import MazeError, Route
from everyway.picture import figures
from everyway.picture.lanes import MOST_LANES, lane_badges, lane_strokes, laying_lanes
from everyway.picture.lines import spot_on
from everyway.picture.marks import Fill, Picture, disc
from everyway.play import wording
from everyway.play.corridors import is_junction
from everyway.play.hunt import scouting
from everyway.play.levels import LEVELS
from everyway.web import address, dom, events, notices, sharing
from everyway.web.board.layers import Layer, Still
from everyway.web.board.painter import Painter, Prepared, prepare
from everyway.web.playing.hinting import Hinting
from everyway.web.playing.panel import HuntPanel
from everyway.web.playing.walking import WalkingView
from everyway.web.saving import today

if TYPE_CHECKING:
    from everyway.web.app import App

_BURST_SECONDS = {False: 0.7, True: 1.8}  # by whether the find won the game
_MOST_BRANCH_DOTS = 400


class PlayView(WalkingView):
    tab, panel = "play", "play-panel"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.commands |= {"h": self._hint, "Enter": self._onward}
        events.choice("lay", self._lay)
        events.choice("pad", self.press_pad)
        events.action("play-again", self._play_again)
        events.action("share-result", self._share_result)

    def enter(self) -> None:
        super().enter()
        app, session = self.app, self.app.session
        self._panel = HuntPanel(session, app.board.palette)
        self._hinting = Hinting(app, self._lay_layers)
        self._lanes: list[Layer] = []
        self._badges: Prepared = []
        self._found_shown = self.game.found
        self._burst: tuple[float, bool] | None = None  # seconds into it, and whether it is a win
        app.board.aim(app.board.camera.playable(self.focus()))
        dom.show("pad", app.saving.progress.setting("pad") == "on")
        dom.get("pad").classList.toggle("four-ways", session.maze.grid.squared)
        notices.announce(f"{session.title}. {wording.whereabouts(self.game)}")
        self._show_finds()
        self._show_standing()
        if session.hunt is None:
            app.tasks.start(self._scout())

    def moved(self) -> None:
        game, session = self.game, self.app.session
        is_new = len(game.found) > len(self._found_shown)
        had_won = session.result is not None
        if game.found is not self._found_shown:
            self._found_shown = game.found
            self._show_finds(game.found[-1] if is_new else None)
        self._show_standing()
        self._hinting.follow()
        if game.at_goal:
            won = session.result is not None and not had_won
            onward = "That wins it!" if won else "" if had_won else self._how_to_branch()
            notices.caption(f"{wording.arrival(game, session.hunt, is_new)} {onward}", news=True)
            if is_new and self.app.board.animated:
                self._burst = 0.0, won
            if won:
                dom.get("onward").focus(dom.options(preventScroll=True, focusVisible=False))

    def paint(self, painter: Painter, seconds: float) -> bool:
        gliding = self.paint_player(painter, seconds, self._badges)
        if self._burst and not gliding:
            elapsed, won = self._burst[0] + seconds, self._burst[1]
            share = min(elapsed / _BURST_SECONDS[won], 1)
            reach = max(painter.camera.window) / painter.camera.scale * (0.9 if won else 0.15)
            count = 120 if won else 14
            painter.draw(
                figures.confetti(self.focus(), reach, count, share, self.app.board.palette)
            )
            self._burst = (elapsed, won) if share < 1 else None
            return True
        return gliding

    def signs(self) -> Picture:
        return self._hinting.signs() or super().signs() + self._branch_dots()

    def _branch_dots(self) -> Picture:
        """After a finish, a dot on each junction of the trail invites a tap."""
        game, maze = self.game, self.game.maze
        if not game.at_goal or self.app.session.result or len(game.trail) > _MOST_BRANCH_DOTS:
            return []
        spots = [
            spot_on(maze.grid, game.trail, place)
            for place, cell in enumerate(game.trail[:-1])
            if is_junction(maze, cell)
        ]
        palette = self.app.board.palette
        return [
            Fill("".join(disc(spot, 0.21) for spot in spots), palette.player),
            Fill("".join(disc(spot, 0.11) for spot in spots), palette.paper),
        ]

    async def _scout(self) -> None:
        session = self.app.session
        session.hunt = await self.app.workshop.run_nearby(
            len(session.maze.grid), scouting, session.maze
        )
        self._show_finds()
        self._show_standing()

    def _show_finds(self, fresh: Route | None = None) -> None:
        app = self.app
        if app.session.settle():
            app.saving.soon(app.session)
            app.saving.flush()
        self._panel.show(app.saving.progress.streak(today()), fresh)
        dom.enable(
            "hint", app.session.hunt and app.session.hunt.shortest and not app.session.result
        )
        app.tasks.start(self._draw_lanes(), "lanes")

    def _show_standing(self) -> None:
        game, session = self.game, self.app.session
        dom.enable("undo", game.can_undo)
        dom.enable("redo", game.can_redo)
        dom.enable("restart", len(game.trail) > 1)
        if session.result:
            notices.caption(
                "You can walk on, or see the routes in Explore." if self.app.link.reveal else ""
            )
        elif session.hunt and session.hunt.shortest is None:
            notices.caption("Edit can open a way through." if self.app.link.reveal else "")
        elif game.found:
            notices.caption(self._how_to_branch())
        elif self.uses_keys:
            notices.caption("Find every way to the star. Arrow keys move; with Shift they run.")
        else:
            notices.caption("Find every way to the star. Drag the dot, or swipe to run.")

    def _how_to_branch(self) -> str:
        if self.uses_keys:
            return "To try another way, press B or click your trail."
        return "Tap your trail to branch off."

    async def _draw_lanes(self) -> None:
        session, found = self.app.session, self.game.found
        self._lanes, self._badges = [], []
        if found and session.hunt:
            numbered = [
                (session.hunt.number(route) or index + 1, route)
                for index, route in enumerate(found)
            ]
            numbers, routes = zip(*sorted(numbered[-MOST_LANES:]), strict=True)
            grid = session.maze.grid
            lanes = await self.app.workshop.run_nearby(len(grid), laying_lanes, grid, routes)
            palette, opacity = self.app.board.palette, 1.0 if session.result else 0.5
            self._lanes = [Still(lane_strokes(lanes, numbers, palette, opacity))]
            self._badges = prepare(lane_badges(lanes, numbers, palette))
        self._lay_layers()

    def _lay_layers(self) -> None:
        self.app.board.layer([self.app.board.walls, *self._lanes, *self._hinting.layers])

    def _hint(self) -> None:
        if self.app.link.reveal and not self.app.session.result:
            self.app.tasks.start(self._hinting.give(), "hint")

    def _lay(self, index: str) -> None:
        hunt = self.app.session.hunt
        route = (hunt.routes if hunt and hunt.routes else self.game.found)[int(index)]
        self.act(lambda game: game.lay(route))
        notices.caption(f"That route is now your trail. {self._how_to_branch()}", news=True)

    async def _onward(self) -> None:
        session = self.app.session
        if not session.result:
            return
        if session.level and session.level.number < len(LEVELS):
            self.app.go(Link(LEVELS[session.level.number].recipe, reveal=self.app.link.reveal))
        else:
            await self.app.dialog("levels" if session.day else "new")

    def _play_again(self) -> None:
        self.app.session.play_again()
        self.app.saving.soon(self.app.session)
        self.app.refresh()
        self.app.board.canvas.focus(dom.options(preventScroll=True))

    async def _share_result(self) -> None:
        session = self.app.session
        if session.result:
            try:
                link = address.absolute(Link(session.source, reveal=self.app.link.reveal))
            except MazeError:
                link = ""  # too large for a link
            streak = self.app.saving.progress.streak(today())
            await sharing.share(
                wording.boast(session, session.result, streak, link), "Result copied"
            )
