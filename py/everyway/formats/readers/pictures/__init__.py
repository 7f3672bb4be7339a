"""Mazes in pictures: drawings, screenshots, scans and photos. See docs/formats.md.

pixels   what the host decoded
light    is evened out
colours  are separated into floor, walls and marks
frames   finds the outer wall, and straightens what it holds
spacing  finds the lattice
lines    reads thin walls, and `blocks` tiles; each refuses what the picture does not bear out
marks    finds the ends
search   tries all this with each guess at what is wall, and `causes` says why none worked
"""

from dataclasses import replace

from everyway.formats.readers.ends.settling import settle
from everyway.formats.readers.notes import Note
from everyway.formats.readers.pictures.causes import explaining
from everyway.formats.readers.pictures.colours import splitting
from everyway.formats.readers.pictures.pixels import Pixels
from everyway.formats.readers.pictures.planes import Plane
from everyway.formats.readers.pictures.search import Candidate, Search
from everyway.formats.readers.plans import AS_IT_IS, Options, Reading
from everyway.formats.readers.tiles import FLOOR, GOAL, START, WALL, Tiles, read_tiles
from everyway.maze import BLOCKED, Work, make_grid
from everyway.maze.limits import MAX_CELLS
from everyway.maze.work import relay

__all__ = ["Pixels", "read_picture"]

_ROLES = bytes(WALL if doors == BLOCKED else FLOOR for doors in range(256))
_NO_LATTICE = "round", "slanted", "too fine", "no grid", "no frame"
_USUAL_STEPS = 1500


def read_picture(pixels: Pixels, options: Options = AS_IT_IS) -> Work[Reading]:
    """The maze in a picture. Raises Fault rather than give one that the picture does not show."""
    steps = iter(range(1 << 30))  # how many guesses it will take is not known
    return relay(_reading(pixels, options), lambda _: 1 - 1 / (1 + next(steps) / _USUAL_STEPS))


def _reading(pixels: Pixels, options: Options) -> Work[Reading]:
    brightness, tints = yield from splitting(pixels)
    search = Search(brightness, tints, pixels.photo)
    light = options.swap or "light" in options.wall
    best = yield from search.finding(light)
    if not (light or "dark" in options.wall or (best and best.oddness == 0)):
        other = yield from search.finding(light=True)
        if other and other.credible and (not best or other.oddness < best.oddness):
            best = other
    if best:
        return _settled(best, pixels, options)
    refusal = yield from explaining(search.inks[0] if search.inks else None, search.refusals)
    meant = options.start and options.goals and len(pixels.red) <= MAX_CELLS
    if meant and refusal.notes[0].kind in _NO_LATTICE:
        return _of_pixels(search.inks[0], light, options)
    raise refusal


def _settled(best: Candidate, pixels: Pixels, options: Options) -> Reading:
    plan, (corner, across, down) = best.plan, best.corners
    notes = [Note("light wall" if best.light else "dark wall")]
    cell = (across[0] - corner[0]) / plan.grid.columns
    if max(*corner, pixels.width - across[0], pixels.height - down[1]) > cell / 2:
        notes.append(Note("margin"))
    if {*options.wall} - {"dark", "light"}:
        notes.append(Note("no symbols"))
    plan = replace(plan, assumed=(*notes, *plan.assumed))
    if plan.grid.shape == "tiles":
        roles = bytearray(plan.doors.translate(_ROLES))
        for cells, role in (plan.starts, START), (plan.goals, GOAL):
            for tile in cells:
                roles[tile] = role
        hint = None if best.light else Note("maybe light wall")
        tiles = Tiles(plan.form, plan.grid, bytes(roles), plan.assumed, hint)
        reading = read_tiles(tiles, replace(options, swap=False))
    else:
        reading = settle(plan, options)
    corners = (corner, down, across) if options.transpose else (corner, across, down)
    return replace(
        reading,
        can_swap=options.swap or (reading.can_swap and not best.light),
        corners=tuple((x / pixels.width, y / pixels.height) for x, y in corners),
    )


def _of_pixels(ink: Plane, light: bool, options: Options) -> Reading:
    """A tile for each pixel, for a user who has said where the ends are."""
    grid = make_grid("tiles", (ink.width, ink.height))
    notes = Note("light wall" if light else "dark wall"), Note("pixel tiles")
    tiles = Tiles("picture", grid, ink.mapped(lambda value: WALL * bool(value)).data, notes)
    return replace(read_tiles(tiles, replace(options, swap=False)), can_swap=True)
