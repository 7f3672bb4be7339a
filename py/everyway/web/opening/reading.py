"""The job that reads a source. It runs in the worker, so it knows nothing of the page."""

from dataclasses import replace
from typing import NamedTuple

from everyway.formats.readers import Options, Reading, find_link, read_image, read_link, read_text
from everyway.generators import Recipe, generating
from everyway.maze import Work


class Pixels(NamedTuple):
    width: int
    height: int
    grey: bytes


Source = str | Pixels


def reading(source: Source, options: Options) -> Work[Reading]:
    if isinstance(source, Pixels):
        return read_image(*source, options)
    if not (link := find_link(source)):
        return read_text(source, options)
    if not isinstance(link.source, Recipe):
        return read_link(link, options)
    # Made here rather than by the reader, so that a large maze can be cancelled.
    maze = yield from generating(link.source)
    result = read_link(replace(link, source=maze), options)
    return replace(result, link=result.link and link)
