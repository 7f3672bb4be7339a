"""Saves and loads the list of mazes that a teacher is still putting together for homework."""

from contextlib import suppress

from everyway.app.play.store import Storage, folder_keys
from everyway.app.teaching.pack_draft import PackDraft
from everyway.links.link import format_link, parse_link
from everyway.maze import MazeError
from everyway.maze.limits import MAX_FILE_BYTES


class DraftStore:
    """Keeps a teacher's unfinished list of mazes in browser storage, or in memory if that fails.

    Other tabs share that storage, so they may change the list.
    """

    def __init__(self, storage: Storage) -> None:
        self._storage, self._draft = storage, PackDraft()
        self.is_saved = True

    def latest(self) -> PackDraft:
        with suppress(OSError, MazeError):
            if self.is_saved:
                texts = map(self._storage.read, ["pack", *folder_keys(self._storage, "pack")])
                self._draft = _from_text(next(filter(None, texts), ""))
        return self._draft

    def save(self, draft: PackDraft) -> None:
        text, self._draft, self.is_saved = _to_text(draft), draft, False
        with suppress(OSError):
            self._storage.write("pack", text)
            self.is_saved = True


def _to_text(draft: PackDraft) -> str:
    """Return a teacher's unfinished list of mazes as text to save, which is normally its link.

    An empty list has no link. It is saved as "on" or "off", for whether pupils may reveal answers,
    followed by its title.
    """
    if draft.sources:
        return format_link(draft.link, MAX_FILE_BYTES)
    return f"{'on' if draft.reveal else 'off'} {draft.title}"


def _from_text(text: str) -> PackDraft:
    if not text.startswith("#"):
        reveal, _, title = text.partition(" ")
        return PackDraft(title, reveal=reveal != "off")
    link = parse_link(text, MAX_FILE_BYTES)
    return PackDraft(link.pack.title if link.pack else "", link.sources, link.reveal)
