"""Prepare a maze for solving: simplify its rules, and measure its distances and route lengths.

Cells to avoid become walls, and so do cells that no route could visit within the step limit. The
rules left say which cells a route must visit, where it must turn or go straight, in which
directions it may step, and how long it may be. Preparing alone often shows that there is no route.
"""

from collections.abc import Iterable
from dataclasses import dataclass, fields, replace
from functools import cached_property
from itertools import combinations, compress
from math import ceil, log2
from typing import Any

from everyway.maze import STRIDE, UNREACHED, Cell, Draft, Maze, Route
from everyway.maze.distances import measure_distances
from everyway.maze.passings import (
    ENDING,
    OUT,
    entering_sides,
    leaving_sides,
    onward_sides,
    passing_of,
    passings_at,
)
from everyway.maze.work import QuietWork
from everyway.solver.heartbeat import in_batches, without_progress
from everyway.solver.reduction import JunctionGraph, reduce_maze


class _PartOfMaze(Maze):
    def __post_init__(self) -> None:
        """Skip the validation that `Maze` does, since the solver's own copies may not pass it."""


def part_of(maze: Maze, **changes: Any) -> Maze:
    """Return a copy of `maze` with the fields in `changes` replaced, skipping validation.

    The solver needs copies that would be invalid as mazes, such as one that starts on a portal.
    """
    return _PartOfMaze(**{each.name: getattr(maze, each.name) for each in fields(maze)} | changes)


@dataclass(frozen=True)
class PreparedMaze:
    """A maze that is ready for the solver, with some facts about it worked out in advance.

    Cells that no route may enter have been made solid. It holds each cell's distance from the goal,
    and the range of lengths that a route could have.
    """

    maze: Maze  # with the same routes, and only the rules that still matter
    open_sides: bytes  # the sides by which a route may leave each cell
    to_goal: list[int]  # each cell's steps from a goal, by those sides; a portal may be passed by
    lengths: range  # every route has one of these lengths
    graph: JunctionGraph | None  # kept if it was needed to check the rules
    two_way_to_goal: list[int]  # `to_goal`, but with every step two-way if a sweep will need that

    @cached_property
    def max_count_bits(self) -> int:
        """An n such that there are at most 2**n routes. Each loop at most doubles their number."""
        maze = self.maze
        reached = bytes(compress(maze.exit_sides, map(UNREACHED.__ne__, self.to_goal)))
        loops = int.from_bytes(reached).bit_count() // 2 - len(reached) + len(maze.goals)
        choices = max(map(int.bit_count, set(reached)))
        return min(loops, 1 + ceil(self.lengths[-1] * log2(max(2, choices - 1))))

    @cached_property
    def onward(self) -> dict[Cell, tuple[int, ...]]:
        """The ways out of each cell that has a portal, or a rule to turn or go straight.

        A cell's tuple is indexed by the side that a route enters by. Each item is a bit mask of the
        sides that it may then leave by.
        """
        maze = self.maze
        steered = filter(maze.rules.steers, maze.rules.needed)
        return {cell: onward_sides(passings_at(maze, cell)) for cell in (*steered, *maze.twins)}

    @property
    def is_one_way(self) -> bool:
        """Whether some steps may be taken in one direction only."""
        return bool(self.maze.rules.arrows or self.maze.rules.moves)

    def leaving(self, before: Cell, cell: Cell) -> int:
        """Return the sides by which a route that came from `before` may leave `cell`, as bits."""
        side = self.maze.sides.around(cell).index(before)
        allowed = self.onward[cell][side] if cell in self.onward else ~(1 << side)
        return self.open_sides[cell] & allowed

    def can_walk(self, cells: Route) -> bool:
        """Return whether a walk along `cells` obeys the arrows, portals and allowed directions."""
        maze = self.maze
        places: Iterable[int] = range(len(cells) - 1)
        if not maze.rules.moves:
            places = compress(places, map(self._arrows_and_portals.__contains__, cells))
        for place in places:
            cell = cells[place]
            sides = self.leaving(cells[place - 1], cell) if place else self.open_sides[cell]
            if cells[place + 1] not in maze.sides.through(cell, sides):
                return False
        return True

    @cached_property
    def _arrows_and_portals(self) -> set[Cell]:
        return {*self.maze.rules.arrow_sides, *self.maze.twins}


def prepare_maze(maze: Maze) -> QuietWork[PreparedMaze | None]:
    """Simplify the maze's rules and measure its distances to the goal, ready for solving.

    Return None if these quick checks show that there is no route. The start must not be a goal.
    """
    walled = yield from _block_unusable_cells(maze)
    if walled is None:
        return None
    maze, rules = walled, walled.rules
    two_way = to_goal = yield from distances_to(maze, maze.goals)
    if any(to_goal[cell] == UNREACHED for cell in (maze.start, *rules.needed)):
        return None
    graph = None
    if (rules.needed or rules.steps or rules.cover) and not is_acyclic(maze):
        graph = yield from reduce_maze(maze)
        if graph and not all(_can_pass(graph, cell) for cell in rules.needed):
            return None
        if rules.steps and (rules.arrows or rules.moves):
            two_way = yield from without_progress(measure_distances(maze, maze.goals))
    lengths = range(to_goal[maze.start], _most_steps(maze) + 1)
    prepared = PreparedMaze(maze, leaving_sides(maze), to_goal, lengths, graph, two_way)
    if not (rules.steps or rules.cover):
        return prepared

    possible = yield from possible_lengths(prepared)
    least, most = rules.steps or (0, len(maze))
    if rules.cover:
        least = max(least, len(maze) - 1)
    lengths = possible[_count_below(possible, least) : _count_below(possible, most + 1)]
    if rules.steps and (rules.cover or lengths == possible):
        maze = part_of(maze, rules=replace(rules, steps=None))
    return replace(prepared, maze=maze, lengths=lengths) if lengths else None


