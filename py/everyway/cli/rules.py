"""The flags that add rules to a maze."""

import re
from dataclasses import replace
from typing import Annotated

import typer

from everyway.cli.sources import parse_position
from everyway.formats.readers import Reading
from everyway.formats.rule_words import parse_steps
from everyway.maze import Position

_Cells = list[str] | None

Via = Annotated[_Cells, typer.Option(metavar="C,R", help="A cell to visit; may be repeated.")]
Avoid = Annotated[_Cells, typer.Option(metavar="C,R", help="A cell to stay out of; likewise.")]
Turn = Annotated[_Cells, typer.Option(metavar="C,R", help="A cell to turn in; likewise.")]
Straight = Annotated[
    _Cells, typer.Option(metavar="C,R", help="A cell to go straight through; likewise.")
]
Cover = Annotated[bool, typer.Option("--cover", help="Visit every cell that is not avoided.")]
Steps = Annotated[str | None, typer.Option(metavar="N|N-M", help="The length that a route has.")]
Moves = Annotated[str | None, typer.Option(metavar="RLUD", help="The only directions, such as RD.")]


def with_rule_flags(
    reading: Reading,
    via: Via,
    avoid: Avoid,
    turn: Turn,
    straight: Straight,
    cover: Cover,
    steps: Steps,
    moves: Moves,
) -> Reading:
    """As in `with_rules`, a flag replaces the source's rule of that name and keeps its others."""
    maze = reading.maze.with_rules(
        via=_positions("--via", via),
        avoid=_positions("--avoid", avoid),
        turn=_positions("--turn", turn),
        straight=_positions("--straight", straight),
        cover=cover or None,
        steps=None if steps is None else parse_steps(steps, "--steps"),
        moves=moves and re.sub(r"[\s,]", "", moves),
    )
    if maze == reading.maze:
        return reading
    link = reading.link and replace(reading.link, source=maze, route=None)
    return replace(reading, maze=maze, link=link)


def _positions(flag: str, texts: _Cells) -> list[Position] | None:
    """An empty value lifts the rule."""
    return [parse_position(flag, text) for text in texts if text] if texts else None
