"""Everything that a player has saved, and its JSON form (see docs/saved-progress.md).

Progress is merged, never replaced. Saving, importing and reading another tab's changes all go
through `Progress.merged`, so none of them can erase a win.
"""

import json
import zlib
from collections import Counter
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from os import urandom
from typing import Any, TypeVar

from everyway.app.play.saved_game import Record, Result
from everyway.levels.daily import day_key
from everyway.levels.maze_or_recipe import Source
from everyway.links.link import Link, format_link
from everyway.maze import Cell, Maze, MazeError

VERSION = 3
FIRST_PUPIL = ""  # the id of whoever plays until someone else is chosen
MOST_GAMES = 300  # for each pupil: room for the largest pack beside every level
DEFAULT_SETTINGS = {
    "theme": "auto",
    "arrows": "step",
    "pad": "off",
    "motion": "auto",
    "clock": "off",
    "sound": "auto",
}

Value = TypeVar("Value")


def key_of(source: Source) -> str:
    """Return the key under which a game is saved, given its maze or the settings that make it.

    The key never changes between releases.
    """
    if not isinstance(source, Maze):
        return format_link(Link(source))
    facts: tuple[object, ...] = source.shape, source.grid.size, source.start, source.goals
    if (rules := source.rules) or source.target:
        facts += (*rules.clues(), rules.cover, rules.steps, rules.moves, source.target)
    if source.jumps or rules.arrows:
        facts += (*map(tuple, source.jumps), *rules.arrows)
    return f"maze-{zlib.crc32(repr(facts).encode() + source.open_sides):08x}"


@dataclass(frozen=True)
class Progress:
    settings: dict[str, str] = field(default_factory=dict)  # only those that the player chose
    levels: dict[str, Result] = field(default_factory=dict)  # by `Level.key`; dailies too
    days: dict[str, Result] = field(default_factory=dict)  # the dailies won in time, by date
    games: dict[str, Record] = field(default_factory=dict)  # by `game_key`, latest last
    current: str = ""  # the link to resume
    last_pack: str = ""  # the link of the last pack played, at its place
    pupils: dict[str, str] = field(default_factory=dict)  # names by id; "" until one is given
    pupil: str = FIRST_PUPIL  # the id of the one who is playing

    def setting(self, name: str) -> str:
        return self.settings.get(name, DEFAULT_SETTINGS[name])

    def game_key(self, source: Source) -> str:
        """Return the key in `games` for the current pupil's game of a maze (or maze recipe)."""
        return key_for_pupil(self.pupil, key_of(source))

    def record(self, source: Source) -> Record:
        """Return the current pupil's saved game of a maze (or maze recipe), or a blank one."""
        return self.games.get(self.game_key(source)) or Record()

    def streak(self, today: str) -> list[str]:
        """Return the dates of the current unbroken run of daily puzzles won, newest first.

        The run ends `today`, or yesterday if today's puzzle is not yet won.
        """
        day, days = date.fromisoformat(today) - timedelta(today not in self.days), []
        while day.isoformat() in self.days:
            days.append(day.isoformat())
            day -= timedelta(1)
        return days

    def merged(self, newer: "Progress") -> "Progress":
        """Return this saved progress combined with `newer`, with no win lost from either.

        If both have a score for one level, the better is kept. If both have one for a daily puzzle,
        this one's is kept, since the first win is what counts.
        """
        games = dict(self.games)
        for key, record in newer.games.items():
            games[key] = games.pop(key).merged(record) if key in games else record
        return Progress(
            self.settings | newer.settings,
            _best(self.levels, newer.levels),
            newer.days | self.days,
            _latest(games),
            newer.current or self.current,
            newer.last_pack or self.last_pack,
            self.pupils | newer.pupils,
            self.pupil,
        )

    def safe_to_import(self, imported: "Progress") -> "Progress":
        """Return the progress `imported`, changed so that merging it in harms nothing saved here.

        A game that is in both keeps the path walked here. Every browser's first pupil has the same
        id, so if the two have different names, the imported one is given another id.
        """
        names = {each.pupils.get(FIRST_PUPIL, "").casefold() for each in (self, imported)}
        if len(names - {""}) > 1:  # every browser has a first pupil, and these are two people
            ids = {name: pupil for pupil, name in self.pupils.items()}
            imported = imported.with_first_pupil_as(
                ids.get(imported.pupils[FIRST_PUPIL]) or new_pupil_id()
            )
        games = {key: record for key, record in imported.games.items() if key not in self.games}
        for key, record in self.games.items():
            games[key] = record.with_copy(imported.games[key]) if key in imported.games else record
        pupils = imported.pupils | {pupil: name for pupil, name in self.pupils.items() if name}
        return replace(imported, games=_latest(games), current="", last_pack="", pupils=pupils)

    def with_first_pupil_as(self, pupil: str) -> "Progress":
        """Return a copy in which the browser's first pupil, whose id is "", has the id `pupil`.

        Their games move with them.
        """
        games = {
            key if pupil_of(key) else key_for_pupil(pupil, key): record
            for key, record in self.games.items()
        }
        pupils = {pupil: ""} | {each or pupil: name for each, name in self.pupils.items()}
        return replace(self, games=games, pupils=pupils, pupil=self.pupil or pupil)

    def to_json(self) -> str:
        return json.dumps(
            {
                "everyway": VERSION,
                "settings": self.settings,
                "levels": {key: result._asdict() for key, result in self.levels.items()},
                "days": {day: result._asdict() for day, result in self.days.items()},
                "games": {key: _record_to_json(record) for key, record in self.games.items()},
                "current": self.current,
                "last_pack": self.last_pack,
                "pupils": self.pupils,
                "pupil": self.pupil,
            },
            separators=(",", ":"),
        )

    @classmethod
    def from_json(cls, text: str) -> "Progress":
        """Return the progress that this or any earlier release saved as the JSON `text`.

        Raise MazeError if the text is damaged, or comes from a newer release.
        """
        try:
            saved = json.loads(text)
            version = _checked(saved["everyway"], int)
            if version <= VERSION:
                return cls(
                    _texts(saved["settings"]),
                    {key: _result(value) for key, value in saved["levels"].items()},
                    {day: _result(value) for day, value in saved["days"].items()},
                    {key: _record(value) for key, value in saved["games"].items()},
                    _checked(saved["current"], str),
                    _checked(saved.get("last_pack", ""), str),
                    _texts(saved.get("pupils", {})),
                    _checked(saved.get("pupil", FIRST_PUPIL), str),
                )
        except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
            raise MazeError("This is not Everyway progress, or it is damaged.") from None
        raise MazeError(f"This progress has format {version}, from a newer Everyway than this one.")


