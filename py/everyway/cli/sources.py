"""The SOURCE of `show` and `solve`, and the flags that say how to read it."""

import io
import os
import re
import sys
import warnings
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import charset_normalizer
import typer
from PIL import Image, ImageOps, UnidentifiedImageError

from everyway.formats.links import parse_link
from everyway.formats.readers import Options, Reading, read_image, read_link, read_text
from everyway.formats.readers.images import check_pixels
from everyway.formats.readers.text import check_length
from everyway.formats.spelling import quoted
from everyway.maze import MazeError, Position
from everyway.maze.limits import MAX_FILE_BYTES, MAX_IMAGE_PIXELS

Source = Annotated[
    str, typer.Argument(metavar="SOURCE", help="A file, - for standard input, or a link.")
]
Start = Annotated[str | None, typer.Option(metavar="C,R", help="The start's column and row.")]
Goals = Annotated[
    list[str] | None, typer.Option("--goal", metavar="C,R", help="A goal; may be repeated.")
]
Wall = Annotated[
    str | None, typer.Option(metavar="SYMBOLS", help="The symbols that are walls, such as 0,4.")
]
Transpose = Annotated[bool, typer.Option("--transpose", help="Exchange rows and columns.")]
Swap = Annotated[bool, typer.Option("--swap", help="Exchange wall and floor.")]

_POSITION = re.compile(r"\(?\s*(-?\d{1,18})\s*,\s*(-?\d{1,18})\s*\)?")
_LINK = re.compile(r"(?:https?|file)://|#|.*#\w+=")
_ENCODINGS = ["ascii", "utf_8", "utf_16", "utf_32", "latin_1"]
_PICTURES = ("PNG", "JPEG", "GIF", "BMP", "WEBP", "TIFF", "PPM")
_SWAP_ADVICE = "To read it that way, add --swap, or name the walls with --wall."


def reading_options(
    start: str | None, goals: list[str] | None, wall: str | None, transpose: bool, swap: bool
) -> Options:
    return Options(
        start=None if start is None else _position("--start", start),
        goals=[_position("--goal", goal) for goal in goals or ()],
        wall=() if wall is None else [each for each in wall.split(",") if each] or [wall],
        transpose=transpose,
        swap=swap,
    )


def read_source(source: str, options: Options) -> Reading:
    if _LINK.match(source.strip()) and not os.path.isfile(source):  # noqa: PTH113
        return read_link(parse_link(source), options)
    return read_bytes(_contents(source), options)


def read_bytes(data: bytes, options: Options) -> Reading:
    picture = _decode_picture(data)
    if picture:
        reading = read_image(*picture.size, picture.tobytes(), options)
    else:
        reading = read_text(_decode_text(data), options)
    advice = (_SWAP_ADVICE,) * reading.swap_likely
    return replace(reading, assumed=reading.assumed + advice)


def _position(flag: str, text: str) -> Position:
    if match := _POSITION.fullmatch(text.strip()):
        return int(match[1]), int(match[2])
    raise MazeError(f"{flag} takes a column and a row from 0, such as 3,0, not {quoted(text)}.")


def _contents(source: str) -> bytes:
    try:
        with nullcontext(sys.stdin.buffer) if source == "-" else Path(source).open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise MazeError(f"Cannot read {quoted(source, 200)}: {error.strerror}.") from None
    check_length(len(data))
    return data


def _decode_text(data: bytes) -> str:
    # A maze is all symbols, which the library takes for a sign of a wrong guess. Left to itself it
    # rejects box drawings, or finds that they read better in some East Asian encoding.
    return str(charset_normalizer.from_bytes(data, threshold=100, cp_isolation=_ENCODINGS).best())


def _decode_picture(data: bytes) -> Image.Image | None:
    """The picture in grey on white paper, or None if `data` is no picture."""
    try:
        with warnings.catch_warnings(action="ignore"):
            picture: Image.Image = Image.open(io.BytesIO(data), formats=_PICTURES)
            check_pixels(*picture.size)
            ImageOps.exif_transpose(picture, in_place=True)
            if picture.mode.startswith("I"):  # 16 bits, which `convert` would clip
                picture = picture.point(lambda shade: shade / 257)
            if not picture.has_transparency_data:
                return picture.convert("L")
            grey, opacity = picture.convert("RGBA").convert("LA").split()
            return Image.composite(grey, Image.new("L", grey.size, "white"), opacity)
    except UnidentifiedImageError:
        return None
    except MazeError:
        raise
    except Image.DecompressionBombError:
        limit = f"the limit is {MAX_IMAGE_PIXELS:,} pixels"
        raise MazeError(f"The picture is too large: {limit}.") from None
    except (OSError, ValueError, SyntaxError) as error:
        raise MazeError(f"The picture is damaged or cut off: {error}.") from None
