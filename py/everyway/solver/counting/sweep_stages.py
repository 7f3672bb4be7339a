"""Split a count of routes into *stages*, one for each junction.

A stage lists the ways in which a route may use or skip that junction's corridors. The maze's rules
are built into those lists: required cells are visited, a route turns or goes straight where it
must, and one-way corridors are walked the right way.
"""

from collections.abc import Iterator
from functools import lru_cache
from heapq import heappop, heappush
from typing import NamedTuple

from everyway.maze import Cell
from everyway.solver.blocks import Block, Corridor
from everyway.solver.counting.frontier import (
    ANCHORED,
    BOTH,
    COMPLETE,
    FIELD,
    HEAD,
    MARK_SHIFTS,
    ONWARD_SHIFTS,
    SHIFTS,
    SLOTS,
    TAIL,
)
from everyway.solver.counting.sweep_order import SweepOrder
from everyway.solver.counting.transitions import Changes, Choice, Moves, Pattern
from everyway.solver.prepared_maze import PreparedMaze

_PATTERNS_REMEMBERED = 64  # more than a row of the widest room


class Frontier:
    """The junctions that a count of routes is part way through, and where each one is stored.

    The count decides for one corridor after another whether a route uses it. A junction belongs
    here from its first such decision to its last. For that time it has a *slot*: a few bits in the
    integers that encode unfinished routes.
    """

    def __init__(self, block: Block, is_one_way: bool) -> None:
        self.block, self._is_one_way = block, is_one_way
        self.slots: dict[Cell, int] = {}
        self.undecided: dict[Cell, int] = {}  # the corridors of each junction that has had a slot
        self.awaited = {block.entrance, block.exit}  # the anchors that have yet to take one
        self._free = list(SLOTS)

    @property
    def is_closing(self) -> bool:
        return len(self.block.corridors) - len(self.undecided) < len(self.slots)

    def busy_junctions(self) -> int:
        """Return a bit mask for the junctions with three or more corridors still to count.

        It covers all of their bits, in the integers that encode unfinished routes.
        """
        slots = self.slots.items()
        return sum(FIELD << SHIFTS[slot] for cell, slot in slots if self.undecided[cell] > 2)

    def admit(self, junction: Cell) -> int:
        """Give `junction` its own few bits in the integers that encode unfinished routes.

        Those bits say whether a piece of route ends at the junction. Return what must be added to
        every such integer to initialise them. That is 0, meaning that none does, except at the two
        junctions where every route starts and finishes.
        """
        self.slots[junction] = slot = heappop(self._free)
        self.undecided[junction] = len(self.block.corridors[junction])
        if junction not in self.awaited:
            return 0
        self.awaited.remove(junction)
        mark = (HEAD if junction == self.block.entrance else TAIL) if self._is_one_way else 0
        return ANCHORED << SHIFTS[slot] | mark << MARK_SHIFTS[slot]

    def release(self, junction: Cell, successor: Cell | None = None) -> None:
        """Free the bits that `junction` has in the integers that encode unfinished routes.

        If `successor`, another stored junction, is given, it is assigned those bits, and the ones
        that it had become free instead. Only this record changes: the caller must update the
        integers.
        """
        slot = self.slots.pop(junction)
        if successor is not None:
            self.slots[successor], slot = slot, self.slots[successor]
        heappush(self._free, slot)


class Stage(NamedTuple):
    """One step of a count of routes: the ways to use or skip the corridors of one junction.

    To find the ways to extend an unfinished route, encoded as the integer `state`, look up
    `moves[state & mask]`. The mask picks out the bits that matter at this junction.
    """

    corridors: list[Corridor]
    frontier: Frontier  # as this stage leaves it, until the next is taken
    mask: int
    moves: Moves
    changes: Changes


def stages(prepared: PreparedMaze, order: SweepOrder) -> Iterator[Stage]:
    """Yield, for each junction in `order`, a table of the ways to use or skip its corridors.

    A corridor belongs to whichever of its two junctions comes first. A junction that is left with
    no corridors gets no table.
    """
    block, frontier, swept = order.block, Frontier(order.block, prepared.is_one_way), set[Cell]()
    tables = lru_cache(_PATTERNS_REMEMBERED)(_tables)
    for junction in order.junctions:
        if corridors := [each for each in block.corridors[junction] if swept.isdisjoint(each[:2])]:
            yield Stage(corridors, frontier, *tables(_next_pattern(prepared, corridors, frontier)))
        swept.add(junction)


def _tables(pattern: Pattern) -> tuple[int, Moves, Changes]:
    mask = COMPLETE
    for slot in pattern.slots:
        mask |= FIELD << SHIFTS[slot]
    for choice in pattern.choices:
        for slot, _, _ in choice.passing_checks:
            mask |= FIELD << ONWARD_SHIFTS[slot]
        if choice.mark is not None:
            mask |= BOTH << MARK_SHIFTS[choice.one] | BOTH << MARK_SHIFTS[choice.other]
    return mask, Moves(pattern), Changes(pattern)


def _next_pattern(prepared: PreparedMaze, corridors: list[Corridor], frontier: Frontier) -> Pattern:
    """Return the ways in which a route may use or skip `corridors`, the next ones to be counted.

    This also updates `frontier`, the junctions being tracked: it adds those met for the first time,
    and removes those that have no more corridors to come.
    """
    rules, slots, undecided = prepared.maze.rules, frontier.slots, frontier.undecided
    ends = [end for corridor in corridors for end in corridor[:2]]
    junctions = dict.fromkeys(ends)
    newcomers = [junction for junction in junctions if junction not in slots]
    anchors = sum(map(frontier.admit, newcomers))
    for end in ends:
        undecided[end] -= 1
    choices = tuple([_choice(prepared, corridor, slots) for corridor in corridors])
    in_use = tuple([slots[junction] for junction in junctions])
    successors = [cell for cell in newcomers if undecided[cell] and cell not in prepared.onward]
    leaving, needed, last_chances, handover = 0, 0, [], None
    for junction, slot in zip(junctions, in_use, strict=True):
        if undecided[junction] == 1:
            last_chances.append((SHIFTS[slot], rules.needs(junction)))
        elif not undecided[junction]:
            leaving |= 1 << SHIFTS[slot]
            needed |= rules.needs(junction) << SHIFTS[slot]
            # A newcomer takes over the slot. Then a piece that runs from the one to the other
            # leaves the state as it was, which costs the sweep nothing.
            successor = successors[-1] if successors and not handover else None
            if successor is not None:
                handover = slots[successor], slot
            frontier.release(junction, successor)
    return Pattern(choices, in_use, anchors, leaving, needed, tuple(last_chances), handover)


def _choice(prepared: PreparedMaze, corridor: Corridor, slots: dict[Cell, int]) -> Choice:
    (one, other, cells), maze, passing_checks, mark = corridor, prepared.maze, [], None
    rules = maze.rules
    if prepared.is_one_way or maze.twins:
        mark = TAIL * (not prepared.can_walk(cells)) | HEAD * (not prepared.can_walk(cells[::-1]))
    elif not (rules.cover or rules.needed):
        return Choice(slots[one], slots[other], False, ())
    for end, neighbour in (one, cells[1]), (other, cells[-2]):
        if end in prepared.onward:
            side = maze.sides.around(end).index(neighbour)
            passing_checks.append((slots[end], side, prepared.onward[end][side]))
    is_needed = len(cells) > 2 if rules.cover else not rules.needed.isdisjoint(cells[1:-1])
    return Choice(slots[one], slots[other], is_needed, tuple(passing_checks), mark)
