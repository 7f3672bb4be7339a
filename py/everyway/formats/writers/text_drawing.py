"""Write a square maze as a `+---+` drawing."""

from collections.abc import Callable
from typing import Any

from everyway.formats.rules_line import add_rules_line
from everyway.formats.text_drawing_symbols import CLUE_SIGNS, drawn_clues, drawn_grid
from everyway.maze import Cell, Maze, MazeError, Route, require_maze
from everyway.maze.jumps import PORTAL
from everyway.maze.shapes.square import EAST, NORTH
from everyway.maze.spelling import spell_route

_ARROWS = str.maketrans("RLUDJ", "→←↑↓↷")
_ONE_WAY = str.maketrans("RLUD", "⇒⇐⇑⇓")
_NARROWEST = 3


def draw(maze: Maze, label: Callable[[Cell], object] | None = None) -> str:
    """Return the maze as text, with `label(cell)` in each cell. Cells widen to fit the labels.

    With no label, cells show S (start), G (goal) and signs such as ◆ (must be visited). Blocked
    cells show #. What they cannot show goes in a "Rules:" line, so `read` gives the same maze back.

    >>> print(draw(read("S.\\n#G")))
    +---+---+
    | S     |
    +---+   +
    |###| G |
    +---+---+

    The cost is linear in the cells.
    """
    require_maze(maze)
    if not maze.grid.squared:
        raise MazeError(
            f"A +---+ drawing has square cells, so it cannot show a {maze.shape} maze. "
            "Use svg, png, json or link."
        )
    if not callable(label := label or usual_label(maze)):
        raise MazeError(f"A label is a function from a cell to its text, not {label!r}.")
    texts = {cell: " ".join(str(label(cell)).splitlines()) for cell in maze}
    return add_rules_line(draw_cells(maze, texts), maze, _as_read(maze, texts))


def draw_cells(maze: Maze, texts: dict[Cell, str]) -> str:
    """Return the maze as a +---+ drawing, with `texts[cell]` in each cell.

    A cell that is not in `texts` is drawn solid, as ###.
    """
    width = max(_NARROWEST, *map(len, texts.values()))
    level, gap, filled = "-" * width + "+", " " * width + "+", "#" * width
    lines = []
    for first in range(0, len(maze.open_sides), maze.columns):
        row = maze.open_sides[first : first + maze.columns]
        lines.append("+" + "".join(gap if open_sides & NORTH else level for open_sides in row))
        insides = (
            texts.get(cell, filled).center(width) + (" " if open_sides & EAST else "|")
            for cell, open_sides in enumerate(row, first)
        )
        lines.append("|" + "".join(insides))
    return "\n".join([*lines, "+" + level * maze.columns])


def _as_read(maze: Maze, texts: dict[Cell, str]) -> Maze:
    """Return the maze that a reader would get from just a drawing with `texts` in its cells.

    It lacks whatever the drawing cannot show, such as a limit on the number of steps.
    """
    labels = {cell: text.strip() for cell, text in texts.items() if text}
    starts = [cell for cell, text in labels.items() if text in ("S", "S/G")] or [min(texts)]
    goals = [cell for cell, text in labels.items() if text in ("G", "S/G")] or [max(texts)]
    grid, walls = drawn_grid(maze.grid, maze.open_sides), maze.open_sides
    return Maze(grid, walls, starts[0], tuple(goals), drawn_clues(grid, walls, labels))


def usual_label(maze: Maze, route: Route = ()) -> Callable[[Cell], str]:
    """Return a function from a cell to its text: S, G, a rule's sign, or an arrow of `route`."""
    marks = [(cell, CLUE_SIGNS[name]) for name, cell in maze.rules.clues()]
    marks += [(cell, way.translate(_ONE_WAY)) for cell, way in maze.rules.arrows]
    portals = [jump for jump in maze.jumps if jump.kind == PORTAL]
    marks += [(cell, f"@{pair}") for pair, jump in enumerate(portals, 1) for cell in jump[1:]]
    marks += [(jump.middle, "╬") for jump in maze.jumps if jump.kind != PORTAL]
    signs: dict[Any, str] = {}
    for cell, mark in (*marks, *arrows(maze, route).items()):
        signs[cell] = signs.get(cell, "") + mark
    signs |= dict.fromkeys(maze.goals, "G")
    signs[maze.start] = "S/G" if maze.start in maze.goals else "S"
    return lambda cell: signs.get(cell, "")


def arrows(maze: Maze, route: Route) -> dict[Cell, str]:
    """Return the arrow by which `route` leaves each of its cells. The cells must be square."""
    return dict(zip(route, spell_route(maze, route).translate(_ARROWS), strict=False))
