"""Read a maze from a file's bytes, as a picture or as text. Not used in the browser."""

from pathlib import Path

import charset_normalizer

from everyway.formats.embedded_link import embedded_link, is_unchanged
from everyway.formats.readers.data_types import DEFAULT_OPTIONS, Options, Reading
from everyway.formats.readers.image.decode import decode_picture
from everyway.formats.readers.image.pixels import HEAD, check_bytes
from everyway.formats.readers.saved_picture import read_pixels
from everyway.formats.readers.text import read_text
from everyway.formats.readers.text.clean_text import check_length
from everyway.formats.readers.text.unsupported_files import refuse_by_name
from everyway.maze import MazeError, finish
from everyway.maze.limits import MAX_PICTURE_BYTES
from everyway.maze.spelling import quoted

_ENCODINGS = ["ascii", "utf_8", "utf_16", "utf_32", "latin_1"]


def read_file(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(MAX_PICTURE_BYTES + 1)
    except OSError as error:
        raise MazeError(f"Cannot read {quoted(str(path), 200)}: {error.strerror}.") from error


def read_bytes(data: bytes, options: Options = DEFAULT_OPTIONS) -> Reading:
    check_bytes(len(data))
    refuse_by_name(data[:HEAD].decode("latin-1"))
    link = embedded_link(data) or ""
    if link and is_unchanged(data):
        return read_text(link, options)
    if pixels := decode_picture(data):
        pixels = pixels._replace(link=link, is_edited=is_unchanged(data) is False)
        return finish(read_pixels(pixels, options))
    if link:  # an SVG within other text, such as a web page
        return read_text(link, options)
    check_length(len(data))
    return read_text(decode_text(data), options)


def decode_text(data: bytes) -> str:
    # A maze is all symbols, which the library takes for a sign of a wrong guess. Left to itself it
    # rejects box drawings, or finds that they read better in some East Asian encoding.
    guesses = charset_normalizer.from_bytes(data, threshold=100, cp_isolation=_ENCODINGS)
    # It would even take a few arrows in valid UTF-8 for Latin-1.
    utf_8 = [each for each in guesses if each.encoding == "utf_8" and b"\0" not in data]
    return str(utf_8[0] if utf_8 else guesses.best())
