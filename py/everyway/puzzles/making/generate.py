"""Generate a puzzle from its recipe. Any change here changes what a seed gives.

The answer comes first: pick a long route, and add every wall and clue that leaves it valid. Then
remove them one by one, as long as the puzzle can still be solved at the chosen difficulty. So it
has exactly one answer at every stage. If it comes out too easy, try other clues, and then another
route.
"""

from collections.abc import Iterable
from dataclasses import replace
from itertools import count

from everyway.generators.dice import Dice
from everyway.maze import Cell, Draft, Grid, Maze, Route, Rules, Work, distances
from everyway.maze.jumps import BRIDGE, PORTAL
from everyway.maze.work import relay
from everyway.puzzles.compact_encoding import Puzzle
from everyway.puzzles.making import place_twists
from everyway.puzzles.making.candidate_clues import (
    WALL,
    Given,
    givens_obeyed_by,
    with_givens,
    without_blind_arrows,
)
from everyway.puzzles.making.drop_clues import ClueDropper
from everyway.puzzles.making.generate_doors import try_doors_puzzle
from everyway.puzzles.making.place_twists import ARROW, mix_of
from everyway.puzzles.recipe import PuzzleRecipe

_MOVES_A_CELL = 30
_MOVES_A_HEARTBEAT = 1000


def random_route(room: Maze, cells: int, dice: Dice) -> Work[Route]:
    """Return a random path through the maze `room`, of `cells` cells or else fewer.

    It may begin and end anywhere. `dice` makes the random choices.
    """
    # One end of the path repeatedly steps to a random neighbour. If that is already on the path,
    # the part after it is reversed: with e beside b, "a b c d e" becomes "a b e d c".
    exits = {cell: room.exits(cell) for cell in room}
    path: list[Cell] = [dice.pick([cell for cell in exits if exits[cell]])]
    for move in range(_MOVES_A_CELL * cells):
        if dice.one_in(2):
            path.reverse()
        onward = dice.pick(exits[path[-1]])
        if onward in path:
            after = path.index(onward) + 1
            path[after:] = path[: after - 1 : -1]
        else:
            path.append(onward)
            del path[:-cells]
        if not move % _MOVES_A_HEARTBEAT:
            yield None
    return tuple(path)


_PERCENT_LEFT = 20  # how much of the answer the grade below must leave undrawn
_TRIES_TO_HALVE = (
    6  # after this many routes that percentage is halved, as some boards seldom meet it
)
_REWORKS = 15  # attempts with one route before another is tried
_CELLS_FOR_EACH_PUT_BACK = 5
_CUTS_TRIED = 8  # to fit portals into one route
# Givens are dropped in order of a random number below 100, with this added for a clue. So walls
# tend to be dropped first, which leaves an open board.
_CLUE_DELAY = {"gems": 35, "bends": 10, "fill": 0, "mixed": 25, "twists": 35}


def generate_puzzle(recipe: PuzzleRecipe) -> Work[Puzzle]:
    """Return a new puzzle and its answer, made from the settings in `recipe`.

    The time that it takes is a matter of luck, so the progress that it yields is only a guess.
    """
    beats, usual = count(), len(recipe.grid) * 3**recipe.grade // 3
    return relay(_try_until_made(recipe), lambda _: 1 - usual / (usual + next(beats)))


def _try_until_made(recipe: PuzzleRecipe) -> Work[Puzzle]:
    dice = Dice(f"{recipe.puzzle} {recipe.grade} {recipe.seed}")
    puzzle, tries = None, 0
    while not puzzle:
        if recipe.puzzle == "doors":
            puzzle = yield from try_doors_puzzle(recipe, dice)
        else:
            puzzle = yield from _try_one_route(
                recipe, dice, _PERCENT_LEFT >> tries // _TRIES_TO_HALVE
            )
        tries += 1
    return puzzle


