"""Record what is known about a puzzle's answer, and work out what follows directly from it.

The record holds only what a player can mark with a pencil: passages that the route uses (drawn),
and passages that it does not (crossed out). So a hint can show whatever the reasoning finds.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from everyway.maze import OUTSIDE, Cell, Grid, Maze, Passage, Route, between
from everyway.maze.jumps import PORTAL_SIDE, Jump, JumpSides
from everyway.puzzles.reasoning.passing_tables import SIDES, UNUSED, PassingTable, tables_of

ENDLESS = -1  # as a number of rounds: no limit
_NO_WAY_OUT, _NO_WAY_IN = SIDES, SIDES << UNUSED  # see `Notes.barred`


class Side(NamedTuple):
    """A way out of `cell` to `other`, which is a neighbour or the far end of a bridge or portal."""

    cell: Cell
    bit: int
    other: Cell  # across it
    back: int  # the same side's bit in the other cell

    def is_portal(self, notes: "Notes") -> bool:
        return self.bit == 1 << PORTAL_SIDE and len(notes.opposites) == PORTAL_SIDE

    @property
    def passage(self) -> Passage:
        return between(self.cell, self.other)


class Failure(NamedTuple):
    """A contradiction found while solving a puzzle, and the cell where it shows.

    The reason is one of these:

        "cell"      the cell's rules can no longer be met
        "loop"      the drawn line closes on itself
        "early"     the line reaches the goal, but misses a cell that it must visit
        "arrow"     one-way arrows on the line point against each other
        "cut off"   the route must visit the cell, but cannot get there
        "pocket"    the route could get to the cell, but not on to the goal
    """

    reason: str
    cell: Cell


class Sides(dict[int, tuple[Side, ...]]):
    """One cell's exits: `self[mask]` gives a `Side` for each direction whose bit is in `mask`."""

    def __init__(self, grid: Grid | JumpSides, cell: Cell) -> None:
        self.towards = {
            other: Side(cell, 1 << side, other, 1 << grid.around(other).index(cell))
            for side, other in enumerate(grid.around(cell))
            if other != OUTSIDE and cell in grid.around(other)  # a bridge takes a side away
        }

    def __missing__(self, bits: int) -> tuple[Side, ...]:
        self[bits] = tuple(side for side in self.towards.values() if side.bit & bits)
        return self[bits]


@lru_cache(maxsize=2)
def sides_of(grid: Grid, jumps: tuple[Jump, ...]) -> list[Sides]:
    return [Sides(JumpSides(grid, jumps) if jumps else grid, cell) for cell in grid.cells]


