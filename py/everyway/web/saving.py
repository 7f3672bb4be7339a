"""When progress is saved: in a pause between moves, and before the page or the maze goes."""

import asyncio
from time import monotonic

from js import Date, document, window

from everyway.formats.links import Link, format_link
from everyway.maze import MazeError
from everyway.play.progress import Progress
from everyway.play.session import Session
from everyway.play.store import Store
from everyway.web import events, notices
from everyway.web.storage import LocalShelf

_PAUSE = 0.4  # seconds


def today() -> str:
    """The date on the player's own calendar."""
    now = Date.new()
    return f"{now.getFullYear():04}-{now.getMonth() + 1:02}-{now.getDate():02}"


class Saving:
    def __init__(self) -> None:
        self.store = Store(LocalShelf(), notices.alert)
        self._unsaved: Session | None = None
        self._due = 0.0
        events.on(window, "pagehide", lambda _: self.flush())
        events.on(document, "visibilitychange", lambda _: self.flush())

    @property
    def progress(self) -> Progress:
        return self.store.progress

    def latest(self) -> Progress:
        """With this tab's last moves and whatever other tabs have saved."""
        self.flush()
        self.store.save(Progress())
        return self.progress

    def remember(self, link: Link) -> None:
        """Make `link`'s maze the one that a bare address resumes."""
        try:
            current = format_link(Link(link.source, reveal=link.reveal))
        except MazeError:
            return  # too large for a link, and so for the little storage there is
        self.store.save(Progress(current=current))

    def soon(self, session: Session) -> None:
        waiting, self._unsaved, self._due = self._unsaved, session, monotonic() + _PAUSE
        if not waiting:
            events.call(self._after_a_pause)

    def flush(self) -> None:
        if session := self._unsaved:
            self._unsaved = None
            self.store.save(session.news(today()))

    async def _after_a_pause(self) -> None:
        while self._unsaved and monotonic() < self._due:
            await asyncio.sleep(self._due - monotonic())
        self.flush()
