"""The SOURCE argument and the flags that `show`, `solve` and `check` share."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import wraps
from inspect import Parameter, Signature, signature
from typing import Annotated, Any, Concatenate

from typer import Argument, Option

from everyway.cli.read_input import read_source
from everyway.formats.readers import Options, Reading
from everyway.maze import MazeError, Position
from everyway.maze.rule_text import parse_steps
from everyway.maze.spelling import quoted

_Cells = list[str] | None
_POSITION = re.compile(r"\(?\s*(-?\d{1,18})\s*,\s*(-?\d{1,18})\s*\)?")
_SYMBOL = re.compile(r".|-?\d{1,3}|#[0-9a-f]{6}")  # the last is a picture's colour


def _check_budget(budget: float) -> float:
    if not budget >= 0:
        raise MazeError(f"--budget takes a number of seconds from 0 up, not {budget:g}.")
    return budget


AsJson = Annotated[bool, Option("--json", help="Print one JSON object.")]
Budget = Annotated[
    float, Option(metavar="SECONDS", callback=_check_budget, help="How long to search or count.")
]


def with_maze_flags(command: Callable[Concatenate[Reading, ...], None]) -> Callable[..., None]:
    """Decorate `command` so that it takes the SOURCE argument and the flags for reading a maze.

    The maze is read for it, and passed as its first parameter.
    """
    # Typer builds the command line from a signature, so the two signatures are joined into one.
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
    source: Annotated[
        str, Argument(metavar="SOURCE", help="A file, - for standard input, or a link.")
    ],
    start: Annotated[
        str | None, Option(metavar="C,R|SYMBOL", help="The start's column and row, or its symbol.")
    ] = None,
    goal: Annotated[_Cells, Option(metavar="C,R|SYMBOL", help="A goal; may be repeated.")] = None,
    wall: Annotated[
        str | None, Option(metavar="SYMBOLS", help="The symbols that are walls, such as 0,4.")
    ] = None,
    transpose: Annotated[bool, Option("--transpose", help="Exchange rows and columns.")] = False,
    swap: Annotated[bool, Option("--swap", help="Exchange wall and floor.")] = False,
    arrows: Annotated[
        bool, Option("--arrows", help="Read ^ v < > in a map as one-way cells.")
    ] = False,
    portal: Annotated[
        _Cells, Option(metavar="C,R:C,R", help="Two cells that a portal joins; may be repeated.")
    ] = None,
    via: Annotated[_Cells, Option(metavar="C,R", help="A cell to visit; may be repeated.")] = None,
    avoid: Annotated[_Cells, Option(metavar="C,R", help="A cell to stay out of; likewise.")] = None,
    turn: Annotated[_Cells, Option(metavar="C,R", help="A cell to turn in; likewise.")] = None,
    straight: Annotated[
        _Cells, Option(metavar="C,R", help="A cell to go straight through; likewise.")
    ] = None,
    cover: Annotated[bool, Option("--cover", help="Visit every cell that is not avoided.")] = False,
    steps: Annotated[
        str | None, Option(metavar="N|N-M", help="The length that a route has.")
    ] = None,
    moves: Annotated[
        str | None, Option(metavar="RLUD", help="The only directions, such as RD.")
    ] = None,
    arrow: Annotated[
        _Cells, Option(metavar="C,R,D", help="A cell to leave only one way; may be repeated.")
    ] = None,
) -> Reading:
    """Read the maze in `source`, and return it with the command-line options applied."""
    ends = [(start, "start"), *((each, "goal") for each in goal or ())]
    roles = {text: role for text, role in ends if text and _SYMBOL.fullmatch(text)}
    options = Options(
        start=None if start is None or start in roles else _parse_position("--start", start),
        goals=[_parse_position("--goal", each) for each in goal or () if each not in roles],
        roles=roles,
        wall=() if wall is None else [each for each in wall.split(",") if each] or [wall],
        transpose=transpose,
        swap=swap,
        arrows=arrows,
    )
    reading = read_source(source, options)
    # As in `with_rules`, a flag replaces the source's rule of that name and keeps its others.
    maze = reading.maze.with_rules(
        via=_parse_positions("--via", via),
        avoid=_parse_positions("--avoid", avoid),
        turn=_parse_positions("--turn", turn),
        straight=_parse_positions("--straight", straight),
        cover=cover or None,
        steps=None if steps is None else parse_steps(steps, "--steps"),
        moves=moves and re.sub(r"[\s,]", "", moves),
        arrows=[_parse_arrow(text) for text in arrow if text] if arrow else None,
    )
    if portal:
        maze = maze.with_portals([_parse_portal(text) for text in portal if text])
    if maze == reading.maze:
        return reading
    link = reading.link and replace(reading.link, source=maze, route=None)
    return replace(reading, maze=maze, link=link)


def _parse_positions(flag: str, texts: _Cells) -> list[Position] | None:
    """Parse the "column,row" `texts` given to the repeatable command-line option `flag`.

    Returns None if the option was not used, and [] if it was given only an empty value.
    """
    return [_parse_position(flag, text) for text in texts if text] if texts else None


def _parse_arrow(text: str) -> tuple[int, int, str]:
    place, _, way = text.strip(" ()").rpartition(",")
    if match := _POSITION.fullmatch(place):
        return int(match[1]), int(match[2]), way.strip()
    raise MazeError(
        f"--arrow takes a column, a row and one of RLUD, such as 3,0,D, not {quoted(text)}."
    )


def _parse_portal(text: str) -> tuple[Position, Position]:
    one, colon, other = text.partition(":")
    if not colon:
        raise MazeError(f"--portal takes two cells, such as 1,1:4,2, not {quoted(text)}.")
    return _parse_position("--portal", one), _parse_position("--portal", other)


def _parse_position(flag: str, text: str) -> Position:
    if match := _POSITION.fullmatch(text.strip()):
        return int(match[1]), int(match[2])
    raise MazeError(f"{flag} takes a column and a row from 0, such as 3,0, not {quoted(text)}.")
