"""List the routes that obey the rules by depth-first search, one length at a time, shortest first.

It suits open mazes that are too wide to count. The idea is to give up on a path as soon as it is
sure to fail: when the required cells and the goal are too far for the steps left, when an earlier
path failed in the same situation, or when the cells not yet used plainly hold no way to finish.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from everyway.maze import STRIDE, Cell, Route, Rules
from everyway.maze.work import QuietWork
from everyway.solver.listing.steps_left_bound import ViaDistances, measure_via_distances
from everyway.solver.prepared_maze import PreparedMaze, part_of, possible_lengths, prepare_maze

_STEPS_BETWEEN_CHECKS = 8  # steps tried for each cell of the maze, between two looks at the whole
_CELLS_REMEMBERED = 2_000_000
_CELLS_A_DEAD_END = 10  # the memory that one takes besides its cells

# A path's last cell, the sides it may leave by, a mask of required cells unvisited, and steps left.
_Place = tuple[Cell, int, int, int]


@dataclass(slots=True)
class _Visit:
    place: _Place
    untried: Iterator[Cell]
    in_the_way: set[Cell] | None  # None if this is no dead end, or its cause is not known


def list_depth_first(prepared: PreparedMaze) -> Iterator[Route | None]:
    search = _Search(prepared, (yield from measure_via_distances(prepared)))
    lengths, rules = prepared.lengths, prepared.maze.rules
    yield from search.routes_of_length(lengths[0])  # often all that is wanted
    if not (rules.steps or rules.cover or lengths.step > 1):
        lengths = yield from possible_lengths(prepared)
    for length in lengths[1:]:
        yield from search.routes_of_length(length)


def list_nearest_first(prepared: PreparedMaze) -> Iterator[Route | None]:
    """Yield every route, and None to pause, by a search that heads for the nearest required cell.

    It finds some route soon, even with so many required cells that the shortest is out of reach.
    The maze must have no rule on route length, and no rule to visit every cell.
    """
    yield from _Search(prepared, (yield from measure_via_distances(prepared))).routes_of_length(
        None
    )


class _Search:
    def __init__(self, prepared: PreparedMaze, via_distances: ViaDistances) -> None:
        self.prepared, self.via_distances = prepared, via_distances
        self.trail: dict[Cell, None] = {}
        self.visits: list[_Visit] = []  # one for each cell of the trail
        # For each place from which no route was found, the earlier cells of the path that blocked
        # the search. Another path that reaches that place must fail too if it has all those cells.
        self.dead_ends: dict[_Place, tuple[Cell, ...]] = {}
        self.room = _CELLS_REMEMBERED

    def routes_of_length(self, length: int | None) -> Iterator[Route | None]:
        """Yield the routes of `length` steps (or of any length if None), and None to pause."""
        prepared, via_distances, trail, visits = (
            self.prepared,
            self.via_distances,
            self.trail,
            self.visits,
        )
        start, tried = prepared.maze.start, 0
        # With no length set, the steps left never run down.
        step, left = (0, len(prepared.open_sides)) if length is None else (1, length)
        self._enter(
            (start, prepared.open_sides[start], (1 << len(via_distances.bits)) - 1, left), not step
        )
        while visits:
            if tried % (STRIDE // 4) == 0:
                yield None
            tried += 1
            if tried % (_STEPS_BETWEEN_CHECKS * len(prepared.open_sides)) == 0:
                yield from self._cut_back(length)  # nothing has been found for a while
                continue
            here, _, unvisited, left = visits[-1].place
            if (cell := next(visits[-1].untried, None)) is None:
                self._leave()
                continue
            unvisited, left = unvisited & ~via_distances.bits.get(cell, 0), left - step
            if via_distances.least(cell, unvisited) > left:
                continue
            if prepared.to_goal[cell] == 0:
                if not (left and step) and not unvisited:
                    yield (*trail, cell)
                    visits[-1].in_the_way, tried = None, 1
            elif cell in trail:
                self._blame((cell,))
            else:
                place = cell, prepared.leaving(here, cell), unvisited, left
                cause = self.dead_ends.get(place)
                if cause is None or not all(map(trail.__contains__, cause)):
                    cause = self._cells_in_the_way(here, cell)
                if cause is None:
                    self._enter(place, not step)
                else:
                    self._blame(cause)

    def _enter(self, place: _Place, nearest_first: bool) -> None:
        cell, sides, unvisited, _ = place
        exits = self.prepared.maze.sides.through(cell, sides)
        if nearest_first:
            exits.sort(key=lambda other: self.via_distances.least(other, unvisited))
        self.trail[cell] = None
        self.visits.append(_Visit(place, iter(exits), set()))

    def _leave(self) -> None:
        (cell, _), visit = self.trail.popitem(), self.visits.pop()
        cause = None if visit.in_the_way is None else tuple(visit.in_the_way - {cell})
        if cause is not None:
            self.room -= len(cause) + _CELLS_A_DEAD_END
            if self.room < 0:
                self.dead_ends.clear()
                self.room = _CELLS_REMEMBERED
            self.dead_ends[visit.place] = cause
        if self.visits:
            self._blame(cause)

    def _blame(self, cause: tuple[Cell, ...] | None) -> None:
        visit = self.visits[-1]
        if cause is None:
            visit.in_the_way = None
        elif visit.in_the_way is not None:
            visit.in_the_way.update(cause)

    def _cells_in_the_way(self, here: Cell, onward: Cell) -> tuple[Cell, ...] | None:
        """Check whether stepping from `here` to `onward` shuts off a cell that must be visited.

        If so, return the cells of the current path that block the way to it. Otherwise return None.
        """
        maze, trail = self.prepared.maze, self.trail
        for cell in maze.exits(here):
            if cell != onward and cell not in trail and maze.rules.needs(cell):
                exits = maze.exits(cell)
                taken = tuple([other for other in exits if other in trail])
                if len(exits) - len(taken) < (2 if self.prepared.to_goal[cell] else 1):
                    return tuple(trail) if maze.rules.cover else taken
        return None

    def _cut_back(self, length: int | None) -> QuietWork[None]:
        """Undo the search's latest steps, back to where its path may still lead to a route.

        The route must have `length` steps, or any number if that is None.
        """
        cells = list(self.trail)
        sound, doomed = 0, len(cells) + 1
        while doomed - sound > 1:
            middle = (sound + doomed) // 2
            # Pose the rest of the route as a maze of its own, and see if quick checks rule it out.
            if (yield from self._prepare_rest(cells[:middle], length)):
                sound = middle
            else:
                doomed = middle
        while len(self.visits) > sound:
            self._blame(None)
            self._leave()

    def _prepare_rest(
        self, trail: list[Cell], length: int | None
    ) -> QuietWork[PreparedMaze | None]:
        maze, passed = self.prepared.maze, frozenset(trail)
        steps = None if length is None else (length + 1 - len(trail), length + 1 - len(trail))
        ahead = [(name, cell) for name, cell in maze.rules.clues() if cell not in passed]
        rules = Rules(avoid=passed - {trail[-1]}, steps=steps).with_clues(ahead)
        rules = replace(
            rules, cover=maze.rules.cover, moves=maze.rules.moves, arrows=maze.rules.arrows
        )
        return prepare_maze(part_of(maze, start=trail[-1], rules=rules))
