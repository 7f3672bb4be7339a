"""Choosing which walls and clues to give, so that reasoning finds one chosen answer."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from everyway.maze import OUTSIDE, Cell, Draft, Maze, Route, Work, distances
from everyway.maze.rules import CELL_RULES
from everyway.puzzles.notes import Notes
from everyway.puzzles.passings import allowed_by, table
from everyway.puzzles.reach import stranded
from everyway.puzzles.reasoning import Supposition, free_sides, reasoning

WALL = "wall"
_MOST_BRANCHES = 2000  # in a search for a rival


class Given(NamedTuple):
    rule: str  # of CELL_RULES, or WALL
    cell: Cell
    other: Cell = OUTSIDE  # across a wall


class Frame:
    """A maze, and the route that further givens are to make its answer."""

    def __init__(self, maze: Maze, answer: Route) -> None:
        self.maze, self.answer = maze, answer
        self._blank = Notes(maze)
        self._steps = {*pairwise(answer), *pairwise(answer[::-1])}
        # Only what is false of the answer can fail, so that is all that is worth supposing.
        self._falsehoods = [
            Supposition(side, side.passage not in self._steps) for side in free_sides(self._blank)
        ]

    def walls(self) -> list[Given]:
        return [Given(WALL, *way) for way in self.maze.passages() if way not in self._steps]

    def gems(self) -> list[Given]:
        return [Given("via", cell) for cell in self.answer[1:-1]]

    def signs(self) -> list[Given]:
        route, is_straight = self.answer, self.maze.grid.is_straight
        threes = zip(route, route[1:], route[2:], strict=False)
        return [Given("straight" if is_straight(*three) else "turn", three[1]) for three in threes]

    def hazards(self) -> list[Given]:
        kept = {*self.answer, *self.maze.goals}
        return [Given("avoid", cell) for cell in self.maze if cell not in kept]

    def puzzle(self, givens: Sequence[Given]) -> Maze:
        draft, rules = Draft(self.maze.grid, self.maze.doors), self.maze.rules
        for given in givens:
            if given.rule == WALL:
                draft.unlink(given.cell, given.other)
        for name in CELL_RULES:
            cells = {given.cell for given in givens if given.rule == name}
            rules = replace(rules, **{name: getattr(rules, name) | cells})
        return replace(self.maze, doors=bytes(draft.doors), rules=rules)

    def notes(self, givens: Iterable[Given]) -> Notes:
        """Those of `puzzle(givens)`, but far sooner."""
        notes, opposites = self._blank.copy(), self.maze.grid.opposites
        tables = notes.tables = notes.tables[:]
        for rule, cell, other in givens:
            if rule == WALL:
                notes.cross(notes.side(cell, other))
            else:
                tables[cell] = table(tables[cell].passings & allowed_by(rule, opposites))
        return notes

    def reasoning(self, givens: Iterable[Given], grade: int) -> Work[Notes]:
        notes = self.notes(givens)
        yield from reasoning(notes, grade, self._falsehoods)
        return notes

    def thinning(
        self, givens: Sequence[Given], grade: int, kept: Sequence[Given] = ()
    ) -> Work[list[Given]]:
        """Drop each of `givens` in turn, unless reasoning would then stop short."""
        needed = list(kept)
        for index, given in enumerate(givens):
            notes = yield from self.reasoning([*needed, *givens[index + 1 :]], grade)
            if not notes.is_finished:
                needed.append(given)
            yield index / len(givens)
        return needed

    def finding_rival(self, givens: Iterable[Given], clue: Given) -> Work[Route | None]:
        """A route that obeys `givens` and breaks `clue`. The search begins near the clue."""
        notes = self.notes(givens)
        allowed = allowed_by(clue.rule, self.maze.grid.opposites)
        notes.tables[clue.cell] = table(notes.tables[clue.cell].passings - allowed)
        away = distances(self.maze, clue.cell)
        nearest = sorted(self._falsehoods, key=lambda wrong: (away[wrong.side.cell], wrong.side))
        trials = [notes]
        for _ in range(_MOST_BRANCHES):
            if not trials:
                break
            notes = trials.pop()
            if notes.settle() or stranded(notes):
                continue
            if notes.is_finished:
                return notes.piece(notes.start)
            falsehood = next(wrong for wrong in nearest if notes.is_free(wrong.side))
            other = notes.copy()
            if not falsehood.make(other):
                trials.append(other)
            if not falsehood.deny(notes):
                trials.append(notes)
            yield None
        return None
