"""The dialog that lists the pupils who share this browser, so each can return to their work."""

from dataclasses import replace

from everyway.app.play.pupil_profiles import names, solved_count
from everyway.web import dom
from everyway.web.lazy_loading import resource
from everyway.web.link_navigator import Navigator


class PupilsDialog:
    def __init__(self, navigator: Navigator) -> None:
        self._navigator = navigator
        dom.mount("dialogs", resource(__name__, "pupils.html"))

    def show(self) -> None:
        link, progress = self._navigator.link, self._navigator.session.store.latest()

        def button(pupil: str, name: str) -> dom.Element:
            solved = solved_count(link, replace(progress, pupil=pupil))
            note = f"{solved} of {len(link.sources)} solved" if link.pack else ""
            words = dom.make("b", "", name), " ", dom.make("span", "note", note)
            is_playing = str(pupil == progress.pupil).lower()
            return dom.make(
                "button",
                "button",
                *words,
                data_action="pupil",
                data_value=pupil,
                aria_current=is_playing,
            )

        dom.get("pupils").replaceChildren(*(button(*each) for each in names(progress).items()))
        dom.get("pupils-dialog").showModal()
