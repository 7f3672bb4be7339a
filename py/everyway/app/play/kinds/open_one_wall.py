"""The Doors puzzle: open the one wall that gives the maze a required number of routes.

Here a *find*, an answer that the player has tried, is the pair of cells either side of a wall.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from math import dist

from everyway.app.play.controls import steering
from everyway.app.play.controls.walk import WalkControls
from everyway.app.play.game import DOOR, Find, Game, connected_start
from everyway.app.play.kinds.protocol import Hint, Kind, Refusal, Summary
from everyway.app.play.messages import plural
from everyway.app.play.rule_labels import Chip
from everyway.drawing import doors_puzzle, sprites
from everyway.drawing.palette import Palette
from everyway.drawing.primitives import Picture, Stroke, disc
from everyway.maze import OUTSIDE, Cell, Maze, Passage, Point, Route, Work, between, finish
from everyway.puzzles.doors_puzzle import (
    MOST_ROUTES,
    describe_target,
    door_hints,
    find_door,
    find_doors,
    openable_walls,
    with_wall_opened,
)
from everyway.solver.listing.routes import list_first_routes

_NEAR_A_WALL = 0.36
_MOST_ROUTES_PLAYED = 16


class Doors(Kind):
    name = "Doors"
    finds_are_routes = False
    has_small_details = True

    def __init__(self, maze: Maze) -> None:
        super().__init__(maze)
        self._target = maze.target or 0
        self._routes_by_wall: dict[Find, list[Route]] = {}
        self.goal = describe_target(maze)

    @cached_property
    def openable_walls(self) -> frozenset[Passage]:
        return frozenset(openable_walls(self.maze))

    def controls(self, game: Game) -> WalkControls:
        return DoorControls(game, self.openable_walls)

    def find(self, game: Game) -> Find | None:
        return next((wall for wall in game.marked(DOOR) if self.accepts(wall)), None)

    def accepts(self, find: Find) -> bool:
        return find in self.openable_walls

    def remark(self, game: Game, is_new: bool) -> str:
        door = self.find(game)
        if not (door and is_new):
            return ""
        added = plural(len(self._routes(door)) - len(self._routes(())), "route")
        if self.is_won([door]):
            return f"That door adds {added}, which makes {self._target}."
        if len(self._routes(door)) > MOST_ROUTES:
            return f"That door makes far more than {self._target}."
        return f"That door adds {added}, which makes {self._count_text(door)}, not {self._target}."

    def chips(self, game: Game) -> list[Chip]:
        now = self._count_text(self.find(game) or ())
        return [
            Chip("door", "Open one wall"),
            Chip("target", "Routes", progress=f"{now} now, {self._target} wanted"),
        ]

    def lanes(self, game: Game) -> dict[int, Route]:
        """Return the routes to draw: the new ones made by the wall that the player has just opened.

        If it was the right wall, the routes that the maze had before are included too. The keys
        number the routes from 1, shortest first. With no wall open, the result is empty.
        """
        door = self.find(game) or ()
        hidden = [] if door and self.is_won([door]) else self._routes(())
        return {n: route for n, route in enumerate(self._routes(door), 1) if route not in hidden}

    def picture(self, game: Game, palette: Palette) -> Picture:
        door = self.find(game)
        picture = doors_puzzle.draw_wall_ends(self.maze.grid, self.openable_walls, palette)
        for wall in [door] if door else game.found:  # a count could pass for a route's number
            colour = palette.bend if self.is_won([wall]) else palette.wrong
            label = "" if wall == door else self._count_text(wall)
            picture += doors_puzzle.draw_tried_wall(
                self.maze.grid, (wall[0], wall[1]), label, colour, palette
            )
        return picture

    def shown(self, game: Game) -> Maze:
        return self._maze_with_door(self.find(game) or ())

    @property
    def can_hint(self) -> bool:
        return True

    def next_hint(self, game: Game, hinted: Sequence[str]) -> Work[Hint | None]:
        hints = yield from door_hints(self.maze)
        if not hints:
            return Hint("", f"No wall here makes exactly {plural(self._target, 'route')}.")
        number = min(len(hinted), len(hints) - 1)
        hint = hints[number]
        return WallsHint(
            f"door {number}",
            hint.words,
            action="Open it" if hint.walls == (hint.wall,) else "",
            title=hint.technique,
            look=hint.question,
            wall=hint.wall,
            routes=hint.routes,
            walls=hint.walls,
        )

    def find_answers(self) -> Work[list[Find]]:
        door = yield from find_door(self.maze)
        return [door] if door else []

    def draw_find(self, find: Find, colour: str, width: float) -> Picture:
        grid, cells = self.maze.grid, connected_start(self.maze, find)
        if len(cells) != 2:
            return []
        wall = cells[0], cells[1]
        ring = Stroke(disc(grid.gap(*wall), 0.62), colour, 0.07)
        return [*doors_puzzle.highlight_walls(grid, [wall], colour, 0.16), ring]

    def find_caption(self, find: Find, number: int) -> str:
        return f"Try {number}"

    def answer_caption(self, answer: Find, answers: Sequence[Find]) -> str:
        return "Open the ringed wall"

    def refusal(self, find: Find) -> Refusal:
        return Refusal("There is no wall to open there.")

    def is_won(self, found: Sequence[Find]) -> bool:
        return any(len(self._routes(wall)) == self._target for wall in found)

    def misses(self, found: Sequence[Find]) -> int:
        return sum(not self.is_won([wall]) for wall in found)

    def summarise(self) -> Work[Summary]:
        doors = len((yield from find_doors(self.maze)))
        walls, routes = plural(len(self.openable_walls), "wall"), plural(self._target, "route")
        if doors > 1:
            note = f"Of {walls}, {doors} make exactly {routes}."
            return Summary("You found a door", 1, f"of {walls}", note)
        note = f"Of {walls}, only this one makes exactly {routes}."
        return Summary("You found the one door", 1, f"of {walls}", note)

    def _maze_with_door(self, wall: Find) -> Maze:
        return with_wall_opened(self.maze, (wall[0], wall[1])) if wall else self.maze

    def _routes(self, wall: Find) -> list[Route]:
        """Return up to `MOST_ROUTES` + 1 routes with `wall` opened. Pass () to open no wall."""
        if wall not in self._routes_by_wall:
            self._routes_by_wall[wall] = finish(
                list_first_routes(self._maze_with_door(wall), MOST_ROUTES + 1)
            )
        return self._routes_by_wall[wall]

    def _count_text(self, wall: Find) -> str:
        count = len(self._routes(wall))
        return f"{MOST_ROUTES}+" if count > MOST_ROUTES else str(count)


class DoorControls(WalkControls):
    """The controls for Doors, the puzzle in which the player must open the one right wall.

    The player selects a wall and then confirms, since opening a wrong one lowers the score.
    """

    manual = (
        "A door adds a route for each way from the ring to one of its sides that can go on from "
        "the other side to the star. You can walk about to trace them."
    )

    def __init__(self, game: Game, walls: frozenset[Passage]) -> None:
        super().__init__(game)
        self._walls = walls
        self._chosen: Passage | None = None

    def prompt(self, uses_keys: bool) -> str:
        if self._chosen:
            return "A wrong door lowers your score."
        if uses_keys:
            return "Click a wall, or walk into it, to choose it. A route never visits a cell twice."
        return "Tap a wall to choose it. Drag the dot to try a route; none visits a cell twice."

    def brief_prompt(self, uses_keys: bool) -> str:
        return "Click a wall, or walk into it." if uses_keys else "Tap a wall to choose it."

    @property
    def offer(self) -> str:
        return "Open it" if self._chosen else ""

    @property
    def is_busy(self) -> bool:
        return self._chosen is not None

    @property
    def routes_found(self) -> Sequence[Route]:
        return ()

    def picture(self, palette: Palette) -> Picture:
        chosen = [self._chosen] if self._chosen else []
        return doors_puzzle.draw_doorways(self.game.maze.grid, chosen, palette)

    def steer(self, key: str, runs: bool) -> str:
        maze, cell = self.game.maze, self.game.cell
        walls = self._behind_walls(cell)
        self._chosen, direction = None, (steering.ARROWS | steering.LETTERS)[key]
        remark = super().steer(key, runs)
        if (
            remark == "Wall."
            and (other := steering.nearest_way(maze, cell, walls, direction)) is not None
        ):
            self._choose(between(cell, other))
            return "A wall. Enter opens it."
        return remark

    def press(self, key: str) -> str:
        chosen, self._chosen = self._chosen, None
        if key in ("Enter", "Space") and chosen:
            self.game.mark({chosen: DOOR})
        return super().press(key)

    def tap(self, point: Point) -> None:
        maze, cell = self.game.maze, self.game.maze.grid.locate(point)
        others = self._behind_walls(cell) if cell != OUTSIDE else ()
        gaps = {between(cell, other): dist(point, maze.grid.gap(cell, other)) for other in others}
        near = (wall for wall in gaps if gaps[wall] < _NEAR_A_WALL)
        wall = min(near, key=gaps.__getitem__, default=None)
        if wall and wall == self._chosen:
            self.press("Enter")
        else:
            self._choose(wall)
        if not wall:
            super().tap(point)

    def _choose(self, wall: Passage | None) -> None:
        """Select `wall` as the one to open next, or clear the selection if it is None.

        Selecting a wall shuts any that is open, so that its routes no longer cover the board.
        """
        self._chosen = wall
        if wall:
            self.game.mark(dict.fromkeys(self.game.pencil, ""))

    def _behind_walls(self, cell: Cell) -> list[Cell]:
        """Return the neighbours of `cell` that lie behind a wall that can be opened."""
        neighbours = self.game.maze.grid.neighbours(cell)
        return [other for other in neighbours if between(cell, other) in self._walls]


@dataclass(frozen=True)
class WallsHint(Hint):
    """A hint for the puzzle in which the player must find the right wall to open.

    It takes one `wall` as an example, and shows the `routes` that opening it would add. Then it
    highlights the `walls` that could still be the right one.
    """

    wall: Passage = (0, 0)
    routes: tuple[Route, ...] = ()
    walls: tuple[Passage, ...] = ()

    @property
    def last_stage(self) -> int:
        return min(len(self.routes), _MOST_ROUTES_PLAYED) + 1

    def over(self, maze: Maze, palette: Palette, size: float) -> Picture:
        grid, colour = maze.grid, palette.hint
        picture = [Stroke(disc(grid.gap(*self.wall), 0.62), colour, 0.07)]
        if self.stage == self.last_stage:
            return [*picture, *doors_puzzle.highlight_walls(grid, self.walls, colour, 0.15)]
        if self.stage:
            route = self.routes[self.stage - 1]
            return [*picture, sprites.walk(maze, route, palette.what_if, 0.2)]
        return [*picture, *doors_puzzle.highlight_walls(grid, [self.wall], colour, 0.15)]

    def after(self, game: Game) -> Hint | None:
        return self

    def apply_to(self, game: Game) -> None:
        if self.action:
            game.mark(dict.fromkeys(game.pencil, "") | {self.wall: DOOR})
