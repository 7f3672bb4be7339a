"""The card beside the board that shows an example of a rule. It never covers or stops the game."""

from everyway.app.help import examples
from everyway.app.help.pictures import example_html
from everyway.app.play.kinds import Kind
from everyway.web import dom, events, notices
from everyway.web.view import View


class Lesson:
    def __init__(self, view: View) -> None:
        self._view = view
        self._names: list[str] = []  # the examples on the card, and then those still to come
        self._shown: set[str] = set()  # since the player last moved or pressed the card's button
        events.choice("show-rule", self.toggle)
        events.action("next-example", self._press_button)

    def introduce(self) -> None:
        """At the start of a game, show an example of each rule that is new to the player."""
        session = self._view.session
        has_room = not (dom.is_embedded() and dom.matches("(max-height: 480px)"))
        is_fresh = len(session.game.trail) == 1 and not session.result
        if has_room and is_fresh and type(session.kind) is not Kind and not self._names:
            rules = (chip.rule for chip in session.kind.chips(session.game))
            self._names = examples.not_yet_seen(rules, session.store.progress)
            dom.get("lesson").classList.remove("asked")
        self._show(self._names)

    def toggle(self, name: str) -> None:
        """Show the example of the rule called `name`, or close it if it is already showing."""
        dom.get("lesson").classList.add("asked")
        self._show([] if self._names == [name] else [name])
        self.count_as_seen()
        notices.announce(examples.EXAMPLES[name].sentence if self._names else "")

    def count_as_seen(self) -> None:
        """Save the rule examples shown so far as seen, so later games do not introduce them."""
        if self._shown:
            self._view.session.store.save(examples.as_seen(self._shown))
            self._shown.clear()

    def close(self) -> None:
        self._shown.clear()
        self._show([])

    def _page(self) -> list[str]:
        return self._names[: 2 if dom.matches("(min-height: 780px)") else 1]

    def _show(self, names: list[str]) -> None:
        self._names, card, view = names, dom.get("lesson"), self._view
        page = self._page()
        card.innerHTML = "".join(example_html(name, view.board.look, "lesson") for name in page)
        if not page:
            return
        self._shown.update(page)
        button = dom.make("button", "", data_action="next-example")
        card.append(button)
        if page == names:
            button.append(dom.icon("close"))
            button.setAttribute("aria-label", "Close the example")
        else:
            button.append(dom.icon("back"), f"{len(names) - len(page)} more")
            button.className = "more-examples"

    def _press_button(self) -> None:
        self.count_as_seen()
        self._show(self._names[len(self._page()) :])
