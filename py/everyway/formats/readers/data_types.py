"""The data passed along in reading a maze: the user's options, the walls found, and the result."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from everyway.formats.readers.assumptions import Note, fault
from everyway.links.link import Link
from everyway.maze import (
    BLOCKED,
    NO_RULES,
    Cell,
    Grid,
    Jump,
    Maze,
    Point,
    Position,
    Rules,
    make_grid,
)
from everyway.maze.rules import CELL_RULES
from everyway.maze.shapes.square import EAST, NORTH, SOUTH, WEST, SquareGrid

_MIRRORED = {EAST: SOUTH, SOUTH: EAST, WEST: NORTH, NORTH: WEST, BLOCKED: BLOCKED}
_MIRRORED_MOVES = str.maketrans("RLUD", "DULR")
_TRANSPOSED = bytes(sum(new for old, new in _MIRRORED.items() if d & old) for d in range(256))

Opening = Sequence[Cell]  # the cells along one gap in the border


@dataclass(frozen=True)
class Options:
    """The user's choices for reading a maze, such as its start and which symbols are walls.

    If rows and columns are to be exchanged, positions refer to the maze after the exchange.
    """

    start: Position | None = None
    goals: Sequence[Position] = ()
    wall: Sequence[str] = ()
    transpose: bool = False
    swap: bool = False  # exchange wall and floor
    arrows: bool = False  # read ^ v < > in a map as one-way cells
    roles: Mapping[str, str] = field(default_factory=dict)  # by symbol; see `Found.role`
    preview: bool = False  # return an unsure reading with its questions, for Open to show


DEFAULT_OPTIONS = Options()
ONE_WAY = {"right": "R", "left": "L", "up": "U", "down": "D"}


class Found(NamedTuple):
    """A symbol or colour in the input, how many cells have it, and its meaning, such as "wall"."""

    symbol: str
    cells: int
    role: str  # "wall", "floor", "start", "goal", "gem", a key of ONE_WAY, or "" if unexplained


class Rival(NamedTuple):
    """Another way to interpret an imported maze, such as with wall and floor swapped.

    It comes with a question to ask the user, in case both interpretations make sense.
    """

    question: Note
    plan: Callable[[], "Plan"]
    is_as_likely: bool = False  # if not, it counts only against a reading with no route


@dataclass(frozen=True)
class Reading:
    """A maze read from text or a picture, with the source's format and what was assumed."""

    maze: Maze
    form: str  # a noun, such as "number grid"
    assumed: tuple[Note, ...] = ()
    can_swap: bool = False
    link: Link | None = None  # the source, if it was a link and still names this maze
    corners: tuple[Point, ...] = ()  # top left, top right, bottom left, in shares of a picture
    found: tuple[Found, ...] = ()
    questions: tuple[Note, ...] = ()  # why it is not sure
    guesses: tuple[Note, ...] = ()  # what to ask, if it has no route


@dataclass(frozen=True)
class Plan:
    """A maze whose walls are known, but whose start and goals may still have to be chosen."""

    form: str
    grid: Grid
    open_sides: bytes
    starts: Sequence[Cell] = ()
    goals: Sequence[Cell] = ()
    openings: Sequence[Opening] = ()
    assumed: tuple[Note, ...] = ()
    rules: Rules = NO_RULES
    target: int | None = None
    jumps: tuple[Jump, ...] = ()
    found: tuple[Found, ...] = ()
    unexplained: tuple[Note, ...] = ()  # a question for each thing that the plan leaves out
    rivals: tuple[Rival, ...] = ()
    labels: Mapping[Cell, str] = field(default_factory=dict)  # the symbols in a drawing's cells

    def note_unused_options(self, options: Options) -> "Plan":
        """Return this partly read maze, with a warning added for each option that had no effect.

        For example, the user may have named a wall symbol, but the maze's format uses no symbols.
        """
        unused = ["own walls"] * bool(options.wall or options.swap) + ["no arrows"] * (
            options.arrows and not self.labels
        )
        notes = (Note(kind, form=self.form) for kind in unused)
        return replace(self, assumed=(*self.assumed, *notes))

    def transposed(self) -> "Plan":
        if not isinstance(self.grid, SquareGrid):
            raise fault("not transposable", shape=self.grid.shape)
        columns, rows = self.grid.columns, self.grid.rows

        def moved(cells: Iterable[Cell]) -> list[Cell]:
            return [cell % columns * rows + cell // columns for cell in cells]

        open_sides = b"".join(self.open_sides[column::columns] for column in range(columns))
        clues: Any = {name: frozenset(moved(getattr(self.rules, name))) for name in CELL_RULES}
        moves = self.rules.moves.translate(_MIRRORED_MOVES)
        arrows = ((moved([c])[0], way.translate(_MIRRORED_MOVES)) for c, way in self.rules.arrows)
        return replace(
            self,
            grid=make_grid(self.grid.shape, (rows, columns)),
            open_sides=open_sides.translate(_TRANSPOSED),
            starts=moved(self.starts),
            goals=moved(self.goals),
            openings=[moved(opening) for opening in self.openings],
            rules=replace(self.rules, moves=moves, arrows=tuple(arrows), **clues),
            jumps=tuple(Jump(jump.kind, *moved(jump[1:])) for jump in self.jumps),
        )
