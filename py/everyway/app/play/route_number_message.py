"""Words the win message that says which of the maze's routes, shortest first, was walked."""

from everyway.maze import Maze, Route, Work
from everyway.solver.statistics.within_budget import final_survey

_SECONDS = 5  # the win does not wait for this


def describe_walked_route(maze: Maze, route: Route) -> Work[str]:
    """Return a sentence such as "From shortest to longest, yours is no. 3."

    Return "" if the maze has only one route, or its routes cannot be numbered in a few seconds.
    """
    survey = yield from final_survey(maze, _SECONDS)
    if not survey.numbers or survey.count.value < 2:
        return ""
    number = yield from survey.numbers.number(route)
    return f"From shortest to longest, yours is no. {number:,}."
