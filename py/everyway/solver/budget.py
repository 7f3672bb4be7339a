"""The time and memory that counting may take.

Time is the caller's to give. Memory is fixed, so that a browser's worker, whose heap never
shrinks, stays under 500 MB however long it runs.
"""

from collections.abc import Iterator
from time import monotonic
from typing import SupportsFloat

from everyway.maze import MazeError, Work
from everyway.maze.work import Result, relay

USUAL_SECONDS = 10.0
MOST_JUNCTIONS = 100_000
STAGE_BYTES = 64_000_000  # the states after one stage; two such sets exist at a time
DIAGRAM_BYTES = 120_000_000  # every stage at once, in the compact form that statistics need


class OutOfBudget(MazeError):  # noqa: N818
    """Raised when an answer would take more time or memory than the solver is allowed."""


class Clock:
    """A time limit for long work. It starts when the clock is made."""

    def __init__(self, budget: float) -> None:
        if not (isinstance(budget, SupportsFloat) and budget >= 0):
            raise MazeError(f"A budget is a number of seconds, 0 or more, not {budget!r}.")
        self.budget = float(budget)
        self.began = monotonic()

    def progress(self) -> float:
        """Return the share of the budget that is spent, from 0 to 1."""
        return min(1.0, (monotonic() - self.began) / self.budget) if self.budget else 1.0

    def running(self, work: Work[Result]) -> Work[Result]:
        """Run `work` and return its result, or raise OutOfBudget if time runs out first."""
        return relay(work, lambda _: self._checked())

    def _checked(self) -> float:
        if (spent := self.progress()) == 1:
            raise OutOfBudget(f"No answer was found in the budget of {self.budget:g} seconds.")
        return spent

    def limit(self, work: Iterator[Result | None]) -> Iterator[Result | float]:
        """Yield the results of `work` until time is up and there has been at least one, then stop.

        `work` yields None while it is busy. In place of each None, this yields the share of the
        time that is spent.
        """
        answered = False
        for result in work:
            if result is not None:
                answered = True
                yield result
            elif (spent := self.progress()) < 1 or not answered:
                yield spent
            else:
                return

    def latest(self, work: Iterator[Result | None]) -> Work[Result]:
        """Run `work` until time is up, and return its last result. It always waits for the first.

        Meanwhile it yields the share of the time that is spent.
        """
        for news in self.limit(work):
            if isinstance(news, float):
                yield news
            else:
                result = news
        return result
