"""The game of finding every route. Its hints say where routes remain, without showing them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import islice, pairwise

from everyway.app.play.controls.corridors import is_junction
from everyway.app.play.controls.steering import bearing, compass_name
from everyway.app.play.controls.walk import WalkControls
from everyway.app.play.game import Find, Game
from everyway.app.play.kinds.protocol import Hint, Kind, RouteCard, Summary
from everyway.app.play.messages import plural
from everyway.app.play.rule_labels import Chip, counting
from everyway.drawing.palette import Palette
from everyway.drawing.primitives import Fill, Picture, Stroke, disc
from everyway.drawing.route_lines import spot_on
from everyway.maze import Cell, Maze, Point, Route, Work

_MOST_BRANCH_DOTS = 400
_MOST_CELLS_TO_LOOK_AHEAD = 10_000  # looking ahead runs after every step, so it must be quick


class EveryRoute(Kind):
    name = "Every way"
    goal = "Find every way to the star."

    def __init__(self, maze: Maze, routes: Iterable[Route]) -> None:
        def route_order(route: Route) -> tuple[int, list[int]]:
            return len(route), [maze.exits(cell).index(then) for cell, then in pairwise(route)]

        super().__init__(maze)
        self.routes = tuple(sorted(routes, key=route_order))

    def controls(self, game: Game) -> WalkControls:
        return EveryRouteControls(game, self.routes)

    def remark(self, game: Game, is_new: bool) -> str:
        route = self.find(game)
        if route is None:
            return super().remark(game, is_new)
        name, shortest = f"Route {self.routes.index(route) + 1}", len(self.routes[0]) - 1
        if not is_new:
            return f"{name} is one you already have."
        steps = plural(len(route) - 1, "step")
        if len(route) - 1 == shortest:
            return f"{name} found: {steps}, the shortest there is."
        return f"{name} found: {steps}; the shortest is {shortest:,}."

    def aim(self, found: Sequence[Find]) -> str:
        if self.routes:
            return self.goal
        if self.maze.is_ruled:
            return "This maze has no route: none obeys its rules."
        return "This maze has no route: walls cut the start off."

    def chips(self, game: Game) -> list[Chip]:
        if not self.routes:
            return [Chip("routes", "No route", "broken"), *super().chips(game)]
        return [
            counting("routes", "Routes", len(game.found), len(self.routes)),
            *super().chips(game),
        ]

    def slots(self, found: Sequence[Find]) -> list[RouteCard]:
        return [
            RouteCard(route, number, route in found) for number, route in enumerate(self.routes, 1)
        ]

    def lanes(self, game: Game) -> dict[int, Route]:
        return {self.routes.index(route) + 1: route for route in game.found}

    @property
    def can_hint(self) -> bool:
        return bool(self.routes)

    def next_hint(self, game: Game, hinted: Sequence[str]) -> Work[Hint | None]:
        yield None
        return junction_hint(game, self.routes)

    def find_answers(self) -> Work[list[Find]]:
        yield None
        return list(self.routes)

    def is_won(self, found: Sequence[Find]) -> bool:
        return 0 < len(self.routes) == len(set(found))

    def summarise(self) -> Work[Summary]:
        yield None
        count = len(self.routes)
        few = {1: "You found the way", 2: "You found both routes"}
        headline = few.get(count, f"You found all {count} routes")
        return Summary(headline, count, f"of {plural(count, 'route')}", "")


class EveryRouteControls(WalkControls):
    """Walking controls that offer to finish the route once only one way to the goal is left."""

    def __init__(self, game: Game, routes: Sequence[Route]) -> None:
        super().__init__(game)
        looks_ahead = len(routes) > 1 and len(game.maze.grid) <= _MOST_CELLS_TO_LOOK_AHEAD
        self._routes = routes if looks_ahead else ()

    def prompt(self, uses_keys: bool) -> str:
        if self.offer:
            control = "Enter" if uses_keys else "The star"
            return f"One way is left from here. {control} takes it."
        if not self.game.found:
            return super().prompt(uses_keys)
        if uses_keys:
            return "To try another way, press B or click your trail."
        return "Tap your trail to branch off, or drag from the ring."

    @property
    def offer(self) -> str:
        return "Finish" if self._forced_finish() else ""

    def picture(self, palette: Palette) -> Picture:
        """Once the goal is reached, draw a dot on each junction that the player can go back to."""
        game, maze = self.game, self.game.maze
        if not game.at_goal or len(game.trail) > _MOST_BRANCH_DOTS:
            return []
        spots = [
            spot_on(maze.grid, game.trail, place)
            for place, cell in enumerate(game.trail[:-1])
            if is_junction(maze, cell)
        ]
        return [
            Fill("".join(disc(spot, 0.21) for spot in spots), palette.player),
            Fill("".join(disc(spot, 0.11) for spot in spots), palette.paper),
        ]

    def press(self, key: str) -> str:
        return self.walk(self._forced_finish()) if key == "Enter" else super().press(key)

    def tap(self, point: Point) -> None:
        if self.game.maze.grid.locate(point) in self.game.maze.goals and self.offer:
            self.walk(self._forced_finish())
        else:
            super().tap(point)

    def _forced_finish(self) -> Route:
        """Return the cells left to walk if exactly one route continues the player's path, or ()."""
        trail = tuple(self.game.trail)
        ahead = (route for route in self._routes if route[: len(trail)] == trail)
        ways = list(islice(ahead, 2))
        return ways[0][len(trail) :] if len(ways) == 1 else ()


