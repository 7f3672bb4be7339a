"""Keeps the current link in the address bar and the browser's history.

The home screen's address has no `#` part. If a link is too long for the address bar, the bar shows
`#v=1&file`, and the real link is kept in `history.state`. Back, Forward and reload still work.

The Back button should close an open dialog. So opening one adds a duplicate history entry, for Back
to remove. If the dialog is closed in another way, the duplicate is later overwritten or skipped.
"""

import asyncio
from collections import deque
from collections.abc import Callable
from dataclasses import replace
from time import monotonic

from js import document, history, location, window

from everyway.links.link import FILE_LINK, Link, format_link, fragment_of, parse_link
from everyway.maze.limits import MAX_FILE_BYTES, MAX_LINK_LENGTH
from everyway.web import dom, events

_Entry = tuple[str, str]  # its state, and its address from the # on

# WebKit throws past 100 changes in 30 seconds (10 in newer versions), and others ignore them.
# So after 60 in that time, the rest come a second apart.
_QUICK_CHANGES, _SECONDS, _PAUSE = 60, 30, 1
_WORK = "&work="


class Address:
    def __init__(self, changed: Callable[[], object]) -> None:
        self._changed = changed
        self._wanted = _current()
        self._below_spare: _Entry | None = None
        self._change_times: deque[float] = deque(maxlen=_QUICK_CHANGES)
        self._tasks = events.Tasks()
        events.on(window, "popstate", lambda _: self._on_history_move())
        events.on_dialogs(self._add_spare)

    def read(self) -> Link | None:
        """Return the link in the address bar, or None if there is none."""
        if not location.hash and (keys := fragment_of(location.search)):  # `?` in place of `#`
            history.replaceState("", "", f"{location.pathname}#{keys}")
        state, fragment = _current()
        if state and fragment == FILE_LINK:
            return parse_link(state, MAX_FILE_BYTES)
        fragment, _, work = fragment.partition(_WORK)  # work does not count towards the length
        link = parse_link(fragment) if fragment else None
        return replace(link, extras=link.extras | {"work": work}) if link and work else link

    def put(self, link: Link, *, replace: bool) -> None:
        """Put the link in the address bar, as a new history entry unless `replace` is set."""
        text = format_link(link, MAX_FILE_BYTES)
        self._wanted = ("", text) if len(text) <= MAX_LINK_LENGTH else (text, FILE_LINK)
        if link.extras.get("view") == "home":
            self._wanted = "", ""
        self._tasks.cancel_all()
        if self._wanted == _current():
            return
        # An embedded game must not add entries to its host page's history.
        is_new = not (replace or self._below_spare or dom.is_embedded())
        self._below_spare = self._below_spare if replace else None
        self._write(is_new)

    async def _write_after(self, seconds: float, is_new: bool) -> None:
        await asyncio.sleep(seconds)
        self._write(is_new)

    def _write(self, is_new: bool) -> None:
        """Write the address that is waiting to be shown into the browser's history.

        It is a new entry if `is_new`. If the address has changed too often lately, this is delayed.
        """
        if (wait := self._seconds_to_wait()) > 0:
            self._tasks.start(self._write_after(wait, is_new), "writing")
            return
        self._change_times.append(monotonic())
        state, fragment = self._wanted
        (history.pushState if is_new else history.replaceState)(state, "", fragment or site())

    def _seconds_to_wait(self) -> float:
        times = self._change_times
        is_rush = len(times) == _QUICK_CHANGES and monotonic() < times[0] + _SECONDS
        return times[-1] + _PAUSE - monotonic() if is_rush else 0

    def _add_spare(self) -> None:
        is_busy = self._seconds_to_wait() > 0
        if dom.open_dialogs() and not (is_busy or self._below_spare or dom.is_embedded()):
            self._below_spare = _current()
            self._write(is_new=True)

    def _on_history_move(self) -> None:
        self._tasks.cancel_all()
        below, self._below_spare, dialogs = self._below_spare, None, dom.open_dialogs()
        is_back = below == _current()
        uppermost = [dialog for dialog in dialogs if dialog.contains(document.activeElement)]
        for dialog in (uppermost or dialogs[-1:]) if is_back else dialogs:
            dialog.close()
        if not is_back:
            self._wanted = _current()
            self._changed()
        elif dialogs:
            self._write(is_new=False)
        else:
            history.back()


def absolute(link: Link) -> str:
    """Return the link's full URL for sharing, with a checksum that reveals a damaged copy."""
    return site() + format_link(link, checked=True)


def with_work(link: Link, work: str) -> str:
    """Return the link's full URL with `work`, the player's saved games as text, appended."""
    return absolute(link) + (work and _WORK + work)


def site() -> str:
    return f"{location.origin}{location.pathname}"


def is_local() -> bool:
    """Return whether the site is served from this computer, where a phone cannot reach it."""
    return location.hostname in ("localhost", "127.0.0.1")


def _current() -> _Entry:
    return history.state or "", location.hash
