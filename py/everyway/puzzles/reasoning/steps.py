"""Reason one step at a time, simplest first, keeping what a hint needs to explain each step."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from everyway.maze import Cell, Maze, Rules, Work, distances
from everyway.puzzles.reasoning.knowledge import Failure, Notes, Side
from everyway.puzzles.reasoning.passing_tables import SIDES, UNUSED, tables_of
from everyway.puzzles.reasoning.reachability import find_unreachable
from everyway.puzzles.reasoning.solve import DEPTHS, Depth, Supposition, suppositions


class Step(NamedTuple):
    """One deduction: that the route does or does not use certain exits of a cell, and why."""

    reason: str  # "cell", "arrow", "loop", "early" or "suppose"
    sides: tuple[Side, ...]  # of one cell
    is_used: bool  # what it shows of them
    grade: int
    forced: tuple[Side, ...] = ()  # what supposing the opposite would force, in order

    @property
    def cell(self) -> Cell:
        return self.sides[0].cell

    @property
    def supposition(self) -> Supposition:
        return Supposition(self.sides[0], not self.is_used)


class Stepper:
    """Finds and applies single steps of reasoning in one maze.

    What a player sees at a glance, such as a dead end, is crossed out without taking a step.
    """

    def __init__(self, maze: Maze) -> None:
        self.maze, rules = maze, maze.rules
        plain = Rules(via=rules.needed, avoid=rules.avoid, cover=rules.cover)
        self._plain = tables_of(replace(maze, rules=plain))

    def tidy(self, notes: Notes) -> bool:
        """Rule out in the solver's `notes` the passages that a player sees at a glance are useless.

        Those are dead ends, and the other exits of cells already passed through or to be avoided.
        Return False on a contradiction, and otherwise True.
        """
        notes.tips.clear()
        return not isinstance(notes.propagate(self._plain), Failure)

    def after(self, notes: Notes, step: Step) -> Notes | None:
        """Return a copy of the solver's `notes` with deduction `step` added; None if they clash."""
        notes = notes.copy()
        for side in step.sides:
            if notes.is_free(side) and Supposition(side, step.is_used).make(notes):
                return None
        return notes if self.tidy(notes) else None

    def holds(self, notes: Notes, step: Step) -> bool:
        """Return whether the deduction `step` follows from the passages marked in `notes` alone.

        Hints use this to check that `step` still follows when an earlier deduction is left out.
        """
        if step.reason == "suppose":
            return bool(replay(notes, step.supposition, step.forced)[0])
        if step.reason == "cell":
            bits = sum(side.bit for side in step.sides) << (0 if step.is_used else UNUSED)
            return _known(notes, step.cell) & bits == bits
        return True

    def find_simplest(self, notes: Notes) -> Work[Step | None]:
        """Return the deduction that is easiest for a player to see, or None if there is none.

        `notes` is the passages already known to be used or unused.
        """
        away = distances(self.maze, notes.head)  # in a tie, the nearest step wins
        if steps := [*self._plain_steps(notes)]:  # those that need no guess come first
            # Prefer drawing a passage to crossing one out, and then the lowest difficulty.
            return min(steps, key=lambda step: (not step.is_used, step.grade, away[step.cell]))
        for depth in DEPTHS:  # easiest first
            for supposition in suppositions(notes):
                if supposition.failure(notes, depth):
                    steps.append(_proof(notes, supposition, depth))
                yield None
            if steps:
                return min(steps, key=lambda step: (self._rank(notes, step), away[step.cell]))
        return None

    def _plain_steps(self, notes: Notes) -> Iterator[Step]:
        """Yield the deductions that follow from the solver's `notes` without trying a guess.

        Each comes from one cell's rules, from an arrow, from avoiding a loop, or from not reaching
        the goal while a required cell is unvisited.
        """
        for cell in self.maze:
            if (deduced := notes.tables[cell][notes.states[cell]]) > 0:
                sides = notes.sides[cell][deduced & SIDES or deduced >> UNUSED]
                yield Step("cell", sides, bool(deduced & SIDES), 1)
        grown = notes.copy()
        grown.tips += self.maze
        for side in grown.against_arrows():
            if _sureness(notes, side.cell) >= _sureness(notes, side.other):
                yield Step("arrow", (side,), False, 1)
        for side in grown.early_closings():
            yield Step("loop" if notes.far[side.cell] == side.other else "early", (side,), False, 2)

    def _rank(self, notes: Notes, step: Step) -> tuple[int, bool, bool, bool]:
        """Return a sort key for the deduction `step`, lowest for the one that makes the best hint.

        A proof with fewer moves is better. `notes` is the passages known to be used or unused.
        """
        after = None if step.is_used else self.after(notes, step)
        draws = [other.cell for other in self._plain_steps(after) if other.is_used] if after else []
        failure, _ = replay(notes, step.supposition, step.forced)
        is_pocket = failure is not None and failure.reason == "pocket"
        # In a tie, prefer a step that lets the player draw a passage, then a proof with no pocket
        # (an area with a way in but none out), then a step that lets them draw from `step.cell`.
        return len(step.forced), not (draws or step.is_used), is_pocket, step.cell not in draws


