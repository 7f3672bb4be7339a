"""The picture on each chapter's tile on Home. It shows no real level, so it spoils no answer."""

from functools import cache

from everyway.app.help.board_notation import read_sketch, trail_of
from everyway.drawing.palette import Palette
from everyway.drawing.small_pictures import board_svg

COVERS = {  # by chapter: a sketch, and the steps of its trail
    "classic": ("S .|. ./-   -/. . .|./  - -/.|. . ./    -/. .|. *", "RDLDDRURRD"),
    "every-way": ("S . . ./  - -/.|. . ./    -/. .|. ./  -/. . . *", "RRRDLLDLDRRR"),
    "gems": ("S . . g//. .|g ./-/. . .|g//g . . *", "RDDL"),
    "bends": ("S . . t//t + . .//. . . +//t + . *", "RRDDL"),
    "fill": ("S . . .//. . . .//. * . .//. . . .", "RRRDDDLLLUURRDL"),
    "mixed": ("S . . x//x t . g//. . . .//g + x *", "RRDDLL"),
    "twists": ("S v . A//. . . .//A . . g//. > . *", "RDDLJD"),
    "doors": ("S .|. ./-/. .|.|./  - -/.|. . ./    -/. .|. *", "RDLDDRU"),
}


@cache
def draw_cover(chapter: str, palette: Palette) -> str:
    sketch, steps = COVERS[chapter]
    maze = read_sketch(sketch)
    return board_svg(maze, palette.for_chapter(chapter), trail_of(maze, steps))
