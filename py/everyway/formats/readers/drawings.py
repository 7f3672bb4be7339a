"""Drawings of posts, dashes and bars, with cells of any width and height.

    +---+---+      A *level* line holds posts and dashes; the lines between hold bars and labels.
    | S     |      Posts may be left out where no wall turns, so the lattice is found from the
    +---+   +      spacing of those that are there.
"""

import re
from collections import Counter
from itertools import pairwise
from math import gcd

from everyway.formats.readers.lattice import Lattice
from everyway.formats.readers.plans import Plan, check_cells
from everyway.formats.readers.text import dedent
from everyway.maze import MazeError

Line = tuple[int, str]  # its number, and its text

_LEVEL = re.compile(r"([+oO.*#·•])[-=]++\1")
_COMMENT = re.compile(r"\s*+(?://+|#|\*|--|;+|>)(?=\s)")
_TABLE_ROW = re.compile(r"[|\s0-3SEFG]*")
_LABEL = re.compile(r"[^ |]+")
_SEVERAL = "There are several mazes {}. Keep just one."


def read_drawing(lines: list[str]) -> Plan | None:
    if not any("|" in line for line in lines):
        return None
    posts = Counter(match[1] for match in map(_LEVEL.search, lines) if match)
    if not posts:
        return None
    post = posts.most_common(1)[0][0]
    return parse_drawing(list(enumerate(lines, 1)), post, "drawing")


def parse_drawing(lines: list[Line], post: str, form: str) -> Plan | None:
    """The maze among `lines`, whose posts are the character `post`."""
    mark = re.escape(post)
    is_level = re.compile(rf"{mark}[-=]|[-=]{mark}|^[^|\w]*{mark} +{mark}(?: +{mark})*$").search
    levels = [at for at, (_, text) in enumerate(lines) if post in text and is_level(text[:2000])]
    levels = [at for at in levels if not re.search(r"[^\W\d]{6}", lines[at][1])] or levels
    if not levels:
        return None
    first, last = levels[0], levels[-1]
    block = [line for line in lines[first : last + 1] if line[1].strip()]
    if first == last and not any("|" in text for _, text in lines[last + 1 : last + 2]):
        return None
    numbers = [number for number, _ in block]
    texts = dedent([text for _, text in block])
    if _is_table(texts, post):
        return None
    rows_of = {number: at for at, number in enumerate(numbers)}
    level_rows = sorted({rows_of[lines[at][0]] for at in levels})
    left = Counter(_edge(texts[at], post) for at in level_rows).most_common()
    left_edge = min(edge for edge, count in left if count == left[0][1])
    if any(text[left_edge : left_edge + 1] == "|" for _, text in lines[last + 1 : last + 2]):
        raise MazeError(f"The drawing has no wall below line {lines[last + 1][0]}. Is it cut off?")
    _refuse_side_by_side(texts, post)
    xs = _columns(texts, numbers, level_rows, left_edge, post)
    ys = _rows(texts, numbers, level_rows, xs)
    lattice = _lattice(texts, xs, ys)
    shift = len(block[-1][1].expandtabs()) - len(texts[-1])
    above = lines[first - 1][1][shift:] if first else ""
    below = lines[last + 1][1][shift:] if last + 1 < len(lines) else ""
    _mark_gaps(lattice, [above, *texts, below], xs, [y + 1 for y in ys])
    return lattice.plan(form)


def _edge(text: str, post: str) -> int:
    """Where a level line begins, after any comment sign or row number."""
    comment = _COMMENT.match(text) if post not in "#*" else None
    start = comment.end() if comment else 0
    return min(at for at in (text.find(post, start), text.find("|", start), len(text)) if at >= 0)


def _is_table(texts: list[str], post: str) -> bool:
    """Whether this is a ruled table of 0 and 1, as databases and `tabulate` print them."""
    rows = [text for text in texts if post not in text]
    if not rows or not all(map(_TABLE_ROW.fullmatch, rows)):
        return False
    cells = [cell.strip() for text in rows for cell in text.strip("|").split("|")]
    return all(len(cell) == 1 for cell in cells) and {"0", "1"} <= set(cells)


def _refuse_side_by_side(texts: list[str], post: str) -> None:
    for gap in re.finditer(rf"(?<={re.escape(post)}) +(?=\S)", texts[0]):
        left, right = gap.span()
        strips = (text[left - 1 : right + 1] for text in texts)
        apart = all(len(s) > 2 and s[1:-1].isspace() and " " not in s[0] + s[-1] for s in strips)
        if apart and all(text[left - 2 : left - 1] in ("-", "=") for text in (texts[0], texts[-1])):
            raise MazeError(_SEVERAL.format("side by side"))


