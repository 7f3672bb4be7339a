"""Keeps track of which route Explore shows, and moves from one route to another."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from everyway.app.explore.jobs import MOST_LISTED, RouteFinder
from everyway.app.explore.solver_results import BUDGET_GROWTH, Exploration
from everyway.app.play.messages import plural
from everyway.maze import MazeError, Route, Work
from everyway.maze.limits import MAX_LINK_LENGTH
from everyway.maze.spelling import parse_route, spell_route

_MOST_SLIDER_STEPS = 1000
_MOST_DIGITS = 4000  # Python reads no longer number
_MOST_STEPS_IN_LINK = MAX_LINK_LENGTH // 2  # steps


class PendingJob(NamedTuple):
    """A slow search for a route or its number, yet to be run, and the callback for its result."""

    job: Callable[[RouteFinder], Work[Any]]
    on_result: Callable[[Any], None]  # clears the pending job, or replaces it with the next


class RouteBrowser:
    """Tracks which one of a maze's numbered routes is displayed, and steps between them.

    It does no slow work itself. To fetch a route or find its number, it sets `pending_job`, which
    the view then runs.
    """

    def __init__(self, exploration: Exploration) -> None:
        self.exploration = exploration
        self.route: Route | None = None
        self.number: int | None = None
        self.words = ""
        self.pending_job: PendingJob | None = None
        # The number last asked for, so that quick presses add up: 0 for no route, None if unknown.
        self._wanted: int | None = 0
        self._steps_waiting = 0  # presses of next or previous made while the number was unknown
        self._had_statistics = False  # when a route's number was last looked for
        self.is_typing_refused = False

    @property
    def highlighted(self) -> Route | None:
        """The route to draw on top: the user's choice, the answer, a shortest route or None."""
        return self.route or self.exploration.default_route

    @property
    def link_warning(self) -> str:
        """A warning if the route on show is too long to put in a link, and otherwise ""."""
        is_long = len(self.route or ()) > _MOST_STEPS_IN_LINK + 1
        return "The route on show is too long for a link, and is left out." if is_long else ""

    @property
    def route_text(self) -> str | None:
        """The displayed route as text for a URL, or None if there is no route or it is too long."""
        maze = self.exploration.question.maze
        return spell_route(maze, self.route) if self.route and not self.link_warning else None

    def show_route_text(self, text: str | None) -> None:
        """Show the route that a link gives as text, or no route if `text` is None."""
        maze = self.exploration.question.maze_to_solve
        try:
            if text != self.route_text:
                self.show(None if text is None else parse_route(maze, text))
        except MazeError as error:
            raise MazeError(f"The link's route does not fit its maze. {error}") from None

    def can_step(self, by: int) -> bool:
        """Whether there may be a route whose number is the current one plus `by`."""
        if self._wanted is None:
            return self.pending_job is not None
        return 1 <= self._wanted + by <= self.exploration.findings.last_number

    @property
    def slider_steps(self) -> int:
        """The highest position (from 0) of the slider that picks a route, or 0 for no slider."""
        found = self.exploration.findings
        reaches_all = found.count.exact and 0 < found.last_number == found.count.value
        return min(found.count.value - 1, _MOST_SLIDER_STEPS) if reaches_all else 0

    @property
    def slider_place(self) -> int:
        """The position of the route-picking slider that is nearest to the route last asked for."""
        span = max(self.exploration.findings.count.value - 1, 1)
        return (max((self._wanted or 0) - 1, 0) * self.slider_steps + span // 2) // span

    def slide(self, place: int) -> None:
        """Show the route at position `place` of the slider, which spans all the routes."""
        if steps := self.slider_steps:
            span = self.exploration.findings.count.value - 1
            self._go_to(1 + (span * min(place, steps) + steps // 2) // steps)

    @property
    def lacks_number(self) -> bool:
        """Whether the displayed route has no number yet, and it is worth trying again to find it.

        A route's number is its position in the list of all routes. Finding it may fail until the
        solver has counted how many routes have each length.
        """
        is_idle = bool(self.route) and self._wanted is None and not self.pending_job
        return is_idle and bool(self.exploration.findings.lengths) and not self._had_statistics

    def step(self, by: int) -> None:
        """Go forward `by` routes, or back if it is negative."""
        if self._wanted is None:
            self._steps_waiting += by
        elif self.can_step(by):
            self._go_to(self._wanted + by)

    def choose(self, card: int) -> None:
        """Show the route at index `card` in the panel's list, or hide it if it is already shown."""
        self.find("none" if self._wanted == card + 1 else str(card + 1))

    def find(self, which: str) -> None:
        """Show the route that `which` names: a typed number, "longest", "random" or "none"."""
        typed = "".join(which.replace(",", " ").split())
        found, self.is_typing_refused = self.exploration.findings, False
        most = max(found.last_number, MOST_LISTED)
        if typed.isdecimal() and len(typed) < _MOST_DIGITS and 1 <= int(typed) <= most:
            self._go_to(int(typed))
        elif which in ("longest", "random"):
            budget = BUDGET_GROWTH * self.exploration.budget
            work = partial(RouteFinder.pick_route, budget=budget, longest=which == "longest")
            self.pending_job, self.words = PendingJob(work, self.show), "Picking a route…"
            self._wanted, self._steps_waiting = None, 0
        elif which == "none":
            self.show(None)
        else:
            self.words = f"Type a route's number, from 1 to {found.last_number:,}."
            self.is_typing_refused = True

    def show(self, route: Route | None, number: int | None = None) -> None:
        """Display `route`, or no route if it is None.

        `number` is its place among all routes, from 1. If None, a background job will find it.
        """
        self.route, self.number, self.pending_job = route, number, None
        self._wanted = number if route else 0
        caption = "Route {number:,}: {length}." if number else "This route: {length}."
        length = plural(len(route or ()) - 1, "step")
        self.words = caption.format(number=number, length=length) if route else ""
        if route and not number:
            self._had_statistics = bool(self.exploration.findings.lengths)
            job = partial(RouteFinder.number_of, route=route, budget=self._budget_for_numbers)
            self.pending_job = PendingJob(job, self._on_number_found)
        else:
            self._steps_waiting = 0

    @property
    def _budget_for_numbers(self) -> float:
        """The seconds that a background job may spend counting the routes in order to number them.

        The job must recount if its worker was restarted, and gets somewhat longer than the first
        count did. If that one ran out of time, the result is 0, so that the job does not try.
        """
        return BUDGET_GROWTH * self.exploration.budget if self.exploration.findings.lengths else 0

    def _go_to(self, number: int) -> None:
        self._wanted, self.words = number, f"Finding route {number:,}…"
        job = partial(RouteFinder.route_by_number, number=number, budget=self._budget_for_numbers)
        self.pending_job = PendingJob(job, self._on_route_found)
        if number <= len(cards := self.exploration.findings.cards):
            self._on_route_found(cards[number - 1])

    def _on_route_found(self, route: Route | None) -> None:
        if route:
            self.show(route, self._wanted)
        else:
            self.words, self.pending_job = f"There is no route {self._wanted:,}.", None
            self._wanted = self.number if self.route else 0

    def _on_number_found(self, number: int | None) -> None:
        waiting, self._steps_waiting, self.pending_job = self._steps_waiting, 0, None
        if not number:
            self.words += f" Only the first {MOST_LISTED:,} have numbers."
            return
        self.show(self.route, number)
        if waiting:
            self.step(waiting)
