"""The base class of the views. Each has a panel beside the board, and draws on the board."""

from typing import ClassVar

from everyway.app.play.session import Session
from everyway.links.link import Link
from everyway.maze import Point
from everyway.web.board.board import Board
from everyway.web.board.painter import Painter
from everyway.web.events import Tasks
from everyway.web.keyboard import Command
from everyway.web.link_navigator import Navigator


class View:
    """The base class of the app's screens, such as Play and Edit, each created on first use.

    Points passed to its methods are in maze coordinates, not pixels.
    """

    tab: ClassVar[str]  # the tab to highlight, and `<body data-view>`
    panel: ClassVar[str]  # the id of its panel

    def __init__(self, board: Board, navigator: Navigator) -> None:
        self.board, self.navigator = board, navigator
        self.tasks = Tasks()  # cancelled when it leaves, and before each `enter`
        self.commands: dict[str, Command] = {}  # by key: a small letter, or a name such as "Enter"
        self.is_shown = False

    @property
    def session(self) -> Session:
        return self.navigator.session

    @property
    def link(self) -> Link:
        return self.navigator.link

    def show(self) -> None:
        self.tasks.cancel_all()
        self.is_shown = True
        self.enter()

    def hide(self) -> None:
        self.tasks.cancel_all()
        self.is_shown = False
        self.leave()

    def enter(self) -> None:
        """Show the current maze on this screen.

        It is called again, with no call to `leave` in between, when the colour theme changes.
        """

    def update(self) -> None:
        """Refresh the screen after another tab saves progress, or once the type of game is known.

        That type, such as finding every route, may have to wait until the maze has been solved.
        """

    def leave(self) -> None:
        """Clean up before the app shows another maze or another screen."""

    def sharing_remark(self) -> str:
        """Return a warning if sharing this screen's URL would reveal the solutions, or else ""."""
        return "It shows the routes." if self.tab in ("explore", "print") else ""

    def paint(self, painter: Painter, seconds: float) -> bool:
        """Draw this screen's moving parts over the maze, `seconds` after the last frame.

        Return whether another frame is needed.
        """
        return False

    def focus(self) -> Point:
        """Return the point that stays in place when the player zooms with a key."""
        return self.board.camera.centre

    def steer(self, key: str, shift: bool) -> bool:
        """Handle a movement key, and return whether it was used.

        `key` is an arrow such as "→", or a letter such as "W" (up). `shift` is whether Shift is
        held down.
        """
        return False

    def grabs(self, point: Point) -> bool:
        """Return whether this screen handles a drag that starts at `point`.

        If it does not, the drag is treated as a swipe, or pans the maze.
        """
        return False

    def grab(self, point: Point) -> None:
        self.drag(point)

    def drag(self, point: Point) -> None: ...
    def release(self) -> None: ...
    def tap(self, point: Point) -> None: ...
    def flick(self, direction: complex) -> None: ...
