"""A game being played, which saves itself as it goes.

Other tabs may have the same game open, so every change is made to the latest stored record, never
to a private copy. New answers, hints and reveals are stored at once. The player's path, pencil
marks and time change often, and so are stored only when `save` is called.
"""

from collections.abc import Callable, Iterable
from dataclasses import replace
from datetime import date
from time import monotonic
from typing import NamedTuple

from everyway.app.play.game import Find, Game
from everyway.app.play.kinds import Kind, quick_kind
from everyway.app.play.progress import Progress
from everyway.app.play.saved_game import Record, Result
from everyway.app.play.stopwatch import Stopwatch
from everyway.app.play.store import Store
from everyway.generators import Recipe
from everyway.levels.chapters import level_of
from everyway.levels.daily import day_key, day_of
from everyway.levels.maze_or_recipe import Source
from everyway.levels.titles import title_of
from everyway.maze import Maze, between
from everyway.maze.check_route import trail_flaw

_LEAST_SECONDS_TO_SAVE = 10  # an untouched game shown for less time gets no record


class Turn(NamedTuple):
    """What one key press or gesture did: any move, new answer or win, and a message to show."""

    has_moved: bool
    find: Find | None  # only a find that the player had not made before
    has_won: bool
    remark: str


def record_reveals(store: Store, sources: Iterable[Source]) -> None:
    """Mark the saved games of these mazes as having had their answers shown, unless won.

    Each of `sources` is a maze or the settings that generate one. A printed answer key counts as
    showing them.
    """
    progress = store.latest()
    records = {progress.game_key(source): progress.record(source) for source in sources}
    games = {key: replace(each, revealed=True) for key, each in records.items() if not each.result}
    store.save(Progress(games=games))


