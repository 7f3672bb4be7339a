"""From a recipe to a maze, stage by stage. Running, watching and redrawing share this code."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice

from everyway.generators.algorithms import ALGORITHMS
from everyway.generators.dice import Dice
from everyway.generators.exact_routes import WallSearch, standards
from everyway.generators.loops import check_loops, open_loops
from everyway.generators.network import Network
from everyway.generators.plot import STRIDE, Plot, Room, Steps, Wall
from everyway.generators.recipe import Recipe
from everyway.generators.tiles import TilePlot
from everyway.maze import Cell, Maze, MazeError, Work
from everyway.maze.work import Result, relay


@dataclass(frozen=True)
class Step:
    doors: bytearray  # live, and in the form of `Maze.doors`
    changed: Sequence[Cell]  # the cells whose doors changed since the last step
    focus: Sequence[Cell]  # where the algorithm stands
    stage: str
    progress: float  # from 0 to 1; it never falls


class Builder:
    """Unless `watched`, it shows only one in many of an algorithm's steps.

    Each stage takes a `share` of whatever progress is still to be made, since nobody can know
    beforehand how many stages there will be.
    """

    def __init__(self, recipe: Recipe, *, watched: bool = False) -> None:
        grid = recipe.grid
        self.plot = TilePlot(grid) if grid.tiled else Plot(grid)
        self.dice = Dice(recipe.seed)
        self._recipe = recipe
        self._start, self._goal = grid.usual_ends
        self._stride = 1 if watched else STRIDE
        self._stage, self._from, self._to = "", 0.0, 0.0

    def building(self) -> Work[Maze]:
        loops, routes = self._recipe.loops or 0, self._recipe.routes or 1
        yield from self.preparing()
        spare_walls = len(self.plot.walls) - len(self.plot.rooms) + 1
        check_loops(loops, spare_walls)
        if routes > 1:
            walls = yield from self._finding_walls(routes, spare_walls)
            yield from self._opening(f"Opening {routes} routes", walls, len(walls))
        else:
            yield from self.carving(0.6 if loops else 1)
            yield from self.looping(loops)
        self._begin("Done", 1)
        yield self._step(1)
        return self.plot.draft.maze(self._start, [self._goal])

    def preparing(self) -> Work[None]:
        return self.waiting("Preparing", 0.15, self.plot.surveying())

    def carving(self, share: float) -> Work[None]:
        """Make a perfect maze."""
        plot, algorithm = self.plot, ALGORITHMS[self._recipe.algorithm]
        if algorithm.adds_walls:
            yield from self.waiting("Clearing the ground", share / 2, plot.levelling())
        self._begin("Building walls" if algorithm.adds_walls else "Carving", share)
        yield from self._showing(algorithm.carve(plot, self.dice), len(plot.rooms) - 1)

    def looping(self, loops: int) -> Work[None]:
        if loops:
            standing = yield from self.waiting("Opening loops", 0.5, self.plot.standing_walls())
            check_loops(loops, len(standing))
            yield from self._opening("Opening loops", standing, loops)

    def waiting(self, stage: str, share: float, work: Work[Result]) -> Work[Result]:
        """Run `work`, in which there is nothing to watch."""
        self._begin(stage, share)
        return relay(work, self._step)

    def _finding_walls(self, routes: int, spare_walls: int) -> Work[list[Wall]]:
        """Carve perfect mazes until one has walls that would give it `routes` routes."""
        plot, stage = self.plot, f"Looking for {routes} routes"
        conceivable = routes <= 2 ** min(spare_walls, routes)  # no two take the same set of loops
        for standard in standards(plot) if conceivable else []:
            yield from self.carving(0.3)
            network = Network(plot.draft)
            search = WallSearch(plot, network, self.dice, routes)
            yield from self.waiting(stage, 0.2, network.mapping(self._start, self._goal))
            standing = yield from self.waiting(stage, 0.2, plot.standing_walls())
            yield from self.waiting(stage, 0.3, search.weighing(standing))
            if walls := (yield from self.waiting(stage, 0.5, search.choosing(standard))):
                return walls
            plot.clear()
            yield Step(plot.draft.doors, plot.draft.grid.cells, (), "Starting again", self._to)
        size = "x".join(map(str, self._recipe.size))
        raise MazeError(
            f"No {self._recipe.shape} maze of size {size} with exactly {routes} routes was found. "
            "Choose a larger size, or another number of routes."
        )

    def _opening(self, stage: str, walls: list[Wall], count: int) -> Work[None]:
        self._begin(stage, 1)
        steps = open_loops(self.plot, self.dice, walls, count)
        return self._showing(steps, self.plot.passages + count)

    def _showing(self, steps: Steps, passages: int) -> Work[None]:
        """Run `steps`, which end when the plot has that many `passages`."""
        before = self.plot.passages
        for focus in islice(steps, 0, None, self._stride):
            yield self._step((self.plot.passages - before) / (passages - before or 1), focus)

    def _begin(self, stage: str, share: float) -> None:
        self._stage, self._from, self._to = stage, self._to, self._to + (1 - self._to) * share

    def _step(self, done: float, focus: Sequence[Room] = ()) -> Step:
        plot = self.plot
        changed, plot.changed = plot.changed, []
        progress = min(self._to, self._from + done * (self._to - self._from))
        return Step(plot.draft.doors, changed, plot.cells(focus), self._stage, progress)


def progress_of(building: Work[Result]) -> Work[Result]:
    return relay(building, lambda step: step.progress)
