"""Are the puzzles sound, open and quick to make? `python -m bench.puzzles [SEEDS [KIND...]]`.

With `sizes` in place of a number, it makes one puzzle at each corner of what recipes accept.
Names of kinds may follow either, to leave the others out.
"""

import sys
from collections.abc import Iterator
from dataclasses import replace
from datetime import date, timedelta
from functools import partial
from itertools import pairwise, product
from statistics import median
from time import process_time

from bench.measure import TINY, cpu_seconds, duration, table, verdict
from everyway import count
from everyway.levels.chapters import CHAPTERS
from everyway.levels.daily import STOCKED_DAYS, daily_recipe, day_number, kinds_in_turn
from everyway.levels.stock import stored_puzzle
from everyway.maze import NO_RULES, Maze, MazeError, finish, format_size
from everyway.puzzles.compact_encoding import Puzzle
from everyway.puzzles.doors_puzzle import TARGETS, openable_walls, with_wall_opened
from everyway.puzzles.making.generate import generate_puzzle
from everyway.puzzles.reasoning.next_hint import all_deductions
from everyway.puzzles.reasoning.solve import solve_puzzle
from everyway.puzzles.recipe import GRADES, KINDS, SHAPES_OF, PuzzleRecipe

SEEDS = 1 if TINY else 200  # of each kind
MEDIANS = [((6, 6), 3, 200), ((7, 7), 5, 5000)]  # size, grade, and the routes without rules


def timed(recipe: PuzzleRecipe) -> tuple[Puzzle, float]:
    began = process_time()
    return finish(generate_puzzle(recipe)), process_time() - began


def has_one_answer(recipe: PuzzleRecipe, maze: Maze) -> bool:
    """By the counter, which shares nothing with the reasoning."""
    if maze.target:
        doors = sum(
            count(with_wall_opened(maze, wall)) == maze.target for wall in openable_walls(maze)
        )
        return doors == 1 and maze.target in TARGETS[recipe.grade]
    return count(maze) == 1


def needs_every_clue(maze: Maze) -> bool:
    rules = maze.rules
    fewer = [
        replace(rules, **{name: getattr(rules, name) - {cell}})
        for name, cell in rules.clues()
        if not (name == "avoid" and rules.cover)  # without it the cell would have to be visited
    ]
    fewer += [replace(rules, arrows=tuple(set(rules.arrows) - {one})) for one in rules.arrows]
    return all(count(replace(maze, rules=others)).value > 1 for others in fewer)