@dataclass(frozen=True)
class JunctionHint(Hint):
    """A hint that circles a junction and counts the unfound routes through each of its exits.

    If no unfound route begins with the player's path, it circles the cell to go back to.
    """

    routes: Sequence[Route] = ()

    def over(self, maze: Maze, palette: Palette, size: float) -> Picture:
        assert self.cell is not None
        return [
            Stroke(disc(maze.grid.centre(self.cell), 0.39 * size), palette.route(0), 0.08 * size)
        ]

    def after(self, game: Game) -> Hint | None:
        now = junction_hint(game, self.routes)
        return replace(now, stage=self.stage) if now and now.name == self.name else None


def junction_hint(game: Game, routes: Sequence[Route]) -> JunctionHint | None:
    """Return a hint towards those `routes` that are not yet found, or None if all are found."""
    unfound = [route for route in routes if route not in game.found]
    if not unfound:
        return None
    shared = {route: game.shared_with(route) for route in unfound}
    ahead = [route for route in unfound if shared[route] == len(game.trail)]
    if ahead:
        cell, counts = _next_choice(game, ahead)
        ways = (
            f"{count or 'none'} {compass_name(bearing(game.maze, cell, way))}"
            for way, count in counts.items()
        )
        title, look = "Try each fork", "Look at the ringed fork. Have you tried all its ways?"
        where = "from here" if cell == game.cell else "at the ring"
        words = f"Routes still to find {where}: {', '.join(ways)}."
    else:
        cell, counts = game.trail[max(shared.values()) - 1], {}
        back = plural(len(game.trail) - max(shared.values()), "step")
        title, look = "Check back", "No new route goes on from here. Look at the ringed fork."
        words = f"Back up {back} to the ring, and take another way."
    # With a plus, so that a count is not taken for a route's number.
    labels = {way: f"+{count}" if count else "0" for way, count in counts.items()}
    return JunctionHint(
        f"{cell} after {len(game.found)}",
        words,
        labels,
        cell,
        routes=routes,
        title=title,
        look=look,
    )


def _next_choice(game: Game, ahead: list[Route]) -> tuple[Cell, dict[Cell, int]]:
    """Return the next junction in front of the player, and how many routes take each exit.

    `ahead` is the unfound routes that begin with the player's path. Only those are counted.
    """
    guide, place = ahead[0], len(game.trail) - 1
    behind = set(game.trail)
    while True:
        ways = [way for way in game.maze.exits(guide[place]) if way not in behind]
        is_jumping = game.maze.twins.get(guide[place]) in ways
        if (len(ways) > 1 and not is_jumping) or place + 2 == len(guide):
            return guide[place], {way: sum(r[place + 1] == way for r in ahead) for way in ways}
        place += 1
        behind.add(guide[place])
