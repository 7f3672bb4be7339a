"""Creates the views and dialogs whose code loads after play has begun."""

from collections.abc import Awaitable, Callable
from typing import Any, Protocol

from everyway.app.play.store import Store
from everyway.web.board.board import Board
from everyway.web.job_runner import JobRunner
from everyway.web.link_navigator import Navigator
from everyway.web.view import View

# As links name them.
VIEWS = ("home", "explore", "watch-solver", "watch-carving", "edit", "print")


class Dialog(Protocol):
    def show(self) -> object: ...


def make_view(name: str, board: Board, navigator: Navigator, runner: JobRunner) -> View:
    match name:
        case "home":
            from everyway.web.home.view import HomeView

            return HomeView(board, navigator)
        case "explore":
            from everyway.web.explore.view import ExploreView

            return ExploreView(board, navigator, runner)
        case "watch":
            from everyway.web.watch.view import WatchView

            return WatchView(board, navigator)
        case "edit":
            from everyway.web.edit.view import EditView

            return EditView(board, navigator, runner)
        case "print":
            from everyway.web.printing.view import PrintView

            return PrintView(board, navigator, runner)
    raise KeyError(name)


def make_dialog(
    name: str,
    board: Board,
    navigator: Navigator,
    runner: JobRunner,
    store: Store,
    restyle: Callable[[], None],
    show_dialog: Callable[[str], Awaitable[Any]],
) -> Dialog:
    """Import, create and return the dialog called `name`, such as "new" or "settings".

    Each dialog is given the other arguments that it needs. `restyle` redraws the page after a
    change of settings, and `show_dialog` opens another dialog by name.
    """
    match name:
        case "help":
            from everyway.web.help.dialog import HelpDialog

            return HelpDialog(board, navigator)
        case "new":
            from everyway.web.new_maze.dialog import NewMazeDialog

            return NewMazeDialog(board, navigator, runner)
        case "open":
            from everyway.web.importer.dialog import OpenDialog

            return OpenDialog(board, navigator, runner, show_dialog)
        case "settings":
            from everyway.web.play.settings_dialog import SettingsDialog

            return SettingsDialog(store, restyle)
        case "pack" | "add-to-pack":
            from everyway.web.teaching.pack import AddToPack, PackDialog

            return PackDialog(board, navigator, runner) if name == "pack" else AddToPack(navigator)
        case "hand-in":
            from everyway.web.teaching.hand_in import HandInDialog

            return HandInDialog(navigator, store)
        case "backup":
            from everyway.web.play.backup_dialog import BackupDialog

            return BackupDialog(store, restyle)
        case "pupils":
            from everyway.web.teaching.pupils_dialog import PupilsDialog

            return PupilsDialog(navigator)
        case "teachers":
            from everyway.web.teaching.teachers_dialog import TeachersDialog

            return TeachersDialog(navigator, show_dialog)
        case "marks":
            from everyway.web.teaching.marks import MarksDialog

            return MarksDialog(board, runner)
    raise KeyError(name)
