"""Text that every kind of game uses: the player's position, broken rules and the score."""

import re
from collections import Counter
from collections.abc import Sequence

from everyway.app.play.controls.steering import bearing, compass_name, ways_to_walk
from everyway.app.play.game import CROSS, LINE, Game
from everyway.app.play.saved_game import Result
from everyway.drawing.character_pictures import THEMES
from everyway.maze import Cell, Maze, between, passages_along
from everyway.maze.check_route import broken_rules, unmet_rules
from everyway.maze.jumps import BRIDGE

_CLUES = {"via": "gem", "turn": "turn sign", "straight": "straight sign", "avoid": "stone"}
_MOST_CLUES_READ_OUT = 60
_BROKEN = {
    "avoid": "Your trail runs over a stone. Go round it.",
    "turn": "Your trail goes straight through a turn sign. Turn there.",
    "straight": "Your trail turns at a straight sign. Go straight on there.",
    "arrows": "Your trail leaves an arrow the wrong way. Go the way it points.",
}
_ARROWS = {"R": "right", "L": "left", "U": "up", "D": "down"}
_PENCIL_WORDS = {LINE: "pencilled", CROSS: "crossed out"}


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def short_count(count: int) -> str:
    """Return a count shortened to fit a chart's label, such as "1,234", "567k" or "10^15"."""
    digits = len(str(count))
    if digits <= 5:
        return f"{count:,}"
    thousands = (digits - 1) // 3
    return (
        f"{count // 1000**thousands}{'kMB'[thousands - 1]}" if thousands < 4 else f"10^{digits - 1}"
    )


def describe_position(game: Game, cell: Cell) -> str:
    """Describe a cell and its open sides in words, for a screen reader."""
    maze = game.maze

    def notes(way: Cell) -> str:
        mark = (
            "your trail"
            if game.on_trail(way)
            else _PENCIL_WORDS.get(game.pencil.get(between(cell, way), ""))
        )
        under = "under a bridge" if (BRIDGE, *between(cell, way)) in maze.jumps else ""
        words = ", ".join(filter(None, [under, mark, *contents(maze, way)]))
        return f" ({words})" if words else ""

    ways = [compass_name(bearing(maze, cell, way)) + notes(way) for way in ways_to_walk(maze, cell)]
    here = ", ".join([maze.grid.cell_in_words(cell), *contents(maze, cell)])
    return f"{here}. Open: {', '.join(ways) or 'nothing'}."


def describe_jump(game: Game, cells: Sequence[Cell]) -> str:
    """Return what to announce if a move through `cells` took a portal or a bridge, or else ""."""
    maze = game.maze
    if maze.twins.get(cells[-1]) == game.cell:
        return f"Through the portal. {describe_position(game, game.cell)}"
    if maze.jumps and any((BRIDGE, *step) in maze.jumps for step in passages_along(cells)):
        return f"Under a bridge. {describe_position(game, game.cell)}"
    return ""


def clues_in_words(maze: Maze) -> str:
    """Describe where the goal and the clues are, for a screen reader."""
    clues = [(_CLUES[name], cell) for name, cell in maze.rules.clues()]
    clues += [("portal", cell) for cell in maze.twins]
    clues += [("bridge", jump.middle) for jump in maze.jumps if jump.kind == BRIDGE]
    clues += [(f"one-way cell going {_ARROWS[way]}", cell) for cell, way in maze.rules.arrows]
    places = [("star", goal) for goal in maze.goals[:1]] + clues[:_MOST_CLUES_READ_OUT]
    return " ".join(
        f"A {name} at {maze.grid.cell_in_words(cell).lower()}." for name, cell in places
    )


def describe_broken_rule(game: Game) -> str:
    """Return a sentence about a rule that the player's path breaks, or "" if there is none.

    At a goal, this also covers the clues that the path has missed, such as gems not collected.
    """
    maze, trail = game.maze, game.trail
    if flaw := next(broken_rules(maze, trail), None):
        return _BROKEN.get(flaw.kind) or flaw.describe(maze)
    unmet = list(unmet_rules(maze, trail)) if game.at_goal else []
    counts = Counter(_CLUES.get(flaw.kind, "cell") for flaw in unmet if flaw.kind != "steps")
    if missed := " and ".join(plural(count, noun) for noun, count in counts.items()):
        return f"Too soon for the star: you have missed {missed}."
    return unmet[0].describe(maze) if unmet else ""


def stars(result: Result) -> str:
    return "★" * result.stars + "☆" * (3 - result.stars)


def clock(seconds: int) -> str:
    minutes, rest = divmod(seconds, 60)
    return (
        f"{minutes // 60}:{minutes % 60:02}:{rest:02}" if minutes >= 60 else f"{minutes}:{rest:02}"
    )


def score(result: Result) -> str:
    """Return a win's time and hints as one line of text, such as "1:12 · no hints"."""
    parts = [
        "" if result.seconds is None else clock(result.seconds),
        plural(result.hints, "hint") if result.hints else "no hints",
        plural(result.misses, "wrong door") if result.misses else "",
        "revealed" if result.revealed else "",
    ]
    return " · ".join(filter(None, parts))


def contents(maze: Maze, cell: Cell) -> list[str]:
    """Return the names of what lies in a cell, such as "the start" or "a gem"."""
    role = ["the goal"] if cell in maze.goals else ["the start"] if cell == maze.start else []
    if cell in maze.twins:
        role.append(f"a portal to {maze.grid.cell_in_words(maze.twins[cell]).lower()}")
    role += [f"an arrow pointing {_ARROWS[way]}" for at, way in maze.rules.arrows if at == cell]
    return role + [
        f"a {noun}" for name, noun in _CLUES.items() if cell in getattr(maze.rules, name)
    ]


def name_the_goal(text: str, theme: str) -> str:
    """Return `text` with "the star", the usual goal, renamed to suit the picture `theme`.

    If `theme` is empty, the text is unchanged.

    >>> name_the_goal("End at the star", "bee")
    'End at the flower'
    """
    if not theme:
        return text
    return re.sub(r"(?<=[Tt]he )star\b", THEMES[theme].goal, text)
