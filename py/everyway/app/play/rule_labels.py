"""The chips: small labels above the board that show each rule and the player's progress in it."""

from typing import NamedTuple

from everyway.app.play.clue_states import clue_states
from everyway.app.play.game import Game
from everyway.drawing.palette import Palette
from everyway.drawing.small_pictures import symbol_svg
from everyway.maze.check_route import broken_rules, route_flaw
from everyway.maze.jumps import BRIDGE
from everyway.maze.rule_text import rule_sentences

_SYMBOLS = {
    "target": ("routes",),
    "signs": ("turn", "straight"),
    "shortest": ("steps",),
    "arrows": ("arrow",),
}
_CLUE_WORDS = {"via": "Collect", "turn": "Turn", "straight": "Straight"}


class Chip(NamedTuple):
    rule: str  # names the symbol on the chip, and the example that a tap on it plays
    words: str
    state: str = ""  # "met", "broken", or empty while there is more to do
    progress: str = ""  # such as "1/6"
    share: float = 0.0  # how much is done, from 0 to 1


def rule_symbols(rule: str, palette: Palette) -> str:
    """Return SVG markup for the icons that stand for the rule named `rule`, such as "turn"."""
    return "".join(symbol_svg(name, palette) for name in _SYMBOLS.get(rule, [rule]))


def counting(rule: str, words: str, done: int, total: int) -> Chip:
    """Return a progress label such as "Collect 1/6", marked as met once `done` equals `total`.

    `words` is its text ("Collect"), and `rule` is the name of the rule whose icon it shows.
    """
    return Chip(rule, words, "met" if done == total else "", f"{done:,}/{total:,}", done / total)


def rule_chips(game: Game) -> list[Chip]:
    """Return the labels shown above the board: for each rule, portals, bridges and the goal."""
    maze, rules = game.maze, game.maze.rules
    chips = _clue_chips(game) if rules else []
    if rules.steps:
        steps, (least, most) = len(game.trail) - 1, rules.steps
        wanted = f"{most:,}" if least == most else f"{least:,}–{most:,}"
        state = "broken" if steps > most else "met" if steps >= max(least, 1) else ""
        chips.append(Chip("steps", "Steps", state, f"{steps:,}/{wanted}"))
    if rules.moves:
        chips.append(Chip("moves", rule_sentences(maze)["moves"].rstrip(".")))
    if rules.arrows:
        chips.append(Chip("arrows", "One way"))
    if maze.twins:
        chips.append(Chip("portal", "Portals"))
    if any(jump.kind == BRIDGE for jump in maze.jumps):
        chips.append(Chip("bridge", "Bridges"))
    broken = {flaw.kind for flaw in broken_rules(maze, game.trail)} if rules else set()
    chips = [chip._replace(state="broken") if chip.rule in broken else chip for chip in chips]
    is_done = game.at_goal and not route_flaw(maze, game.trail)
    goal = "End at the star" if len(maze.goals) == 1 else "End at a star"
    return [*chips, Chip("goal", goal, "met" if is_done else "")]


def _clue_chips(game: Game) -> list[Chip]:
    maze, rules, chips = game.maze, game.maze.rules, []
    met, _ = clue_states(game)
    if rules.cover:
        cells = [cell for cell in maze if rules.needs(cell)]
        chips.append(counting("cover", "Fill", sum(map(game.on_trail, cells)), len(cells) or 1))
    elif signs := rules.turn | rules.straight:
        chips.append(Chip("signs", "Visit every sign", "met" if signs <= met else ""))
    for rule, words in _CLUE_WORDS.items():
        if clues := getattr(rules, rule):
            chips.append(counting(rule, words, len(clues & met), len(clues)))
    return [*chips, Chip("avoid", "Avoid stones")] if rules.avoid else chips
