"""Check that a hand-made puzzle has exactly one answer, and rate its difficulty."""

from typing import NamedTuple

from everyway.maze import Maze, Work
from everyway.puzzles.doors_puzzle import door_grade, find_doors, target_of
from everyway.puzzles.reasoning.solve import solve_puzzle
from everyway.solver.listing.routes import list_first_routes


class Verdict(NamedTuple):
    """How many answers a puzzle has (2 means several), and its difficulty, 1 to 5, if known."""

    answers: int  # 2 stands for any more than one
    grade: int | None = None  # if there is one answer, and reasoning finds it

    @property
    def sentence(self) -> str:
        if self.answers != 1:
            return (
                "The puzzle has more than one answer."
                if self.answers
                else "The puzzle has no answer."
            )
        if self.grade is None:
            return "The puzzle has one answer, but no grade: reasoning alone does not find it."
        return f"The puzzle has one answer, and is grade {self.grade} of 5."


def judge_puzzle(maze: Maze) -> Work[Verdict]:
    """Return whether the maze has no answer, one or several, and its difficulty if just one.

    With rules this can take very long, so the caller should set a time limit.
    """
    if target := target_of(maze):
        doors = yield from find_doors(maze)
        return Verdict(1, door_grade(target)) if len(doors) == 1 else Verdict(len(doors[:2]))
    # With no rules a second route is found at once. With them, reasoning is often the quicker.
    if maze.is_ruled and (solution := (yield from solve_puzzle(maze))):
        return Verdict(1, solution.grade)
    answers = len((yield from list_first_routes(maze, 2, "any")))
    solution = (yield from solve_puzzle(maze)) if answers == 1 and not maze.is_ruled else None
    return Verdict(answers, solution.grade if solution else None)
