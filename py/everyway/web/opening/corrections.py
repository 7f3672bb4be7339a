"""The controls beside the preview, with which the user overrules what the reader assumed."""

import re
from collections.abc import Callable

from everyway.formats.readers import Options, Reading
from everyway.formats.spelling import quoted, spell_position
from everyway.maze import Maze, MazeError, Position
from everyway.web import dom, events

_ENDS = ("start", "goal")
_POSITION = re.compile(r"(\d{1,9})\s*[,.\s]\s*(\d{1,9})(?!\d)")
_MOST_GOALS_NAMED = 4


class Corrections:
    """The controls are the state. An end's field is empty until the user moves that end."""

    def __init__(self, changed: Callable[[], object], typed: Callable[[], object]) -> None:
        self._changed = changed
        events.action("open-swap", self._swap)
        events.action("open-transpose", self._transpose)
        events.choice("open-end", self._arm)
        # Waiting for `change` would disable or move the very button whose click ends the typing.
        ends = dom.get("open-ends")
        events.on(ends, "input", lambda event: _is_whole(event.target.value) and typed())
        events.on(ends, "change", lambda event: _is_whole(event.target.value) or changed())
        events.on(dom.get("open-wall"), "input", lambda _: typed())
        self._arm("start")
        self.reset()

    def options(self) -> Options:
        starts, goals = map(_positions, _ENDS)
        if len(starts) > 1:
            raise MazeError("A maze has only one start.")
        start = starts[0] if starts else None
        wall = dom.get("open-wall").value.replace(",", " ").split()
        return Options(start, goals, wall, transpose=_is_on("transpose"), swap=_is_on("swap"))

    def reset(self) -> None:
        for switch in ("swap", "transpose"):
            _turn(switch, False)
        for field in (*_ENDS, "wall"):
            dom.get(f"open-{field}").value = ""

    def show(self, reading: Reading | None) -> None:
        """With no reading, all are on offer: any of them may be what makes the source readable."""
        dom.enable("open-swap", not reading or reading.can_swap or _is_on("swap"))
        dom.enable("open-transpose", not reading or reading.maze.grid.squared)
        dom.get("open-swap").classList.toggle("likely", bool(reading and reading.swap_likely))
        for end in _ENDS:
            dom.get(f"open-{end}").placeholder = _places(reading.maze, end) if reading else "x,y"

    def place(self, position: Position) -> None:
        """Move whichever end is chosen."""
        dom.get(f"open-{self._end}").value = spell_position(position)
        self._changed()

    def _arm(self, chosen: str) -> None:
        self._end = chosen
        for end in _ENDS:
            _turn(f"move-{end}", end == chosen)
        dom.write("open-advice", f"Tap the maze to move the {chosen}, or type its column,row.")

    def _swap(self) -> None:
        _turn("swap", not _is_on("swap"))
        for end in _ENDS:
            dom.get(f"open-{end}").value = ""  # it would now be in a wall
        self._changed()

    def _transpose(self) -> None:
        _turn("transpose", not _is_on("transpose"))
        for end in _ENDS:
            field = dom.get(f"open-{end}")
            field.value = _POSITION.sub(r"\2,\1", field.value)
        self._changed()


def _places(maze: Maze, end: str) -> str:
    cells = [maze.start] if end == "start" else maze.goals[:_MOST_GOALS_NAMED]
    return " ".join(spell_position(maze.position(cell)) for cell in cells)


def _positions(end: str) -> list[Position]:
    text = dom.get(f"open-{end}").value
    if not _is_whole(text):
        raise MazeError(f"The {end} should be a column and a row, such as 3,0, not {quoted(text)}.")
    return [(int(column), int(row)) for column, row in _POSITION.findall(text)]


def _is_whole(text: str) -> bool:
    """Whether `text` is nothing but positions."""
    return not _POSITION.sub("", text).strip(" ,;()")


def _is_on(switch: str) -> bool:
    return bool(dom.get(f"open-{switch}").getAttribute("aria-pressed") == "true")


def _turn(switch: str, on: bool) -> None:
    dom.get(f"open-{switch}").setAttribute("aria-pressed", str(on).lower())
