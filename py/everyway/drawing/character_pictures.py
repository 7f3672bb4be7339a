"""Six pairs of pictures, a character and its goal, to replace the player's dot and the star.

They are in hundredths of a cell around (0, 0), for `primitives.placed` to move into place.
"""

from typing import NamedTuple

from everyway.drawing.primitives import Fill, Picture, Stroke, oval

_INK, _WHITE, _PINK, _GOLD = "#232640", "#ffffff", "#ff9dbd", "#ffc629"


class Theme(NamedTuple):
    hero: str
    goal: str
    edge: str  # the colour of the corridors' sides
    hero_art: Picture
    goal_art: Picture


def _part(path: str, colour: str) -> Picture:
    """Return the SVG `path` filled with `colour`, with one dark outline round all its shapes."""
    return [Stroke(path, _INK, 8), Fill(path, colour)]


def _eyes(apart: float, y: float) -> Fill:
    return Fill(oval(-apart, y, 3.6, 4.4) + oval(apart, y, 3.6, 4.4), _INK)


_BEE = [
    *_part(oval(-11, -25, 10, 15), "#e3f4ff"),
    *_part(oval(7, -26, 10, 15), "#e3f4ff"),
    Fill("M-30 1L-47 9L-30 16Z", _INK),
    *_part(oval(0, 8, 33, 24), _GOLD),
    Stroke("M-18 -9Q-24 8 -18 25M-1 -13Q-7 8 -1 29", _INK, 8),
    Fill(oval(19, 2, 3.8, 4.4), _INK),
    Stroke("M16 15Q22 20 27 13", _INK, 3),
]
_PETALS = (0, -24), (23, -7), (14, 20), (-14, 20), (-23, -7)
_FLOWER = [
    *_part("".join(oval(x, y, 16) for x, y in _PETALS), "#ff7fb2"),
    Stroke("".join(f"M0 0L{x} {y}" for x, y in _PETALS), _WHITE, 4, 0.55),
    *_part(oval(0, 0, 9), _GOLD),
]
_MOUSE = [
    *_part(oval(-24, -19, 17) + oval(24, -19, 17), "#c3c6d6"),
    Fill(oval(-24, -19, 10) + oval(24, -19, 10), _PINK),
    *_part("M-25 2C-25 -24 25 -24 25 2C25 18 10 33 0 33C-10 33 -25 18 -25 2Z", "#c3c6d6"),
    _eyes(10, 4),
    Stroke("M-12 20L-38 16M-12 24L-35 30M12 20L38 16M12 24L35 30", _INK, 2.5),
    Fill(oval(0, 23, 6, 5), "#d6447c"),
]
_CHEESE = [
    *_part("M-37 -2L12 -29Q33 -21 37 -2L37 28L-37 28Z", _GOLD),
    Fill("M-37 -2L12 -29Q33 -21 37 -2Z", "#ffe590"),
    Stroke("M-37 -2L37 -2", _INK, 3),
    Fill(oval(-20, 14, 7) + oval(4, 18, 5) + oval(22, 10, 7) + oval(10, -14, 7, 4), "#d98c00"),
]
_RABBIT = [
    *_part(oval(-13, -22, 9, 22) + oval(13, -22, 9, 22) + oval(0, 15, 27, 23), _WHITE),
    Fill(oval(-13, -24, 4, 14) + oval(13, -24, 4, 14), _PINK),
    Fill(oval(-18, 21, 5, 4) + oval(18, 21, 5, 4), _PINK, 0.7),
    _eyes(11, 10),
    Stroke("M-7 27Q-2 30 0 22Q2 30 7 27", _INK, 2.5),
    Fill(oval(0, 19, 4.5, 3.4), "#d6447c"),
]
_CARROT = [
    *_part(
        "M12 -12Q2 -30 14 -40Q23 -34 21 -25Q28 -36 37 -35"
        "Q36 -26 26 -20Q36 -22 40 -12Q28 -3 12 -12Z",
        "#46b85a",
    ),
    *_part("M-35 36Q-26 4 -5 -16C8 -27 27 -8 16 5Q-4 27 -35 36Z", "#ff8a2b"),
    Stroke("M-9 -10L-1 -2M-1 19L-8 12M-22 11L-17 16", _INK, 3),
]
_DOG = [
    *_part(oval(0, 1, 27, 30), "#e8b677"),
    *_part("M-15 -28C-36 -33 -46 -2 -37 11C-27 17 -21 -6 -15 -28Z", "#8f5630"),
    *_part("M15 -28C36 -33 46 -2 37 11C27 17 21 -6 15 -28Z", "#8f5630"),
    Fill(oval(0, 16, 16, 14), _WHITE),
    Fill(oval(0, 26, 5.5, 8), "#f0608f"),
    _eyes(11, -6),
    Stroke("M-10 19Q-3 25 0 15Q3 25 10 19", _INK, 3),
    Fill(oval(0, 9, 7.5, 5.5), _INK),
]
_KNOBS = (-29, 12), (-17, 28), (29, -12), (17, -28)
_BONE = _part(
    "".join(oval(x, y, 11) for x, y in _KNOBS) + "M-27 13L16 -25L27 -13L-16 25Z", "#fff5df"
)
_ROCKET = [
    Fill("M-11 22Q-10 38 0 48Q10 38 11 22Z", "#ff8a2b"),
    Fill("M-5 22L0 38L5 22Z", "#ffe590"),
    *_part("M-14 -2Q-31 10 -29 30L-12 19L12 19L29 30Q31 10 14 -2Z", "#e8435a"),
    *_part("M0 -43C21 -26 21 2 13 22L-13 22C-21 2 -21 -26 0 -43Z", _WHITE),
    Fill("M0 -43Q9 -35 13 -24L-13 -24Q-9 -35 0 -43Z", "#e8435a"),
    *_part(oval(0, -6, 6.5), "#5cc8ff"),
]
_RING = "M-24 -1C-58 24 -32 30 4 12C42 -7 52 -29 21 -16"
_PLANET = [
    *_part(oval(0, 0, 26), "#a985ff"),
    Fill(oval(-9, -11, 6) + oval(8, -15, 3.5), _WHITE, 0.5),
    Stroke(_RING, _INK, 13),
    Stroke(_RING, _GOLD, 6),
]
_SHIP = [
    Stroke("M0 -40L0 14", _INK, 5),
    *_part("M6 -33Q29 -20 31 3L6 3ZM-6 -23L-6 3L-26 3Q-20 -14 -6 -23Z", _WHITE),
    Fill("M0 -45L-19 -39L0 -32Z", "#e8435a"),
    *_part("M-37 14L37 14Q32 34 19 34L-19 34Q-32 34 -37 14Z", "#c9703a"),
    Fill(oval(-15, 23, 3.5) + oval(0, 23, 3.5) + oval(15, 23, 3.5), _WHITE),
]
_TREASURE = [
    *_part("M-33 28L-33 -8Q-33 -28 -15 -28L15 -28Q33 -28 33 -8L33 28Z", "#b5652f"),
    Fill("M-24 -26L-15 -28L-15 28L-24 28ZM24 -26L15 -28L15 28L24 28Z", _GOLD),
    Stroke("M-33 -3L33 -3", _INK, 4),
    *_part("M-5 -8L5 -8L5 9L-5 9Z", _GOLD),
    Stroke("M0 -1L0 3", _INK, 3.5),
]

THEMES = {
    "bee": Theme("bee", "flower", "#2a8a4a", _BEE, _FLOWER),
    "mouse": Theme("mouse", "cheese", "#a5673a", _MOUSE, _CHEESE),
    "rabbit": Theme("rabbit", "carrot", "#5f8a1c", _RABBIT, _CARROT),
    "dog": Theme("dog", "bone", "#b5483a", _DOG, _BONE),
    "rocket": Theme("rocket", "planet", "#5b4bc4", _ROCKET, _PLANET),
    "ship": Theme("ship", "treasure", "#1677b8", _SHIP, _TREASURE),
}


def in_greys(art: Picture) -> Picture:
    def grey(colour: str) -> str:
        red, green, blue = bytes.fromhex(colour[1:])
        level = 0 if colour == _INK else round(0.3 * red + 0.59 * green + 0.11 * blue)
        return "#" + f"{level:02x}" * 3

    return [shape._replace(colour=grey(shape.colour)) for shape in art]
