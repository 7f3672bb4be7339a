"""Hints for a hunt: they say where unfound routes lie, and leave the finding to the player."""

from collections.abc import Sequence
from typing import NamedTuple

from everyway.maze import Cell, Route
from everyway.play.game import Game


class Fork(NamedTuple):
    """At the junction where the player stands or will next come, the unfound routes each way."""

    cell: Cell
    unfound: dict[Cell, int]


class BackUp(NamedTuple):
    """No unfound route continues the trail. The last to leave it does so here."""

    cell: Cell


def hint(game: Game, routes: Sequence[Route]) -> Fork | BackUp | None:
    """None once every route is found."""
    unfound = [route for route in routes if route not in game.found]
    if not unfound:
        return None
    shared = {route: _shared_cells(route, game.trail) for route in unfound}
    ahead = [route for route in unfound if shared[route] == len(game.trail)]
    if not ahead:
        return BackUp(game.trail[max(shared.values()) - 1])
    # Up to the next real choice, all the routes ahead run together.
    guide, place = ahead[0], len(game.trail) - 1
    behind = set(game.trail)
    while True:
        ways = [way for way in game.maze.exits(guide[place]) if way not in behind]
        if len(ways) > 1 or place + 2 == len(guide):
            counts = {way: sum(route[place + 1] == way for route in ahead) for way in ways}
            return Fork(guide[place], counts)
        place += 1
        behind.add(guide[place])


def _shared_cells(route: Route, trail: Sequence[Cell]) -> int:
    differing = (place for place, (a, b) in enumerate(zip(route, trail, strict=False)) if a != b)
    return next(differing, len(trail))
