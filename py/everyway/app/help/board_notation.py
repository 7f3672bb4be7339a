"""Reads the tiny boards of the examples, each of which is written as a one-line string.

The string is a drawing with `/` in place of its line breaks. So "S . g/  -/. t|*" means:

    S . g
      -
    . t|*

`|` and `-` are walls, `S` is the start, `*` the goal and `.` an empty cell. A route must visit `g`,
avoid `x`, turn at `t`, go straight at `+`, and follow the arrows `<>^v`. Two `A`s are the ends of a
portal, and `#` is a bridge, with a passage from left to right beneath it.
"""

from dataclasses import replace

from everyway.maze import Cell, Draft, Maze, Rules, between, make_grid
from everyway.maze.jumps import BRIDGE, PORTAL, Jump
from everyway.maze.rules import NO_RULES

_CLUES = {"g": "via", "x": "avoid", "t": "turn", "+": "straight"}
_ARROWS = {">": "R", "<": "L", "^": "U", "v": "D"}
_STEPS = {"R": (1, 0), "L": (-1, 0), "U": (0, -1), "D": (0, 1)}


def read_sketch(sketch: str, rules: Rules = NO_RULES) -> Maze:
    lines = sketch.split("/")
    lines = [line.ljust(len(lines[0])) for line in lines]
    grid = make_grid("square", (len(lines[0]) // 2 + 1, len(lines) // 2 + 1))
    draft, symbols = Draft(grid), "".join(line[::2] for line in lines[::2])
    for cell in grid.cells:
        for other in grid.neighbours(cell):
            (x, y), (other_x, other_y) = grid.position(cell), grid.position(other)
            if lines[y + other_y][x + other_x] == " ":
                draft.link(cell, other)
    clues = [(_CLUES[symbol], cell) for cell, symbol in enumerate(symbols) if symbol in _CLUES]
    arrows = tuple((cell, _ARROWS[sign]) for cell, sign in enumerate(symbols) if sign in _ARROWS)
    if "A" in symbols:
        draft.jumps.append(Jump(PORTAL, symbols.index("A"), symbols.rindex("A")))
    if "#" in symbols:
        draft.jumps.append(Jump(BRIDGE, symbols.index("#") - 1, symbols.index("#") + 1))
    rules = replace(rules.with_clues(clues), arrows=arrows)
    return draft.maze(symbols.index("S"), [symbols.index("*")], rules)


def trail_of(maze: Maze, steps: str) -> tuple[Cell, ...]:
    """Return the cells visited by following `steps` from the maze's start, ignoring walls.

    Each letter of `steps` is R, L, U or D for a direction, or J to jump through a portal.
    """
    trail = [maze.start]
    for step in steps:
        if step == "J":
            trail.append(maze.twins[trail[-1]])
            continue
        (column, row), (across, down) = maze.position(trail[-1]), _STEPS[step]
        beyond = trail[-1] + 2 * (across + down * maze.columns)
        is_bridged = Jump(BRIDGE, *between(trail[-1], beyond)) in maze.jumps
        trail.append(beyond if is_bridged else maze.cell_at(column + across, row + down))
    return tuple(trail)
