"""Play, pause, step and speed, for any algorithm that can be shown a step at a time."""

from collections.abc import Callable
from time import monotonic
from typing import Protocol

from everyway.maze import Box, Cell, Maze
from everyway.picture.marks import Picture
from everyway.picture.palette import Palette

MOST_CELLS = 10_000

_STEPPING_EACH_FRAME = 0.008  # seconds
_LONGEST_FRAME = 0.1  # so that a hidden tab builds up no debt of steps


class Show(Protocol):
    """An algorithm at work on a maze."""

    maze: Maze
    title: str
    note: str
    last_word: str  # empty until it is over
    changed: set[Cell]  # where `floor` has changed, for its viewer to read and empty

    def step(self) -> bool:
        """Go on a little. True if there is something new to see."""

    def headline(self) -> tuple[int, str]: ...
    def facts(self) -> dict[str, int]: ...
    def caption(self) -> str: ...
    def floor(self, box: Box, palette: Palette) -> Picture: ...
    def figures(self, palette: Palette, size: float) -> Picture: ...


class Playback:
    """It begins paused, before the first step."""

    def __init__(self, begin: Callable[[], Show]) -> None:
        self._begin = begin
        self.show = begin()
        self.is_playing = False
        self._owed = 0.0  # steps

    @property
    def last_word(self) -> str:
        if len(self.show.maze.grid) > MOST_CELLS:
            return f"This maze is too large to watch: the limit is {MOST_CELLS:,} cells."
        return self.show.last_word

    @property
    def is_moving(self) -> bool:
        return self.is_playing or self._owed >= 1

    def toggle(self) -> None:
        self.is_playing, self._owed = not (self.is_playing or self.last_word), 0

    def step(self) -> None:
        """Pause, and ask for one step more. `advance` takes it."""
        self._owed = 1 + (0 if self.is_playing else int(self._owed))
        self.is_playing = False

    def again(self, begin: Callable[[], Show] | None = None) -> None:
        """From the first step, of this show or another, as paused or as playing as it was."""
        self._begin = begin or self._begin
        self.show, self._owed = self._begin(), 0

    def advance(self, seconds: float, pace: int) -> bool:
        """Take the steps due `seconds` on, at `pace` a second. True if there is news to show."""
        if self.is_playing:
            self._owed = self._owed % 1 + max(min(seconds, _LONGEST_FRAME) * pace, self._owed >= 1)
        owed, until = self._owed, monotonic() + _STEPPING_EACH_FRAME
        while self._owed >= 1 and not self.last_word:
            self._owed -= self.show.step()
            if monotonic() > until:
                break
        if self.last_word:
            self.is_playing, self._owed = False, 0
        return self._owed != owed
