"""Check the length of pasted text, normalise its spaces and indentation, and find a link in it."""

import re

from everyway.formats.readers.assumptions import fault
from everyway.links.link import KEYS, Link, parse_link
from everyway.maze.limits import MAX_FILE_BYTES

_PLAIN = {
    "\n": "\r\v\f\x85\u2028\u2029",
    " ": "\xa0\u2002\u2003\u2007\u2009\u202f\u3000",
    "": "\ufeff\u200b\u200e\u200f\u2060\ufe0e\ufe0f\x1a",
    "|": "¦",
}
_PROSE_LENGTH = 10_000  # characters searched at each end of a text

_KEY = re.compile(rf"[#&](?:{'|'.join(KEYS)})=")
_ADDRESS = re.compile(r"(?:https?|file)://|#v?$")
_WRAPPED = re.compile(r"[\w%=&-]*[%=&][\w%=&-]*|[\w-]{20,}")
_CLOSERS = {"<": ">", "(": ")", '"': '"', "'": "'", "`": "`"}


def check_length(length: int) -> None:
    if length > MAX_FILE_BYTES:
        raise fault("long file", megabytes=MAX_FILE_BYTES // 10**6)


def normalise(text: str) -> str:
    """Return `text` with one kind of line end and of space, and no invisible characters."""
    text = text.replace("\r\n", "\n")
    for usual, others in _PLAIN.items():
        for other in others:
            text = text.replace(other, usual)
    return text


def find_link(text: str) -> Link | None:
    """Return the parsed Everyway URL of a maze in `text`, or None if there is none."""
    text = normalise(text).strip()
    at = text.find("#v=")
    if at < 0:
        alone = "\n" not in text and (_ADDRESS.match(text) or ("#" in text and _KEY.search(text)))
        return parse_link(text, MAX_FILE_BYTES) if alone else None
    before = text[text.rfind("\n", 0, at) + 1 : at].lstrip()
    link, _, rest = text[at:].partition("\n")
    following = rest.partition("\n")[0].strip()
    if " " in before:  # in a sentence, a link ends at a space
        link = link.split()[0].rstrip(".,!?")
    elif _WRAPPED.fullmatch(following[:80]):
        link += "\n" + following
    for opener, closer in _CLOSERS.items():
        if opener in before:
            link = link.rstrip().removesuffix(closer)
    return parse_link(link, MAX_FILE_BYTES)


def dedent(lines: list[str]) -> list[str]:
    """Remove the common indentation from `lines`.

    Copying often loses the indentation of just the first line. If that seems to have happened, the
    other lines are dedented to match it.
    """
    first, *rest = lines = [line.expandtabs() for line in lines]
    margin = min((_indentation(line) for line in rest if line), default=len(first))
    lengths = [len(line) - margin for line in rest if line]
    if not _indentation(first) and lengths[1:] and len(first) == max(lengths):
        return [first, *(line[margin:] for line in rest)]
    margin = min(margin, _indentation(first))
    return [line[margin:] for line in lines]


def head_and_tail(text: str) -> str:
    """Return the beginning and the end of a long text, where remarks about its maze may be."""
    if len(text) > 2 * _PROSE_LENGTH:
        return f"{text[:_PROSE_LENGTH]}\n{text[-_PROSE_LENGTH:]}"
    return text


def places_of(character: str, line: str) -> list[int]:
    return [match.start() for match in re.finditer(re.escape(character), line)]


def _indentation(line: str) -> int:
    return len(line) - len(line.lstrip(" "))
