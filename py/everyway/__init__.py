"""Everyway: mazes with loops, and every way through them.

>>> import everyway
>>> maze = everyway.generate(size=(12, 10), routes=5, seed="amber-fox")
>>> everyway.count(maze).value
5

The names below load on first use, so that the page pays only for what it needs.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from everyway.formats.drawing import draw
    from everyway.formats.readers import read
    from everyway.generators import generate
    from everyway.maze import Maze, MazeError
    from everyway.solver import routes
    from everyway.solver.counting import count

__all__ = ["Maze", "MazeError", "count", "draw", "generate", "read", "routes"]

_HOMES = {
    "Maze": "maze",
    "MazeError": "maze",
    "count": "solver.counting",
    "draw": "formats.drawing",
    "generate": "generators",
    "read": "formats.readers",
    "routes": "solver",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'everyway' has no attribute {name!r}")
    return getattr(import_module(f"everyway.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
