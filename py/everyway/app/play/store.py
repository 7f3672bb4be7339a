"""Keeps progress in a browser's storage, which may be shared, full, blocked or corrupt.

Each version of the save format has its own storage key. So an older copy of the site, still open in
another tab, never overwrites what a newer one saved. Whatever it saves under its old key is read
and merged in.
"""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from typing import Protocol

from everyway.app.play.progress import Progress
from everyway.maze import MazeError

KEY = "progress-3"
_OLD_NAMES = ("progress-2", "progress")
_FAILING = (
    "This browser's storage is full or blocked, so progress lasts only until you close the page. "
    "You can export it from Settings."
)


class Storage(Protocol):
    """A place that stores text by key. Its methods raise OSError if it is blocked or full."""

    def keys(self) -> Iterable[str]: ...
    def read(self, key: str) -> str | None: ...
    def write(self, key: str, text: str) -> None: ...


def folder_keys(storage: Storage, *names: str) -> list[str]:
    """Return the storage keys under which older releases saved the items called `names`.

    Those keys began with the folder in the site's URL, as in `/maze/:progress`. Any folder is
    accepted, since some hosts change it at each upload. The result is sorted from Z to A.
    """
    endings, keys = tuple(f"/:{name}" for name in names), storage.keys()
    return sorted((key for key in keys if key.endswith(endings)), reverse=True)


class Store:
    def __init__(self, storage: Storage, warn: Callable[[str], None]) -> None:
        """Load the progress. `warn` is called with each problem, and with "" once it is over."""
        self._storage = storage
        self._warn = warn
        self._progress = Progress()
        self._unsaved = Progress()
        self._seen: dict[str, str] = {}  # each key's text, to notice another tab's writes
        self._failing = False
        with suppress(OSError, MazeError):  # `save` reports both
            # From here on each tab keeps its own pupil, whatever is chosen in another.
            self._progress = Progress.from_json(storage.read(KEY) or "")
        self.save(Progress())

    @property
    def progress(self) -> Progress:
        return self._progress

    def latest(self) -> Progress:
        """Return the progress, after merging in whatever other tabs have saved."""
        with suppress(OSError):  # the next save will say so
            self._merge_stored()
        return self._progress

    def save(self, changes: Progress) -> None:
        """Merge `changes` into the stored progress. If storage fails, keep them in memory."""
        has_won = any(
            record.result and record.result != getattr(self._progress.games.get(key), "result", ())
            for key, record in changes.games.items()
        )
        self._unsaved = self._unsaved.merged(changes)
        self._progress = self._progress.merged(changes)
        try:
            self._merge_stored()
            text = self._progress.to_json()
            if text != self._seen.get(KEY):
                self._storage.write(KEY, text)
        except OSError:
            if has_won or not self._failing:
                self._warn(_FAILING)
            self._failing = True
        else:
            if self._failing:
                self._warn("")
            self._seen[KEY], self._unsaved, self._failing = text, Progress(), False

    def choose_pupil(self, pupil: str) -> None:
        self._progress = replace(self.latest(), pupil=pupil)
        self.save(Progress(pupils={pupil: self._progress.pupils.get(pupil, "")}))

    def unreadable_texts(self) -> list[str]:
        """Return each stored text that could not be read as progress and was set aside."""
        with suppress(OSError):  # blocked storage holds nothing, and `save` has said so
            keys = self._storage.keys()
            return [self._storage.read(key) or "" for key in sorted(keys) if "unreadable-" in key]
        return []

    def _merge_stored(self) -> None:
        if stored := self._read_if_changed(KEY):
            self._progress = self._progress.merged(stored).merged(self._unsaved)
        for key in folder_keys(self._storage, *_OLD_NAMES):
            if old := self._read_if_changed(key):
                here = self._progress
                added = replace(here.safe_to_import(old), settings=old.settings | here.settings)
                self._progress = here.merged(replace(added, current=here.current or old.current))

    def _read_if_changed(self, key: str) -> Progress | None:
        """Return the progress under `key`, or None if it is missing, unchanged or unreadable."""
        text, changes = self._storage.read(key), None
        if text is None or text == self._seen.get(key):
            return None
        try:
            changes = Progress.from_json(text)
        except MazeError as error:
            if text not in (aside := self.unreadable_texts()):
                self._storage.write(f"unreadable-{len(aside) + 1}", text)
                self._warn(
                    f"Saved progress could not be read, and is kept aside in Settings. {error}"
                )
        self._seen[key] = text
        return changes
