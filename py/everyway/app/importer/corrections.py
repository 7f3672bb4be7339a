"""The user's corrections to how an imported maze was read, such as its start, goal or walls."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from everyway.formats.readers import Options
from everyway.maze import Maze, Position
from everyway.maze.spelling import quoted

ENDS = ("start", "goal")
RIGHT_AND_DOWN = "RD"

_POSITION = re.compile(r"(\d{1,9})\s*[,.\s]\s*(\d{1,9})(?!\d)")


@dataclass(frozen=True)
class Corrections:
    """The user's overrides for how an imported maze is read, such as where its start is.

    They are kept exactly as typed. An empty or None field overrides nothing.
    """

    start: str = ""
    goal: str = ""
    roles: tuple[tuple[str, str], ...] = ()  # each symbol that was tapped, and its role
    arrows: bool = False
    swap: bool = False
    transpose: bool = False
    moves: str | None = None
    cover: bool | None = None

    def options(self) -> Options:
        """Return the valid fields as options for the maze reader. `errors` reports the others."""
        starts = _positions(self.start)
        return Options(
            start=starts[0] if len(starts) == 1 else None,
            goals=_positions(self.goal),
            roles=dict(self.roles),
            arrows=self.arrows,
            preview=True,
            transpose=self.transpose,
            swap=self.swap,
        )

    def errors(self) -> Iterator[str]:
        """Yield a message for each mistake in the start or goal that the user typed."""
        for end, text in zip(ENDS, (self.start, self.goal), strict=True):
            if text.strip() and not _positions(text):
                yield f"The {end} should be a column and a row, such as 3,0, not {quoted(text)}."
        if len(_positions(self.start)) > 1:
            yield "A maze has only one start."

    def apply_rules(self, maze: Maze) -> Maze:
        if self.moves is None and self.cover is None:
            return maze
        return maze.with_rules(moves=self.moves if maze.grid.squared else None, cover=self.cover)

    def swapped(self) -> "Corrections":
        """Return a copy that reads the imported maze's walls as floor and its floor as walls.

        The typed start and goal are cleared, since they would now be walls.
        """
        other = {"wall": "floor", "floor": "wall"}
        roles = tuple((symbol, other.get(role, role)) for symbol, role in self.roles)
        return replace(self, swap=not self.swap, start="", goal="", roles=roles)

    def with_role(self, symbol: str, role: str) -> "Corrections":
        """Return a copy that reads `symbol`, a character or colour in the imported maze, as `role`.

        `role` is a meaning such as "wall". Choosing a symbol for the start or the goal replaces any
        position that the user typed for it. There is only one start, so an earlier one becomes
        floor.
        """
        roles = {each: "floor" if old == role == "start" else old for each, old in self.roles}
        start, goal = "" if role == "start" else self.start, "" if role == "goal" else self.goal
        return replace(self, roles=(*(roles | {symbol: role}).items(),), start=start, goal=goal)

    def transposed(self) -> "Corrections":
        start, goal = (_POSITION.sub(r"\2,\1", text) for text in (self.start, self.goal))
        return replace(self, transpose=not self.transpose, start=start, goal=goal)


def _positions(text: str) -> list[Position]:
    """Return the `column,row` pairs in `text`, or an empty list if it holds anything else."""
    if _POSITION.sub("", text).strip(" ,;()"):
        return []
    return [(int(column), int(row)) for column, row in _POSITION.findall(text)]
