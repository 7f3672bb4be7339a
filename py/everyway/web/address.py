"""The address bar and the browser's history.

A maze too large for a link is named by `#v=1&file` alone, and its long link rides in the history
entry's state. Back, Forward and reload then work for it as for any other.
"""

from js import history, location

from everyway.formats.links import Link, format_link, parse_link
from everyway.maze import MazeError
from everyway.maze.limits import MAX_FILE_BYTES, MAX_LINK_LENGTH

_TOO_LARGE = "#v=1&file"


def current() -> Link | None:
    """What the address names; None if it is bare."""
    if names_a_file():
        if not history.state:
            raise MazeError("That maze is too large for a link. Ask for its file, and use Open.")
        return parse_link(history.state, MAX_FILE_BYTES)
    return parse_link(location.hash) if location.hash else None


def names_a_file() -> bool:
    return bool(location.hash == _TOO_LARGE)


def put(link: Link, *, replace: bool) -> None:
    text = format_link(link, MAX_FILE_BYTES)
    state, fragment = ("", text) if len(text) <= MAX_LINK_LENGTH else (text, _TOO_LARGE)
    if (history.state or "", location.hash) != (state, fragment):
        (history.replaceState if replace else history.pushState)(state, "", fragment)


def absolute(link: Link) -> str:
    return f"{location.origin}{location.pathname}{format_link(link)}"
