"""From a plan to a maze: turning it, and settling where it starts and ends."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from everyway.formats.links import Link
from everyway.formats.spelling import spell_position
from everyway.maze import BLOCKED, Cell, Grid, Maze, MazeError, Position, make_grid
from everyway.maze.shapes.square import EAST, NORTH, SOUTH, WEST, SquareGrid

_MIRRORED = {EAST: SOUTH, SOUTH: EAST, WEST: NORTH, NORTH: WEST, BLOCKED: BLOCKED}
_TRANSPOSED = bytes(sum(new for old, new in _MIRRORED.items() if d & old) for d in range(256))

Opening = Sequence[Cell]  # the cells along one gap in the border


@dataclass(frozen=True)
class Options:
    """What the user says about a source. Positions are those of the maze after any transposing."""

    start: Position | None = None
    goals: Sequence[Position] = ()
    wall: Sequence[str] = ()
    transpose: bool = False
    swap: bool = False  # exchange wall and floor


AS_IT_IS = Options()


@dataclass(frozen=True)
class Reading:
    maze: Maze
    form: str  # a noun, such as "number grid"
    assumed: tuple[str, ...] = ()
    can_swap: bool = False
    swap_likely: bool = False
    link: Link | None = None  # the source, if it was a link and still names this maze


@dataclass(frozen=True)
class Plan:
    form: str
    grid: Grid
    doors: bytes
    starts: Sequence[Cell] = ()
    goals: Sequence[Cell] = ()
    openings: Sequence[Opening] = ()
    assumed: tuple[str, ...] = ()
    assumed_of_marks: tuple[str, ...] = ()  # not worth saying if the user gives both ends

    def without_symbols(self, options: Options) -> "Plan":
        """This plan, owning up to options that only a grid of symbols can honour."""
        if not (options.wall or options.swap):
            return self
        ignored = f"The choice of walls was ignored: this {self.form} shows its own."
        return replace(self, assumed=(*self.assumed, ignored))

    def transposed(self) -> "Plan":
        if not isinstance(self.grid, SquareGrid):
            raise MazeError(f"A {self.grid.shape} maze cannot be transposed, only one of squares.")
        columns, rows = self.grid.columns, self.grid.rows

        def moved(cells: Sequence[Cell]) -> list[Cell]:
            return [cell % columns * rows + cell // columns for cell in cells]

        doors = b"".join(self.doors[column::columns] for column in range(columns))
        return replace(
            self,
            grid=make_grid(self.grid.shape, (rows, columns)),
            doors=doors.translate(_TRANSPOSED),
            starts=moved(self.starts),
            goals=moved(self.goals),
            openings=[moved(opening) for opening in self.openings],
        )


def settle(plan: Plan, options: Options) -> Reading:
    """Take each end from the user, else from the marks, else from the border or corners."""
    if options.transpose:
        plan = plan.transposed()
    grid = plan.grid
    starts = [grid.cell_at(*options.start)] if options.start else plan.starts
    goals = [grid.cell_at(*goal) for goal in options.goals] or plan.goals
    if len(starts) > 1:
        first, second = (spell_position(grid.position(cell)) for cell in sorted(starts)[:2])
        raise MazeError(
            f"More than one start is marked: at {first} and at {second} (column,row). "
            "Keep one, or say which is the start."
        )
    assumed = [*plan.assumed, *(() if options.start and options.goals else plan.assumed_of_marks)]
    if not (starts and goals):
        ends, reasons = _unmarked_ends(plan, [*starts, *goals])
        for role, marked, end in ("start", starts, 0), ("goal", goals, 1):
            if not marked:
                place = spell_position(grid.position(ends[end]))
                assumed.append(f"No {role} is marked, so it is {place}, {reasons[end]}.")
        starts, goals = starts or ends[:1], goals or ends[1:]
    return Reading(Maze(grid, plan.doors, starts[0], tuple(goals)), plan.form, tuple(assumed))


def _unmarked_ends(plan: Plan, known: list[Cell]) -> tuple[list[Cell], list[str]]:
    """A start and a goal that keep clear of the end already `known`, with the reason for each."""
    free = sorted((gap for gap in plan.openings if set(gap).isdisjoint(known)), key=min)
    if len(free) == (1 if known else 2) or (len(free) == len(plan.openings) == 2):
        return [min(free[0]), max(free[-1])], ["at an opening in the border"] * 2
    wall = bytes([BLOCKED])
    first, last = len(plan.doors) - len(plan.doors.lstrip(wall)), len(plan.doors.rstrip(wall)) - 1
    if last < 0:
        raise MazeError("Every cell of the maze is a wall, so there is nowhere to start.")
    choices = [(first, "the first open cell"), (last, "the last open cell")]
    choices = [choice for choice in choices if choice[0] not in known] or choices
    return [choices[0][0], choices[-1][0]], [choices[0][1], choices[-1][1]]
