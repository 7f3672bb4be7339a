"""Undoes what mail programs and link scanners do to a link."""

import re
from base64 import urlsafe_b64decode
from email import message_from_string
from urllib.parse import unquote

LINE_BREAK = r"[ \t\xa0]*+\n[> \t]*+"  # with the marks that a reply puts before quoted lines
_MOST_WRAPPERS = 6  # each forwarding may attach a mail, or wrap a link, once more

# One encoded part of a saved mail. Parts are found one by one, so mails may be pasted end to end.
# Quoted-printable also ends at a link with a bare `=`, which must have been pasted after the mail.
_MAIL_PART = re.compile(
    r"""^content-transfer-encoding:\ *
    (?: base64 \ *\n (?:.+\n)*+ \n (?:[a-z0-9+/=]+\ *(?:\n|\Z))*+
      | quoted-printable \ *\n (?:.+\n)*+ \n
        (?:(?! --[\w=-] | (?:mime-version|content-transfer-encoding): | .*(?:v=\d&|=http) )
           .*(?:\n|\Z))*+ )""",
    re.IGNORECASE | re.MULTILINE | re.VERBOSE,
)
_MAIL_HEADER = re.compile(r"^content-type: *(?:text|multipart)/", re.IGNORECASE | re.MULTILINE)
# Lines that may be one wrapped address: none but the first begins an address or a link.
_WRAPPED = re.compile(rf"(?<!\S)\S++(?:{LINE_BREAK}(?!\S*?(?:#|(?<!__)https?://))\S++)++")
_SCANNED = re.compile(r"(?:23|2A|\*)v[=%*-]\S{2,40}?check")  # "#v=3&check", as scanners spell it
# An address as a value inside another, as Safe Links and Google have it.
_ESCAPED = re.compile(
    r"""((?:%(?:25)*23v%(?:25)*3D|urldefense[\w.]{0,20}%(?:25)*2F)[^\s&<>"]+)""",
    re.IGNORECASE,
)
_PROOFPOINT_2 = re.compile(r"""urldefense[\w.]{0,20}/v2/url\?u=([^\s&<>"]+)""")
_PROOFPOINT_2_SIGNS = str.maketrans("-_", "%/")
_PROOFPOINT_3 = re.compile(r"urldefense[\w.]{0,20}/v3/__(\S{1,20000}?)__;([\w-]*)!")
_RUN_LENGTHS = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"  # from 2
_JSON_ESCAPE = re.compile(r"\\u(00[2-7][0-9a-fA-F])")
_REPLACED_HASH = re.compile(r"(?:%23|\?)(?=v=\d&)")


def is_mail(text: str) -> bool:
    """Return whether the text is a saved mail, which holds each link as text and again as HTML."""
    return bool(_MAIL_HEADER.search(text))


def unwrap(text: str) -> str:
    """Return pasted text with its links restored to how they were before being emailed.

    Base64 and quoted-printable parts are decoded. Redirects added by security scanners, such as
    Safe Links, are replaced by the original URL.
    """
    for _ in range(_MOST_WRAPPERS):
        before = text
        text = _MAIL_PART.sub(_decode_part, text.replace("\r\n", "\n"))
        text = _JSON_ESCAPE.sub(lambda match: chr(int(match[1], 16)), text)
        text = re.sub("<wbr ?/?>", "", text)  # where HTML may break a long word
        text = _WRAPPED.sub(_rejoin_if_scanned, text)
        # A space parts each link from the scanner's own keys, which may run on into another link.
        text = _PROOFPOINT_3.sub(lambda match: _decode_proofpoint_3(match) + " ", text)
        text = _PROOFPOINT_2.sub(lambda m: unquote(m[1].translate(_PROOFPOINT_2_SIGNS)) + " ", text)
        text = _ESCAPED.sub(lambda match: unquote(match[1]) + " ", text)
        if text == before:
            break
    return _REPLACED_HASH.sub("#", text)


def _decode_part(match: re.Match[str]) -> str:
    body = message_from_string(match[0]).get_payload(decode=True)
    assert isinstance(body, bytes)
    # Only the links matter, which are ASCII, and UTF-16 merely adds a zero to each character.
    return body.replace(b"\0", b"").decode(errors="replace") + "\n"


def _rejoin_if_scanned(lines: re.Match[str]) -> str:
    """Undo the line wrapping of the matched `lines`, if a mail security scanner rewrote their link.

    Such a link must be in one piece to be decoded. Other lines are returned unchanged.
    """
    joined, breaks = re.subn(LINE_BREAK, "", lines[0])
    # The breaks move to the end, so that later links keep their line numbers.
    return joined + "\n" * breaks if _SCANNED.search(joined) else lines[0]


def _decode_proofpoint_3(match: re.Match[str]) -> str:
    """Return the original URL from a link rewritten by Proofpoint's email scanner, version 3.

    Proofpoint replaces some characters with `*`, or a run of them with `**` and a length code, and
    appends them in base64. `match` holds the altered URL and that base64 text.
    """
    try:
        moved = bytearray(urlsafe_b64decode(match[2] + "=="))
    except ValueError:
        return match[1]

    def take(star: re.Match[bytes]) -> bytes:
        length = _RUN_LENGTHS.index(star[1]) + 2 if star[1] else 1
        taken, moved[:length] = bytes(moved[:length]), b""
        return taken

    return re.sub(rb"\*(?:\*([\w-]))?", take, match[1].encode()).decode(errors="replace")
