"""Pictures of the clues, start, goal and player, in hundredths of a cell around (0, 0).

A clue shows a rule on a cell, such as a gem for "visit this cell". The pictures differ by shape as
well as by colour, and so does a clue whose rule is "met", "broken" or neither yet.
`primitives.placed` moves one to its cell.
"""

from functools import cache, lru_cache

from everyway.drawing.character_pictures import THEMES, in_greys
from everyway.drawing.palette import LIGHT, Palette, blend
from everyway.drawing.primitives import Fill, Picture, Stroke, Text, oval

_WHITE, _BLACK = "#ffffff", "#000000"
_STAR = "M0 -35L10 -12L35 -9L16 8L22 33L0 20L-22 33L-16 8L-35 -9L-10 -12Z"
_GEM = "M-15 -22L15 -22L28 -6L0 27L-28 -6Z"
_STONE = "M-34 20C-36 -8 -22 -29 -2 -29C20 -29 35 -10 34 20Q34 29 24 29L-24 29Q-34 29 -34 20Z"
_CROSS = "M-10 -10L10 10M10 -10L-10 10"


@lru_cache(maxsize=512)
def symbol(name: str, palette: Palette, state: str = "") -> Picture:
    """Return the picture of the rule called `name`, or of the "start", "goal" or "player".

    `state` says whether the player's path has "met" the rule, "broken" it, or neither (""). For a
    portal it is the letter to show.
    """
    paper, ink, (first, second) = palette.paper, palette.ink, palette.hues
    if palette.theme and name in ("player", "goal"):
        theme = THEMES[palette.theme]
        art = theme.hero_art if name == "player" else theme.goal_art
        strokes = (shape for shape in art if isinstance(shape, Stroke))
        rim = [line._replace(colour=_WHITE, width=line.width + 7) for line in strokes]
        return in_greys([*rim, *art]) if palette.in_greys else [*rim, *art]
    match name, state:
        case "avoid", _:
            return _stone(palette, is_cracked=state == "broken")
        case "via" | "turn" | "straight" | "arrow", "broken":
            plate = {"via": _GEM, "straight": _square(25)}.get(name, oval(0, 0, 27))
            return [*_sign(plate, palette.wrong, paper), Stroke(_CROSS, paper, 7)]
        case "via", "met":
            tick = "M-10 1L-3 8L10 -8"
            return [*_plate(oval(0, 0, 24), palette), Stroke(tick, _on_white(palette).gem, 7.5)]
        case "via", _:
            return _gem(palette)
        case "turn" | "straight", "met":
            return passed_sign(name, palette, -1, 1j if name == "turn" else 1)
        case "turn", _:
            curl = "M11 9C5 17 -7 16 -12 8C-17 -1 -12 -13 -1 -14Q8 -14 13 -5M15 -15L14 -4L3 -5"
            return [*_sign(oval(0, 0, 28), palette.bend, paper), Stroke(curl, paper, 6)]
        case "straight", _:
            return [*_sign(_square(25), ink, paper), Stroke("M-15 0L15 0M0 -15L0 15", paper, 6)]
        case "arrow" | "moves", _:
            chevrons = "M-19 -16L-3 0L-19 16M4 -16L20 0L4 16"
            return [Stroke(chevrons, paper, 17), Stroke(chevrons, palette.bend, 9)]
        case "portal", _:
            return _portal(state or "A", palette)
        case "goal", _:
            shine = Fill("M0 -35L0 2L-35 -9L-10 -12ZM0 2L0 20L-22 33Z", _WHITE, 0.3)
            edge = Stroke(_STAR, paper, 17 if palette.corridors else 5)
            return [
                edge,
                Fill(_STAR, palette.gold),
                shine,
                Stroke(_STAR, _on_white(palette).ink, 5.5),
            ]
        case "start", _:
            hole = paper if palette.in_greys else _WHITE
            return [
                Fill(oval(0, 0, 30), first),
                Fill(oval(0, 0, 20 if palette.in_greys else 13), hole),
            ]
        case "player", _:
            return [
                Fill(oval(0, 0, 41), second, 0.22),
                Fill(oval(0, 0, 33), _WHITE),
                Fill(oval(0, 0, 26.5), second),
                Stroke("M-16 -6Q-13 -14 -5 -17", _WHITE, 5, 0.55),
            ]
    return _chip_symbol(name, palette)


def passed_sign(name: str, palette: Palette, way_in: complex, way_out: complex) -> Picture:
    """Return the picture of a satisfied clue, showing how the player's path crosses its cell.

    `name` is "turn" or "straight": what the path must do there. `way_in` and `way_out` point to the
    previous and next cells, as complex numbers of length 1.
    """
    ends = (f"{13 * way.real:.0f} {13 * way.imag:.0f}" for way in (way_in, way_out))
    line = "M{}Q0 0 {}".format(*ends)
    if name == "turn":
        return [*_plate(oval(0, 0, 25), palette), Stroke(line, _on_white(palette).bend, 7.5)]
    return [*_plate(_square(24), palette), Stroke(line, _on_white(palette).ink, 7.5)]


