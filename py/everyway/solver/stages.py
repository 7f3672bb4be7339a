"""A *stage* is the sweep of one junction: what it can do to each state of the `frontier`.

It reads only the fields of that junction and its neighbours. They also name the far ends that it
must update, so what it does to a state is a function of those fields, worked out once.

The rules on cells prune here. A corridor with a needed cell must be used, a needed junction must
be closed by two corridors, and a turn or straight rule compares the axes of those two.
"""

from collections import Counter
from collections.abc import Iterator
from heapq import heappop, heappush

from everyway.maze import Cell, Maze
from everyway.solver.blocks import Block, Corridor
from everyway.solver.frontier import (
    ANCHORED,
    AXIS_SHIFTS,
    CLOSED,
    COMPLETE,
    FIELD,
    MATE,
    SHIFTS,
    SLOTS,
    join,
    move_field,
    steer,
)
from everyway.solver.ordering import SweepOrder

Move = tuple[int, int]  # what to xor into the state, and a bit for each corridor that it uses


class Frontier:
    """Which junction has which slot. Each takes one only while it needs it."""

    def __init__(self, block: Block) -> None:
        self.slots: dict[Cell, int] = {}
        self.awaited = {block.entrance, block.exit}  # the anchors that have yet to take a slot
        self.undecided = Counter[Cell]()
        self.free = list(SLOTS)


class Stage(dict[int, list[Move]]):
    """The moves from a state are `stage[state & stage.mask]`. Making it advances `frontier`."""

    def __init__(
        self, maze: Maze, block: Block, corridors: list[Corridor], frontier: Frontier
    ) -> None:
        rules, slots, undecided = maze.rules, frontier.slots, frontier.undecided
        self.corridors, self.frontier = corridors, frontier
        self._anchors, newcomers = 0, []
        ends = [end for corridor in corridors for end in corridor[:2]]
        for end in ends:
            if end not in slots:
                slots[end], undecided[end] = heappop(frontier.free), len(block.corridors[end])
                newcomers += [] if rules.steers(end) else [end]
                self._anchors |= (ANCHORED if end in frontier.awaited else 0) << SHIFTS[slots[end]]
                frontier.awaited.discard(end)
            undecided[end] -= 1
        self._choices = [_choice(maze, corridor, slots) for corridor in corridors]
        self._slots = {slots[end] for end in ends}
        self.mask = COMPLETE
        # These have a bit at the field of each junction that they hold.
        self._leaving = self._needed = 0
        self._last_chances = []  # the fields of the junctions with one corridor left to decide
        for end in dict.fromkeys(ends):
            slot = slots[end]
            self.mask |= FIELD << SHIFTS[slot] | FIELD * rules.steers(end) << AXIS_SHIFTS[slot]
            if undecided[end] == 1:
                self._last_chances.append((SHIFTS[slot], rules.needs(end)))
            elif not undecided[end]:
                self._leaving |= 1 << SHIFTS[slot]
                self._needed |= rules.needs(end) << SHIFTS[slot]
                heappush(frontier.free, slots.pop(end))
        # A newcomer takes over the slot of a junction that leaves. Then a fragment that runs from
        # the one to the other leaves the state as it was, which costs the sweep nothing.
        self._handover = None
        if (heirs := [end for end in newcomers if end in slots]) and self._leaving:
            self._handover = slots[heirs[-1]], SHIFTS.index(self._leaving.bit_length() - 1)
            frontier.free.remove(self._handover[1])
            frontier.free = sorted([*frontier.free, self._handover[0]])
            slots[heirs[-1]] = self._handover[1]

    def __missing__(self, fields: int) -> list[Move]:
        before = fields
        for slot in self._slots:
            end = fields >> SHIFTS[slot] & FIELD
            if end >= MATE:
                before |= (MATE + slot) << SHIFTS[end - MATE]
        outcomes = [(before | self._anchors, 0)]
        for index, (one, other, is_needed, steering) in enumerate(self._choices):
            without, outcomes = outcomes, [] if is_needed else outcomes.copy()
            for state, used in without:
                joined = join(state, one, other)
                for rule in steering:
                    joined = joined and steer(joined, *rule)
                if joined:
                    outcomes.append((joined, used | 1 << index))
        self[fields] = moves = []
        for state, used in outcomes:
            if (after := self._settled(state)) is not None:
                moves.append((after ^ before, used))
        return moves

    def _settled(self, state: int) -> int | None:
        """`state` as the next stage is to see it, or None if it leads to no route."""
        if state & self._leaving * (FIELD - CLOSED) or ~state & self._needed:
            return None  # a fragment ends on a junction that leaves, or passes by a needed one
        state &= ~self._leaving
        for shift, is_needed in self._last_chances:
            if not state >> shift & FIELD:  # one corridor is too few to pass through by
                if is_needed:
                    return None
                state |= CLOSED << shift
        return move_field(state, *self._handover) if self._handover else state


def _choice(
    maze: Maze, corridor: Corridor, slots: dict[Cell, int]
) -> tuple[int, int, bool, list[tuple[int, int, bool]]]:
    """A corridor's slots, whether it must be used, and how to `steer` each end that has a rule."""
    (one, other, cells), rules, grid, steering = corridor, maze.rules, maze.grid, []
    for end, neighbour in (one, cells[1]), (other, cells[-2]):
        if rules.steers(end):
            side = grid.around(end).index(neighbour)
            steering.append((slots[end], min(side, grid.opposites[side]), end in rules.straight))
    is_needed = len(cells) > 2 if rules.cover else not rules.needed.isdisjoint(cells[1:-1])
    return slots[one], slots[other], is_needed, steering


def stages(maze: Maze, order: SweepOrder) -> Iterator[Stage]:
    """One for each junction that has corridors left to decide when its turn comes."""
    block, frontier = order.block, Frontier(order.block)
    swept: set[Cell] = set()
    for junction in order.junctions:
        if corridors := [each for each in block.corridors[junction] if swept.isdisjoint(each[:2])]:
            yield Stage(maze, block, corridors, frontier)
        swept.add(junction)
