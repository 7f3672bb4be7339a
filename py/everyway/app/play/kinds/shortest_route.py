"""The game of finding a shortest route, played on mazes with too many routes to find them all."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from everyway.app.play.controls.steering import bearing, compass_name
from everyway.app.play.game import Find, Game
from everyway.app.play.kinds.protocol import Hint, Kind, RouteCard, Summary
from everyway.app.play.messages import plural
from everyway.app.play.rule_labels import Chip
from everyway.drawing import pencil, sprites
from everyway.drawing.palette import Palette
from everyway.drawing.primitives import Picture
from everyway.maze import Maze, Route, Work
from everyway.maze.distances import follow_distances, measure_distances

_MOST_CARDS = 6


class ShortestRoute(Kind):
    name = "Shortest way"

    def __init__(self, maze: Maze, first: Route) -> None:
        super().__init__(maze)
        self._first, self._steps = first, len(first) - 1
        self.goal = f"Find a shortest way to the star: {plural(self._steps, 'step')}."

    def remark(self, game: Game, is_new: bool) -> str:
        if self.find(game) is None:
            return super().remark(game, is_new)
        steps = plural(len(game.trail) - 1, "step")
        if len(game.trail) == len(self._first):
            return f"{steps}, the shortest there is."
        return f"That way takes {steps}; the shortest takes {self._steps:,}."

    def aim(self, found: Sequence[Find]) -> str:
        over = min(map(len, found), default=0) - len(self._first)
        return self.goal + (f" Your best is {over:,} longer." if over > 0 else "")

    def chips(self, game: Game) -> list[Chip]:
        steps = len(game.trail) - 1
        state = "broken" if steps > self._steps else ""
        return [
            Chip("shortest", "Steps", state, f"{steps:,}/{self._steps:,}"),
            *super().chips(game),
        ]

    def slots(self, found: Sequence[Find]) -> list[RouteCard]:
        return [RouteCard(route, None, True) for route in found[-_MOST_CARDS:]]

    def lanes(self, game: Game) -> dict[int, Route]:
        # A win shows the trail itself, over faint threads of other routes.
        return {} if self.is_won(game.found) else dict(enumerate(game.found, 1))

    @property
    def can_hint(self) -> bool:
        return True

    def next_hint(self, game: Game, hinted: Sequence[str]) -> Work[Hint | None]:
        """Return a hint showing a shortest route, the one that follows the player's path furthest.

        If the maze has portals, or rules such as cells that must be visited, it always shows the
        same shortest route, whatever the player did.
        """
        maze, route = self.maze, self._first
        if not maze.is_ruled:
            left = yield from measure_distances(maze, maze.goals)
            kept = [
                cell for steps, cell in enumerate(game.trail) if steps + left[cell] == self._steps
            ]
            rest = yield from follow_distances(replace(maze, start=kept[-1]), left)
            route = (*kept[:-1], *(rest or ()))
        place = game.shared_with(route) - 1
        first = compass_name(bearing(maze, route[place], route[place + 1]))
        back = len(game.trail) - 1 - place
        how = f"Back up {plural(back, 'step')}, then go {first}" if back else f"Go {first}"
        words = f"The marked line is a shortest way, of {plural(self._steps, 'step')}. {how}."
        return RouteHint(
            "a shortest way",
            words,
            cell=route[place],
            route=route[place:],
            title="Check back" if back else "Head for the star",
            look="Your trail is as short as can be up to this cell. Which way is best from it?",
        )

    def is_won(self, found: Sequence[Find]) -> bool:
        return any(len(route) == len(self._first) for route in found)

    @property
    def numbered_maze(self) -> Maze:
        return self.maze

    def summarise(self) -> Work[Summary]:
        yield None
        headline = f"You made it in {plural(self._steps, 'step')}"
        noun = "step" if self._steps == 1 else "steps"
        return Summary(headline, self._steps, noun, "A shortest way!")


@dataclass(frozen=True)
class RouteHint(Hint):
    """A hint that draws the rest of a shortest route on the board."""

    route: Route = ()

    def under(self, maze: Maze, palette: Palette) -> Picture:
        return pencil.spotlight(maze.grid, self.cell, palette.route(0))

    def over(self, maze: Maze, palette: Palette, size: float) -> Picture:
        if not self.is_shown:
            return []
        return [sprites.walk(maze, self.route, palette.hint, 0.12, least=2.5)]

    def after(self, game: Game) -> Hint | None:
        return None if game.at_goal else self
