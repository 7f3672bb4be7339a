"""Watch the queue of paths grow, clone and drop its way to every route."""

from collections import Counter, defaultdict
from itertools import pairwise

from everyway.maze import Cell, Route
from everyway.picture import figures
from everyway.picture.marks import Fill, Picture, Stroke, disc, path_of
from everyway.play.wording import plural
from everyway.solver.queue_search import Event, QueueSearch
from everyway.web import dom, notices
from everyway.web.board.painter import Painter
from everyway.web.watch.base import WatchView

MOST_PATHS = 2000

Move = tuple[Cell, Cell]


class SolverWatch(WatchView):
    def begin(self) -> None:
        self._search = QueueSearch(self.session.maze)
        self._event: Event | None = None
        self._tally: Counter[str] = Counter()
        self._held: Counter[Move] = Counter()  # how many paths in the queue take each step
        self._solved: set[Move] = set()
        self._outlines: dict[Move, str] = {}
        dom.write("watch-title", "The queue of growing paths")
        dom.show("watch-algorithm-field", False)
        dom.write(
            "watch-note",
            "Take the path at the front of the queue. If it has reached the star, it is a "
            "solution. If not, put a copy at the back for each way on; with no way on, drop it. "
            "Dots are the heads of the paths held, and the wide band is solved. "
            f"It stops past {MOST_PATHS:,} paths.",
        )

    def step(self) -> str | None:
        search = self._search
        self._event = event = search.step()
        self._tally[event.outcome] += 1
        self._tally["cloned"] += max(event.copies - 1, 0)
        if event.copies != 1:
            self._hold(event.path, event.copies - 1)
        for place in range(event.copies):
            self._hold(search.queue[-1 - place][-2:], 1)
        if event.outcome == "solution":
            self._solved.update(pairwise(event.path))
        if search.done:
            return (
                f"The queue is empty, so that is all: {plural(len(search.solutions), 'solution')}."
            )
        if len(search.queue) > MOST_PATHS:
            return (
                f"Stopped: the queue has passed {MOST_PATHS:,} paths, and every loop multiplies "
                "them. That is why Explore counts routes without listing them."
            )
        return None

    def report(self) -> None:
        search = self._search
        held = len(search.queue)
        facts = {
            "Solutions found": len(search.solutions),
            "Clones made": self._tally["cloned"],
            "Paths dropped": self._tally["dropped"],
        }
        words = "path held" if held == 1 else "paths held"
        self.show_figures(held, words, {name: f"{value:,}" for name, value in facts.items()})
        notices.caption(_told(self._event) if self._event else "One path, of no steps, is queued.")

    def draw(self, painter: Painter) -> None:
        maze, palette = self._search.maze, self.board.palette
        by_weight: dict[int, list[Move]] = defaultdict(list)
        for step, paths in self._held.items():
            by_weight[paths.bit_length()].append(step)
        picture: Picture = [Stroke(self._outline(list(self._solved)), palette.route(2), 0.5, 0.35)]
        for weight, steps in by_weight.items():
            picture.append(Stroke(self._outline(steps), palette.route(5), 0.06 + 0.03 * weight))
        heads = {path[-1] for path in self._search.queue}
        picture.append(
            Fill("".join(disc(maze.grid.centre(c), 0.2) for c in heads), palette.route(0))
        )
        if self._event and not self._search.done:
            front = self._outline(list(pairwise(self._event.path)))
            picture.append(Stroke(front, palette.player, 0.12))
        painter.draw(picture + figures.ends(maze, palette, self.board.figure_size))

    def _hold(self, path: Route, more: int) -> None:
        for step in pairwise(path):
            self._held[step] += more
            if not self._held[step]:
                del self._held[step]

    def _outline(self, steps: list[Move]) -> str:
        for step in steps:
            if step not in self._outlines:
                self._outlines[step] = path_of([self._search.maze.grid.path(*step)])
        return "".join(map(self._outlines.__getitem__, steps))


def _told(event: Event) -> str:
    path = f"A path of {plural(len(event.path) - 1, 'step')}"
    if event.outcome == "solution":
        return f"{path} has reached the star: a solution."
    if event.outcome == "dropped":
        return f"{path} has no way on, and is dropped."
    return f"{path} grows" + (
        f" and is cloned, to go {event.copies} ways." if event.copies > 1 else "."
    )
