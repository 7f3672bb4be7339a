"""The walls and clues that agree with a chosen answer, from which a puzzle's are picked."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from everyway.maze import OUTSIDE, Cell, Draft, Maze, Route, passages_along
from everyway.maze.passings import OUT, allowed_by, using
from everyway.maze.rules import CELL_RULES, MOVES
from everyway.puzzles.compact_encoding import sign_for
from everyway.puzzles.making.place_twists import ARROW, decks
from everyway.puzzles.reasoning.knowledge import Failure, Notes
from everyway.puzzles.reasoning.passing_tables import table

WALL = "wall"


class Given(NamedTuple):
    """One wall or one clue that a puzzle shows its player."""

    rule: str  # of CELL_RULES, or WALL or ARROW
    cell: Cell
    other: Cell = OUTSIDE  # across a wall, or pointed at

    def impose(self, notes: Notes) -> None:
        """Add this wall or clue to `notes`, the solver's record of what is known of the route."""
        if self.rule == WALL:
            notes.cross(notes.side(self.cell, self.other))
        elif self.rule == ARROW:
            bit = notes.side(self.cell, self.other).bit
            allowed = using(bit.bit_length() - 1)
            notes.restrict(self.cell, table(notes.tables[self.cell].passings & allowed))
            notes.add_arrow(self.cell, bit)
        else:
            allowed = allowed_by(self.rule, notes.opposites)
            notes.restrict(self.cell, table(notes.tables[self.cell].passings & allowed))

    def impose_opposite(self, notes: Notes) -> Failure | None:
        """Tell the solver's `notes` that the route must break this clue, or pass through this wall.

        This is used to look for a route that only this clue or wall rules out. Return the
        contradiction if there is one at once, or else None.
        """
        # An arrow takes effect only on passages that are marked as used after this call.
        if self.rule == ARROW:
            notes.restrict(self.cell, table(notes.tables[self.cell].passings - OUT))
            notes.forbid_directions(self.cell, notes.side(self.cell, self.other).bit)
            return None
        if self.rule == WALL:
            return notes.draw(notes.side(self.cell, self.other))
        allowed = allowed_by(self.rule, notes.opposites)
        notes.restrict(self.cell, table(notes.tables[self.cell].passings - allowed))
        return None


def givens_obeyed_by(maze: Maze, route: Route, arrows: bool = False) -> Iterator[Given]:
    """Yield every wall and clue that could be added while keeping `route` valid.

    One-way arrows are included only if `arrows` is true. Nothing is put on a portal or a bridge.
    The order is the same on every machine.
    """
    steps, visited, on_top = set(passages_along(route)), {*route, *maze.goals}, decks(maze)
    taken = on_top | maze.twins.keys()
    walls = (way for way in maze.passages() if way not in steps and on_top.isdisjoint(way))
    yield from (Given(WALL, *passage) for passage in walls)
    for cell in maze:
        if cell not in visited and cell not in taken:
            yield Given("avoid", cell)
            yield from (Given(ARROW, cell, other) for other in maze.exits(cell) if arrows)
    for before, cell, after in zip(route, route[1:], route[2:], strict=False):
        if cell not in taken:
            yield Given("via", cell)
            if maze.grid.opposites:
                yield Given(sign_for(maze.grid, maze.sides, before, cell, after), cell)
            if arrows:
                yield Given(ARROW, cell, after)


def without_blind_arrows(maze: Maze, givens: list[Given]) -> list[Given]:
    """Return the walls and clues in `givens`, changed so that every arrow can be followed.

    An arrow that cannot be followed would only mean "avoid this cell". So one that points at the
    start is dropped, as are two that face each other, and any wall that an arrow points at.
    """
    pointing = {given[1:] for given in givens if given.rule == ARROW}
    blind = {
        Given(ARROW, *way) for way in pointing if way[1] == maze.start or way[::-1] in pointing
    }
    blind |= {Given(WALL, *sorted(way)) for way in pointing if Given(ARROW, *way) not in blind}
    return [given for given in givens if given not in blind]


def with_givens(maze: Maze, givens: Sequence[Given]) -> Maze:
    """Return a copy of the maze with these walls and clues added."""
    draft = Draft(maze.grid, maze.open_sides)
    for given in givens:
        if given.rule == WALL:
            draft.unlink(given.cell, given.other)
    rules = maze.rules.with_clues(given[:2] for given in givens if given.rule in CELL_RULES)
    arrows = [
        (cell, MOVES[maze.sides.around(cell).index(other)])
        for rule, cell, other in givens
        if rule == ARROW
    ]
    rules = replace(rules, arrows=(*rules.arrows, *arrows))
    return replace(maze, open_sides=bytes(draft.open_sides), rules=rules)
