"""Reads a maze for the Open dialog's preview, as a job that can run in the background."""

from dataclasses import replace
from typing import NamedTuple

from everyway.app.teaching.recognise_paste import PasteSummary, summarise_paste
from everyway.formats.readers import Options, Reading, find_link, read_text
from everyway.formats.readers.image import Pixels
from everyway.formats.readers.link_or_json import read_link_in_steps
from everyway.formats.readers.saved_picture import read_pixels
from everyway.maze import MazeError, Work

Source = str | Pixels


class Outcome(NamedTuple):
    """The result of an import: a maze, an error, or a summary of several pasted links.

    If there is both a maze and an error, one of the user's overrides, such as the start, was
    invalid and was ignored.
    """

    reading: Reading | None = None
    error: MazeError | None = None
    several: PasteSummary | None = None  # in place of a reading


def read_for_preview(source: Source, options: Options) -> Work[Outcome]:
    """Read a maze from a text or picture, and return it or the error.

    If the user's `options` cause an error, such as a start on a wall, it tries again with fewer of
    them, so that there is still a maze to show. The result then holds both that maze and the error.
    """
    if isinstance(source, str) and (several := summarise_paste(source)):
        return Outcome(several=several)
    endless = replace(options, start=None, goals=[])
    attempts = [options, replace(options, goals=[]), endless, replace(endless, roles={})]
    first: MazeError | None = None
    for attempt, each in enumerate(attempts):
        try:
            if each not in attempts[:attempt]:
                return Outcome((yield from _read_source(source, each)), first)
        except MazeError as error:
            first = first or error
    return Outcome(None, first)


def _read_source(source: Source, options: Options) -> Work[Reading]:
    if isinstance(source, Pixels):
        return (yield from read_pixels(source, options))
    if link := find_link(source):  # which may take long to make, and so can be cancelled
        return (yield from read_link_in_steps(link, options))
    return read_text(source, options)
