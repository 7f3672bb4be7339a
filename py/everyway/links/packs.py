"""Converts a pack, a titled list of mazes, to and from the compressed text in a link's `pack=`.

Uncompressed, it is a series of `length:bytes` records: the title, and then for each maze either its
generator settings as `key=value` pairs or the maze itself, encoded as in `whole_maze.py`.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice

from everyway.levels.maze_or_recipe import Source
from everyway.links.key_values import join_pairs, split_pairs
from everyway.links.recipe_keys import read_recipe, spell_recipe
from everyway.links.whole_maze import DAMAGED, deflate, inflate, maze_from_bytes, maze_to_bytes
from everyway.maze import Maze, MazeError
from everyway.maze.limits import MAX_PACK_MAZES, MAX_PACK_TITLE


@dataclass(frozen=True)
class Pack:
    """A titled list of mazes shared in one link. Each is a Maze, or settings that generate one."""

    title: str
    sources: tuple[Source, ...]

    def __post_init__(self) -> None:
        if not 1 <= len(self.sources) <= MAX_PACK_MAZES:
            raise MazeError(f"A pack holds from 1 to {MAX_PACK_MAZES} mazes.")
        if len(self.title) > MAX_PACK_TITLE:
            raise MazeError(f"A pack's title has {MAX_PACK_TITLE} characters at most.")


@lru_cache(maxsize=1)  # every step through a pack, and every hand-in of it, has the same text
def spell_pack(pack: Pack) -> str:
    records = [pack.title.encode(errors="surrogatepass"), *map(_record, pack.sources)]
    return deflate(b"".join(b"%d:%s" % (len(record), record) for record in records))


@lru_cache(maxsize=1)
def read_pack(word: str) -> Pack:
    try:
        # One maze too many is enough for a refusal.
        title, *records = islice(_records(inflate(word)), MAX_PACK_MAZES + 2)
        return Pack(title.decode(errors="surrogatepass"), tuple(map(_source, records)))
    except MazeError:
        raise
    except ValueError:
        raise MazeError(DAMAGED) from None


def _record(source: Source) -> bytes:
    if isinstance(source, Maze):
        return maze_to_bytes(source)
    return join_pairs(spell_recipe(source)).encode()


def _source(record: bytes) -> Source:
    if b"\n" in record:
        return maze_from_bytes(record)
    return read_recipe({key: value or "" for key, value in split_pairs(record.decode())})


def _records(data: bytes) -> Iterator[bytes]:
    while data:
        length, _, data = data.partition(b":")
        if not 0 <= int(length) <= len(data):
            raise MazeError(DAMAGED)
        record, data = data[: int(length)], data[int(length) :]
        yield record
