"""Twenty levels of each kind. Saved progress and links name them, so they never change."""

from typing import NamedTuple

from everyway.puzzles.recipe import KINDS, PuzzleRecipe


class PuzzleLevel(NamedTuple):
    number: int  # from 1 in each chapter
    title: str
    recipe: PuzzleRecipe
    lesson: str  # one line, if the level brings a new idea


CHAPTERS = {
    kind: tuple(
        PuzzleLevel(
            number,
            f"{kind.title()} {number}",
            PuzzleRecipe(
                kind, "square", (4, 4) if number < 4 else (), (number + 3) // 4, f"{number}"
            ),
            "Start where there is least choice." if number < 4 else "",
        )
        for number in range(1, 21)
    )
    for kind in KINDS
}


def puzzle_level_of(recipe: PuzzleRecipe) -> PuzzleLevel | None:
    return next((level for level in CHAPTERS[recipe.puzzle] if level.recipe == recipe), None)
