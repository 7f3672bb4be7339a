"""Generates a maze or a puzzle from keyword arguments, as `everyway.generate`."""

from collections.abc import Sequence
from numbers import Integral
from pathlib import Path
from typing import Any

from everyway.generators import OUTLINES, Recipe, parse_size
from everyway.generators.outlines.sizes import Stencil
from everyway.levels.maze_or_recipe import make_maze
from everyway.maze import Maze, MazeError, finish
from everyway.puzzles.recipe import KINDS, PuzzleRecipe

AnySize = Sequence[int] | int | str


def generate(
    *,
    shape: str = Recipe.shape,
    size: AnySize = (),
    algorithm: str | None = None,
    seed: str | int = Recipe.seed,
    loops: int | None = None,
    routes: int | None = None,
    puzzle: str | None = None,
    grade: int | None = None,
    bridges: int = 0,
    outline: str | Path | bytes | None = None,
    text: str | None = None,
) -> Maze:
    """Return a maze with `loops` extra openings, or exactly `routes` routes (by default, one).

    `puzzle` names a kind of puzzle to make instead, such as "gems", and `grade` is its difficulty
    from 1 to 5. A square maze may have `bridges`, where paths cross, and take the shape of `text`
    or of an `outline`: the name of a built-in drawing, such as "cat", or a picture's Path.

    >>> generate(shape="hex", size=(12, 10), routes=5, seed="amber-fox").shape
    'hex'
    >>> bool(generate(puzzle="gems", size=(5, 5), grade=1).rules.via)
    True

    A size may also be written "12x10"; a circle's is its number of rings. Raises MazeError for
    what cannot be made. The cost of a maze is linear in the cells, except with the slower
    algorithms "wilson" and "aldous-broder". A puzzle takes from 0.01 seconds to a few seconds.
    """
    usual = shape, size, algorithm, seed, loops, routes, puzzle, grade
    return finish(make_maze(recipe_for(*usual, bridges, outline, text)))


def recipe_for(
    shape: str,
    size: AnySize,
    algorithm: str | None,
    seed: str | int,
    loops: int | None,
    routes: int | None,
    puzzle: str | None,
    grade: int | None,
    bridges: int,
    outline: str | Path | bytes | None,
    text: str | None,
) -> Recipe | PuzzleRecipe:
    """Check the arguments of `everyway.generate`, and return them as one settings object.

    `loops` is how many extra walls to open, and `routes` an exact number of routes. `puzzle` names
    a kind of puzzle, and `grade` its difficulty from 1 to 5. `outline` or `text` shapes the maze as
    a picture or as words. None means that an argument was not given.
    """
    if not isinstance(seed, str | Integral):
        raise MazeError(f"A seed is a text or a whole number, not {seed!r}.")
    for what, name in {"shape": shape, "algorithm": algorithm, "puzzle": puzzle}.items():
        if not isinstance(name, str | None):
            raise MazeError(f"The {what} is named by a str, not by {name!r}.")
    if text is not None and not (isinstance(text, str) and text.strip()):
        raise MazeError(f"Lettering needs some letters or digits, not {text!r:.60}.")
    sides = (
        (*map(_as_python_int, size),) if isinstance(size, tuple | list) else parse_size(str(size))
    )
    loops, routes, grade, bridges = map(_as_python_int, (loops, routes, grade, bridges))
    if puzzle is None:
        if grade is not None:
            raise MazeError(f"Only a puzzle has a grade. Name its kind too: {', '.join(KINDS)}.")
        algorithm = Recipe.algorithm if algorithm is None else algorithm
        figure = "" if outline is None else _read_outline(outline)
        return Recipe(
            shape, sides, algorithm, str(seed), loops, routes, bridges, figure, text or ""
        )
    if bridges or outline or text:
        raise MazeError("A puzzle makes its own board, so it takes no bridges, outline or text.")
    if (algorithm, loops, routes) != (None, None, None):
        raise MazeError("A puzzle makes its own walls, so it takes no algorithm, loops or routes.")
    grade = PuzzleRecipe.grade if grade is None else grade
    return PuzzleRecipe(puzzle, shape, sides, grade, str(seed))


def _as_python_int(number: Any) -> Any:
    """Return a numpy integer as an int, and anything else as it is."""
    return int(number) if isinstance(number, Integral) and not isinstance(number, int) else number


def _read_outline(outline: str | Path | bytes) -> str | Stencil:
    if isinstance(outline, str) and outline:
        return outline.lower()
    if not isinstance(outline, Path | bytes):
        raise MazeError(
            f"An outline is a picture or one of {', '.join(OUTLINES)}, not {outline!r:.60}."
        )
    # Here, so that other mazes need not wait for Pillow to load.
    from everyway.formats.readers.files import read_file
    from everyway.formats.readers.image.decode import decode_picture
    from everyway.formats.readers.image.pixels import check_bytes
    from everyway.formats.readers.image.silhouette import read_silhouette

    data = read_file(outline) if isinstance(outline, Path) else outline
    check_bytes(len(data))
    if not (pixels := decode_picture(data)):
        raise MazeError("The outline's file is not a picture. Use a PNG, JPEG, GIF, WebP or SVG.")
    return finish(read_silhouette(pixels))
