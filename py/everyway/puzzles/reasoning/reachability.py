"""Check that one route can still reach every cell that it must visit.

It cannot if such a cell is *cut off*, or lies in a *pocket*: an area with no goal that is joined to
the rest by a single cell, like a room with one door. A route never visits a cell twice, so it could
get in but not out. Hopcroft and Tarjan's depth-first search for cut vertices finds such doors.
"""

from everyway.puzzles.reasoning.knowledge import Failure, Notes
from everyway.puzzles.reasoning.passing_tables import SIDES, UNUSED


def find_unreachable(notes: Notes) -> Failure | None:
    """Return a Failure if the route can no longer visit a cell that it must, or else None.

    `notes` is the passages known to be used or unused. Call `notes.propagate` first, so that
    unusable exits are ruled out.
    """
    if notes.is_finished:
        return None
    states, far, sides, tables = notes.states, notes.far, notes.sides, notes.tables
    head, goals = notes.head, notes.goals
    order = [0] * len(states)  # when each cell was found, from 1
    lowest = order[:]  # the earliest cell that its branch of the search touches; 0 for the goal
    parent = order[:]
    found = []
    waiting = [(head, head)]
    while waiting:
        cell, before = waiting.pop()
        if order[cell]:
            continue
        found.append(cell)
        order[cell] = low = len(found)
        parent[cell] = before
        state = states[cell]
        for _, _, other, _ in sides[cell][SIDES & ~(state | state >> UNUSED)]:
            if seen := order[other]:
                if seen < low:
                    low = seen
            elif far[other] in goals:
                low = 0  # as if the goal led back to before the start, so its area is no pocket
            else:
                waiting.append((other, cell))
        if state & SIDES and cell != head:  # follow a drawn line to its far end in one step
            if seen := order[far[cell]]:
                low = min(low, seen)
            else:
                waiting.append((far[cell], cell))
        lowest[cell] = low

    needed = {}  # for a cell, a needed one in its branch
    pocket = None
    for cell in found[:0:-1]:
        before = parent[cell]
        if states[cell] & SIDES or tables[cell].needed:
            needed[cell] = cell
        if cell in needed:
            needed[before] = needed[cell]
            if lowest[cell] >= order[before]:
                pocket = Failure("pocket", needed[cell])
        if lowest[cell] < lowest[before]:
            lowest[before] = lowest[cell]

    if lowest[head]:
        return Failure("cut off", min(goals))
    for cell, state in enumerate(states):
        is_missed = not order[cell] and SIDES & ~(state | state >> UNUSED)
        if is_missed and (state & SIDES or tables[cell].needed) and far[cell] not in goals:
            return Failure("cut off", cell)
    return pocket
