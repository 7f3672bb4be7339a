"""A maze in one of Everyway's own forms."""

from dataclasses import replace

from everyway.formats.links import Link
from everyway.formats.readers.ends.settling import settle
from everyway.formats.readers.plans import Options, Plan, Reading
from everyway.generators import generating
from everyway.maze import Maze, finish


def read_link(link: Link, options: Options) -> Reading:
    maze = link.source if isinstance(link.source, Maze) else finish(generating(link.source))
    plan = Plan("link", maze.grid, maze.doors, starts=(maze.start,), goals=maze.goals)
    reading = settle(plan.without_symbols(options), options)
    return replace(reading, link=link if reading.maze == maze else None)
