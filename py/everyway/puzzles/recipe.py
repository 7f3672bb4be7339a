"""All that it takes to make a puzzle again. The defaults are those of `v=2` links, for ever."""

from dataclasses import dataclass

from everyway.maze import Grid, MazeError, format_size, make_grid

KINDS = ("gems", "bends", "fill", "mixed", "doors")
GRADES = range(1, 6)
SHAPES_OF = {
    "gems": ("square", "hex", "triangle", "circle"),
    "bends": ("square", "hex"),
    "fill": ("square", "hex", "triangle", "circle"),
    "mixed": ("square", "hex"),
    "doors": ("square", "hex", "triangle", "circle"),
}

Size = tuple[int, ...]

_MENUS: dict[str, list[Size]] = {
    "square": [(side, side) for side in range(3, 13)],
    "hex": [(3, 3), (4, 3), (4, 4), (5, 4), (5, 5), (6, 5), (7, 6), (8, 7), (9, 8)],
    "triangle": [(5, 4), (7, 4), (9, 4), (9, 6), (11, 6), (13, 6), (13, 8)],
    "circle": [(3,), (4,), (5,), (6,)],
}
_USUAL_SIZES: dict[str, list[Size]] = {  # by grade
    "square": [(5, 5), (6, 6), (6, 6), (7, 7), (7, 7)],
    "hex": [(4, 4), (5, 4), (5, 5), (6, 5), (6, 5)],
    "triangle": [(9, 4), (9, 6), (9, 6), (11, 6), (11, 6)],
    "circle": [(4,), (4,), (4,), (5,), (5,)],
}
# The fewest cells at each grade, and the most at any.
_CELLS = {
    "square": ((9, 16, 20, 25, 36), 100),
    "hex": ((9, 12, 16, 20, 25), 72),
    "triangle": ((20, 28, 36, 54, 66), 104),
    "circle": ((19, 19, 43, 43, 43), 91),
}
_SHORTEST_SIDES = (3, 3, 4, 4, 5)  # by grade


@dataclass(frozen=True)
class PuzzleRecipe:
    """Once made, it has a size, and any seed gives a puzzle.

    >>> PuzzleRecipe("gems", grade=5).size
    (7, 7)
    """

    puzzle: str  # of KINDS
    shape: str = "square"
    size: Size = ()
    grade: int = 2
    seed: str = "everyway"

    def __post_init__(self) -> None:
        kind, shape, grade = self.puzzle, self.shape, self.grade
        if kind not in KINDS:
            raise MazeError(f"There is no puzzle “{kind}”. The puzzles are {', '.join(KINDS)}.")
        if shape not in SHAPES_OF[kind]:
            shapes = ", ".join(SHAPES_OF[kind])
            raise MazeError(f"There is no {kind.title()} of shape “{shape}”. Choose {shapes}.")
        if type(grade) is not int or grade not in GRADES:
            raise MazeError(f"A grade is a whole number from 1 to 5, not {grade!r}.")
        object.__setattr__(self, "size", tuple(self.size) or _USUAL_SIZES[shape][grade - 1])
        if not all(type(side) is int for side in self.size):
            raise MazeError(f"A size is made of whole numbers, such as (6, 6), not {self.size}.")
        if not _can_make(kind, self.grid, grade):
            raise MazeError(_refusal(kind, self.grid, grade))

    @property
    def grid(self) -> Grid:
        return make_grid(self.shape, self.size)


def sizes_of(kind: str, shape: str, grade: int) -> list[Size]:
    """Sizes to offer, smallest first. Those in between, such as 7x5, can be made too."""
    return [size for size in _MENUS[shape] if _can_make(kind, make_grid(shape, size), grade)]


def _can_make(kind: str, grid: Grid, grade: int) -> bool:
    fewest, most = _CELLS[grid.shape]
    return fewest[grade - 1] <= len(grid) <= most and min(grid.size) >= _SHORTEST_SIDES[
        grade - 1
    ] - (len(grid.size) == 1)


def _refusal(kind: str, grid: Grid, grade: int) -> str:
    sizes = ", ".join(map(format_size, sizes_of(kind, grid.shape, grade)))
    size = format_size(grid.size)
    others = [str(other) for other in GRADES if _can_make(kind, grid, other)]
    instead = f", or keep the size and choose grade {', '.join(others)}" if others else ""
    return (
        f"{kind.title()} at grade {grade} cannot be made on a {grid.shape} board of size {size}. "
        f"Choose a size such as {sizes}{instead}."
    )
