"""Add the missing levels and dailies to `levels/stock.txt`: `python -m tools.stock`.

It only appends, because saved progress and links depend on the lines that are there. A new chapter
of twenty levels takes a minute or two.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from itertools import count, groupby, islice
from math import log
from pathlib import Path
from typing import NamedTuple

import everyway.levels
from everyway import count as count_routes
from everyway.levels.daily import STOCKED_DAYS, daily_recipe, kinds_in_turn, stock_name
from everyway.levels.puzzle_levels import PUZZLE_LEVELS, LevelPlan
from everyway.levels.stock_file import STOCK
from everyway.maze import Maze, finish
from everyway.maze.jumps import BRIDGE, PORTAL
from everyway.puzzles.compact_encoding import Puzzle, encode
from everyway.puzzles.doors_puzzle import openable_walls, with_wall_opened
from everyway.puzzles.making.generate import generate_puzzle
from everyway.puzzles.making.place_twists import ARROW, Mix, mix_of
from everyway.puzzles.reasoning.next_hint import all_deductions
from everyway.puzzles.recipe import PuzzleRecipe

STOCK_PATH = Path(everyway.levels.__file__).with_name("stock.txt")
CANDIDATES = {
    1: 40,
    2: 30,
    3: 24,
    4: 14,
    5: 10,
}  # how many puzzles a level is chosen from, by grade
EFFORT = {1: 1, 2: 3, 3: 8, 4: 12, 5: 18}  # of one deduction, by grade; a forced step adds 2
EVENNESS = 6  # the penalty on a rise in effort that differs from the chapter's average

# A level with these words in its lesson must have at least one of these traits.
TAUGHT = {
    "closes a loop": {"loop"},
    "join up with the star": {"early"},
    "only two open sides": {"two open sides"},
    "cuts a gem off": {"cut off", "no way through"},
    "another way out": {"pocket", "empty pocket"},
    "shuts other cells": {"cut off", "no way in", "pocket", "empty pocket"},
    "one step ahead": {"stuck at once"},
    "run along that wall": {"one straight line"},
    "point away": {"turn away"},
    "several more": {"long supposition"},
    "its whole line runs": {"arrow"},
    "stay off it": {"arrow unused"},
    "need not use every portal": {"portal unused"},
    "There is one route": {"begins with 1"},
    "Count the routes first": {"begins with 2"},
    "adds no route": {"a wall adds none"},
    "Each way to a door": {"door adds 4"},
    "either direction": {"both ways"},
    "multiply": {"all meet"},
}
STUCK = {"no turn", "no straight", "only a loop", "only early", "dead end", "trapped"}
# These levels of Mixed and Twists ask for every cell, and the others for gems.
COVERING = ("Clean Sweep", "Flower Beds", "Orchard", "Archipelago", "Minefield")
COVERING += ("Head On", "Rabbit Hole", "Shoelace", "Helter-skelter", "Switchyard", "Tangle")
# The twists in each of that chapter's levels. Effort rises afresh with each new mix.
TWISTS = [(ARROW,)] * 4 + [(PORTAL,)] * 4 + [(BRIDGE,)] * 4 + [(ARROW, PORTAL, BRIDGE)] * 8
# A level with no lesson that must teach by itself has this trait.
SHOWN = {"One Way": "arrow", "Hop": "jump", "Over and Under": "bare bridge"}


class Candidate(NamedTuple):
    seed: str
    puzzle: Puzzle
    effort: float
    merit: float
    traits: set[str]  # the reasons that its hints give, and other facts that a lesson may need


def make_candidate(recipe: PuzzleRecipe) -> Candidate:
    puzzle = finish(generate_puzzle(recipe))
    measure = measure_doors if puzzle.maze.target else measure_route
    return Candidate(recipe.seed, puzzle, *measure(puzzle))


def measure_route(puzzle: Puzzle) -> tuple[float, float, set[str]]:
    """Return the effort, merit and traits of a puzzle that has one route.

    It has more merit with few walls and clues, varied reasons, and short suppositions.
    """
    maze, deductions = puzzle.maze, finish(all_deductions(puzzle.maze))
    effort = sum(EFFORT[step.grade] + 2 * len(step.supposed[1:]) for step in deductions)
    givens = len(openable_walls(maze)) + len([*maze.rules.clues()])
    reasons = {step.reason for step in deductions}
    longest = max(len(step.supposed) for step in deductions)
    merit = log(len(reasons)) - 4 * givens / len(maze) - max(0, longest - 7)
    full = {maze.start, *maze.goals, *maze.rules.via}
    facts = {
        "arrow unused": not maze.rules.arrow_sides.keys() <= set(puzzle.answer),
        "portal unused": not maze.twins.keys() <= set(puzzle.answer),
        "bare bridge": all(full.isdisjoint(jump[1:]) for jump in maze.jumps),
        "covers": maze.rules.cover,
        "has gems": bool(maze.rules.via),
        "stuck at once": any(step.grade == 3 and step.reason in STUCK for step in deductions),
        "long supposition": any(len({*step.supposed} - {*step.unused}) >= 4 for step in deductions),
    }
    return effort, merit, reasons | {fact for fact, holds in facts.items() if holds}


def measure_doors(puzzle: Puzzle) -> tuple[float, float, set[str]]:
    """Return the effort, merit and traits of a Doors puzzle.

    It has more merit if its door is not beside an end, and not the wall that adds most routes.
    """
    maze, target = puzzle.maze, puzzle.maze.target
    now = count_routes(maze).value
    counts = {
        wall: count_routes(with_wall_opened(maze, wall)).value for wall in openable_walls(maze)
    }
    (door,) = (wall for wall in counts if counts[wall] == target)
    near_misses = sum(abs(routes - target) == 1 for routes in counts.values())
    effort = (target - 1) * (3 * len(counts) + near_misses) ** 0.5
    merit = (max(counts.values()) > target) / 2 - bool({maze.start, *maze.goals} & set(door))
    routes = list(everyway.routes(with_wall_opened(maze, door)))
    ways = {door[0] in route[: route.index(door[1])] for route in routes if crosses(route, door)}
    facts = {
        f"begins with {now}": True,
        f"door adds {target - now}": True,
        "a wall adds none": now in counts.values(),
        "both ways": len(ways) == 2,
        "all meet": has_waist(maze, routes),
    }
    return effort, merit, {fact for fact, holds in facts.items() if holds}


def crosses(route: tuple[int, ...], wall: tuple[int, int]) -> bool:
    return set(wall) <= set(route) and abs(route.index(wall[0]) - route.index(wall[1])) == 1


def has_waist(maze: Maze, routes: list[tuple[int, ...]]) -> bool:
    """Return whether all routes share a cell that has a choice both before and after it."""
    return any(
        len({route[: route.index(cell)] for route in routes}) not in (1, len(routes))
        for cell in set(maze).intersection(*routes)
    )


def needs_of(kind: str, plan: LevelPlan) -> list[set[str]]:
    """Return sets of traits. A puzzle suits the plan if it has a trait from each set."""
    title, *_, lesson = plan
    needs = [trait for words, trait in TAUGHT.items() if words in lesson]
    needs += [{SHOWN[title]}] if title in SHOWN else []
    return needs + [{"covers" if title in COVERING else "has gems"}] * (kind == "mixed")


def candidates(kind: str, plan: LevelPlan) -> Iterator[Candidate]:
    title, shape, size, grade, _ = plan
    name = re.sub(r"\W+", "-", title.lower().replace("’", ""))
    recipes = (PuzzleRecipe(kind, shape, size, grade, f"{name}-{number}") for number in count(1))
    if twists := twists_of(kind, plan):
        recipes = (one for one in recipes if mix_of(one) == Mix(twists, title in COVERING))
    for candidate in map(make_candidate, islice(recipes, 10 * CANDIDATES[grade] - 1)):
        if all(need & candidate.traits for need in needs_of(kind, plan)):
            yield candidate


def twists_of(kind: str, plan: LevelPlan) -> tuple[str, ...]:
    return TWISTS[PUZZLE_LEVELS[kind].index(plan)] if kind == "twists" else ()


def pick(levels: list[list[Candidate]]) -> list[Candidate]:
    """Pick a candidate for each level, so that effort rises evenly and total merit is high."""
    rise = log(max(one.effort for one in levels[-1]) / min(one.effort for one in levels[0]))
    rise /= max(1, len(levels) - 1)
    series = [(one.merit - 2 * log(one.effort), [one]) for one in levels[0]]
    for level in levels[1:]:
        longer = []
        for one in level:
            ways = [
                (score - EVENNESS * (log(one.effort / picks[-1].effort) - rise) ** 2, picks)
                for score, picks in series
                if picks[-1].effort < one.effort
            ]
            if ways:
                score, picks = max(ways, key=lambda way: way[0])
                longer.append((score + one.merit, [*picks, one]))
        series = longer
    return max(series, key=lambda way: way[0] + 2 * log(way[1][-1].effort))[1]


def daily(kind: str, place: int) -> Puzzle:
    """Generate the stored daily of this kind for the day with this number, from 0."""
    like = daily_recipe(kind, date.fromordinal(place + 1).isoformat())
    return finish(generate_puzzle(replace(like, seed=f"{place}")))


def new_lines() -> Iterator[str]:
    """Yield a line of the stock file for each level and daily that it lacks."""
    for kind, plans in PUZZLE_LEVELS.items():
        named = {f"{kind}-{number}": plan for number, plan in enumerate(plans, 1)}
        missing = [name for name in named if name not in STOCK]
        for _, run in groupby(missing, {n: twists_of(kind, named[n]) for n in named}.get):
            choices = {
                name: [*islice(candidates(kind, named[name]), CANDIDATES[named[name][3]])]
                for name in run
            }
            for name, level in zip(choices, pick([*choices.values()]), strict=True):
                yield f"{name} {level.seed} {encode(level.puzzle):X}"
    for place in range(STOCKED_DAYS):
        for kind in kinds_in_turn(place):
            if (name := stock_name(kind, place)) not in STOCK:
                yield f"{name} {place} {encode(daily(kind, place)):X}"


def main() -> None:
    for line in new_lines():
        with STOCK_PATH.open("a", encoding="utf-8", newline="\n") as stock:
            print(line, file=stock)
        print(line)


if __name__ == "__main__":
    main()
