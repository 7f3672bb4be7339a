"""What a user might write. test_installed.py has mypy check it against the installed package."""

from pathlib import Path
from typing import assert_type

import numpy

import everyway

Route = tuple[int, ...]


def from_a_file(path: Path) -> everyway.Maze:
    return everyway.read(path, start=(0, 0), goals=[(1, 1)], wall=["#"], swap=True)


maze = assert_type(everyway.read([[0, 0], [0, 0]]), everyway.Maze)
assert_type(everyway.read(numpy.zeros((2, 2), dtype=bool)), everyway.Maze)
assert_type(everyway.read(["S.", ".G"]).assumed, tuple[str, ...])
assert_type(everyway.generate(puzzle="gems", grade=1, size=(5, 5)), everyway.Maze)
assert_type(maze.with_rules(via=[(1, 0)], steps=(2, 4), moves="RD"), everyway.Maze)
route = assert_type(next(everyway.routes(maze, order="any")), Route)
assert_type(maze.position(route[0]), tuple[int, int])

total = assert_type(everyway.count(maze, budget=1), everyway.Count)
assert total == 2
assert_type((int(total), total.value, total.exact), tuple[int, int, bool])
if total.estimate:
    assert_type((total.estimate.value, total.estimate.low), tuple[int, int])

facts = assert_type(everyway.survey(maze), everyway.Statistics)
assert_type(facts.lengths, dict[int, int])
assert_type((facts.through(0), facts.through((0, 0), (1, 0))), tuple[int, int])
assert_type((facts.longest(), facts.sample(seed="a")), tuple[Route, Route])

assert_type(everyway.svg(maze, routes=[route], heat=True, label=lambda cell: cell), str)
assert_type(
    (everyway.draw(maze), everyway.link(maze), everyway.to_json(maze)), tuple[str, str, str]
)
assert_type(everyway.parse_route(maze, everyway.spell_route(maze, route)), Route)
assert_type(everyway.to_array(maze), list[list[int]])
assert_type(next(iter(everyway.to_networkx(maze))), tuple[int, int])

result = assert_type(everyway.check(maze, ["RD", route, [(0, 0), (0, 1)]]), everyway.Check)
assert_type((result.valid, result.repeated, result.missing), tuple[int, int, int])
assert_type((result.invalid[0].line, result.invalid[0].reason), tuple[int, str])
