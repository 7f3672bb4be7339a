"""The panel beside the board in Play: the tally, the slots and the result."""

from everyway.maze import Route
from everyway.picture.palette import Palette
from everyway.play import wording
from everyway.play.levels import LEVELS
from everyway.play.session import Session
from everyway.play.wording import plural
from everyway.web import dom
from everyway.web.playing import gallery

_MOST_UNNUMBERED_CARDS = 6


class HuntPanel:
    def __init__(self, session: Session, palette: Palette) -> None:
        self._session, self._palette = session, palette
        self._cards: dict[Route, dom.Element] = {}  # thumbnails are drawn once

    def show(self, streak: int, fresh: Route | None = None) -> None:
        """`fresh` is a route found this moment."""
        session = self._session
        dom.write(
            "play-title",
            session.title + (f" · {streak}-day streak" if session.day and streak else ""),
        )
        dom.write("found", f"{len(session.game.found):,}")
        dom.write("found-words", self._tally())
        dom.write("aim", self._aim())
        dom.get("slots").replaceChildren(*self._slots())
        dom.show("slots", dom.get("slots").children.length)
        for route, card in self._cards.items():
            card.classList.toggle("fresh", route == fresh)
        self._show_result()

    def _tally(self) -> str:
        hunt, found = self._session.hunt, len(self._session.game.found)
        if hunt and hunt.routes:
            return f"of {plural(len(hunt.routes), 'route')} found"
        return "route found" if found == 1 else "routes found"

    def _aim(self) -> str:
        hunt, found = self._session.hunt, self._session.game.found
        if hunt is None:
            return "Counting the routes…"
        if hunt.shortest is None:
            return "This maze has no route: walls cut the start off from the goal."
        if hunt.routes:
            is_spoiled = self._session.game.revealed and not self._session.result
            return (
                "The routes have been revealed, so this try earns one star." if is_spoiled else ""
            )
        aim = f"Too many routes to hunt, so find a shortest one: {plural(hunt.shortest, 'step')}."
        over = min((len(route) - 1 - hunt.shortest for route in found), default=0)
        return aim + (f" Your best is {over:,} longer." if over > 0 else "")

    def _slots(self) -> list[dom.Element]:
        hunt, found = self._session.hunt, self._session.game.found
        if hunt and hunt.routes:
            return [
                self._card(route, index + 1, index)
                if route in found
                else gallery.slot(route, index + 1)
                for index, route in enumerate(hunt.routes)
            ]
        latest = list(enumerate(found))[-_MOST_UNNUMBERED_CARDS:] if hunt else []
        return [self._card(route, None, index) for index, route in latest]

    def _card(self, route: Route, number: int | None, index: int) -> dom.Element:
        if route not in self._cards:
            maze = self._session.maze
            self._cards[route] = gallery.card(maze, route, number, index, "lay", self._palette)
        return self._cards[route]

    def _show_result(self) -> None:
        session = self._session
        dom.show("result", session.result and session.hunt)
        dom.get("play-panel").classList.toggle("won", bool(session.result))
        if not (session.result and session.hunt):
            return
        result = session.result
        stars = (dom.make("span", "", star) for star in wording.stars(result))
        dom.get("result-stars").replaceChildren(*stars)
        dom.get("result-stars").setAttribute("aria-label", f"{result.stars} of 3 stars")
        dom.write(
            "result-title", "Every way found!" if session.hunt.routes else "A shortest route!"
        )
        better = " Three stars take no help." if result.stars < 3 else ""
        dom.write("result-words", f"{wording.help_taken(result).capitalize()}.{better}")
        has_next = session.level and session.level.number < len(LEVELS)
        dom.write("onward", "Next level" if has_next else "Levels" if session.day else "New maze")
