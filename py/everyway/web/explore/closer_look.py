"""Explore's closer look at the maze itself: distances, cell labels and facts."""

from collections.abc import Callable

from everyway.formats.labels import labeller
from everyway.formats.spelling import spell_position
from everyway.maze import UNREACHED, Cell
from everyway.maze.distances import measuring
from everyway.maze.facts import gathering_facts
from everyway.picture.marks import Stroke, disc
from everyway.picture.shading import distance_map, labels
from everyway.play.wording import plural
from everyway.web import dom, events
from everyway.web.board.layers import Layer, Patches, Still
from everyway.web.runner import Runner
from everyway.web.view import View

_LEGIBLE_SCALE = 22  # pixels to a cell


class CloserLook:
    def __init__(self, view: View, runner: Runner, layers_changed: Callable[[], None]) -> None:
        self._view, self._runner, self._layers_changed = view, runner, layers_changed
        events.on(dom.get("closer"), "toggle", lambda _: self._gather_facts())
        events.on(dom.get("shading"), "change", lambda _: self._update())
        events.on(dom.get("labelling"), "change", lambda _: self._labels_chosen())

    @property
    def is_measuring(self) -> bool:
        return "distance" in (dom.get("shading").value, dom.get("labelling").value)

    def enter(self) -> None:
        self.below: list[Layer] = []
        self.above: list[Layer] = []
        self._origin = self._view.session.maze.start
        dom.get("shading").value = dom.get("labelling").value = "none"  # they hide the routes
        dom.write("facts", "")
        self._gather_facts()
        self._update()

    def measure_from(self, cell: Cell) -> None:
        if not self.is_measuring:
            dom.get("shading").value, dom.get("closer").open = "distance", True
        self._origin = cell
        self._update()

    def _labels_chosen(self) -> None:
        board = self._view.board
        if dom.get("labelling").value != "none" and board.camera.scale < _LEGIBLE_SCALE:
            origin = board.camera.to_pixel(self._view.session.maze.grid.centre(self._origin))
            board.zoom(1.4 * _LEGIBLE_SCALE / board.camera.scale, origin)
        self._update()

    def _update(self) -> None:
        self._view.tasks.start(self._draw(), "closer look")

    async def _draw(self) -> None:
        maze, palette = self._view.session.maze, self._view.board.palette
        below: list[Layer] = []
        above: list[Layer] = []
        steps: list[int] = []
        if self.is_measuring:
            steps = await self._runner.run_nearby(len(maze.grid), measuring, maze, [self._origin])
            farthest = max(steps)
            dom.write("distance-from", f"cell {spell_position(maze.position(self._origin))}")
            dom.write("distance-most", f"{plural(farthest, 'step')} away")
            above.append(
                Still([Stroke(disc(maze.grid.centre(self._origin), 0.43), palette.player, 0.07)])
            )
            if dom.get("shading").value == "distance":
                below.append(Patches(lambda box: distance_map(maze, steps, farthest, box, palette)))

        def distance(cell: Cell) -> str:
            return "" if steps[cell] == UNREACHED else str(steps[cell])

        if (name := dom.get("labelling").value) != "none":
            label = distance if name == "distance" else labeller(maze, name)
            above.append(Patches(lambda box: labels(maze, label, box, palette), _LEGIBLE_SCALE))
        dom.show("distance-legend", self.is_measuring)
        self.below, self.above = below, above
        self._layers_changed()

    def _gather_facts(self) -> None:
        async def gather() -> None:
            maze = self._view.session.maze
            facts = await self._runner.run_nearby(len(maze.grid), gathering_facts, maze)
            for name, value in facts._asdict().items():
                title = name.replace("_", " ").capitalize()
                dom.get("facts").append(dom.make("dt", "", title), dom.make("dd", "", f"{value:,}"))

        if dom.get("closer").open and not dom.get("facts").children.length:
            self._view.tasks.start(gather(), "facts")
