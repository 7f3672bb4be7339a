"""From a file to text or pixels. The browser tells a picture by its content, and decodes it."""

import asyncio
from typing import Any

from js import URL, createImageBitmap
from pyodide.ffi import JsException, create_once_callable

from everyway.formats.readers.pictures.images import check_pixels
from everyway.formats.spelling import quoted
from everyway.maze import MazeError
from everyway.web import dom, files
from everyway.web.opening.reading import Pixels, Source
from everyway.web.slices import breathe

_PIXELS_AT_A_TIME = 300_000


async def load(file: Any) -> Source:
    files.check_size(file)
    content = file.slice()  # without the type that its name implies
    if not (size := await _picture_size(content)):
        text = await files.read_text(file)
        if not text or text.isspace():
            raise MazeError(f"{quoted(file.name)} is empty, so there is no maze to read.")
        return text
    check_pixels(*size)
    try:
        bitmap = await createImageBitmap(content)
        try:
            return await _grey(bitmap)
        finally:
            bitmap.close()
    except JsException:
        raise MazeError(
            f"The picture {quoted(file.name)} is damaged, or too large for this browser."
        ) from None


async def _picture_size(content: Any) -> tuple[int, int] | None:
    """The size that a picture's header gives: an image is not decoded until it is drawn."""
    image, ended, address = dom.make("img"), asyncio.Event(), URL.createObjectURL(content)
    image.onload = image.onerror = create_once_callable(lambda _: ended.set())
    image.src = address
    try:
        await ended.wait()
    finally:
        URL.revokeObjectURL(address)
    return (image.naturalWidth, image.naturalHeight) if image.naturalWidth else None


async def _grey(bitmap: Any) -> Pixels:
    """A strip at a time, so that the page stays alive and a large picture needs no large canvas."""
    width, height = bitmap.width, bitmap.height
    rows = min(height, _PIXELS_AT_A_TIME // width + 1)
    canvas = dom.make("canvas", width=width, height=rows)
    context = canvas.getContext("2d", dom.options(willReadFrequently=True))
    context.fillStyle, strips = "white", []
    for top in range(0, height, rows):
        context.globalCompositeOperation = "source-over"
        context.fillRect(0, 0, width, rows)
        context.globalCompositeOperation = "luminosity"  # on white, this leaves only the brightness
        context.drawImage(bitmap, 0, -top)
        strips.append(
            context.getImageData(0, 0, width, min(rows, height - top)).data.to_bytes()[::4]
        )
        await breathe()
    return Pixels(width, height, b"".join(strips))
