"""All that it takes to make a puzzle again."""

from dataclasses import dataclass

from everyway.maze import Grid, make_grid

KINDS = ("gems", "bends", "fill", "mixed", "doors")
GRADES = range(1, 6)


@dataclass(frozen=True)
class PuzzleRecipe:
    puzzle: str  # of KINDS
    shape: str = "square"
    size: tuple[int, ...] = (6, 6)
    grade: int = 2
    seed: str = "everyway"

    @property
    def grid(self) -> Grid:
        return make_grid(self.shape, self.size)