def replay(
    notes: Notes, supposition: Supposition, sides: tuple[Side, ...]
) -> tuple[Failure | None, Notes]:
    """Play out the guess `supposition` on a copy of `notes`, to see if it ends in a contradiction.

    `notes` is what is known of the route so far. After the guess, each passage in `sides` is drawn,
    provided that it has become forced. Return (the contradiction or None, the copy).
    """
    trial = notes.copy()
    failure = supposition.make(trial) or trial.settle(0)
    for side in sides:
        if not failure and trial.is_free(side) and _is_forced(trial, side):
            failure = trial.draw(side) or trial.settle(0)
    return failure or find_unreachable(trial), trial


def _proof(notes: Notes, supposition: Supposition, depth: Depth) -> Step:
    """Return the deduction that the guess `supposition` is wrong, with the moves that show it.

    The moves are those that the guess forces on the way to a contradiction. `notes` is the passages
    known to be used or unused, and `depth` limits how far the guess is followed.
    """
    trial, forced = notes.copy(), dict[tuple[Cell, Cell], Side]()
    failure = supposition.make(trial) or trial.settle(0)
    for _ in range(depth.rounds + depth.further):  # each round draws every move forced so far
        if not failure and not isinstance(wave := trial.copy().propagate(trial.tables), Failure):
            forced |= {side.passage: side for side in wave}
            failure = trial.settle(1)
    kept = tuple(forced.values())
    for spare in kept[::-1]:  # leave out the moves that the contradiction does not need
        fewer = tuple(side for side in kept if side != spare)
        if replay(notes, supposition, fewer)[0]:
            kept = fewer
    side = supposition.side
    if _sureness(notes, side.other) > _sureness(notes, side.cell):
        side = notes.side(side.other, side.cell)
    return Step("suppose", (side,), not supposition.is_used, depth.grade, kept)


def _sureness(notes: Notes, cell: Cell) -> int:
    """Return a score, from 0 to 3, for how plain it is to a player that the route visits `cell`.

    It gets a point if the route must visit it, another if a line is drawn into it, and a third if
    the line from the start ends there. `notes` holds the lines drawn so far.
    """
    return (cell == notes.head) + bool(notes.used(cell)) + notes.is_needed(cell)


def _known(notes: Notes, cell: Cell) -> int:
    """Return which exits of `cell` the route is known to use, and which not, as one bit mask.

    Bit i means that side i is used, and bit UNUSED + i that it is not. This covers what is marked
    in the solver's `notes`, and what the cell's rules then force.
    """
    return notes.states[cell] | notes.tables[cell][notes.states[cell]]


def _is_forced(notes: Notes, side: Side) -> bool:
    return bool(_known(notes, side.cell) & side.bit or _known(notes, side.other) & side.back)
