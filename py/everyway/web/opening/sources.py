"""From a file to text or pixels."""

from typing import Any

from everyway.formats.spelling import quoted
from everyway.maze import MazeError
from everyway.web import files
from everyway.web.opening.pictures import load_picture
from everyway.web.opening.reading import Source


async def load(file: Any) -> Source:
    if picture := await load_picture(file):
        return picture
    text = await files.read_text(file)
    if not text or text.isspace():
        raise MazeError(f"{quoted(file.name)} is empty, so there is no maze to read.")
    return text
