"""Explore: an exploration on the board. Its question and the route on show are in the link."""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from everyway.explore import marks
from everyway.explore.exploration import Exploration
from everyway.explore.picking import KEYS, Picking
from everyway.explore.question import Question
from everyway.explore.routes import Findings, finding_answer, investigating
from everyway.maze import Cell, MazeError, Point
from everyway.play.session import Turn
from everyway.puzzles.doors import finding_door
from everyway.web import counts, dom, events, notices
from everyway.web.board.board import Board
from everyway.web.board.painter import Painter
from everyway.web.explore import panel
from everyway.web.explore.closer_look import CloserLookForm
from everyway.web.explore.layers import Layers
from everyway.web.loading import resource
from everyway.web.navigator import Navigator
from everyway.web.playing.walking import WalkingView
from everyway.web.runner import Runner

_HOLD = 0.3  # seconds that the last picture stays, so that a quick answer causes no flicker


class ExploreView(WalkingView):
    tab, panel = "explore", "explore-panel"

    def __init__(self, board: Board, navigator: Navigator, runner: Runner) -> None:
        super().__init__(board, navigator)
        dom.mount("panels", resource(__name__, "panel.html"))
        self._runner = runner
        self._kept: Exploration | None = None  # what was found, or a Cancel, outlasts a visit
        self._closer = CloserLookForm(self, runner, self._show_route)
        self.commands |= {key: partial(self.press, key) for key in KEYS} | {
            ",": lambda: self._browse(Exploration.step, -1),
            ".": lambda: self._browse(Exploration.step, 1),
            "m": lambda: self._closer.measure_from(self._picking.cell),
            "Escape": self._escape,
        }
        events.choice("highlight", lambda index: self._browse(Exploration.choose, int(index)))
        events.choice("route", lambda which: self._browse(Exploration.find, which))
        events.action("widen", lambda: self._ask(self._question.widened()))
        events.action("switch-rules", lambda: self._ask(self._question.switched()))
        events.action("stop-solving", self._stop)
        events.action("go-on", self._go_on)
        events.choice("watch", lambda view: navigator.switch(view, **self._question.keys()))
        events.on(dom.get("browser"), "submit", self._number_typed)

    @property
    def _question(self) -> Question:
        return self._exploration.question

    def enter(self) -> None:
        super().enter()
        question = Question.read(self.session.maze, self.link.extras, notices.alert)
        kept = self._kept if self._kept and self._kept.question == question else None
        self._exploration = self._kept = kept or Exploration(question)
        self.controls = self._picking = Picking(self.game, self._pick, lambda: self._question)
        self._layers = Layers(self.board)
        self._is_held = False
        self.session.reveal()
        self.board.fit()
        panel.begin(self.session, self.board.palette)
        self._closer.enter()
        self._show()
        self.tasks.start(self._solving(self.link.route), "solving")

    def update(self) -> None:
        super().update()
        self._show()

    def leave(self) -> None:
        counts.publish("count", None)

    def on_sharing(self) -> str:
        return self._exploration.left_out or super().on_sharing()

    def turned(self, turn: Turn) -> None:
        if turn.has_won:
            self.navigator.switch("play")  # where the win is
        elif turn.find:
            self._show()
        if self._picking.cursor:
            self.board.follow(self.focus())
        if news := self._picking.news(turn, self.session.kind):
            notices.caption(news, news=True)

    def focus(self) -> Point:
        return self.game.maze.grid.centre(self._picking.cell)

    def paint(self, painter: Painter, seconds: float) -> bool:
        palette = self.board.palette
        gliding = self._picking.has_walked and self.paint_player(painter, seconds)
        if not self._picking.has_walked and self._closer.look.labelling == "none":
            self.paint_ends(painter)
            painter.draw(self._picking.waiting_dot(palette, self.board.figure_size))
        painter.draw(marks.tap_marks(self._question, palette, self.board.figure_size))
        painter.draw(self._picking.picture(palette))
        return gliding

    def tap(self, point: Point) -> None:
        self.act(lambda _: self._picking.pick_at(point))

    def flick(self, direction: complex) -> None:
        if abs(direction.real) > abs(direction.imag):
            self._browse(Exploration.step, 1 if direction.real < 0 else -1)

    def _pick(self, cell: Cell) -> None:
        if self._closer.look.is_measuring:
            self._closer.measure_from(cell)
        else:
            self._ask(self._question.tapped(cell))

    def _escape(self) -> None:
        if self._picking.cursor:
            self.press("Escape")
        else:
            self._browse(Exploration.find, "none")

    def _ask(self, question: Question) -> None:
        async def hold() -> None:
            await asyncio.sleep(_HOLD)
            self._show()

        for task in "browsing", "answer", "summary":
            self.tasks.cancel(task)
        self._exploration = self._kept = Exploration(question)
        self._is_held = True
        self._amend_link()
        counts.publish("count", None)
        self.tasks.start(hold(), "holding")
        self.tasks.start(self._solving(None), "solving")

    async def _solving(self, spelled: str | None) -> None:
        question, run = self._question, self._runner.run
        try:
            if question.lacks_door and (door := await run(finding_door, question.maze)):
                self._exploration = self._kept = Exploration(replace(question, door=door))
            exploration = self._exploration
            events.call(self._browse, Exploration.show_spelled, spelled)
            if not question.obeys:
                self.tasks.start(self._finding_answer(), "answer")
            if exploration.state == "working":
                asked = exploration.question.asked
                await run(investigating, asked, exploration.budget, listener=self._heard)
                exploration.state = "done"
        except MazeError:
            self._exploration.state, self._kept = "stopped", None  # the next visit tries again
            self._show()
            raise
        self._show()
        notices.announce(f"{dom.get('count').parentElement.textContent}. {question.words}")

    async def _finding_answer(self) -> None:
        exploration = self._exploration
        exploration.take_answer(await self._runner.run(finding_answer, exploration.question.maze))
        self._show_route()

    def _heard(self, news: Findings | float) -> None:
        if isinstance(news, float):
            dom.get("solving-progress").value = news
        else:
            self._exploration.hear(news)
            if not self._is_held:
                self._show()

    def _stop(self) -> None:
        self.tasks.cancel("solving")
        self._exploration.state = "stopped"
        self._show()
        dom.focus("go-on")

    def _go_on(self) -> None:
        self._exploration.go_on()
        self._show()
        dom.focus("stop-solving")
        self.tasks.start(self._solving(self.link.route), "solving")

    def _number_typed(self, event: events.Event) -> None:
        event.preventDefault()
        self._browse(Exploration.find_typed, dom.get("route-number").value)
        if self._exploration.browser.errand:
            dom.focus("board")  # where , and . step, and are not text

    def _browse(self, command: Callable[..., object], argument: object) -> None:
        async def run_errands() -> None:
            while errand := browser.errand:
                errand.then(await self._runner.run(errand.work))
                shown()

        def shown() -> None:
            self._amend_link()
            panel.show_number(browser.number)
            self._show_route()

        browser = self._exploration.browser
        command(self._exploration, argument)
        shown()
        self.tasks.start(run_errands(), "browsing")

    def _amend_link(self) -> None:
        extras = {"view": "explore", **self._question.keys()}
        self.navigator.amend(replace(self.link, route=self._exploration.spelled, extras=extras))

    def _show(self) -> None:
        self._is_held = False
        self.tasks.cancel("holding")
        panel.show_findings(self._exploration, self.session, self.board.palette)
        self._show_route()
        if self._exploration.shows_answer and self.session.kind.is_puzzle:
            self.tasks.start(self._summing_up(), "summary")

    async def _summing_up(self) -> None:
        panel.show_answer(await self._runner.run(self.session.kind.summing_up))

    def _show_route(self) -> None:
        if not self._is_held:
            exploration, closer = self._exploration, self._closer
            self._layers.show(exploration, closer.below, closer.above, closer.look.is_measuring)
            panel.show_route(exploration)
            words = exploration.browser.words
            notices.caption(words or closer.look.legend or exploration.legend(), news=bool(words))
