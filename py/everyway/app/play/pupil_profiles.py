"""The pupils who share one browser: their names, and what each has solved.

Each pupil has their own saved games. Nobody has to give a name until they hand in homework.
"""

from everyway.app.play.progress import (
    FIRST_PUPIL,
    Progress,
    new_pupil_id,
    pupil_of,
)
from everyway.levels.maze_or_recipe import Source
from everyway.links.link import Link


def names(progress: Progress) -> dict[str, str]:
    """Return what to call each pupil, by id: their name, or else "Pupil 2" and so on."""
    pupils = {FIRST_PUPIL: ""} | progress.pupils
    return {pupil: name or f"Pupil {n}" for n, (pupil, name) in enumerate(pupils.items(), 1)}


def playing_name(progress: Progress) -> str:
    return names(progress).get(progress.pupil, "")


def pupils_named(name: str, progress: Progress) -> list[str]:
    """Return the ids of the pupils who gave this name, in capitals or not."""
    given = progress.pupils.items()
    return [pupil for pupil, each in given if each and each.casefold() == name.casefold()]


def someone_else(progress: Progress) -> str:
    """Return an unused id, so that a new pupil can start playing in this browser."""
    return unused_pupil(progress, progress.pupil)


def solved_count(link: Link, progress: Progress) -> int:
    """Return how many of the mazes in `link` the current pupil has won."""
    return sum(bool(progress.record(source).counted.result) for source in link.sources)


def has_seen_answer(source: Source, progress: Progress) -> bool:
    """Return whether the current pupil has won this maze or been shown its answer."""
    record = progress.record(source)
    return bool(record.revealed or record.result)


def is_set_work(link: Link) -> bool:
    """Return whether `link` looks like homework from a teacher.

    It does if it holds a list of mazes, or if it forbids the player to reveal the answer.
    """
    return bool(link.pack) or not link.reveal


def unused_pupil(progress: Progress, *taken: str) -> str:
    """Return an id for a new pupil, which is not one of `taken`.

    It is that of a pupil in `progress` who has no name and no saved games, or else a random one.
    """
    busy = {*taken, *map(pupil_of, progress.games)}
    free = (each for each in names(progress) if not (progress.pupils.get(each) or each in busy))
    return next(free, new_pupil_id())
