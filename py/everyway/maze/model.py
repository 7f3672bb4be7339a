"""The immutable maze: a grid with its passages, bridges, portals, start, goals and rules."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import cached_property
from importlib import import_module
from itertools import pairwise, starmap
from operator import index
from typing import Any

from everyway.maze.check_exits import BLOCKED, check_exits
from everyway.maze.errors import MazeError
from everyway.maze.grid import Cell, Grid, Position
from everyway.maze.jumps import PORTAL, Jump, JumpSides, check_jumps, open_jumps
from everyway.maze.rules import NO_RULES, Rules

Route = tuple[Cell, ...]
Passage = tuple[Cell, Cell]  # the lower cell first


@dataclass(frozen=True)
class Maze:
    """An immutable maze. Make one with `everyway.generate`, `everyway.read` or a `Draft`.

    `open_sides` has a byte for each cell, in which bit i is set if side i has no wall. It and
    `grid` leave out bridges and portals. Use `exit_sides` and `sides` to include those.
    """

    grid: Grid
    open_sides: bytes = field(repr=False)
    start: Cell
    goals: tuple[Cell, ...]
    rules: Rules = field(default=NO_RULES, repr=False)
    target: int | None = field(default=None, repr=False)  # in a Doors puzzle, the routes to make
    assumed: tuple[str, ...] = field(default=(), compare=False, repr=False)  # by `read`, in words
    jumps: tuple[Jump, ...] = field(default=(), repr=False)

    def __post_init__(self) -> None:
        # In order and without repeats, so that equal mazes compare equal.
        object.__setattr__(self, "goals", tuple(sorted(set(self.goals))))
        if not self.goals:
            raise MazeError("A maze needs at least one goal.")
        check_exits(self.grid, self.open_sides)
        self.rules.check_shape(self.grid)
        clues = [(f"{name} rule", cell) for name, cell in self.rules.clues()]
        clues += [("arrow", cell) for cell, _ in self.rules.arrows]
        for role, cell in [("start", self.start), *(("goal", goal) for goal in self.goals), *clues]:
            if not 0 <= cell < len(self.grid):
                raise MazeError(f"The {role} is outside the maze.")
            if self.is_blocked(cell):
                column, row = self.position(cell)
                raise MazeError(f"The {role} at {column},{row} (column,row) is in a wall.")
        for (cell, _), (following, _) in pairwise(self.rules.arrows):
            if cell == following:
                column, row = self.position(cell)
                raise MazeError(f"Cell {column},{row} (column,row) has two different arrows.")
        jumps = {Jump(kind, *between(one, other)) for kind, one, other in self.jumps}
        object.__setattr__(self, "jumps", tuple(sorted(jumps)))
        if jumps:
            check_jumps(self.grid, self.open_sides, self.jumps, self.start, self.goals)

    def __iter__(self) -> Iterator[Cell]:
        """Yield the cells that are not blocked, in reading order."""
        return (cell for cell, open_sides in enumerate(self.open_sides) if open_sides != BLOCKED)

    def __len__(self) -> int:
        return len(self.open_sides) - self.open_sides.count(BLOCKED)

    def _repr_svg_(self) -> str | None:
        """Return the picture that a Jupyter notebook shows for this maze, or None if too large.

        The drawing code depends on this package, and this is the project's one import that runs
        the other way. A notebook looks for the method on the maze itself, so the drawing code is
        loaded with `import_module`, and only when the method is called.
        """
        picture: str | None = import_module("everyway.library.svg").in_a_notebook(self)
        return picture

    @property
    def shape(self) -> str:
        return self.grid.shape

    @property
    def columns(self) -> int:
        return self.grid.columns

    @property
    def rows(self) -> int:
        return self.grid.rows

    @cached_property
    def sides(self) -> Grid | JumpSides:
        """An object that finds the cell across each side of a cell, bridges and portals included.

        It has the `around` and `through` methods of a `Grid`.
        """
        return JumpSides(self.grid, self.jumps) if self.jumps else self.grid

    @cached_property
    def exit_sides(self) -> bytes:
        """A byte for each cell, in which bit i is set if side i is open, or a bridge or portal."""
        return open_jumps(self.open_sides, self.jumps) if self.jumps else self.open_sides

    @cached_property
    def twins(self) -> dict[Cell, Cell]:
        """A map from each portal's cell to the cell at its other end."""
        pairs = [(one, other) for kind, one, other in self.jumps if kind == PORTAL]
        return dict(pairs) | {other: one for one, other in pairs}

    @property
    def is_ruled(self) -> bool:
        """Whether the maze has any rule or portal, so that more than walls limits its routes.

        A portal counts because a route that visits its cell must jump through it.
        """
        return bool(self.rules or self.twins)

    def position(self, cell: Cell | Position) -> Position:
        """Return the (column, row) of `cell`, or on a circle its (place in the ring, ring)."""
        return self.grid.position(self.cell_number(cell))

    def cell_at(self, column: int, row: int) -> Cell:
        return self.cell_number((column, row))

    def cell_number(self, cell: Cell | Position) -> Cell:
        """Return the number of a cell given by number or as (column, row), or raise MazeError."""
        try:
            if isinstance(cell, tuple | list):
                return self.grid.cell_at(*map(index, cell))
            if 0 <= index(cell) < len(self.open_sides):
                return index(cell)
        except TypeError:
            pass
        last = len(self.open_sides) - 1
        raise MazeError(f"A cell is a number from 0 to {last} or a (column, row), not {cell!r}.")

    def with_rules(
        self,
        *,
        via: Iterable[Position] | None = None,
        avoid: Iterable[Position] | None = None,
        turn: Iterable[Position] | None = None,
        straight: Iterable[Position] | None = None,
        cover: bool | None = None,
        steps: int | range | tuple[int, int] | tuple[()] | None = None,
        moves: str | None = None,
        arrows: Iterable[tuple[int, int, str]] | None = None,
    ) -> "Maze":
        """Return a copy with the named rules set and the others kept. An empty value lifts a rule.

        >>> import everyway
        >>> room = everyway.generate(size=(3, 3), loops=4)
        >>> sorted(room.with_rules(via=[(2, 0)], moves="RD").rules.via)
        [2]

        A route must visit the `via` cells, or with `cover` all cells, and keep out of the `avoid`
        cells. It must turn in each `turn` cell, go straight through each `straight` cell, and step
        only in the `moves` directions. Cells are (column, row). `steps` is the route's length, as a
        number, a `range`, or (least, most). An arrow is (column, row, direction): with (1, 0, "D"),
        a route that visits (1, 0) must leave it downward.
        """
        on_cells = {"via": via, "avoid": avoid, "turn": turn, "straight": straight}
        changes: dict[str, Any] = {
            name: self._cells_for_rule(name, places)
            for name, places in on_cells.items()
            if places is not None
        }
        if cover is not None:
            changes["cover"] = bool(cover)
        if steps is not None:
            changes["steps"] = _step_range(steps)
        if moves is not None:
            changes["moves"] = str(moves).upper()
        if arrows is not None:
            with _reading("An arrow", '(column, row, direction), such as (1, 0, "D")', arrows):
                changes["arrows"] = tuple(
                    (self._cell((column, row)), str(way).upper()) for column, row, way in arrows
                )
        return replace(self, rules=replace(self.rules, **changes))

    def with_portals(self, pairs: Iterable[tuple[Position, Position]]) -> "Maze":
        """Return a copy with these portals in place of its own. Its bridges are kept.

        Each pair is a portal's two ends. The copy's `twins` maps each end's number to the other's.

        >>> import everyway
        >>> everyway.generate(size=(3, 3)).with_portals([((1, 0), (0, 2))]).twins
        {1: 6, 6: 1}
        """
        with _reading("A portal", "a pair of (column, row), such as ((1, 1), (4, 2))", pairs):
            portals = [Jump(PORTAL, self._cell(one), self._cell(other)) for one, other in pairs]
        return replace(self, jumps=(*(j for j in self.jumps if j.kind != PORTAL), *portals))

    def _cell(self, place: Position) -> Cell:
        column, row = place
        return self.grid.cell_at(index(column), index(row))

    def _cells_for_rule(self, name: str, places: Iterable[Position]) -> frozenset[Cell]:
        try:
            return frozenset(map(self._cell, places))
        except MazeError as error:
            raise MazeError(f"The {name} rule is off the board. {error}") from None
        except (TypeError, ValueError):
            raise MazeError(
                f"The {name} rule takes a list of (column, row), such as [(3, 4)], not {places!r}."
            ) from None

    def is_blocked(self, cell: Cell) -> bool:
        return self.open_sides[cell] == BLOCKED

    def exits(self, cell: Cell | Position) -> list[Cell]:
        """Return the cells one step from `cell`, by passage, bridge or portal.

        On a square grid they come in the order right, left, up, down, and then any portal's far
        end.
        """
        if type(cell) is not int or not 0 <= cell < len(self.open_sides):  # spares a hot call
            cell = self.cell_number(cell)
        return self.sides.through(cell, self.exit_sides[cell])

    def linked(self, cell: Cell | Position, other: Cell | Position) -> bool:
        """Return whether one step leads from `cell` to `other`.

        If `other` is a number outside the maze, the result is False rather than an error.
        """
        return (other if type(other) is int else self.cell_number(other)) in self.exits(cell)

    def passages(self) -> Iterator[Passage]:
        """Yield each pair of neighbours with no wall between them, but not bridges or portals."""
        through, sides = self.grid.through, self.open_sides
        return ((one, other) for one in self for other in through(one, sides[one]) if one < other)

    def on_boundary(self, cell: Cell | Position, boundary: str) -> bool:
        """Return whether `cell` is on the "north", "east", "south", "west" or "outer" edge.

        Only a circle has an "outer" edge, and it has no other.
        """
        boundaries = self.grid.boundaries(self.cell_number(cell))
        if boundary not in boundaries:
            names = ", ".join(boundaries)
            raise MazeError(f"A {self.shape} maze has no boundary “{boundary}”, only {names}.")
        return boundaries[boundary]