class Session:
    def __init__(
        self,
        source: Source,
        maze: Maze,
        store: Store,
        today: Callable[[], str],
        now: Callable[[], float] = monotonic,
    ) -> None:
        self.source, self.maze, self.store, self.today = source, maze, store, today
        self.key, self.title = store.progress.game_key(source), title_of(source)
        self.level, self.day = level_of(source), day_of(source)
        self.kind = quick_kind(source, maze)
        self.original: Source | None = None  # the maze that this one is an altered copy of
        self.game = Game(maze)
        self.stopwatch = Stopwatch(now)
        self._is_accepted: dict[Find, bool] = {}
        self._changes_saved = self.game.changes
        self._last_seen = Record()  # the record that the position was loaded from or saved to
        self.refresh()
        self._save_find()

    @property
    def recipe(self) -> Recipe | None:
        """The settings that generated the maze, or None for a clue puzzle or a hand-made maze."""
        return self.source if isinstance(self.source, Recipe) else None

    @property
    def record(self) -> Record:
        return self.store.progress.games.get(self.key) or Record()

    @property
    def result(self) -> Result | None:
        """The score to show, or None until the current attempt is won.

        Replaying a built-in level gives a new score. Any other game keeps that of its first win.
        """
        record = self.record
        return record.result and (record if self.level else record.counted).result

    @property
    def first_result(self) -> Result | None:
        """The score from the first time that this game was won, or None if it never has been."""
        return self.record.counted.result

    @property
    def is_practice(self) -> bool:
        return self.record.first_win is not None

    @property
    def score(self) -> Result:
        """The hints, wrong answers and time: as they were at the win, or so far if not yet won."""
        record = self.record
        seconds = record.seconds + int(self.stopwatch.seconds)
        misses = self.kind.misses(self.game.found)
        return self.result or Result(record.hints, record.revealed, misses, seconds)

    def can_be_spoiled(self, is_in_pack: bool) -> bool:
        """Return whether showing the answer would spoil a challenge that is still unsolved.

        The challenges are puzzles, levels, dailies, and the mazes of a teacher's set
        (`is_in_pack`). An edited copy of a challenge counts too, since its answer gives away the
        original's.
        """
        if self.original:
            record = self.store.progress.record(self.original)
            if not (record.counted.result or record.revealed):
                return True
        is_task = (
            is_in_pack or self.level or self.day or self.kind.is_puzzle or self.kind.openable_walls
        )
        return bool(is_task) and not (self.first_result or self.record.revealed)

    def recognise(self, kind: Kind) -> None:
        """Switch to the type of game `kind`, which the solver has found to suit this maze.

        The player's moves and answers so far are kept, and may already win.
        """
        self.kind = kind
        self._update_record()

    def play(self, move: Callable[[], object]) -> Turn:
        """Call `move`, save any new answer, and return whether the player moved, answered or won.

        If `move` returns a string, that becomes the remark shown to the player.
        """
        changes = self.game.changes
        if changes == self._changes_saved:  # a tab that was asleep has not heard from the others
            self._catch_up()
        had_won = self.result
        remark = move()
        has_moved = self.game.changes != changes
        find = self._save_find() if has_moved else None
        has_won = bool(self.result and not had_won)
        return Turn(has_moved, find, has_won, remark if isinstance(remark, str) else "")

    def charge(self, hint: str) -> None:
        """Count the hint named `hint` as taken, unless it already is or the game is won."""

        def charged(record: Record) -> Record:
            if record.result or hint in record.hinted:
                return record
            return replace(record, hints=record.hints + 1, hinted=(*record.hinted, hint))

        self._update_record(charged)

    def reveal(self) -> None:
        """Record that the answer was shown, which lowers the score unless the game is already won.

        If this maze is an edited copy of another, the same is recorded for the original.
        """
        if self.original:
            record_reveals(self.store, [self.original])
        self._update_record(
            lambda record: record if record.result else replace(record, revealed=True)
        )

    def play_again(self) -> None:
        self._update_record(Record.begun_again)
        self.game.set_up([self.maze.start], {})
        self._update_record()

    def save(self) -> None:
        if self.game.changes != self._changes_saved or self.stopwatch.seconds >= (
            1 if self.key in self.store.progress.games else _LEAST_SECONDS_TO_SAVE
        ):
            self._update_record()

    def refresh(self) -> None:
        """Update this game with whatever other browser tabs have saved of it."""
        self._update_record()

    def _catch_up(self) -> None:
        """Reload the saved game, and adopt its path and pencil marks if another tab moved them."""
        self.store.latest()
        record, seen, game, grid = self.record, self._last_seen, self.game, self.maze.grid
        has_moved_there = record.position != seen.position
        if record.attempt != seen.attempt or (
            has_moved_there and game.changes == self._changes_saved
        ):
            marks = {
                between(cell, other): mark
                for cell, other, mark in record.pencil
                if cell in grid.cells and other in grid.neighbours(cell)
            }
            is_walkable = not trail_flaw(self.maze, record.trail)
            game.set_up(record.trail if is_walkable else [self.maze.start], marks, record.what_if)
            self._changes_saved = game.changes
        self._last_seen = record

    def _save_find(self) -> Find | None:
        """Save the answer now on the board, if any. Return it if it is new, or else None."""
        find = self.kind.find(self.game)
        if find is None:
            return None
        self.store.latest()
        new = () if find in self.record.found else (find,)
        self._is_accepted[find] = True
        self._update_record(lambda record: replace(record, found=record.found + new))
        return find if new else None

    def _update_record(self, change: Callable[[Record], Record] = lambda record: record) -> None:
        """Reload this game's record from storage, apply `change` to it, and save the result.

        If the answers now win the game, the score is filled in.
        """
        self._catch_up()
        stored, game = self.record, self.game
        # Check for a win first, so that new help cannot lower a result already earned.
        record = self._with_time_and_result(change(self._with_time_and_result(stored)))
        if game.changes != self._changes_saved:
            marks = tuple((*passage, mark) for passage, mark in game.pencil.items())
            record = replace(record, trail=tuple(game.trail), pencil=marks, what_if=game.what_if)
        self._last_seen, self._changes_saved = record, game.changes
        if record != stored:
            self.store.save(self._progress_to_save(record))

    def _with_time_and_result(self, record: Record) -> Record:
        """Return the saved game `record` with the time since the last save added.

        If its answers now win the game, its score is filled in too.
        """
        for find in set(record.found) - self._is_accepted.keys():
            self._is_accepted[find] = self.kind.accepts(find)
        found = [find for find in record.found if self._is_accepted[find]]
        if tuple(found) != self.game.found:
            self.game.remember(found)
        seconds = self.stopwatch.take()
        if record.result:
            return record
        record = replace(record, seconds=record.seconds + seconds)
        if not self.kind.is_won(found) or self.maze.start in self.maze.goals:
            return record
        misses = self.kind.misses(found)
        return replace(record, result=Result(record.hints, record.revealed, misses, record.seconds))

    def _progress_to_save(self, record: Record) -> Progress:
        """Return what to store: the game `record`, and any win of a level or daily puzzle."""
        progress = Progress(games={self.key: record})
        if record.result and self.level:
            progress.levels[self.level.key] = record.result
        if self.day and (first := record.counted.result):
            progress.levels[day_key(self.day)] = first
            # Allow a day either way, for a game that ran past midnight or another time zone.
            if abs(date.fromisoformat(self.day) - date.fromisoformat(self.today())).days <= 1:
                progress.days[self.day] = first
        return progress
