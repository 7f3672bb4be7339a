"""Store a puzzle and its answer as one integer, which takes about 24 bytes at 7×7.

The puzzle is described as a series of choices, such as which way the answer goes next. Each choice
is stored as one digit, in a base equal to its number of options. So a step with three ways to go is
a digit in base 3, and a forced step takes no space at all. Decoding replays the choices in the same
order, which tells it the base of each digit.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from everyway.maze import OUTSIDE, Cell, Draft, Grid, Maze, Passage, Route, Rules, passages_along
from everyway.maze.jumps import BRIDGE, PORTAL, Jump, JumpSides
from everyway.maze.passings import allowed_by, passing_of
from everyway.maze.rules import CELL_RULES, MOVES

_TARGETS = 32
_JUMPS = (BRIDGE, PORTAL)


class Puzzle(NamedTuple):
    maze: Maze
    answer: Route  # in Doors, a route through the wall to open


def encode(puzzle: Puzzle) -> int:
    """Return the integer that stands for a puzzle. The grid is not part of it."""
    maze, answer = puzzle
    grid, sides, clues = (
        maze.grid,
        JumpSides(maze.grid, maze.jumps),
        {cell: name for name, cell in maze.rules.clues()},
    )
    digits = [(answer[0], len(grid))]  # (digit, base) pairs, lowest first
    if maze.jumps:  # a 0 in place of the answer's length says that bridges or portals come first
        digits += [(0, len(grid)), (len(maze.jumps), len(grid))]
    for kind, one, other in maze.jumps:
        digits += [(_JUMPS.index(kind), 2), (one, len(grid)), (other, len(grid))]
    digits.append((len(answer) - 1, len(grid)))
    for length in range(1, len(answer)):
        ways = _ways_on(sides, answer[:length])
        digits.append((ways.index(answer[length]), len(ways)))
    # Whether every cell must be visited, and the routes that a Doors puzzle asks for (else 0).
    digits += [(maze.rules.cover, 2), (maze.target or 0, _TARGETS)]
    for cell in () if maze.target else grid.cells:
        choices = _contents(grid, sides, answer, cell)
        digits.append((choices.index("block" if maze.is_blocked(cell) else clues.get(cell, "")), 3))
    # Whether each pair of neighbours off the answer is open or has a wall.
    digits += [
        (maze.linked(*way), 2) for way in _pairs_off_answer(grid, () if maze.target else answer)
    ]
    digits.append((len(maze.rules.arrows), len(grid)))
    for cell, way in maze.rules.arrows:
        digits += [(cell, len(grid)), (MOVES.index(way), len(MOVES))]
    code = 0
    for digit, base in reversed(digits):
        code = code * base + digit
    return code


def decode(code: int, grid: Grid) -> Puzzle:
    """Return the puzzle that `encode` turned into `code`, given the same grid."""

    def digit(base: int) -> int:
        nonlocal code
        code, lowest = divmod(code, base)
        return lowest

    answer: Route = (digit(len(grid)),)
    steps, jumps = digit(len(grid)), []
    if not steps:
        for _ in range(digit(len(grid))):
            jumps.append(Jump(_JUMPS[digit(2)], digit(len(grid)), digit(len(grid))))
        steps = digit(len(grid))
    sides = JumpSides(grid, jumps)
    for _ in range(steps):
        ways = _ways_on(sides, answer)
        answer += (ways[digit(len(ways))],)
    cover, target = bool(digit(2)), digit(_TARGETS) or None
    cells = () if target else grid.cells
    contents = {cell: _contents(grid, sides, answer, cell)[digit(3)] for cell in cells}
    draft, settled = Draft(grid, jumps=jumps), () if target else answer
    for passage in [
        *(step for step in pairwise(settled) if step[1] in grid.around(step[0])),
        *(way for way in _pairs_off_answer(grid, settled) if digit(2)),
    ]:
        draft.link(*passage)
    for cell in cells:
        if contents[cell] == "block":
            draft.block(cell)
    clues = [(name, cell) for cell, name in contents.items() if name in CELL_RULES]
    arrows = [(digit(len(grid)), MOVES[digit(len(MOVES))]) for _ in range(digit(len(grid)))]
    rules = Rules(cover=cover, arrows=tuple(arrows)).with_clues(clues)
    maze = draft.maze(answer[0], answer[-1:], rules)
    return Puzzle(replace(maze, target=target), answer)


def sign_for(grid: Grid, sides: Grid | JumpSides, before: Cell, cell: Cell, after: Cell) -> str:
    """Return "straight" or "turn": what a route does at `cell`, between `before` and `after`.

    `sides` gives each cell's neighbours: the grid itself, or one that includes bridges and portals.
    """
    passing = passing_of(sides, cell, before, after)
    return "straight" if passing in allowed_by("straight", grid.opposites) else "turn"


def _ways_on(sides: JumpSides, trail: Route) -> list[Cell]:
    return [cell for cell in sides.around(trail[-1]) if cell != OUTSIDE and cell not in trail]


def _contents(grid: Grid, sides: JumpSides, answer: Route, cell: Cell) -> tuple[str, str, str]:
    """Return the three things that a puzzle could put on `cell` without breaking its `answer`.

    For a cell on that route they are nothing (""), "via" (visit it), and either "turn" or
    "straight", whichever the route does. For any other they are nothing, "avoid" and "block" (make
    it solid). `sides` gives each cell's neighbours, with bridges and portals.
    """
    if cell not in answer[1:-1]:
        return "", "avoid", "block"
    place = answer.index(cell)
    return "", "via", sign_for(grid, sides, *answer[place - 1 : place + 2])


def _pairs_off_answer(grid: Grid, answer: Route) -> Iterator[Passage]:
    """Yield the pairs of neighbours that the answer does not step between."""
    steps = set(passages_along(answer))
    pairs = ((cell, other) for cell in grid.cells for other in grid.neighbours(cell))
    return (pair for pair in pairs if pair[0] < pair[1] and pair not in steps)
