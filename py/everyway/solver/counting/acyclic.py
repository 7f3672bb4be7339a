"""Count routes in linear time when the rules forbid a direction, so that no path can circle back.

Say that no step may go up. A route then never returns to a row that it has left, so the rows can be
taken from the top. The number of paths to a cell is the sum of the numbers at the cells that lead
into it: if 3 paths come from above and 2 from the left, the cell has 5.

Rules can make paths at one cell differ in how they may go on. So a cell keeps a separate number for
each *state*: the exits that a path may take, and how many required cells it has visited.
"""

from bisect import bisect_left
from collections.abc import Iterator
from itertools import repeat

from everyway.maze import STRIDE, Cell
from everyway.maze.rules import MOVES
from everyway.maze.shapes.square import DOWN, LEFT, RIGHT, UP
from everyway.maze.work import QuietWork
from everyway.solver.budget import STAGE_BYTES
from everyway.solver.counting.count_attempt import CountAttempt
from everyway.solver.counting.diagram import Diagram
from everyway.solver.counting.length_rule import LengthRule
from everyway.solver.heartbeat import in_batches
from everyway.solver.prepared_maze import PreparedMaze, may_reverse

# Which required cells a path has visited does not matter, as none can be visited twice.
_SIDES, _MET = 0xFF, 0x100  # a state is the sides to leave by, plus _MET for each needed cell met


class AcyclicCounter:
    """Counts routes in linear time when the rules forbid a direction, such as up."""

    def __init__(self, prepared: PreparedMaze) -> None:
        maze, rules = prepared.maze, prepared.maze.rules
        self.prepared = prepared
        self._moves = {MOVES.index(move) for move in rules.moves}
        self._by_rows = not {UP, DOWN} <= self._moves
        self._direction = -1 if (UP if self._by_rows else LEFT) in self._moves else 1
        self._length_rule = LengthRule(prepared) if rules.steps else None
        self._needed_lines = sorted(map(self._line_of, maze if rules.cover else rules.needed))

    def count(self, diagram: Diagram | None = None) -> QuietWork[CountAttempt]:
        prepared, maze, length_rule = self.prepared, self.prepared.maze, self._length_rule
        through, open_sides, to_goal = maze.sides.through, prepared.open_sides, prepared.to_goal
        plain = not (may_reverse(maze) or length_rule or self._needed_lines)
        waiting = {maze.start: {open_sides[maze.start] + _MET * maze.rules.needs(maze.start): 1}}
        open_arcs: dict[tuple[Cell, int] | None, list[int]] = {}  # by where they lead
        routes = node = passed = 0
        for batch in in_batches(self._cells_in_order(), STRIDE // 2):
            for cell, sides in batch:
                if not (states := waiting.get(cell) if sides else waiting.pop(cell, None)):
                    continue
                due = [each for each in states if each & sides == sides] if sides else states
                for state in due:
                    ways = states.pop(state) if sides else states[state]
                    if diagram:
                        node = diagram.node_after(open_arcs.pop((cell, state), []))
                    for onward in through(cell, state & _SIDES):
                        after = (
                            open_sides[onward]
                            if plain
                            else self._state_after_step(cell, state, onward)
                        )
                        if after is None or to_goal[onward] < 0:
                            continue
                        more = ways
                        if length_rule:
                            more = length_rule.add_steps(ways, 1 + to_goal[onward] - to_goal[cell])
                            if not more:
                                continue
                        if not to_goal[onward]:
                            routes += more
                        elif (there := waiting.get(onward)) is None:
                            waiting[onward] = {after: more}
                        else:
                            there[after] = there.get(after, 0) + more
                        if diagram:
                            arc = diagram.add_open(node, diagram.add_labels([(cell, onward)]) + 1)
                            place = (onward, after) if to_goal[onward] else None
                            open_arcs.setdefault(place, []).append(arc)
                    passed += 1
            too_long = length_rule and (
                not length_rule.fits or len(waiting) * length_rule.bits > 4 * STAGE_BYTES
            )
            if too_long or (diagram and not diagram.fits):
                return CountAttempt(0)
            yield None
        if diagram:
            diagram.node_after(open_arcs.get(None, []))
        return CountAttempt(
            length_rule.routes(routes) if length_rule else routes, True, self, passed
        )

    def _state_after_step(self, cell: Cell, state: int, onward: Cell) -> int | None:
        """Return a path's state after it steps from `cell` to `onward`, or None if it must fail.

        A state packs two facts into an integer: the exits that the path may take next, and how many
        required cells it has visited. The path must fail if it has missed one that it cannot go
        back to.
        """
        to_goal, met = self.prepared.to_goal, state // _MET
        if self._needed_lines:
            if met < bisect_left(self._needed_lines, self._line_of(onward)):
                return None
            met += self.prepared.maze.rules.needs(onward)
            if not to_goal[onward] and met < len(self._needed_lines):
                return None
        return self.prepared.leaving(cell, onward) + _MET * met

    def _line_of(self, cell: Cell) -> int:
        return self._direction * self.prepared.maze.position(cell)[self._by_rows]

    def _cells_in_order(self) -> Iterator[tuple[Cell, int]]:
        """Yield the cells, each after all those from which a path can step into it.

        Each comes with a bit mask of directions: the caller should extend only the paths that may
        go on in all of those. A cell may come up again with another mask, and the mask 0 means
        every path.
        """
        # A row that can be walked both ways comes up three times: for paths free to go left or
        # right, then for those heading right, then backwards for the rest.
        grid = self.prepared.maze.grid
        cells, columns = grid.cells, grid.columns
        forth, back = (RIGHT, LEFT) if self._by_rows else (DOWN, UP)
        for index in range(grid.rows if self._by_rows else columns)[:: self._direction]:
            line = cells[index * columns :][:columns] if self._by_rows else cells[index::columns]
            if {forth, back} <= self._moves:
                yield from zip(line, repeat(1 << forth | 1 << back))
                yield from zip(line, repeat(1 << forth))
            yield from zip(line[:: -1 if back in self._moves else 1], repeat(0))
