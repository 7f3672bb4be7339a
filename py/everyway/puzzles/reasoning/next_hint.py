"""Find the next hint: the simplest deduction from what a player has drawn so far.

A hint to cross out a passage is useful only if it helps the player to draw one. So the solver works
ahead until it can draw a passage, and keeps only the deductions that it needed for that. The first
of them is the hint.
"""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from everyway.maze import Cell, Maze, Passage, Work
from everyway.puzzles.reasoning.hint_text import HintWriter
from everyway.puzzles.reasoning.knowledge import Failure, Notes, Side
from everyway.puzzles.reasoning.solve import MOST_CELLS
from everyway.puzzles.reasoning.steps import Step, Stepper, replay


class Deduction(NamedTuple):
    """One hint: the passages to draw and to cross out, and why."""

    cell: Cell  # to point at
    used: tuple[Passage, ...]
    unused: tuple[Passage, ...]
    reason: str  # a short name for the argument, such as "loop"
    technique: str
    question: str  # for the first stage, which gives nothing away
    words: str  # the reason and the move
    grade: int = 1
    supposed: tuple[Passage, ...] = ()  # what the opposite would make the route use, in order
    fails_at: Cell | None = None  # and where that goes wrong


def next_deduction(
    maze: Maze, used: Collection[Passage], unused: Collection[Passage]
) -> Work[Deduction | None]:
    """Return a hint that leads to drawing one more passage, by the easiest reasoning that works.

    `used` and `unused` are the passages that the player has drawn and crossed out. Return None if
    the route is complete, reasoning is stuck, or those marks are found to clash.
    """
    if len(maze.grid) > MOST_CELLS:
        return None
    stepper, notes = Stepper(maze), Notes(maze)
    for passage in unused:
        notes.cross(notes.side(*passage))
    for passage in used:
        if notes.is_free(side := notes.side(*passage)) and notes.draw(side):
            return None
    seen = notes.copy()
    if notes.is_finished or not stepper.tidy(notes):
        return None
    steps = yield from _plan_steps(stepper, notes)
    return _explain(stepper, HintWriter(maze, notes, seen), steps) if steps else None


def all_deductions(maze: Maze) -> Work[list[Deduction]]:
    """Return all the hints in order, as a player who follows each one would get them."""
    deductions: list[Deduction] = []
    used: set[Passage] = set()
    unused: set[Passage] = set()
    while deduction := (yield from next_deduction(maze, sorted(used), sorted(unused))):
        deductions.append(deduction)
        used.update(deduction.used)
        unused.update(deduction.unused)
        yield None
    return deductions


def _plan_steps(stepper: Stepper, notes: Notes) -> Work[list[Step]]:
    """Return the deductions, in order, that prove one more passage is on the route.

    `notes` is the passages already known to be used or unused, and `stepper` finds each deduction.
    Return [] if reasoning gets stuck.
    """
    steps: list[Step] = []
    ahead: Notes | None = notes
    while not steps or not steps[-1].is_used:
        if not ahead or not (step := (yield from stepper.find_simplest(ahead))):
            return []
        steps.append(step)
        ahead = stepper.after(ahead, step)
    for spare in steps[-2::-1]:
        fewer = [step for step in steps if step != spare]
        if _follows(stepper, notes, fewer):
            steps = fewer
        yield None
    return steps


def _follows(stepper: Stepper, notes: Notes | None, steps: list[Step]) -> bool:
    """Return whether each deduction in `steps` is valid when they are applied in order.

    `notes` is the passages known to be used or unused beforehand, or None after a contradiction.
    `stepper` checks and applies each deduction.
    """
    for step in steps:
        if not notes or not stepper.holds(notes, step):
            return False
        notes = stepper.after(notes, step)
    return True


def _explain(stepper: Stepper, writer: HintWriter, steps: list[Step]) -> Deduction:
    """Turn the first deduction in `steps` into a hint: what to draw or cross out, and why.

    If that crosses out an exit and so leaves its cell just one way on, the hint draws that too.
    `stepper` applies deductions, and `writer` chooses the words.
    """
    step, last = steps[0], steps[-1]
    if step.reason == "cell":
        hint = _explain_cell(stepper, writer, step)
    else:
        is_turned = len(steps) == 2 and last.cell == step.sides[0].other
        hint = _explain_failure(writer, step, last.cell if is_turned else step.cell)
    if step.is_used or len(steps) > 2 or (last.reason, last.cell) != ("cell", hint.cell):
        return hint
    # The cross leaves its own cell no choice, so one hint gives both the cross and the way.
    notes, seen = stepper.after(writer.notes, step), writer.seen.copy()
    assert notes
    for passage in hint.unused:
        seen.cross(seen.side(*passage))
    then = _explain_cell(stepper, HintWriter(writer.maze, notes, seen), last, runs_on=False)
    words = f"{hint.words} {then.words}"
    return hint._replace(used=then.used, unused=hint.unused + then.unused, words=words)


def _explain_cell(
    stepper: Stepper, writer: HintWriter, step: Step, runs_on: bool = True
) -> Deduction:
    """Return the hint for `step`, a deduction that follows from looking at one cell.

    If the deduction extends a drawn line into a corridor, the hint draws the whole corridor when
    `runs_on` is true, and otherwise just one passage.
    """
    sides, dead_ends = step.sides, writer.dead_ends(step.cell)
    if runs_on and step.is_used and writer.is_plain_line_end(step.cell):
        sides = _corridor(stepper, writer.notes, step)
    used, unused = (sides, dead_ends) if step.is_used else ((), sides + dead_ends)
    explanation = writer.at_one_cell(sides, step.is_used)
    return Deduction(step.cell, _passages(used), _passages(unused), *explanation)


def _explain_failure(writer: HintWriter, step: Step, cell: Cell) -> Deduction:
    """Return the hint that proves the deduction `step` by showing that its opposite fails.

    `writer` chooses the words, and gives directions as seen from `cell`.
    """
    notes, (side,) = writer.notes, step.sides
    side = side if side.cell == cell else notes.side(side.other, side.cell)
    used, unused = ((side.passage,), ()) if step.is_used else ((), (side.passage,))
    if step.reason == "suppose":
        failure, trial = replay(notes, step.supposition, step.forced)
        assert failure
    else:
        to_ring = notes.missed_cell(side.cell, side.other) if step.reason == "early" else None
        if step.reason == "arrow":
            cells = (*notes.piece(side.other), *notes.piece(side.cell))
            to_ring = next(filter(writer.maze.rules.arrow_sides.__contains__, cells))
        failure, trial = Failure(step.reason, side.other if to_ring is None else to_ring), notes
    explanation = writer.wrong_choice(side, step, failure, trial)
    supposed = unused + _passages(step.forced)
    return Deduction(cell, used, unused, *explanation, step.grade, supposed, failure.cell)


def _corridor(stepper: Stepper, notes: Notes, step: Step) -> tuple[Side, ...]:
    """Return the passage that `step` puts on the route, and the rest of the corridor beyond it.

    The corridor ends at a fork or an arrow. `notes` is the passages already known to be used or
    unused, and is not changed. `stepper` works out what follows from each passage.
    """
    sides = step.sides
    while not notes.used(cell := sides[-1].other):
        after = stepper.after(notes, step._replace(sides=sides[-1:]))
        if not after or len(after.free(cell)) != 1 or cell in stepper.maze.rules.arrow_sides:
            break
        notes, sides = after, sides + after.free(cell)
    return sides


def _passages(sides: Iterable[Side]) -> tuple[Passage, ...]:
    return tuple(side.passage for side in sides)
