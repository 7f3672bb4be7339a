"""The Help dialog: the current maze's rules, techniques for solving puzzles, and the controls."""

from everyway.app.help.examples import EXAMPLES
from everyway.app.help.pictures import example_html
from everyway.app.help.techniques import TECHNIQUES
from everyway.drawing.small_pictures import board_svg
from everyway.web import dom, events
from everyway.web.board.board import Board
from everyway.web.lazy_loading import resource
from everyway.web.link_navigator import Navigator


class HelpDialog:
    def __init__(self, board: Board, navigator: Navigator) -> None:
        self._board, self._navigator = board, navigator
        dom.mount("dialogs", resource(__name__, "dialog.html"))
        events.on(dom.get("help-techniques"), "toggle", lambda _: self._show_techniques())

    def show(self) -> None:
        session, palette = self._navigator.session, self._board.look
        is_home = self._navigator.link.extras.get("view") == "home"
        rules = [chip.rule for chip in session.kind.chips(session.game)]
        dom.write("help-board", "The rules" if is_home else "On this board")
        dom.get("help-examples").innerHTML = "".join(
            example_html(name, palette, "help") for name in (EXAMPLES if is_home else rules)
        )
        self._show_techniques()
        dom.get("help-dialog").showModal()
        dom.get("help-dialog").scrollTop = 0

    def _show_techniques(self) -> None:
        """Draw an example of each solving technique, if that section of Help is expanded."""
        palette, cards = self._board.palette.for_chapter("gems"), []
        for technique in TECHNIQUES if dom.get("help-techniques").open else ():
            shown = technique.example()
            svg = board_svg(
                shown.maze, palette, shown.trail, (), shown.under(palette), shown.over(palette)
            )
            words = dom.make("p", "", dom.make("b", "", technique.name), technique.sentence)
            cards.append(dom.make("div", "technique", dom.picture(svg), words))
        dom.get("techniques").replaceChildren(*cards)
