"""Try each way to interpret a picture, and keep the result that looks most like a maze.

Which colour is wall, how dark a wall must be, and which part of the picture is the maze are all
guesses. A wrong guess costs only time, since the walls that it gives will not match the picture. A
result looks like a maze if it is walled in, has a start and a goal, and its floor is all connected.
"""

from dataclasses import dataclass, field
from operator import eq

from everyway.formats.readers.assumptions import Fault, fault
from everyway.formats.readers.image.colours import Layers, Palette, palettes, separate_layers
from everyway.formats.readers.image.find_objects import find_boxes, without_table
from everyway.formats.readers.image.grid_spacing import pitch
from everyway.formats.readers.image.outer_wall import Frame, frame_in
from everyway.formats.readers.image.pixel_arithmetic import INK, Box, Plane
from everyway.formats.readers.image.score_reading import Candidate, read_candidate
from everyway.maze import Work

_LEVELS = 0.5, 0.25, 0.1  # of the contrast, above which a pixel is ink
_FAINTEST = 12
_MOST_FRAMES = 8
_SPECK = 6  # pixels
_ICON = 0.05  # of a maze's area; a smaller one beside it is only decoration
_GOOD_ENOUGH = 2  # a candidate less odd than this ends the search


def _levels(layers: Layers) -> list[float]:
    """Return the darkness thresholds to try for telling wall pixels from floor, highest first.

    Of thresholds that would select the same pixels of the picture `layers`, only one is kept.
    """
    shades = set(layers.walls.sample())
    levels = [max(_FAINTEST, share * layers.contrast) for share in reversed(_LEVELS)]
    return [*{sum(shade > level for shade in shades): level for level in levels}.values()][::-1]


@dataclass
class Search:
    """A search of a picture for a maze with dark walls. For light walls, invert the picture."""

    brightness: Plane
    tints: Plane
    photo: bool
    mazes: list[Box] = field(default_factory=list)  # if the picture shows more than one
    unreadable: list[Box] = field(default_factory=list)  # mazes with a wall that could not be read
    first_ink: Plane | None = None  # these two are kept to explain a failure
    refusals: list[Fault] = field(default_factory=list)

    @property
    def is_mostly_ink(self) -> bool:
        ink = self.first_ink
        return ink is None or 3 * ink.data.count(INK) > 2 * len(ink.data)

    def find(self) -> Work[Candidate | None]:
        fallback = None
        for palette in palettes(self.brightness, self.tints):
            layers = yield from separate_layers(self.brightness, self.tints, palette, self.photo)
            found = []
            for level in _levels(layers):
                if candidate := (yield from self._find_at_level(palette, layers, level)):
                    found.append(candidate)
                    if candidate.penalty < _GOOD_ENOUGH:
                        return candidate
                if self.mazes:
                    return None
            fallback = fallback or min(found, key=lambda each: each.penalty, default=None)
        return fallback

    def _find_at_level(
        self, palette: Palette, layers: Layers, level: float
    ) -> Work[Candidate | None]:
        """Return the maze found by taking pixels darker than `level` as wall, or None.

        It is None also if the picture shows several mazes. `palette` is the guess at the floor and
        wall colours, and `layers` the picture split up by that guess.
        """
        ink = layers.walls.above(level)
        self.first_ink = self.first_ink or ink
        whole, frames = ink.ink_box(ink.box), (yield from self._find_frames(ink))
        best = None
        if whole and Frame(whole) not in frames:
            best = yield from self._try_reading(layers, level, Frame(ink.box), framed=False)
            # A tilted grid may pass for an upright one, and dense specks may seem tilted.
            if best and frames and frames[0].tilted and pitch(best.found.xs) >= _SPECK:
                best = None
        mazes: list[Frame] = []
        for frame in frames:
            # A part of a maze that was refused must not pass for the whole.
            if any(
                frame.box.overlaps(box) and frame.box.area < 0.8 * box.area
                for box in self.unreadable
            ):
                continue
            beside = [maze for maze in mazes if not frame.box.overlaps(maze.box)]
            rival = any(frame.box.area > _ICON * maze.box.area for maze in beside)
            # No wall runs round a frame at the edge of the ink, so `best` may include bare paper.
            exposed = whole and 0 < sum(map(eq, frame.box, whole)) < 4
            if not rival and (beside or (best and not (exposed or best.may_hold_another))):
                continue
            within = yield from self._within(frame, palette)
            found = yield from self._try_reading(within, level, frame)
            if not (found and (frame.box == whole or found.stands_alone)):
                continue
            if found.is_cut_from_a_grid(layers.walls, _FAINTEST):
                continue
            if rival and not any(frame.box.overlaps(box) for box in self.mazes):
                self.mazes = [*(self.mazes or [beside[0].box]), frame.box]
            if not mazes and frame.box != whole:  # a large maze hides small ones from the search
                frames += yield from self._find_frames(ink.erased(frame.box))
            mazes.append(frame)
            if not best or (
                best.found.floor_ring and not (best.found.walled and best.plan.openings)
            ):
                best = found
        if self.mazes:
            self.refusals.append(fault("several pictures", count=len(self.mazes)))
        return None if self.mazes else best

    def _find_frames(self, ink: Plane) -> Work[list[Frame]]:
        on_a_table = self.photo and all(row[:1] == INK for row in ink.rows[:: ink.height // 3 + 1])
        frames: list[Frame] = []
        for mask in [ink, without_table(ink)] if on_a_table else [ink]:
            most = len(frames) + _MOST_FRAMES
            for box in (yield from find_boxes(mask)):
                if len(frames) < most and (frame := frame_in(mask, box)) and frame not in frames:
                    frames.append(frame)
                yield None
        return frames

    def _within(self, frame: Frame, palette: Palette) -> Work[Layers]:
        brightness = yield from frame.straighten(self.brightness)
        tints = yield from frame.straighten(self.tints)
        palette = palette.with_floor_of(brightness, tints)
        return (yield from separate_layers(brightness, tints, palette, self.photo))

    def _try_reading(
        self, layers: Layers, level: float, frame: Frame, framed: bool = True
    ) -> Work[Candidate | None]:
        try:
            return (yield from read_candidate(layers, level, frame, framed))
        except Fault as refusal:
            kind = refusal.notes[0].kind
            if framed and kind == "unclear wall":
                self.unreadable.append(frame.box)
            # The grain of a photo can look like millions of tiles.
            if not self.photo if kind == "too many cells" else framed or kind == "unclear crossing":
                self.refusals.append(refusal)
            return None
