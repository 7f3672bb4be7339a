"""Trying each way to see a picture, and keeping the reading that looks most like a maze.

Which colour is wall, how dark a wall must be, and which part of the picture is the maze are all
guesses. A wrong one is cheap, since its reading will not agree with the picture.
"""

from dataclasses import dataclass, field
from typing import NamedTuple

from everyway.formats.readers.notes import Fault, fault
from everyway.formats.readers.pictures.blocks import reading_blocks
from everyway.formats.readers.pictures.colours import (
    Layers,
    Palette,
    floor_of,
    palettes,
    separating,
)
from everyway.formats.readers.pictures.findings import Finding
from everyway.formats.readers.pictures.frames import Frame, finding_boxes, frame_in
from everyway.formats.readers.pictures.light import evening
from everyway.formats.readers.pictures.lines import reading_lines
from everyway.formats.readers.pictures.marks import marking
from everyway.formats.readers.pictures.planes import INK, Plane
from everyway.formats.readers.pictures.spacing import usual_runs
from everyway.formats.readers.plans import Plan
from everyway.maze import BLOCKED, Maze, Point, Work
from everyway.maze.distances import UNREACHED, measuring

_LEVELS = 0.5, 0.25, 0.1  # of the contrast, above which a pixel is ink
_FAINTEST = 12
_LARGEST_SEARCHED = 40_000  # cells; a larger maze is taken to be in one piece
_WHOLE, _SHATTERED = 0.9, 0.25  # the share of the floor that hangs together


class Candidate(NamedTuple):
    plan: Plan
    found: Finding
    corners: list[Point]  # top left, top right, bottom left, in pixels
    light: bool  # its walls are lighter than its floor
    joined: float  # the share of its floor that lies in one piece

    @property
    def oddness(self) -> float:
        """0 for a maze as most are drawn: walled, with two ends, and all of it within reach."""
        found, gaps = self.found, len(self.plan.openings)
        marked = self.plan.starts and self.plan.goals
        closed = 1 if found.backed else 0 if marked else 0.5
        border = 3 if not found.walled else 2 if gaps > 2 else 0 if gaps else closed
        border = min(border, 1.5) if found.ruled else border
        return border + (self.joined < _WHOLE)

    @property
    def credible(self) -> bool:
        """Dark is wall by custom, so tiles are read the other way only if that makes a maze."""
        tiles, doors = self.plan.grid.shape == "tiles", self.plan.doors
        walled = self.found.walled and self.found.backed <= len(self.plan.openings) <= 2
        if not (self.light and tiles):
            return True
        share = doors.count(BLOCKED) / len(doors)
        return self.joined >= _WHOLE and (share < 0.4 or (walled and share < 0.75))


class _View(NamedTuple):
    brightness: Plane  # evened, and inverted if the walls are light
    palette: Palette
    light: bool


