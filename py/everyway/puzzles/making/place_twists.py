"""Choose the bridges and portals for the kind of puzzle called Twists, and a route through them."""

from dataclasses import replace
from typing import NamedTuple

from everyway.generators.dice import Dice
from everyway.maze import Cell, Draft, Maze, Route, passages_along
from everyway.maze.jumps import BRIDGE, PORTAL, Jump
from everyway.puzzles.recipe import PuzzleRecipe

ARROW = "arrow"
_ALL = (ARROW, PORTAL, BRIDGE)
_MIXES = ((ARROW,), (PORTAL,), (BRIDGE,), _ALL[:2], _ALL[1:], _ALL[::2], _ALL, _ALL, _ALL)
_CELLS_FOR_EACH = {BRIDGE: 16, PORTAL: 25}  # with other twists on the board, half as many again


class Mix(NamedTuple):
    """Which of bridges, portals and arrows a puzzle has, and whether every cell must be visited."""

    twists: tuple[str, ...]
    cover: bool

    def how_many(self, kind: str, cells: int) -> int:
        """Return how many of `kind`, bridges or portal pairs, go on a board of `cells` cells."""
        each = _CELLS_FOR_EACH[kind] * (3 if len(self.twists) > 1 else 2) // 2
        return max(1, (cells + each // 3) // each) if kind in self.twists else 0


def mix_of(recipe: PuzzleRecipe) -> Mix:
    """Pick a puzzle's features, such as bridges or portals, from the recipe's seed alone.

    Picking again at each attempt would favour those that are easy to generate.
    """
    dice = Dice(f"twists {recipe.seed}")
    return Mix(dice.pick(_MIXES), dice.one_in(3))


def with_bridges(room: Maze, count: int, dice: Dice) -> Maze:
    """Return the wall-less maze `room` with up to `count` bridges added at random.

    No bridge is beside another or on the edge. `dice` is the random source.
    """
    grid, draft = room.grid, Draft(room.grid, room.open_sides)
    middles = [cell for cell in room if len(room.exits(cell)) == 4]
    while middles and len(draft.jumps) < count:
        middle, step = dice.take(middles), dice.pick((1, grid.columns))
        draft.unlink(middle, middle - step)
        draft.unlink(middle, middle + step)
        draft.jumps.append(Jump(BRIDGE, middle - step, middle + step))
        middles = [cell for cell in middles if cell not in grid.neighbours(middle)]
    return draft.maze(room.start, room.goals)


def with_portals(room: Maze, route: Route, count: int, dice: Dice) -> tuple[Maze, Route] | None:
    """Return the maze `room` with `count` portal pairs added, and `route` changed to use them.

    Return None if the places picked by the random source `dice` do not suit.
    """
    jumps = list(room.jumps)
    for pair in range(count):
        taken = decks(room) | {cell for jump in jumps if jump.kind == PORTAL for cell in jump[1:]}
        spare = [cell for cell in room if cell not in route and cell not in taken]
        if pair and len(spare) > 1 and dice.one_in(2):
            # A pair after the first may go off the route, as a decoy.
            one, other = dice.take(spare), dice.take(spare)
        else:
            cut = 2 + dice.below(len(route) - 4)
            one, other = route[cut], route[-1]
            if taken & {one, other, route[cut + 1]}:
                return None
            # Reverse the tail: "a b c d e f" becomes "a b c f e d", with a portal from c to f.
            route = route[: cut + 1] + route[:cut:-1]
        if sum(abs(a - b) for a, b in zip(*map(room.position, (one, other)), strict=True)) < 3:
            return None
        jumps.append(Jump(PORTAL, one, other))
    return replace(room, start=route[0], goals=route[-1:], jumps=tuple(jumps)), route


def crosses_itself(room: Maze, route: Route) -> bool:
    """Return whether `route` goes both over and under some bridge of the maze `room`.

    A route that starts or ends on top of a bridge is no good for a puzzle, and gives False.
    """
    steps = set(passages_along(route))
    bridges = [jump for jump in room.jumps if jump.kind == BRIDGE]
    return decks(room).isdisjoint((route[0], route[-1])) and any(
        bridge[1:] in steps and bridge.middle in route for bridge in bridges
    )


def decks(maze: Maze) -> set[Cell]:
    """Return the middle cell of each bridge, which must be kept free of walls and clues."""
    return {jump.middle for jump in maze.jumps if jump.kind == BRIDGE}
