"""Find the separate objects in a picture, such as the maze, a title or a window frame."""

from itertools import product

from everyway.formats.readers.image.pixel_arithmetic import BLANK, INK, Box, Plane
from everyway.maze import Work

_MOST_BOXES = 60
_SPECK = 12  # pixels
_RIM = 2  # pixels; a screenshot may have caught its window's edge, which joins all that it shows
_LIGHT, _SAME = 225, 10  # brightness


def within_paper(brightness: Plane) -> Box:
    """Return the bounding box of the picture without its light margin.

    If the margin's shade also occurs inside, it may be the maze's floor, so nothing is cut.
    """
    paper = brightness.data[0]
    other = brightness.mapped(lambda shade: 255 * (abs(shade - paper) > _SAME))
    box = other.ink_box(other.box) if paper > _LIGHT else None
    if box and 100 * other.crop(box).data.count(BLANK) < box.area:
        return box
    return brightness.box


def without_table(ink: Plane) -> Plane:
    """Remove the dark tabletop around a photographed sheet from `ink`, a mask of dark pixels.

    In each row, the dark runs that touch the left or right edge are erased.
    """
    width = ink.width
    rows = (row.lstrip(INK).rjust(width, BLANK).rstrip(INK).ljust(width, BLANK) for row in ink.rows)
    return Plane(width, b"".join(rows))


def find_boxes(ink: Plane) -> Work[list[Box]]:
    """Return a bounding box for each separate object in a mask of dark pixels, largest first.

    An object is a group of dark pixels with a blank border all round it, such as a maze or a title.
    """
    # A box grows from each of nine points. Whenever its border is blank, it holds an object.
    found, limits = {ink.ink_box(ink.box)}, ink.box
    for across, down in product((1, 2, 3), repeat=2):
        x, y = ink.width * across // 4, ink.height * down // 4
        box, grown, met = [x, y, x + 1, y + 1], 0, set(found)
        while free := [side for side in range(4) if box[side] != limits[side]]:
            reaches = {side: reach for side in free if (reach := _ink_beyond(ink, box, side))}
            if not reaches and grown >= min(_SPECK, (box[2] - box[0]) / 2):
                if (thing := ink.ink_box(Box(*box))) in met:
                    break
                found.add(thing)
                yield None
            grown = grown + max(reaches.values()) if reaches else 0
            for side, reach in (reaches or dict.fromkeys(free, 1)).items():
                box[side] += reach if side > 1 else -reach
        yield None
    boxes = [box for box in found if box and 200 * box.area > len(ink.data)]
    return sorted(boxes, key=lambda box: (-box.area, box))[:_MOST_BOXES]


def _ink_beyond(ink: Plane, box: list[int], side: int) -> int:
    """Return by how many pixels a dark line sticks out past one side of `box`, or 0 if none does.

    `ink` is a mask of the dark pixels. `box` is [left, top, right, bottom], and `side` is an index
    into it. If several lines stick out, only the first is measured.
    """
    level = side % 2
    lines, across = (ink.rows, ink.columns) if level else (ink.columns, ink.rows)
    edge, rim = box[side], _RIM if len(across) > 100 * _RIM else 0
    start, end = max(rim, box[1 - level] - 1), min(len(across) - rim, box[3 - level] + 1)
    at = lines[edge - (side < 2)].find(INK, start, end)
    if at < 0:
        return 0
    if side < 2:
        return edge - 1 - across[at].rfind(BLANK, 0, edge)
    return across[at].find(BLANK, edge) % (len(lines) + 1) - edge  # to the end, if none is found
