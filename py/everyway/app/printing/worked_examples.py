"""Makes a small worked example of each kind of game, using the game's own hints as its steps."""

from typing import NamedTuple

from everyway.app.play.game import Find, Game
from everyway.app.play.kinds import Kind, basic_kind, identify_kind
from everyway.app.printing.page_layout import BLACK
from everyway.app.printing.questions import CLASSIC, make_question
from everyway.drawing.palette import IN_GREYS
from everyway.drawing.primitives import Picture, Stroke, disc
from everyway.drawing.sprites import walk
from everyway.generators import Recipe
from everyway.levels.maze_or_recipe import Source, make_maze
from everyway.maze import Maze, Work
from everyway.puzzles.doors_puzzle import is_doors_puzzle, with_wall_opened
from everyway.puzzles.recipe import PuzzleRecipe
from everyway.solver.listing.routes import list_first_routes

_STEPS = 2
_LINE = 0.16
_SAMPLES: dict[str, Source] = {
    CLASSIC: Recipe(size=(7, 5), seed="example"),
    "Every way": Recipe(size=(4, 4), routes=3, seed="example-31"),
    "Shortest way": Recipe(size=(5, 5), loops=9, seed="example"),
}


class Frame(NamedTuple):
    maze: Maze
    shapes: Picture
    caption: str


class Example(NamedTuple):
    rule: str
    frames: list[Frame]  # from the blank maze to its answer


def make_example(kind_name: str, theme: str = "") -> Work[Example]:
    source = _SAMPLES.get(kind_name) or PuzzleRecipe(kind_name.lower(), grade=1, seed="example")
    maze = yield from make_maze(source)
    question = yield from make_question(source, maze, "", theme)
    if is_doors_puzzle(maze):
        return Example(question.task, (yield from _door_frames(maze, question.answers[0])))
    frames = [Frame(maze, [], "An example.")]
    if isinstance(source, PuzzleRecipe):
        frames += yield from _hint_frames((yield from identify_kind(maze)))
    for answer in question.answers:
        shapes = basic_kind(maze).draw_find(answer, IN_GREYS.faint, 0.24)
        caption = question.caption(answer)
        frames.append(
            Frame(
                maze, shapes, f"{caption}." if question.answers[1:] else f"The answer. {caption}."
            )
        )
    return Example(question.task, frames)


def _door_frames(maze: Maze, door: Find) -> Work[list[Frame]]:
    """Return four captioned pictures that explain a puzzle about which one wall to open.

    `door` is that wall. The pictures show the maze's only route, the wall, and then each of the two
    routes that exist once it is open.
    """
    opened = with_wall_opened(maze, (door[0], door[1]))
    (old,) = yield from list_first_routes(maze, 2)
    (new,) = {*(yield from list_first_routes(opened, 3))} - {old}
    old_line, new_line = (walk(opened, route, IN_GREYS.faint, 0.24) for route in (old, new))
    ring = Stroke(disc(maze.grid.gap(*door), 0.5), BLACK, 0.04)
    return [
        Frame(maze, [old_line], "An example. As it stands, it has 1 route."),
        Frame(maze, [ring], "The answer. Open the ringed wall."),
        Frame(opened, [old_line, ring], "The old route is still there."),
        Frame(opened, [new_line, ring], "A new one goes through the gap. That makes 2."),
    ]


def _hint_frames(kind: Kind) -> Work[list[Frame]]:
    """Return a captioned picture for each of a puzzle's first few differently worded hints.

    `kind` holds the puzzle's maze and the rules of its game, and supplies the hints.
    """
    maze, game, given = kind.maze, Game(kind.maze), list[str]()
    frames: dict[str, Frame] = {}
    while len(frames) < _STEPS and not game.at_goal:
        hint = yield from kind.next_hint(game, given)
        if not hint or hint.name in given:
            break
        known = [*kind.picture(game, IN_GREYS), walk(maze, game.trail, IN_GREYS.faint, _LINE)]
        shapes = [*hint.under(maze, IN_GREYS), *known, *hint.over(maze, IN_GREYS, 1)]
        frames.setdefault(hint.words, Frame(maze, shapes, hint.words))
        given.append(hint.name)
        hint.apply_to(game)
    return list(frames.values())
