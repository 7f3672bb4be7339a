"""Encode an unfinished route as one integer, for counting by Knuth's SIMPATH method.

The count takes the junctions one by one, and decides for each of their corridors whether the route
uses it. So an unfinished route is a few separate pieces, which later corridors may join up.

Only the *frontier* matters for finishing it: the junctions that have both decided and undecided
corridors. If a piece runs from junction A to junction B, say, it no longer matters which way it
went between them. So the integer (the *state*) describes only the frontier, and all unfinished
routes that have the same state are counted together.

Each frontier junction has a few bits of the state (its *slot*), which hold one of these values:

    UNUSED     no piece touches this junction
    CLOSED     it can take no more corridors, as when a piece passes through it
    ANCHORED   a piece ends here, and its other end is where the route must begin or finish
    MATE + s   a piece ends here, and its other end is the junction in slot s
"""

from everyway.maze.passings import MOST_SIDES

UNUSED, CLOSED, ANCHORED, MATE = range(4)
HEAD, TAIL = 1, 2  # the route goes on from a piece's head, and arrives at its tail
BOTH = HEAD | TAIL
_OPPOSITE = (0, TAIL, HEAD, BOTH)
EMPTY, COMPLETE = 0, 1  # the first and last states; bit 0 is set once the anchored pieces meet

_FIELD_BITS = max(6, MOST_SIDES)  # enough to name any slot of the widest order, or a set of sides
FIELD = (1 << _FIELD_BITS) - 1
SLOTS = range(FIELD + 1 - MATE)
SHIFTS = [1 + _FIELD_BITS * slot for slot in SLOTS]  # where its field begins
# A second field, for a loose end with a rule like "turn here": the sides its next corridor may use.
ONWARD_SHIFTS = [shift + _FIELD_BITS * len(SLOTS) for shift in SHIFTS]
# A third, if some steps are one-way: whether a loose end is a HEAD or a TAIL. A piece gets these
# marks once it includes the entrance, the exit or a one-way step.
MARK_SHIFTS = [1 + 2 * _FIELD_BITS * len(SLOTS) + 2 * slot for slot in SLOTS]

_ONES = sum(1 << shift for shift in SHIFTS)
_TOP_BITS = _ONES << (_FIELD_BITS - 1)
_MIDDLE_BITS = _TOP_BITS - 2 * _ONES


def join(state: int, one: int, other: int) -> int | None:
    """Add a corridor to the unfinished route encoded in `state`, and return the new state.

    A state is an integer made of numbered slots, one for each junction being tracked. `one` and
    `other` are the slots of the corridor's two ends. Return None if the route would fork or form a
    loop, or is already complete.
    """
    a, b = state >> SHIFTS[one] & FIELD, state >> SHIFTS[other] & FIELD
    if a == CLOSED or b == CLOSED or a == MATE + other or state & COMPLETE:
        return None
    # The far ends become each other's mates. An unused junction is its own far end.
    far_a, far_b = a or MATE + one, b or MATE + other
    state ^= (a ^ CLOSED if a else far_b) << SHIFTS[one]
    state ^= (b ^ CLOSED if b else far_a) << SHIFTS[other]
    if a >= MATE:
        state ^= ((MATE + one) ^ far_b) << SHIFTS[a - MATE]
    if b >= MATE:
        state ^= ((MATE + other) ^ far_a) << SHIFTS[b - MATE]
    return state | COMPLETE if a == b == ANCHORED else state


def mark_direction(before: int, joined: int, one: int, other: int, mark: int) -> int | None:
    """Record which way a piece of route runs, now that a corridor has been added to it.

    `before` and `joined` encode the unfinished route without and with the corridor, which joins the
    junctions in the slots `one` and `other`. Return `joined` with the direction stored, or None if
    one-way steps in the piece now point against each other.

    `mark` is the corridor's own direction: the constant HEAD if it is one-way towards `other`, TAIL
    if towards `one`, or 0 if it is two-way.
    """
    mark |= before >> MARK_SHIFTS[one] & BOTH | _OPPOSITE[before >> MARK_SHIFTS[other] & BOTH]
    if mark == BOTH:
        return None
    joined &= ~(BOTH << MARK_SHIFTS[one] | BOTH << MARK_SHIFTS[other])
    for slot, far_mark in (one, _OPPOSITE[mark]), (other, mark):
        if (end := before >> SHIFTS[slot] & FIELD) != ANCHORED:
            joined |= far_mark << MARK_SHIFTS[end - MATE if end else slot]
    return joined


def with_far_ends(fields: int, slots: tuple[int, ...]) -> int:
    """Return `fields` with the far end of each piece of route filled in.

    An unfinished route is an integer made of numbered slots, one for each junction being tracked.
    The two ends of a piece hold each other's slot number. `fields` is such an integer with all but
    `slots` blanked. If slot 2 is kept and says "joined to 5", slot 5 is set to "joined to 2".
    """
    state = fields
    for slot in slots:
        if (end := fields >> SHIFTS[slot] & FIELD) >= MATE:
            state |= (MATE + slot) << SHIFTS[end - MATE]
            if mark := fields >> MARK_SHIFTS[slot] & BOTH:
                state |= _OPPOSITE[mark] << MARK_SHIFTS[end - MATE]
    return state


def check_passing(state: int, slot: int, side: int, onward: int) -> int | None:
    """Check a junction's rule, such as "turn here", after a corridor was added on its `side`.

    `state` encodes an unfinished route, in which the junction is stored at `slot`. Return the
    updated state, or None if the rule is broken.

    If this is the junction's first corridor, `onward` is stored in the state: a bit mask of the
    sides that its second may use. If it is the second, it is checked against that stored mask.
    """
    shift = ONWARD_SHIFTS[slot]
    if state >> SHIFTS[slot] & FIELD != CLOSED:
        return state | onward << shift
    allowed = state >> shift & FIELD
    return state ^ allowed << shift if allowed >> side & 1 else None


def move_field(state: int, slot: int, empty: int) -> int:
    """Return `state` with the contents of slot number `slot` moved to the unused slot `empty`.

    A state is an integer made of numbered slots, one for each junction being tracked. A slot may
    name another as the far end of a piece of route, so any that named `slot` now names `empty`.
    """
    end = state >> SHIFTS[slot] & FIELD
    if end >= MATE:
        state ^= ((MATE + slot) ^ (MATE + empty)) << SHIFTS[end - MATE]
    if mark := state >> MARK_SHIFTS[slot] & BOTH:
        state ^= mark << MARK_SHIFTS[slot] | mark << MARK_SHIFTS[empty]
    return state ^ end << SHIFTS[slot] | end << SHIFTS[empty]


def loose_ends(states: list[int], fields: int = -1) -> list[int]:
    """Return the number of unjoined ends in each of the `states`.

    A state is an integer that encodes an unfinished route as separate pieces, with a few bits for
    each junction. The bit mask `fields` picks the junctions to look at, by default all.
    """
    middle, top = _MIDDLE_BITS & fields, _TOP_BITS & fields
    return [(((state & middle) + middle | state) & top).bit_count() for state in states]
