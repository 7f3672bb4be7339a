"""The solving techniques that hints name, such as "No loops", each with a small example puzzle."""

from typing import NamedTuple

from everyway.app.help.board_notation import read_sketch
from everyway.app.play.kinds.one_route import DeductionHint, hint_from
from everyway.drawing.palette import Palette
from everyway.drawing.pencil import draw_pencil
from everyway.drawing.primitives import Picture
from everyway.maze import Maze, Route, finish, passages_along
from everyway.puzzles.reasoning.next_hint import next_deduction


class Example(NamedTuple):
    maze: Maze
    trail: Route
    pencilled: Route
    hint: DeductionHint

    def under(self, palette: Palette) -> Picture:
        pencil = draw_pencil(self.maze, passages_along(self.pencilled), (), palette)
        return [*self.hint.under(self.maze, palette), *pencil]

    def over(self, palette: Palette) -> Picture:
        return self.hint.over(self.maze, palette, 1)


class Technique(NamedTuple):
    name: str
    sentence: str
    sketch: str  # see `board_notation.py`
    trail: Route = ()
    pencilled: Route = ()

    def example(self) -> Example:
        """Return a small puzzle, and the fully explained hint that uses this technique on it."""
        maze = read_sketch(self.sketch)
        drawn = [*passages_along(self.trail), *passages_along(self.pencilled)]
        step = finish(next_deduction(maze, drawn, []))
        assert step
        trail = self.trail or (maze.start,)
        return Example(maze, trail, self.pencilled, hint_from(step).fully_shown())


TECHNIQUES = (
    Technique(
        "One way only", "When a line has just one way to go, it goes there.", ". . *//. . .//S x ."
    ),
    Technique(
        "Two ways only",
        "A cell that you must visit needs a way in and a way out.",
        "S . g//. . .//. . *",
    ),
    Technique(
        "Make the turn", "A turn sign beside a wall must point away from it.", "S t .//. . .//. . *"
    ),
    Technique(
        "Straight through",
        "A straight sign beside a wall must run along it.",
        "S . .//. . +//. * .",
    ),
    Technique(
        "No loops",
        "The two ends of one line can never join.",
        "S . .//. . .//* . .",
        (),
        (1, 2, 5, 4),
    ),
    Technique(
        "Star last", "Never join up with the star while something is left.", ". . .//. . *//. g S"
    ),
    Technique(
        "Cut nothing off",
        "Keep a way open to all that you must visit.",
        ". . S .//g . . .//. * . .",
        (2, 6),
    ),
    Technique(
        "In and out",
        "A part with only one entrance is a trap.",
        ". S . .//. . . .//. g * .",
        (1, 5),
    ),
    Technique(
        "One step ahead",
        "Ask whether a step would leave something stuck.",
        ". . * .//. . . .//. g . S",
        (11, 7),
    ),
    Technique(
        "What if",
        "Try a step and follow what it forces. If that fails, so does the step.",
        ". . . .//g S g .//. * . .",
    ),
    Technique(
        "Follow the arrow",
        "A line into an arrow leaves the way it points.",
        "S v .//. . .//. . *",
        (0, 1),
    ),
    Technique(
        "Go with the flow", "An arrow sets the direction of its whole line.", "S < .//. . .//. . *"
    ),
    Technique(
        "Through the portal",
        "A line into a portal goes on from its twin.",
        "S . A .//. . . .//A . . *",
        (0,),
        (1, 2),
    ),
    Technique(
        "Over and under",
        "A way under a bridge counts like any other.",
        "S . .//.|#|.//x . *",
        (0, 3),
    ),
)
