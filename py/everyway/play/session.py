"""One maze and everything that is known about it while it is open."""

import zlib
from dataclasses import dataclass
from datetime import date

from everyway.formats.links import Link, format_link
from everyway.formats.spelling import spell_size
from everyway.generators import Recipe
from everyway.maze import Maze
from everyway.play.daily import day_of
from everyway.play.game import Game
from everyway.play.hunt import Hunt, Result
from everyway.play.levels import level_of
from everyway.play.progress import Progress, SavedGame


@dataclass(eq=False)
class Session:
    source: Recipe | Maze
    maze: Maze

    def __post_init__(self) -> None:
        self.recipe = self.source if isinstance(self.source, Recipe) else None
        self.level = level_of(self.recipe) if self.recipe else None
        self.day = day_of(self.recipe) if self.recipe else None
        self.key = format_link(Link(self.recipe)) if self.recipe else _fingerprint(self.maze)
        self.game = Game(self.maze)
        self.attempt = 0
        self.hunt: Hunt | None = None  # None until the solver has scouted the maze
        self.result: Result | None = None  # fixed at the moment of winning

    @property
    def title(self) -> str:
        if self.level:
            return f"Level {self.level.number} · {self.level.title}"
        if self.day:
            return f"Daily · {self.day}"
        size = spell_size(self.maze.grid)
        return f"{size} · seed {self.recipe.seed}" if self.recipe else f"{size} · your own maze"

    def resume(self, progress: Progress) -> None:
        if saved := progress.games.get(self.key):
            self.game, self.attempt, self.result = (
                saved.restore(self.maze),
                saved.attempt,
                saved.result,
            )

    def play_again(self) -> None:
        self.game, self.attempt, self.result = Game(self.maze), self.attempt + 1, None

    def reveal(self) -> None:
        """Looking at the answers costs stars, unless the game is already won."""
        self.settle()
        self.game.revealed |= self.result is None

    def settle(self) -> bool:
        """Bring the result up to date with the game. True if it has just been won."""
        won = self.hunt is not None and self.hunt.is_won(self.game)
        if won and self.result is None:
            self.result = Result(self.game.hints, self.game.revealed)
            return True
        return False

    def news(self, today: str) -> Progress:
        """What there is to save."""
        saved = SavedGame.of(self.game, self.attempt, self.result)
        untouched = saved == SavedGame.of(Game(self.maze), 0, None)
        news = Progress(games={} if untouched else {self.key: saved})
        if self.result and self.level:
            news.levels[str(self.level.number)] = self.result
        # A day's grace, for a game that ran past midnight or a link from another time zone.
        if (
            self.result
            and self.day
            and abs(date.fromisoformat(self.day) - date.fromisoformat(today)).days <= 1
        ):
            news.days[self.day] = self.result
        return news


def _fingerprint(maze: Maze) -> str:
    """Names a maze that has no recipe. A clash is harmless: a saved game is checked as it opens."""
    ends = repr((maze.shape, maze.grid.size, maze.start, maze.goals))
    return f"maze-{zlib.crc32(ends.encode() + maze.doors):08x}"
