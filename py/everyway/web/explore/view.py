"""The Explore screen, where the user sees all the routes of a maze and browses through them.

This module handles the taps and keys, has the routes counted in the web worker, and draws them.
"""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from everyway.app.explore import overlays
from everyway.app.explore.cell_picker import KEYS, CellPicker
from everyway.app.explore.jobs import Findings, RouteFinder, find_only_route
from everyway.app.explore.route_browser import RouteBrowser
from everyway.app.explore.state import ExploreState
from everyway.app.play.session import Turn
from everyway.links.route_filters import Question
from everyway.maze import Cell, MazeError, Point
from everyway.puzzles.doors_puzzle import find_door
from everyway.web import count_headline, dom, events, notices
from everyway.web.board.board import Board
from everyway.web.board.painter import Painter
from everyway.web.explore import panel
from everyway.web.explore.distance_form import DistanceForm
from everyway.web.explore.layers import Layers
from everyway.web.explore.worker_jobs import run_finder_job
from everyway.web.job_runner import JobRunner
from everyway.web.lazy_loading import resource
from everyway.web.link_navigator import Navigator
from everyway.web.play.walking_view import WalkingView

_HOLD = 0.3  # seconds that the last picture stays, so that a quick answer causes no flicker


class ExploreView(WalkingView):
    tab, panel = "explore", "explore-panel"

    def __init__(self, board: Board, navigator: Navigator, runner: JobRunner) -> None:
        super().__init__(board, navigator)
        dom.mount("panels", resource(__name__, "panel.html"))
        self._runner = runner
        self._state = ExploreState()
        self._distances = DistanceForm(self, runner, self._show_route)
        self.commands |= {key: partial(self.press, key) for key in KEYS} | {
            ",": lambda: self._browse(RouteBrowser.step, -1),
            ".": lambda: self._browse(RouteBrowser.step, 1),
            "m": lambda: self._distances.measure_from(self._picker.cell),
            "Escape": self._escape,
        }
        events.choice("highlight", lambda index: self._browse(RouteBrowser.choose, int(index)))
        events.choice("route", partial(self._browse, RouteBrowser.find))
        events.action("widen", lambda: self._ask(self._question.widened()))
        events.action("switch-rules", lambda: self._ask(self._question.with_rules_toggled()))
        events.on(dom.get("limits"), "change", self._limit_changed)
        events.on(dom.get("limits"), "submit", lambda event: event.preventDefault())
        events.action("stop-solving", self._stop)
        events.action("go-on", self._try_longer)
        events.choice("watch", lambda view: navigator.switch(view, **self._question.keys()))
        events.on(dom.get("browser"), "submit", self._number_typed)
        events.on(dom.get("route-slider"), "input", self._slid)

    @property
    def _question(self) -> Question:
        return self._state.exploration.question

    def enter(self) -> None:
        super().enter()
        question = Question.from_link(self.session.maze, self.link.extras, notices.alert)
        self._state.ask(question)
        self.controls = self._picker = CellPicker(self.game, self._pick, lambda: self._question)
        self._layers = Layers(self.board, self._distances)
        self.session.reveal()
        self.board.fit()
        panel.begin(self.session, self.board.palette)
        panel.show_limits(question)
        self._distances.enter()
        self._show()
        self.tasks.start(self._solve(), "solving")
        events.call(self._browse, RouteBrowser.show_route_text, self.link.route)

    def update(self) -> None:
        super().update()
        self._show()

    def leave(self) -> None:
        count_headline.publish("count", None)

    def sharing_remark(self) -> str:
        return self._state.browser.link_warning or super().sharing_remark()

    def turned(self, turn: Turn) -> None:
        if turn.has_won:
            self.navigator.switch("play")  # only Play shows the win screen
        elif turn.find:
            self._show()
        if self._picker.cursor:
            self.board.follow(self.focus())
        if news := self._picker.news(turn, self.session.kind):
            notices.caption(news, news=True)

    def focus(self) -> Point:
        return self.game.maze.grid.centre(self._picker.cell)

    def paint(self, painter: Painter, seconds: float) -> bool:
        palette = self.board.palette
        gliding = self._picker.has_walked and self.paint_player(painter, seconds)
        if not self._picker.has_walked and self._distances.options.labelling == "none":
            self.paint_ends(painter)
            painter.draw(self._picker.waiting_dot(palette, self.board.figure_size))
        painter.draw(overlays.tap_shapes(self._question, palette, self.board.figure_size))
        painter.draw(self._picker.picture(palette))
        return gliding

    def tap(self, point: Point) -> None:
        self.act(lambda _: self._picker.pick_at(point))

    def flick(self, direction: complex) -> None:
        if abs(direction.real) > abs(direction.imag):
            self._browse(RouteBrowser.step, 1 if direction.real < 0 else -1)

    def _pick(self, cell: Cell) -> None:
        if self._distances.options.is_measuring:
            self._distances.measure_from(cell)
        else:
            self._ask(self._question.with_tap(cell))

    def _limit_changed(self, event: events.Event) -> None:
        key = event.target.name
        try:
            self._ask(self._question.with_limit(key, panel.limit_text(key)))
        except MazeError as error:
            if key == "moves":  # typed text stays, to be mended
                event.target.checked = True
            notices.alert(str(error), "limit-problems")

    def _escape(self) -> None:
        if self._picker.cursor:
            self.press("Escape")
        else:
            self._browse(RouteBrowser.find, "none")

    def _ask(self, question: Question) -> None:
        """Start solving `question`, which says what routes to look for, in place of the last one.

        The old picture stays for a moment, to avoid a flicker.
        """

        async def hold() -> None:
            await asyncio.sleep(_HOLD)
            self._show()

        for task in "browsing", "answer", "summary":
            self.tasks.cancel(task)
        self._state.ask(question)
        self._is_held = True
        panel.show_limits(question)
        self._show_route_and_link()
        count_headline.publish("count", None)
        self.tasks.start(hold(), "holding")
        self.tasks.start(self._solve(), "solving")

    async def _solve(self) -> None:
        exploration, run = self._state.exploration, self._runner.run
        question = exploration.question
        try:
            if question.lacks_door and (door := await run(find_door, question.maze)):
                exploration.open_door(door)
                question = exploration.question
                self._browse(RouteBrowser.step, 0)  # fetch it again: the numbers have changed
            if not question.rules_on:
                self.tasks.start(self._find_answer(), "answer")
            if exploration.status == "working":
                job = partial(RouteFinder.investigate, budget=exploration.budget)
                await run(run_finder_job, job, question.maze_to_solve, listener=self._on_news)
                exploration.finish()
        except MazeError:
            exploration.fail()
            self._show()
            raise
        self._show()
        notices.announce(
            f"{dom.get('count').parentElement.textContent}. {exploration.question_words}"
        )

    async def _find_answer(self) -> None:
        exploration = self._state.exploration
        exploration.take_answer(await self._runner.run(find_only_route, exploration.question.maze))
        self._show_route()

    def _on_news(self, news: Findings | float) -> None:
        if isinstance(news, float):
            dom.get("solving-progress").value = news
        else:
            self._state.exploration.add_findings(news)
            if self._state.browser.lacks_number:
                self._browse(RouteBrowser.show, self._state.browser.route)
            if not self._is_held:
                self._show()

    def _stop(self) -> None:
        self.tasks.cancel("solving")
        self._state.exploration.stop()
        self._show()
        dom.focus("go-on")

    def _try_longer(self) -> None:
        self._state.exploration.try_longer()
        self._show()
        dom.focus("stop-solving")
        self.tasks.start(self._solve(), "solving")

    def _number_typed(self, event: events.Event) -> None:
        event.preventDefault()
        self._browse(RouteBrowser.find, dom.get("route-number").value)
        if not self._state.browser.is_typing_refused:
            dom.focus("board")  # so that , and . step through routes, and are not typed

    def _slid(self, event: events.Event) -> None:
        self._browse(RouteBrowser.slide, int(event.target.value))

    def _browse(self, command: Callable[..., object], argument: object) -> None:
        """Call `command(route_list, argument)` to move through the list of the maze's routes.

        Any routes not yet known are then computed in the background. The route on screen and the
        address bar are updated as they arrive.
        """

        async def run_pending_jobs() -> None:
            while pending := self._state.browser.pending_job:
                maze = self._question.maze_to_solve
                pending.on_result(await self._runner.run(run_finder_job, pending.job, maze))
                if self._state.browser.lacks_number:  # the statistics came meanwhile
                    self._state.browser.show(self._state.browser.route)
                self._show_route_and_link()

        command(self._state.browser, argument)
        self._show_route_and_link()
        self.tasks.start(run_pending_jobs(), "browsing")

    def _show_route_and_link(self) -> None:
        extras = {"view": "explore", **self._question.keys()}
        self.navigator.replace_link(
            replace(self.link, route=self._state.browser.route_text, extras=extras)
        )
        self._show_route()

    def _show(self) -> None:
        self._is_held = False
        self.tasks.cancel("holding")
        panel.show_findings(self._state.exploration, self.session, self.board.palette)
        self._show_route()
        if self._state.exploration.shows_answer and self.session.kind.is_puzzle:
            self.tasks.start(self._show_summary(), "summary")

    async def _show_summary(self) -> None:
        panel.show_answer(await self._runner.run(self.session.kind.summarise_with_chart))

    def _show_route(self) -> None:
        if not self._is_held:
            self._layers.show(self._state.browser)
            panel.show_route(self._state.browser)
            words, legend = self._state.browser.words, self._distances.options.legend
            notices.caption(words or legend or self._state.exploration.legend(), news=bool(words))
