"""Finds Everyway links in text pasted from mail or chat, even those split over several lines."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from itertools import chain, islice
from typing import NamedTuple
from urllib.parse import unquote, unquote_to_bytes
from zlib import crc32

from everyway.app.teaching.unwrap_mail import LINE_BREAK, is_mail, unwrap
from everyway.links.link import KEYS, Link, format_link, parse_link
from everyway.maze import MazeError
from everyway.maze.limits import MAX_FILE_BYTES, MAX_PASTED_LINKS
from everyway.maze.spelling import quoted

CUT_SHORT = "This link was cut short or changed. Ask for it again."

# A link may begin with a key other than `v` only after an address, so that a comment such as
# "#size=9" in a maze file is not taken for one.
_BEGINNING = rf"#(?:v|(?<=[/l]#)(?:{'|'.join(KEYS)}))="
_LINK = _BEGINNING + r"""[^\s#<>"()\[\]|*`,”’»…。、]*"""
# What is left of a hand-in that lost its beginning, or that an unknown scanner has wrapped.
_REMAINS = r"(?:name=[^&\s]{1,600}&(?:amp;)?)?hand-(?:2D)?in(?:=|%3D|-3D)[\w-]{8}"
_LINK_OR_REMAINS = re.compile(f"{_LINK}|{_REMAINS}")
_NEXT_LINES = re.compile(rf"(?:{LINE_BREAK}[\w%&=-]++)*+", re.ASCII)
_MOST_WORDS_AFTER = 8  # lines of one word each that may follow a wrapped link, such as "Thanks"
_NAME = re.compile(r"(?:^|&)name=([^&]+)")
_STUCK_ON = re.compile(r"[^\w%&=-].*", re.ASCII)  # Everyway escapes all such characters
_CHECK = re.compile(r"#v=\d&check=([0-9a-f]{6})")
_CHARACTER = re.compile(r"%[0-9A-Fa-f]{2}|[^\ud800-\udfff]")


class PastedLink(NamedTuple):
    """A link found in pasted text, not yet parsed."""

    line: int  # from 1
    text: str
    next_lines: tuple[str, ...]  # the rest of the link, if a mail program has wrapped it

    @property
    def name(self) -> str:
        """The pupil's name in a homework link, or as much of it as arrived, or else ""."""
        name = _NAME.search(self.text + "".join(self.next_lines) * ("&hand-" not in self.text))
        return unquote(name[1]) if name else ""

    @property
    def where(self) -> str:
        """The link's line number, and the pupil's name if it has one, for an error message."""
        return f"Line {self.line}" + (f", from {quoted(self.name)}" if self.name else "")

    @property
    def joined(self) -> str:
        return "".join([self.text, *self.next_lines])

    @property
    def is_hand_in(self) -> bool:
        return "hand-in=" in self.joined or not self.text.startswith("#") or bool(self.name)

    def parse(self) -> Link:
        """Parse the link, rejoining it if an email program wrapped it over several lines.

        Different ends are tried until the link's checksum matches, since other words may follow it
        or be stuck to it. Raise MazeError if it cannot be read.
        """
        if not self.text.startswith("#"):
            raise MazeError(CUT_SHORT)
        head, equals, last = self.text.rpartition("=")
        trimmed = head + equals + _STUCK_ON.sub("", last)
        most = len(self.next_lines)
        counts = range(most, max(0, most - _MOST_WORDS_AFTER - 1), -1)
        rejoined = (self.text + "".join(self.next_lines[:count]) for count in counts)
        for text in chain([trimmed], rejoined, _checked_beginnings(self.joined)):
            with suppress(MazeError):
                link = parse_link(text, MAX_FILE_BYTES)
                if link.intact or (text == trimmed and "hand-in" in link.extras):
                    return link
        return parse_link(self.text, MAX_FILE_BYTES)


def _checked_beginnings(text: str) -> Iterator[str]:
    """Yield `text` cut short at each place where the checksum says that the link in it may end.

    This finds the end of a homework link that has other words stuck to it.
    """
    # In other links, what follows may be a change made by hand, such as loops=5 to loops=55.
    if (check := _CHECK.match(text)) and ("&hand-in=" in text or "&pack=" in text):
        crc, wanted = 0, int(check[1], 16)
        for character in _CHARACTER.finditer(text, check.end()):
            crc = crc32(unquote_to_bytes(character[0]), crc)  # `running_checks`, in smaller steps
            if crc & 0xFFFFFF == wanted:
                yield text[: character.end()]


def links_in(text: str) -> list[PastedLink]:
    """Return the links to this game that are found in pasted `text`.

    Repeats that a mail program made are left out, such as the HTML copy of a link, or a shortened
    one that is shown beside the whole.
    """
    in_mail = is_mail(text)
    found = list(islice(_links(unwrap(text), in_mail), MAX_PASTED_LINKS + 1))
    if len(found) > MAX_PASTED_LINKS:
        raise MazeError(f"That is too many links at once: the limit is {MAX_PASTED_LINKS:,}.")
    respelled, joined = cache(_respelled), {link: link.joined for link in found}

    def is_shortened(link: PastedLink) -> bool:
        checked = _CHECK.match(link.text)  # up to their checks, all pupils' links begin alike
        return any(
            joined[other].startswith(link.text) and respelled(other) and not respelled(link)
            for other in found
            if other.line == link.line or (checked and (in_mail or other.line > link.line))
            if other is not link
        )

    return [link for link in found if not is_shortened(link)]


def _respelled(pasted: PastedLink) -> str:
    """Return the link as Everyway would write it, or "" if it cannot be read."""
    try:
        return format_link(pasted.parse(), MAX_FILE_BYTES)
    except MazeError:
        return ""


def _links(text: str, in_mail: bool) -> Iterator[PastedLink]:
    line, counted, at, seen = 1, 0, 0, set()
    while match := _LINK_OR_REMAINS.search(text, at):
        line, counted = line + text.count("\n", counted, match.start()), match.start()
        link, at, rest = match[0].rstrip(".;:!?'").replace("&amp;", "&"), match.end(), []
        if link.startswith("#") and (following := _NEXT_LINES.match(text, at)):
            rest = following[0].replace(">", "").split()
            if "hand-in=" not in link:  # then any in the next lines is this link's, not remains
                at = following.end()
        pasted = PastedLink(line, link, tuple(rest))
        key: object = line, link
        if in_mail:
            key = _respelled(pasted) or (link if "hand-in=" in link else pasted[1:])
        if key not in seen:
            seen.add(key)
            yield pasted
