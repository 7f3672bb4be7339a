"""The jobs that run after each edit: counting the routes, and judging the maze as a puzzle."""

from collections.abc import Generator

from everyway.app.count_headline import Headline, headline
from everyway.maze import Maze, Work
from everyway.puzzles.doors_puzzle import is_doors_puzzle
from everyway.puzzles.making.judge_puzzle import Verdict, judge_puzzle
from everyway.puzzles.reasoning.solve import MOST_CELLS
from everyway.solver.budget import USUAL_SECONDS, Clock, OutOfBudget
from everyway.solver.counting.count import Count, improve_count

_QUIET_SHARE = 0.04  # no bound is shown in this first part of the budget, to avoid a flicker


def count_with_bounds(maze: Maze) -> Generator[Count | float, None, Count]:
    """Count the maze's routes. If time runs out, return a lower bound, perhaps with an estimate.

    While working it yields its progress as a fraction and, if counting is slow, the count so far.
    """
    unreported = None
    for news in Clock(USUAL_SECONDS).limit(improve_count(maze)):
        if isinstance(news, Count):
            best = unreported = news
        elif unreported is not None and news > _QUIET_SHARE:
            yield unreported
            unreported = None
        else:
            yield news
    return best


def route_headline(maze: Maze, count: Count) -> Headline:
    if count.exact and not count.value:
        return Headline(
            "", "0", "routes obey the rules" if maze.is_ruled else "routes: no way through"
        )
    return headline(count)


def puzzle_verdict(maze: Maze, count: Count) -> Work[tuple[str, bool]]:
    """Return a sentence on the puzzle's answers and difficulty, and whether more clues would help.

    Clues can help if it has several answers, or one that reasoning alone cannot find. `count` is
    the maze's number of routes. The sentence is "" if the maze is too large to judge.
    """
    if len(maze.grid) > MOST_CELLS:
        return "", False
    verdict, is_doors = Verdict(min(count.value, 2)), is_doors_puzzle(maze)
    # Judging is slow, so skip it when the count already shows no answer, or several.
    if is_doors or count.value == 1 or not (count.value or count.exact):
        try:
            verdict = yield from Clock(USUAL_SECONDS).running(judge_puzzle(maze))
        except OutOfBudget:
            return "Whether it has one answer was not found in time.", False
    wants_clues = verdict.answers and not (verdict.grade or is_doors)
    return verdict.sentence, bool(wants_clues)
