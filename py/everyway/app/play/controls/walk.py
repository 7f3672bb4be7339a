"""The controls that every kind of game has: they move the player's dot."""

from collections.abc import Sequence
from math import dist

from everyway.app.play import messages
from everyway.app.play.controls import corridors, steering
from everyway.app.play.game import Game
from everyway.drawing.palette import Palette
from everyway.drawing.primitives import Picture
from everyway.maze import OUTSIDE, Cell, Point, Route

KEYS = ("r", "u", "y", "b", "p", "Space", "Enter", "Escape")


class WalkControls:
    """Moves the player's dot in response to keys, taps and drags.

    The methods that handle keys return a message for screen readers, which may be empty.
    """

    manual = ""  # longer instructions, shown only on large screens

    def __init__(self, game: Game) -> None:
        self.game = game
        self.fork: Sequence[Cell] = ()  # the two ways that the last key pointed between
        self._has_left_finger = False  # whether a portal has taken the dot away during this drag

    def prompt(self, uses_keys: bool) -> str:
        """Return the default instruction under the board: for keys if `uses_keys`, else touch."""
        if uses_keys:
            return "Arrow keys move; with Shift they run."
        return "Drag the dot, or swipe to run."

    def brief_prompt(self, uses_keys: bool) -> str:
        """Return a very short instruction on how to move: by keys if `uses_keys`, else by drag."""
        if uses_keys:
            return "Arrow keys move. Never visit a cell twice."
        return "Drag the dot. Never visit a cell twice."

    @property
    def offer(self) -> str:
        """The label of the button that does what Enter would do now, or "" for no button."""
        return ""

    @property
    def is_busy(self) -> bool:
        """Whether the player is doing something other than walking, such as using the pencil."""
        return False

    @property
    def routes_found(self) -> Sequence[Route]:
        """The routes found so far. Tapping a cell on one walks the player along it to that cell."""
        return self.game.found

    def picture(self, palette: Palette) -> Picture:
        """Return anything that the controls draw on the board, such as a cursor."""
        return []

    def steer(self, key: str, runs: bool) -> str:
        """Step towards direction `key` (to a junction if `runs`). Return screen reader text."""
        game = self.game
        ways = steering.steer(game.maze, game.cell, key, self.fork)
        self.fork = ways if len(ways) > 1 else ()
        if len(ways) != 1:
            return "Two ways lie there. Press again to one side." if ways else "Wall."
        return self.walk(corridors.run(game, ways[0]) if runs else ways)

    def press(self, key: str) -> str:
        """Handle a command key, such as "u" for undo. Return a screen reader message, or ""."""
        game, self.fork = self.game, ()
        match key:
            case "r":
                game.restart()
            case "u":
                game.undo()
            case "y":
                game.redo()
            case "b":
                game.branch_from(corridors.last_junction(game))
        return ""

    def grabs(self, point: Point, thumb: float) -> bool:
        """Return whether a drag starting at `point` moves the player, rather than the view.

        `thumb` is how far, in cells, a finger may miss the player's dot and still pick it up.
        """
        game, reach = self.game, max(0.7, thumb)
        held = [game.cell, game.maze.start] if game.at_goal else [game.cell]
        return any(dist(point, game.maze.grid.centre(cell)) < reach for cell in held)

    def grab(self, point: Point) -> None:
        """Begin a drag. Once the goal is reached, dragging from the start begins a new trail."""
        game, centre, self._has_left_finger = self.game, self.game.maze.grid.centre, False
        if game.at_goal and dist(point, centre(game.maze.start)) < dist(point, centre(game.cell)):
            game.branch_from(game.maze.start)

    def drag(self, point: Point) -> None:
        """Walk the player to the cell at `point`, if it is at most three steps away.

        After a jump through a portal, do nothing until the pointer reaches the player again.
        """
        game, cell = self.game, self.game.maze.grid.locate(point)
        if cell == game.cell or not self._has_left_finger:
            self.walk(way := corridors.within_reach(game, cell))
            self._has_left_finger = bool(way) and game.cell != cell and cell in game.maze.twins

    def release(self) -> None: ...

    def tap(self, point: Point) -> None:
        """Move the player to the tapped cell, if there is a simple way to get there.

        These are tried in turn: go back along the path already walked, follow one corridor, follow
        a route that the player found earlier, and take a walk of at most three steps.
        """
        game, cell = self.game, self.game.maze.grid.locate(point)
        if cell == OUTSIDE or game.branch_from(cell):
            return
        if way := [] if game.at_goal else corridors.along_corridor(game, cell):
            self.walk(way)
        elif route := next((find for find in reversed(self.routes_found) if cell in find), None):
            game.replace_trail(route[: route.index(cell) + 1])
        elif not game.at_goal:
            self.walk(corridors.within_reach(game, cell))

    def flick(self, direction: complex) -> None:
        """Run down the corridor that lies in the direction of a swipe."""
        maze, cell = self.game.maze, self.game.cell
        ways = steering.ways_to_walk(maze, cell)
        if (way := steering.nearest_way(maze, cell, ways, direction)) is not None:
            self.walk(corridors.run(self.game, way))

    def walk(self, cells: Sequence[Cell]) -> str:
        game, self.fork, origin = self.game, (), self.game.cell
        if game.walk(cells):
            return messages.describe_jump(game, [origin, *cells])
        return "A route ends at the star." if cells and game.at_goal else ""
