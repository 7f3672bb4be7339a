"""Shows a row of buttons with the player's progress on each rule, updating only those changed."""

from everyway.app.play.messages import name_the_goal
from everyway.app.play.rule_labels import Chip, rule_symbols
from everyway.drawing.palette import Palette
from everyway.web import dom


class ChipRow:
    def __init__(self, palette: Palette) -> None:
        self._palette = palette
        self._shown: list[Chip] = []

    def show(self, chips: list[Chip]) -> None:
        row = dom.get("rules")
        if [chip.rule for chip in chips] != [chip.rule for chip in self._shown]:
            row.replaceChildren(*(self._button(chip.rule) for chip in chips))
            self._shown = []
        for place, chip in enumerate(chips):
            if chip not in self._shown:
                button = row.children.item(place)
                said = name_the_goal(chip.words, self._palette.theme)
                _, words, progress = button.children
                words.textContent, progress.textContent = f"{said} ", chip.progress
                button.className = f"chip {chip.state}"
                button.style.setProperty("--share", chip.share)
        self._shown = chips

    def _button(self, rule: str) -> dom.Element:
        symbols = rule_symbols(rule, self._palette)
        hooks = {"data_testid": "rule", "data_action": "show-rule", "data_value": rule}
        return dom.make(
            "button", "", dom.picture(symbols), dom.make("span", "words"), dom.make("b"), **hooks
        )
