"""The game of Classic: find the one way through a maze that has no rules."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import dist

from everyway.app.play.controls import corridors, steering
from everyway.app.play.controls.walk import WalkControls
from everyway.app.play.game import Find, Game
from everyway.app.play.kinds.protocol import Hint, Kind, Summary
from everyway.app.play.kinds.shortest_route import RouteHint
from everyway.app.play.messages import plural
from everyway.app.play.rule_labels import Chip
from everyway.maze import Cell, Point, Work

_FORKS_IN_A_STRETCH = 3
_LEAST_STRETCH = 8  # steps


class Classic(Kind):
    name = "Classic"
    goal = "Find the way to the star."
    chapter = "classic"

    def controls(self, game: Game) -> WalkControls:
        return ClassicControls(game)

    def remark(self, game: Game, is_new: bool) -> str:
        return ""

    def chips(self, game: Game) -> list[Chip]:
        *bridges, goal = super().chips(game)
        return [goal._replace(words=self.goal.rstrip(".")), *bridges]

    @property
    def can_hint(self) -> bool:
        return True

    def next_hint(self, game: Game, hinted: Sequence[str]) -> Work[Hint | None]:
        """Return a hint that lights the route through its next few junctions; None at the goal."""
        maze, (route,) = self.maze, (yield from self.find_answers())
        first = game.shared_with(route) - 1
        if route[first] == route[-1]:
            return None
        forks = [n for n in range(first, len(route) - 1) if corridors.is_junction(maze, route[n])]
        last = max(first + _LEAST_STRETCH, [*forks, len(route)][: _FORKS_IN_A_STRETCH + 1][-1])
        is_lost = first < len(game.trail) - 1
        place = route[first if is_lost or not forks else forks[0]]
        return StretchHint(
            f"the way from {route[first]}",
            "Go back to the ring, then follow the light." if is_lost else "Follow the light.",
            cell=place,
            action="Walk it",
            route=route[first : last + 1],
            title="A wrong turn" if is_lost else "On the way",
            look="You left the way at the ring." if is_lost else "So far, so good. Look ahead.",
        )

    def is_won(self, found: Sequence[Find]) -> bool:
        return bool(found)

    def summarise(self) -> Work[Summary]:
        (route,) = yield from self.find_answers()
        steps = len(route) - 1
        noun = "step" if steps == 1 else "steps"
        return Summary(f"You made it in {plural(steps, 'step')}", steps, noun, "")


@dataclass(frozen=True)
class StretchHint(RouteHint):
    """A hint that lights the next stretch of the route, until the player has walked it."""

    def after(self, game: Game) -> Hint | None:
        return self if game.on_trail(self.route[0]) and not game.on_trail(self.route[-1]) else None

    def apply_to(self, game: Game) -> None:
        game.walk(self.route[1:], joined=game.branch_from(self.route[0]))


class ClassicControls(WalkControls):
    """Controls in which a drag need not trace each bend: the player follows the corridor."""

    _has_advanced = False  # whether the drag last lengthened the trail

    def prompt(self, uses_keys: bool) -> str:
        return super().prompt(uses_keys) if uses_keys else "Swipe or drag along the corridors."

    def grab(self, point: Point) -> None:
        super().grab(point)
        self._has_advanced = False

    def drag(self, point: Point) -> None:
        """Move the player to `point` or, if a wall is in the way, as near as a corridor goes."""
        game, length = self.game, len(self.game.trail)
        super().drag(point)
        if game.cell != game.maze.grid.locate(point) and not game.at_goal:
            self.walk(self._way_towards(point))
        if len(game.trail) != length:
            self._has_advanced = len(game.trail) > length

    def release(self) -> None:
        """When a drag that was going forward ends in a corridor, walk on to the next junction."""
        ways = self._ways_on()
        if self._has_advanced and len(ways) == 1 and not self.game.at_goal:
            self.game.walk(corridors.run(self.game, ways[0]), joined=True)

    def _ways_on(self) -> list[Cell]:
        ways = steering.ways_to_walk(self.game.maze, self.game.cell)
        return [way for way in ways if not self.game.on_trail(way)]

    def _way_towards(self, point: Point) -> list[Cell]:
        """Return the cells to walk, along one corridor, to bring the player nearest to `point`."""
        game, centre = self.game, self.game.maze.grid.centre
        best, nearest = [], dist(point, centre(game.cell)) - 0.5  # or a waver would move the dot
        for first in self._ways_on():
            cells = corridors.run(game, first)
            for steps, cell in enumerate(cells, 1):
                if (gap := dist(point, centre(cell))) < nearest:
                    best, nearest = cells[:steps], gap
        return best
