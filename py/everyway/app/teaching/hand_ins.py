"""Writes and reads hand-ins: links by which pupils submit their work on one or more mazes.

A hand-in is the mazes' link plus the keys `name` and `hand-in`. The latter is compressed text with
a line for each maze, which is empty if the pupil did nothing there. For example:

    2 0 75;0 1 4,ab,abccb

    2 0 75   2 hints, the answer not revealed (1 if it was), and 75 seconds
    0 1 4    the numbers that the letters stand for: a = 0, b = 1 and c = 4
    ab       the path that the pupil is walking
    abccb    an answer; any more follow after commas

To get a path's cells, keep a running total of its letters. `abccb` is 0 1 4 4 1, and so the cells
0, 1, 5, 9 and 10. This needs no maze to write or read.

Older links (`v=2`) have the numbers in place of the letters: `2 0 75,0 1,0 1 4 4 1`.
"""

import unicodedata
from dataclasses import replace
from functools import lru_cache
from itertools import accumulate
from operator import sub
from typing import NamedTuple

from everyway.app.play.game import Find
from everyway.app.play.progress import Progress
from everyway.levels.maze_or_recipe import Source
from everyway.levels.titles import title_of
from everyway.links.link import Link
from everyway.links.whole_maze import deflate, inflate
from everyway.maze import Cell, MazeError
from everyway.maze.limits import MAX_NAME_LENGTH

_LARGEST_NUMBER = 10**9
_FIRST_LETTER = ord("a")


class Attempt(NamedTuple):
    """What a pupil did on one maze: their answers, current path, hints used and time taken.

    `finds` holds the answers: routes or, in a puzzle about which wall to open, the walls tried.
    """

    finds: tuple[Find, ...] = ()
    trail: tuple[Cell, ...] = ()
    hints: int = 0
    revealed: bool = False
    seconds: int = 0


NOT_ATTEMPTED = Attempt()


class HandIn(NamedTuple):
    """One pupil's submitted homework: their name, the mazes set, and their attempt at each."""

    name: str
    task: Link  # the pack or the maze that was set, without any other keys
    attempts: tuple[Attempt, ...]

    @property
    def sources(self) -> tuple[Source, ...]:
        return self.task.sources


def hand_in_of(name: str, link: Link, progress: Progress) -> HandIn:
    """Return the homework that the pupil called `name` submits for the mazes in `link`.

    Their work on each maze is taken from `progress`, their saved games.
    """
    records = (progress.record(source).counted for source in link.sources)
    attempts = (Attempt(r.found, r.trail, r.hints, r.revealed, r.seconds) for r in records)
    return HandIn(_tidy_name(name), _task_link(link), tuple(attempts))


def task_title(link: Link) -> str:
    title = (link.pack.title or "Untitled pack") if link.pack else link.title
    return _tidy(title or title_of(link.source))


def hand_in_link(hand_in: HandIn) -> Link:
    word = deflate("\n".join(map(_attempt_to_line, hand_in.attempts)).encode())
    return replace(hand_in.task, extras={"name": hand_in.name, "hand-in": word})


def read_hand_in(link: Link) -> HandIn:
    try:
        lines = inflate(link.extras["hand-in"]).decode().split("\n")
        if link.intact is False or len(lines) != len(link.sources):
            raise ValueError(link)
        return HandIn(
            _tidy_name(link.extras["name"]), _task_link(link), tuple(map(_attempt_from_line, lines))
        )
    except (MazeError, LookupError, ValueError):
        raise MazeError("This link was cut short or changed. Ask for it again.") from None


def _task_link(link: Link) -> Link:
    return Link(link.sources[0], reveal=link.reveal, title=link.title, pack=link.pack)


def _tidy(text: str) -> str:
    """Normalise accents and spaces, and remove control characters."""
    words = " ".join(unicodedata.normalize("NFC", text).split())
    return "".join(each for each in words if unicodedata.category(each) not in ("Cc", "Cs"))


def _tidy_name(name: str) -> str:
    if not 1 <= len(tidy := _tidy(name)) <= MAX_NAME_LENGTH:
        raise MazeError(f"A name has from 1 to {MAX_NAME_LENGTH} characters.")
    return tidy


def _attempt_to_line(attempt: Attempt) -> str:
    if attempt == NOT_ATTEMPTED:
        return ""
    walks = [[*map(sub, cells, (0, *cells))] for cells in (attempt.trail, *attempt.finds)]
    # Smallest first, so that a letter means much the same on every line, which compresses well.
    listed = sorted({step for walk in walks for step in walk}, key=lambda step: (abs(step), step))
    letters = {step: chr(code) for code, step in enumerate(listed, _FIRST_LETTER)}
    head = f"{attempt.hints} {attempt.revealed:d} {attempt.seconds};{' '.join(map(str, listed))}"
    return ",".join([head, *("".join(letters[step] for step in walk) for walk in walks)])


def _attempt_from_line(line: str) -> Attempt:
    if not line:
        return NOT_ATTEMPTED
    head, *walks = line.split(",")
    numbers, _, listed = head.partition(";")
    hints, revealed, seconds = map(int, numbers.split())
    if not (0 <= hints < _LARGEST_NUMBER and 0 <= seconds < _LARGEST_NUMBER):
        raise ValueError(numbers)
    trail, *finds = (_cells(walk, listed) for walk in walks)
    return Attempt(tuple(finds), trail, hints, bool(revealed), seconds)


@lru_cache(maxsize=2000)  # pupils in a class mostly hand in the same routes
def _cells(walk: str, listed: str) -> tuple[Cell, ...]:
    steps = {chr(code): int(step) for code, step in enumerate(listed.split(), _FIRST_LETTER)}
    return tuple(accumulate(map(steps.__getitem__, walk) if steps else map(int, walk.split())))
