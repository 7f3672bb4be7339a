"""A square maze as a `+---+` drawing."""

from collections.abc import Callable

from everyway.maze import Cell, Maze, MazeError
from everyway.maze.shapes.square import EAST, NORTH

_NARROWEST = 3


def draw(maze: Maze, label: Callable[[Cell], object] | None = None) -> str:
    """The maze as text, with `label(cell)` in each cell. Cells widen to fit the longest label.

    With no label the start holds S and each goal G, so that `read` gives the same maze back.
    Blocked cells are filled with #.

    >>> print(draw(read("S.\\n#G")))
    +---+---+
    | S     |
    +---+   +
    |###| G |
    +---+---+
    """
    if not maze.grid.squared:
        raise MazeError(
            f"A +---+ drawing has square cells, so it cannot show a {maze.shape} maze. "
            "Use svg or link."
        )
    label = label or _end_marks(maze)
    texts = {cell: " ".join(str(label(cell)).splitlines()) for cell in maze}
    width = max(_NARROWEST, *map(len, texts.values()))
    level, gap, filled = "-" * width + "+", " " * width + "+", "#" * width
    lines = []
    for first in range(0, len(maze.doors), maze.columns):
        row = maze.doors[first : first + maze.columns]
        lines.append("+" + "".join(gap if doors & NORTH else level for doors in row))
        insides = (
            texts.get(cell, filled).center(width) + (" " if doors & EAST else "|")
            for cell, doors in enumerate(row, first)
        )
        lines.append("|" + "".join(insides))
    return "\n".join([*lines, "+" + level * maze.columns])


def _end_marks(maze: Maze) -> Callable[[Cell], str]:
    marks = dict.fromkeys(maze.goals, "G")
    marks[maze.start] = "S/G" if maze.start in marks else "S"
    return lambda cell: marks.get(cell, "")
