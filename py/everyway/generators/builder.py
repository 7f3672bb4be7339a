"""From a recipe to a maze, stage by stage. Running, watching and redrawing share this code."""

from collections.abc import Generator, Iterable, Sequence
from dataclasses import dataclass
from itertools import islice

from everyway.generators.algorithms import ALGORITHMS
from everyway.generators.dice import Dice
from everyway.generators.exact_routes import WallSearch, standards
from everyway.generators.loops import check_loops, open_loops
from everyway.generators.network import Network
from everyway.generators.plot import STRIDE, Plot, Room, Steps
from everyway.generators.recipe import Recipe
from everyway.generators.tiles import TilePlot
from everyway.maze import Cell, Maze, MazeError, Work
from everyway.maze.work import Result


@dataclass(frozen=True)
class Step:
    doors: bytearray  # live, and in the form of `Maze.doors`
    changed: Sequence[Cell]  # the cells whose doors changed since the last step
    focus: Sequence[Cell]  # where the algorithm stands
    stage: str
    progress: float  # from 0 to 1; it never falls


Building = Generator[Step, None, Result]


class Builder:
    """Unless `watched`, it passes over most steps and leaves the focus out of the rest."""

    def __init__(self, recipe: Recipe, *, watched: bool = False) -> None:
        grid = recipe.grid
        self.recipe = recipe
        self.plot = TilePlot(grid) if grid.tiled else Plot(grid)
        self.dice = Dice(recipe.seed)
        self.start, self.goal = 0, len(grid) - 1
        if grid.shape == "circle":
            self.start, self.goal = grid.cell_at(0, grid.rows - 1), 0
        self._watched = watched
        self._stage, self._from, self._to = "", 0.0, 0.0

    def building(self) -> Building[Maze]:
        loops, routes = self.recipe.loops or 0, self.recipe.routes or 1
        yield from self.preparing()
        spare_walls = len(self.plot.walls) - len(self.plot.rooms) + 1
        check_loops(loops, spare_walls)
        if routes > 1:
            yield from self._making_routes(routes, spare_walls)
        else:
            yield from self.carving(0.6 if loops else 1)
            yield from self.looping(loops)
        self.begin("Done", 1)
        yield self._step(1)
        return self.plot.draft.maze(self.start, [self.goal])

    def preparing(self) -> Building[None]:
        self.plot.clear()
        self.begin("Preparing", 0.15)
        yield from self.waiting(self.plot.surveying())

    def carving(self, share: float) -> Building[None]:
        """Make a perfect maze."""
        plot, algorithm = self.plot, ALGORITHMS[self.recipe.algorithm]
        if algorithm.adds_walls:
            self.begin("Clearing the ground", share / 2)
            yield from self.waiting(plot.levelling())
        self.begin("Building walls" if algorithm.adds_walls else "Carving", share)
        yield from self.showing(algorithm.carve(plot, self.dice), len(plot.rooms) - 1)

    def looping(self, loops: int) -> Building[None]:
        if loops:
            self.begin("Opening loops", 0.5)
            standing = yield from self.waiting(self.plot.standing_walls())
            check_loops(loops, len(standing))
            self.begin("Opening loops", 1)
            steps = open_loops(self.plot, self.dice, standing, loops)
            yield from self.showing(steps, self.plot.passages + loops)

    def _making_routes(self, routes: int, spare_walls: int) -> Building[None]:
        plot, stage = self.plot, f"Looking for {routes} routes"
        possible = routes.bit_length() <= spare_walls + 1  # a loop at most doubles the bound
        for differences in standards(plot) if possible else []:
            yield from self.carving(0.3)
            network = Network(plot.draft)
            search = WallSearch(network, self.dice, routes)
            self.begin(stage, 0.2)
            yield from self.waiting(network.mapping(self.start, self.goal))
            self.begin(stage, 0.2)
            standing = yield from self.waiting(plot.standing_walls())
            self.begin(stage, 0.3)
            yield from self.waiting(search.weighing(plot, standing))
            self.begin(stage, 0.5)
            if walls := (yield from self.waiting(search.choosing(differences))):
                self.begin(f"Opening {routes} routes", 1)
                steps = open_loops(plot, self.dice, walls, len(walls))
                yield from self.showing(steps, plot.passages + len(walls))
                return
            plot.clear()
            self.begin("Starting again", 0)
            yield Step(plot.draft.doors, plot.draft.grid.cells, (), self._stage, self._to)
        size = "x".join(map(str, self.recipe.size))
        raise MazeError(
            f"No {self.recipe.shape} maze of size {size} was found with exactly {routes} routes. "
            "Choose a larger size, or another number of routes."
        )

    def begin(self, stage: str, share: float) -> None:
        """Start a stage that takes `share` of the progress still to be made."""
        self._stage, self._from, self._to = stage, self._to, 1 - (1 - self._to) * (1 - share)

    def showing(self, steps: Steps, passages: int) -> Building[None]:
        """Run `steps`, which end when the plot has that many `passages`."""
        before = self.plot.passages
        for focus in islice(steps, 0, None, 1 if self._watched else STRIDE):
            done = (self.plot.passages - before) / (passages - before or 1)
            yield self._step(done, focus if self._watched else ())

    def waiting(self, work: Work[Result]) -> Building[Result]:
        """Run `work`, in which there is nothing to see."""
        try:
            while True:
                yield self._step(next(work))
        except StopIteration as end:
            result: Result = end.value
            return result

    def _step(self, done: float, focus: Iterable[Room] = ()) -> Step:
        plot = self.plot
        changed, plot.changed = plot.changed, []
        cells = [cell for room in focus for cell in plot.cells(room)]
        progress = min(self._to, self._from + done * (self._to - self._from))
        return Step(plot.draft.doors, changed, cells, self._stage, progress)


def progress_of(building: Building[Result]) -> Work[Result]:
    try:
        while True:
            yield next(building).progress
    except StopIteration as end:
        result: Result = end.value
        return result
