"""Making a puzzle from its recipe.

Pick a long route and give every wall and clue that it agrees with. Then drop them one by one, for
as long as reasoning of the grade still finishes. If easier reasoning would have done, try again.
"""

from collections.abc import Iterable
from dataclasses import replace
from itertools import count

from everyway.generators.dice import Dice
from everyway.maze import Draft, Grid, Maze, Rules, Work, distances
from everyway.maze.work import relay
from everyway.puzzles.door_setting import trying_doors
from everyway.puzzles.givens import WALL, Frame, Given
from everyway.puzzles.recipe import PuzzleRecipe
from everyway.puzzles.stock import Puzzle
from everyway.puzzles.winding import winding


def setting(recipe: PuzzleRecipe) -> Work[Puzzle]:
    dice = Dice(f"{recipe.puzzle} {recipe.grade} {recipe.seed}")
    trying = trying_doors if recipe.puzzle == "doors" else _trying
    for tries in count():
        progress = tries / (tries + 5)
        if puzzle := (yield from relay(trying(recipe, dice), lambda _, done=progress: done)):  # type: ignore[misc]
            break
    assert puzzle
    return puzzle


def _trying(recipe: PuzzleRecipe, dice: Dice) -> Work[Puzzle | None]:
    kind, grade = recipe.puzzle, recipe.grade
    room = _room(recipe.grid)
    cells = len(room) if kind == "fill" else len(room) * 86 // 100
    answer = yield from winding(room, cells, dice)
    if distances(room, answer[0])[answer[-1]] < 2:
        return None
    draft = Draft(room.grid, room.doors)
    for cell in room:
        if kind == "fill" and cell not in answer:
            draft.block(cell)
    frame = Frame(
        replace(draft.maze(answer[0], answer[-1:]), rules=Rules(cover=kind == "fill")), answer
    )
    clues = frame.gems() if kind == "gems" else frame.signs() if kind == "bends" else []
    if kind == "mixed":
        clues = [*map(dice.pick, zip(frame.gems(), frame.signs(), strict=True)), *frame.hazards()]
    givens = yield from frame.thinning(_shuffled([*frame.walls(), *clues], dice), grade)
    easier = min(grade - 1, 3)
    if easier and (yield from frame.reasoning(givens, easier)).is_finished:
        return None
    return Puzzle(frame.puzzle(givens), answer)


def _shuffled(givens: Iterable[Given], dice: Dice) -> list[Given]:
    return sorted(givens, key=lambda given: dice.below(100) + 25 * (given.rule != WALL))


def _room(grid: Grid) -> Maze:
    """With no inner walls."""
    draft = Draft(grid)
    for cell in grid.cells:
        for neighbour in grid.neighbours(cell):
            draft.link(cell, neighbour)
    return draft.maze(0, [0])
