"""The grid sizes at which a maze can take the shape of a drawing or of some words.

No number here may change, or a saved seed would give a different maze.
"""

import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from everyway.maze import MazeError
from everyway.maze.spelling import quoted

Size = tuple[int, int]  # columns, rows

# The least size that shows each drawing. It is drawn in these proportions at any size.
OUTLINES: dict[str, Size] = {
    "heart": (11, 10),
    "star": (15, 14),
    "cat": (17, 20),
    "fish": (20, 13),
    "rocket": (13, 20),
    "tree": (15, 18),
    "house": (16, 16),
    "butterfly": (20, 17),
    "rabbit": (19, 20),
    "duck": (18, 16),
    "dinosaur": (20, 16),
    "elephant": (20, 15),
    "car": (20, 11),
    "boat": (19, 20),
    "apple": (15, 18),
    "ghost": (16, 18),
}
MOST_LETTERS = 16
THINNEST_STROKE = 3  # cells

_USUAL_SIDE, _LEAST_PICTURE_SIDE = 32, 12
_USUAL_STROKE = 4
_NO_ACCENT_TO_DROP = str.maketrans(
    {"Æ": "AE", "Œ": "OE", "Þ": "TH", "ẞ": "SS", "Ø": "O", "Ł": "L", "Đ": "D", "Ð": "D", "Ħ": "H"}
)


class Stencil(NamedTuple):
    """A shape on a grid: a byte for each cell in reading order, 1 inside it and 0 outside."""

    columns: int
    rows: int
    cells: bytes


def least_size(outline: str | Stencil) -> Size:
    """Return the fewest (columns, rows) at which a maze can take the shape of `outline`.

    `outline` is the name of a built-in drawing, such as "cat", or a shape from a picture.
    """
    if isinstance(outline, Stencil):
        return scaled_to_fit(outline[:2], (_LEAST_PICTURE_SIDE, _LEAST_PICTURE_SIDE))
    if outline not in OUTLINES:
        names = ", ".join(OUTLINES)
        raise MazeError(f"There is no outline {quoted(outline)}. The outlines are {names}.")
    return OUTLINES[outline]


def proportions(outline: str | Stencil) -> Size:
    return outline[:2] if isinstance(outline, Stencil) else least_size(outline)


def usual_size(outline: str | Stencil) -> Size:
    return scaled_to_fit(proportions(outline), (_USUAL_SIDE, _USUAL_SIDE))


def scaled_to_fit(shape: Size, room: Sequence[int]) -> Size:
    """Return the largest (columns, rows) that fits in `room` and has the proportions of `shape`."""
    (width, height), (columns, rows) = shape, room
    return min(columns, -(-rows * width // height)), min(rows, -(-columns * height // width))


class Lettering(NamedTuple):
    """The lines of text that a maze is shaped as, and the thickness of their letters in cells."""

    lines: list[str]
    stroke: int

    @property
    def gap(self) -> int:
        return max(3, self.stroke - 1)

    @property
    def letter_height(self) -> int:
        return 5 * self.stroke - 2

    def width(self, letters: str) -> int:
        stroke = self.stroke
        unusual = {" ": stroke, "T": 3 * stroke + 2, "Y": 3 * stroke + 2, "I": 3 * stroke}
        unusual |= {"1": 3 * stroke, "M": 5 * stroke, "W": 6 * stroke - 1, "N": 4 * stroke}
        widths = (unusual.get(letter, 4 * stroke - 1) for letter in letters)
        return sum(widths) + self.gap * (len(letters) - 1)

    @property
    def size(self) -> Size:
        rows = len(self.lines) * (self.letter_height + self.stroke) - self.stroke
        return max(map(self.width, self.lines)), rows


def usual_lettering(text: str) -> Lettering:
    """Lay out `text` at the default letter size, for a maze shaped as those words.

    The line breaks are chosen to suit a landscape page, 3 wide by 2 high.
    """
    choices = (Lettering(lines, _USUAL_STROKE) for lines in _line_breaks(text))
    return min(choices, key=lambda each: max(2 * each.size[0], 3 * each.size[1]))


def largest_lettering(text: str, room: tuple[int, ...]) -> Lettering | None:
    """Lay out `text` in the largest letters that fit `room`, (columns, rows), or return None."""
    choices = _line_breaks(text)
    for stroke in range(min(room) // 3, THINNEST_STROKE - 1, -1):
        for lines in choices:
            columns, rows = (lettering := Lettering(lines, stroke)).size
            if columns <= room[0] and rows <= room[1]:
                return lettering
    return None


def _line_breaks(text: str) -> list[list[str]]:
    """Return ways to break the words into lines, from one line to a line for each word."""
    first, *rest = words = _capitals(text).split()
    choices = []
    for longest in range(len(" ".join(words)), 0, -1):
        lines = [first]
        for word in rest:
            longer = f"{lines[-1]} {word}"
            lines[-1:] = [longer] if len(longer) <= longest else [lines[-1], word]
        choices.append(lines)
    return choices


def _capitals(text: str) -> str:
    """Return `text` in capitals without accents, ready to be drawn as the shape of a maze.

    Raise MazeError if it is empty, too long, or not just Latin letters, digits and spaces.
    """
    capitals = ""
    for character in unicodedata.normalize("NFC", " ".join(text.split())):
        parts = unicodedata.normalize("NFD", character.upper())
        plain = "".join(part for part in parts if not "\u0300" <= part <= "\u036f")
        plain = plain.translate(_NO_ACCENT_TO_DROP)
        if plain.strip() and not (plain.isascii() and plain.isalnum()):
            name = unicodedata.name(character, f"U+{ord(character):04X}").lower()
            raise MazeError(
                f"Lettering has no {quoted(character)} ({name}). "
                "Use Latin letters, digits and spaces."
            )
        capitals += plain
    if not 1 <= (letters := len(capitals.replace(" ", ""))) <= MOST_LETTERS:
        raise MazeError(f"Lettering takes 1 to {MOST_LETTERS} letters or digits, not {letters:,}.")
    return capitals
