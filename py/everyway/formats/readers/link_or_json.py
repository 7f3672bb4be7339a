"""Read a maze from Everyway's own links and JSON. The user may move its start and its goals."""

import json
import re
from dataclasses import replace

from everyway.formats.json_maze import read_json
from everyway.formats.readers.assumptions import Note, fault
from everyway.formats.readers.choose_ends import choose_ends
from everyway.formats.readers.data_types import Options, Plan, Reading
from everyway.levels.maze_or_recipe import make_maze
from everyway.links.link import Link
from everyway.links.route_filters import Question
from everyway.maze import Maze, Work, finish

_OURS = re.compile(r'\{(?=.*?"(?:shape|goals)"\s*:)(?=.*?"(?:passages|blocked)"\s*:)', re.DOTALL)


def read_link(link: Link, options: Options) -> Reading:
    return finish(read_link_in_steps(link, options))


def read_link_in_steps(link: Link, options: Options) -> Work[Reading]:
    maze = yield from make_maze(link.source)
    warnings = [*link.warnings]
    asked = Question.from_link(maze, link.extras, warnings.append).maze_to_solve
    reading = read_maze("link", asked, options)
    notes = [Note("said", text=warning) for warning in warnings]
    assumed = (*notes, *[Note("question")] * (asked != maze), *reading.assumed)
    return replace(reading, assumed=assumed, link=link if reading.maze == maze else None)


def read_own_json(text: str, options: Options) -> Reading | None:
    if not (begins := _OURS.match(text, max(0, text.find("{")))):
        return None
    try:
        data, end = json.JSONDecoder().raw_decode(text, begins.start())
    except (ValueError, RecursionError) as error:
        line, reason = getattr(error, "lineno", 1), getattr(error, "msg", "too long or too deep")
        raise fault("broken json", line=line, reason=reason) from None
    if (another := text.find("{", end)) >= 0:
        count = max(2, text.count('"goals"'))
        raise fault("several mazes", count=count, line=text.count("\n", 0, another) + 1)
    return read_maze("JSON", read_json(data), options)


def read_maze(form: str, maze: Maze, options: Options) -> Reading:
    """Apply the user's options, such as another start, to a maze that is already complete.

    `form` names the format that it came from, such as "JSON".
    """
    plan = Plan(form, maze.grid, maze.open_sides, [maze.start], maze.goals)
    plan = replace(plan, rules=maze.rules, target=maze.target, jumps=maze.jumps)
    return choose_ends(plan.note_unused_options(options), options)
