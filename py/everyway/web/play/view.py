"""The Play view, which passes the player's moves to the game and updates panel and scene."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from weakref import WeakKeyDictionary

from js import document

from everyway.app.help.examples import rule_at
from everyway.app.play import messages, next_game
from everyway.app.play.board_art import game_palette
from everyway.app.play.controls.walk import KEYS
from everyway.app.play.game import Game
from everyway.app.play.progress import Progress
from everyway.app.play.session import Turn
from everyway.app.play.sounds import is_sound_on, toggled
from everyway.app.play.view_state import WHAT_IF_KEYS, Playing
from everyway.maze import Point
from everyway.web import dom, events, notices, pack_bar, sound
from everyway.web.board.board import Board
from everyway.web.board.painter import Painter
from everyway.web.job_runner import JobRunner
from everyway.web.link_navigator import Navigator
from everyway.web.play.footprints import Footprints
from everyway.web.play.panel import PlayPanel
from everyway.web.play.rule_example_card import Lesson
from everyway.web.play.scene import Scene
from everyway.web.play.walking_view import Move, WalkingView
from everyway.web.play.win import WinSheet

_SECONDS_A_HINT_STEP = 0.6


class PlayView(WalkingView):
    tab, panel = "play", "play-panel"

    def __init__(
        self,
        board: Board,
        navigator: Navigator,
        runner: JobRunner,
        show_dialog: Callable[[str], Awaitable[object]],
    ) -> None:
        super().__init__(board, navigator)
        self._runner, self._win = runner, WinSheet(navigator, runner, self.tasks, show_dialog)
        self._lesson = Lesson(self)
        self._footprints: WeakKeyDictionary[Game, Footprints] = WeakKeyDictionary()
        self._uses_keys = not dom.matches("(pointer: coarse)")
        self.commands |= {key: partial(self.press, key) for key in KEYS}
        self.commands |= {key: partial(self._press_what_if, key) for key in WHAT_IF_KEYS}
        self.commands |= {"h": self._press_hint, "m": self._show_me, "Enter": self._confirm}
        events.choice("lay", self._lay)
        events.choice("pad", partial(self._steer, shift=False, by_key=False))
        events.choice("turn-pack", self._turn_pack)
        for kind in ("keydown", "pointerdown"):
            events.on(document, kind, lambda _: self._scene.skip_win() if self.is_shown else None)
        events.action("mute", self._mute)
        events.on_dialogs(lambda: self._show_mute() if navigator.has_session else None)
        events.action("reveal", self._reveal)
        events.action("play-again", self._play_again)

    def enter(self) -> None:
        super().enter()
        self._is_framed = False
        self._frame()
        self._playing = Playing(self.session, self.link, self._uses_keys)
        self.controls = self._playing.controls
        self._panel = PlayPanel(
            self._playing, game_palette(self.board.palette, self.session, self.link)
        )
        self._scene = Scene(self, self._playing, self._runner, self._footprints_so_far())
        self._show_finds()
        self._lesson.introduce()
        dom.write("clues", messages.clues_in_words(self.game.maze))
        here = messages.describe_position(self.game, self.game.cell)
        notices.announce(f"{self.session.title}. {self._playing.aim} {here}")
        if self.session.store.progress.setting("clock") == "on":
            self.tasks.start(self._run_clock())

    def update(self) -> None:
        super().update()
        playing = self._playing
        is_new_kind = playing.kind is not self.session.kind
        has_won = is_new_kind and playing.switch_kind()
        if is_new_kind:
            self._lesson.introduce()
        self.controls = playing.controls
        self._show_finds()
        if has_won:
            self._win.celebrate()
        elif playing.wants_hint:
            self._hint()

    def leave(self) -> None:
        self._panel.clear()
        self._lesson.close()

    def take_turn(self, move: Move) -> Turn:
        return self._playing.play(move)

    def _footprints_so_far(self) -> Footprints:
        """Return the marks of where the player has been in this attempt at the game.

        They are kept while the user looks at another screen.
        """
        kept, attempt = self._footprints.get(self.game), self.session.record.attempt
        if not kept or kept.attempt != attempt:
            kept = self._footprints[self.game] = Footprints(self.game.maze, attempt)
        return kept

    def _frame(self) -> None:
        """Set the zoom for play, closing in on the player if the cells are too small.

        A maze shaped like a picture or a word is shown whole until the player has moved.
        """
        maze = self.game.maze
        if len(self.game.trail) == 1 and maze.shape == "square" and len(maze) < len(maze.grid):
            self.board.fit()
        else:
            self.board.aim(self.board.camera.playable(self.focus()))
            self._is_framed = True

    def turned(self, turn: Turn) -> None:
        if not (self._is_framed or self._is_dragging) and len(self.game.trail) > 1:
            self._frame()
        if turn.has_moved:
            self._lesson.count_as_seen()
        if (noise := self._scene.react(turn)) and self._is_sound_on:
            self.tasks.start(sound.play_soon(noise), "sound")
        if turn.find or self._found is not self.game.found or self._pencil != self.game.pencil:
            self._show_finds(turn)
        else:
            self._show_standing()
        if self._playing.is_hint_playing:
            self.tasks.start(self._play_hint(), "hint steps")
        if turn.has_moved and self._playing.news:
            notices.announce(self._playing.caption)
        if turn.has_won:
            self._win.celebrate()

    def steer(self, key: str, shift: bool) -> bool:
        self._steer(key, shift, by_key=True)
        return True

    def _steer(self, key: str, shift: bool, by_key: bool) -> None:
        self._uses_keys = by_key
        self._playing.notice(key if by_key else "")
        super().steer(key, shift)

    def grabs(self, point: Point) -> bool:
        if dom.matches("(pointer: coarse)") or not self.game.maze.grid.squared:
            self._uses_keys = False
            self._playing.notice()
        return not self.session.result and super().grabs(point)

    def tap(self, point: Point) -> None:
        """Handle a tap. If it is on a clue and moves nothing, show or hide that rule's example."""
        if self.session.result:  # a stray touch must not erase the answer
            return
        changes, maze = self.game.changes, self.game.maze
        super().tap(point)
        if changes == self.game.changes and (rule := rule_at(maze, maze.grid.locate(point))):
            self._lesson.toggle(rule)

    def flick(self, direction: complex) -> None:
        if not self.session.result:
            super().flick(direction)

    def paint(self, painter: Painter, seconds: float) -> bool:
        return self._scene.paint(painter, seconds)

    def _show_finds(self, turn: Turn | None = None) -> None:
        """Refresh the display of the routes that the player has found, and of a win's score.

        `turn` is the outcome of the latest move, if any. A route that it found is highlighted.
        """
        self._found, self._pencil = self.game.found, dict(self.game.pencil)
        self._panel.show_finds(turn and turn.find)
        pack_bar.show(self.navigator)
        self._win.show()
        self._show_standing()
        self.tasks.start(self._scene.draw_lanes(), "lanes")

    def _show_standing(self) -> None:
        """Refresh what any move can change: the panel's texts and buttons, and the board."""
        self._scene.forget_pictures()
        self._panel.show_standing()
        self.board.redraw()

    async def _run_clock(self) -> None:
        while True:
            dom.write("clock", messages.clock(self.session.score.seconds or 0))
            await asyncio.sleep(0.5)

    @property
    def _is_sound_on(self) -> bool:
        return is_sound_on(self.session.store.progress.setting("sound"), self.link)

    def _mute(self) -> None:
        setting = toggled(self.session.store.progress.setting("sound"), self.link)
        self.session.store.save(Progress(settings={"sound": setting}))
        self._show_mute()

    def _show_mute(self) -> None:
        dom.get("mute").setAttribute("aria-pressed", str(not self._is_sound_on).lower())

    def _press_what_if(self, key: str) -> None:
        self.act(lambda _: self._playing.press_what_if(key))

    def _show_me(self) -> None:
        self.act(lambda _: self._playing.press_hint_button())

    def _press_hint(self) -> None:
        """Handle a press of the Hint button.

        If a hint is showing but not yet explained, show its reason. Otherwise make the move of any
        current hint, and fetch a new one.
        """
        is_pointing = self._playing.hint and not self._playing.hint.is_shown
        self._show_me()
        if not is_pointing:
            self._hint()

    async def _play_hint(self) -> None:
        while self._playing.is_hint_playing:
            await asyncio.sleep(_SECONDS_A_HINT_STEP)
            self._playing.play_hint_step()
            self._show_standing()

    def _hint(self) -> None:
        """Work out a hint in the background, and show it unless the game has changed since."""

        async def fetch() -> None:
            if not playing.can_hint:  # keys that were already waiting have won the game
                return
            changes, hinted = self.game.changes, self.session.record.hinted
            hinting, cells = self.session.kind.next_hint, len(self.game.maze.grid)
            hint = await self._runner.run_here_or_in_worker(
                cells, hinting, self.game.copy(), hinted
            )
            if changes == self.game.changes:
                playing.take(hint)
                self._show_standing()
                notices.announce(playing.spoken_hint)

        playing = self._playing
        playing.wants_hint = True  # if the kind is not yet known, `update` asks again
        if playing.can_hint:
            self.tasks.start(fetch(), "hint")

    def _confirm(self) -> None:
        """Handle Enter. After a win, it goes on to the next game.

        During play it presses the action button, such as "Finish", or if none, a hint's button.
        """
        if self.session.result:
            events.call(self._win.go_on)
        else:
            self.act(self._playing.accept)

    def _lay(self, index: str) -> None:
        """Replace the player's path with the found route at `index` in the panel's list."""
        route = self.session.kind.slots(self.game.found)[int(index)].route
        self.act(lambda _: self.game.replace_trail(route))

    def _turn_pack(self, step: str) -> None:
        """Open the maze `step` places on (back if negative) in the teacher's list of mazes."""
        self.navigator.go(next_game.link_to_pack_maze(self.link, self.link.place + int(step)))

    def _reveal(self) -> None:
        leads_on = self.session.result and self.session.kind.is_puzzle
        self.navigator.switch("explore", **({"rules": "off"} if leads_on else {}))

    def _play_again(self) -> None:
        self.session.play_again()
        self.show()
        dom.focus("board")
