"""Tell the rows of a maze from the titles, size headers and other lines around them."""

from math import prod

from everyway.formats.readers.assumptions import Note, fault
from everyway.formats.readers.end_symbols import END_LETTERS
from everyway.formats.readers.text.rows import EMPTY, Row, is_made_of, numbers_in, usual_width
from everyway.formats.readers.text.several_mazes import refuse_stacked

_MOST_TITLES = 200  # lines on each side of a grid that are searched for its size or legend


def find_maze_rows(rows: list[Row], lines: list[str]) -> tuple[list[Row], tuple[Note, ...]]:
    """Return the rows that belong to the maze, and notes on doubtful lines around them.

    Titles and size headers are left out. A line next to the maze that uses the same symbols is kept
    even if its length is wrong, so that a mistyped row is reported rather than dropped.
    """
    width = usual_width([row for row in rows if not row.like_title])
    sure = [at for at, row in enumerate(rows) if len(row.cells) == width and not row.like_title]
    first, last = sure[0], sure[-1]
    size = numbers_in(lines, rows[first])
    if len(size) == 2 and len(sure) > 1 and _is_size(size, width, last - first):
        first = sure.pop(0) + 1  # a header as wide as its narrow grid
    alphabet = set(END_LETTERS).union(*(rows[at].cells for at in sure))
    if not alphabet.isdisjoint("01"):
        alphabet.update("01")
    refuse_stacked(rows, lines, width, alphabet)
    above = rows[:first][-_MOST_TITLES:]
    headers = [row for row in above if _is_size(numbers_in(lines, row), width, last + 1 - first)]

    def is_row(row: Row) -> bool:
        if row in headers or (headers and numbers_in(lines, row) and len(row.cells) < width - 1):
            return False  # the size, or the positions that often follow it
        fits = not row.like_title or abs(len(row.cells) - width) <= (EMPTY not in alphabet)
        return fits and is_made_of(alphabet, row)

    while first and is_row(rows[first - 1]):
        first -= 1
    while last + 1 < len(rows) and is_row(rows[last + 1]):
        last += 1
    kept = rows[first : last + 1]
    for row in kept:
        if len(row.cells) != width and not is_made_of(alphabet, row):
            raise fault("between rows", line=row.line, text=lines[row.line - 1].strip())
    unused = []
    for row in rows[:first][-_MOST_TITLES:] + rows[last + 1 :][:_MOST_TITLES]:
        size = numbers_in(lines, row)
        if row not in headers and not _is_size(size, width, len(kept)):
            if row.line == 1 and len(size) == 2 and width in size:
                raise fault("wrong size", line=1, size=size, rows=len(kept), columns=width)
            if size or (not row.like_title and is_made_of(alphabet, row)):
                unused.append(Note("unused line", line=row.line, text=lines[row.line - 1].strip()))
    return kept, (*unused[:3], *_blank_lines(kept, lines))


def text_around(rows: list[Row], lines: list[str]) -> str:
    """Return the text above and below `rows`."""
    above, below = lines[: rows[0].line - 1], lines[rows[-1].line :]
    return "\n".join(above[-_MOST_TITLES:] + below[:_MOST_TITLES])


def _blank_lines(rows: list[Row], lines: list[str]) -> list[Note]:
    """Return notes on blank lines between rows, unless the whole text is double spaced."""
    gaps = [row.line - 1 for row in rows[1:] if not lines[row.line - 2].strip()]
    return [Note("blank line", line=line) for line in gaps[:3] if 2 * len(gaps) <= len(rows)]


def _is_size(numbers: list[int], width: int, height: int) -> bool:
    size = numbers[:2]
    in_one_line = height == 1 and prod((size * 2)[:2]) == width
    fits = in_one_line or size in ([width, height], [height, width], [height], [width])
    return fits and max(size, default=0) > 1
