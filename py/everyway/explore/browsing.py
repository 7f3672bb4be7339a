"""The route on show, and the way from it to another."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from everyway.explore.routes import MOST_NUMBERED, fetching, numbering, sampling
from everyway.maze import Maze, Route, Work
from everyway.play.wording import plural


class Errand(NamedTuple):
    work: Callable[[], Work[Any]]
    then: Callable[[Any], None]  # takes the result, and clears the errand or leaves another


class Browser:
    def __init__(self, maze: Maze) -> None:
        self._maze = maze
        self.route: Route | None = None
        self.number: int | None = None
        self.words = ""
        self.errand: Errand | None = None
        self._wanted: int | None = 0  # runs ahead of `number`, so that quick presses add up
        self._onward = 0  # steps that wait for the number of the route on show

    def can_step(self, by: int, last: int = MOST_NUMBERED) -> bool:
        """A route with no number has no neighbours."""
        if self._wanted is None:
            return self.errand is not None
        return 1 <= self._wanted + by <= min(last, MOST_NUMBERED)

    def step(self, by: int) -> None:
        if self._wanted is None:
            self._onward += by
        elif self.can_step(by):
            self.go_to(self._wanted + by)

    def go_to(self, number: int) -> None:
        self._wanted, self.words = number, f"Finding route {number:,}…"
        self.errand = Errand(partial(fetching, self._maze, number), self._fetched)

    def go_to_typed(self, text: str) -> None:
        typed = "".join(text.replace(",", " ").split())
        if typed.isdecimal() and len(typed) < 9 and 1 <= int(typed) <= MOST_NUMBERED:
            self.go_to(int(typed))
        else:
            self.words = f"Type a route's number, from 1 to {MOST_NUMBERED:,}."

    def pick_at_random(self, budget: float) -> None:
        self._wanted, self.words = None, "Picking a route…"
        self.errand = Errand(partial(sampling, self._maze, budget), self.show)

    def show(self, route: Route | None, number: int | None = None) -> None:
        """A route that is at hand, or none. If its number is not given, it is looked for."""
        self.route, self.number, self.errand = route, number, None
        self._wanted, self._onward = number if route else 0, 0
        name = f"Route {number:,}" if number else "This route"
        self.words = f"{name}: {plural(len(route) - 1, 'step')}." if route else ""
        if route and not number:
            self.errand = Errand(partial(numbering, self._maze, route), self._numbered)

    def _fetched(self, route: Route | None) -> None:
        if route:
            self.show(route, self._wanted)
        else:
            self.words, self.errand = f"There is no route {self._wanted:,}.", None
            self._wanted = self.number if self.route else 0

    def _numbered(self, number: int | None) -> None:
        onward, self.errand = self._onward, None
        if number:
            self.show(self.route, number)
            if onward:
                self.step(onward)
        else:
            self.words += f" Only the first {MOST_NUMBERED:,} have numbers."
