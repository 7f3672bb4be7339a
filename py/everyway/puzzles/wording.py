"""Each step of reasoning as one sentence: the reason, and what follows."""

from collections.abc import Sequence
from math import atan2, tau

from everyway.maze import Cell, Maze
from everyway.puzzles.notes import Failure, Notes, Side
from everyway.puzzles.steps import Step

_COMPASS = ("right", "down-right", "down", "down-left", "left", "up-left", "up", "up-right")
_CLUES = {"turn": "circle", "straight": "square", "via": "gem"}


class Wording:
    """`seen` is what the player has marked, and `notes` is that once tidied."""

    def __init__(self, maze: Maze, notes: Notes, seen: Notes) -> None:
        self.maze, self.notes, self.seen = maze, notes, seen

    def is_plain_tip(self, cell: Cell) -> bool:
        is_sign = self._name(cell) in ("circle", "square")
        return not is_sign and (bool(self.notes.used(cell)) or cell == self.maze.start)

    def dead_ends(self, cell: Cell) -> list[Side]:
        """Sides that look open, but lead to a cell with no other way out."""
        return [
            side
            for side in self.seen.free(cell)
            if not self.notes.is_free(side)
            and not self.notes.is_needed(side.other)
            and side.other not in self.maze.rules.avoid
        ]

    def forced(self, cell: Cell, sides: Sequence[Side]) -> str:
        name, way, is_entered = self._name(cell), self._way(sides[0]), self.notes.used(cell)
        aside = "Dead ends aside, " if self.dead_ends(cell) else ""
        if self.is_plain_tip(cell):
            onward = f", and on for {len(sides) - 1} more" if len(sides) > 1 else ""
            text = f"there is only one way on from here, so the route must go {way}{onward}"
        elif name == "star":
            text = "the star has only one way in, so the route must end with it"
        elif name == "square" and is_entered:
            return f"The route goes straight through this square, so it must carry on {way}."
        elif name == "square":
            text = "only one straight line through this square is open, so the route must take it"
        elif name == "circle" and is_entered:
            text = f"the route must turn at this circle, and the only turn open to it is {way}"
        elif name == "circle" and len(sides) == 2:
            text = "only one turn is open at this circle, so the route must take it"
        elif name == "circle":
            text = f"every turn that is open at this circle uses the way {way}, so draw that"
        else:
            left = "open sides" if len(self.maze.exits(cell)) == 2 else "sides left"
            text = f"this {name} has only two {left}, so the route must use both"
        return _sentence(aside + text)

    def barred(self, side: Side, step: Step, then: Sequence[Side]) -> str:
        if step.reason == "cell":
            ways = " or ".join(map(self._way, step.sides))
            if self._name(side.cell) == "circle":
                return f"The route must turn at this circle, so it cannot carry straight on {ways}."
            return f"No straight line through this square can go {ways}, so cross that out."
        harm = "close a loop"
        if step.reason == "early":
            missed = self.notes.left_out(side.cell, side.other)
            assert missed is not None
            harm = self.harm(Failure("early", missed), self.notes)
        return f"Going {self._way(side)} from here would {harm}, so {self._outcome(then)}."

    def supposed(self, side: Side, step: Step, harm: str, then: Sequence[Side]) -> str:
        way, count = self._way(side), len(step.forced)
        forcing = f"force the {'step' if count == 1 else f'{count} steps'} shown and " * bool(count)
        if step.is_used:
            return f"Not going {way} from here would {forcing}{harm}, so the route must go {way}."
        return f"Going {way} from here would {forcing}{harm}, so {self._outcome(then)}."

    def harm(self, failure: Failure, trial: Notes) -> str:
        """What goes wrong in a `trial`, to follow "would"."""
        reason, cell = failure
        name, used = self._name(cell), trial.used(cell)
        thing = "the star" if name == "star" else f"a {name}"
        if name == "cell" and not self.maze.rules.cover:
            thing = "a piece of the route"
        if reason == "loop":
            return "close a loop"
        if reason == "early":
            return f"finish the route without {thing}"
        if reason == "cut off":
            return f"cut off {thing}"
        if reason == "pocket":
            if not self.notes.is_needed(cell):
                return "lead into a pocket with no way out"
            return f"leave {thing} in a pocket, with a way in but none out"
        if len(used) > (1 if name in ("star", "start") else 2):
            return "make the route fork"
        if name == "circle":
            return "leave no way to turn at a circle"
        if name == "square":
            return "leave no way straight through a square"
        if used or name == "start":
            return "leave the route at a dead end"
        return "cut off the star" if name == "star" else f"leave {thing} with no way through"

    def _outcome(self, then: Sequence[Side]) -> str:
        if not then:
            return "cross that way out"
        return f"the route must go {' and '.join(map(self._way, then))}"

    def _name(self, cell: Cell) -> str:
        if cell == self.maze.start:
            return "start"
        if cell in self.maze.goals:
            return "star"
        rules = self.maze.rules
        return next((name for rule, name in _CLUES.items() if cell in getattr(rules, rule)), "cell")

    def _way(self, side: Side) -> str:
        (x, y), (to_x, to_y) = map(self.maze.grid.centre, (side.cell, side.other))
        return _COMPASS[round(atan2(to_y - y, to_x - x) / tau * 8) % 8]


def _sentence(text: str) -> str:
    return f"{text[0].upper()}{text[1:]}."
