"""The Explore view's slow background jobs: counting, measuring and fetching routes."""

from collections import deque
from collections.abc import Generator, Sequence
from dataclasses import dataclass, replace
from random import Random

from everyway.app.play.kinds import MOST_ROUTES_TO_FIND
from everyway.drawing.routes_side_by_side import MOST_LANES, Lane, lay_lanes
from everyway.maze import Maze, Passage, Route, Work
from everyway.solver.budget import Clock
from everyway.solver.counting.count import Count
from everyway.solver.counting.shortest import Shortest, find_shortest
from everyway.solver.heartbeat import without_progress
from everyway.solver.listing.routes import list_first_routes, list_routes
from everyway.solver.statistics.numbering import RouteNumbers
from everyway.solver.statistics.within_budget import Survey, final_survey, improve_survey

MOST_LISTED = 10_000  # the routes that can be reached by number when there are no statistics
_CELLS_REMEMBERED = 2_000_000  # of routes already listed, for stepping back through them


@dataclass(frozen=True)
class Findings:
    """The solver's results so far on a maze's routes. It is small, since a web worker sends it."""

    count: Count
    shortest: Route | None = None
    heat: dict[Passage, float] | None = None
    heat_is_exact: bool = False  # if so, a longest or a random route can be picked too
    lengths: dict[int, int] | None = None
    more_time_helps: bool = True
    cards: Sequence[Route] = ()  # every route if there are few enough to list, or else none
    lanes: Sequence[Lane] = ()
    shortest_routes: Shortest | None = None  # if one pass has counted them

    @property
    def fits_in_lanes(self) -> bool:
        """Whether the count is exact, and small enough to draw all routes side by side as lines."""
        return self.count.exact and self.count.value <= MOST_LANES

    @property
    def last_number(self) -> int:
        """The highest route number that the user can ask to see. Routes are numbered from 1."""
        if self.lengths:
            return self.count.value
        return min(self.count.value, MOST_LISTED) if self.count.exact else MOST_LISTED


class RouteFinder:
    """Runs the slow searches on one maze: counting its routes, and fetching particular ones.

    It keeps the statistics from the last count, so a random route needs no new count. It also keeps
    its place in the list of routes, so fetching the next one is quick.
    """

    def __init__(self, maze: Maze) -> None:
        self.maze = maze
        self.survey: Survey | None = None
        self._rewind()

    def investigate(self, budget: float) -> Generator[Findings | float | None, None, None]:
        """Count the maze's routes, and find their lengths and how many use each passage.

        It takes about `budget` seconds at most. It yields a more complete `Findings` whenever there
        is one. In between it yields its progress as a fraction, or None if that is unknown.
        """
        maze = self.maze
        self.survey = None  # frees its memory before the new one is made
        # With rules, finding even one route can take far longer than counting them all.
        first = [] if maze.is_ruled else (yield from list_first_routes(maze, MOST_LANES + 1))
        is_all = not maze.is_ruled and len(first) <= MOST_LANES
        yield (found := Findings(Count(len(first), is_all), first[0] if first else None))
        if not maze.is_ruled:
            shortest = yield from without_progress(find_shortest(maze, Clock(budget)))
            found = replace(found, shortest_routes=shortest)
        for news in () if is_all else improve_survey(maze, budget):
            if isinstance(news, Survey):
                self.survey, found = news, replace(found, count=news.count)
                if found.fits_in_lanes:
                    yield found
                    break
                found = replace(found, heat=news.heat, heat_is_exact=news.heat_is_exact)
                found = replace(found, lengths=news.lengths, more_time_helps=news.more_time_helps)
                yield found
            else:
                yield news
        if found.count.exact and found.count.value <= MOST_ROUTES_TO_FIND:
            cards = first if is_all else (yield from list_first_routes(maze, found.count.value))
            lanes = (yield from lay_lanes(maze, cards)) if found.fits_in_lanes else []
            yield replace(found, cards=cards, lanes=lanes)

    def route_by_number(self, number: int, budget: float = 0) -> Work[Route | None]:
        """Return the `number`th route, from 1 and shortest first, or None if there are fewer.

        Once the routes of each length have been counted, it can skip the earlier routes. If this
        finder has no such counts yet, it spends up to `budget` seconds on making them. Failing
        that, it lists the routes one by one.
        """
        if numbers := (yield from self._numbers(budget)):
            is_past_the_end = number > sum(numbers.lengths.values())
            return None if is_past_the_end else (yield from numbers.route(number))
        while not self._listed - len(self._latest) < number <= self._listed:
            if number <= self._listed:
                self._rewind()
            route = next(self._listing, ())
            if route == ():
                return None
            if route:
                self._listed += 1
                self._latest.append(route)
                if len(self._latest) > 1 + _CELLS_REMEMBERED // len(route):
                    self._latest.popleft()
            yield None
        return self._latest[number - self._listed - 1]

    def number_of(self, route: Route, budget: float = 0) -> Work[int | None]:
        """Return the position of `route` among all the maze's routes, from 1 and shortest first.

        Once the routes of each length have been counted, this needs no listing. If this finder has
        no such counts yet, it spends up to `budget` seconds on making them. Failing that, it lists
        the first `MOST_LISTED` routes, and returns None if `route` is not among them.
        """
        for number in range(1, MOST_LISTED + 1):
            if numbers := (yield from self._numbers(budget)):  # they may arrive meanwhile
                return (yield from numbers.number(route))
            if (yield from self.route_by_number(number)) == route:
                return number
            budget = 0
        return None

    def pick_route(self, budget: float, longest: bool) -> Work[Route | None]:
        """Return a longest route if `longest`, and otherwise a random one.

        It counts the routes first if need be, and returns None if that takes over `budget` seconds.
        """
        if not (survey := self.survey) or not survey.can_sample:
            survey = self.survey = yield from final_survey(self.maze, budget)
        return survey.longest if longest or not survey.can_sample else survey.sample(Random())

    def _numbers(self, budget: float) -> Work[RouteNumbers | None]:
        if budget and not (self.survey and self.survey.numbers):
            self.survey = yield from final_survey(self.maze, budget)
        return self.survey.numbers if self.survey else None

    def _rewind(self) -> None:
        self._listing = list_routes(self.maze)
        self._listed = 0
        self._latest: deque[Route] = deque()


def find_only_route(maze: Maze) -> Work[Route | None]:
    """Return the maze's route if it has exactly one, and otherwise None."""
    routes = yield from list_first_routes(maze, 2)
    return routes[0] if len(routes) == 1 else None
