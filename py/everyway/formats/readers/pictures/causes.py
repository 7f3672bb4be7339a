"""Why a picture could not be read."""

from math import hypot
from statistics import median

from everyway.formats.readers.notes import Fault, fault
from everyway.formats.readers.pictures.frames import trimmed
from everyway.formats.readers.pictures.planes import INK, Plane
from everyway.formats.readers.pictures.spacing import finding_peaks, usual_runs
from everyway.maze import Work

_TELLING = "too many cells", "unclear wall", "unclear walls"
_STRAIGHT = 0.5  # of all edges


def explaining(ink: Plane | None, refusals: list[Fault]) -> Work[Fault]:
    """The cause that the ink's own shape shows, or else that of the reading that got furthest."""
    box = ink and trimmed(ink, ink.box)
    if not (ink and box):
        return fault("one shade")
    ink = ink.cut(box)
    if _is_round(ink):
        return fault("round")
    walls, floors = usual_runs(ink)
    size = max(walls.often, floors.often, 8)
    peaks = yield from finding_peaks(ink.rows, 2 * size)
    edges = sum((line.count(b"\0\xff") + line.count(b"\xff\0")) for line in ink.columns)
    if sum(peaks.values()) < _STRAIGHT * edges:
        return fault("slanted" if max(walls.much, floors.much) > 2 else "too fine")
    for kind in _TELLING:
        for refusal in refusals:
            if refusal.notes[0].kind == kind:
                return refusal
    return fault("no grid" if refusals else "no frame")


def _is_round(ink: Plane) -> bool:
    """Whether the outermost ink lies on a circle or an ellipse."""
    misses = [
        abs(hypot(1 - 2 * line.find(INK) / len(line), 1 - 2 * (at + 0.5) / len(lines)) - 1)
        for lines in (ink.rows, ink.columns)
        for at, line in enumerate(lines)
    ]
    return median(misses) < 0.02
