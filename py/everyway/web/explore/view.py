"""Explore: a few routes in lanes, or many as a heat map to browse."""

from collections.abc import Callable
from dataclasses import replace

from everyway.explore.routes import Findings, investigating, streaming
from everyway.maze import OUTSIDE, Maze, MazeError, Point, Route
from everyway.picture import figures
from everyway.picture.lanes import MOST_LANES, Lane, lane_marks, lane_strokes, laying_lanes
from everyway.picture.marks import Picture
from everyway.picture.shading import heat_map
from everyway.play.kinds import MOST_HUNTED
from everyway.play.session import Turn
from everyway.play.wording import plural
from everyway.solver.budget import USUAL_SECONDS
from everyway.solver.counting import Count
from everyway.web import counts, dom, events, notices
from everyway.web.board.board import Board
from everyway.web.board.layers import Layer, Patches, Still
from everyway.web.board.painter import Painter
from everyway.web.explore import panel
from everyway.web.explore.browser import RouteBrowser
from everyway.web.explore.closer_look import CloserLook
from everyway.web.loading import resource
from everyway.web.navigator import Navigator
from everyway.web.playing.walking import WalkingView
from everyway.web.runner import Runner

_LONGER = 4  # times the last budget


class ExploreView(WalkingView):
    tab, panel = "explore", "explore-panel"

    def __init__(self, board: Board, navigator: Navigator, runner: Runner) -> None:
        super().__init__(board, navigator)
        self._runner = runner
        dom.mount("panels", resource(__name__, "panel.html"))
        self._maze: Maze | None = None
        self._browser = browser = RouteBrowser(self, runner, self._draw)
        self._closer = CloserLook(self, runner, self._draw)
        self.commands |= {
            ",": lambda: browser.step(-1),
            ".": lambda: browser.step(1),
            "Escape": lambda: browser.choose(None, None),
            "m": lambda: self._closer.measure_from(self.game.cell),
        }
        events.choice("highlight", self._highlight)
        events.action("longest-route", self._show_longest)
        events.action("random-route", lambda: browser.pick_at_random(_LONGER * self._budget))
        events.action("stop-solving", self._stop)
        events.action("go-on", lambda: self._solve(_LONGER * self._budget))

    def enter(self) -> None:
        super().enter()
        if self._maze != self.game.maze:  # else what was found, or a Cancel, still holds
            self._maze, self._budget = self.game.maze, USUAL_SECONDS
            self._first: list[Route] = []
            self._lanes: list[Lane] = []
            self._findings: Findings | None = None
            self._outcome: Callable[[], None] | None = None  # shows how the work ended
        self._heat: Patches | None = None
        self._has_walked = False
        self.session.reveal()
        self.board.fit()
        panel.reset(self.session.title, self.board.palette)
        dom.show("watch-carving", self.session.recipe)
        notices.caption("")
        self._closer.enter()
        self._browser.enter()
        self._lay_heat()
        if self._outcome:
            self._outcome()
        else:
            self._solve(self._budget)

    def leave(self) -> None:
        counts.withdraw("count")

    def turned(self, turn: Turn) -> None:
        self._has_walked = True
        if turn.find and self._outcome:
            self._outcome()
        if self.game.at_goal:
            steps = plural(len(self.game.trail) - 1, "step")
            notices.caption(f"You have walked a route of {steps}.", news=True)

    def paint(self, painter: Painter, seconds: float) -> bool:
        if self._has_walked:
            return self.paint_player(painter, seconds)
        if dom.get("labelling").value == "none":  # else they would hide their cells' labels
            painter.draw(figures.ends(self.game.maze, self.board.palette, self.board.figure_size))
        return False

    def grabs(self, point: Point) -> bool:
        return False

    def flick(self, direction: complex) -> None:
        if abs(direction.real) > abs(direction.imag):
            self._browser.step(1 if direction.real < 0 else -1)

    def tap(self, point: Point) -> None:
        cell = self.game.maze.grid.locate(point)
        if self._closer.is_measuring and cell != OUTSIDE and not self.game.maze.is_blocked(cell):
            self._closer.measure_from(cell)

    def _solve(self, budget: float) -> None:
        self._budget, self._outcome = budget, None
        self.tasks.start(self._solving(), "solving")

    async def _solving(self) -> None:
        maze, runner = self.game.maze, self._runner
        self._first = []
        dom.show("longer", False)
        dom.write("explore-note", "")
        panel.show_work("Finding routes…")
        try:
            await runner.run(streaming, maze, MOST_LANES + 1, listener=self._heard_route)
            if len(self._first) <= MOST_LANES:
                self._lanes = await runner.run(laying_lanes, maze.grid, self._first)
                self._end(self._show_few)
            else:
                dom.show("browsing")
                panel.show_work("Counting…")
                await runner.run(investigating, maze, self._budget, listener=self._heard_findings)
                count = self._findings.count if self._findings else None
                if count and count.exact and count.value <= MOST_HUNTED:
                    self._first = []
                    await runner.run(streaming, maze, count.value, listener=self._keep_route)
                self._end(self._settle)
        except MazeError:
            self._settle()
            raise

    def _end(self, outcome: Callable[[], None]) -> None:
        self._outcome = outcome
        outcome()

    def _keep_route(self, news: Route | float) -> None:
        if isinstance(news, tuple):
            self._first.append(news)

    def _heard_route(self, news: Route | float) -> None:
        self._keep_route(news)
        if isinstance(news, tuple):
            self._heard_findings(Findings(Count(len(self._first), exact=False)))

    def _heard_findings(self, news: Findings | float) -> None:
        if isinstance(news, float):
            dom.get("solving-progress").value = news
            return
        if self._findings and self._findings.count.value > news.count.value:
            news = replace(news, count=self._findings.count)  # a new run's first bounds are low
        had_heat = self._heat
        self._findings = news
        if news.count.exact:
            dom.write("solving-stage", "Measuring the routes…")
        self._lay_heat()
        panel.show_findings(news, settled=False)
        if len(self._first) == 1 or self._heat is not had_heat:  # else the board is the same
            self._draw()

    def _lay_heat(self) -> None:
        if self._findings and (heat := self._findings.heat) and not self._heat:
            maze, palette = self.game.maze, self.board.palette
            self._heat = Patches(lambda box: heat_map(maze, heat, box, palette))

    def _show_few(self) -> None:
        count = Count(len(self._first), exact=True)
        self._findings = Findings(count)
        panel.show_work(None)
        panel.show_count(count, settled=True)
        panel.show_cards(self.game, self._first, self.board.palette)
        self._draw()
        self._announce()

    def _stop(self) -> None:
        self.tasks.cancel("solving")
        self._end(self._show_stopped)
        dom.get("go-on").focus()

    def _show_stopped(self) -> None:
        self._settle()
        dom.write("explore-note", "Stopped before the work was done.")
        dom.show("longer")

    def _settle(self) -> None:
        panel.show_work(None)
        if self._findings:
            panel.show_findings(self._findings, settled=True)
            dom.show("browsing")
            if self._findings.count == Count(len(self._first), exact=True):
                panel.show_cards(self.game, self._first, self.board.palette)
            self._draw()
            self._announce()

    def _announce(self) -> None:
        notices.announce(dom.get("count").parentElement.textContent)

    def _highlight(self, index: str) -> None:
        route = self._first[int(index)]
        is_on_show = route == self._browser.route
        self._browser.choose(*((None, None) if is_on_show else (route, int(index) + 1)))

    def _show_longest(self) -> None:
        if self._findings and self._findings.longest:
            self._browser.show_unnumbered(self._findings.longest)

    def _draw(self) -> None:
        board, route, closer = self.board, self._browser.route, self._closer
        count = self._findings.count if self._findings else None
        panel.show_route(self._browser.number, len(route) - 1 if route else None, count)
        for card, listed in zip(dom.get("route-cards").children, self._first, strict=False):
            card.firstChild.setAttribute("aria-pressed", str(listed == route).lower())
        routes: list[Layer] = [Still(self._route_marks())]
        if closer.is_measuring and not route:
            routes = []  # they would hide the very colours and numbers that were asked for
        elif self._heat:
            routes.insert(0, self._heat)
        board.layer([*closer.below, board.walls, *routes, *closer.above])
        if not route:
            notices.caption(self._legend())

    def _route_marks(self) -> Picture:
        route, palette, grid = self._browser.route, self.board.palette, self.game.maze.grid
        if self._lanes and route in self._first:
            number = self._first.index(route) + 1
            lanes = lane_strokes(self._lanes, range(1, len(self._lanes) + 1), palette, 0.22)
            chosen = self._lanes[number - 1]
            return lanes + lane_marks([chosen._replace(width=0.24)], [number], palette)
        if self._lanes:
            return lane_marks(self._lanes, range(1, len(self._lanes) + 1), palette)
        if not (route := route or (None if self._heat else next(iter(self._first), None))):
            return []
        line = figures.walk(grid, route, palette.player, 0.22, least=2.5)
        return [line._replace(colour=palette.paper, width=0.38, least=4.5), line]

    def _legend(self) -> str:
        if self._closer.is_measuring:
            return "Distances are in steps, by the shortest way from the ringed cell."
        if self._lanes:
            return "Each route has its own lane, as on a metro map. Choose one to follow it."
        if self._heat:
            return "Width and colour show the share of routes that uses each passage."
        return "This is a shortest route." if self._first else ""