def distances_to(maze: Maze, targets: Iterable[Cell]) -> QuietWork[list[int]]:
    """Return each cell's number of steps to the nearest of `targets`, or UNREACHED.

    Arrows, and any rule that limits the directions of steps, are obeyed.
    """
    return without_progress(measure_distances(maze, targets, entering_sides(maze)))


def is_acyclic(maze: Maze) -> bool:
    """Return whether the rules make it impossible to walk round a loop.

    That is so if they forbid some direction, such as up, and the maze has no portals. Stepping
    straight back to the previous cell does not count as a loop.
    """
    return bool(maze.rules.moves) and not maze.twins


def may_reverse(maze: Maze) -> bool:
    """Return whether a rule such as "only right, left and down" allows two opposite directions."""
    return "RL" in maze.rules.moves or "UD" in maze.rules.moves


def _most_steps(maze: Maze) -> int:
    """Return a length that no route exceeds, without looking at the walls."""
    if not is_acyclic(maze) or may_reverse(maze):
        return len(maze) - 1
    column, row = maze.position(maze.start)
    return max(abs(x - column) + abs(y - row) for x, y in map(maze.position, maze.goals))


def _block_unusable_cells(maze: Maze) -> QuietWork[Maze | None]:
    """Block the cells that no route may enter. Return None if that plainly leaves no route."""
    rules, start = maze.rules, maze.start
    if not (rules.avoid or rules.needed or rules.steps or rules.cover):
        return maze
    shut = {cell for _, cell in rules.clues() if passings_at(maze, cell) <= OUT}
    if needed := [*filter(rules.needs, maze.goals)]:
        shut |= set(maze.goals) - {needed[0]}  # a route ends at the first goal that it enters
    if rules.steps and not rules.moves:
        shut |= yield from _too_far(maze, rules.steps[1])
    goals, ends = [goal for goal in maze.goals if goal not in shut], {start, *maze.goals}
    if start in shut or not goals or any(map(rules.needs, shut)):
        return None
    if any(ENDING.isdisjoint(passings_at(maze, end)) for end in ends & rules.needed):
        return None
    draft = Draft(maze.grid, maze.open_sides)
    for batch in in_batches(shut, STRIDE // 8):
        for cell in batch:
            draft.block(cell)
        yield None
    rules = replace(rules, avoid=frozenset(), via=rules.via - ends)
    return part_of(maze, open_sides=bytes(draft.open_sides), goals=tuple(goals), rules=rules)


def _too_far(maze: Maze, most: int) -> QuietWork[set[Cell]]:
    """Return the cells to block because any route through them would exceed `most` steps."""
    to_goal = yield from distances_to(maze, maze.goals)
    cells, steps, beyond = [maze.start], {maze.start: 0}, set()
    for done, cell in enumerate(cells):
        if steps[cell] + to_goal[cell] > most:
            beyond.add(cell)
            continue
        for other in maze.exits(cell):
            if other not in steps:
                steps[other] = steps[cell] + 1
                cells.append(other)
        if done % STRIDE == 0:
            yield None
    return beyond


def _can_pass(graph: JunctionGraph, cell: Cell) -> bool:
    """Return whether a route could go through `cell`, which the rules say it must visit.

    It must not be walled off, or in a dead end or a room with one door. If a rule says to turn or
    go straight there, it needs two usable exits that allow that.
    """
    maze, rules = graph.maze, graph.maze.rules
    if graph.ranks[cell] < 0 or not rules.steers(cell):
        return graph.ranks[cell] >= 0
    exits = [other for other in maze.exits(cell) if graph.ranks[other] >= 0]
    possible = [passing_of(maze.sides, cell, *pair) for pair in combinations(exits, 2)]
    return not passings_at(maze, cell).isdisjoint(possible)


def possible_lengths(prepared: PreparedMaze) -> QuietWork[range]:
    """Return `prepared.lengths` without the route lengths that the walls make impossible.

    Most mazes can be coloured like a chessboard, so that each step changes colour. Their routes'
    lengths then go up in twos, such as 8, 10, 12. A route also cannot be longer than the supply of
    the rarer colour allows.
    """
    maze, lengths, to_goal = prepared.maze, prepared.lengths, prepared.two_way_to_goal
    graph = prepared.graph or (None if is_acyclic(maze) else (yield from reduce_maze(maze)))
    open_sides = prepared.open_sides if to_goal is prepared.to_goal else maze.exit_sides
    through, useful = maze.sides.through, graph.ranks if graph else to_goal
    colours, chequered = [0, 0], True
    for batch in in_batches(range(len(open_sides))):
        for cell in batch:
            if useful[cell] >= 0 and (steps := to_goal[cell]) > 0:
                colours[steps % 2] += 1
                for other in through(cell, open_sides[cell]) if chequered else ():
                    if (to_goal[other] - steps) % 2 == 0 and useful[other] >= 0 <= to_goal[other]:
                        chequered = False
        yield None
    even, odd = colours
    most = min(2 * even + 1, 2 * odd) if chequered else even + odd
    return range(lengths.start, min(most + 1, lengths.stop), 2 if chequered else 1)


def _count_below(lengths: range, limit: int) -> int:
    return len(range(lengths.start, min(limit, lengths.stop), lengths.step))
