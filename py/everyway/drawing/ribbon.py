"""Draw the player's path as a thick line that shades between two colours, and tint its cells."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import groupby, pairwise
from math import dist, inf

from everyway.drawing.corridors import CORRIDOR_WIDTH
from everyway.drawing.floor import has_tiles, tile
from everyway.drawing.palette import Palette, blend
from everyway.drawing.primitives import Fill, Picture, Stroke, band, disc, path_of
from everyway.drawing.route_lines import DECK, spot_on, strands, trace
from everyway.maze import Cell, Maze, Point, Polyline

_SHADES = 32  # between the two hues: too close to tell apart, and few enough to draw quickly


@dataclass(frozen=True)
class Ribbon:
    """Draws the player's path as a thick line that shades from one colour to another and back."""

    maze: Maze
    palette: Palette
    length: int = 0  # the steps of the finished trail, if they are known
    firm_steps: float = inf  # the steps after these are only being tried, in What if's ink

    @cached_property
    def _span(self) -> float:
        """The number of steps over which the player's path fades from one colour to the other."""
        return self.length or min(0.8 * len(self.maze), 2.5 * sum(self.maze.grid.extent))

    @property
    def width(self) -> float:
        return 0.34 if self.palette.corridors else 0.43 * self.maze.grid.doorway**0.6

    @property
    def piece_steps(self) -> int:
        """How many steps of the player's path to cache as one drawing, to make redrawing quick."""
        return min(max(round(self._span / 12), 2), 48)

    def share(self, steps: float) -> float:
        """Return the path's colour after `steps` steps, from 0 (its first hue) to 1 (its second).

        A long path goes back and forth between the two.
        """
        return 1 - abs(steps / self._span % 2 - 1)

    def colour(self, steps: float) -> str:
        if steps > self.firm_steps:
            return self.palette.what_if
        return _shades(self.palette.hues)[round(self.share(steps) * _SHADES)]

    def tint(self, cells: Sequence[Cell]) -> Picture:
        """Draw the wash of colour that shows these cells to be visited."""
        grid = self.maze.grid
        if self.palette.corridors or not has_tiles(grid):
            return []
        return [Fill("".join(tile(grid, cell) for cell in cells), self.palette.hues[0], 0.17)]

    def stretch(
        self, trail: Sequence[Cell], first: int, last: int, *, is_end: bool = False
    ) -> Picture:
        """Draw the part of the player's path from the cell `trail[first]` to `trail[last]`.

        The drawing joins up smoothly with the parts before and after it. With `is_end`, it stops at
        the centre of the last cell instead, as if the path ended there.
        """
        grid, before = self.maze.grid, min(first, 1)
        cells = trail[first - before : last + 2 - is_end]
        line = trace(grid, cells)
        # On a circle the line may cut past a cell's centre, depending on the cells either side.
        start, end = (line.index(spot_on(grid, cells, before + n)) for n in (0, last - first))
        picture = self._along(line[start : end + 1], first, last)
        # Stitches, so that colour is not all that marks a try.
        tried = [n for n in range(first, last + 1) if n > self.firm_steps]
        stitches = "".join(disc(spot_on(grid, trail, n), 0.2 * self.width) for n in tried)
        return [*picture, Fill(stitches, self.palette.paper)] if tried else picture

    def part_of_step(self, trail: Sequence[Cell], step: int, share: float) -> tuple[Picture, Point]:
        """Draw the first `share` (0 to 1) of the move from the cell `trail[step]` to the next.

        Return the picture and the point reached.
        """
        line = self.maze.grid.path(trail[step], trail[step + 1])
        whole, rest = divmod(share * (len(line) - 1), 1)
        (x, y), (to_x, to_y) = line[int(whole)], line[int(whole) + 1]
        head = x + (to_x - x) * rest, y + (to_y - y) * rest
        if self.maze.grid.squared and dist(line[0], line[-1]) > 1:  # a jump is drawn once made
            return [], head
        return self._along([*line[: int(whole) + 1], head], step, step + share), head

    def _along(self, line: Polyline, first: float, last: float) -> Picture:
        """Draw a piece of the player's path through the points of `line`.

        `first` and `last` are the step numbers at its two ends, which decide its colours.
        """
        if len(line) < 2:
            return []
        pace, width = (last - first) / (len(line) - 1), self.width
        parts = min(max(round(pace / self._span * _SHADES), 1), 8)
        deck = CORRIDOR_WIDTH / 2 if self.palette.corridors else DECK
        picture: Picture = []
        for place, strand in strands(self.maze, line, deck + width / 2):
            points = _divided(strand, parts)
            middles = (first + (place + (n + 0.5) / parts) * pace for n in range(len(points) - 1))
            done = 0
            for colour, run in groupby(map(self.colour, middles)):
                count = len(list(run))
                path = path_of([points[done : done + count + 1]])
                picture.append(Stroke(path, colour, width, least=2.5))
                done += count
            if self.maze.jumps and len(strand) > 1:
                picture += self._ends_at_bridges(strand, first + place * pace, pace)
        return picture

    def _ends_at_bridges(self, strand: Polyline, first: float, pace: float) -> Picture:
        """Draw a shadow where `strand`, a piece of the player's path, goes under a bridge.

        The shadow is the path's own colour, darkened. That colour changes along the path, so
        `first` gives the number of steps before this piece, and `pace` the steps in each of its
        segments.
        """
        picture: Picture = []
        for place, inward in ((0, 1), (len(strand) - 1, -1)):
            near, end = strand[place + inward], strand[place]
            if (end[0] % 1, end[1] % 1) != (0.5, 0.5):  # short of the centre of a square
                colour, length = self.colour(first + place * pace), dist(near, end)
                for back, shade in ((0.04, 0.14), (-0.06, 0.32)):
                    reach = (length - back) / length, (length + self.width / 2) / length
                    path = band(near, end, self.width, *reach)
                    picture.append(Fill(path, blend((colour, "#000000"), shade)))
        return picture


@cache
def _shades(hues: tuple[str, str]) -> list[str]:
    return [blend(hues, shade / _SHADES) for shade in range(_SHADES + 1)]


def _divided(line: Polyline, parts: int) -> Polyline:
    """Return `line` with each of its segments cut into `parts`."""
    return [
        *(
            (x + (to_x - x) * part / parts, y + (to_y - y) * part / parts)
            for (x, y), (to_x, to_y) in pairwise(line)
            for part in range(parts)
        ),
        line[-1],
    ]
