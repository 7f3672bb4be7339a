"""The bar that shows a pupil's name and progress in the mazes that a teacher has set.

Also sets the "Full game" links, which lead from a game embedded in another site to this one.
"""

from dataclasses import replace

from js import document

from everyway.app.play import pupil_profiles
from everyway.app.play.progress import Progress
from everyway.app.play.transfer_from_embed import work_to_carry
from everyway.links.link import Link
from everyway.web import address, dom, events, notices
from everyway.web.link_navigator import Navigator

_last_shown: object = None  # the pupil, mazes and view, so that each arrival is warned once


def connect(navigator: Navigator) -> None:
    events.action("someone-else", lambda: _start_afresh(navigator))
    events.choice("pupil", lambda pupil: _switch(navigator, pupil))
    for anchor in document.querySelectorAll(".full-game"):
        for kind in ("click", "pointerdown"):  # a long press opens a link without a click
            events.on(anchor, kind, lambda _: _point_to_full_game(navigator))


def show(navigator: Navigator) -> None:
    link, progress = navigator.link, navigator.session.store.progress
    # Books' QR codes also open a maze without Reveal, and their readers are not all pupils.
    has_pupils = any(pupil or name for pupil, name in progress.pupils.items())
    has_bar = link.pack or (pupil_profiles.is_set_work(link) and has_pupils)
    dom.show("pack-bar", has_bar)
    for button in document.querySelectorAll("#pack-bar [data-action=turn-pack]"):
        button.hidden = not link.pack
    if link.embed:
        _point_to_full_game(navigator)
    if has_bar:
        solved, total = pupil_profiles.solved_count(link, progress), len(link.sources)
        dom.write("pack-pupil", f"{pupil_profiles.playing_name(progress)}’s work")
        dom.write("pack", f"{solved} of {total} solved")
        dom.get("pack").dataset.value, dom.get("pack").dataset.total = solved, total
    if not dom.get("problems").childElementCount:  # another alert may still be unread
        _warn_of_seen_answers(link, progress)


def _warn_of_seen_answers(link: Link, progress: Progress) -> None:
    """Warn a pupil who opens homework that its answers have already been revealed in their name.

    That happens if a teacher printed the answers in this browser, and would lower the pupil's
    score. The warning offers to start afresh as someone else.
    """
    global _last_shown
    view = document.body.dataset.view
    before, _last_shown = _last_shown, (progress.pupil, link.sources, view)
    if before == _last_shown or view != "play" or not pupil_profiles.is_set_work(link):
        return
    records = (progress.record(source).counted for source in link.sources)
    if any(record.revealed and not record.result for record in records):
        words = f"Answers were seen under the name {pupil_profiles.playing_name(progress)}."
        way_out = dom.make("button", "button", "Someone else", data_action="someone-else")
        notices.alert(f"{words} Was that you?", "problems", way_out)


def _start_afresh(navigator: Navigator) -> None:
    navigator.session.save()
    before = navigator.session.store.latest()
    _switch(navigator, pupil_profiles.someone_else(before))
    back = dom.make("button", "", "Undo", data_action="pupil", data_value=before.pupil)
    notices.toast(f"{pupil_profiles.playing_name(before)}’s work is kept.", back)


def _switch(navigator: Navigator, pupil: str) -> None:
    for dialog in dom.open_dialogs():
        dialog.close()
    dom.get("toasts").replaceChildren()
    store, link = navigator.session.store, navigator.link
    store.choose_pupil(pupil)
    unsolved = (n for n, each in enumerate(link.sources) if not store.progress.record(each).result)
    link = link.at(next(unsolved, 0)) if link.pack else link
    navigator.go(replace(link, route=None, extras={}), replacing=True)
    dom.focus("board")


def _point_to_full_game(navigator: Navigator) -> None:
    """Add the player's saved games to the URLs of an embedded game's "Full game" links.

    Browsers keep an iframe's storage apart, so the full site could not otherwise see them.
    """
    navigator.session.save()
    work = work_to_carry(navigator.link, navigator.session.store)
    for anchor in document.querySelectorAll(".full-game"):
        anchor.href = address.with_work(replace(navigator.link, embed=False), work)
