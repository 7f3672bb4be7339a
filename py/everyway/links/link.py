"""Reads and writes links, whose content is the `key=value` pairs after `#`. See docs/links.md."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from everyway.levels.maze_or_recipe import Source
from everyway.links.key_values import join_pairs, running_checks, split_pairs, whole_number
from everyway.links.packs import Pack, read_pack, spell_pack
from everyway.links.recipe_keys import PUZZLE_KEYS, RECIPE_KEYS, read_recipe, spell_recipe
from everyway.links.typos import QUESTION_KEYS, mend_typos
from everyway.links.whole_maze import pack_maze, unpack_maze
from everyway.maze import Maze, MazeError
from everyway.maze.limits import MAX_LINK_LENGTH
from everyway.maze.spelling import quoted
from everyway.puzzles.recipe import PuzzleRecipe

__all__ = ["FILE_LINK", "KEYS", "Link", "Pack", "format_link", "pack_link", "parse_link"]

VERSION = 3
FILE_LINK = "#v=1&file"  # stands in the address for a link that is too long for one

# The version that brought in each key. Older links have always ignored it, and still must.
_KEY_VERSIONS = {"puzzle": 2, "grade": 2, "pack": 2, "place": 2}
_KEY_VERSIONS |= {"bridges": 3, "outline": 3, "text": 3}
_EXTRA_VERSIONS = {
    "hand-in": 3,
    "moves": 3,
    "steps": 3,
    "cover": 3,
}  # read in any version
_SOURCE_KEYS = tuple(dict.fromkeys((*RECIPE_KEYS, "maze", *_KEY_VERSIONS)))
_FLAGS_ONLY = ("via", "avoid", "turn", "straight", "arrow", "portal", "start", "goal")
_NAMING_KEYS = ("v", *_SOURCE_KEYS, "route", "reveal")
KEYS = (*_NAMING_KEYS, "check", "embed", "title", "theme", "lantern")
_MAY_BE_EMPTY = ("seed", "route", "title", "theme", "lantern", "outline", "text")

_PUNCTUATION = ".,;:!?)]}>'\""  # of the sentence around a link; a checked one never ends so
# `?` or `%23` in place of `#`. One digit only, since hosts add such as `?v=1574334742`.
_WITHOUT_HASH = re.compile(r"(?:\?|%23)(v=\d&.*)", re.DOTALL)


@dataclass(frozen=True)
class Link:
    """Everything that a link says: which maze to open, and how to show it."""

    source: Source  # in a pack, the one at `place`
    route: str | None = None  # as `spell_route` gives it; `parse_route` checks it
    reveal: bool = True
    extras: dict[str, str] = field(default_factory=dict, hash=False)
    title: str = ""
    embed: bool = False
    pack: Pack | None = None
    place: int = 0
    theme: str = ""  # the hero and the goal; an unknown name is drawn plain
    lantern: bool = False
    # Set by `parse_link`: True if it had a checksum, which matched, and any warnings.
    intact: bool | None = field(default=None, compare=False)
    warnings: tuple[str, ...] = field(default=(), compare=False)

    def __post_init__(self) -> None:
        # A maze that is changed leaves its pack.
        if self.pack and self.pack.sources[self.place] != self.source:
            object.__setattr__(self, "pack", None)
            object.__setattr__(self, "place", 0)

    @property
    def sources(self) -> tuple[Source, ...]:
        """Every maze in the link, each stored whole or as the settings that generate it."""
        return self.pack.sources if self.pack else (self.source,)

    def at(self, place: int) -> "Link":
        """Return a copy of this link that opens maze number `place`, from 0, of those it holds."""
        assert self.pack
        return replace(self, source=self.pack.sources[place], place=place, route=None)


class FailedCheckError(MazeError):
    """Raised when a link's checksum shows that it was cut short or changed.

    Its `link` attribute holds what could still be read, in case the user wants to open it anyway.
    """

    def __init__(self, link: Link) -> None:
        super().__init__(link)
        self.link = link

    def __str__(self) -> str:
        return (
            "This link was cut short or changed after it was shared, so it may give another maze. "
            "Ask for it again or, if you changed it yourself, remove its “check”."
        )


def pack_link(pack: Pack, *, reveal: bool = True) -> Link:
    """Return a link that opens `pack`, a list of mazes, at its first maze.

    `reveal` is whether the player may ask for hints and answers.
    """
    return Link(pack.sources[0], reveal=reveal, pack=pack)


def format_link(link: Link, limit: int = MAX_LINK_LENGTH, *, checked: bool = False) -> str:
    """Return the link as text, from its `#` on. Raise MazeError if over `limit` characters.

    With `checked` it includes a checksum, so that a copy that was cut short or changed is noticed.
    """
    version = f"v={_version(link)}"
    options = {"route": link.route, "reveal": None if link.reveal else "off"}
    options |= {key: value for key, value in link.extras.items() if key not in KEYS}
    options |= {"title": link.title or None, "embed": "on" if link.embed else None}
    options |= {"theme": link.theme or None, "lantern": "on" if link.lantern else None}
    values = _spell_source(link) | {key: text for key, text in options.items() if text is not None}
    parts = [f"#{version}", join_pairs(values)]
    if checked:
        parts.insert(1, f"check={[*running_checks(values)][-1]}")
        if not [*values.values()][-1][-1:].isalnum():  # chat programs would drop it
            parts.append(version)
    text = "&".join(parts)
    if len(text) > limit:
        raise MazeError(
            f"This is too long for a link: {len(text):,} characters, and the limit is {limit:,}."
        )
    return text


def _version(link: Link) -> int:
    """Return the oldest version of the link format that can express everything in `link`."""
    sources = link.pack.sources if link.pack else (link.source,)
    extras = (_EXTRA_VERSIONS.get(key, 1) for key in link.extras)
    return max(2 if link.pack else 1, *map(_source_version, sources), *extras)


def _source_version(source: Source) -> int:
    if isinstance(source, PuzzleRecipe) and source.puzzle == "twists":
        return 3
    if not isinstance(source, Maze):
        return max(_KEY_VERSIONS.get(key, 1) for key in spell_recipe(source))
    if source.jumps or source.rules.arrows:
        return 3
    return 2 if source.rules or source.target is not None else 1


def _spell_source(link: Link) -> dict[str, str]:
    if link.pack:
        place = {"place": str(link.place + 1)} if link.place else {}
        return {"pack": spell_pack(link.pack)} | place
    if isinstance(link.source, Maze):
        return {"maze": pack_maze(link.source)}
    return spell_recipe(link.source)


def parse_link(text: str, limit: int = MAX_LINK_LENGTH) -> Link:
    """Parse a web address, or just the part from its `#` on, into a Link.

    Raises MazeError if it is broken, or if that part is longer than `limit` characters.
    """
    fragment = fragment_of(text)
    if len(fragment) >= limit:
        raise MazeError(
            f"The link is too long: {len(fragment) + 1:,} characters, and the limit is {limit:,}. "
            "Save it as a text file and open that."
        )
    bare = fragment.rstrip(_PUNCTUATION)
    values = _read_values(bare if "&check=" in bare else fragment)
    intact = _is_intact(values) if "check" in values else None
    warnings = []
    if intact is None and bare != fragment and [*values][-1:] == ["seed"]:
        warnings.append(f"The {quoted(fragment[len(bare) :])} at the link's end is in its seed.")
    warnings += mend_typos(values, KEYS)
    if not values.keys() & _NAMING_KEYS:
        raise MazeError("The link names no maze: it should go on with “#v=1&” and the maze's keys.")
    warnings += _drop_unused(values)
    if (reveal := values.get("reveal", "on")) not in ("on", "off"):
        raise MazeError(f"The link is broken: reveal is on or off, not {quoted(reveal)}.")
    pack, place = _read_pack_keys(values)
    if pack:
        source = pack.sources[place]
    else:
        source = unpack_maze(values["maze"]) if "maze" in values else read_recipe(values)
    link = Link(
        source,
        route=values.get("route"),
        reveal=reveal == "on",
        extras={key: value for key, value in values.items() if key not in KEYS},
        title=values.get("title", ""),
        embed=values.get("embed") == "on",
        pack=pack,
        place=place,
        theme=values.get("theme", ""),
        lantern=values.get("lantern") == "on",
        intact=intact,
        warnings=tuple(warnings),
    )
    if intact is False:
        raise FailedCheckError(link)
    return link


def fragment_of(address: str) -> str:
    """Return the `key=value` text after the `#` of a web address, or "" if there is none."""
    before, _, fragment = address.strip().partition("#")
    if not fragment and (misplaced := _WITHOUT_HASH.search(before.replace("&amp;", "&"))):
        fragment = misplaced[1]
    # A link copied from a page's source has its ampersands spelled out.
    return fragment.replace("&amp;", "&")


def _read_values(fragment: str) -> dict[str, str]:
    if "\n" in fragment or "\r" in fragment:
        raise MazeError("The link is broken across lines. Put it on one line, with nothing after.")
    values: dict[str, str] = {}
    for key, given in split_pairs(fragment):
        begun = given is None and any(known.startswith(key) for known in KEYS)
        if begun or (key in KEYS and not given and key not in _MAY_BE_EMPTY):
            pair = key if begun else f"{key}="
            raise MazeError(f"The link is cut off at {quoted(pair)}. Copy the whole link.")
        value = given or ""
        if values.setdefault(key, value) != value and key in KEYS:
            raise MazeError(f"The link is broken: it gives {key} twice.")
    if "file" in values and not values.keys() & _SOURCE_KEYS:
        raise MazeError("That maze is too large for a link. Ask for its file, and open that.")
    return values


def _is_intact(values: dict[str, str]) -> bool:
    """Return whether the link's checksum matches its keys and values.

    Someone may have typed more keys onto the end, which the checksum does not cover. That is
    allowed for a key such as `view`, but not for one that defines the maze, such as `seed`.
    """
    covered = {key: value for key, value in values.items() if key not in ("v", "check")}
    intact = False
    for key, check in zip(covered, running_checks(covered), strict=True):
        intact = check == values["check"] or (intact and key not in _SOURCE_KEYS)
    return intact


def _drop_unused(values: dict[str, str]) -> Iterator[str]:
    """Yield a warning for each key in a link's `values` that does not apply, and so is ignored.

    An example is a key that is newer than the link's format version. Raises MazeError if that
    version is unknown. It also deletes from `values` those ignored keys that would still take
    effect.
    """
    version = whole_number("v", values.get("v", str(VERSION)))
    if version > VERSION:
        raise MazeError(
            f"The link was made by a newer version of Everyway (v={version}). "
            "Reload the page or update Everyway to open it."
        )
    if not version:
        raise MazeError("The link is broken: there is no version v=0.")
    for key, needed in _KEY_VERSIONS.items():
        if version < needed and key in values:
            del values[key]
            yield f"The link's key “{key}” was ignored, since it needs v={needed}."
    view = values.get("view", "explore" if "route" in values else "play")
    for key in [*values]:
        if key in QUESTION_KEYS and not view.startswith(("explore", "watch")):
            del values[key]
            yield f"The link's key “{key}” was ignored, since it needs view=explore."
        elif key in _FLAGS_ONLY:
            del values[key]
            yield f"The link's key “{key}” was ignored. Set that in Edit, and share the new link."
    if values.get("embed", "on") not in ("on", "off"):  # no refusal: v=1 has always let it pass
        yield "The link's key “embed” was ignored, since it is neither on nor off."
    kinds = {"pack": ("pack", "place"), "maze": ("maze",), "puzzle": PUZZLE_KEYS}
    used = next((keys for kind, keys in kinds.items() if kind in values), RECIPE_KEYS)
    for key in _SOURCE_KEYS:
        if key not in used and key in values:
            yield f"The link's key “{key}” was ignored, since it does not go with the others."


def _read_pack_keys(values: dict[str, str]) -> tuple[Pack | None, int]:
    if "pack" not in values:
        return None, 0
    pack, place = read_pack(values["pack"]), whole_number("place", values.get("place", "1"))
    if not 1 <= place <= len(pack.sources):
        raise MazeError(f"The link is broken: its pack has no maze number {place}.")
    return pack, place - 1
