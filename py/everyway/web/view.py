"""What the app asks of a view. Each owns a panel beside the board, and draws on the board."""

from typing import TYPE_CHECKING, ClassVar

from everyway.maze import Point
from everyway.web.board.painter import Painter
from everyway.web.keyboard import Command

if TYPE_CHECKING:
    from everyway.web.app import App


class View:
    """Made once, on first use. Points are in the grid's units."""

    tab: ClassVar[str]  # the tab to mark, and `<body data-view>`
    panel: ClassVar[str]  # the id of its panel

    def __init__(self, app: "App") -> None:
        self.app = app
        self.commands: dict[str, Command] = {}  # by key: a small letter, or a name such as "Enter"

    def enter(self) -> None:
        """Show `app.session`. Called again when the maze, the link or the theme changes.

        Just before, everything in `app.tasks` was cancelled and the board was left with bare walls.
        """

    def leave(self) -> None:
        """Another link is about to be shown, in this view or another."""

    def paint(self, painter: Painter, seconds: float) -> bool:
        """Draw over the board's layers, `seconds` after the last frame. True asks for another."""
        return False

    def focus(self) -> Point:
        """The point that zooming by key keeps in place."""
        return self.app.board.camera.centre

    def steer(self, key: str, shift: bool) -> bool:
        """An arrow or a cluster letter was pressed. False leaves the key to the browser."""
        return False

    def grabs(self, point: Point) -> bool:
        """Whether a drag from here is the view's, rather than a flick or a pan."""
        return False

    def drag(self, point: Point) -> None: ...
    def release(self) -> None: ...
    def tap(self, point: Point) -> None: ...
    def flick(self, direction: complex) -> None: ...
