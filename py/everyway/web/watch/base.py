"""Play, pause, step and speed, for any algorithm that can take one step at a time."""

from time import monotonic

from everyway.play.wording import plural
from everyway.web import dom, events, notices
from everyway.web.board.board import Board
from everyway.web.board.painter import Painter
from everyway.web.loading import resource
from everyway.web.navigator import Navigator
from everyway.web.view import View

MOST_CELLS = 10_000
_STEPPING_EACH_FRAME = 0.008  # seconds


class WatchView(View):
    tab, panel = "explore", "watch-panel"

    def __init__(self, board: Board, navigator: Navigator) -> None:
        super().__init__(board, navigator)
        if not dom.get(self.panel):
            dom.mount("panels", resource(__name__, "panel.html"))
            events.on(dom.get("watch-speed"), "input", lambda _: _show_pace())
        self.commands |= {"Space": self._toggle, ".": self._single_step, "r": self.show}

    def begin(self) -> None:
        """Set the algorithm up."""

    def step(self) -> str | None:
        """Take a step. At the end, gives the last word."""
        raise NotImplementedError

    def report(self) -> None:
        """Bring the panel and the layers up to date with the steps taken."""

    def draw(self, painter: Painter) -> None: ...

    def enter(self) -> None:
        self._owed, self._over = 0.0, False
        self.session.reveal()
        self.board.fit()
        _show_pace()
        self.begin()
        self.report()
        self._set_playing(self.board.animated)
        if len(self.session.maze.grid) > MOST_CELLS:
            self._end(f"This maze is too large to watch: the limit is {MOST_CELLS:,} cells.")

    def paint(self, painter: Painter, seconds: float) -> bool:
        if self._playing:
            self._owed += min(seconds, 0.1) * _pace()
            steps, self._owed = divmod(self._owed, 1)
            self._advance(int(steps))
        self.draw(painter)
        return self._playing

    def show_figures(self, figure: int, words: str, facts: dict[str, str]) -> None:
        dom.write("watch-figure", f"{figure:,}")
        dom.write("watch-words", words)
        rows = (
            (dom.make("dt", "", name), dom.make("dd", "", text)) for name, text in facts.items()
        )
        dom.get("watch-facts").replaceChildren(*(part for row in rows for part in row))

    def _advance(self, steps: int) -> None:
        until, last_word = monotonic() + _STEPPING_EACH_FRAME, None
        for _ in range(steps):
            if (last_word := self.step()) or monotonic() > until:
                break
        if steps:
            self.report()
        if last_word:
            self._end(last_word)

    def _end(self, last_word: str) -> None:
        self._over = True
        self._set_playing(False)
        notices.caption(last_word, news=True)

    def _toggle(self) -> None:
        self._set_playing(not (self._playing or self._over))

    def _single_step(self) -> None:
        self._set_playing(False)
        if not self._over:
            self._advance(1)
            notices.announce(dom.get("caption").textContent)

    def _set_playing(self, playing: bool) -> None:
        self._playing = playing
        dom.write("watch-play", "Pause" if playing else "Play")
        dom.enable("watch-play", not self._over)
        dom.enable("watch-step", not self._over)
        self.board.redraw()


def _pace() -> int:
    """Steps a second."""
    return 2 << int(dom.get("watch-speed").value)


def _show_pace() -> None:
    dom.write("watch-pace", f"Speed: up to {plural(_pace(), 'step')} a second")
