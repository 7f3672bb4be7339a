"""The job that reads a source. It runs in the worker, so it knows nothing of the page."""

from dataclasses import replace

from everyway.formats.readers import Options, Reading, find_link, read_link, read_text
from everyway.formats.readers.pictures import Pixels, read_picture
from everyway.generators import Recipe, generating
from everyway.maze import Work

Source = str | Pixels


def reading(source: Source, options: Options) -> Work[Reading]:
    if isinstance(source, Pixels):
        return (yield from read_picture(source, options))
    if not (link := find_link(source)):
        return read_text(source, options)
    if not isinstance(link.source, Recipe):
        return read_link(link, options)
    # Made here rather than by the reader, so that a large maze can be cancelled.
    maze = yield from generating(link.source)
    result = read_link(replace(link, source=maze), options)
    return replace(result, link=result.link and link)
