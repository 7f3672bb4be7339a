"""What replaces the whole maze: new walls in its outline, a blank grid, or a puzzle's clues."""

from collections.abc import Callable

from everyway.editing.remaking import blanking, refilling, suggested_size, what_stays
from everyway.formats.spelling import parse_number
from everyway.generators import Recipe, fresh_seed, parse_size
from everyway.maze import SHAPES, Grid, Maze, MazeError, Work, grid_class, make_grid
from everyway.maze.limits import MAX_GENERATED_CELLS
from everyway.puzzles.authoring import adding_clues
from everyway.web import dom, events, notices
from everyway.web.algorithm_menu import offer_algorithms
from everyway.web.runner import Runner
from everyway.web.view import View


class Remaking:
    def __init__(self, view: View, runner: Runner, made: Callable[[Maze], object]) -> None:
        self._view, self._runner, self._made = view, runner, made
        shapes = (dom.make("option", "", grid_class(shape).title, value=shape) for shape in SHAPES)
        dom.get("blank-shape").append(*shapes)
        events.on(dom.get("refill-form"), "submit", self._submitted)
        events.on(dom.get("blank-form"), "submit", self._submitted)
        events.on(dom.get("blank-shape"), "change", lambda _: _suggest_size(view.session.maze.grid))
        events.action("add-clues", lambda: view.tasks.start(self._add_clues(), "remaking"))
        events.action("stop-remaking", self.cancel)

    def offer(self, grid: Grid) -> None:
        offer_algorithms("refill-algorithm", Recipe(grid.shape))
        dom.write("refill-note", what_stays(grid))
        dom.get("blank-shape").value = grid.shape
        _suggest_size(grid)

    def cancel(self) -> None:
        self._view.tasks.cancel("remaking")
        for form in ("refill", "blank"):
            notices.clear_alert(f"{form}-problems")

    def _submitted(self, event: events.Event) -> None:
        event.preventDefault()
        self.cancel()
        self._view.tasks.start(self._remake(event.target.id.removesuffix("-form")), "remaking")

    async def _remake(self, form: str) -> None:
        maze = self._view.session.maze
        try:
            if form == "blank":
                size = parse_size(dom.get("blank-size").value)
                grid = make_grid(dom.get("blank-shape").value, size, MAX_GENERATED_CELLS)
                await self._run(grid, blanking, grid, dom.get("blank-walled").checked)
            else:
                loops = parse_number(dom.get("refill-loops").value.strip() or "0", "loops")
                algorithm = dom.get("refill-algorithm").value
                await self._run(maze.grid, refilling, maze, algorithm, fresh_seed(), loops)
        except MazeError as error:
            notices.alert(str(error), f"{form}-problems")

    async def _add_clues(self) -> None:
        maze = self._view.session.maze
        await self._run(maze.grid, adding_clues, maze, fresh_seed())

    async def _run(self, grid: Grid, work: Callable[..., Work[Maze]], *arguments: object) -> None:
        def progressed(share: float) -> None:
            dom.show("remaking")
            dom.get("remaking-progress").value = share

        try:
            maze = await self._runner.run_nearby(len(grid), work, *arguments, listener=progressed)
        finally:
            dom.show("remaking", False)
        self._made(maze)


def _suggest_size(grid: Grid) -> None:
    shape = dom.get("blank-shape").value
    dom.write("blank-size-label", grid_class(shape).size_label)
    dom.get("blank-size").defaultValue = suggested_size(shape, grid)  # a typed one stays
