"""Turns a recipe, the settings for a maze, into that maze, stage by stage.

The same stages serve plain generating, the animation of it, and new walls in the editor.
"""

from collections.abc import Generator, Sequence
from dataclasses import dataclass
from itertools import islice

from everyway.generators.algorithms import ALGORITHMS
from everyway.generators.dice import Dice
from everyway.generators.exact_routes import WallSearch, plan_attempts, weigh_walls
from everyway.generators.loops import check_loops, open_loops
from everyway.generators.maze_in_progress import (
    REPORT_EVERY,
    Carving,
    Layout,
    Room,
    Wall,
    map_with_progress,
    plan_rooms,
)
from everyway.generators.recipe import Recipe
from everyway.generators.reconnect import mend
from everyway.generators.routes_if_opened import build_tree
from everyway.generators.tiles import TileLayout, rooms_in
from everyway.maze import BLOCKED, Cell, Draft, Maze, MazeError, Work, format_size
from everyway.maze.work import Result, relay

_PREPARING = 0.15  # the share of the progress that laying out the rooms takes


@dataclass(frozen=True)
class Snapshot:
    """How a maze looks at one moment while it is being generated."""

    open_sides: bytearray  # as in a Maze, but it goes on changing
    changed: Sequence[Cell]  # the cells whose open sides changed since the last snapshot
    focus: Sequence[Cell]  # where the algorithm stands
    stage: str
    progress: float  # from 0 to 1; it never falls


Snapshots = Generator[Snapshot, None, Result]  # long work that yields snapshots


