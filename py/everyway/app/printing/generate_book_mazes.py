"""Makes a printed book's mazes, from easy to hard, by varying one maze's generator settings.

Which mazes a book holds can never change, since a link must print the same book again.
"""

from dataclasses import replace

from everyway.generators import OUTLINES, Recipe
from everyway.generators.outlines import sizes
from everyway.links.link import Pack
from everyway.maze import grid_class
from everyway.puzzles.recipe import GRADES, PuzzleRecipe, sizes_of

_SIDES = 7, 30  # of the first and the last maze
_OUTLINE_SIDES = 20, 44
_STROKES = sizes.THINNEST_STROKE, 6
_CELLS_A_LOOP, _CELLS_A_BRIDGE = 4, 20  # at the least, so that small mazes have room for theirs


def book_from(recipe: Recipe | PuzzleRecipe, mazes: int) -> Pack:
    """Return a book of `mazes` mazes that go from easy to hard, based on the settings `recipe`.

    If the seed of `recipe` is "fox", theirs are "fox-1", "fox-2" and so on.
    """
    sources: list[Recipe | PuzzleRecipe] = []
    for place in range(mazes):
        source = replace(recipe, seed=f"{recipe.seed}-{place + 1}")
        if isinstance(source, Recipe):
            sources.append(_grown(source, place, mazes))
        else:
            grades = [grade for grade in GRADES if sizes_of(source.puzzle, source.shape, grade)]
            sources.append(replace(source, size=(), grade=grades[place * len(grades) // mazes]))
    if isinstance(recipe, PuzzleRecipe):
        return Pack(f"{recipe.puzzle.title()}, from easy to hard", tuple(sources))
    return Pack("Mazes, from easy to hard", tuple(sources))


def _grown(recipe: Recipe, place: int, mazes: int) -> Recipe:
    """Return the generator settings `recipe`, resized for a book whose mazes grow ever larger.

    The result is for maze number `place`, from 0, out of `mazes`. If `recipe` shapes the maze like
    one of the built-in drawings, each maze gets the next drawing in the list.
    """

    def between(first: int, last: int) -> int:
        return first + (last - first) * place // max(1, mazes - 1)

    size: tuple[int, ...]
    outline, side = recipe.outline, between(*_SIDES)
    if recipe.text:
        size = sizes.usual_lettering(recipe.text)._replace(stroke=between(*_STROKES)).size
    elif isinstance(outline, str) and outline:
        names = [*OUTLINES]
        outline = names[(names.index(outline) + place) % len(names)]
        size = sizes.scaled_to_fit(OUTLINES[outline], [between(*_OUTLINE_SIDES)] * 2)
    elif recipe.shape == "square":
        size = side, between(_SIDES[0] + 1, _SIDES[1] * 5 // 4)  # upright, as the paper is
    else:
        size = grid_class(recipe.shape).size_like(side)
    grown = replace(recipe, size=size, outline=outline)
    cells, old_cells = len(grown.grid), len(recipe.grid)
    sparseness = 3 if recipe.text or outline else 1  # much of their grid is blank or edge

    def in_proportion(count: int, cells_each: int) -> int:
        most = cells // (cells_each * sparseness)
        return count and max(1, min(count * cells // old_cells, most))

    loops = recipe.loops and in_proportion(recipe.loops, _CELLS_A_LOOP * (1 + 4 * grown.grid.tiled))
    return replace(grown, loops=loops, bridges=in_proportion(recipe.bridges, _CELLS_A_BRIDGE))
