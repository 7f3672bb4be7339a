"""A whole maze as one word: the value of a link's `maze=`.

The word is base64url, unpadded, of a zlib stream, whose end mark and checksum give away a word that
was cut off or altered. Inside is a line such as `square 12x10 0 119` (shape, size, start, goals)
and then a byte of doors for each cell, less the bits that follow from the others.
"""

import zlib
from binascii import a2b_base64, b2a_base64
from functools import lru_cache

from everyway.maze import BLOCKED, OUTSIDE, Grid, Maze, MazeError, format_size, make_grid
from everyway.maze.draft import both_ways
from everyway.maze.limits import MAX_UNPACKED_LINK_BYTES
from everyway.maze.shapes.square import EAST, SOUTH

_BITS_KEPT = {"square": BLOCKED | EAST | SOUTH, "tiles": BLOCKED}
_DAMAGED = "The link is damaged: the maze in it does not unpack. Ask for the link again."
_CUT_OFF = "The link is cut off: the end of its maze is missing. Copy the whole link."
_TOO_LARGE = f"The maze is too large for a link: the limit is {MAX_UNPACKED_LINK_BYTES:,} bytes."


@lru_cache(maxsize=1)  # the page names one maze in its address, its history and its storage
def pack_maze(maze: Maze) -> str:
    size = format_size(maze.grid.size)
    heading = " ".join(map(str, (maze.shape, size, maze.start, *maze.goals)))
    data = heading.encode() + b"\n" + _kept(maze.grid, maze.doors)
    if len(data) > MAX_UNPACKED_LINK_BYTES:
        raise MazeError(_TOO_LARGE)
    word = b2a_base64(zlib.compress(data), newline=False).decode()
    return word.rstrip("=").replace("+", "-").replace("/", "_")


def unpack_maze(text: str) -> Maze:
    heading, _, kept = _inflate(text).partition(b"\n")
    try:
        shape, size, start, *goals = heading.decode().split(" ")
        sides, first, lasts = [*map(int, size.split("x"))], int(start), (*map(int, goals),)
    except ValueError:
        raise MazeError(_DAMAGED) from None
    grid = make_grid(shape, sides)
    if len(kept) != len(grid):
        raise MazeError(_DAMAGED)
    if shape in _BITS_KEPT:
        halves = kept.replace(b"\0", bytes([EAST | SOUTH])) if grid.tiled else kept
        doors = both_ways(grid, halves)
        sound = _kept(grid, doors) == kept
    else:
        doors, sound = kept, _doors_agree(grid, kept)
    if not sound:
        raise MazeError(_DAMAGED)
    return Maze(grid, doors, first, lasts)


def _kept(grid: Grid, doors: bytes) -> bytes:
    mask = _BITS_KEPT.get(grid.shape, 0xFF)
    return doors.translate(bytes(byte & mask for byte in range(256)))


def _inflate(text: str) -> bytes:
    whole_bytes = text[:-1] if len(text) % 4 == 1 else text
    padded = whole_bytes.replace("-", "+").replace("_", "/") + "=" * (-len(whole_bytes) % 4)
    stream = zlib.decompressobj()
    try:
        data = stream.decompress(a2b_base64(padded, strict_mode=True), MAX_UNPACKED_LINK_BYTES + 1)
    except (ValueError, zlib.error):
        raise MazeError(_DAMAGED) from None
    if len(data) > MAX_UNPACKED_LINK_BYTES:
        raise MazeError(_TOO_LARGE)
    if not stream.eof:
        raise MazeError(_CUT_OFF)
    return data


def _doors_agree(grid: Grid, doors: bytes) -> bool:
    """Whether every door leads to a cell that has the same door back."""
    unanswered = set()
    for cell, bits in enumerate(doors):
        if bits == BLOCKED:
            continue
        exits = grid.through(cell, bits)
        if len(exits) != bits.bit_count() or OUTSIDE in exits:
            return False
        for other in exits:
            if other > cell:
                unanswered.add((cell, other))
            elif (other, cell) in unanswered:
                unanswered.remove((other, cell))
            else:
                return False
    return not unanswered
