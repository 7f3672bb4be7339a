"""The player's statistics, worked out from the saved results."""

from collections import Counter, defaultdict
from typing import NamedTuple

from everyway.app.play.daily_results import fair_time, won_dailies
from everyway.app.play.progress import Progress
from everyway.levels.chapters import LEVELS
from everyway.levels.daily import daily_puzzle, day_number
from everyway.puzzles.recipe import PuzzleRecipe


class GradeTimes(NamedTuple):
    wins: int
    best: int  # seconds
    usual: int  # the median


class Stats(NamedTuple):
    days_played: int
    streak: int
    best_streak: int
    stars: int
    times: dict[int, GradeTimes]  # by grade, of dailies and levels; revealed wins are left out


def stats_of(progress: Progress, today: str) -> Stats:
    dailies = won_dailies(progress)
    wins = [
        (level.recipe, won) for key, level in LEVELS.items() if (won := progress.levels.get(key))
    ]
    seconds = defaultdict(list)
    for recipe, won in [*wins, *((daily_puzzle(day), won) for day, won in dailies.items())]:
        if isinstance(recipe, PuzzleRecipe) and (time := fair_time(won)) is not None:
            seconds[recipe.grade].append(time)
    # Days in a row all have the same gap between their number and their place in the list.
    on_time = sorted(day_number(day) for day in dailies if day in progress.days)
    runs = Counter(number - place for place, number in enumerate(on_time))
    return Stats(
        days_played=len(dailies),
        streak=len(progress.streak(today)),
        best_streak=max(runs.values(), default=0),
        stars=sum(won.stars for won in [*dailies.values(), *(won for _, won in wins)]),
        times={
            grade: GradeTimes(len(s), min(s), sorted(s)[len(s) // 2])
            for grade, s in seconds.items()
        },
    )
