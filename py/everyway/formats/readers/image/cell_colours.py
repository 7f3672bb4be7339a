"""List the colours of a picture's cells, and give each the role that the user chose for it."""

import re
from collections import Counter, defaultdict
from dataclasses import replace
from typing import cast

from everyway.formats.readers.assumptions import Note
from everyway.formats.readers.data_types import Found, Options, Plan
from everyway.formats.readers.extra_symbols import marked_rules
from everyway.formats.readers.image.pixels import Pixels
from everyway.formats.readers.tile_map import FLOOR, WALL, Tiles, tile_plan
from everyway.maze import BLOCKED, Cell, Grid, Point, Work
from everyway.maze.builders import open_both_ways

_COLOUR = re.compile("#[0-9a-f]{6}", re.IGNORECASE)
_MOST_CELLS = 250_000  # a larger maze's colours are not listed unless one is named
_SHARP = 80
_LISTED = 6
_ALIKE = {False: 24, True: 44}  # in each of red, green and blue; a photo's colours stray further


def named_colours(options: Options) -> dict[str, str]:
    """Return the meaning, such as "wall" or "start", of each #rrggbb colour the user named."""
    roles = dict.fromkeys(options.wall, "wall") | {**options.roles}
    return {name.lower(): role for name, role in roles.items() if _COLOUR.fullmatch(name)}


def cell_colours(
    pixels: Pixels, corners: list[Point], grid: Grid, options: Options
) -> Work[list[str]]:
    """Return the colour in the middle of each cell as #rrggbb, merging similar colours.

    `corners` are the maze's top left, top right and bottom left, in pixels. The list is empty for a
    very large maze, unless the user named a colour.
    """
    kinds = [bytes.fromhex(name[1:]) for name in named_colours(options)]
    if len(grid) > _MOST_CELLS and not kinds:
        return []
    origin, right, low = (complex(*corner) for corner in corners)
    across = [(right - origin) * (at + 0.5) / grid.columns for at in range(grid.columns)]
    width, height, red, green, blue = pixels[:5]
    seen = []
    for row in range(grid.rows):
        left = origin + (low - origin) * (row + 0.5) / grid.rows
        for middle in map(left.__add__, across):
            at = min(int(middle.imag), height - 1) * width + min(int(middle.real), width - 1)
            seen.append(bytes((red[at], green[at], blue[at])))
        yield None
    names = {}
    for colour, _ in Counter(seen).most_common():
        like = (kind for kind in kinds if _difference(kind, colour) <= _ALIKE[pixels.photo])
        if not (kind := next(like, None)):
            kinds.append(kind := colour)
        names[colour] = f"#{kind.hex()}"
        yield None
    return [names[colour] for colour in seen]


def _difference(one: bytes, other: bytes) -> int:
    return max(abs(a - b) for a, b in zip(one, other, strict=True))


def ends_stand_out(plan: Plan, colours: list[str]) -> bool:
    """Return whether the start and goals differ sharply in colour from their open neighbours.

    `plan` is the maze as read so far, and `colours` has each cell's colour as #rrggbb.
    """
    return bool(colours) and all(
        _difference(bytes.fromhex(colours[end][1:]), bytes.fromhex(colours[other][1:])) > _SHARP
        for end in (*plan.starts, *plan.goals)
        for other in plan.grid.through(end, plan.open_sides[end])
    )


def chosen_roles(colours: list[str], options: Options) -> dict[str, str]:
    """Return the meaning, such as "wall" or "start", that the user gave to each colour.

    If the user named a wall colour, all the unnamed `colours` mean "floor".
    """
    rest = dict.fromkeys(colours, "floor") if any(map(_COLOUR.fullmatch, options.wall)) else {}
    return rest | named_colours(options)


def with_colours(plan: Plan, colours: list[str], options: Options) -> Plan:
    """Apply the user's meanings for colours, such as "red is wall", to a partly read maze.

    `colours` has each cell's colour as #rrggbb. The result's `found` lists each colour, with its
    number of cells and its meaning.
    """
    named = named_colours(options)
    if chosen := chosen_roles(colours, options):
        plan = _without_old_guesses(plan, _with_roles(plan, colours, chosen, named))
    read_as: dict[str, Counter[str]] = defaultdict(Counter)
    ends = dict.fromkeys(plan.starts, "start") | dict.fromkeys(plan.goals, "goal")
    for cell, colour in enumerate(colours):
        read_as[colour][
            "wall" if plan.open_sides[cell] == BLOCKED else ends.get(cell, "floor")
        ] += 1
    roles = {colour: counts.most_common(1)[0][0] for colour, counts in read_as.items()}
    roles |= {name: role for name, role in named.items() if role not in ("wall", "floor")}
    counts = Counter(colours)
    asked = (cast(list[Cell], note.facts.get("cells", [])) for note in plan.unexplained)
    doubtful = {colours[cell] for cells in asked for cell in cells if colours} - named.keys()
    # A question about some cells is settled when all their colours have roles.
    unexplained = [
        note for note in plan.unexplained if doubtful or not (colours and "cells" in note.facts)
    ]
    if options.wall:  # which says that the rest is floor
        unexplained, doubtful = [], set()
    if unexplained and colours and not options.preview:  # Open shows them
        unexplained.append(Note("colours", colours=[c for c, _ in counts.most_common(_LISTED)]))
    found = (Found(c, n, "" if c in doubtful else roles[c]) for c, n in counts.most_common())
    return replace(plan, found=tuple(found), unexplained=tuple(unexplained))


def _without_old_guesses(guessed: Plan, plan: Plan) -> Plan:
    """Return the maze `plan` without its messages about guesses that the user has since overruled.

    `guessed` is the same maze before the user said what its colours mean. If the start has moved,
    say, the message on why a cell was taken as the start no longer applies.
    """
    has_changed = {"start": plan.starts != guessed.starts, "goal": plan.goals != guessed.goals}
    kept = (note for note in plan.assumed if not has_changed.get(str(note.facts.get("role"))))
    return replace(plan, assumed=tuple(note for note in kept if note.kind != "coloured floor"))


def _with_roles(
    plan: Plan, colours: list[str], chosen: dict[str, str], named: dict[str, str]
) -> Plan:
    walls = [
        chosen[colour] == "wall" if colour in chosen else sides == BLOCKED
        for colour, sides in zip(colours, plan.open_sides, strict=True)
    ]
    if plan.grid.tiled:
        tiles = tile_plan(Tiles("", plan.grid, bytes(WALL if w else FLOOR for w in walls), ()))
        plan = replace(plan, open_sides=tiles.open_sides, openings=tiles.openings)
    else:
        sides = (BLOCKED if wall else old for wall, old in zip(walls, plan.open_sides, strict=True))
        plan = replace(plan, open_sides=open_both_ways(plan.grid, bytes(sides)))
    starts, goals = (
        [cell for cell, colour in enumerate(colours) if named.get(colour) == role]
        or [cell for cell in cells if colours[cell] not in named]
        for role, cells in (("start", plan.starts), ("goal", plan.goals))
    )
    rules = marked_rules(dict(enumerate(colours)), named)
    return replace(plan, starts=starts, goals=goals, rules=rules)
