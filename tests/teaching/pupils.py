"""Hand-ins for tests."""

from dataclasses import replace

import everyway
from everyway.app.play.kinds import identify_kind
from everyway.app.teaching.hand_ins import NOT_ATTEMPTED, Attempt, HandIn, hand_in_link
from everyway.generators import Recipe
from everyway.levels.maze_or_recipe import make_maze
from everyway.links.link import Pack, format_link, pack_link
from everyway.maze import finish
from everyway.maze.check_route import trail_flaw
from tests.mazes import open_maze

ROOM = everyway.read("S..\n...\n..G").with_rules(via=[(2, 0), (0, 2)], steps=8)
TASK = pack_link(Pack("Week 1", (Recipe(size=(4, 4), routes=3, seed="w"), ROOM)))


def solutions(task):
    """A winning attempt for each maze."""
    kinds = (finish(identify_kind(finish(make_maze(source)))) for source in task.sources)
    return [Attempt(tuple(finish(kind.find_answers())), seconds=30) for kind in kinds]


def handed_in(name, attempts, task=TASK):
    attempts = (*attempts, *[NOT_ATTEMPTED] * (len(task.sources) - len(attempts)))
    link = hand_in_link(HandIn(name, task, attempts))
    return "https://example.org/everyway/" + format_link(link, checked=True)


def through_a_wall(maze):
    """A route of the same grid with no walls, which the first wall on its way spoils."""
    room = open_maze(maze.shape, *maze.grid.size)
    routes = everyway.routes(replace(room, start=maze.start, goals=maze.goals))
    walls = (r for r in routes if (flaw := trail_flaw(maze, r)) and flaw.kind == "wall")
    return Attempt((next(walls),), seconds=3)
