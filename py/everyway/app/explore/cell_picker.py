"""Keys and taps in the Explore view, where the user can walk the maze and also pick cells."""

from collections.abc import Callable

from everyway.app.cell_cursor import Cursor, highlight_cell
from everyway.app.play.controls.steering import ARROWS, LETTERS
from everyway.app.play.controls.walk import WalkControls
from everyway.app.play.game import Game
from everyway.app.play.kinds import Kind
from everyway.app.play.session import Turn
from everyway.drawing import sprites
from everyway.drawing.palette import Palette
from everyway.drawing.primitives import Picture
from everyway.links.route_filters import Question
from everyway.maze import OUTSIDE, Cell, MazeError, Point

KEYS = ("t", "Space", "Enter")


class CellPicker(WalkControls):
    """Controls for walking, and for picking the cells that routes must visit or avoid."""

    def __init__(
        self, game: Game, pick: Callable[[Cell], None], question: Callable[[], Question]
    ) -> None:
        """Set up the controls for walking in `game` and for picking its cells.

        `pick(cell)` is called for each cell that the user picks, and may refuse it by raising
        MazeError. `question()` gives the current conditions on routes, such as cells to avoid.
        """
        super().__init__(game)
        self._pick, self._question = pick, question
        self.cursor: Cursor | None = None
        self.has_walked = False  # until then the trail is left out, since it would hide routes

    @property
    def cell(self) -> Cell:
        """The cursor's cell if the cursor is showing, and otherwise the player's."""
        return self.cursor.cell if self.cursor else self.game.cell

    @property
    def is_busy(self) -> bool:
        return self.cursor is not None

    def picture(self, palette: Palette) -> Picture:
        return highlight_cell(self.game.maze, self.cell, palette) if self.cursor else []

    def waiting_dot(self, palette: Palette, size: float) -> Picture:
        """Draw the player's marker where an unfinished walk stopped, for the user to drag further.

        `size` scales the marker. The picture is empty if the player is at the start or a goal.
        """
        game = self.game
        is_half_way = len(game.trail) > 1 and not game.at_goal
        return sprites.player(game.maze.grid.centre(game.cell), palette, size) * is_half_way

    def steer(self, key: str, runs: bool) -> str:
        if not self.cursor:
            return super().steer(key, runs)
        self.cursor = self.cursor.moved(self.game.maze, (ARROWS | LETTERS)[key])
        place = self.cursor.words(self.game.maze, facing=False)
        return f"{place} {self._question().describe_cell(self.cell)}".strip()

    def press(self, key: str) -> str:
        if key == "Escape" or (key == "t" and self.cursor):
            self.cursor = None
            return "The arrows walk again."
        if key == "t":
            self.cursor = Cursor(self.game.cell)
            return "The arrows move a cursor, Space taps its cell, and Esc puts it away."
        return (
            self._pick_and_describe(self.cell)
            if self.cursor and key in KEYS
            else super().press(key)
        )

    def pick_at(self, point: Point) -> str:
        cell = self.game.maze.grid.locate(point)
        return "" if cell == OUTSIDE else self._pick_and_describe(cell)

    def news(self, turn: Turn, kind: Kind) -> str:
        """Return the caption for a key press or tap, and set `has_walked` if the player moved.

        `turn` is what that input did. `kind`, the type of game, supplies the wording for a move.
        """
        self.has_walked |= turn.has_moved
        return kind.remark(self.game, bool(turn.find)) if turn.has_moved else turn.remark

    def _pick_and_describe(self, cell: Cell) -> str:
        try:
            self._pick(cell)
        except MazeError as refusal:
            return str(refusal)
        return self._question().describe_cell(cell)
