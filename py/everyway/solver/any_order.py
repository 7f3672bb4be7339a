"""Every route, as fast as they come, in memory that does not grow with their number.

The walk is depth first. Its *region* is the set of junctions that can reach the goal without
crossing it, less dead ends. It steps only into its region, so it never wanders in a sealed room.

Invariant: the ways to finish a walk depend only on its *state*, where it stands and its region.
Thousands of walks share each state, so the moves from a state are remembered, and lengthened by
those that follow them. Soon most moves run all the way to the goal, and a route costs one
concatenation.

Finding a region takes a pass over the graph. A large graph is walked with the searches of
`trail` instead, which look only at what is in their way.
"""

from collections.abc import Iterator

from everyway.maze import Cell, Maze, Route, Work
from everyway.maze.distances import measuring
from everyway.solver.pacing import quietly
from everyway.solver.reduction import JunctionGraph, reducing
from everyway.solver.trail import Trail

_LARGE = 500  # junctions
_MOVES_FROM_A_STATE = 16
_CELLS_REMEMBERED = 50_000
_CELLS_A_MOVE = 20  # the memory that a move takes besides its cells

# Here each junction is a bit, and a region is a mask.
_GOAL, _START = 1, 2
_Exits = dict[int, list[tuple[int, Route]]]
_State = tuple[int, int]
_Move = tuple[Route, _State | None]  # cells to add, and the state after them, or None at the goal


def in_any_order(maze: Maze) -> Iterator[Route | None]:
    graph = yield from reducing(maze)
    if graph is not None:
        exits = yield from _numbering(graph)
        yield from _by_regions(maze.start, exits) if exits else _by_searches(graph)


def _numbering(graph: JunctionGraph) -> Work[_Exits | None]:
    """The graph in bits, or None if it is large."""
    junctions = [graph.start]
    bits = {graph.goal: _GOAL, graph.start: _START}
    exits: _Exits = {}
    for junction in junctions:
        corridors = yield from graph.tracing(junction)
        for there, _ in corridors:
            if there not in bits:
                bits[there] = 1 << len(bits)
                junctions.append(there)
        if len(junctions) > _LARGE:
            return None
        exits[bits[junction]] = [(bits[there], cells) for there, cells in corridors]
        yield None
    return exits


def _by_regions(start: Cell, exits: _Exits) -> Iterator[Route | None]:
    moves = _Moves(exits)
    state = _START, sum(exits) - _START + _GOAL
    # A walk, its state if that was new to `moves`, and the moves from it that are left to try.
    stack: list[tuple[Route, _State | None, Iterator[_Move]]]
    stack = [((start,), None, iter(moves[state]))]
    while stack:
        walk, newcomer, untried = stack[-1]
        for cells, onward in untried:
            if onward is None:
                yield walk + cells
                continue
            new = onward not in moves
            stack.append((walk + cells, onward if new else None, iter(moves[onward])))
            if new:
                yield None
            break
        else:
            stack.pop()
            if newcomer:
                moves.lengthen(newcomer)


class _Moves(dict[_State, list[_Move]]):
    """The moves from each state, worked out on demand and all forgotten when they grow too many."""

    def __init__(self, exits: _Exits) -> None:
        self.exits = exits
        self.room = _CELLS_REMEMBERED
        self.adjacent = dict.fromkeys([_GOAL, *exits], 0)
        for here, corridors in exits.items():
            for there, _ in corridors:
                self.adjacent[here] |= there
                self.adjacent[there] |= here

    def __missing__(self, state: _State) -> list[_Move]:
        here, region = state
        moves = [
            (cells, None if there == _GOAL else (there, self._region(here, there, region)))
            for there, cells in self.exits[here]
            if there & region
        ]
        self._remember(state, moves)
        return moves

    def lengthen(self, state: _State) -> None:
        """Run each move from `state` together with those that follow it, if they are few."""
        longer: list[_Move] = []
        for cells, onward in self.get(state, ()):
            following = self.get(onward) if onward else None
            if following and len(longer) + len(following) <= _MOVES_FROM_A_STATE:
                longer += [(cells + more, after) for more, after in following]
            else:
                longer.append((cells, onward))
        if longer:
            self._remember(state, longer)

    def _remember(self, state: _State, moves: list[_Move]) -> None:
        self.room -= sum([len(cells) + _CELLS_A_MOVE for cells, _ in moves])
        if self.room < 0:
            self.clear()
            self.room = _CELLS_REMEMBERED
        self[state] = moves

    def _region(self, here: int, there: int, region: int) -> int:
        """What is left of `region` after a step from `here` to `there`."""
        adjacent = self.adjacent
        edge, unreached = _GOAL, region ^ there ^ _GOAL
        while edge:
            junction = edge & -edge
            fresh = adjacent[junction] & unreached
            unreached ^= fresh
            edge ^= junction | fresh
        region ^= unreached  # `there` stays for now, as a way into its neighbours
        suspects = adjacent[here]
        while suspects := suspects & region & ~(there | _GOAL):
            junction = suspects & -suspects
            suspects ^= junction
            if (adjacent[junction] & region).bit_count() < 2:
                region ^= junction
                suspects |= adjacent[junction]
        return region ^ there


def _by_searches(graph: JunctionGraph) -> Iterator[Route | None]:
    """Finish the trail, then do the same for each branch of that route, the last branch first."""
    trail = Trail(graph, (yield from quietly(measuring(graph.maze, graph.maze.goals))))
    branches: list[tuple[int, int]] = []  # a place on the trail, and a turn to take there
    while True:
        fixed = len(trail.turns)
        if best := (yield from trail.finishing()):
            yield from trail.following(best[1])
            yield tuple(trail.cells)
            branches += [(place, turn) for _, place, turn in (yield from trail.branching(fixed))]
        if not branches:
            return
        place, turn = branches.pop()
        yield from trail.following(trail.turns[:place] + bytes([turn]))
        yield None
