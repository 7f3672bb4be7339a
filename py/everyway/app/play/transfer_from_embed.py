"""Moves saved games from a copy of the game that is embedded in another site to the full site."""

from everyway.app.play.progress import (
    Progress,
    key_for_pupil,
    key_of,
    new_pupil_id,
)
from everyway.app.play.pupil_profiles import is_set_work, pupils_named, unused_pupil
from everyway.app.play.store import Store
from everyway.links.link import Link
from everyway.links.whole_maze import deflate, inflate

_TAG = "carried-"  # begins the key of each setting that says whose some carried work is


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
    from an earlier visit, the games are added to theirs. Otherwise a new pupil is made for them.

    Games that are not homework need no pupil of their own. They go to this browser's current
    player, as long as that player has given no name.
    """
    here, carried = store.latest(), Progress.from_json(inflate(work).decode(errors="replace"))
    tag = carried.pupil if carried.pupil.startswith(_TAG) else ""
    name, pupil = carried.pupils.get(tag, ""), here.settings.get(tag) if tag else here.pupil
    if namesakes := pupils_named(name, here):
        pupil = pupil if pupil in namesakes else namesakes[0]
    elif pupil is None or (here.pupils.get(pupil) and (name or not tag)):
        pupil = unused_pupil(here)
    games = {key_for_pupil(pupil, key): record for key, record in carried.games.items()}
    named = {pupil: here.pupils.get(pupil) or name}
    store.save(Progress(settings={tag: pupil} if tag else {}, games=games, pupils=named))
    store.choose_pupil(pupil)
