"""List the routes through at most a few hundred junctions, reusing the endings that they share.

This is a depth-first search. A path in it keeps track of its *region*: the junctions from which it
could still reach the goal. It steps only into its region, so it never gets stuck.

Two paths that end at the same junction and have the same region can be finished in just the same
ways. Thousands of paths are alike in this way, so their endings are worked out once and cached.
"""

from collections.abc import Iterable, Iterator

from everyway.maze import Route

_MOVES_FROM_A_STATE = 16
_CELLS_REMEMBERED = 100_000
_CELLS_A_MOVE = 20  # the memory that a move takes besides its cells

# Here each junction is a bit, and a region is a mask.
GOAL, START = 1, 2
Exits = dict[int, list[tuple[int, Route]]]
_WalkState = tuple[int, int]  # the junction where a walk ends, and its region
_Onward = tuple[Route, _WalkState]  # cells to add, and the state after them
_WaysOn = tuple[list[Route], list[_Onward]]  # those that reach the goal, and the others


def list_small_graph(trail: Route, exits: Exits) -> Iterator[Iterable[Route | None]]:
    """Yield, in batches, every whole route that begins with the cells `trail`.

    `exits` is the rest of the maze, as a map from each junction to the corridors that leave it. The
    junction where `trail` ends has the key START. A None in a batch only lets the caller pause.
    """
    moves = _KnownMoves(exits)
    # A walk, its state if that has come up for the second time, and the moves left to try.
    stack: list[tuple[Route, _WalkState | None, Iterator[_Onward]]]
    stack = [((), None, iter([(trail, moves.after(START, START, sum(exits) + GOAL))]))]
    while stack:
        walk, repeated, untried = stack[-1]
        for cells, state in untried:
            if is_new := state not in moves:
                yield [None]
            (endings, onward), longer = moves[state], walk + cells
            if endings:
                yield map(longer.__add__, endings)
            if onward:
                stack.append(
                    (longer, state if not is_new and state in moves.short else None, iter(onward))
                )
                break
        else:
            stack.pop()
            if repeated:
                moves.lengthen(repeated)


class _KnownMoves(dict[_WalkState, _WaysOn]):
    """A cache of the ways to go on from each junction, given which junctions are still usable."""

    def __init__(self, exits: Exits) -> None:
        self.exits = exits
        self.room = _CELLS_REMEMBERED
        self.short: set[_WalkState] = set()  # those whose moves are yet to be lengthened
        self.adjacent = dict.fromkeys([GOAL, *exits], 0)
        for here, corridors in exits.items():
            for there, _ in corridors:
                self.adjacent[here] |= there
                self.adjacent[there] |= here

    def __missing__(self, state: _WalkState) -> _WaysOn:
        here, region = state
        endings: list[Route] = []
        onward: list[_Onward] = []
        for there, cells in self.exits[here]:
            if there == GOAL:
                endings.append(cells)
            elif there & region:
                onward.append((cells, self.after(here, there, region)))
        self._remember(state, endings, onward, cells=0)
        self.short.add(state)
        return endings, onward

    def lengthen(self, state: _WalkState) -> None:
        """Join the cached moves from `state` to the moves after them, to save later lookups.

        Moves from junction A to B and B to C become one from A to C. Soon most run to the goal.
        """
        if state not in self.short:
            return
        self.short.remove(state)
        endings = self[state][0].copy()
        onward: list[_Onward] = []
        for cells, after in self[state][1]:
            last, further = self.get(after) or ([], [])
            if 0 < len(last) + len(further) <= _MOVES_FROM_A_STATE - len(endings) - len(onward):
                endings += map(cells.__add__, last)
                onward += [(cells + more, beyond) for more, beyond in further]
            else:
                onward.append((cells, after))
        size = sum(map(len, endings)) + sum([len(cells) for cells, _ in onward])
        self._remember(state, endings, onward, size)

    def _remember(
        self, state: _WalkState, endings: list[Route], onward: list[_Onward], cells: int
    ) -> None:
        self.room -= cells + _CELLS_A_MOVE * (len(endings) + len(onward))
        if self.room < 0:
            self.clear()
            self.short.clear()
            self.room = _CELLS_REMEMBERED
        self[state] = endings, onward

    def after(self, here: int, there: int, region: int) -> _WalkState:
        """Step from junction `here` to `there`, and return (`there`, the junctions still usable).

        `region` is the bit mask of those that were usable before the step. A junction stops being
        usable once it is visited, has become a dead end, or is cut off from the goal.
        """
        adjacent = self.adjacent
        region ^= there
        unmet = adjacent[there] & region
        # Flood from one neighbour of `there`. Once that meets all the others, no more is cut off.
        while unmet & unmet - 1:
            edge = unmet & -unmet
            dry = region ^ edge
            while edge and unmet & dry:
                reached = 0
                while edge:
                    junction = edge & -edge
                    reached |= adjacent[junction]
                    edge ^= junction
                edge = reached & dry
                dry ^= edge
            if not unmet & dry:
                break
            region = dry if dry & GOAL else region ^ dry
            unmet &= dry & region
        region |= there  # for now, as a way into its neighbours
        suspects = adjacent[here]
        while suspects := suspects & region & ~(there | GOAL):
            junction = suspects & -suspects
            suspects ^= junction
            if (adjacent[junction] & region).bit_count() < 2:
                region ^= junction
                suspects |= adjacent[junction]
        return there, region ^ there
