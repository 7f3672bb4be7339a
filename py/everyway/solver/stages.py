"""A *stage* is the sweep of one junction: what it can do to each state of the `frontier`.

It reads only the fields of that junction and its neighbours. They also name the far ends that it
must update, so what it does to a state is a function of those fields, worked out once.

The rules on cells prune here. A corridor with a needed cell must be used, a needed junction must
be closed by two corridors, and a turn or straight rule compares the axes of those two.
"""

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
        self.block = block
        self.slots: dict[Cell, int] = {}
        self.undecided: dict[Cell, int] = {}  # the corridors of each junction that has had a slot
        self.awaited = {block.entrance, block.exit}  # the anchors that have yet to take one
        self._free = list(SLOTS)

    @property
    def is_closing(self) -> bool:
        return len(self.block.corridors) - len(self.undecided) < len(self.slots)

    def in_the_open(self) -> int:
        """The fields of the junctions that have more ways on than a fork in a corridor."""
        slots = self.slots.items()
        return sum(FIELD << SHIFTS[slot] for cell, slot in slots if self.undecided[cell] > 2)

    def admit(self, junction: Cell) -> int:
        """Give it a slot, and tell what that adds to every state."""
        self.slots[junction] = slot = heappop(self._free)
        self.undecided[junction] = len(self.block.corridors[junction])
        if junction not in self.awaited:
            return 0
        self.awaited.remove(junction)
        return ANCHORED << SHIFTS[slot]

    def release(self, junction: Cell, heir: Cell | None = None) -> None:
        """An `heir` moves to its slot, and frees its own instead."""
        slot = self.slots.pop(junction)
        if heir is not None:
            self.slots[heir], slot = slot, self.slots[heir]
        heappush(self._free, slot)


class Stage(dict[int, list[Move]]):
    """The moves from a state are `stage[state & stage.mask]`. Making it advances `frontier`."""

    def __init__(self, maze: Maze, corridors: list[Corridor], frontier: Frontier) -> None:
        rules, slots, undecided = maze.rules, frontier.slots, frontier.undecided
        self.corridors, self.frontier = corridors, frontier
        ends = [end for corridor in corridors for end in corridor[:2]]
        junctions = dict.fromkeys(ends)
        newcomers = [junction for junction in junctions if junction not in slots]
        self._anchors = sum(map(frontier.admit, newcomers))
        for end in ends:
            undecided[end] -= 1
        self._choices = [_choice(maze, corridor, slots) for corridor in corridors]
        self._slots = [slots[junction] for junction in junctions]
        self.mask = COMPLETE
        self._leaving = self._needed = 0  # with a bit at the field of each such junction
        self._last_chances = []  # the junctions with one corridor left to decide
        self._handover = None
        heirs = [cell for cell in newcomers if undecided[cell] and not rules.steers(cell)]
        for junction, slot in zip(junctions, self._slots, strict=True):
            shift = SHIFTS[slot]
            self.mask |= FIELD << shift | FIELD * rules.steers(junction) << AXIS_SHIFTS[slot]
            if undecided[junction] == 1:
                self._last_chances.append((shift, rules.needs(junction)))
            elif not undecided[junction]:
                self._leaving |= 1 << shift
                self._needed |= rules.needs(junction) << shift
                # A newcomer takes over the slot. Then a fragment that runs from the one to the
                # other leaves the state as it was, which costs the sweep nothing.
                heir = heirs[-1] if heirs and not self._handover else None
                if heir is not None:
                    self._handover = slots[heir], slot
                frontier.release(junction, heir)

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
            yield Stage(maze, corridors, frontier)
        swept.add(junction)
