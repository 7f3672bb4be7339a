"""All that can be said of a maze's routes without listing them."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from random import Random

from everyway.maze import Maze, MazeError, Passage, Route
from everyway.solver.budget import DIAGRAM_BYTES, USUAL_SECONDS, Clock
from everyway.solver.counting import Count, tallying
from everyway.solver.diagram import Diagram
from everyway.solver.sweep import Sweep

_BYTES_A_STATE = 50  # in a diagram, besides the digits of its count
_BYTES_A_LAYER = 1000


@dataclass(frozen=True)
class Survey:
    """Nothing here is an estimate. None means that it did not fit, or is not known yet."""

    count: Count
    heat: dict[Passage, float] | None = None  # the share of routes through each passage in use
    lengths: dict[int, int] | None = None  # how many routes have each length, shortest first
    longest: Route | None = None
    more_time_helps: bool = True  # false once all is known, or memory bars the rest
    _diagram: Diagram | None = field(default=None, repr=False, compare=False)

    @property
    def can_sample(self) -> bool:
        return self._diagram is not None

    def sample(self, rng: Random) -> Route:
        """A route at random, each as likely as any other."""
        if self._diagram is None:
            raise MazeError("There is no fair way to pick a route: none or too many are known.")
        return self._diagram.sample(rng)


def surveying(maze: Maze, budget: float = USUAL_SECONDS) -> Iterator[float | Survey]:
    """Ever fuller surveys, of which the last is final, among the shares of `budget` spent.

    Lower bounds come first, then the exact count, then heat, the longest route and sampling, and
    last the lengths.
    """
    return Clock(budget).limit(_surveys(maze))


def _surveys(maze: Maze) -> Iterator[Survey | None]:
    for tally in tallying(maze):
        if tally is None:
            yield None
        elif tally.sweep:
            yield from _statistics(maze, tally.count, tally.sweep)
        elif tally.count.value == 0:
            yield Survey(tally.count, heat={}, lengths={}, more_time_helps=False)
        else:
            yield Survey(tally.count, more_time_helps=tally.more_time_helps)


def _statistics(maze: Maze, count: Count, sweep: Sweep) -> Iterator[Survey | None]:
    # A state's count has half the digits of the whole on average, at some seven bits to a byte.
    size = sweep.states * (_BYTES_A_STATE + count.value.bit_length() // 14)
    size += _BYTES_A_LAYER * sum(len(plan.junctions) for plan in sweep.plans)
    survey = Survey(count, more_time_helps=size <= DIAGRAM_BYTES)
    yield survey
    if not survey.more_time_helps:
        return
    diagram = Diagram(maze)
    yield from diagram.building(sweep.plans)
    heat = yield from diagram.heating()
    survey = replace(survey, heat=heat, longest=diagram.longest(), _diagram=diagram)
    yield survey
    lengths = yield from diagram.measuring_lengths()
    yield replace(survey, lengths=lengths, more_time_helps=False)
