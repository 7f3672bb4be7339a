"""The library's `survey`, which gives exact statistics of a maze's routes or raises an error."""

from collections.abc import Mapping
from operator import index
from typing import SupportsIndex

from everyway.generators.dice import seeded_random
from everyway.library.arguments import need_route
from everyway.maze import (
    Cell,
    Maze,
    MazeError,
    Passage,
    Position,
    Route,
    Work,
    finish,
    require_maze,
)
from everyway.maze.check_route import route_flaw
from everyway.solver.budget import USUAL_SECONDS, OutOfBudget
from everyway.solver.estimates.route_count import integer_text
from everyway.solver.statistics.numbering import RouteNumbers, check_number
from everyway.solver.statistics.within_budget import Survey, final_survey

# Each message is chosen by whether more time would help.
_NO_STATISTICS = {
    True: "The statistics of this maze take longer than the budget. A larger one may give them.",
    False: "The statistics of this maze do not fit in the solver's memory, whatever the budget.",
}
_NO_LENGTHS = {
    True: "The routes by length take longer than the budget. A larger one may give them.",
    False: "The routes by length do not fit in the solver's memory, whatever the budget.",
}


class Statistics:
    """Exact facts about all the routes of a maze that obey its rules. Make one with `survey`."""

    def __init__(self, known: Survey) -> None:
        self._survey = known
        self.count: int = known.count.value
        self.heat: Mapping[Passage, float] = known.heat or {}  # the share of routes, by passage

    def __repr__(self) -> str:
        return f"<Statistics of {integer_text(self.count)} route{'s' * (self.count != 1)}>"

    @property
    def lengths(self) -> dict[int, int]:
        """A dict from each route length, in steps, to how many routes have it, shortest first.

        Raises OutOfBudget if the time or memory allowed ran out before these were counted.
        """
        if self._survey.lengths is None:
            raise OutOfBudget(_NO_LENGTHS[self._survey.more_time_helps])
        return dict(self._survey.lengths)

    def through(self, cell: Cell | Position, other: Cell | Position | None = None) -> int:
        """Return how many routes visit `cell`, or step between it and its neighbour `other`.

        A cell is its number, as in a route, or its (column, row). It takes constant time.

        >>> import everyway
        >>> facts = survey(everyway.generate(size=(3, 3), loops=4))
        >>> facts.through((1, 1)), facts.through(0, 1)
        (10, 6)
        """
        first = self._survey.maze.cell_number(cell)
        if other is None:
            return self._survey.through(first)
        if (second := self._survey.maze.cell_number(other)) not in self._survey.maze.sides.around(
            first
        ):
            raise MazeError(f"Cells {cell} and {other} are not neighbours, so have no passage.")
        return self._survey.through(first, second)

    def longest(self) -> Route:
        """Return a longest route. Raise MazeError if there is no route.

        It costs nothing, since `survey` has already found it.

        >>> import everyway
        >>> len(survey(everyway.generate(size=(3, 3), loops=4)).longest())
        9
        """
        if self._survey.longest is None:
            raise MazeError("The maze has no route, so none is the longest.")
        return self._survey.longest

    def route(self, number: int) -> Route:
        """Return the route at position `number`, from 1, among all routes sorted shortest first.

        The routes before it are not listed, so a large `number` is quick too.

        >>> import everyway
        >>> facts = survey(everyway.generate(size=(3, 3), loops=4))
        >>> facts.route(7), facts.number(facts.route(7))
        ((0, 1, 2, 5, 4, 7, 8), 7)
        """
        if not isinstance(number, SupportsIndex):
            raise MazeError(f"A route's number is a whole number, not {number!r:.60}.")
        check_number(index(number), self.count)
        return finish(self._numbers().route(index(number)))

    def number(self, route: Route | str) -> int:
        """Return the position of `route`, from 1, among all routes sorted shortest first.

        `route` is a tuple of cells or letters such as "RRD". Raises MazeError if it is not valid.
        """
        maze = self._survey.maze
        if flaw := route_flaw(maze, cells := need_route(maze, route)):
            raise MazeError(flaw.describe(maze))
        return finish(self._numbers().number(cells))

    def _numbers(self) -> RouteNumbers:
        if self._survey.numbers is None:
            raise OutOfBudget(_NO_LENGTHS[self._survey.more_time_helps])
        return self._survey.numbers

    def sample(self, seed: str | int | None = None) -> Route:
        """Return a random route, each as likely as any other, in time linear in the maze's size.

        The same seed gives the same route again, and no seed gives a new choice each time.

        >>> import everyway
        >>> facts = survey(everyway.generate(size=(6, 6), loops=9))
        >>> facts.sample(seed="a") == facts.sample(seed="a")
        True
        """
        if not self.count:
            raise MazeError("The maze has no route, so there is none to pick.")
        return self._survey.sample(seeded_random(seed))


def survey(maze: Maze, budget: float = USUAL_SECONDS) -> Statistics:
    """Return exact statistics of all the routes of a maze, without listing them.

    It costs several times what `count` does, and keeps up to some 120 MB. If that takes more than
    about `budget` seconds, or more memory, it raises OutOfBudget, which is a MazeError.

    >>> import everyway
    >>> survey(everyway.generate(size=(3, 3), loops=4)).lengths
    {4: 6, 6: 4, 8: 2}
    """
    require_maze(maze)
    return finish(survey_with_progress(maze, budget))


def survey_with_progress(maze: Maze, budget: float = USUAL_SECONDS) -> Work[Statistics]:
    """Return exact statistics of all the maze's routes, yielding progress on the way.

    Raises OutOfBudget if that needs more than about `budget` seconds, or too much memory.
    """
    known = yield from final_survey(maze, budget)
    if known.uses is None:
        raise OutOfBudget(_NO_STATISTICS[known.more_time_helps])
    return Statistics(known)