@dataclass
class Search:
    brightness: Plane
    tints: Plane
    photo: bool
    refusals: list[Fault] = field(default_factory=list)  # of the readings that failed, in order
    inks: list[Plane] = field(default_factory=list)  # the masks that were tried

    def finding(self, light: bool) -> Work[Candidate | None]:
        """The best reading with light walls, or with dark."""
        brightness = self.brightness.mapped((255).__sub__) if light else self.brightness
        brightness = yield from evening(brightness)
        found: list[Candidate] = []
        for palette in palettes(brightness, self.tints):
            view = _View(brightness, palette, light)
            layers = yield from separating(brightness, self.tints, palette, self.photo)
            for level in sorted({max(_FAINTEST, s * palette.contrast) for s in _LEVELS})[::-1]:
                if candidate := (yield from self._finding_at(view, layers, level)):
                    found.append(candidate)
                    if candidate.oddness < 2:
                        return candidate
            if found:
                break
        return min(found, key=lambda candidate: candidate.oddness, default=None)

    def _finding_at(self, view: _View, layers: Layers, level: float) -> Work[Candidate | None]:
        ink = layers.walls.above(level)
        if INK not in ink.data:
            return None
        self.inks = self.inks or [ink]
        boxes = yield from finding_boxes(ink)
        frames = []
        for box in boxes:
            frames.append(frame_in(ink, box))
            yield
        best, taken = None, None
        if not (frames and frames[0] and (frames[0].tilted or frames[0] == Frame(boxes[0]))):
            whole = Frame(ink.box)
            best = yield from self._trying(view, layers, whole, level, framed=False)
            if best and not best.found.ringed:
                return best
        for frame in filter(None, frames):
            beside = taken and not frame.box.meets(taken)
            if best and not (2 * frame.box.area > taken.area if beside else best.found.ringed):
                continue
            brightness = yield from frame.straightening(view.brightness)
            tints = yield from frame.straightening(self.tints)
            floor, tint = floor_of(brightness, tints)
            palette = view.palette
            if (contrast := palette.contrast + floor - palette.floor) > palette.contrast / 2:
                palette = Palette(floor, contrast, tint, palette.wall_tint)
            within = yield from separating(brightness, tints, palette, self.photo)
            found = yield from self._trying(view, within, frame, level, framed=True)
            if not found or (frame.box != boxes[0] and not _stands_alone(found)):
                continue
            if beside:
                raise fault("several pictures")
            if not best or not (best.plan.openings and best.found.walled):
                best, taken = found, frame.box
        return best

    def _trying(
        self, view: _View, layers: Layers, frame: Frame, level: float, framed: bool
    ) -> Work[Candidate | None]:
        try:
            found = yield from _reading(layers, layers.walls.above(level), framed)
            plan = yield from marking(found, layers)
            joined = yield from _joining(plan)
            if joined < _SHATTERED and plan.grid.shape != "tiles":
                raise fault("no grid")
        except Fault as refusal:
            if framed or refusal.notes[0].kind == "too many cells":
                self.refusals.append(refusal)
            return None
        xs, ys, size = found.xs, found.ys, layers.walls
        places = (xs[0], ys[0]), (xs[-1], ys[0]), (xs[0], ys[-1])
        corners = [frame.point(x / size.width, y / size.height) for x, y in places]
        return Candidate(plan, found, corners, view.light, joined)


def _reading(layers: Layers, ink: Plane, framed: bool) -> Work[Finding]:
    walls, floors = usual_runs(ink)
    if not (walls.much and floors.much):
        raise fault("no grid")
    lines: Finding | Fault | None = None
    if framed and floors.much >= max(3, 1.5 * walls.often):
        try:
            lines = yield from reading_lines(layers, ink, walls.often, floors.much)
            if BLOCKED not in lines.plan.doors:  # else they may be grid lines between tiles
                return lines
        except Fault as refusal:
            lines = refusal
    try:
        return (yield from reading_blocks(layers, ink, walls, floors, framed))
    except Fault:
        if isinstance(lines, Finding):
            return lines
        if lines:
            raise lines from None
        raise


def _stands_alone(found: Candidate) -> bool:
    """Whether a part of the picture is a maze of its own, rather than an icon or one room."""
    plan = found.plan
    least = 49 if plan.grid.shape == "tiles" else 9
    return found.found.ruled or (
        len(plan.grid) >= least and found.found.walled and found.joined > 0.5
    )


def _joining(plan: Plan) -> Work[float]:
    """The share of the floor in its largest piece, as far as a few tries find it."""
    if len(plan.doors) > _LARGEST_SEARCHED:
        return 1
    floor = [cell for cell, doors in enumerate(plan.doors) if doors != BLOCKED]
    most = 0
    for seed in floor[len(floor) // 8 :: len(floor) // 4 + 1]:
        if 2 * most <= len(floor):
            steps = yield from measuring(Maze(plan.grid, plan.doors, seed, (seed,)), [seed])
            most = max(most, len(steps) - steps.count(UNREACHED))
    return most / max(1, len(floor))
