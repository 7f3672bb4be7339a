"""The steps of a frontier sweep, after Knuth's SIMPATH.

The sweep takes a block's junctions in turn, and decides for each link of each whether the route
uses it. The links chosen so far form fragments of a route.

Invariant: how the fragments can be completed depends only on the *state* of the frontier, the
junctions that have both decided and undecided links. Each of them is

    UNUSED     on no fragment
    PASSED     inside a fragment, so it can take no more links
    ANCHORED   the loose end of a fragment that begins at the entrance or the exit
    MATE + s   one end of a fragment whose other end is in slot s

So choices that lead to the same state are counted together. A state is one integer, with a field
for each *slot* of the frontier, and bit 0 set once the two anchored fragments have met.

A step reads only the fields of one junction and its neighbours. They also name the far ends that
it must update, so what it does to a state is a function of those fields, worked out once.
"""

from collections import Counter
from collections.abc import Iterator
from heapq import heappop, heappush

from everyway.maze import Cell
from everyway.solver.blocks import Link
from everyway.solver.ordering import Plan

UNUSED, PASSED, ANCHORED, MATE = range(4)
EMPTY, COMPLETE = 0, 1  # the state before the sweep, and after it for every route

_FIELD_BITS = 6  # enough to name the slots of the widest plan
_FIELD = (1 << _FIELD_BITS) - 1
_SHIFTS = [1 + _FIELD_BITS * slot for slot in range(_FIELD + 1 - MATE)]  # where its field begins
_ONES = sum(1 << shift for shift in _SHIFTS)
_TOP_BITS = _ONES << (_FIELD_BITS - 1)
_MIDDLE_BITS = _TOP_BITS - 2 * _ONES

Move = tuple[int, int]  # what to xor into the state, and a bit for each link that it uses


class Step(dict[int, list[Move]]):
    """The sweep of one junction. The moves from a state are `step[state & step.mask]`."""

    def __init__(
        self, links: list[Link], slots: dict[Cell, int], anchors: list[Cell], leaving: list[Cell]
    ) -> None:
        """`anchors` join the frontier in this step, and `leaving` have no links left after it."""
        self.links = links
        self._pairs = [(slots[link.one], slots[link.other]) for link in links]
        self._slots = {slot for pair in self._pairs for slot in pair}
        self.mask = COMPLETE | sum(_FIELD << _SHIFTS[slot] for slot in self._slots)
        self._anchors = sum(ANCHORED << _SHIFTS[slots[junction]] for junction in anchors)
        self._leaving = sum(1 << _SHIFTS[slots[junction]] for junction in leaving)

    def __missing__(self, fields: int) -> list[Move]:
        before = fields
        for slot in self._slots:
            end = fields >> _SHIFTS[slot] & _FIELD
            if end >= MATE:
                before |= (MATE + slot) << _SHIFTS[end - MATE]
        outcomes = [(before | self._anchors, 0)]
        for index, (one, other) in enumerate(self._pairs):
            for state, used in outcomes.copy():
                if joined := _join(state, one, other):
                    outcomes.append((joined, used | 1 << index))
        # No fragment may end on a junction that leaves. Its slot is cleared for the next.
        loose, staying = self._leaving * (_FIELD - PASSED), ~(self._leaving * _FIELD)
        moves = [(state & staying ^ before, used) for state, used in outcomes if not state & loose]
        self[fields] = moves
        return moves


def _join(state: int, one: int, other: int) -> int | None:
    """`state` with a link between two slots, or None if no route could use that link."""
    a, b = state >> _SHIFTS[one] & _FIELD, state >> _SHIFTS[other] & _FIELD
    if a == PASSED or b == PASSED or a == MATE + other or state & COMPLETE:
        return None
    state ^= (a ^ PASSED) << _SHIFTS[one] | (b ^ PASSED) << _SHIFTS[other]
    # The far ends become each other's mates. An unused junction is its own far end.
    far_a, far_b = a or MATE + one, b or MATE + other
    for end, mate in (far_a, far_b), (far_b, far_a):
        if end != ANCHORED:
            shift = _SHIFTS[end - MATE]
            state = state & ~(_FIELD << shift) | mate << shift
    return state | COMPLETE if a == b == ANCHORED else state


def loose_ends(state: int) -> int:
    """How many fields exceed PASSED. The sum carries any of their middle bits to the top bit."""
    return (((state & _MIDDLE_BITS) + _MIDDLE_BITS | state) & _TOP_BITS).bit_count()


def steps(plan: Plan) -> Iterator[Step]:
    """A step for each junction of the plan, which takes a slot only while it needs one."""
    block = plan.block
    decided: Counter[Cell] = Counter()
    swept: set[Cell] = set()
    slots: dict[Cell, int] = {}
    free = list(range(len(_SHIFTS)))
    for junction in plan.junctions:
        links = [link for link in block.links[junction] if swept.isdisjoint(link[:2])]
        swept.add(junction)
        anchors, leaving = [], []
        for end in [end for link in links for end in link[:2]]:
            if end not in slots:
                slots[end] = heappop(free)
                if end in (block.entrance, block.exit):
                    anchors.append(end)
            decided[end] += 1
            if decided[end] == len(block.links[end]):
                leaving.append(end)
        yield Step(links, slots, anchors, leaving)
        for end in leaving:
            heappush(free, slots.pop(end))
