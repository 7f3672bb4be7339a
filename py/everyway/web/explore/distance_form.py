"""Explore's form that shows each cell's distance from a chosen cell, and facts about the maze."""

from collections.abc import Callable
from dataclasses import replace

from everyway.app.explore.distance_options import DistanceOptions
from everyway.app.explore.maze_statistics import measure_maze
from everyway.app.play.messages import plural
from everyway.drawing.overlays import distance_map, labels
from everyway.drawing.primitives import Stroke, disc
from everyway.maze import Cell
from everyway.maze.distances import measure_distances
from everyway.maze.spelling import spell_position
from everyway.web import dom, events
from everyway.web.board.layers import Layer, PatchLayer, PictureLayer
from everyway.web.job_runner import JobRunner
from everyway.web.view import View

_LEGIBLE_SCALE = 22  # pixels to a cell


class DistanceForm:
    def __init__(self, view: View, runner: JobRunner, layers_changed: Callable[[], None]) -> None:
        self._view, self._runner, self._layers_changed = view, runner, layers_changed
        self.options = DistanceOptions(0)
        self.below: list[Layer] = []
        self.above: list[Layer] = []
        events.on(dom.get("closer"), "toggle", lambda _: self._gather_facts())
        events.on(dom.get("closer"), "change", lambda _: self._read_form())

    def enter(self) -> None:
        self.below, self.above = [], []
        self._gather_facts()
        self._set_options(DistanceOptions(self._view.session.maze.start))

    def measure_from(self, cell: Cell) -> None:
        if not self._view.session.maze.is_blocked(cell):
            dom.get("closer").open = True
            self._set_options(self.options.with_origin(cell))

    def _read_form(self) -> None:
        board, labelling = self._view.board, dom.get("labelling").value
        if (
            labelling not in ("none", self.options.labelling)
            and board.camera.scale < _LEGIBLE_SCALE
        ):
            origin = board.camera.to_pixel(self._view.session.maze.grid.centre(self.options.origin))
            board.zoom(1.4 * _LEGIBLE_SCALE / board.camera.scale, origin)
        self._set_options(
            replace(self.options, shading=dom.get("shading").value, labelling=labelling)
        )

    def _set_options(self, options: DistanceOptions) -> None:
        self.options = options
        dom.get("shading").value, dom.get("labelling").value = options.shading, options.labelling
        self._view.tasks.start(self._draw(options), "closer look")

    async def _draw(self, options: DistanceOptions) -> None:
        maze, palette = self._view.session.maze, self._view.board.palette
        below: list[Layer] = []
        above: list[Layer] = []
        steps: list[int] = []
        if options.is_measuring:
            steps = await self._runner.run_here_or_in_worker(
                len(maze.grid), measure_distances, maze, [options.origin]
            )
            farthest, ring = max(steps), disc(maze.grid.centre(options.origin), 0.43)
            dom.write("distance-from", f"cell {spell_position(maze.position(options.origin))}")
            dom.write("distance-most", f"{plural(farthest, 'step')} away")
            above.append(PictureLayer([Stroke(ring, palette.player, 0.07)]))
            if options.shading == "distance":
                below.append(
                    PatchLayer(lambda box: distance_map(maze, steps, farthest, box, palette))
                )
        if options.labelling != "none":
            label = options.label(maze, steps)
            above.append(PatchLayer(lambda box: labels(maze, label, box, palette), _LEGIBLE_SCALE))
        dom.show("distance-legend", options.is_measuring)
        self.below, self.above = below, above
        self._layers_changed()

    def _gather_facts(self) -> None:
        async def gather(cells: int) -> None:
            facts = await self._runner.run_here_or_in_worker(
                cells, measure_maze, self._view.session.maze
            )
            titles = (name.replace("_", " ").capitalize() for name in facts._fields)
            dom.list_facts("facts", dict(zip(titles, facts, strict=True)))

        dom.write("facts", "")
        if dom.get("closer").open:
            self._view.tasks.start(gather(len(self._view.session.maze.grid)), "facts")
