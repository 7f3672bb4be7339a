"""Measures how long a game has been visible on the screen."""

from collections.abc import Callable


class Stopwatch:
    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._earlier_seconds = 0.0
        self._since: float | None = None

    @property
    def seconds(self) -> float:
        return self._earlier_seconds + (0 if self._since is None else self._now() - self._since)

    def run(self, running: bool) -> None:
        self._earlier_seconds, self._since = self.seconds, self._now() if running else None

    def take(self) -> int:
        """Return the whole seconds counted since the last call, and carry over any fraction."""
        whole = int(self.seconds)
        self._earlier_seconds -= whole
        return whole
