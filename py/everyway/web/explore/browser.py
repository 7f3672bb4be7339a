"""Steps through routes when there are too many for lanes, and keeps the one on show in the link."""

from collections.abc import Callable, Coroutine
from dataclasses import replace
from typing import Any

from everyway.explore.routes import MOST_NUMBERED, fetching, numbering, sampling
from everyway.formats.spelling import parse_route, spell_route
from everyway.maze import MazeError, Route
from everyway.maze.limits import MAX_LINK_LENGTH
from everyway.play.wording import plural
from everyway.web import dom, events, notices
from everyway.web.runner import Runner
from everyway.web.view import View


class RouteBrowser:
    def __init__(self, view: View, runner: Runner, changed: Callable[[], None]) -> None:
        self._view, self._runner, self._changed = view, runner, changed
        events.action("shortest-route", lambda: self.go_to(1))
        events.on(dom.get("browser"), "submit", self._number_typed)

    def enter(self) -> None:
        self.route: Route | None = None
        self.number: int | None = None
        self._wanted = 0  # runs ahead of `number`, so that quick presses add up
        if (spelled := self._view.link.route) is not None:
            try:
                self.show_unnumbered(parse_route(self._view.session.maze, spelled))
            except MazeError as error:
                self.show(None, None)
                notices.alert(f"The link's route does not fit its maze. {error}")

    def step(self, by: int) -> None:
        if 1 <= self._wanted + by <= MOST_NUMBERED:
            self.go_to(self._wanted + by)

    def go_to(self, number: int) -> None:
        async def fetch() -> None:
            notices.caption(f"Finding route {number:,}…")
            if route := await self._runner.run(fetching, self._view.session.maze, number):
                self.show(route, number)
            else:
                self._wanted = self.number or 0
                notices.caption(f"There is no route {number:,}.", news=True)

        self._wanted = number
        self._start(fetch())

    def pick_at_random(self, budget: float) -> None:
        async def pick() -> None:
            route = await self._runner.run(sampling, self._view.session.maze, budget)
            await self._show_and_number(route)

        self._start(pick())

    def show_unnumbered(self, route: Route) -> None:
        self._start(self._show_and_number(route))

    def choose(self, route: Route | None, number: int | None) -> None:
        """Show a route that is at hand, or none, in place of any that is being fetched."""
        self._view.tasks.cancel("browsing")
        self.show(route, number)

    def show(self, route: Route | None, number: int | None) -> None:
        self.route, self.number, self._wanted = route, number, number or 0
        fits = route and len(route) < MAX_LINK_LENGTH // 2
        spelled = spell_route(self._view.session.maze, route) if route and fits else None
        self._view.navigator.amend(
            replace(self._view.link, route=spelled, extras={"view": "explore"})
        )
        self._changed()
        if route:
            name = f"Route {number:,}" if number else "This route"
            notices.caption(f"{name}: {plural(len(route) - 1, 'step')}.", news=True)

    async def _show_and_number(self, route: Route) -> None:
        self.show(route, None)
        if number := await self._runner.run(numbering, self._view.session.maze, route):
            self.show(route, number)
        else:
            steps = plural(len(route) - 1, "step")
            notices.caption(f"A route of {steps}. Only the first {MOST_NUMBERED:,} have numbers.")

    def _start(self, work: Coroutine[Any, Any, None]) -> None:
        self._view.tasks.start(work, "browsing")

    def _number_typed(self, event: events.Event) -> None:
        event.preventDefault()
        typed = "".join(dom.get("route-number").value.replace(",", " ").split())
        if typed.isdecimal() and len(typed) < 9 and 1 <= int(typed) <= MOST_NUMBERED:
            self.go_to(int(typed))
        else:
            notices.caption(f"Type a route's number, from 1 to {MOST_NUMBERED:,}.", news=True)