class Builder:
    """Runs the stages that generate a maze, and yields snapshots of it on the way.

    If `watched`, every step of the algorithm gets a snapshot, for an animation. Otherwise only a
    few do, to report progress.
    """

    def __init__(self, recipe: Recipe, layout: Layout, watched: bool) -> None:
        self.layout = layout
        self.dice = Dice(recipe.seed)
        self._recipe = recipe
        self._start, self._goal = layout.draft.grid.usual_ends
        self.inside = b""  # in an outline, a byte for each cell: 1 if it is part of the maze
        self._stride = 1 if watched else REPORT_EVERY
        self._stage, self._from, self._to = "", 0.0, _PREPARING

    def build(self) -> Snapshots[Maze]:
        loops, routes = self._recipe.loops or 0, self._recipe.routes or 1
        spare_walls = len(self.layout.walls) - len(self.layout.rooms) + 1
        if self._recipe.outline or self._recipe.text:
            yield from self._draw_outline()
        elif not self._recipe.bridges:  # else the limit is lower, and `add_loops` finds it
            check_loops(loops, spare_walls)
        if routes > 1:
            walls = yield from self._find_walls(routes, spare_walls)
            yield from self._open_walls(f"Opening {routes} routes", walls, len(walls))
        else:
            yield from self.make_perfect(0.6 if loops else 1)
            yield from self.add_loops(loops)
        self._begin("Done", 1)
        yield self._snapshot(1)
        return self.layout.draft.maze(self._start, [self._goal])

    def make_perfect(self, share: float) -> Snapshots[None]:
        """Generate a maze without loops, then cut it to any outline and add any bridges.

        `share` is the fraction of the remaining progress bar that this work fills.
        """
        layout, inside, bridges = self.layout, self.inside, self._recipe.bridges
        if not (inside or bridges):
            yield from self._carve(share)
            return
        yield from self._carve(share / 2)
        if inside:
            cutting = layout.cut_out(lambda room: not inside[room])
            yield from self.run_stage("Cutting out the outline", share / 4, cutting)
        if bridges:
            from everyway.generators.bridges import weave_bridges

            weaving = weave_bridges(layout, self.dice, bridges)
            yield from self.run_stage("Weaving bridges", share / 4, relay(weaving, lambda _: None))
        yield from self.run_stage("Mending", share / 2, mend(layout, self.dice))

    def _draw_outline(self) -> Snapshots[None]:
        from everyway.generators.outlines.stencil import cells_inside, far_ends

        self.inside = yield from self.run_stage("Preparing", 0.1, cells_inside(self._recipe))
        self._start, self._goal = far_ends(self.layout.grid, self.inside)

    def _carve(self, share: float) -> Snapshots[None]:
        layout, algorithm = self.layout, ALGORITHMS[self._recipe.algorithm]
        if algorithm.adds_walls:
            clearing = map_with_progress(lambda wall: layout.link(*wall), layout.walls)
            yield from self.run_stage("Clearing the ground", share / 2, clearing)
        self._begin("Building walls" if algorithm.adds_walls else "Carving", share)
        yield from self._show_steps(algorithm.carve(layout, self.dice), len(layout.rooms) - 1)

    def add_loops(self, loops: int) -> Snapshots[None]:
        if loops:
            standing = yield from self.run_stage("Opening loops", 0.5, self.layout.standing_walls())
            check_loops(loops, len(standing))
            yield from self._open_walls("Opening loops", standing, loops)

    def run_stage(self, stage: str, share: float, work: Work[Result]) -> Snapshots[Result]:
        """Run one stage of generating a maze, the generator `work`, and return its result.

        Yields snapshots for a progress bar labelled `stage`. The number of stages is not known in
        advance, so this one fills the fraction `share` of what is left of the bar.
        """
        self._begin(stage, share)
        return relay(work, lambda done: self._snapshot(done or 0))

    def _find_walls(self, routes: int, spare_walls: int) -> Snapshots[list[Wall]]:
        """Carve a maze without loops, and return walls to open to give it exactly `routes` routes.

        If a maze has no such walls, another is carved. After many tries, raise MazeError. It is
        raised at once if `spare_walls`, the number of walls that could be opened, is too few.
        """
        layout, stage = self.layout, f"Looking for {routes} routes"
        is_possible = routes <= 2 ** min(spare_walls, routes)  # no two take the same set of loops
        for demands in plan_attempts(layout) if is_possible else []:
            yield from self.make_perfect(0.3)
            mapping = build_tree(layout, self._start, self._goal)
            tree = yield from self.run_stage(stage, 0.2, mapping)
            standing = yield from self.run_stage(stage, 0.2, layout.standing_walls())
            if not standing:
                break
            weights = yield from self.run_stage(stage, 0.3, weigh_walls(layout, tree, standing))
            search = WallSearch(layout, tree, standing, weights, self.dice, routes)
            if walls := (yield from self.run_stage(stage, 0.5, search.choose_walls(demands))):
                return walls
            layout.clear()
            yield Snapshot(
                layout.draft.open_sides, layout.draft.grid.cells, (), "Starting again", self._to
            )
        size = format_size(self._recipe.size)
        raise MazeError(
            f"No {self._recipe.shape} maze of size {size} with exactly {routes} routes was found. "
            "Choose a larger size, or another number of routes."
        )

    def _open_walls(self, stage: str, walls: list[Wall], count: int) -> Snapshots[None]:
        self._begin(stage, 1)
        steps = open_loops(self.layout, self.dice, walls, count)
        return self._show_steps(steps, self.layout.passages + count)

    def _show_steps(self, steps: Carving, passages: int) -> Snapshots[None]:
        """Run a maze algorithm's `steps`, and yield snapshots of the maze as it changes.

        `passages` is how many walls will be open at the end. It is used to measure progress.
        """
        before = self.layout.passages
        for focus in islice(steps, 0, None, self._stride):
            yield self._snapshot((self.layout.passages - before) / (passages - before or 1), focus)

    def _begin(self, stage: str, share: float) -> None:
        self._stage, self._from, self._to = stage, self._to, self._to + (1 - self._to) * share

    def _snapshot(self, done: float, focus: Sequence[Room] = ()) -> Snapshot:
        layout, changed = self.layout, self.layout.take_changed()
        progress = min(self._to, self._from + done * (self._to - self._from))
        return Snapshot(
            layout.draft.open_sides, changed, layout.cells(focus), self._stage, progress
        )


def make_builder(recipe: Recipe, watched: bool = False) -> Snapshots[Builder]:
    """Return a Builder, ready to generate the maze in `recipe` from a grid of closed walls.

    With `watched`, that Builder will give a snapshot after every step, for an animation. Setting it
    up takes a while, so this function yields snapshots too, which only report progress.
    """
    grid = recipe.grid
    draft = Draft(grid, bytes([BLOCKED if grid.tiled else 0]) * len(grid))
    plan = yield from relay(
        plan_rooms(rooms_in(grid) if grid.tiled else grid),
        lambda done: Snapshot(draft.open_sides, (), (), "Preparing", _PREPARING * (done or 0)),
    )
    return Builder(recipe, (TileLayout if grid.tiled else Layout)(draft, plan), watched)


def build_maze(recipe: Recipe, watched: bool = False) -> Snapshots[Maze]:
    builder = yield from make_builder(recipe, watched)
    return (yield from builder.build())


def progress_of(work: Snapshots[Result]) -> Work[Result]:
    """Run the maze-generating `work`, yield its progress from 0 to 1, and return its result."""
    return relay(work, lambda snapshot: snapshot.progress)
