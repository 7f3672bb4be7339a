"""Finds the cells to walk when one key press, tap or drag moves the player several steps."""

from everyway.app.play.controls.steering import ways_to_walk
from everyway.app.play.game import Game
from everyway.maze import Cell, Maze
from everyway.maze.jumps import BRIDGE

_DRAG_REACH = 3  # the most steps that a drag fills in when a fast finger skips cells


def corridor(maze: Maze, cell: Cell, first: Cell) -> list[Cell]:
    """Return the cells of the corridor that leaves `cell` by its neighbour `first`.

    They run from `first` to the next junction, dead end, portal, start or goal.
    """
    cells = [cell, first]
    while cells[-1] not in (cell, maze.start, *maze.goals) and cells[-1] not in maze.twins:
        onward = [other for other in maze.exits(cells[-1]) if other != cells[-2]]
        if len(onward) != 1:
            break
        cells += onward
    return cells[1:]


def run(game: Game, first: Cell) -> list[Cell]:
    """Return the cells from the player's neighbour `first` to the next junction or dead end.

    If the corridor loops round to the path already walked, stop one cell short of it. Stepping onto
    that path would erase the loop.
    """
    cells = corridor(game.maze, game.cell, first)
    return cells[:-1] if not game.on_trail(first) and game.on_trail(cells[-1]) else cells


def along_corridor(game: Game, target: Cell) -> list[Cell]:
    """Return the cells from the player to `target` along one corridor, or [] if none goes there."""
    runs = (run(game, first) for first in ways_to_walk(game.maze, game.cell))
    ways = (cells[: cells.index(target) + 1] for cells in runs if target in cells)
    return min(ways, key=len, default=[])


def within_reach(game: Game, target: Cell, origin: Cell | None = None) -> list[Cell]:
    """Return the cells of the shortest walk to `target`, or [] if it takes over three steps.

    The walk starts at `origin`, or at the player if that is None. In a tie, it avoids the cells
    that the player has already walked.
    """
    maze, origin = game.maze, game.cell if origin is None else origin
    if any(j.kind == BRIDGE and j.middle == target and origin in j[1:] for j in maze.jumps):
        return []  # the finger is on its way under that bridge
    ways = [[origin]]
    for way in ways:
        if way[-1] == target:
            return way[1:]
        if len(way) <= _DRAG_REACH and (len(way) == 1 or way[-1] not in maze.twins):
            exits = sorted(ways_to_walk(maze, way[-1]), key=game.on_trail)
            ways += ([*way, other] for other in exits if other not in way)
    return []


def is_junction(maze: Maze, cell: Cell) -> bool:
    """Return whether a player who arrives at `cell` has more than one way to go on."""
    return len(maze.exits(cell)) > (1 if cell == maze.start else 2)


def last_junction(game: Game) -> Cell:
    """Return the last junction that the player passed, or the start if there is none."""
    trail, twins = game.trail, game.maze.twins
    places = range(len(trail) - 2, 0, -1)
    behind = (trail[place] for place in places if twins.get(trail[place]) != trail[place + 1])
    return next((cell for cell in behind if is_junction(game.maze, cell)), trail[0])