def soundness(kind: str, seeds: int) -> list[object]:
    """Across the grades, half on squares and the rest on the kind's other shapes."""
    shapes = [shape for other in SHAPES_OF[kind][1:] for shape in ("square", other)] or ["square"]
    unique = needed = graded = hinted = 0
    supposed = [0]
    for seed in range(seeds):
        grade, shape = GRADES[seed % 5], shapes[seed // 5 % len(shapes)]
        try:
            recipe = PuzzleRecipe(kind, shape, grade=grade, seed=str(seed))
        except MazeError:
            recipe = PuzzleRecipe(kind, grade=grade, seed=str(seed))
        maze, answer = finish(generate_puzzle(recipe))
        unique += has_one_answer(recipe, maze)
        if kind != "doors":
            hints = finish(all_deductions(maze))
            drawn = {passage for hint in hints for passage in hint.used}
            hinted += drawn == {(min(step), max(step)) for step in pairwise(answer)}
            graded += finish(solve_puzzle(maze)) == (answer, grade) and grade == max(
                h.grade for h in hints
            )
            needed += needs_every_clue(maze)
            supposed += [len(hint.supposed) for hint in hints]
    if kind == "doors":
        return [kind, seeds, unique, *["–"] * 4, verdict(unique == seeds)]
    checks = [unique, needed, graded, hinted]
    return [kind, seeds, *checks, max(supposed), verdict(min(checks) == seeds)]


def openness(kind: str, size: tuple[int, int], grade: int, least: int, seeds: int) -> list[object]:
    made = [timed(PuzzleRecipe(kind, "square", size, grade, str(seed))) for seed in range(seeds)]
    routes = median(count(replace(puzzle.maze, rules=NO_RULES)).value for puzzle, _ in made)
    times = [duration(middle(seconds for _, seconds in made)) for middle in (median, max)]
    name = f"{kind}, {format_size(size)}, grade {grade}"
    if kind == "doors":
        return [name, *times, "–", "–", "–"]
    return [name, *times, f"{routes:,.0f}", f"≥ {least:,}", verdict(routes >= least)]


def stock() -> list[list[object]]:
    levels = [level.recipe for kind in KINDS for level in CHAPTERS[kind.title()].levels]
    dates = [(date(2027, 2, 1) + timedelta(day)).isoformat() for day in range(STOCKED_DAYS)]
    days = [daily_recipe(kind, day) for day in dates for kind in kinds_in_turn(day_number(day))]
    if TINY:
        levels, days = levels[:1], days[:6]  # a daily of each kind
    rows = []
    for name, recipes in [("levels", levels), ("dailies", days)]:
        unique = sum(has_one_answer(recipe, stored_puzzle(recipe).maze) for recipe in recipes)
        slowest = max(
            cpu_seconds(partial(stored_puzzle, recipe), repeats=1) for recipe in recipes[-35:]
        )
        rows.append(
            [name, len(recipes), unique, duration(slowest), verdict(unique == len(recipes))]
        )
    same = sum(stored_puzzle(recipe) == finish(generate_puzzle(recipe)) for recipe in levels)
    return [*rows, ["levels made afresh", len(levels), same, "–", verdict(same == len(levels))]]


def corner_recipes(kinds: list[str]) -> Iterator[PuzzleRecipe]:
    """The smallest, largest, widest and tallest of each kind, shape and grade."""
    sizes = [*product(range(3, 17), repeat=2), *((rings,) for rings in range(3, 7))]
    for kind in kinds:
        for shape, grade in product(SHAPES_OF[kind], GRADES):
            accepted = []
            for size in sizes:
                try:
                    accepted.append(PuzzleRecipe(kind, shape, size, grade))
                except MazeError:
                    continue
            orders = [
                lambda one: (len(one.grid), one.size),
                lambda one: (len(one.grid), one.size[::-1]),
                lambda one: -len(one.grid),
                lambda one: one.size[-1] / one.size[0],
                lambda one: one.size[0] / one.size[-1],
            ]
            yield from dict.fromkeys(min(accepted, key=order) for order in orders if accepted)


def main() -> None:
    kinds = sys.argv[2:] or list(KINDS)
    if sys.argv[1:2] == ["sizes"]:
        for recipe in corner_recipes(kinds):
            puzzle, seconds = timed(recipe)
            print(
                recipe, duration(seconds), verdict(has_one_answer(recipe, puzzle.maze)), flush=True
            )
        return
    seeds = int(sys.argv[1]) if sys.argv[1:] else SEEDS
    checks = ["one answer", "every clue needed", "right grade", "solved by hints"]
    headings = ["kind", "seeds", *checks, "most steps supposed", "holds"]
    print(table(headings, [soundness(kind, seeds) for kind in kinds]), end="\n\n", flush=True)
    rows = [
        openness(kind, *case, seeds // 5 | 1)
        for case in MEDIANS[: 1 if TINY else None]
        for kind in kinds
    ]
    headings = [
        "puzzle",
        "median time",
        "slowest",
        "median routes without rules",
        "target",
        "holds",
    ]
    print(table(headings, rows), end="\n\n", flush=True)
    if not sys.argv[2:]:
        print(table(["stock", "puzzles", "right", "slowest to open", "holds"], stock()))


if __name__ == "__main__":
    main()
