"""Draws the example of a rule as HTML, which help.css animates.

An example shows sample walks across a tiny board. Each walk is two pictures, one on top of the
other: the board before the walk, and after it. The second is gradually uncovered along the walked
path, so the path seems to grow, and each clue reacts as it is reached.
"""

import re
from dataclasses import replace
from itertools import pairwise

from everyway.app.help.board_notation import read_sketch, trail_of
from everyway.app.help.examples import EXAMPLES, Walk
from everyway.app.play.messages import name_the_goal
from everyway.app.play.rule_labels import rule_symbols
from everyway.drawing.doors_puzzle import highlight_walls
from everyway.drawing.palette import Palette
from everyway.drawing.primitives import path_of
from everyway.drawing.small_pictures import board_svg
from everyway.maze import Draft, Maze
from everyway.maze.check_route import broken_rules, unmet_rules
from everyway.puzzles.doors_puzzle import is_doors_puzzle

_WHOLE = 'x="-1" y="-1" width="9" height="9"'


def example_html(name: str, palette: Palette, place: str) -> str:
    """Return HTML that teaches the rule `name`, with small animated boards and a sentence.

    `place` is a prefix for element ids, so that the same example can be on the page twice.
    """
    example = EXAMPLES[name]
    maze = read_sketch(example.sketch, example.rules)
    palette = palette._replace(corridors=False)  # walls and rooms show a rule best
    maze = replace(maze, target=example.target)
    walks = (
        _walk_html(maze, walk, palette, f"{place}-{name}-{number}")
        for number, walk in enumerate(example.walks)
    )
    title, sentence = (
        name_the_goal(text, palette.theme) for text in (example.title, example.sentence)
    )
    words = f"<p><b>{rule_symbols(name, palette)}{title}</b> {sentence}</p>"
    return f'<div class="example" data-rule="{name}">{"".join(walks)}{words}</div>'


def _walk_html(maze: Maze, walk: Walk, palette: Palette, mask: str) -> str:
    trail = trail_of(maze, walk.steps)
    doors = [step for step in pairwise(trail) if is_doors_puzzle(maze) and not maze.linked(*step)]
    draft = Draft(maze.grid, maze.open_sides, maze.jumps)
    for door in doors:
        draft.link(*door)
    opened = replace(maze, open_sides=bytes(draft.open_sides))
    flaws = [*broken_rules(opened, trail), *unmet_rules(opened, trail)]
    broken = [flaw.cell for flaw in flaws if flaw.cell is not None]
    marks = highlight_walls(maze.grid, doors, palette.gold, 0.3) if doors else []
    before = board_svg(maze, palette, trail[:1], under=marks)
    after = board_svg(opened, palette, trail, broken, under=marks)
    line = path_of([[maze.grid.centre(cell) for cell in trail]])
    layer = (
        f'<mask id="{mask}" maskUnits="userSpaceOnUse" {_WHOLE}>'
        f'<path class="pen" d="{line}" pathLength="1"/><rect class="rest" {_WHOLE}/></mask>'
        f'<g mask="url(#{mask})">{re.sub(r"^<svg[^>]*>|</svg>$", "", after)}</g>'
    )
    verdict, icon = ("right", "tick") if walk.is_right else ("wrong", "close")
    return (
        f'<figure class="{verdict}"><span class="picture" aria-hidden="true">'
        f"{before.removesuffix('</svg>')}{layer}</svg></span><figcaption>"
        f'<svg class="icon" role="img" aria-label="{verdict}"><use href="#icon-{icon}"/></svg>'
        f"{walk.caption}</figcaption></figure>"
    )
