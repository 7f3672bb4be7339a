"""What a player has saved, and its JSON form. docs/saved-progress.md gives the format.

Progress only ever merges: saving, importing and two open tabs all go through `merged`, so none
of them can erase what another has won.
"""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from itertools import pairwise
from typing import Any, TypeVar

from everyway.maze import Cell, Maze, MazeError, Route
from everyway.play.game import Game
from everyway.play.hunt import Result

VERSION = 1
MOST_GAMES = 60
DEFAULT_SETTINGS = {"theme": "auto", "arrows": "step", "pad": "off", "motion": "auto"}

Value = TypeVar("Value")


@dataclass(frozen=True)
class SavedGame:
    trail: tuple[Cell, ...]
    found: tuple[Route, ...]
    hints: int
    revealed: bool
    attempt: int  # goes up with "Play again", which is how a fresh start outranks old finds
    result: Result | None

    @classmethod
    def of(cls, game: Game, attempt: int, result: Result | None) -> "SavedGame":
        return cls(tuple(game.trail), game.found, game.hints, game.revealed, attempt, result)

    def restore(self, maze: Maze) -> Game:
        """The game on `maze`, with only what can really be walked there."""
        game = Game(maze)
        found = (r for r in self.found if _is_trail(maze, r) and r[-1] in maze.goals)
        game.resume(self.trail if _is_trail(maze, self.trail) else [maze.start], found)
        game.hints, game.revealed = self.hints, self.revealed
        return game

    def merged(self, newer: "SavedGame") -> "SavedGame":
        if self.attempt != newer.attempt:
            return max(self, newer, key=lambda game: game.attempt)
        found = tuple(dict.fromkeys(self.found + newer.found))
        hints, revealed = max(self.hints, newer.hints), self.revealed or newer.revealed
        result = self.result or newer.result
        return SavedGame(newer.trail, found, hints, revealed, newer.attempt, result)


@dataclass(frozen=True)
class Progress:
    settings: dict[str, str] = field(default_factory=dict)  # only those that the player chose
    levels: dict[str, Result] = field(default_factory=dict)  # by number
    days: dict[str, Result] = field(default_factory=dict)  # by date
    games: dict[str, SavedGame] = field(default_factory=dict)  # by the maze's link, latest last
    current: str = ""  # the link to resume

    def setting(self, name: str) -> str:
        return self.settings.get(name, DEFAULT_SETTINGS[name])

    def streak(self, today: str) -> int:
        """Dailies won on consecutive days, up to today, or to yesterday while today's is open."""
        day, streak = date.fromisoformat(today), 0
        if today not in self.days:
            day -= timedelta(1)
        while (day - timedelta(streak)).isoformat() in self.days:
            streak += 1
        return streak

    def merged(self, newer: "Progress") -> "Progress":
        games = dict(self.games)
        for link, game in newer.games.items():
            games[link] = games.pop(link, game).merged(game)
        return Progress(
            self.settings | newer.settings,
            _best(self.levels, newer.levels),
            _best(self.days, newer.days),
            dict(list(games.items())[-MOST_GAMES:]),
            newer.current or self.current,
        )

    def gains_from(self, imported: "Progress") -> "Progress":
        """What to save of `imported`, so that no game under way here is set back or pushed out."""
        games = {link: game for link, game in imported.games.items() if link not in self.games}
        for link, game in self.games.items():
            other = imported.games.get(link, game)
            games[link] = other.merged(game) if other.attempt == game.attempt else game
        return replace(imported, games=dict(list(games.items())[-MOST_GAMES:]), current="")

    def to_json(self) -> str:
        return json.dumps(
            {
                "everyway": VERSION,
                "settings": self.settings,
                "levels": {number: result._asdict() for number, result in self.levels.items()},
                "days": {day: result._asdict() for day, result in self.days.items()},
                "games": {
                    link: vars(game) | {"result": game.result and game.result._asdict()}
                    for link, game in self.games.items()
                },
                "current": self.current,
            },
            separators=(",", ":"),
        )

    @classmethod
    def from_json(cls, text: str) -> "Progress":
        try:
            saved = json.loads(text)
            version = _checked(saved["everyway"], int)
            if version == VERSION:
                return cls(
                    {name: _checked(value, str) for name, value in saved["settings"].items()},
                    {number: _result(value) for number, value in saved["levels"].items()},
                    {day: _result(value) for day, value in saved["days"].items()},
                    {link: _game(value) for link, value in saved["games"].items()},
                    _checked(saved["current"], str),
                )
        except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
            raise MazeError("This is not Everyway progress, or it is damaged.") from None
        raise MazeError(f"This progress has format {version}, from a newer Everyway than this one.")


def _best(old: dict[str, Result], new: dict[str, Result]) -> dict[str, Result]:
    return old | {key: result.better(old.get(key, result)) for key, result in new.items()}


def _checked(value: Any, kind: type[Value]) -> Value:
    if not isinstance(value, kind):
        raise TypeError(value)
    return value


def _result(saved: Any) -> Result:
    return Result(_checked(saved["hints"], int), _checked(saved["revealed"], bool))


def _cells(saved: Any) -> tuple[Cell, ...]:
    if set(map(type, _checked(saved, list))) - {int}:
        raise TypeError(saved)
    return tuple(saved)


def _game(saved: Any) -> SavedGame:
    return SavedGame(
        _cells(saved["trail"]),
        tuple(map(_cells, saved["found"])),
        *_result(saved),
        _checked(saved["attempt"], int),
        None if saved["result"] is None else _result(saved["result"]),
    )


def _is_trail(maze: Maze, cells: Sequence[Cell]) -> bool:
    return (
        len(cells) == len(set(cells)) > 0
        and cells[0] == maze.start
        and all(maze.linked(*step) for step in pairwise(cells))
        and set(maze.goals).isdisjoint(cells[:-1])
    )
