"""Adds, moves and removes the mazes in a pack: a titled list that a teacher shares as one link."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from everyway.generators import Recipe
from everyway.levels.maze_or_recipe import Source
from everyway.links.link import Link, Pack, pack_link
from everyway.maze import MazeError
from everyway.maze.limits import MAX_PACK_MAZES
from everyway.puzzles.recipe import PuzzleRecipe

EVERY_WAY = "every way"  # the kind that means plain mazes with a few routes each

_EVERY_WAY_GRADES = {1: (5, 2), 2: (6, 3), 3: (8, 5), 4: (10, 7), 5: (12, 10)}  # side and routes


@dataclass(frozen=True)
class PackDraft:
    """A titled set of mazes that a teacher is still putting together. It may be empty."""

    title: str = ""
    sources: tuple[Source, ...] = ()
    reveal: bool = True

    @property
    def link(self) -> Link:
        return pack_link(Pack(self.title.strip(), self.sources), reveal=self.reveal)

    def plus(self, sources: Iterable[Source]) -> "PackDraft":
        """Return a copy with the mazes `sources` appended, skipping any that it already has."""
        # A maze has one saved game, so it cannot be in a pack twice.
        longer = tuple(dict.fromkeys([*self.sources, *sources]))
        if len(longer) > MAX_PACK_MAZES:
            raise MazeError(
                f"A pack holds {MAX_PACK_MAZES} mazes at most, and that would make {len(longer):,}."
            )
        return replace(self, sources=longer)

    def plus_pack(self, other: "PackDraft") -> "PackDraft":
        """Return a copy with `other`'s mazes added, and with its title if this set has none.

        If this set is empty and `other` forbids pupils to reveal answers, the copy forbids it too.
        """
        reveal = self.reveal and (other.reveal or bool(self.sources))
        return replace(self.plus(other.sources), title=self.title or other.title, reveal=reveal)

    def added_message(self, before: "PackDraft") -> str:
        """Return a message on how many more mazes this list has than its earlier copy `before`."""
        gain, count = len(self.sources) - len(before.sources), len(self.sources)
        return f"Added {gain}. The pack has {count}." if gain else "That is in the pack already."

    def without(self, source: Source) -> "PackDraft":
        return replace(self, sources=tuple(each for each in self.sources if each != source))

    def moved(self, source: Source, places: int) -> "PackDraft":
        """Return a copy with the maze `source` moved `places` later, or earlier if negative."""
        if source not in self.sources:
            return self
        others, place = self.without(source).sources, max(0, self.sources.index(source) + places)
        return replace(self, sources=(*others[:place], source, *others[place:]))


def fresh_sources(kind: str, count: int, easiest: int, hardest: int, seed: str) -> list[Source]:
    """Return generator settings for `count` mazes of the game `kind`, such as "gems".

    Their difficulty rises evenly from `easiest` to `hardest`. If `seed` is "abc", their seeds are
    "abc-1", "abc-2" and so on.
    """
    if not 1 <= count <= MAX_PACK_MAZES:
        raise MazeError(f"A pack holds from 1 to {MAX_PACK_MAZES} mazes.")
    easiest, hardest = sorted((easiest, hardest))
    span, sources = hardest - easiest + 1, list[Source]()
    for index in range(count):
        share = index * span // count if count >= span else index * (span - 1) // max(1, count - 1)
        grade, its_seed = easiest + share, f"{seed}-{index + 1}"
        if kind == EVERY_WAY:
            side, routes = _EVERY_WAY_GRADES[grade]
            sources.append(Recipe(size=(side, side), seed=its_seed, routes=routes))
        else:
            sources.append(PuzzleRecipe(kind, grade=grade, seed=its_seed))
    return sources
