"""Reduce a maze to what its routes can use: junctions, joined by corridors, in a chain of blocks.

A *cut cell*, like d below, is the only link between two parts of the maze. Cut cells divide it
into *blocks*, which no single cell cuts in two. A route cannot pass a cut cell twice, so all routes
cross the same chain of blocks, entering each at one cell, its *entrance*. Everything else, be it a
dead end or a whole room behind one door, is dropped. All goals act as one cell, since a route ends
at the first that it enters.

    S - a - b       e - f         blocks:   S-a, a-b-c-d, d-h, h-G
        |   |       |   |         dropped:  h-i, e-f-i-j
        c - d - h - i - j
                |                 ranks:    S 0, a 2, b c 3, d 4, h 6, G 8
                G

Invariant: a cell's *rank* is its place along the chain, and never falls along a route. The entrance
of block k has rank 2k, its inner cells 2k + 1, and dropped cells less than 0.
"""

from array import array
from collections.abc import Sequence
from itertools import chain

from everyway.maze import STRIDE, Cell, Maze
from everyway.maze.work import QuietWork
from everyway.solver.heartbeat import in_batches

# The junction that a corridor leads to, and its cells from the first step to that junction.
Leg = tuple[Cell, tuple[Cell, ...]]

_USELESS = _UNSEEN = -1
_JUNCTIONS_REMEMBERED = 50_000


class JunctionGraph:
    """The junctions of a maze: its start, its goal, and the cells where a route has a choice.

    The corridors between them are found by `trace` only when asked for, and cached in `known`. An
    open map has a million junctions, and a search may need few.
    """

    def __init__(self, maze: Maze, ranks: Sequence[int]) -> None:
        self.maze = maze
        self.ranks = ranks
        self.start = maze.start
        self.goal = maze.goals[0]  # stands for them all
        self.known: dict[Cell, list[Leg]] = {}

    def trace(self, junction: Cell) -> QuietWork[list[Leg]]:
        """Return the corridors by which a route may leave `junction`.

        Each is (the junction that it leads to, its cells from the first step to that junction).
        They are in order of the side that they leave by: right, left, up, down on a square grid.
        """
        through, open_sides, ranks = self.maze.sides.through, self.maze.exit_sides, self.ranks
        rank, goal_rank = ranks[junction], ranks[self.goal]
        corridors = []
        for cell in through(junction, open_sides[junction]):
            previous, cells = junction, [cell]
            while rank <= ranks[cell] < goal_rank and cell != self.start:
                onward = [
                    c for c in through(cell, open_sides[cell]) if c != previous and ranks[c] >= 0
                ]
                if len(onward) > 1:
                    break
                previous, cell = cell, onward[0]
                cells.append(cell)
                if len(cells) % STRIDE == 0:
                    yield None
            if ranks[cell] >= rank:
                corridors.append((self.goal if ranks[cell] == goal_rank else cell, tuple(cells)))
        if len(self.known) >= _JUNCTIONS_REMEMBERED:
            self.known.clear()
        self.known[junction] = corridors
        return corridors


def reduce_maze(maze: Maze) -> QuietWork[JunctionGraph | None]:
    """Return the maze as a graph of junctions and corridors, with dead ends left out.

    Return None if no goal can be reached. The start must not be a goal.
    """
    # Bridges and portals count as passages, and all steps as two-way, so no usable cell is dropped.
    entrance, cells, parents, lows = yield from _search_depth_first(maze)
    if entrance == _UNSEEN:
        return None
    heads = yield from _find_block_heads(parents, lows)

    ranks = array("i", [_USELESS]) * len(maze.open_sides)
    inner_ranks: dict[int, int] = {}  # by the head of the block
    while entrance:
        ranks[cells[entrance]] = rank = 2 * len(inner_ranks)
        inner_ranks[heads[entrance]] = rank + 1
        entrance = parents[heads[entrance]]
        if len(inner_ranks) % STRIDE == 0:
            yield None
    for nodes in in_batches(zip(cells, heads, strict=True), 4 * STRIDE):
        for cell, head in nodes:
            if head in inner_ranks and ranks[cell] == _USELESS:
                ranks[cell] = inner_ranks[head]
        yield None
    for goal in maze.goals:
        ranks[goal] = 2 * len(inner_ranks)
    return JunctionGraph(maze, ranks)


def _search_depth_first(
    maze: Maze,
) -> QuietWork[tuple[int, Sequence[Cell], Sequence[int], Sequence[int]]]:
    """Search depth first from the goals, to find the cells whose loss would split the maze.

    This is Hopcroft and Tarjan's method. Cells are numbered in order of visit, with all goals as 0.
    Return the start's number (-1 if unreached) and three arrays indexed by number: the cell, its
    parent, and the lowest number that it or a descendant has a passage to.
    """
    through, open_sides, goals = maze.sides.through, maze.exit_sides, maze.goals
    # Arrays, since lists of a million would stall the garbage collector.
    cells, parents, lows = array("i", goals[:1]), array("i", [0]), array("i", [0])
    numbers = array("i", [_UNSEEN]) * len(open_sides)
    for goal in goals:
        numbers[goal] = 0
    waiting = array("i", chain.from_iterable(map(maze.exits, goals)))
    seen_from = array("i", [0]) * len(open_sides)  # the last node to see a cell becomes its parent
    while waiting:
        for _ in range(STRIDE):
            if not waiting:
                break
            cell = waiting.pop()
            if numbers[cell] != _UNSEEN:
                continue
            numbers[cell] = low = node = len(cells)
            for other in through(cell, open_sides[cell]):
                if numbers[other] == _UNSEEN:
                    seen_from[other] = node
                    waiting.append(other)
                elif numbers[other] < low:
                    low = numbers[other]
            cells.append(cell)
            parents.append(seen_from[cell])
            lows.append(low)
        yield None
    for batch in in_batches(reversed(range(len(lows))), 4 * STRIDE):
        for node in batch:
            if lows[node] < lows[parents[node]]:
                lows[parents[node]] = lows[node]
        yield None
    return numbers[maze.start], cells, parents, lows


def _find_block_heads(parents: Sequence[int], lows: Sequence[int]) -> QuietWork[Sequence[int]]:
    """Sort the cells into blocks, the parts of the maze that no single cell cuts in two.

    Cells are numbered in the order of a depth-first search. For each, `parents` has the cell that
    the search came from, and `lows` the earliest cell that it or a descendant has a passage to.
    Return for each cell the number of the first cell in its block. A cell that joins two blocks
    goes with the one that the search entered first.
    """
    heads = array("i")
    for batch in in_batches(range(len(lows)), 4 * STRIDE):
        for node in batch:
            heads.append(node if lows[node] >= parents[node] else heads[parents[node]])
        yield None
    return heads