def _try_one_route(recipe: PuzzleRecipe, dice: Dice, percent_left: int) -> Work[Puzzle | None]:
    """Return a puzzle built on one random route, or None if that route gives no good puzzle.

    A good puzzle is hard enough: a solver one grade weaker than `recipe` asks for gets stuck, with
    at least `percent_left` percent of the route still unknown. `dice` makes the random choices.
    """
    maze, answer = yield from (_lay_twisted_route if recipe.puzzle == "twists" else _lay_route)(
        recipe, dice
    )
    if not answer:
        return None
    search = _ClueSearch(recipe, maze, answer, dice)
    givens = yield from search.find_givens(max(1, len(answer) * percent_left // 100))
    return None if givens is None else Puzzle(with_givens(maze, givens), answer)


def _lay_route(recipe: PuzzleRecipe, dice: Dice) -> Work[Puzzle]:
    """Return a maze with no inner walls, and a long random route as its answer.

    `recipe` holds the puzzle's settings, and `dice` is the random source. The answer is empty if
    the route came out too short, or with its ends too close.
    """
    kind, room = recipe.puzzle, _room(recipe.grid)
    cover = kind == "fill" or (kind == "mixed" and dice.one_in(3))
    cells = len(room) * (100 if kind == "fill" else 93 if cover else 86) // 100
    answer = yield from random_route(room, cells, dice)
    # Triangles seldom have a path through them all, so there a few may be left out.
    leeway = cells // 12 if room.shape == "triangle" else 0
    if len(answer) < cells - leeway or distances(room, answer[0])[answer[-1]] < 2:
        return Puzzle(room, ())
    return Puzzle(_board(room, answer, kind, cover), answer)


def _lay_twisted_route(recipe: PuzzleRecipe, dice: Dice) -> Work[Puzzle]:
    """Return a maze with bridges or portals but no clues yet, and a long random route as answer."""
    mix, size = mix_of(recipe), len(recipe.grid)
    cells = size if mix.cover else size * 86 // 100
    while True:
        room = place_twists.with_bridges(_room(recipe.grid), mix.how_many(BRIDGE, size), dice)
        route = yield from random_route(room, cells, dice)
        for _ in range(_CUTS_TRIED if len(route) == cells else 0):
            if laid := place_twists.with_portals(room, route, mix.how_many(PORTAL, size), dice):
                maze, answer = laid
                is_woven = not room.jumps or place_twists.crosses_itself(room, answer)
                if is_woven and not maze.linked(answer[0], answer[-1]):
                    return Puzzle(replace(maze, rules=Rules(cover=mix.cover)), answer)


def _room(grid: Grid) -> Maze:
    """Return a maze on this grid that has no inner walls."""
    draft = Draft(grid)
    for cell in grid.cells:
        for neighbour in grid.neighbours(cell):
            draft.link(cell, neighbour)
    return draft.maze(0, [0])


def _board(room: Maze, answer: Route, kind: str, cover: bool) -> Maze:
    """Return a copy of the empty maze `room`, with the ends of `answer` as its start and goal.

    `cover` adds the rule that all usable cells must be visited. The cells that `answer` misses must
    then be made unusable: a puzzle of the `kind` "fill" makes them solid, and "mixed" forbids them.
    """
    draft, others = Draft(room.grid, room.open_sides), frozenset(room) - set(answer)
    for cell in others if kind == "fill" else ():
        draft.block(cell)
    rules = Rules(cover=cover, avoid=others if cover and kind == "mixed" else frozenset())
    return draft.maze(answer[0], answer[-1:], rules)


class _ClueSearch:
    """Searches for walls and clues that make one route the only answer, at a set difficulty."""

    def __init__(self, recipe: PuzzleRecipe, maze: Maze, answer: Route, dice: Dice) -> None:
        self.kind, self.grade, self.dice = recipe.puzzle, recipe.grade, dice
        arrows = self.kind == "twists" and ARROW in mix_of(recipe).twists
        self.dropper = ClueDropper(maze, answer, arrows)
        self.steps = len(answer) - 1
        # The puzzle must show at least one clue from each of these sets of rules.
        bends = [{"turn"}, {"straight"}]
        mixed = bends if maze.rules.cover else [{"via"}, {"turn", "straight"}, {"avoid"}]
        twists = [{"via"}] * (not maze.rules.cover) + [{ARROW}] * arrows
        wanted = {"gems": [{"via"}], "bends": bends, "fill": [], "mixed": mixed, "twists": twists}
        self.wanted = wanted[self.kind]
        rules = {WALL}.union(*self.wanted)
        true = self._shuffled(
            given for given in givens_obeyed_by(maze, answer, arrows) if given.rule in rules
        )
        places = {given[1:] if given.rule == WALL else given.cell: given for given in true}
        self.pool = without_blind_arrows(maze, [*places.values()])  # one clue to a cell
        self.put_back = len(maze) // _CELLS_FOR_EACH_PUT_BACK + 1

    def find_givens(self, least_left: int) -> Work[list[Given] | None]:
        """Return walls and clues for a puzzle that is hard enough, or None if none are found.

        It is hard enough if a solver one grade weaker gets stuck, with at least `least_left` steps
        of the answer still unknown. At the easiest grade, any puzzle is hard enough.
        """
        has_jumps = bool(self.dropper.maze.jumps)
        if has_jumps and not (yield from self.dropper.notes_from(self.pool, 2)).is_finished:
            return None  # no wall can shut a bridge that the answer does not use
        givens = yield from self._drop_unneeded(self._shuffled(self.pool))
        left = yield from self._steps_undrawn(givens)
        for _ in range(_REWORKS):
            is_hard = not left or left[0] >= least_left
            shown = {given.rule for given in givens}
            if is_hard and all(shown & rules for rules in self.wanted):
                return givens
            # Too easy, or short of a kind of clue: put a few givens back, and try to drop others.
            dropped = [given for given in self.pool if given not in givens]
            extra = [self.dice.take(dropped) for _ in dropped[: self.put_back]]
            others = yield from self._drop_unneeded([*self._shuffled(givens), *extra])
            if (others_left := (yield from self._steps_undrawn(others))) >= left:
                givens, left = others, others_left
        return None

    def _drop_unneeded(self, givens: list[Given]) -> Work[list[Given]]:
        """Return a small set of walls and clues, based on `givens`, that still leads to the answer.

        Every clue in the result matters: without it the puzzle would have a second route. If a clue
        is needed only to make the reasoning easy enough, it is dropped and walls are added to do
        that job.
        """
        while True:
            givens = yield from self.dropper.drop_unneeded(givens, self.grade)
            for clue in (given for given in givens if given.rule != WALL):
                others = [given for given in givens if given != clue]
                if not (yield from self.dropper.has_rival(clue, others)):
                    # No second route was found. Drop the clue, put every wall back and start again.
                    walls = [one for one in self.pool if one.rule == WALL and one not in givens]
                    givens = [*self._shuffled(walls), *others]
                    break
            else:
                return givens

    def _steps_undrawn(self, givens: list[Given]) -> Work[list[int]]:
        """Return how many of the answer's steps each easier grade of reasoning fails to deduce.

        For a puzzle of grade 4, that is grades 3, 2 and 1, in that order. Only the walls and clues
        in `givens` are used.
        """
        left: list[int] = []
        for grade in range(1, self.grade):
            notes = yield from self.dropper.notes_from(givens, grade)
            drawn = sum(len(notes.used(cell)) for cell in self.dropper.answer) // 2
            left.insert(0, self.steps - drawn)
        return left

    def _shuffled(self, givens: Iterable[Given]) -> list[Given]:
        delay = _CLUE_DELAY[self.kind]
        return sorted(givens, key=lambda given: self.dice.below(100) + delay * (given.rule != WALL))
