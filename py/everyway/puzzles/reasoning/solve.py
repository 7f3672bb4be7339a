"""Solve a puzzle as a person would, and grade it by the hardest reasoning that it needs.

    grade 1   look at one cell at a time, and see which of its exits the route can use
    grade 2   also avoid closing a loop, or reaching the goal with a required cell missed
    grade 3   also make a guess, and see at once that it leaves a cell stuck or out of reach
    grade 4   also make the moves that the guess directly forces, and see that a cell is stuck
    grade 5   also follow forced moves up to three deep, and see that a cell is out of reach

A cell is stuck when its rules can no longer be met, and out of reach when the route must visit it
but no longer can.

Every step is proved, so a route found this way is the only one. Knowing more never makes a step
harder, so the grade does not depend on the order of the steps, nor on which way up the maze is.
"""

from collections.abc import Iterator
from typing import NamedTuple

from everyway.maze import Maze, Route, Work
from everyway.maze.check_route import route_flaw
from everyway.puzzles.reasoning.knowledge import Failure, Notes, Side
from everyway.puzzles.reasoning.reachability import find_unreachable
from everyway.puzzles.recipe import GRADES

MOST_CELLS = 2500  # in a maze that is reasoned about
_CELLS_A_HEARTBEAT = 1500  # yield after suppositions have looked at about this many cells


class Depth(NamedTuple):
    """How many forced moves deep to follow a guess, and the difficulty grade of doing so."""

    grade: int
    rounds: int  # drawn before checking for cells that are out of reach
    further: int = 0  # rounds drawn after that check


DEPTHS = (Depth(3, 0), Depth(4, 0, further=1), Depth(5, 1), Depth(5, 2), Depth(5, 3))
DEEPEST = {depth.grade: depth for depth in DEPTHS}


class Solution(NamedTuple):
    route: Route
    grade: int


class Supposition(NamedTuple):
    """A guess that the route does or does not use one exit of a cell, to see if it fails."""

    side: Side
    is_used: bool

    def make(self, notes: Notes) -> Failure | None:
        """Mark this guess's passage as used or unused in the solver's `notes`.

        Return the contradiction if that makes one at once, or else None.
        """
        if self.is_used:
            return notes.draw(self.side)
        notes.cross(self.side)
        return None

    def deny(self, notes: Notes) -> Failure | None:
        """Record the opposite of this guess in the solver's `notes`.

        Return the contradiction if that makes one at once, or else None.
        """
        return Supposition(self.side, not self.is_used).make(notes)

    def failure(self, notes: Notes, depth: Depth) -> Failure | None:
        """Return the contradiction that this guess leads to, or None if none is found.

        The guess is tried on a copy of `notes`, the passages known to be used or unused. `depth`
        limits how far its consequences are followed.
        """
        trial = notes.copy()
        failure = self.make(trial) or trial.settle(depth.rounds) or find_unreachable(trial)
        return failure or (trial.settle(depth.further) if depth.further else None)


def solve_puzzle(maze: Maze) -> Work[Solution | None]:
    """Solve a puzzle by deduction, and return its route and its difficulty from 1 to 5.

    Return None if reasoning gets stuck, there is no route, or the maze is too large.

    >>> import everyway
    >>> room = everyway.read("0 0 0\\n0 0 0", start=(0, 0), goals=[(2, 1)])
    >>> everyway.maze.finish(solve_puzzle(room.with_rules(cover=True)))
    Solution(route=(0, 3, 4, 1, 2, 5), grade=1)
    """
    if len(maze.grid) > MOST_CELLS:
        return None
    notes = Notes(maze)
    for grade in GRADES:
        is_possible = maze.start in maze.goals or (
            yield from reason_to_grade(notes, grade, suppositions(notes))
        )
        if not is_possible:
            break
        if notes.is_finished:
            route = notes.piece(maze.start)
            return None if route_flaw(maze, route) else Solution(route, grade)
        notes.tips += maze  # for the loops that grade 1 overlooks
    return None


def suppositions(notes: Notes) -> list[Supposition]:
    """Return two guesses for each passage undecided in `notes`: on the route, and not on it."""
    return [Supposition(side, used) for side in free_sides(notes) for used in (True, False)]


def free_sides(notes: Notes) -> Iterator[Side]:
    """Yield each passage not yet marked used or unused in `notes`, as an exit of one cell.

    Jumps between portals are left out, since a player cannot cross those out.
    """
    sides = (side for cell in range(len(notes.states)) for side in notes.free(cell))
    return (side for side in sides if side.cell < side.other and not side.is_portal(notes))


def reason_to_grade(notes: Notes, grade: int, worth_trying: list[Supposition]) -> Work[bool]:
    """Solve as much of a puzzle as reasoning of difficulty `grade` can, recording it in `notes`.

    Return False if that shows the puzzle to have no answer. `worth_trying` lists the guesses to
    test for a contradiction. The useful ones are moved to its front, to speed up a similar puzzle.
    """
    if notes.settle(pieces=grade > 1):
        return False
    failed: list[Supposition] = []
    is_stuck, effort = grade not in DEEPEST, 0
    while not is_stuck:
        is_stuck = True
        for supposition in worth_trying:
            if notes.is_finished:
                break
            if not notes.is_free(supposition.side):
                continue
            if supposition.failure(notes, DEEPEST[grade]):
                if supposition.deny(notes) or notes.settle():
                    return False
                failed.append(supposition)
                is_stuck = False
            if (effort := effort + len(notes.states)) > _CELLS_A_HEARTBEAT:
                effort = 0
                yield None
    if failed:
        worth_trying[:] = dict.fromkeys([*failed, *worth_trying])
    return True
