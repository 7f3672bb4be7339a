"""Looks up the puzzle for a level or a date, which is stored ready-made so that it opens at once.

A level's stored puzzle is the one that its settings generate. For the dailies, only a dozen puzzles
are stored for each type and weekday. To make more of them, each is also used turned, mirrored, or
with its start and goal exchanged, which gives sixteen variants.
"""

from dataclasses import replace

from everyway.levels.chapters import level_of
from everyway.levels.daily import STOCKED_DAYS, day_number, day_of, stock_name
from everyway.levels.stock_file import STOCK
from everyway.maze import Cell, Draft, Rules
from everyway.maze.jumps import Jump
from everyway.maze.rules import MOVES
from everyway.puzzles.compact_encoding import Puzzle, decode
from everyway.puzzles.recipe import PuzzleRecipe

VIEWS = 16
_STRIDE = 7  # views to move on by when a puzzle returns; being odd, it reaches all sixteen


def stored_puzzle(recipe: PuzzleRecipe) -> Puzzle | None:
    """Return the ready-made puzzle for the settings of a level or daily puzzle, or else None."""
    if level := level_of(recipe):
        return decode(STOCK[level.name].code, recipe.grid)
    if day := day_of(recipe):
        lap, place = divmod(day_number(day), STOCKED_DAYS)
        puzzle = decode(STOCK[stock_name(recipe.puzzle, place)].code, recipe.grid)
        views = VIEWS // 2 if puzzle.maze.rules.arrows else VIEWS  # arrows cannot be walked back
        return in_view(puzzle, (place + lap * _STRIDE) % views)
    return None


def in_view(puzzle: Puzzle, view: int) -> Puzzle:
    """Return a square puzzle turned, mirrored or reversed, in one of sixteen ways.

    The bits of `view` are: 1 swaps rows with columns, 2 mirrors left to right, 4 mirrors top to
    bottom, and 8 exchanges the start and the goal.
    """
    maze, last = puzzle.maze, puzzle.maze.columns - 1

    def moved(cell: Cell) -> Cell:
        column, row = maze.position(cell)[:: -1 if view & 1 else 1]
        return maze.cell_at(last - column if view & 2 else column, last - row if view & 4 else row)

    jumps = [Jump(kind, moved(one), moved(other)) for kind, one, other in maze.jumps]
    draft = Draft(maze.grid, jumps=jumps)
    for cell, other in maze.passages():
        draft.link(moved(cell), moved(other))
    clues = [(name, moved(cell)) for name, cell in maze.rules.clues()]
    arrows = [
        (
            moved(cell),
            MOVES[maze.grid.around(moved(cell)).index(moved(maze.grid.around(cell)[side]))],
        )
        for cell, side in maze.rules.arrow_sides.items()
    ]
    rules = Rules(cover=maze.rules.cover, arrows=tuple(arrows)).with_clues(clues)
    answer = tuple(map(moved, puzzle.answer))[:: -1 if view & 8 else 1]
    return Puzzle(replace(draft.maze(answer[0], answer[-1:], rules), target=maze.target), answer)
