"""Read ASCII drawings made of posts (+), dashes and bars, with cells of any width and height.

+---+---+      A line of posts and dashes draws horizontal walls, and is called *level*. The lines
| S     |      between hold bars and labels. Posts may be left out where no wall turns, so the grid
+---+   +      is found from the spacing of those that are there.
"""

import re
from collections import Counter
from itertools import pairwise
from math import gcd

from everyway.formats.readers.assumptions import check_cells, fault
from everyway.formats.readers.data_types import Plan
from everyway.formats.readers.extra_symbols import ARROWS
from everyway.formats.readers.text.clean_text import dedent, places_of
from everyway.formats.readers.text.strip_wrappers import unquoted
from everyway.formats.readers.wall_grid import WallGrid

Line = tuple[int, str]  # its number, and its text

_WALL_BETWEEN_POSTS = re.compile(r"([+oO.*#·•])[-=]++\1")
_WORD = re.compile(r"[^\W\d]{6}")
_LETTERS = re.compile(r"[^\W\d]{3}")
_TABLE_ROW = re.compile(r" *+(?:\| *+[^\s|]{1,9}+ *+){2,1000}\|")
_ODD_WALL = re.compile(r"(?<=\+)(?=-*+[ _–—])(?: ?[-_–—])++ ?(?=\+)")  # + - + or +___+
_OPEN_LEVEL = re.compile(r"\+--+\+ +\+|\+ +\+--+\+")
_LABEL = re.compile(r"[^ |]+")
_TRAIL = {*"-*", *ARROWS}  # what may join two cells of a drawn solution
_MARGIN = 12  # characters beside a gap in which an end symbol may stand
_SCANNED = 2000  # characters of a line that show whether it is level


def read_drawing(lines: list[str]) -> Plan | None:
    if not any("|" in line for line in lines):
        if sum(bool(_OPEN_LEVEL.search(line)) for line in lines[:_SCANNED]) > 1:
            raise fault("no uprights")
        return None
    lines = [_ODD_WALL.sub(lambda wall: "-" * len(wall[0]), unquoted(line)) for line in lines]
    posts = Counter(match[1] for match in map(_WALL_BETWEEN_POSTS.search, lines) if match)
    if not posts:
        return None
    return parse_drawing(list(enumerate(lines, 1)), posts.most_common(1)[0][0], "drawing")


def parse_drawing(lines: list[Line], post: str, form: str) -> Plan | None:
    """Return the walls drawn in `lines`, or None if they are not a drawing of a maze.

    `post` is the character at the cells' corners, such as +. `form` is the format's name.
    """
    sign = re.escape(post)
    level = re.compile(rf"{sign}[-=]|[-=]{sign}|^[^|\w{sign}]*+{sign}(?: ++{sign})++$")
    found = [at for at, (_, text) in enumerate(lines) if level.search(text[:_SCANNED])]
    found = [at for at in found if not _WORD.search(lines[at][1])] or found
    if not found:
        return None
    drawing = _Drawing(lines, found, post)
    if not drawing.is_maze():
        return None
    drawing.refuse_several()
    after = lines[found[-1] + 1 : found[-1] + 2]
    below = "".join(text for _, text in after)[drawing.margin :]
    if below[drawing.left : drawing.left + 1] == "|" and below.count("|") > 1:
        raise fault("no bottom", line=after[0][0])
    if len(found) == 1:
        return None
    above = lines[found[0] - 1][1][drawing.margin :] if found[0] else ""
    return drawing.wall_grid(above, below).plan(form)


def is_table(rows: list[str]) -> bool:
    """Return whether these lines are a table of 0s and 1s with bars between the cells."""
    return all(map(_TABLE_ROW.fullmatch, rows)) and {"0", "1"} <= set("".join(rows))


