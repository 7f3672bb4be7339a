"""`everyway new`: make a maze."""

from typing import Annotated

import typer

from everyway.cli.output import FormatFlag, print_maze
from everyway.cli.terminal import tell, with_progress
from everyway.formats.links import Link
from everyway.generators import ALGORITHMS, Recipe, fresh_seed, generating, parse_size
from everyway.maze import SHAPES


def new(
    shape: Annotated[str, typer.Option(metavar="S", help=f"{', '.join(SHAPES)}.")] = Recipe.shape,
    size: Annotated[
        str | None, typer.Option(metavar="CxR", help="Such as 12x10; for a circle, its rings.")
    ] = None,
    algorithm: Annotated[
        str, typer.Option(metavar="A", help=f"{', '.join(ALGORITHMS)}.")
    ] = Recipe.algorithm,
    seed: Annotated[
        str | None, typer.Option(metavar="TEXT", help="The same seed gives the same maze.")
    ] = None,
    loops: Annotated[
        int | None, typer.Option(metavar="N", help="Walls to open beyond a perfect maze.")
    ] = None,
    routes: Annotated[
        int | None, typer.Option(metavar="N", help="Exactly this many routes, in place of loops.")
    ] = None,
    form: FormatFlag = None,
) -> None:
    """Make a maze and print it."""
    sides = () if size is None else parse_size(size)
    recipe = Recipe(shape, sides, algorithm, fresh_seed() if seed is None else seed, loops, routes)
    print_maze(with_progress(generating(recipe), "Carving"), Link(recipe), form)
    if seed is None:
        tell(f"Seed: {recipe.seed}")
