"""Read a maze from a picture: a drawing, screenshot, scan or photo. The stages are:

even_lighting           removes shadows
remove_floor_shading    removes a floor's shading, if it has any
colours                 separates floor, walls and coloured patches
find_objects            finds the separate things that the picture shows
outer_wall              finds the outer wall of one of them, and straightens it
grid_spacing            finds the grid
thin_walls, tile_walls  read the walls, and fail if they do not match the picture
outlined_corridors      does the same for corridors that are drawn as outlines
coloured_ends           finds the start and the goal
best_reading            repeats this with each guess at what is wall; `score_reading` ranks them
cell_colours            lists the colours, and applies the roles that the user gave them
explain_failure         says why, if no guess worked
"""

from dataclasses import replace
from itertools import count

from everyway.formats.readers.assumptions import Note
from everyway.formats.readers.choose_ends import choose_ends
from everyway.formats.readers.data_types import DEFAULT_OPTIONS, Options, Plan, Reading
from everyway.formats.readers.image.best_reading import Search
from everyway.formats.readers.image.cell_colours import (
    cell_colours,
    chosen_roles,
    ends_stand_out,
    named_colours,
    with_colours,
)
from everyway.formats.readers.image.colours import brightness_and_tints, no_tints
from everyway.formats.readers.image.even_lighting import even_lighting
from everyway.formats.readers.image.explain_failure import explain_failure
from everyway.formats.readers.image.find_objects import within_paper
from everyway.formats.readers.image.pixel_arithmetic import INK, Box, Plane
from everyway.formats.readers.image.pixels import Pixels
from everyway.formats.readers.image.remove_floor_shading import is_shaded, lines_only
from everyway.formats.readers.image.score_reading import Candidate
from everyway.formats.readers.tile_map import FLOOR, GOAL, START, WALL, Tiles, read_tiles
from everyway.maze import BLOCKED, Work, make_grid
from everyway.maze.limits import MAX_CELLS
from everyway.maze.work import relay

__all__ = ["Pixels", "read_picture"]

_ROLES = bytes(WALL if open_sides == BLOCKED else FLOOR for open_sides in range(256))
_NO_GRID = "round", "slanted", "too fine", "no grid", "no frame"
_COLOURED = Note("coloured floor")
_USUAL_STEPS = 400


def read_picture(pixels: Pixels, options: Options = DEFAULT_OPTIONS) -> Work[Reading]:
    """Read the maze in a picture. Raise Fault if the picture does not clearly show one."""
    steps = count()  # how many guesses it will take is not known
    return relay(_find_maze(pixels, options), lambda _: 1 - 1 / (1 + next(steps) / _USUAL_STEPS))


def _find_maze(pixels: Pixels, options: Options) -> Work[Reading]:
    brightness, tints = yield from brightness_and_tints(pixels)
    paper = within_paper(brightness)
    brightness, tints = brightness.crop(paper), tints.crop(paper)

    def search_for_walls(light: bool) -> Work[tuple[Search, Candidate | None]]:
        evened = yield from even_lighting(brightness.inverted() if light else brightness)
        search = Search(evened, tints, pixels.photo)
        return search, (yield from search.find())

    light = options.swap or "light" in options.wall
    search, best = yield from search_for_walls(light)
    evened = search.brightness  # a shadow is no shading
    settled = search.mazes or (best and best.penalty == 0)
    if not (settled or light or "dark" in options.wall):
        inverted, other = yield from search_for_walls(light=True)
        if other and other.justifies_light_walls and (not best or other.penalty < best.penalty):
            best, light = other, True
        elif not best and search.is_mostly_ink and not inverted.is_mostly_ink:
            search, light = inverted, True

    def colours_of(found: Candidate) -> Work[list[str]]:
        corners = [(paper.left + x, paper.top + y) for x, y in found.corners]
        return cell_colours(pixels, corners, found.plan.grid, options)

    colours = (yield from colours_of(best)) if best else []
    forced = options.swap or "light" in options.wall
    if not (forced or search.mazes) and _may_be_shaded(best, evened, colours, options):
        lines = yield from lines_only(pixels, paper, brightness)
        other = yield from Search(lines, no_tints(lines), False).find()
        if other and not other.plan.grid.tiled and (not best or other.improves_on(best)):
            best, light = _with_ends_of(best, other, colours), False
            colours = yield from colours_of(best)
    if best:
        return _finish_reading(best, light, pixels, paper, colours, options)
    refusal = yield from explain_failure(search.first_ink, search.refusals)
    meant = options.start and options.goals and refusal.notes[0].kind in _NO_GRID
    if meant and search.first_ink and len(pixels.red) == paper.area <= MAX_CELLS:
        return _read_pixels_as_tiles(search.first_ink, light, options)
    raise refusal


