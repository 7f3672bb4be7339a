"""A picture in two shades. Rows and columns are held as bytes, so no loop visits every pixel."""

import re
from collections import Counter
from typing import NamedTuple

DARK, LIGHT = b"\1", b"\0"
INVERTED = bytes.maketrans(DARK + LIGHT, LIGHT + DARK)

_SAMPLED_LINES = 50
_PAPER_SAMPLES = 400
_NARROWEST_PAPER = 60  # pixels; anything less is a corridor
_MOST_GAPS = 3  # in an outer wall that is not very nearly solid


class Bitmap(NamedTuple):
    rows: list[bytes]
    columns: list[bytes]

    @classmethod
    def of(cls, width: int, pixels: bytes) -> "Bitmap":
        rows = [pixels[at : at + width] for at in range(0, len(pixels), width)]
        return cls(rows, [pixels[x::width] for x in range(width)])

    @property
    def size(self) -> tuple[int, int]:
        return len(self.columns), len(self.rows)

    def usual_run(self, shade: bytes) -> int:
        """The shortest common length of a run of `shade`: a wall's width, or a corridor's."""
        sampled = (line for lines in self for line in lines[:: len(lines) // _SAMPLED_LINES + 1])
        runs = Counter(len(run) for line in sampled for run in re.findall(shade + b"+", line))
        most = max(runs.values(), default=0)
        return min((length for length, count in runs.items() if 4 * count >= most), default=0)

    def cut(self, xs: slice, ys: slice) -> "Bitmap":
        return Bitmap([row[xs] for row in self.rows[ys]], [each[ys] for each in self.columns[xs]])

    def paper(self) -> "Bitmap | None":
        """In a screenshot, the widest rectangle with an edge that is light all round."""
        sampled = self.rows[:: len(self.rows) // _PAPER_SAMPLES + 1]
        span = max((run for row in sampled for run in row.split(DARK)), key=len)
        if len(span) < _NARROWEST_PAPER:
            return None
        left = next(row for row in sampled if span in row).index(span)
        xs = slice(left, left + len(span))
        clear = [y for y, row in enumerate(self.rows) if row[xs] == span]
        inner = self.cut(xs, slice(clear[0], clear[-1] + 1))
        return None if DARK in inner.columns[0] + inner.columns[-1] else inner

    def inside_frame(self) -> "Bitmap | None":
        """The picture cut down to its outer wall, without margin or caption, if it has one."""
        spans = []
        for lines in self:
            counts = [line.count(DARK) for line in lines]
            most, total = max(counts), sum(counts)
            heavy = [at for at, count in enumerate(counts) if 2 * count > most]
            if len(heavy) < 2:
                return None
            spans.append(slice(heavy[0], heavy[-1] + 1))
        ys, xs = spans
        inner = self.cut(xs, ys)
        # Blur may fray the outermost line of a wall, and then the next line in shows it better.
        pairs = (pair for lines in inner for pair in (lines[:2], lines[-2:]))
        sides = [max(pair, key=lambda line: line.count(DARK)) for pair in pairs]
        solid = sum(side.count(DARK) for side in sides) / sum(map(len, sides))
        gaps = sum(side.rstrip(LIGHT).count(DARK + LIGHT) for side in sides)
        walled = solid > 0.92 or (solid > 0.75 and gaps <= _MOST_GAPS)
        hollow = any(LIGHT in row for row in inner.rows[1:-1])
        held = sum(row.count(DARK) for row in inner.rows) / total
        return inner if walled and hollow and held > 0.8 else None
