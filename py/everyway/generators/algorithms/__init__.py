"""The algorithms that make a maze without loops, by their names in links and on the command line.

Each module has `carve(layout, dice)`, which builds the maze in `layout` and takes its random
choices from `dice`. After every small step it yields the cells that it is working on.
"""

from collections.abc import Callable
from dataclasses import dataclass

from everyway.generators.algorithms import (
    aldous_broder,
    backtracker,
    binary_tree,
    division,
    eller,
    growing_tree,
    hunt_and_kill,
    kruskal,
    prim,
    sidewinder,
    wilson,
)
from everyway.generators.dice import Dice
from everyway.generators.maze_in_progress import Carving, Layout
from everyway.maze import SHAPES

_IN_ROWS = ("square", "tiles")


@dataclass(frozen=True)
class Algorithm:
    title: str
    texture: str  # a sentence on what its mazes look like
    carve: Callable[[Layout, Dice], Carving]
    shapes: tuple[str, ...] = SHAPES
    adds_walls: bool = False  # it begins on open ground
    wanders: bool = False  # it walks blindly, so its time grows with the longer side squared


ALGORITHMS = {
    "backtracker": Algorithm(
        "Backtracker", "Long winding corridors and few dead ends.", backtracker.carve
    ),
    "binary-tree": Algorithm(
        "Binary tree",
        "A diagonal grain, with open corridors along the top and the right.",
        binary_tree.carve,
        _IN_ROWS,
    ),
    "sidewinder": Algorithm(
        "Sidewinder",
        "An upright grain that hangs from one corridor along the top.",
        sidewinder.carve,
        _IN_ROWS,
    ),
    "aldous-broder": Algorithm(
        "Aldous-Broder",
        "No grain at all: every maze is equally likely. Slow to finish.",
        aldous_broder.carve,
        wanders=True,
    ),
    "wilson": Algorithm(
        "Wilson",
        "No grain at all: every maze is equally likely. Slow to start.",
        wilson.carve,
        wanders=True,
    ),
    "hunt-and-kill": Algorithm(
        "Hunt and kill", "Long corridors, with more direct routes.", hunt_and_kill.carve
    ),
    "kruskal": Algorithm("Kruskal", "Many short dead ends, evenly spread.", kruskal.carve),
    "prim": Algorithm("Prim", "Short bristly branches that spread from one spot.", prim.carve),
    "growing-tree": Algorithm(
        "Growing tree", "Middling corridors that fan out from one spot.", growing_tree.carve
    ),
    "eller": Algorithm(
        "Eller", "Short branches in rows, with long runs at the bottom.", eller.carve, _IN_ROWS
    ),
    "division": Algorithm(
        "Division",
        "Long straight walls and chambers within chambers.",
        division.carve,
        _IN_ROWS,
        adds_walls=True,
    ),
}
