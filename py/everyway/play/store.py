"""Keeps progress in a browser's storage, which may be shared, full, blocked or hold nonsense."""

from collections.abc import Callable
from itertools import count
from typing import Protocol

from everyway.maze import MazeError
from everyway.play.progress import Progress


class Shelf(Protocol):
    """Text by key. Both methods raise OSError if storage is blocked or full."""

    def read(self, key: str) -> str | None: ...
    def write(self, key: str, text: str) -> None: ...


class Store:
    def __init__(self, shelf: Shelf, warn: Callable[[str], None]) -> None:
        self._shelf = shelf
        self._warn = warn
        self._progress = Progress()
        self._unsaved = Progress()
        self._stored_text: str | None = None  # as last seen, to notice another tab's writes
        self._failing = False
        self.save(Progress())

    @property
    def progress(self) -> Progress:
        return self._progress

    def save(self, news: Progress) -> None:
        """Merge `news` with what is stored now. If storage fails, it is still kept in memory."""
        self._unsaved = self._unsaved.merged(news)
        try:
            self._take_in_stored()
            self._progress = self._progress.merged(self._unsaved)
            text = self._progress.to_json()
            if text != self._stored_text:
                self._shelf.write("progress", text)
        except OSError:
            self._progress = self._progress.merged(self._unsaved)
            if not self._failing:
                self._warn(
                    "This browser's storage is full or blocked, so progress lasts only until "
                    "you close the page. You can export it from Settings."
                )
            self._failing = True
        else:
            self._stored_text, self._unsaved, self._failing = text, Progress(), False

    def kept_aside(self) -> list[str]:
        """Whatever was stored but could not be read."""
        texts: list[str] = []
        try:
            while (text := self._shelf.read(f"unreadable-{len(texts) + 1}")) is not None:
                texts.append(text)
        except OSError:
            pass  # blocked storage holds nothing, and `save` has said so
        return texts

    def _take_in_stored(self) -> None:
        text = self._shelf.read("progress")
        if text is None or text == self._stored_text:
            return
        try:
            self._progress = self._progress.merged(Progress.from_json(text))
        except MazeError as error:
            self._keep_aside(text)
            self._warn(f"Saved progress could not be read, and is kept aside in Settings. {error}")
        self._stored_text = text

    def _keep_aside(self, text: str) -> None:
        keys = (f"unreadable-{number}" for number in count(1))
        self._shelf.write(next(key for key in keys if self._shelf.read(key) in (None, text)), text)
