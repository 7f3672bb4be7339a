"""The game's sounds, as notes, and whether they are to be played."""

from typing import NamedTuple

from everyway.links.link import Link

_PENTATONIC = (0, 2, 4, 7, 9)  # any notes of this scale sound well together
_STEP_NOTES = 12


class Note(NamedTuple):
    pitch: float  # in semitones above middle C
    seconds: float
    delay: float = 0.0
    volume: float = 0.12
    slide: float = 0.0  # semitones, by its end


class Sound(NamedTuple):
    notes: tuple[Note, ...]
    buzz: tuple[int, ...] = ()  # milliseconds of vibration and of rest, in turn


BUMP = Sound((Note(-10, 0.11, volume=0.25, slide=-8),), (14,))
GEM = Sound((Note(24, 0.12), Note(31, 0.32, 0.07)), (10,))
SIGN = Sound((Note(19, 0.08), Note(24, 0.18, 0.05)), (8,))
WRONG = Sound((Note(-1, 0.13, volume=0.18), Note(-6, 0.22, 0.11, 0.18)), (25, 40, 25))
PORTAL = Sound((Note(5, 0.24, slide=22),), (10,))
FOUND = Sound((Note(12, 0.14), Note(16, 0.14, 0.08), Note(19, 0.3, 0.16)), (20,))
WIN = Sound(
    (
        *(Note(pitch, 0.2, 0.08 * beat) for beat, pitch in enumerate((7, 12, 16, 19))),
        *(Note(pitch, 0.65, 0.34, 0.08) for pitch in (12, 16, 19, 24)),
    ),
    (30, 50, 30, 50, 90),
)


def step(share: float) -> Sound:
    """Return a footstep's sound: one note, from the lowest (`share` = 0) to the highest (1)."""
    octave, degree = divmod(round(share * (_STEP_NOTES - 1)), len(_PENTATONIC))
    return Sound((Note(12 * octave + _PENTATONIC[degree], 0.09, volume=0.07),))


def is_sound_on(setting: str, link: Link) -> bool:
    """Return whether to play sounds, given the player's `setting`: "on", "off" or "auto".

    With "auto", sound is on unless `link` opens a set of mazes or a game embedded in another site.
    """
    return setting == "on" or (setting == "auto" and not link.pack and not link.embed)


def toggled(setting: str, link: Link) -> str:
    """Return what the sound `setting` becomes when Mute is pressed: "on", "off" or "auto".

    "auto" means on, except in homework and embedded games. So unmuting gives "on" if `link` opens
    one of those, and otherwise "auto".
    """
    if is_sound_on(setting, link):
        return "off"
    return "auto" if is_sound_on("auto", link) else "on"
