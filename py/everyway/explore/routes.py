"""The jobs behind Explore. They share what they learn of the latest maze."""

from collections import deque
from collections.abc import Generator
from dataclasses import dataclass, fields
from functools import lru_cache
from random import Random

from everyway.maze import Maze, Passage, Route, Work
from everyway.solver import listing
from everyway.solver.counting import Count
from everyway.solver.survey import Survey, surveying

MOST_NUMBERED = 10_000
_CELLS_REMEMBERED = 2_000_000  # of routes already listed, for stepping back through them


@dataclass(frozen=True)
class Findings:
    """A survey without its diagram, which stays where it was made."""

    count: Count
    heat: dict[Passage, float] | None = None
    lengths: dict[int, int] | None = None
    longest: Route | None = None
    can_sample: bool = False
    more_time_helps: bool = True


class _Desk:
    def __init__(self, maze: Maze) -> None:
        self.maze = maze
        self.survey: Survey | None = None
        self._rewind()

    def _rewind(self) -> None:
        self._listing = listing(self.maze)
        self._listed = 0
        self._latest: deque[Route] = deque()

    def fetching(self, number: int) -> Work[Route | None]:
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


_desk = lru_cache(maxsize=1)(_Desk)  # the same desk for every job, until the maze changes


def fetching(maze: Maze, number: int) -> Work[Route | None]:
    """Route `number`, from 1; None if there are not so many."""
    return _desk(maze).fetching(number)


def streaming(maze: Maze, most: int) -> Generator[Route | None, None, None]:
    """Yields the first routes."""
    for number in range(1, most + 1):
        if not (route := (yield from fetching(maze, number))):
            return
        yield route


def investigating(maze: Maze, budget: float) -> Generator[float | Findings, None, None]:
    """Yields ever fuller findings."""
    desk = _desk(maze)
    desk.survey = None  # frees its memory for the new one
    for news in surveying(maze, budget):
        if isinstance(news, Survey):
            desk.survey = news
            yield Findings(*(getattr(news, field.name) for field in fields(Findings)))
        else:
            yield news


def numbering(maze: Maze, route: Route) -> Work[int | None]:
    """The number of `route`, or None if it lies beyond those that have one."""
    survey = _desk(maze).survey
    lengths = survey.lengths if survey and survey.lengths else {}
    shorter = sum(count for steps, count in lengths.items() if steps < len(route) - 1)
    for number in range(shorter + 1, MOST_NUMBERED + 1):
        if (yield from fetching(maze, number)) == route:
            return number
        yield None
    return None


def sampling(maze: Maze, budget: float) -> Work[Route]:
    """A route at random. The maze is surveyed again only if the last survey has been lost."""
    desk = _desk(maze)
    if not (survey := desk.survey) or not survey.can_sample:
        for news in surveying(maze, budget):
            if isinstance(news, Survey) and (survey := news).can_sample:
                break
            yield None
        desk.survey = survey
    assert survey, "a survey always reports at least once"
    return survey.sample(Random())


def histogram(lengths: dict[int, int], most_bars: int) -> list[tuple[range, int]]:
    """Lengths gathered into bars of equal width, each with its number of routes."""
    low, high = min(lengths), max(lengths)
    # On most grids all lengths are even, or all odd; bars must not alternate with gaps.
    stride = 2 if len({steps % 2 for steps in lengths}) == 1 else 1
    width = stride * ((high - low) // stride // most_bars + 1)
    bars = (range(start, start + width) for start in range(low, high + 1, width))
    return [(bar, sum(lengths.get(steps, 0) for steps in bar)) for bar in bars]
