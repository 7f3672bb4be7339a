"""Draw a maze's clues, arrows, portals and bridges in their places."""

from collections.abc import Collection, Sequence
from string import ascii_uppercase

from everyway.drawing.palette import Palette
from everyway.drawing.primitives import Picture, placed
from everyway.drawing.route_lines import heading
from everyway.drawing.symbols import bridge, passed_sign, symbol
from everyway.maze import Cell, Maze
from everyway.maze.jumps import BRIDGE, PORTAL

_FACING = {"R": 1, "L": -1, "U": -1j, "D": 1j}


def draw_clues(
    maze: Maze, palette: Palette, trail: Sequence[Cell] = (), broken: Collection[Cell] = ()
) -> Picture:
    """Draw every clue, arrow and portal of the maze.

    Clues on `trail`, the cells that the player has walked, are drawn as satisfied. Those on the
    cells in `broken` are drawn as violated.
    """
    places = {cell: place for place, cell in enumerate(trail)}
    picture: Picture = []
    for cell, names in symbols_by_cell(maze).items():
        place = places.get(cell, -1)
        way = trail[max(place - 1, 0) : place + 2] if place >= 0 else ()
        picture += draw_cell(maze, palette, cell, names, way, cell in broken)
    return picture


def symbols_by_cell(maze: Maze) -> dict[Cell, list[tuple[str, str]]]:
    """Map each cell that has clues or portals to a (name, detail) pair for each of them.

    For example ("turn", ""), ("arrow", its direction) or ("portal", its letter).
    """
    portals = (jump for jump in maze.jumps if jump.kind == PORTAL)
    found: dict[Cell, list[tuple[str, str]]] = {}
    for cell, name, detail in (
        *((cell, PORTAL, _letter(n)) for n, jump in enumerate(portals) for cell in jump[1:]),
        *((cell, name, "") for name, cell in maze.rules.clues()),
        *((cell, "arrow", move) for cell, move in maze.rules.arrows),
    ):
        found.setdefault(cell, []).append((name, detail))
    return found


def draw_cell(
    maze: Maze,
    palette: Palette,
    cell: Cell,
    symbols: Sequence[tuple[str, str]],
    way: Sequence[Cell] = (),
    is_broken: bool = False,
    is_small: bool = False,
) -> Picture:
    """Draw the clues and portals on one cell, given in `symbols` as (name, detail) pairs.

    The detail is an arrow's direction or a portal's letter. `is_broken` draws the clues as
    violated. `is_small` shrinks and raises them to leave room for a label.

    To draw them as visited, pass the player's path through the cell as `way`: (previous cell,
    `cell`, next cell). If there is no next cell yet, they shrink so that the player stays visible.
    """
    grid, picture = maze.grid, []
    x, y = centre = grid.centre(cell)
    size = (0.6 + 0.4 * grid.doorway) * (0.6 if len(symbols) > 1 else 1)
    if len(way) == 2 and way[-1] == cell:  # the player stands here, and must show all round
        size *= 0.42 if cell in maze.twins else 0.68  # a portal is round, and as big as the dot
    if is_small:
        y, size = y - 0.29 * grid.doorway, 0.45
    for number, (name, detail) in enumerate(symbols):
        aside = 0.17 * (2 * number + 1 - len(symbols))  # those that share a cell stand in a row
        if name == PORTAL:
            art = symbol(name, palette, detail)
        elif is_broken:
            art = symbol(name, palette, "broken")
        elif name in ("turn", "straight") and len(way) == 3:
            art = passed_sign(name, palette, *(heading(centre, grid.centre(c)) for c in way[::2]))
        else:
            art = symbol(name, palette, "met" if way and name == "via" else "")
        facing = _FACING[detail] if name == "arrow" else 1
        picture += placed(art, (x + aside, y + aside), size, facing)
    return picture


def draw_bridges(maze: Maze, palette: Palette) -> Picture:
    """Draw each bridge as a deck of planks, with a tunnel's mouth on either side."""
    centre = maze.grid.centre
    return [
        shape
        for jump in maze.jumps
        if jump.kind == BRIDGE and not palette.corridors
        for shape in placed(
            bridge(palette), centre(jump.middle), 1, heading(centre(jump.one), centre(jump.other))
        )
    ]


def _letter(number: int) -> str:
    """Return the label of the pair of portals with this index: A to Z, then A2, B2 and so on."""
    lap, letter = divmod(number, len(ascii_uppercase))
    return ascii_uppercase[letter] + (str(lap + 1) if lap else "")