@cache
def bridge(palette: Palette) -> Picture:
    """Return a picture of a bridge, with the path beneath it running from left to right."""
    wood = palette.floor if palette.in_greys else blend(("#e0a868", palette.paper), 0.4)
    timber = palette.ink if palette.in_greys else "#a5672b"  # unlike a wall
    mouths = "M-50 -27C-84 -27 -84 27 -50 27ZM50 -27C84 -27 84 27 50 27Z"
    planks = "".join(f"M-46 {y}L46 {y}" for y in (-30, -10, 10, 30))
    rails = "M-61 -58Q-50 -52 -50 -38L-50 38Q-50 52 -61 58M61 -58Q50 -52 50 -38L50 38Q50 52 61 58"
    return [
        Fill(mouths, _BLACK, 0.7),
        Stroke(mouths, timber, 5),
        Fill("M-46 -50L46 -50L46 50L-46 50Z", wood),
        Stroke(planks, blend((wood, _BLACK), 0.25), 2.5),
        Stroke(rails, timber, 11),
    ]


def _chip_symbol(name: str, palette: Palette) -> Picture:
    """Return the icon for `name`, a rule that is not tied to one cell, such as "steps"."""
    ink, (first, second) = palette.ink, palette.hues
    match name:
        case "cover":
            return [
                Fill(_square(14, -16, -16) + _square(14, 16, -16) + _square(14, 16, 16), second),
                Fill(_square(14, -16, 16), first, 0.45),
            ]
        case "steps":
            soles = oval(-15, -2, 11, 17) + oval(15, -16, 11, 17)
            return [Fill(soles + oval(-14, 26, 8) + oval(14, 12, 8), second)]
        case "door":
            door = "M-21 30L-21 -9C-21 -38 21 -38 21 -9L21 30Z"
            return [Fill(door, first), Stroke(door, ink, 6), Fill(oval(9, 5, 4.5), ink)]
        case "bridge":
            under = Stroke("M0 -28L0 28", first, 20)
            deck = Fill("M-32 -15L32 -15L32 15L-32 15Z", palette.paper)
            return [under, deck, Stroke("M-30 -15L30 -15M-30 15L30 15", ink, 7)]
        case "routes":
            ends = Fill(oval(-22, -22, 11) + oval(22, 22, 11), ink)
            upper, lower = "M-22 -22L8 -22Q22 -22 22 -8L22 22", "M-22 -22L-22 8Q-22 22 -8 22L22 22"
            return [Stroke(upper, first, 11), Stroke(lower, second, 11), ends]
    raise KeyError(name)


def _gem(palette: Palette) -> Picture:
    return [
        *_sign(_GEM, palette.gem, palette.paper),
        Fill("M-15 -22L15 -22L28 -6L-28 -6Z", _WHITE, 0.3),
        Fill("M0 -22L11 -6L0 27L-11 -6Z", _WHITE, 0.38),
        Fill("M28 -6L0 27L11 -6Z", _BLACK, 0.16),
        Fill("M-15 -27Q-14 -19 -7 -18Q-14 -17 -15 -9Q-16 -17 -23 -18Q-16 -19 -15 -27Z", _WHITE),
    ]


def _stone(palette: Palette, is_cracked: bool) -> Picture:
    colour = palette.wrong if is_cracked else palette.stone
    return [
        Fill(_STONE, blend((colour, _BLACK), 0.22)),
        Fill("M-34 15C-34 -10 -21 -29 -2 -29C16 -29 28 -16 28 2C26 20 -14 25 -34 15Z", colour),
        Stroke("M2 -29L-7 -10L8 1L-4 15L1 29", palette.paper, 5.5)
        if is_cracked
        else Stroke("M-21 -5Q-17 -16 -7 -19", _WHITE, 5.5, 0.45),
    ]


def _portal(letter: str, palette: Palette) -> Picture:
    colour = palette.portals[(ord(letter[0]) - ord("A")) % len(palette.portals)]
    swirl = "M5 -33Q26 -29 30 -8M33 5Q29 26 8 30M-5 33Q-26 29 -30 8M-33 -5Q-29 -26 -8 -30"
    return [
        Fill(oval(0, 0, 39), palette.paper),
        Fill(oval(0, 0, 23), colour),
        Stroke(swirl, colour, 7),
        Text((0, 0), letter, palette.paper, 35 if len(letter) == 1 else 24),
    ]


def _sign(outline: str, colour: str, paper: str) -> Picture:
    """Return the SVG path `outline` filled with `colour`, with a rim of the colour `paper`.

    The rim makes it stand out from the player's path beneath it.
    """
    return [Stroke(outline, paper, 9), Fill(outline, colour)]


def _plate(outline: str, palette: Palette) -> Picture:
    rim = [Stroke(outline, palette.ink, 4)] if palette.in_greys else []
    return [Fill(outline, _WHITE), *rim]


def _on_white(palette: Palette) -> Palette:
    """Return the colours to use on a white or gold background, even in dark mode.

    That is the light palette, unless `palette` is a greyscale one, which is returned unchanged.
    """
    return palette if palette.in_greys else LIGHT


def _square(half: float, x: float = 0, y: float = 0) -> str:
    """Return SVG path data for a rounded square centred on (x, y), with sides of 2 * `half`."""
    corner = complex(0.62, -1), complex(1, -1), complex(1, -0.62)
    points = (complex(x, y) + half * point * 1j**turn for turn in range(4) for point in corner)
    return "M{}Q{} {}L{}Q{} {}L{}Q{} {}L{}Q{} {}Z".format(
        *(f"{point.real:.1f} {point.imag:.1f}" for point in points)
    )