def _columns(texts: list[str], numbers: list[int], levels: list[int], left: int, post: str) -> range:
    """Where the upright walls stand."""
    ends = Counter(max(texts[at].rfind(post), texts[at].rfind("|")) for at in levels)
    right = max(ends, key=lambda end: (ends[end], end))
    seen: Counter[int] = Counter()
    for text in texts:
        seen.update(_places(text[: right + 1], "|"))
    posts = {at: _places(texts[at][: right + 1], post) for at in levels}
    for places in posts.values():
        seen.update(places)
    # A single bar or post out of place is a slip, and must not halve the width of the cells.
    backed = [x for x, count in seen.items() if x >= left and count > 1]
    pitch = gcd(right - left, *(x - left for x in backed))
    if pitch == 1:
        spans = Counter(b - a for places in posts.values() for a, b in pairwise(places))
        pitch = max(2, spans.most_common(1)[0][0]) if spans else 2
    xs = range(left, right + 1, max(pitch, 2))
    for at, text in enumerate(texts):
        places = _places(text[: right + pitch], "|") + posts.get(at, [])
        stray = next((x for x in places if x >= left - 1 and x not in xs), None)
        overhangs = at in posts and text[right : right + 2] in (post + "-", "--")
        falls_short = at in posts and 0 < at < len(texts) - 1 and len(text) <= right - pitch
        if stray is not None or overhangs or falls_short or len(xs) < 2:
            raise MazeError(
                f"Line {numbers[at]} does not line up with the rest of the drawing"
                + (f", at its character {stray + 1}." if stray is not None else ".")
            )
    check_cells(len(xs) * len(texts) // 8)
    return xs


def _rows(texts: list[str], numbers: list[int], levels: list[int], xs: range) -> range:
    """Which lines hold the level walls."""
    pitch = gcd(*levels)
    if pitch > 2:  # tall cells, unless level lines without posts lie between
        bars = [_places(text, "|") for text in texts]
        tall = all(bars[y] == bars[y - y % pitch + 1] for y in range(len(texts)) if y % pitch)
        dashes = any("--" in text for y, text in enumerate(texts) if y % pitch)
        pitch = pitch if tall and not dashes else gcd(pitch, 2)
    if pitch < 2:
        steps = list(pairwise(levels))
        upper, lower = next(((a, b) for a, b in steps if (b - a) % 2), (0, 0))
        solid = all(texts[y].count("-") > (xs.step - 1) * (len(xs) - 3) for y in (upper, lower))
        barred = any("|" in text for text in texts[upper + 1 : lower])
        if solid and not barred and 0 < upper < lower < len(texts) - 1:
            raise MazeError(_SEVERAL.format(f"here: another begins at line {numbers[lower]}"))
        raise MazeError(
            f"A line of the drawing is missing or extra near line {numbers[lower]}. "
            "Lines of posts and lines of cells should take turns."
        )
    ys = range(0, len(texts), pitch)
    check_cells((len(xs) - 1) * (len(ys) - 1))
    return ys


def _lattice(texts: list[str], xs: range, ys: range) -> Lattice:
    columns, pitch = len(xs) - 1, xs.step
    texts = [text[xs.start : xs.stop].ljust(xs.stop - xs.start) for text in texts]
    # One end of a wall is enough to see it, so a letter in its middle does no harm.
    level = [bytes(map("-=".__contains__, texts[y][1::pitch])) for y in ys]
    upright = [bytes(map("|".__eq__, texts[y + 1][::pitch])) for y in ys[:-1]]
    lattice = Lattice(level, upright)
    for y, text in enumerate(texts):
        if y % ys.step:
            inner = (match.start() for match in _LABEL.finditer(text))
            for column in {min(x // pitch, columns - 1) for x in inner}:
                if label := text[column * pitch + 1 : (column + 1) * pitch].strip():
                    lattice.labels[y // ys.step * columns + column] = label
    return lattice


def _mark_gaps(lattice: Lattice, texts: list[str], xs: range, ys: list[int]) -> None:
    """Read the letters and arrows in the border's gaps, and just outside them."""
    for cell, outward in lattice.gaps():
        row, column = divmod(cell, len(xs) - 1)
        band = texts[ys[row] + 1 : ys[row + 1]]
        if outward == "left":
            beside = [text[max(0, xs[0] - 12) : xs[0] + 1] for text in band]
        elif outward == "right":
            beside = [text[xs[-1] :][:12] for text in band]
        else:
            edge, outer = (texts[1], texts[0]) if outward == "up" else (texts[-2], texts[-1])
            sources = (edge, outer) if len(outer.strip()) == 1 else (edge,)
            beside = [text[xs[column] + 1 : xs[column + 1]] for text in sources]
        lattice.mark_gap(cell, outward, " ".join(beside))


def _places(text: str, character: str) -> list[int]:
    return [match.start() for match in re.finditer(re.escape(character), text)]