class _Drawing:
    """The lines of a drawing from its top wall to its bottom wall, without their indentation."""

    def __init__(self, lines: list[Line], found: list[int], post: str) -> None:
        is_level = set(found)
        # A row that is open from side to side is a blank line, and the only one that counts.
        span = range(found[0], found[-1] + 1)
        kept = [at for at in span if lines[at][1] or {at - 1, at + 1} <= is_level]
        self.post = post
        self.numbers = [lines[at][0] for at in kept]
        self.texts = dedent([lines[at][1] for at in kept])
        self.margin = len(lines[found[-1]][1].expandtabs()) - len(self.texts[-1])
        self.levels = [y for y, at in enumerate(kept) if at in is_level]
        edges = [self._edges(self.texts[y]) for y in self.levels]
        lefts, rights = Counter(left for left, _ in edges), Counter(right for _, right in edges)
        self.left = max(lefts, key=lambda x: (lefts[x], -x))
        self.right = max(rights, key=lambda x: (rights[x], x))

    def _edges(self, text: str) -> tuple[int, int]:
        ends = [x for sign in (self.post, "|") for x in (text.find(sign), text.rfind(sign))]
        return min(x for x in ends if x >= 0), max(ends)

    def is_maze(self) -> bool:
        """Return False for things that only resemble a maze, such as a table or a boxed title."""
        top, levels = self.texts[0], set(self.levels)
        rows = [text for y, text in enumerate(self.texts) if y not in levels]
        title = len(levels) == top.count(self.post) == 2 and any(map(_LETTERS.search, rows))
        barred = 2 * sum("|" in text for text in rows) >= len(rows)
        return barred and not (is_table(rows) or title or top.startswith("|"))

    def refuse_several(self) -> None:
        texts, beside = self.texts, 0
        for gap in re.finditer(rf"(?<=[-=]{re.escape(self.post)}) ++(?=\S)", texts[0]):
            left, right = gap.span()
            strip = re.compile(rf"\S {{{right - left}}}\S")
            is_parted = all(strip.match(text, left - 1) for text in texts)
            beside += is_parted and texts[-1][left - 2 : left - 1] in ("-", "=")
        if beside:
            raise fault("side by side", count=beside + 1)
        tops = [
            self.numbers[lower]
            for upper, lower in pairwise(self.levels[1:-1])
            if not any("|" in text for text in texts[upper + 1 : lower])
            and self._is_outer(texts[upper])
            and self._is_outer(texts[lower])
        ]
        if tops:
            raise fault("several mazes", count=len(tops) + 1, line=tops[0])

    def _is_outer(self, text: str) -> bool:
        """Return whether this line could be an outer wall: solid, or with one small gap."""
        wall = text[self.left : self.right]
        return len(wall.split()) <= 2 and 4 * wall.count(" ") < len(wall)

    def wall_grid(self, above: str, below: str) -> WallGrid:
        xs, ys = self._columns(), self._rows()
        columns, pitch = len(xs) - 1, xs.step
        check_cells(columns * (len(ys) - 1))
        texts = [text[xs.start : xs.stop] for text in self.texts]
        # One end of a wall is enough to see it, so a letter in its middle does no harm.
        level = [texts[y][1::pitch].ljust(columns) for y in ys]
        upright = [texts[y + 1][::pitch].ljust(columns + 1) for y in ys[:-1]]
        dashes = [bytes(map("-=".__contains__, walls)) for walls in level]
        wall_grid = WallGrid(dashes, [bytes(map("|".__eq__, walls)) for walls in upright])
        for y, text in enumerate(texts):
            words = _LABEL.finditer(text) if y % ys.step else ()
            for column in {min(word.start() // pitch, columns - 1) for word in words}:
                if label := text[column * pitch + 1 : (column + 1) * pitch].strip():
                    wall_grid.labels[y // ys.step * columns + column] = label
        for cell, outward in wall_grid.gaps():
            row, column = divmod(cell, columns)
            if outward in ("up", "down"):
                edge, outer = (self.texts[0], above) if outward == "up" else (self.texts[-1], below)
                near = [edge, outer] if len(outer.strip()) == 1 else [edge]
                span = slice(xs[column] + 1, xs[column + 1])
            else:
                near = self.texts[ys[row] + 1 : ys[row + 1]]
                x = xs[0] + 1 - _MARGIN if outward == "left" else xs[-1]
                span = slice(max(0, x), x + _MARGIN)
            wall_grid.label_gap(cell, outward, " ".join(text[span] for text in near))
        self._refuse_symbols_between_cells(xs, ys, wall_grid)
        return wall_grid

    def _refuse_symbols_between_cells(self, xs: range, ys: range, wall_grid: WallGrid) -> None:
        """Raise Fault if a symbol is written between two cells, since it might be a door or a wall.

        A symbol that is part of a drawn solution is allowed. `xs` and `ys` are the character
        positions at which walls can stand, and `wall_grid` holds the walls and labels read so far.
        """
        columns, labels = len(xs) - 1, wall_grid.labels
        marks = re.compile(rf"[^ |.:·{re.escape(self.post)}]")  # dots only show the grid
        for y in range(1, ys[-1]):
            row, is_inside = divmod(y, ys.step)
            text = self.texts[y][xs[0] : xs[-1]]
            if is_inside:  # then the passage leads from the cell to the left
                found = [(m[0], m.start(), 1) for m in marks.finditer(text[:: xs.step], 1)]
            else:
                spots = (
                    (m[0], m.start() // xs.step) for m in marks.finditer(text.replace("-", " "))
                )
                found = [(mark, x, columns) for mark, x in spots if not wall_grid.level[row][x]]
            for mark, column, back in found:
                beside = [labels.get(row * columns + column - step, "") for step in (0, back)]
                if mark not in "".join(beside) and not (all(beside) and mark in _TRAIL):
                    raise fault("between cells", line=self.numbers[y], text=mark)

    def _columns(self) -> range:
        """Return the character positions at which vertical walls can stand."""
        left, right, texts = self.left, self.right, self.texts
        check_cells((texts[0].count(self.post) - 1) * (len(self.levels) - 1))
        posts = {y: places_of(self.post, texts[y][: right + 1]) for y in self.levels}
        seen: Counter[int] = Counter()
        for y, text in enumerate(texts):
            seen.update(places_of("|", text[: right + 1]) + posts.get(y, []))
        # A single bar or post out of place is a typo, and must not halve the width of the cells.
        pitch = gcd(right - left, *(x - left for x in seen if x > left and seen[x] > 1))
        if pitch < 2:
            spans = Counter(b - a for places in posts.values() for a, b in pairwise(places))
            pitch = max(2, max(spans, key=spans.__getitem__, default=2))
        xs = range(left, right + 1, pitch)
        for y, text in enumerate(texts):
            places = places_of("|", text[: right + pitch]) + posts.get(y, [])
            stray = any(x >= left - 1 and x not in xs for x in places)
            long = y in posts and text[right + 1 : right + 2] == "-"
            walled = 0 < y < len(texts) - 1 and texts[y + 1][right : right + 1] == "|"
            if stray or long or (y in posts and walled and len(text) <= right) or len(xs) < 2:
                raise fault("misaligned", line=self.numbers[y])
        return xs

    def _rows(self) -> range:
        """Return the indexes of the lines that hold the horizontal walls."""
        texts, pitch = self.texts, gcd(*self.levels)
        if pitch > 2:  # tall cells, unless level lines without posts lie between
            inner = [y for y in range(len(texts)) if y % pitch]
            bars = {(y // pitch, *places_of("|", texts[y])) for y in inner}
            if len(bars) > len(texts) // pitch or any("--" in texts[y] for y in inner):
                pitch = gcd(pitch, 2)
        if pitch < 2:
            y = next(lower for upper, lower in pairwise(self.levels) if (lower - upper) % 2)
            raise fault("out of turn", line=self.numbers[y])
        return range(0, len(texts), pitch)
