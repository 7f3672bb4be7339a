"""Pupils who share a browser, and moving their games from an embedded game to the full site.

Each pupil has their own saved games. Nobody has to give a name until they hand in homework.
"""

from everyway.app.play.progress import (
    FIRST_PUPIL,
    Progress,
    key_for_pupil,
    key_of,
    new_pupil_id,
    pupil_of,
)
from everyway.app.play.store import Store
from everyway.levels.source import Source
from everyway.links.link import Link
from everyway.links.whole_maze import deflate, inflate

_TAG = "carried-"  # begins the key of each setting that says whose some carried work is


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
    """Return an id for another pupil who wants to play in this browser."""
    return _unused_pupil(progress, progress.pupil)


def solved_count(link: Link, progress: Progress) -> int:
    """Return how many of the mazes in `link` the current pupil has won."""
    return sum(bool(progress.record(source).counted.result) for source in link.sources)


def has_seen_answer(source: Source, progress: Progress) -> bool:
    """Return whether the current pupil has won this maze or been shown its answer."""
    record = progress.record(source)
    return bool(record.revealed or record.result)


def is_set_work(link: Link) -> bool:
    """Return whether a teacher set the mazes in `link`: a pack, or one maze without Reveal."""
    return bool(link.pack) or not link.reveal


def work_to_carry(link: Link, store: Store) -> str:
    """Return the current pupil's name and saved games of the mazes in `link`, packed for a URL.

    This lets a game that is embedded in another site be continued on the full site, which cannot
    see its storage. Return "" if there is nothing to send.
    """
    # A random tag, saved at both ends, lets the full site recognise a pupil who comes again.
    progress, tag = store.progress, ""
    name = progress.pupils.get(progress.pupil, "")
    begun = (source for source in link.sources if progress.game_key(source) in progress.games)
    games = {key_of(source): progress.record(source) for source in begun}
    if not (games or name):
        return ""
    if name or is_set_work(link):
        tags = {pupil: key for key, pupil in progress.settings.items() if key.startswith(_TAG)}
        if not (tag := tags.get(progress.pupil, "")):
            tag = _TAG + new_pupil_id()
            store.save(Progress(settings={tag: progress.pupil}))
    return deflate(Progress(games=games, pupils={tag: name}, pupil=tag).to_json().encode())


def take_carried_work(store: Store, work: str) -> None:
    """Save the games sent over from an embedded copy of the site, and switch to their pupil.

    `work` is the URL parameter that holds them. If this browser already knows the pupil, by name or
    from an earlier visit, the games are added to theirs. Otherwise a new pupil is made. Games that
    are not homework go to whoever is playing, unless that pupil has given a name.
    """
    here, carried = store.latest(), Progress.from_json(inflate(work).decode(errors="replace"))
    tag = carried.pupil if carried.pupil.startswith(_TAG) else ""
    name, pupil = carried.pupils.get(tag, ""), here.settings.get(tag) if tag else here.pupil
    if namesakes := pupils_named(name, here):
        pupil = pupil if pupil in namesakes else namesakes[0]
    elif pupil is None or (here.pupils.get(pupil) and (name or not tag)):
        pupil = _unused_pupil(here)
    games = {key_for_pupil(pupil, key): record for key, record in carried.games.items()}
    named = {pupil: here.pupils.get(pupil) or name}
    store.save(Progress(settings={tag: pupil} if tag else {}, games=games, pupils=named))
    store.choose_pupil(pupil)


def _unused_pupil(progress: Progress, *taken: str) -> str:
    """Return an id for a new pupil, other than those `taken`.

    An existing id is reused if it has no name and no saved games.
    """
    busy = {*taken, *map(pupil_of, progress.games)}
    free = (each for each in names(progress) if not (progress.pupils.get(each) or each in busy))
    return next(free, new_pupil_id())