def between(cell: Cell, other: Cell) -> Passage:
    """Return the two cells with the lower first, which is how a passage between them is named."""
    return (cell, other) if cell < other else (other, cell)


def passages_along(cells: Iterable[Cell]) -> Iterator[Passage]:
    """Yield each step along `cells` as a pair, lower cell first: 5, 2, 3 gives (2, 5), (2, 3)."""
    return starmap(between, pairwise(cells))


def require_maze(given: object) -> None:
    """Raise a helpful MazeError unless `given` is a Maze. Callers often pass a raw array."""
    if not isinstance(given, Maze):
        raise MazeError(
            f"This needs a Maze, not {type(given).__name__}. "
            "Make one with everyway.read or everyway.generate."
        )


@contextmanager
def _reading(what: str, form: str, given: object) -> Iterator[None]:
    """Turn errors from parsing the list `given` into a MazeError that says what is wanted.

    `what` names one item, such as "An arrow", and `form` describes how to write one.
    """
    try:
        yield
    except MazeError as error:
        raise MazeError(f"{what} is off the board. {error}") from None
    except (TypeError, ValueError):
        raise MazeError(f"{what} is {form}. Give a list of them, not {given!r:.60}.") from None


def _step_range(steps: Any) -> tuple[int, int] | None:
    """Return (least, most) steps from an exact number, a pair or a `range`, or None if given ()."""
    if isinstance(steps, range):
        if not steps or steps.step != 1:
            raise MazeError(f"A range of steps must go up by 1 and not be empty: {steps}.")
        return steps[0], steps[-1]
    try:
        limits = [*map(index, steps)] if isinstance(steps, Iterable) else [index(steps)] * 2
        if len(limits) in (0, 2):
            return (limits[0], limits[1]) if limits else None
    except TypeError:
        pass
    raise MazeError(f"The steps rule takes a length or a range, such as (10, 14), not {steps!r}.")
