"""An example of each rule and type of game: a tiny board, with two sample walks across it.

`EXAMPLES` is keyed by rule name. A tap on a label above the board plays that rule's example.
"""

from collections.abc import Iterable
from typing import NamedTuple

from everyway.app.play.progress import Progress
from everyway.maze import Cell, Maze, Rules
from everyway.maze.jumps import BRIDGE
from everyway.maze.rules import NO_RULES


class Walk(NamedTuple):
    steps: str
    caption: str
    is_right: bool


class Example(NamedTuple):
    title: str
    sentence: str
    sketch: str  # see `board_notation.py`
    walks: tuple[Walk, Walk]
    rules: Rules = NO_RULES  # those that belong to no cell
    target: int | None = None  # in Doors, the number of routes to make


def _pair(right: str, why_right: str, wrong: str, why_wrong: str) -> tuple[Walk, Walk]:
    return Walk(right, why_right, is_right=True), Walk(wrong, why_wrong, is_right=False)


_ROOM = "S . .//. . *"
EXAMPLES = {
    "routes": Example(
        "Find every way",
        "Several ways lead to the star. Walk them all.",
        "S . ./  -/. . *",
        (Walk("RRD", "Way 1", is_right=True), Walk("DRR", "Way 2", is_right=True)),
    ),
    "shortest": Example(
        "Shortest way",
        "Reach the star in as few steps as you can.",
        _ROOM,
        _pair("RDR", "3 steps", "DRURD", "5 steps"),
    ),
    "door": Example(
        "Open one wall",
        "Make it a door, to get the routes asked for: here, 2.",
        ". S ./-   -/. *|.",
        _pair("LDR", "2 routes", "RD", "1 route"),
        target=2,
    ),
    "target": Example(
        "Count routes",
        "Each different line to the star is one. Here are 2.",
        "S . ./  -/. . *",
        (Walk("RRD", "Route 1", is_right=True), Walk("DRR", "Route 2", is_right=True)),
    ),
    "cover": Example(
        "Fill the board",
        "Visit every cell once, and the star last.",
        _ROOM,
        _pair("DRURD", "All filled", "RRD", "2 missed"),
        Rules(cover=True),
    ),
    "via": Example(
        "Collect gems",
        "Pick up every one on your way to the star.",
        "S . g//g . *",
        _pair("DRURD", "Got both", "RRD", "1 missed"),
    ),
    "signs": Example(
        "Visit every sign",
        "Pass over them all on your way to the star.",
        "S + t//. . *",
        _pair("RRD", "Got both", "DRR", "2 missed"),
    ),
    "turn": Example(
        "Turn",
        "Visit each of these, and turn there.",
        "S t .//. . *",
        _pair("RDR", "Turned", "RRD", "No turn"),
    ),
    "straight": Example(
        "Go straight",
        "Visit each of these, and go straight on.",
        "S + .//. . *",
        _pair("RRD", "Straight", "RDR", "Turned"),
    ),
    "avoid": Example(
        "Avoid stones",
        "Go round them. Never step on one.",
        "S x .//. . *",
        _pair("DRR", "Round it", "RRD", "Over it"),
    ),
    "arrows": Example(
        "One way",
        "If you step on an arrow, leave the way it points.",
        "S v .//. . *",
        _pair("RDR", "Followed", "RRD", "Ignored"),
    ),
    "portal": Example(
        "Portals",
        "Step into one, and you come out of its twin.",
        "S A|*//. .|A",
        _pair("RJU", "Jumped", "RD", "No jump"),
    ),
    "bridge": Example(
        "Bridges",
        "Go straight over, straight under, or both. No turning.",
        ". S .//.|#|*//. . .",
        _pair("DDLUR", "Straight", "DR", "Turned"),
    ),
    "steps": Example(
        "Count the steps",
        "Take just the number asked for, such as 5.",
        _ROOM,
        _pair("DRURD", "5 steps", "RRD", "3 steps"),
        Rules(steps=(5, 5)),
    ),
    "moves": Example(
        "Allowed ways",
        "Step only the ways allowed, such as right and down.",
        _ROOM,
        _pair("RDR", "Allowed", "DRURD", "Went up"),
        Rules(moves="RD"),
    ),
    "goal": Example(
        "End at the star",
        "Draw one line to the star. It never crosses itself.",
        "S . ./  -/. .|*",
        _pair("RRD", "Made it", "DR", "Dead end"),
    ),
}

# What the loading screen teaches for a link to each kind of game.
KIND_EXAMPLES = {
    "every-way": ("routes",),
    "gems": ("via",),
    "bends": ("turn", "straight"),
    "fill": ("cover",),
    "mixed": ("via", "turn", "straight", "cover", "avoid"),
    "doors": ("door", "target"),
    "twists": ("arrows", "portal", "bridge"),
    "classic": ("goal",),
}


def rule_at(maze: Maze, cell: Cell) -> str | None:
    """Return the name of the rule or feature in `cell`, such as "via" or "portal", or None."""
    twists = {
        "arrows": maze.rules.arrow_sides,
        "portal": maze.twins,
        "bridge": [jump.middle for jump in maze.jumps if jump.kind == BRIDGE],
    }
    names = (*maze.rules.clues_at(cell), *(name for name, at in twists.items() if cell in at))
    return names[0] if names else None


def not_yet_seen(names: Iterable[str], progress: Progress) -> list[str]:
    """Return the rules in `names` whose help example has not yet been shown to the player.

    `progress` is the player's saved data. Two names are never returned: "goal", which is obvious,
    and "signs", because the turn sign and the straight sign each have their own example.
    """
    names = [name for name in names if name in EXAMPLES and name not in ("goal", "signs")]
    return [name for name in names if f"seen-{name}" not in progress.settings]


def as_seen(names: Iterable[str]) -> Progress:
    """Return a `Progress` to save, which records that these rules' examples have been shown."""
    return Progress(settings={f"seen-{name}": "yes" for name in names})
