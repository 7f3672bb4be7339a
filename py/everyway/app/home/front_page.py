"""What Home offers: the games to continue, and how far the player is through each chapter."""

from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from everyway.app.play import next_game
from everyway.app.play.daily_results import won_dailies
from everyway.app.play.progress import Progress
from everyway.app.play.saved_game import Result
from everyway.levels.chapters import CHAPTERS, LEVELS, Chapter, Level
from everyway.levels.daily import daily_puzzle, day_of
from everyway.levels.titles import title_of
from everyway.links.link import Link, parse_link
from everyway.maze import Maze, MazeError


class Resume(NamedTuple):
    """A row on the Home screen that links to an unfinished game or pack of mazes."""

    verb: str
    title: str
    link: Link


class Standing(NamedTuple):
    """How far the player is through a chapter, which is a series of built-in levels."""

    won: int
    stars: int
    next_level: Level | None  # None once every level is won


def standing_in(chapter: Chapter, progress: Progress) -> Standing:
    results = [won for level in chapter.levels if (won := progress.levels.get(level.key))]
    stars = sum(result.stars for result in results)
    return Standing(len(results), stars, next_game.next_level(chapter, progress))


def daily_standing(progress: Progress, today: str) -> tuple[Result | None, str]:
    """Return the result of today's daily puzzle (None if unsolved), and its button's label."""
    if result := won_dailies(progress).get(today):
        return result, "Solved"
    record = progress.record(daily_puzzle(today))
    return None, "Go on" if record.trail[1:] or record.pencil or record.found else "Play"


def games_to_resume(home: Link, progress: Progress, today: str) -> list[Resume]:
    """Return the home screen's "Continue" rows: one for a game, and one for the last homework.

    The game is the one last open, which the home screen's own link, `home`, still names. If it is
    won, is homework, or is the daily puzzle for `today`, the player's next level is offered
    instead. A hand-made or imported maze is offered even if won.
    """
    last = replace(home, extras=next_game.lasting_extras(home))
    is_open = isinstance(last.source, Maze) or not progress.record(last.source).result
    has_its_own_card = day_of(last.source) == today and next_game.time_to_beat(last) is None
    if is_open and not has_its_own_card and not last.pack:
        rows = [Resume("Continue", last.title or title_of(last.source), last)]
    elif level := _level_to_resume(progress):
        rows = [Resume("Continue", title_of(level.recipe), Link(level.recipe))]
    else:
        rows = []
    with suppress(MazeError):  # there is no last pack
        rows += _pack_to_resume(last if last.pack else parse_link(progress.last_pack), progress)
    return rows


def _level_to_resume(progress: Progress) -> Level | None:
    """Return the level that was played last or, if it is won, the next to play in its chapter.

    Return None if no level has been played, or if the whole chapter is won.
    """
    levels = {progress.game_key(level.recipe): level for level in LEVELS.values()}
    level = next((levels[key] for key in reversed(progress.games) if key in levels), None)
    if level and progress.record(level.recipe).result:
        return next_game.next_level(CHAPTERS[level.chapter], progress)
    return level


def _pack_to_resume(link: Link, progress: Progress) -> list[Resume]:
    if not link.pack:
        return []
    solved = next_game.solved(link, progress)
    place = solved.index(False) if solved[link.place] and not all(solved) else link.place
    title = f"{link.pack.title or 'Pack'} · {sum(solved)} of {len(solved)} solved"
    return [Resume("Your pack", title, link.at(place))]
