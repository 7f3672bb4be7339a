"""Write and read the "Rules:" line below a text maze, which holds what its cells do not show.

    Rules: via 0,0 2,1; cover; steps 10-14; moves RD; arrow 1,0,D; portal 1,1:4,2

Positions are column,row. This says: visit 0,0 and 2,1; visit every cell; take 10 to 14 steps; move
only right or down; leave 1,0 downwards; a portal joins 1,1 and 4,2. Each part overrides any signs
of its kind in the cells.
"""

import re
from dataclasses import replace

from everyway.maze import Cell, Maze, MazeError, make_grid
from everyway.maze.jumps import BRIDGE, PORTAL, Jump
from everyway.maze.rule_text import parse_steps
from everyway.maze.rules import CELL_RULES
from everyway.maze.spelling import quoted, spell_position

_NUMBERED = "|".join((*CELL_RULES, "start", "goal", "steps", "target", "arrow", PORTAL, BRIDGE))
# Strict about its first part, so that someone else's "Rules: avoid the walls" is only a remark.
RULES_LINE = re.compile(
    rf"^[ \t>]*Rules: +((?:(?:{_NUMBERED}) (?:\d|none)|moves [RLUD]+\b"
    r"|(?:cover|shape square|shape tiles) *(?:;|$)).*)",
    re.MULTILINE,
)


def add_rules_line(text: str, maze: Maze, shown: Maze) -> str:
    """Return `text`, a drawing of `maze`, with a "Rules:" line added for what it cannot show.

    `shown` is the maze that reading `text` alone would give. If that is already `maze`, no line is
    added.
    """
    seen = _parts(shown)
    parts = (
        name if name == "cover" else f"{name} {value or 'none'}"
        for name, value in _parts(maze).items()
        if value != seen[name]
    )
    return f"{text}\nRules: {line}" if (line := "; ".join(parts)) else text


def _parts(maze: Maze) -> dict[str, str]:
    def places(*cells: Cell, between: str = " ") -> str:
        return between.join(spell_position(maze.position(cell)) for cell in cells)

    rules = maze.rules
    return {
        "shape": maze.shape,
        "start": places(maze.start),
        "goal": places(*maze.goals),
        **{name: places(*sorted(getattr(rules, name))) for name in CELL_RULES},
        "cover": "on" * rules.cover,
        "steps": "-".join(map(str, dict.fromkeys(rules.steps or ()))),
        "moves": rules.moves,
        "arrow": " ".join(f"{places(cell)},{way}" for cell, way in rules.arrows),
        **{
            kind: " ".join(
                places(*jump[1:], between=":") for jump in maze.jumps if jump.kind == kind
            )
            for kind in (PORTAL, BRIDGE)
        },
        "target": "" if maze.target is None else str(maze.target),
    }


def apply_rules_line(maze: Maze, line: str) -> Maze:
    """Return the maze with the rules in `line` applied, such as "via 0,0" (visit that cell).

    Semicolons separate the rules. Raise a MazeError that quotes the first one that is not valid.
    """
    for part in filter(str.strip, line.split(";")):
        name, *words = part.split()
        try:
            maze = _with_part(maze, name, [] if words == ["none"] else words)
        except ValueError as error:
            cause = (
                error if isinstance(error, MazeError) else "It is not a rule that Everyway knows."
            )
            raise MazeError(f"The line of rules has {quoted(part.strip())}. {cause}") from None
    return maze


def _with_part(maze: Maze, name: str, words: list[str]) -> Maze:
    def cell(place: str) -> Cell:
        column, row = place.split(",")
        return maze.cell_at(int(column), int(row))

    rules = maze.rules
    match name, words:
        case "shape", ["square" | "tiles" as shape]:
            return replace(maze, grid=make_grid(shape, maze.grid.size))
        case "start", [place]:
            return replace(maze, start=cell(place))
        case "goal", _:
            return replace(maze, goals=tuple(map(cell, words)))
        case "via" | "avoid" | "turn" | "straight", _:
            rules = replace(rules, **{name: frozenset(map(cell, words))})  # type: ignore[arg-type]
        case "cover", []:
            rules = replace(rules, cover=True)
        case "steps", _:
            rules = replace(rules, steps=parse_steps("".join(words), "Steps") or None)
        case "moves", [moves]:
            rules = replace(rules, moves=moves.upper())
        case "arrow", _:
            rules = replace(rules, arrows=tuple((cell(word[:-2]), word[-1]) for word in words))
        case "portal" | "bridge", _:
            pairs = (word.split(":") for word in words)
            jumps = (Jump(name, cell(one), cell(other)) for one, other in pairs)
            return replace(maze, jumps=(*maze.jumps, *jumps))
        case "target", [number] if number.isdecimal():
            return replace(maze, target=int(number))
        case _:
            raise ValueError(name)
    return replace(maze, rules=rules)
