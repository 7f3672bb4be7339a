"""Decides what to do with several files that were chosen together in the Open dialog.

If any hold pupils' homework, all of those are marked. Otherwise the first is opened as a maze.
"""

from everyway.app.teaching.find_links import links_in
from everyway.maze import Work
from everyway.maze.spelling import quoted


def holds_hand_in(text: str) -> Work[bool]:
    """Return whether a file's `text` holds a pupil's homework link, even a damaged one."""
    yield None
    return any(link.is_hand_in for link in links_in(text))


def left_out_words(names: list[str], others: list[str]) -> str:
    """Return a sentence that tells the user which files were not used, or "" if all were.

    `names` lists all the files chosen, and `others` those of them that hold no pupil's homework.
    """
    if others == names:
        return (
            f"Only the first of the {len(names)} files, {quoted(names[0])}, was opened, "
            "since none of them is a hand-in."
        )
    return f"No hand-in could be read in {', '.join(map(quoted, others))}." if others else ""
