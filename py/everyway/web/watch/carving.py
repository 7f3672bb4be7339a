"""Watch a recipe's algorithm make the maze."""

from dataclasses import replace

from everyway.generators import ALGORITHMS, carving
from everyway.generators import Snapshot as Step
from everyway.maze import Box, Cell
from everyway.picture import figures
from everyway.picture.marks import Fill, Picture, path_of
from everyway.picture.walls import cells_in, walls
from everyway.web import dom, events, notices
from everyway.web.algorithm_menu import offer_algorithms
from everyway.web.board.board import Board
from everyway.web.board.layers import Patches
from everyway.web.board.painter import Painter
from everyway.web.navigator import Navigator
from everyway.web.watch.base import MOST_CELLS, WatchView


class CarvingWatch(WatchView):
    def __init__(self, board: Board, navigator: Navigator) -> None:
        super().__init__(board, navigator)
        events.on(dom.get("watch-algorithm"), "change", lambda event: self._use(event.target.value))

    def begin(self) -> None:
        recipe = self.session.recipe
        self._steps = carving(recipe) if recipe and len(recipe.grid) <= MOST_CELLS else None
        self._latest: Step | None = next(self._steps, None) if self._steps else None
        self._taken = 0
        self._changed: set[Cell] = set()
        self._layer = Patches(self._patch)
        dom.write("watch-title", "Making the maze")
        dom.show("watch-algorithm-field", recipe)
        dom.write("watch-note", ALGORITHMS[recipe.algorithm].texture if recipe else "")
        if recipe:
            offer_algorithms("watch-algorithm", recipe)

    def step(self) -> str | None:
        if self._steps is None:
            return "This maze was drawn or imported, so there is no algorithm to watch."
        self._latest = next(self._steps, None)
        if self._latest is None:
            return "The maze is made."
        self._taken += 1
        self._changed.update(self._latest.changed)
        return None

    def report(self) -> None:
        board, latest = self.board, self._latest
        self._layer.forget(map(self.session.maze.grid.centre, self._changed))
        if self._changed or not (latest and self._taken):
            board.layer([self._layer if latest else board.walls])
        self._changed = set()
        self.show_figures(self._taken, "step" if self._taken == 1 else "steps", {})
        notices.caption(f"{latest.stage[:1].upper()}{latest.stage[1:]}." if latest else "")

    def draw(self, painter: Painter) -> None:
        maze, board = self.session.maze, self.board
        if self._latest:
            focus = path_of(map(maze.grid.outline, self._latest.focus), closed=True)
            painter.draw([Fill(focus, board.palette.player, 0.7)])
        else:
            painter.draw(figures.ends(maze, board.palette, board.figure_size))

    def _patch(self, box: Box) -> Picture:
        if self._latest is None:
            return []
        grid, doors, palette = (
            self.session.maze.grid,
            self._latest.doors,
            self.board.palette,
        )
        untouched = (grid.outline(cell) for cell in cells_in(grid, box) if not doors[cell])
        shade = Fill(path_of(untouched, closed=True), palette.faint, 0.5)
        return [shade, *walls(grid, doors, box, palette.wall(grid))]

    def _use(self, algorithm: str) -> None:
        if recipe := self.session.recipe:
            self.navigator.go(replace(self.link, source=replace(recipe, algorithm=algorithm)))