def _may_be_shaded(
    best: Candidate | None, brightness: Plane, colours: list[str], options: Options
) -> bool:
    """Return whether the picture's floor may be shaded, so that its dark parts look like wall.

    If so, it is worth reading again with the shading removed. `best` is the maze read from it so
    far, or None, and `colours` has the colour of each of that maze's cells.
    """
    if not best:
        return is_shaded(brightness)
    plan, chosen = best.plan, chosen_roles(colours, options)
    blocked = {c for c, sides in zip(colours, plan.open_sides, strict=False) if sides == BLOCKED}
    if not plan.grid.tiled and any(chosen.get(colour, "wall") != "wall" for colour in blocked):
        return True
    is_plain = plan.grid.tiled or not (best.pieces[1:] or blocked or _COLOURED in plan.assumed)
    return not (is_plain and best.penalty < 1) and is_shaded(brightness)


def _with_ends_of(coloured: Candidate | None, plain: Candidate, colours: list[str]) -> Candidate:
    """Return the maze `plain`, with its start and goal taken from the maze `coloured`.

    Both were read from one picture, but for `plain` the floor's shading was removed first, which
    may have erased the spots that mark the ends. They are taken only if they stand out from their
    neighbours in `colours`, which has each cell's original colour.
    """
    plan = replace(plain.plan, assumed=(*plain.plan.assumed, Note("shaded floor")))
    if coloured and coloured.plan.grid == plan.grid and ends_stand_out(coloured.plan, colours):
        notes = (note for note in coloured.plan.assumed if "role" in note.facts)
        plan = replace(
            plan,
            starts=coloured.plan.starts,
            goals=coloured.plan.goals,
            assumed=(*plan.assumed, *notes),
        )
    return plain._replace(plan=plan)


def _finish_reading(
    best: Candidate, light: bool, pixels: Pixels, paper: Box, colours: list[str], options: Options
) -> Reading:
    corner, across, down = (
        ((paper.left + x) / pixels.width, (paper.top + y) / pixels.height) for x, y in best.corners
    )
    notes = [Note("light wall" if light else "dark wall")]
    if max(*corner, 1 - across[0], 1 - down[1]) > 0.5 / min(best.plan.grid.size):
        notes.append(Note("margin"))
    if {*options.wall} - {"dark", "light"} and not named_colours(options):
        notes.append(Note("no symbols"))
    plan = replace(best.plan, assumed=(*notes, *best.plan.assumed))
    if best.is_in_pieces and not (options.roles or options.swap):
        pieces = Note("in pieces", count=len(best.pieces))
        plan = replace(plan, unexplained=(*plan.unexplained, pieces))
    plan = with_colours(plan, colours, options)
    if plan.grid.tiled:
        reading = read_tiles(
            _tiles(plan, light or bool(options.wall)), replace(options, swap=False)
        )
    else:
        reading = choose_ends(plan, options)
    return replace(
        reading,
        can_swap=options.swap or (reading.can_swap and not light),
        corners=(corner, down, across) if options.transpose else (corner, across, down),
    )


def _tiles(plan: Plan, is_settled: bool) -> Tiles:
    roles = bytearray(plan.open_sides.translate(_ROLES))
    for cells, role in (plan.starts, START), (plan.goals, GOAL):
        for tile in cells:
            roles[tile] = role
    hint = None if is_settled else Note("maybe light wall")
    return Tiles(
        plan.form,
        plan.grid,
        bytes(roles),
        plan.assumed,
        hint,
        plan.rules,
        plan.found,
        plan.unexplained,
    )


def _read_pixels_as_tiles(ink: Plane, light: bool, options: Options) -> Reading:
    """Read a maze in which each pixel is one tile, as a last resort when no grid is found.

    `ink` is a mask of the wall pixels. The user is told that walls were taken to be light if
    `light`, and otherwise dark.
    """
    grid = make_grid("tiles", (ink.width, ink.height))
    notes = Note("light wall" if light else "dark wall"), Note("pixel tiles")
    tiles = Tiles("picture", grid, ink.data.replace(INK, bytes([WALL])), notes)
    return replace(read_tiles(tiles, replace(options, swap=False)), can_swap=True)
