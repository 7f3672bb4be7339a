"""Links: everything after an address's `#`, as `key=value` pairs. See docs/links.md."""

from dataclasses import dataclass, field
from typing import Any

from everyway.formats.packing import pack_maze, unpack_maze
from everyway.formats.spelling import quoted
from everyway.generators import Recipe, parse_size
from everyway.maze import Maze, MazeError
from everyway.maze.limits import MAX_LINK_LENGTH

__all__ = ["KEYS", "Link", "format_link", "pack_maze", "parse_link", "unpack_maze"]

VERSION = 1
_RECIPE_KEYS = ("shape", "size", "algorithm", "loops", "routes", "seed")
KEYS = ("v", *_RECIPE_KEYS, "maze", "route", "reveal")
_LONGEST_NUMBER = 18  # digits

# Escaping is done here because urllib.parse would add four modules to the first download.
_PLAIN = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_"
_ESCAPES = {byte: f"%{byte:02X}" for byte in range(256) if byte not in _PLAIN}
_BYTES = {b"%02X" % byte: bytes([byte]) for byte in range(256)}


@dataclass(frozen=True)
class Link:
    source: Recipe | Maze
    route: str | None = None  # as `spell_route` gives it; `parse_route` checks it
    reveal: bool = True
    extras: dict[str, str] = field(default_factory=dict, hash=False)


def format_link(link: Link, limit: int = MAX_LINK_LENGTH) -> str:
    """The link from its `#` on. A link that is to be saved as a file may have a higher `limit`."""
    source = link.source
    values: dict[str, object] = {"v": VERSION}
    if isinstance(source, Maze):
        values["maze"] = pack_maze(source)
    else:
        values |= {key: getattr(source, key) for key in _RECIPE_KEYS}
        values["size"] = "x".join(map(str, source.size))
    values |= {"route": link.route, "reveal": None if link.reveal else "off"}
    values |= {key: value for key, value in link.extras.items() if key not in KEYS}
    text = "#" + "&".join(
        f"{_escape(key)}={_escape(str(value))}"
        for key, value in values.items()
        if value is not None
    )
    if len(text) > limit:
        raise MazeError(
            f"This is too long for a link: {len(text):,} characters, and the limit is {limit:,}."
        )
    return text


def parse_link(text: str, limit: int = MAX_LINK_LENGTH) -> Link:
    """Read a whole address, or the part from its `#` on."""
    fragment = text.strip().partition("#")[2]
    if len(fragment) >= limit:
        raise MazeError(
            f"The link is too long: {len(fragment) + 1:,} characters, and the limit is {limit:,}. "
            "Save it as a text file and open that."
        )
    values = _values(fragment)
    if not values.keys() & KEYS:
        raise MazeError("The link names no maze: it should go on with “#v=1&” and the maze's keys.")
    version = _number("v", values.get("v", "1"))
    if version > VERSION:
        raise MazeError(
            f"The link was made by a newer version of Everyway (v={version}). "
            "Reload the page or update Everyway to open it."
        )
    if version < VERSION:
        raise MazeError(f"The link is broken: there is no version v={version}.")
    reveal = values.get("reveal", "on").lower()
    if reveal not in ("on", "off"):
        raise MazeError(f"The link is broken: reveal is on or off, not {quoted(reveal)}.")
    source = unpack_maze(values["maze"]) if "maze" in values else _recipe(values)
    extras = {key: value for key, value in values.items() if key not in KEYS}
    return Link(source, values.get("route"), reveal == "on", extras)


def _values(fragment: str) -> dict[str, str]:
    if "\n" in fragment or "\r" in fragment:
        raise MazeError("The link is broken across lines. Put it on one line, with nothing after.")
    values: dict[str, str] = {}
    # A link copied from a page's source has its ampersands spelled out.
    for pair in filter(None, fragment.replace("&amp;", "&").split("&")):
        name, equals, spelled = pair.partition("=")
        key, value = _unescape(name), _unescape(spelled)
        begun = not equals and any(known.startswith(key) for known in KEYS)
        if begun or (key in KEYS and not value and key not in ("seed", "route")):
            raise MazeError(f"The link is cut off at {quoted(pair)}. Copy the whole link.")
        if values.setdefault(key, value) != value and key in KEYS:
            raise MazeError(f"The link is broken: it gives {key} twice.")
    return values


def _recipe(values: dict[str, str]) -> Recipe:
    given: dict[str, Any] = {key: values[key] for key in _RECIPE_KEYS if key in values}
    given |= {key: _number(key, values[key]) for key in ("loops", "routes") if key in values}
    try:
        if "size" in values:
            given["size"] = parse_size(values["size"])
        return Recipe(**given)
    except MazeError as error:
        raise MazeError(f"The link does not make a maze. {error}") from None


def _number(key: str, text: str) -> int:
    if not (text.isascii() and text.isdigit()):
        raise MazeError(f"The link is broken: {key} should be a whole number, not {quoted(text)}.")
    if len(text) > _LONGEST_NUMBER:
        raise MazeError(f"The link is broken: {key} is far too large.")
    return int(text)


def _escape(text: str) -> str:
    return text.encode(errors="surrogatepass").decode("latin-1").translate(_ESCAPES)


def _unescape(text: str) -> str:
    """As a browser reads a form: `+` is a space, and a `%` that begins no escape is itself."""
    first, *rest = text.replace("+", " ").encode(errors="surrogatepass").split(b"%")
    pieces = (_BYTES.get(piece[:2].upper(), b"%" + piece[:2]) + piece[2:] for piece in rest)
    try:
        return (first + b"".join(pieces)).decode(errors="surrogatepass")
    except UnicodeDecodeError:
        raise MazeError(f"The link is cut off or damaged in {quoted(text)}.") from None
