"""Drop the walls and clues that reasoning does not need in order to find a chosen answer.

A wall or clue must stay if removing it would allow a second route, a *rival* to the answer. Finding
a rival is far quicker than reasoning until stuck, so rivals are looked for early, and remembered.
"""

from collections.abc import Iterable, Sequence

from everyway.maze import Cell, Maze, Route, Work, distances, passages_along
from everyway.puzzles.making.candidate_clues import Given, givens_obeyed_by
from everyway.puzzles.making.place_twists import ARROW
from everyway.puzzles.reasoning.knowledge import Notes
from everyway.puzzles.reasoning.reachability import find_unreachable
from everyway.puzzles.reasoning.solve import DEEPEST, Supposition, free_sides, reason_to_grade

_LONG_RUN = 6  # after this many givens are dropped in a row, try several at once
_MOST_BRANCHES = 100  # in one search for a rival


class ClueDropper:
    """Finds out which walls and clues can be dropped, for one maze and its chosen answer."""

    def __init__(self, maze: Maze, answer: Route, arrows: bool = False) -> None:
        self.maze, self.answer, self._arrows = maze, answer, arrows
        self._blank = Notes(maze)
        steps = set(passages_along(answer))
        # Only a guess that contradicts the answer can fail, so no other is worth making.
        self._wrong_guesses = [
            Supposition(side, side.passage not in steps) for side in free_sides(self._blank)
        ]
        self._nearest: dict[Cell, list[Supposition]] = {}
        self._rivals: dict[Given, list[set[Given]]] = {}  # for a given, what its rivals obey

    def drop_unneeded(self, givens: Sequence[Given], grade: int) -> Work[list[Given]]:
        """Return the walls and clues in `givens` needed to solve the puzzle at difficulty `grade`.

        Each is tried in order, and removed if the answer can be deduced without it.
        """
        kept: list[Given] = []
        done = run = 0
        while done < len(givens):
            # On a large board most givens can be dropped, so test a whole run of them at once.
            leap = done + run // 2
            rest = [*kept, *givens[leap:]]
            if run >= _LONG_RUN and (yield from self.notes_from(rest, min(grade, 2))).is_finished:
                done, run = leap, run + run // 2
            else:
                given, done = givens[done], done + 1
                run = 0 if run >= _LONG_RUN else run + 1
                if not (yield from self._can_do_without(given, [*kept, *givens[done:]], grade)):
                    kept.append(given)
                    run = 0
            yield min(1, done / len(givens))
        return kept

    def notes_from(self, givens: Iterable[Given], grade: int) -> Work[Notes]:
        """Return which passages the walls and clues in `givens` prove the route uses or avoids.

        Only reasoning up to the difficulty `grade` is used.
        """
        notes = self._notes(givens)
        yield from reason_to_grade(notes, grade, self._wrong_guesses)
        return notes

    def has_rival(self, given: Given, others: list[Given]) -> Work[bool]:
        """Return whether a short search finds a route that breaks `given` but obeys the `others`.

        Each is a wall or a clue. False may only mean that the search gave up.
        """
        return self._knows_rival(given, others) or (
            yield from self._search_for_rival(given, self._notes(others))
        )

    def _can_do_without(self, given: Given, others: list[Given], grade: int) -> Work[bool]:
        """Return whether the answer can still be deduced without the wall or clue `given`.

        Only the walls and clues in `others`, and reasoning up to the difficulty `grade`, are used.
        """
        if self._knows_rival(given, others):
            return False
        notes = yield from self.notes_from(others, min(grade, 2))
        if grade in DEEPEST and not notes.is_finished:
            fresh = self._notes(others) if given.rule == ARROW else notes.copy()
            if (yield from self._search_for_rival(given, fresh)):
                return False
            yield from reason_to_grade(notes, grade, self._wrong_guesses)
        return notes.is_finished

    def _notes(self, givens: Iterable[Given]) -> Notes:
        notes = self._blank.copy()
        for given in givens:
            given.impose(notes)
        return notes

    def _knows_rival(self, given: Given, others: list[Given]) -> bool:
        return any(obeyed.issuperset(others) for obeyed in self._rivals.get(given, ()))

    def _search_for_rival(self, given: Given, notes: Notes) -> Work[bool]:
        """Return whether a short search finds a second route that breaks the wall or clue `given`.

        The route must agree with `notes`, the passages already known to be used or unused. A route
        that is found is remembered, to save later searches.
        """
        if given.cell not in self._nearest:
            away = distances(self.maze, given.cell)
            self._nearest[given.cell] = sorted(
                self._wrong_guesses, key=lambda wrong: (away[wrong.side.cell], wrong.side)
            )
        trials = [] if given.impose_opposite(notes) else [notes]
        for _ in range(_MOST_BRANCHES):
            if not trials:
                break
            notes = trials.pop()
            if notes.settle() or find_unreachable(notes):
                continue
            if notes.is_finished:
                obeyed = set(givens_obeyed_by(self.maze, notes.piece(notes.start), self._arrows))
                self._rivals.setdefault(given, []).append(obeyed)
                return True
            wrong = next(one for one in self._nearest[given.cell] if notes.is_free(one.side))
            other = notes.copy()
            trials += [] if wrong.make(other) else [other]
            trials += [] if wrong.deny(notes) else [notes]
            yield None
        return False
