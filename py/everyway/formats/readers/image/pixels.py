"""A decoded picture, and the checks of a picture file's type and size."""

from math import ceil, sqrt
from typing import NamedTuple

from everyway.formats.readers.assumptions import Fault, fault
from everyway.maze.limits import (
    MAX_FILE_BYTES,
    MAX_IMAGE_PIXELS,
    MAX_PHOTO_PIXELS,
    MAX_PICTURE_BYTES,
)

SVG_SIDE = 1600  # pixels; an SVG is drawn to fit a square of this size
HEAD = 2000  # bytes of a file that are enough for `is_photo` and `is_svg`

_LONGEST_SIDE = 50_000
_READ_OF_A_PHOTO = 2048 * 2048  # pixels
_MOST_ANIMATED = 2 * 10**9  # pixels in all frames, since each is drawn over the one before
_MOST_PIXELS = {False: MAX_IMAGE_PIXELS, True: MAX_PHOTO_PIXELS}


class Pixels(NamedTuple):
    """A decoded picture: a byte per pixel for each colour, row by row. Transparent is white."""

    width: int
    height: int
    red: bytes
    green: bytes
    blue: bytes
    photo: bool = False  # compressed with loss, which smears colour over what lies beside it
    link: str = ""  # in the file's metadata, if Everyway saved it
    is_edited: bool = False  # whether the file's checksum shows a change since then


def is_photo(head: bytes) -> bool:
    """Return whether a file's first bytes are those of a JPEG, HEIC, AVIF or lossy WebP."""
    return head.startswith(b"\xff\xd8\xff") or head[4:8] == b"ftyp" or head[8:16] == b"WEBPVP8 "


def is_svg(head: bytes) -> bool:
    text = head.removeprefix(b"\xef\xbb\xbf").lstrip()
    return text.startswith((b"<svg", b"<?xml", b"<!--", b"<!DOCTYPE svg")) and b"<svg" in text


def animation_type(data: bytes, can_decode: bool) -> str:
    """Return the media type, such as "image/gif", if the file may be animated, or else "".

    If it is animated and the browser cannot decode the frames (`can_decode` is false), raise Fault,
    since the first frame alone would show a different maze from the last.
    """
    kind = ""
    if data.startswith(b"GIF8") and (can_decode or data.count(b"!\xf9\x04") > 1):  # frames' delays
        kind = "image/gif"
    elif data.startswith(b"\x89PNG") and b"acTL" in data.partition(b"IDAT")[0]:
        kind = "image/png"
    elif data[8:16] == b"WEBPVP8X" and b"ANIM" in data[:HEAD]:
        kind = "image/webp"
    if kind and not can_decode:
        raise fault("animation")
    return kind


def decoding_error(head: bytes) -> Fault | None:
    """Return the error for a file that failed to decode, or None if it is not a picture at all.

    `head` is the first bytes of the file.
    """
    if head[4:8] == b"ftyp":
        return fault("unknown picture")
    if is_svg(head) or head.startswith((b"\x89PNG", b"\xff\xd8\xff")):
        return fault("damaged picture", cause="it cannot be decoded")
    return None


def check_bytes(size: int) -> None:
    if size > MAX_PICTURE_BYTES:
        raise fault("too many bytes", text=MAX_FILE_BYTES // 10**6, most=MAX_PICTURE_BYTES // 10**6)


def shrink_factor(width: int, height: int, photo: bool) -> int:
    """Return the whole factor by which to scale a picture down. Raise Fault if it is too large.

    Only a `photo`, meaning a lossy file such as a JPEG, is scaled down. For others it is 1.
    """
    if width * height > _MOST_PIXELS[photo] or max(width, height) > _LONGEST_SIDE:
        raise too_large(photo)
    return ceil(sqrt(width * height / _READ_OF_A_PHOTO)) if photo else 1


def last_frame(frames: int, width: int, height: int) -> int:
    """Return `frames` - 1, or raise Fault if an animation of that size is too big to decode."""
    if frames > 1 and frames * width * height > _MOST_ANIMATED:
        raise fault("animation")
    return frames - 1


def too_large(photo: bool) -> Fault:
    return fault("too many pixels", most=_MOST_PIXELS[photo], side=_LONGEST_SIDE)
