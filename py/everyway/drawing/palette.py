"""The board's colours. Route colours build on Okabe and Ito's colour-blind-safe set."""

from typing import NamedTuple

from everyway.drawing.character_pictures import THEMES
from everyway.maze import Grid, Maze
from everyway.puzzles.doors_puzzle import is_doors_puzzle

HUES = {  # a chapter's trail runs from its first hue to its second
    "classic": ("#ffb020", "#f2681f"),
    "every-way": ("#ff7a45", "#e8326d"),
    "gems": ("#b06bff", "#5b43e0"),
    "bends": ("#2fd0a0", "#0b87a8"),
    "fill": ("#3dc0ff", "#3f57f0"),
    "mixed": ("#ff6fae", "#8a45e6"),
    "twists": ("#a2d132", "#12976a"),
    "doors": ("#d9a066", "#9a5530"),
}


class Palette(NamedTuple):
    paper: str
    ink: str
    tile: str  # a wall that is a whole cell
    floor: str
    faint: str
    gem: str
    bend: str
    stone: str
    gold: str
    hint: str
    what_if: str
    wrong: str
    portals: tuple[str, ...]
    routes: tuple[str, ...]
    heat: tuple[str, ...]  # from few routes to all; contrast with the paper grows along it
    distance: tuple[str, ...]  # from near to far
    hues: tuple[str, str] = HUES["every-way"]
    corridors: bool = False  # whether to draw the ways through a square maze, and not its walls
    theme: str = ""  # the hero and goal that replace the dot and the star
    in_greys: bool = False

    @property
    def player(self) -> str:
        return self.hues[1]

    @property
    def is_dark(self) -> bool:
        return self.paper == DARK.paper

    def wall(self, grid: Grid) -> str:
        return self.tile if grid.tiled else self.ink

    def route(self, index: int) -> str:
        return self.routes[index % len(self.routes)]

    def for_chapter(self, chapter: str) -> "Palette":
        """Return this palette with the two accent colours of `chapter`, a group of levels.

        The chapter "classic" also has its mazes drawn as rounded corridors, not thin walls.
        """
        first, second = HUES[chapter]
        if self.is_dark:  # the deeper hue would sink into a dark board
            second = blend((second, "#ffffff"), 0.16)
        return self._replace(hues=(first, second), corridors=chapter == "classic")

    def for_maze(self, maze: Maze, theme: str = "") -> "Palette":
        """Return this palette adjusted for `maze`, with the player and goal pictures named `theme`.

        An empty or unknown `theme` gives the plain dot and star. Drawing the maze as rounded
        corridors is turned off unless it has square cells and no rules or portals.
        """
        theme = theme if theme in THEMES else ""
        is_plain = maze.shape == "square" and not maze.rules and not maze.twins
        return self._replace(theme=theme, corridors=self.corridors and is_plain)


LIGHT = Palette(
    paper="#ffffff",
    ink="#232640",
    tile="#343856",
    floor="#f1f1f6",
    faint="#c6c7d6",
    gem="#8a4fe8",
    bend="#0a9470",
    stone="#7c8199",
    gold="#ffb820",
    hint="#d98c00",
    what_if="#6b7394",
    wrong="#d01c3c",
    portals=("#0b6fc7", "#d1541a", "#b8309a", "#0a8566", "#6a4fd0", "#8a6d00"),
    routes=("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#d55e00", "#56b4e9", "#6a4fb3", "#8a8a2e"),
    heat=("#a5d86e", "#35b779", "#21918c", "#3b528b", "#440154"),
    distance=("#fff6d6", "#bfe6b8", "#7fcdc4", "#6ea8dc", "#9a86d0"),
)
DARK = Palette(
    paper="#1a1c33",
    ink="#b9bfe8",
    tile="#5a608f",
    floor="#262946",
    faint="#4b5078",
    gem="#a678ff",
    bend="#2cc79b",
    stone="#7f85a6",
    gold="#ffc233",
    hint="#ffc94d",
    what_if="#9aa2c8",
    wrong="#ff7d93",
    portals=("#5ab4ff", "#ff9a5c", "#f583dc", "#3ad6a8", "#ad9bff", "#e6cc4d"),
    routes=("#3d9be0", "#f0ad1e", "#1fbf92", "#e08fbd", "#f07a2b", "#9bd7f7", "#a68cf0", "#d6d65a"),
    heat=("#55459a", "#35689e", "#21a187", "#7ad151", "#fde725"),
    distance=("#6b5d14", "#2c6440", "#175a63", "#254478", "#3a2660"),
)
IN_GREYS = LIGHT._replace(  # for paper
    ink="#000",
    tile="#444444",
    floor="#f0f0f0",
    faint="#999999",
    gem="#333333",
    bend="#000000",
    stone="#777777",
    gold="#ffffff",
    hint="#000000",
    wrong="#000000",
    portals=("#000000",),
    routes=("#888888",),
    hues=("#555555", "#555555"),
    in_greys=True,
)


def chapter_for(maze: Maze) -> str:
    """Return the name of the colour scheme, such as "gems", that suits the maze's rules.

    Each scheme is named after the chapter, or group of levels, that uses it.
    """
    rules = maze.rules
    if is_doors_puzzle(maze):
        return "doors"
    if maze.twins or rules.arrows or (rules and maze.jumps):
        return "twists"
    has = {"gems": rules.via, "bends": rules.turn or rules.straight, "fill": rules.cover}
    chapters = [chapter for chapter, rule in has.items() if rule]
    return "mixed" if len(chapters) > 1 else chapters[0] if chapters else "every-way"


def blend(ramp: tuple[str, ...], share: float) -> str:
    """Return the colour that lies `share` (0 to 1) of the way along the colours of `ramp`."""
    index = min(int(share * (len(ramp) - 1)), len(ramp) - 2)
    rest = share * (len(ramp) - 1) - index
    low, high = bytes.fromhex(ramp[index][1:]), bytes.fromhex(ramp[index + 1][1:])
    return "#" + bytes(round(a + (b - a) * rest) for a, b in zip(low, high, strict=True)).hex()
