"""SOURCE and the dozen flags that `show`, `solve` and `check` share, declared once."""

from collections.abc import Callable
from functools import wraps
from inspect import Parameter, Signature, signature
from typing import Any, Concatenate

from everyway.cli import rules, sources
from everyway.formats.readers import Reading


def takes_a_maze(command: Callable[Concatenate[Reading, ...], None]) -> Callable[..., None]:
    """Typer reads a command's signature, so ours is spliced in, in place of its first parameter."""
    source, *flags = shared = signature(_read).parameters.values()
    _, *own = signature(command).parameters.values()

    @wraps(command)
    def run(**given: Any) -> None:
        reading = _read(**{each.name: given.pop(each.name) for each in shared})
        command(reading, **given)

    joined = [each.replace(kind=Parameter.KEYWORD_ONLY) for each in (source, *own, *flags)]
    vars(run)["__signature__"] = Signature(joined)
    return run


def _read(
    source: sources.Source,
    start: sources.Start = None,
    goals: sources.Goals = None,
    wall: sources.Wall = None,
    transpose: sources.Transpose = False,
    swap: sources.Swap = False,
    via: rules.Via = None,
    avoid: rules.Avoid = None,
    turn: rules.Turn = None,
    straight: rules.Straight = None,
    cover: rules.Cover = False,
    steps: rules.Steps = None,
    moves: rules.Moves = None,
) -> Reading:
    options = sources.reading_options(start, goals, wall, transpose, swap)
    reading = sources.read_source(source, options)
    return rules.with_rule_flags(reading, via, avoid, turn, straight, cover, steps, moves)
