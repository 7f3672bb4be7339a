"""The level picker. Nothing is locked: a level that bores or beats you can be skipped."""

from typing import TYPE_CHECKING

from everyway.formats.links import Link
from everyway.play import wording
from everyway.play.hunt import Result
from everyway.play.levels import LEVELS, Level
from everyway.web import dom, events
from everyway.web.later import resource
from everyway.web.saving import today

if TYPE_CHECKING:
    from everyway.web.app import App


class LevelPicker:
    def __init__(self, app: "App") -> None:
        self._app = app
        dom.mount("dialogs", resource(__name__, "levels.html"))
        events.choice("level", self._open)

    def show(self) -> None:
        progress = self._app.saving.latest()
        results = {level: progress.levels.get(str(level.number)) for level in LEVELS}
        stars = sum(result.stars for result in results.values() if result)
        streak = progress.streak(today())
        tally = f"{stars} of {3 * len(LEVELS)} stars"
        dom.write(
            "levels-tally", tally + (f" · {streak}-day streak in the daily" if streak else "")
        )
        unwon = (level for level, result in results.items() if not result)
        current = self._app.session.level or next(unwon, LEVELS[0])
        buttons = {
            level: _button(level, result, level == current) for level, result in results.items()
        }
        dom.get("level-list").replaceChildren(*(dom.make("li", "", b) for b in buttons.values()))
        dom.get("levels-dialog").showModal()
        buttons[current].focus()

    def _open(self, number: str) -> None:
        dom.get("levels-dialog").close()
        self._app.go(Link(LEVELS[int(number) - 1].recipe))


def _button(level: Level, result: Result | None, is_current: bool) -> dom.Element:
    stars = dom.make(
        "span",
        "level-stars" if result else "level-stars none",
        wording.stars(result) if result else "☆☆☆",
        role="img",
        aria_label=wording.plural(result.stars, "star") if result else "not yet won",
    )
    return dom.make(
        "button",
        "button level",
        dom.make("b", "", str(level.number)),
        dom.icon(level.recipe.shape),
        dom.make("span", "level-name", level.title),
        stars,
        data_action="level",
        data_value=level.number,
        aria_current=str(is_current).lower(),
    )
