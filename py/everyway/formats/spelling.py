"""Routes, cells and counts as people read them."""

from itertools import pairwise
from operator import sub

from everyway.maze import Grid, Maze, MazeError, Position, Route

_LETTERS = "RLUD"
_DIGITS = "012345"
_LONGEST_IN_FULL = 12  # digits
_CHUNK = 600  # digits; Python's limit on printing integers cannot be set below 640


def spell_route(maze: Maze, route: Route) -> str:
    """A character for each step: RLUD on squares and tiles, the number of the side on others."""
    if maze.grid.squared:
        # In a single column a step of 1 is down, so the later keys must win.
        letters = {1: "R", -1: "L", -maze.columns: "U", maze.columns: "D"}
        return "".join(map(letters.__getitem__, map(sub, route[1:], route)))
    around = maze.grid.around
    return "".join(_DIGITS[around(cell).index(other)] for cell, other in pairwise(route))


def parse_route(maze: Maze, text: str) -> Route:
    """The route that `text` spells, or a MazeError that says at which step it goes wrong."""
    alphabet = _LETTERS if maze.grid.squared else _DIGITS
    goals, cell = set(maze.goals), maze.start
    visited = {cell: None}
    for number, step in enumerate(text.upper(), 1):
        side = alphabet.find(step)
        if side < 0:
            raise MazeError(f"Step {number} of the route is {quoted(step)}, not one of {alphabet}.")
        if cell in goals:
            raise MazeError(f"Step {number} of the route goes on past a goal.")
        if not maze.doors[cell] >> side & 1:
            place = spell_position(maze.position(cell))
            raise MazeError(f"Step {number} of the route walks into a wall from cell {place}.")
        cell = maze.grid.around(cell)[side]
        if cell in visited:
            place = spell_position(maze.position(cell))
            raise MazeError(f"Step {number} of the route visits cell {place} a second time.")
        visited[cell] = None
    if cell not in goals:
        raise MazeError("The route stops short of the goal. It may have been cut off.")
    return tuple(visited)


def parse_number(text: str, what: str) -> int:
    """A whole number as typed into a field."""
    if not text.strip().isdecimal() or len(text.strip()) > _LONGEST_IN_FULL:
        raise MazeError(f"The number of {what} should be a whole number, not {quoted(text)}.")
    return int(text)


def spell_size(grid: Grid) -> str:
    return grid.size_in_words()


def spell_position(position: Position) -> str:
    return f"{position[0]},{position[1]}"


def all_digits(number: int) -> str:
    """`str(number)` for a count of any size."""
    chunks, base = [], 10**_CHUNK
    while number >= base:
        number, low = divmod(number, base)
        chunks.append(f"{low:0{_CHUNK}}")
    return str(number) + "".join(reversed(chunks))


def big_number(number: int, *, round_down: bool = False) -> str:
    """A count as 73,728 or 2.4 × 10^37. Round a lower bound down, so that it stays true."""
    digits = all_digits(number)
    if len(digits) <= _LONGEST_IN_FULL:
        return f"{number:,}"
    leading = str(int(digits[:2]) + (not round_down and digits[2] >= "5"))
    return f"{leading[0]}.{leading[1]} × 10^{len(digits) + len(leading) - 3}"


def quoted(text: str, most: int = 30) -> str:
    """A user's text fit for a message: short, and with nothing that a terminal would obey."""
    return f"“{printable(text[:most])}{'…' * (len(text) > most)}”"


def printable(text: str) -> str:
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text)
