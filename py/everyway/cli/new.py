"""The `new` command, which generates one or more mazes or puzzles."""

from collections.abc import Iterator
from dataclasses import replace
from hashlib import blake2b
from itertools import count as count_from
from pathlib import Path
from typing import Annotated

import typer

from everyway.cli.maze_output import (
    Format,
    FormatFlag,
    MazeToPrint,
    chosen_format,
    print_maze,
    requested_format,
)
from everyway.cli.output_file import OutputFlag, output_to
from everyway.cli.terminal import print_message, printing_answer, with_progress
from everyway.generators import ALGORITHMS, OUTLINES, Recipe, fresh_seed
from everyway.levels.maze_or_recipe import make_maze
from everyway.library.generate import recipe_for
from everyway.links.link import Link
from everyway.links.whole_maze import maze_to_bytes
from everyway.maze import SHAPES, MazeError
from everyway.puzzles.recipe import KINDS, PuzzleRecipe

# The last of N equally likely mazes takes about N seeds to find.
_MOST_REPEATS, _MORE_REPEATS_A_MAZE = 100, 10
_MOST_FAILURES = 12  # seeds in a row that make no maze


def new(
    shape: Annotated[str, typer.Option(metavar="S", help=f"{', '.join(SHAPES)}.")] = Recipe.shape,
    size: Annotated[
        str | None, typer.Option(metavar="CxR", help="Such as 12x10; for a circle, its rings.")
    ] = None,
    algorithm: Annotated[
        str | None,
        typer.Option(metavar="A", help=f"{', '.join(ALGORITHMS)}.", show_default=Recipe.algorithm),
    ] = None,
    seed: Annotated[
        str | None, typer.Option(metavar="TEXT", help="The same seed gives the same maze.")
    ] = None,
    loops: Annotated[
        int | None, typer.Option(metavar="N", help="Walls to open beyond a perfect maze.")
    ] = None,
    routes: Annotated[
        int | None, typer.Option(metavar="N", help="Exactly this many routes, in place of loops.")
    ] = None,
    bridges: Annotated[int, typer.Option(metavar="N", help="Weave in this many bridges.")] = 0,
    outline: Annotated[
        str | None,
        typer.Option(metavar="NAME|FILE", help=f"A picture of a shape, or {', '.join(OUTLINES)}."),
    ] = None,
    text: Annotated[
        str | None, typer.Option(metavar="WORDS", help="Shape the maze as these letters.")
    ] = None,
    puzzle: Annotated[
        str | None, typer.Option(metavar="KIND", help=f"Make a puzzle: {', '.join(KINDS)}.")
    ] = None,
    grade: Annotated[int | None, typer.Option(metavar="1-5", help="How hard a puzzle is.")] = None,
    count: Annotated[
        int, typer.Option(min=1, metavar="N", help="Print this many different mazes.")
    ] = 1,
    form: FormatFlag = None,
    output: OutputFlag = "-",
) -> None:
    """Make a maze or a puzzle, and print it."""
    chosen = fresh_seed() if seed is None else seed
    sides = () if size is None else size
    usual = shape, sides, algorithm, chosen, loops, routes, puzzle, grade
    recipe = recipe_for(*usual, bridges, outline and _name_or_file(outline), text)
    form = requested_format(form, output)
    if form is Format.png and count > 1:
        raise MazeError("A PNG holds one maze. Leave out --count, or use json or link.")
    with output_to(output):
        for number, shown in zip(range(count), _different_mazes(recipe), strict=False):
            form = chosen_format(shown, form, output)
            if form is Format.svg and count > 1 and output != "-":
                raise MazeError("An SVG holds one maze. Leave out --count, or use json or link.")
            if number and form in (Format.drawing, Format.tiles):
                with printing_answer():
                    print()
            print_maze(shown, form)
            if seed is None and not number:
                print_message(f"Seed: {chosen}")


def _name_or_file(outline: str) -> str | Path:
    is_name = outline.lower() in OUTLINES or (
        outline.isalpha() and not Path(outline[:60]).is_file()
    )
    return outline if is_name else Path(outline)


def _different_mazes(first: Recipe | PuzzleRecipe) -> Iterator[MazeToPrint]:
    """Yield different mazes without end, all generated with the settings in `first`.

    The first uses its seed, and later ones add "-2", "-3" and so on to the seed. Repeats are
    skipped. Raises MazeError when no more can be found.
    """
    seen: set[bytes] = set()
    repeats = failures = 0
    has_picture = isinstance(first, Recipe) and not isinstance(first.outline, str)
    for number in count_from(1):
        recipe = first if number == 1 else replace(first, seed=f"{first.seed}-{number}")
        try:
            maze = with_progress(make_maze(recipe), "Making")
        except MazeError:
            failures += 1
            if number == 1 or failures > _MOST_FAILURES:
                raise
            continue
        digest = blake2b(maze_to_bytes(maze), digest_size=8).digest()
        repeats, failures = repeats + 1 if digest in seen else 0, 0
        if not repeats:
            seen.add(digest)
            yield MazeToPrint(maze, Link(maze if has_picture else recipe))
        elif repeats > _MOST_REPEATS + _MORE_REPEATS_A_MAZE * len(seen):
            raise MazeError(
                f"No more than {len(seen):,} of these mazes could be found. Try a larger size."
            )