def new_pupil_id() -> str:
    """Return a random id, so that pupils from different browsers stay apart in an import."""
    return urandom(4).hex()


def key_for_pupil(pupil: str, maze_key: str) -> str:
    """Return the key of one pupil's saved game, given their id and the maze's `key_of`."""
    return f"{pupil} {maze_key}".lstrip()


def pupil_of(game_key: str) -> str:
    return game_key.rpartition(" ")[0]


def _latest(games: dict[str, Record]) -> dict[str, Record]:
    """Return `games` with only the last `MOST_GAMES` of each pupil who shares this browser."""
    if len(games) <= MOST_GAMES:
        return games
    counts, kept = Counter(map(pupil_of, games)), {}
    for key, record in games.items():
        if counts[pupil_of(key)] <= MOST_GAMES:
            kept[key] = record
        counts[pupil_of(key)] -= 1
    return kept


def _best(old: dict[str, Result], new: dict[str, Result]) -> dict[str, Result]:
    def kept(key: str) -> Result:
        first = old.get(key, new[key])
        return first if key.startswith(day_key("")) else new[key].better(first)

    return old | {key: kept(key) for key in new}


def _texts(saved: Any) -> dict[str, str]:
    return {name: _checked(value, str) for name, value in saved.items()}


def _checked(value: Any, kind: type[Value]) -> Value:
    if not isinstance(value, kind):
        raise TypeError(value)
    return value


def _result(saved: Any) -> Result:
    return Result(
        _checked(saved["hints"], int),
        _checked(saved["revealed"], bool),
        abs(_checked(saved.get("misses", 0), int)),
        None if saved.get("seconds") is None else _checked(saved["seconds"], int),
    )


def _cells(saved: Any) -> tuple[Cell, ...]:
    if set(map(type, _checked(saved, list))) - {int}:
        raise TypeError(saved)
    return tuple(saved)


def _record_to_json(record: Record) -> dict[str, object]:
    saved = {"marks" if name == "pencil" else name: value for name, value in vars(record).items()}
    return saved | {
        "result": record.result and record.result._asdict(),
        "first_win": record.first_win and _record_to_json(record.first_win),
    }


def _record(saved: Any) -> Record:
    return Record(
        _cells(saved["trail"]),
        tuple(
            (_checked(cell, int), _checked(other, int), _checked(mark, str))
            for cell, other, mark in saved.get("marks", ())
        ),
        tuple(map(_cells, saved["found"])),
        _checked(saved["hints"], int),
        tuple(_checked(name, str) for name in saved.get("hinted", ())),
        _checked(saved["revealed"], bool),
        _checked(saved.get("seconds", 0), int),
        _checked(saved["attempt"], int),
        None if saved["result"] is None else _result(saved["result"]),
        _cells(saved.get("what_if", [])),
        _record(saved["first_win"]) if saved.get("first_win") else None,
    )
