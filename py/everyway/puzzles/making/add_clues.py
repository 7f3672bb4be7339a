"""Turn a hand-made maze into a puzzle, by adding clues until it has one answer."""

from random import Random

from everyway.generators.dice import Dice
from everyway.maze import Maze, MazeError, Route, Work
from everyway.puzzles.making.candidate_clues import WALL, Given, givens_obeyed_by, with_givens
from everyway.puzzles.making.drop_clues import ClueDropper
from everyway.puzzles.reasoning.solve import MOST_CELLS, solve_puzzle
from everyway.solver.budget import USUAL_SECONDS, Clock
from everyway.solver.heartbeat import without_progress
from everyway.solver.listing.routes import list_first_routes
from everyway.solver.statistics.within_budget import final_survey

_DROPPED_FIRST = (WALL, "avoid", "straight", "turn", "via")
_MOST_CELLS_TO_SUPPOSE = 150  # a larger board gets enough clues to be solved without supposing
_SECONDS_TO_SURVEY = 1.5
_ROUTES_LOOKED_AT = 20
_ROUTES_TRIED = 3


def add_clues(maze: Maze, seed: str = "") -> Work[Maze]:
    """Return the maze with clues added so that logic leads to just one of its longer routes.

    Cells that must be visited are preferred, then turn and straight signs, then cells to avoid.
    Walls are added only if those are not enough. `seed` fixes the random choices.
    """
    if len(maze.grid) > MOST_CELLS:
        raise MazeError(
            f"This maze is too large to make a puzzle of: it has {len(maze.grid):,} cells, "
            f"and the limit is {MOST_CELLS:,}."
        )
    if maze.start in maze.goals:
        raise MazeError("The start is on a goal, so there is nothing to solve. Move one of them.")
    if maze.is_ruled and (yield from solve_puzzle(maze)):
        return maze
    grade = 3 if len(maze) <= _MOST_CELLS_TO_SUPPOSE else 2
    dice, choices = Dice(seed), list[list[Given]]()
    for answer in (yield from without_progress(_find_long_routes(maze, seed))):
        dropper, givens = ClueDropper(maze, answer), _possible_givens(maze, answer, dice)
        if (yield from dropper.notes_from(givens, grade)).is_finished:
            choices.append((yield from dropper.drop_unneeded(givens, grade)))
            if not _walls(choices[-1]):
                break
    if not choices:
        raise MazeError("No clues were found that leave just one route. Try with a few more walls.")
    return with_givens(maze, min(choices, key=_walls))


def _find_long_routes(maze: Maze, seed: str) -> Work[list[Route]]:
    """Return a few long routes that could become the answer, longest first.

    They are picked at random, because the first routes that a search finds are dull zigzags.
    """
    survey, chance = (yield from final_survey(maze, _SECONDS_TO_SURVEY)), Random(seed)
    if survey.can_sample:
        routes = [survey.sample(chance) for _ in range(_ROUTES_LOOKED_AT)]
    else:  # random picking needs a count of the routes, and that took too long
        routes = yield from Clock(USUAL_SECONDS).running(
            list_first_routes(maze, _ROUTES_TRIED, "any")
        )
    if not routes:
        raise MazeError("No route obeys the rules, so no clue can help. Remove a clue or a wall.")
    return sorted(dict.fromkeys(routes), key=len, reverse=True)[:_ROUTES_TRIED]


def _possible_givens(maze: Maze, answer: Route, dice: Dice) -> list[Given]:
    """Return the walls and clues that could be added while keeping the route `answer` valid.

    They are sorted by kind, from the least wanted (walls) to the most wanted (cells to visit).
    Within a kind the order is random, chosen by `dice`.
    """
    clued = {cell for _, cell in maze.rules.clues()} | maze.rules.arrow_sides.keys()
    givens = [
        given
        for given in givens_obeyed_by(maze, answer)
        # Add no wall where walls are whole tiles, and no clue to a cell that has one.
        if not (maze.grid.tiled if given.rule == WALL else given.cell in clued)
    ]
    return sorted(givens, key=lambda given: (_DROPPED_FIRST.index(given.rule), dice.below(100)))


def _walls(givens: list[Given]) -> int:
    return sum(given.rule == WALL for given in givens)
