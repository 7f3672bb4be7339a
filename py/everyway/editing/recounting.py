"""The job that counts the routes again after each change."""

from collections.abc import Generator

from everyway.maze import Maze
from everyway.solver.budget import USUAL_SECONDS, Clock
from everyway.solver.counting import Count, Tally, tallying

_QUIET_SHARE = 0.04  # of the budget: a bound that is at once overtaken would only flicker


def recounting(maze: Maze) -> Generator[Count | float, None, Count]:
    """Like `counting`, but it also yields each better bound, once the count proves slow."""
    untold = None
    for news in Clock(USUAL_SECONDS).limit(tallying(maze)):
        if isinstance(news, Tally):
            best = untold = news.count
        elif untold and news > _QUIET_SHARE:
            yield untold
            untold = None
        else:
            yield news
    return best
