"""The Hand in dialog, where a pupil types a name and gets a link to send to the teacher."""

from dataclasses import replace

from everyway.app.play.progress import Progress
from everyway.app.play.pupil_profiles import pupils_named, solved_count
from everyway.app.play.store import Store
from everyway.app.teaching.hand_ins import (
    NOT_ATTEMPTED,
    HandIn,
    hand_in_link,
    hand_in_of,
    task_title,
)
from everyway.links.link import Link
from everyway.maze import MazeError
from everyway.maze.limits import MAX_NAME_LENGTH
from everyway.web import dom, events, notices, pack_bar
from everyway.web.lazy_loading import resource
from everyway.web.link_navigator import Navigator
from everyway.web.teaching.send_link import offer_link, save_link, send_link

_ABOUT = "The link holds your routes, your hints and your time. You can hand in again later."


class HandInDialog:
    def __init__(self, navigator: Navigator, store: Store) -> None:
        self._navigator, self._store = navigator, store
        dom.mount("dialogs", resource(__name__, "hand_in.html"))
        self._name = dom.get("hand-in-name")
        self._name.maxLength = MAX_NAME_LENGTH
        events.on(self._name, "input", lambda _: self._offer())
        events.on(dom.get("hand-in-link"), "focus", lambda event: event.target.select())
        events.on(dom.get("hand-in-form"), "submit", self._submitted)
        events.action("hand-in-rename", self._rename)
        events.action("hand-in-save", self._save)
        self._owner = ""  # the name that the work had when the dialog opened, or was claimed by

    def show(self) -> None:
        link = self._navigator.link
        dom.write("hand-in-solved", str(solved_count(link, self._store.latest())))
        dom.write("hand-in-total", f"of {len(link.sources)} solved")
        dom.write("hand-in-task", task_title(link))
        progress = self._store.progress
        self._name.value = self._owner = progress.pupils.get(progress.pupil, "")
        self._offer()
        dom.get("hand-in-dialog").showModal()

    def _offer(self) -> Link | None:
        """Show and return the link that sends the pupil's results to the teacher.

        Return None if no name is typed, if the results may be another pupil's, or if the link
        cannot be made.
        """
        link, name, progress = None, self._name.value.strip(), self._store.progress
        dom.show("hand-in-other", False)
        notices.clear_alert("hand-in-problems")
        try:
            hand_in = hand_in_of(name, self._navigator.link, progress) if name else None
            if hand_in and self._asks_whose(hand_in):
                hand_in = None
            # The old name goes back, or the first letters of a refused one would stay.
            name = hand_in.name if hand_in else self._owner
            self._store.save(Progress(pupils={progress.pupil: name}))
            pack_bar.show(self._navigator)
            link = hand_in_link(hand_in) if hand_in else None
        except MazeError as error:
            notices.alert(str(error), "hand-in-problems")
        dom.enable("hand-in-save", link)
        dom.write("hand-in-news", offer_link("hand-in", link) or _ABOUT)
        dom.show("hand-in-save", dom.get("hand-in-send").textContent != "Save as a file")
        return link

    def _asks_whose(self, hand_in: HandIn) -> bool:
        """Ask the pupil whose work this is, if there is doubt, and return whether it asked.

        There is doubt if the work was saved under another name than the one typed in `hand_in`, or
        if the typed name belongs to another pupil of this browser.
        """
        progress, name, owner = self._store.progress, hand_in.name, self._owner
        others = {
            pupil: solved_count(hand_in.task, replace(progress, pupil=pupil))
            for pupil in pupils_named(name, progress)
            if pupil != progress.pupil
        }
        if name.casefold() == owner.casefold() or not (owner or others):
            return False
        words = f"This is {owner}’s work." if owner else "This work has no name yet."
        if others:
            other = max(others, key=others.__getitem__)
            name = progress.pupils[other]
            words += f" {name}’s own work has {others[other]} of {len(hand_in.sources)} solved."
            dom.write("hand-in-return", f"Open {name}’s work")
            dom.get("hand-in-return").dataset.value = other
        dom.write("hand-in-whose", words)
        dom.show("hand-in-return", others)
        dom.show("hand-in-afresh", not others)
        # Work with no name may be a namesake's, or that of a pupil who began afresh.
        is_unclaimed = not owner and set(hand_in.attempts) != {NOT_ATTEMPTED}
        dom.show("hand-in-mine", is_unclaimed or not others)
        dom.show("hand-in-other")
        return True

    def _rename(self) -> None:
        self._owner = hand_in_of(self._name.value, self._navigator.link, self._store.progress).name
        self._offer()
        dom.focus("hand-in-send")

    def _save(self) -> None:
        if link := self._offer():
            save_link("hand-in", link, link.extras["name"])

    def _submitted(self, event: events.Event) -> None:
        event.preventDefault()
        if link := self._offer():
            events.call(send_link, "hand-in", link, link.extras["name"])
        else:
            self._name.focus()
