"""For a puzzle's author: has it one answer, how hard is it, and which clues would finish it?"""

from typing import NamedTuple

from everyway.generators.dice import Dice
from everyway.maze import Maze, MazeError, Work
from everyway.puzzles.doors import door_grade, finding_doors
from everyway.puzzles.givens import WALL, true_of, with_givens
from everyway.puzzles.thinning import Thinner
from everyway.puzzles.reasoning import MOST_CELLS, solving
from everyway.solver import listing_first

_GRADE = 3  # of the reasoning that added clues are to satisfy
_DROPPED_FIRST = (WALL, "avoid", "straight", "turn", "via")
_ROUTES_LOOKED_AT = 200
_ROUTES_TRIED = 5


class Verdict(NamedTuple):
    answers: int  # 2 stands for any more than one
    grade: int | None = None  # if there is one answer, and reasoning finds it

    @property
    def sentence(self) -> str:
        if self.answers != 1:
            return "It has more than one answer." if self.answers else "It has no answer."
        if self.grade is None:
            return "It has one answer, but no grade: reasoning alone does not find it."
        return f"It has one answer, and is grade {self.grade} of 5."


def judging(maze: Maze) -> Work[Verdict]:
    if maze.target is not None:
        doors = yield from finding_doors(maze)
        return Verdict(1, door_grade(maze.target)) if len(doors) == 1 else Verdict(len(doors[:2]))
    if solution := (yield from solving(maze)):
        return Verdict(1, solution.grade)
    return Verdict(len((yield from listing_first(maze, 2, "any"))))


def adding_clues(maze: Maze, seed: str = "") -> Work[Maze]:
    """`maze` with the clues that leave one of its longer routes, for reasoning to find.

    Gems are preferred, then signs, then cells to avoid. Walls are added only if those fall short.
    """
    if len(maze.grid) > MOST_CELLS:
        raise MazeError(
            f"This maze is too large to make a puzzle of: it has {len(maze.grid):,} cells, "
            f"and the limit is {MOST_CELLS:,}."
        )
    if (yield from solving(maze)):
        return maze
    routes = yield from listing_first(maze, _ROUTES_LOOKED_AT, "any")
    if not routes:
        raise MazeError("No route obeys the rules, so no clue can help. Remove a clue or a wall.")
    dice, tries = Dice(seed), []
    for answer in sorted(routes, key=len, reverse=True)[:_ROUTES_TRIED]:
        true = [
            given for given in true_of(maze, answer) if given.rule != WALL or not maze.grid.tiled
        ]
        true.sort(key=lambda given: (_DROPPED_FIRST.index(given.rule), dice.below(100)))
        givens = yield from Thinner(maze, answer).thinning(true, _GRADE)
        tries.append((sum(given.rule == WALL for given in givens), with_givens(maze, givens)))
        if not tries[-1][0]:
            break
    return min(tries, key=lambda entry: entry[0])[1]
