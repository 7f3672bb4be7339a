"""The two forms that replace the whole maze: new walls within its outline, and a blank grid."""

from collections.abc import Callable

from everyway.editing.remaking import blanking
from everyway.formats.spelling import parse_number
from everyway.generators import DEFAULT_SIZES, Recipe, fresh_seed, parse_size, regenerating
from everyway.maze import Maze, MazeError, Work, make_grid
from everyway.maze.limits import MAX_GENERATED_CELLS
from everyway.web import dom, events, notices
from everyway.web.algorithm_menu import offer_algorithms
from everyway.web.runner import Runner
from everyway.web.view import View

_WHAT_STAYS = {  # by whether the maze is of tiles
    False: "Blocked cells, the start and the goals stay, so block an outline first.",
    True: "Every tile is laid anew. The start and the goals stay, or move a step.",
}


class Remaking:
    def __init__(self, view: View, runner: Runner, made: Callable[[Maze], object]) -> None:
        self._view, self._runner, self._made = view, runner, made
        events.on(dom.get("refill-form"), "submit", self._submitted)
        events.on(dom.get("blank-form"), "submit", self._submitted)
        events.on(dom.get("blank-shape"), "change", lambda _: _suggest_size())
        events.action("stop-remaking", self.cancel)

    def offer(self, maze: Maze) -> None:
        """Fit the forms to a maze's grid."""
        offer_algorithms("refill-algorithm", Recipe(maze.shape))
        dom.write("refill-note", _WHAT_STAYS[maze.grid.tiled])
        dom.get("blank-shape").value = maze.shape
        _suggest_size(maze.grid.size)

    def cancel(self) -> None:
        self._view.tasks.cancel("remaking")
        for form in ("refill", "blank"):
            notices.clear_alert(f"{form}-problems")

    def _submitted(self, event: events.Event) -> None:
        event.preventDefault()
        self.cancel()
        self._view.tasks.start(self._remake(event.target.id.removesuffix("-form")), "remaking")

    async def _remake(self, form: str) -> None:
        try:
            self._made(await (self._blank() if form == "blank" else self._refill()))
        except MazeError as error:
            notices.alert(str(error), f"{form}-problems")

    async def _blank(self) -> Maze:
        size = parse_size(dom.get("blank-size").value)
        grid = make_grid(dom.get("blank-shape").value, size, MAX_GENERATED_CELLS)
        return await self._run(len(grid), blanking, grid, dom.get("blank-walled").checked)

    async def _refill(self) -> Maze:
        maze = self._view.session.maze
        loops = parse_number(dom.get("refill-loops").value.strip() or "0", "loops")
        choices = dom.get("refill-algorithm").value, fresh_seed(), loops
        return await self._run(len(maze.grid), regenerating, maze, *choices)

    async def _run(self, cells: int, job: Callable[..., Work[Maze]], *arguments: object) -> Maze:
        def progressed(share: float) -> None:
            dom.show("remaking")
            dom.get("remaking-progress").value = share

        try:
            return await self._runner.run_nearby(cells, job, *arguments, listener=progressed)
        finally:
            dom.show("remaking", False)


def _suggest_size(size: tuple[int, ...] = ()) -> None:
    shape = dom.get("blank-shape").value
    dom.write("blank-size-label", "Rings" if shape == "circle" else "Columns × rows")
    dom.get("blank-size").value = "x".join(map(str, size or DEFAULT_SIZES[shape]))
