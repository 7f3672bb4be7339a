"""Everyway: mazes with loops, and every way through them. docs/library.md is a tour.

>>> import everyway
>>> maze = everyway.generate(size=(12, 10), routes=5, seed="amber-fox")
>>> everyway.count(maze).value
5

The names below load on first use, so that the page pays only for what it needs.
"""

_HOMES = {
    "Check": "library.checking",
    "Count": "solver.counting",
    "Maze": "maze",
    "MazeError": "maze",
    "Statistics": "solver.statistics",
    "check": "library.checking",
    "count": "solver.counting",
    "draw": "formats.drawing",
    "generate": "library.making",
    "link": "library.converting",
    "parse_route": "formats.spelling",
    "read": "formats.readers",
    "routes": "solver",
    "spell_route": "formats.spelling",
    "survey": "solver.statistics",
    "svg": "library.showing",
    "to_array": "library.converting",
    "to_json": "formats.json_maze",
    "to_networkx": "library.converting",
}
__all__ = [
    "Check",
    "Count",
    "Maze",
    "MazeError",
    "Statistics",
    "check",
    "count",
    "draw",
    "generate",
    "link",
    "parse_route",
    "read",
    "routes",
    "spell_route",
    "survey",
    "svg",
    "to_array",
    "to_json",
    "to_networkx",
]

TYPE_CHECKING = False  # which spares importing typing
if TYPE_CHECKING:
    from everyway.formats.drawing import draw
    from everyway.formats.json_maze import to_json
    from everyway.formats.readers import read
    from everyway.formats.spelling import parse_route, spell_route
    from everyway.library.checking import Check, check
    from everyway.library.converting import link, to_array, to_networkx
    from everyway.library.making import generate
    from everyway.library.showing import svg
    from everyway.maze import Maze, MazeError
    from everyway.solver import routes
    from everyway.solver.counting import Count, count
    from everyway.solver.statistics import Statistics, survey
else:  # hidden from type checkers, which would take any misspelled name for an object

    def __getattr__(name):
        from importlib import import_module

        if name not in _HOMES:
            raise AttributeError(f"module 'everyway' has no attribute {name!r}")
        return getattr(import_module(f"everyway.{_HOMES[name]}"), name)

    def __dir__():
        return __all__
