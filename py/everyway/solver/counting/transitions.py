"""Work out the ways to extend an unfinished route with the corridors of one junction.

An unfinished route is encoded as an integer, with a few bits for each junction, so extending it
means flipping some bits. Which ones depends only on the bits of that junction and its neighbours.
Many routes agree in those, so the answers are cached.
"""

from typing import NamedTuple

from everyway.solver.counting.frontier import (
    CLOSED,
    FIELD,
    check_passing,
    join,
    mark_direction,
    move_field,
    with_far_ends,
)

Move = tuple[int, int]  # what to xor into the state, and a bit for each corridor that it uses


class Choice(NamedTuple):
    """A corridor that a route may use or skip, with the rules that apply to it.

    An unfinished route is encoded as an integer, divided into numbered slots that each describe one
    junction. `one` and `other` are the slot numbers of this corridor's two ends.
    """

    one: int
    other: int
    is_needed: bool
    passing_checks: tuple[tuple[int, int, int], ...]  # arguments for `check_passing`, by ruled end
    mark: int | None = None  # for `mark_direction`, if the maze has arrows or portals


class Pattern(NamedTuple):
    """The corridors that a route may use or skip at one junction, and the rules on them.

    Junctions are named here by where they are stored in an encoded route, not by their cells. So
    junctions with the same layout give equal patterns, and can share one cache of results.
    """

    choices: tuple[Choice, ...]
    slots: tuple[int, ...]
    anchors: int  # what the entrance and the exit add to a state, if they join here
    leaving: int  # a bit at the field of each junction that has no corridor left
    needed: int  # likewise, of those that a route must pass
    last_chances: tuple[tuple[int, bool], ...]  # fields with one corridor left; whether needed
    handover: tuple[int, int] | None  # a slot whose field then moves, and to where

    def moves(self, fields: int) -> list[Move]:
        choices, slots, anchors, leaving, needed, last_chances, handover = self
        before = with_far_ends(fields, slots)  # a move may change the far ends too
        outcomes, bit = [(before | anchors, 0)], 1
        for one, other, is_needed, passing_checks, mark in choices:
            without, outcomes = outcomes, [] if is_needed else outcomes.copy()
            for state, used in without:
                joined = join(state, one, other)
                if mark is not None:
                    joined = joined and mark_direction(state, joined, one, other, mark)
                for rule in passing_checks:
                    joined = joined and check_passing(joined, *rule)
                if joined:
                    outcomes.append((joined, used | bit))
            bit <<= 1
        # No piece may end on a junction that leaves, or pass by a needed one.
        moves, checked = [], leaving * (FIELD - CLOSED) | needed
        for state, used in outcomes:
            if state & checked != needed:
                continue
            state &= ~leaving
            for shift, is_needed in last_chances:
                if not state >> shift & FIELD:  # one corridor is too few to pass through by
                    if is_needed:
                        break
                    state |= CLOSED << shift
            else:
                moves.append(((move_field(state, *handover) if handover else state) ^ before, used))
        return moves


class Moves(dict[int, list[Move]]):
    """A cache of the ways to extend each unfinished route at one junction, filled on demand."""

    def __init__(self, pattern: Pattern) -> None:
        self._moves = pattern.moves

    def __missing__(self, fields: int) -> list[Move]:
        self[fields] = moves = self._moves(fields)
        return moves


class Changes(dict[int, list[int | None]]):
    """A cache of the unfinished routes that one unfinished route turns into at a junction.

    Routes are encoded as integers. The key is the few bits of a route that matter at this junction.
    The value is a list of masks, and xor with each gives one new route. The unchanged route is also
    one of the new routes, unless the list holds None.
    """

    def __init__(self, pattern: Pattern) -> None:
        self._moves = pattern.moves

    def __missing__(self, fields: int) -> list[int | None]:
        changes: list[int | None] = [change for change, _ in self._moves(fields)]
        if 0 in changes:
            changes.remove(0)  # the caller's copy already stands for the choice that flips nothing
        else:
            changes.append(None)
        self[fields] = changes
        return changes