class Notes:
    """The solver's record of which passages a puzzle's route is known to use or not to use.

    A change adds the cells that it touches to `pending`, and `settle` works out what follows.
    """

    __slots__ = (
        "barred",
        "far",
        "goals",
        "opposites",
        "pending",
        "sides",
        "start",
        "states",
        "tables",
        "tips",
    )

    def __init__(self, maze: Maze) -> None:
        self.start, self.goals = maze.start, frozenset(maze.goals)
        self.sides, self.opposites = sides_of(maze.grid, maze.jumps), maze.grid.opposites
        self.tables: list[PassingTable] = tables_of(maze)
        self.states = [(SIDES & ~open_sides) << UNUSED for open_sides in maze.exit_sides]
        # far[tip] is the other tip of its piece, and far[cell] is the cell itself if no line
        # touches it. Only for those two kinds of cell is far[far[cell]] == cell.
        self.far = list(maze.grid.cells)
        self.pending = list(maze)
        self.tips: list[Cell] = []  # of pieces that have grown
        # For each cell, the sides that the route cannot leave by and, shifted by UNUSED, those that
        # it cannot enter by. It is empty, and costs nothing, until there is an arrow.
        self.barred: list[int] = []
        for cell, side in maze.rules.arrow_sides.items():
            if cell not in self.goals:
                self.add_arrow(cell, 1 << side)

    def copy(self) -> "Notes":
        twin = object.__new__(Notes)
        twin.start, twin.goals, twin.sides = self.start, self.goals, self.sides
        twin.tables, twin.states, twin.far = self.tables[:], self.states[:], self.far[:]
        twin.opposites, twin.pending, twin.tips = self.opposites, self.pending[:], self.tips[:]
        twin.barred = self.barred[:]
        return twin

    @property
    def head(self) -> Cell:
        """The cell that the line drawn from the start has reached."""
        return self.far[self.start]

    @property
    def is_finished(self) -> bool:
        return self.far[self.start] in self.goals

    def side(self, cell: Cell, other: Cell) -> Side:
        return self.sides[cell].towards[other]

    def used(self, cell: Cell) -> tuple[Side, ...]:
        return self.sides[cell][self.states[cell] & SIDES]

    def free(self, cell: Cell) -> tuple[Side, ...]:
        state = self.states[cell]
        return self.sides[cell][SIDES & ~(state | state >> UNUSED)]

    def is_free(self, side: Side) -> bool:
        return not self.states[side.cell] & (side.bit | side.bit << UNUSED)

    def is_needed(self, cell: Cell) -> bool:
        """Return whether the answer must visit `cell`, because of a rule or a drawn line."""
        return self.tables[cell].needed or bool(self.states[cell] & SIDES)

    def piece(self, tip: Cell) -> Route:
        """Return the cells of the drawn line that ends at `tip`, in order from there."""
        cells = [tip]
        while cells[-1] != self.far[tip]:
            cells += [side.other for side in self.used(cells[-1]) if side.other not in cells[-2:]]
        return tuple(cells)

    def restrict(self, cell: Cell, table: PassingTable) -> None:
        """Replace the rules for `cell` with `table`, the ways a route may enter and leave it."""
        self.tables[cell] = table
        self.pending.append(cell)

    def add_arrow(self, cell: Cell, bit: int) -> None:
        """Record a one-way arrow: a route that visits `cell` must leave in the direction `bit`.

        `bit` is a mask with one bit set. Call this before any passage is marked as used.
        """
        self.forbid_directions(cell, _NO_WAY_OUT ^ bit | bit << UNUSED)

    def forbid_directions(self, cell: Cell, ways: int) -> None:
        """Record that the route cannot leave `cell` in some directions, or enter it from some.

        `ways` is two bit masks of sides in one integer. The low one has the forbidden exits. The
        high one, shifted by the constant `UNUSED`, has the forbidden entries.
        """
        if not self.barred:
            self.barred = [_NO_WAY_OUT * (each in self.goals) for each in range(len(self.far))]
            self.barred[self.start] = _NO_WAY_IN
        self.barred[cell] |= ways
        self.tips.append(cell)

    def directions(self, side: Side) -> tuple[bool, bool]:
        """Return whether one-way arrows let the route leave a cell by `side`, and enter by it."""
        if not self.barred:
            return True, True
        here, there = self.barred[side.cell], self.barred[side.other]
        return (
            not (here & side.bit or there >> UNUSED & side.back),
            not (there & side.back or here >> UNUSED & side.bit),
        )

    def cross(self, side: Side) -> None:
        """Record that the route does not use the passage through `side`, one exit of a cell."""
        cell, bit, other, back = side
        self.states[cell] |= bit << UNUSED
        self.states[other] |= back << UNUSED
        self.pending += (cell, other)

    def draw(self, side: Side) -> Failure | None:
        """Record that the route uses the passage through `side`, one exit of a cell.

        Return the contradiction if that makes one, such as a loop, or else None.
        """
        cell, bit, other, back = side
        states, far = self.states, self.far
        states[cell] |= bit
        states[other] |= back
        self.pending += (cell, other)
        if self.tables[cell][states[cell]] < 0:
            return Failure("cell", cell)
        if self.tables[other][states[other]] < 0:
            return Failure("cell", other)
        one, another = far[cell], far[other]
        if one == other:
            return Failure("loop", cell)
        if self.barred:
            goes_out, comes_in = self.directions(side)
            if not (goes_out or comes_in):
                return Failure("arrow", other)
            if goes_out != comes_in:  # so the whole piece runs one way
                first, last = (one, another) if goes_out else (another, one)
                self.barred[first] |= _NO_WAY_OUT
                self.barred[last] |= _NO_WAY_IN
        far[one], far[another] = another, one
        self.tips.append(one)
        return None

    def settle(self, rounds: int = ENDLESS, pieces: bool = True) -> Failure | None:
        """Work out which passages the route must use or cannot use, and record them.

        Return the contradiction if there is one, or else None. Each round records the passages that
        are forced now, which may force more in the next. It stops after `rounds` rounds. If
        `pieces` is false, it does not use the facts that a route has no loop and must not finish
        too early.
        """
        while True:
            for side in self.early_closings() if pieces else ():
                self.cross(side)
            for side in self.against_arrows() if self.barred else ():
                self.cross(side)
            self.tips.clear()
            forced = self.propagate(self.tables)
            if isinstance(forced, Failure):
                return forced
            if self.is_finished:
                missed = self.missed_cell(self.start)
                return None if missed is None else Failure("early", missed)
            if not forced or not rounds:  # the limit is on drawing, never on ruling passages out
                self.pending += [side.cell for side in forced]
                return None
            rounds -= 1  # one round draws all the passages that are forced at this moment
            for side in forced:
                if not self.states[side.cell] & side.bit and (failure := self.draw(side)):
                    return failure

    def propagate(self, tables: list[PassingTable]) -> list[Side] | Failure:
        """Apply each cell's own rules again and again, ruling out exits that cannot be used.

        `tables[cell]` holds those rules. Return the exits that the route is forced to use, which
        the caller may then draw. If some cell's rules cannot be met, return a Failure instead.
        """
        states, sides, pending = self.states, self.sides, self.pending
        forced: list[Side] = []
        while pending:
            cell = pending.pop()
            if deduced := tables[cell][states[cell]]:
                if deduced < 0:
                    return Failure("cell", cell)
                if deduced > SIDES:
                    states[cell] |= deduced & ~SIDES
                    for _, _, other, back in sides[cell][deduced >> UNUSED]:
                        states[other] |= back << UNUSED
                        pending.append(other)
                if deduced & SIDES:
                    forced += sides[cell][deduced & SIDES]
        return forced

    def early_closings(self) -> Iterator[Side]:
        """Yield the undecided exits that would close a loop, or finish the route too early.

        It is too early if the route would reach the goal without a cell that it must visit.
        """
        far, head = self.far, self.far[self.start]
        for tip in self.tips:
            side = self.sides[tip].towards.get(far[tip])
            if side and far[far[tip]] == tip and self.is_free(side):
                yield side
        for side in self.free(head):
            is_tail = far[side.other] in self.goals and far[far[side.other]] == side.other
            if is_tail and self.missed_cell(head, side.other) is not None:
                yield side

    def against_arrows(self) -> Iterator[Side]:
        """Yield the undecided passages that one-way arrows forbid in both directions.

        For example, if arrows make two drawn pieces of route point at each other, the passage
        between them cannot be used.
        """
        for tip in self.tips:
            for cell in (tip, self.far[tip]):
                if self.barred and self.barred[cell]:
                    yield from (side for side in self.free(cell) if not any(self.directions(side)))

    def missed_cell(self, *tips: Cell) -> Cell | None:
        """Return a cell that must be visited, but that some drawn pieces of route miss, or None.

        `tips` has one end of each of those pieces. If there is such a cell, they cannot be the
        whole route.
        """
        far, states, tables = self.far, self.states, self.tables
        for cell, other in enumerate(far):
            is_needed = far[other] == cell and (states[cell] & SIDES or tables[cell].needed)
            if is_needed and cell not in tips and other not in tips:
                return cell
        return None
