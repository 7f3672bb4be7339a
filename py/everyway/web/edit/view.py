"""The Edit view: passes input to the editor, and puts the maze in the link after each edit."""

from collections.abc import Callable
from functools import partial
from typing import get_args

from js import document

from everyway.app.edit import changes, overlays
from everyway.app.edit.editor import Editor, NumberedTool
from everyway.app.edit.toolbar_state import SMALLEST_SCALE, EditControls
from everyway.app.play.controls.steering import ARROWS, LETTERS
from everyway.app.play.messages import clues_in_words
from everyway.drawing import clues, sprites
from everyway.maze import Maze, MazeError, Point
from everyway.maze.spelling import spell_position
from everyway.web import dom, events, notices
from everyway.web.board.board import Board
from everyway.web.board.layers import PatchLayer, PictureLayer
from everyway.web.board.painter import Painter
from everyway.web.edit import panel, replace_maze
from everyway.web.job_runner import JobRunner
from everyway.web.lazy_loading import resource
from everyway.web.link_navigator import Navigator
from everyway.web.view import View

_CLOSE_UP = 28  # pixels to a cell
_TOOL_KEYS = {str(number): tool for number, tool in enumerate(get_args(NumberedTool), 1)}
_TOOL_KEYS |= {"o": "arrows", "p": "portal", "r": "bridge"}


class EditView(View):
    tab, panel = "edit", "edit-panel"

    def __init__(self, board: Board, navigator: Navigator, runner: JobRunner) -> None:
        super().__init__(board, navigator)
        dom.mount("panels", resource(__name__, "panel.html"))
        self._runner = runner
        self._last_controls: EditControls | None = None  # kept between visits, for undo
        self._mouse: Point | None = None  # the pixel that the mouse hovers over
        self.commands |= {
            "Space": lambda: self._key(Editor.use_tool),
            "Enter": lambda: self._key(Editor.use_tool),
            ",": lambda: self._key(Editor.turn, -1),
            ".": lambda: self._key(Editor.turn, 1),
            "u": lambda: self._apply(Editor.undo),
            "y": lambda: self._apply(Editor.redo),
            "v": lambda: self._change(changes.with_cover_toggled),
            **{key: partial(self._choose, tool) for key, tool in _TOOL_KEYS.items()},
        }
        events.choice("tool", self._choose)
        events.action("cover", self.commands["v"])
        events.choice("allow-move", partial(self._change, changes.with_move_toggled))
        events.action("lift-rules", lambda: self._change(changes.without_rules))
        events.action("edit-undo", lambda: self._apply_and_publish(Editor.undo))
        events.action("edit-redo", lambda: self._apply_and_publish(Editor.redo))
        events.choice("remake", self._remake)  # Enter in a form presses its button
        events.action("stop-remaking", lambda: self.tasks.cancel("remaking"))
        events.on(dom.get("edit-panel"), "submit", lambda event: event.preventDefault())
        events.on(
            dom.get("blank-shape"),
            "change",
            lambda _: replace_maze.suggest_size(self._editor.maze.grid),
        )
        for field, change in ("steps", changes.with_steps), ("target", changes.with_target):
            events.on(dom.get(field), "input", partial(self._typed, change))
            events.on(dom.get(field), "change", partial(self._typed, change))
        # A key that is held down repeats faster than browsers let the address change.
        # In a field, what is half typed is only a preview.
        events.on(
            document, "keyup", lambda e: None if e.target.closest("input") else self._publish()
        )
        for kind in ("pointermove", "pointerleave"):
            events.on(board.canvas, kind, self._hovered)

    @property
    def _editor(self) -> Editor:
        return self._controls.editor

    def enter(self) -> None:
        panel.show_symbols(self.board.palette)
        maze = self.session.maze
        self._controls = self._last_controls = EditControls.resumed(
            self._last_controls, maze, self.link
        )
        self._show_maze(None)
        self._show_controls()

    def paint(self, painter: Painter, seconds: float) -> bool:
        board, controls = self.board, self._controls
        if controls.is_zoomed_out != (board.camera.scale < SMALLEST_SCALE):
            self._show_advice()
        painter.draw(overlays.lone_portal(self._editor, board.palette))
        if controls.uses_keys:
            painter.draw(overlays.cursor(self._editor, board.palette))
        if self._mouse and controls.can_aim:
            point = board.camera.to_plane(self._mouse)
            painter.draw(overlays.hover(self._editor, point, board.palette))
        painter.draw(sprites.end_symbols(self._editor.maze, board.palette, board.figure_size))
        return False

    def focus(self) -> Point:
        return self._editor.maze.grid.centre(self._editor.cursor.cell)

    def steer(self, key: str, shift: bool) -> bool:
        self._key(Editor.drag_step if shift else Editor.move, (ARROWS | LETTERS)[key])
        return True

    def grabs(self, point: Point) -> bool:
        self._controls.uses_keys = False
        self._show_advice()
        return self._controls.grabs(point)

    def drag(self, point: Point) -> None:
        self._apply(Editor.drag, point)

    def release(self) -> None:
        self._apply_and_publish(Editor.release)

    def tap(self, point: Point) -> None:
        if self._controls.can_aim:
            self._apply_and_publish(Editor.tap, point)
        elif self._controls.is_zoomed_out:
            self.board.zoom(_CLOSE_UP / self.board.camera.scale, self.board.camera.to_pixel(point))

    def _hovered(self, event: events.Event) -> None:
        if self.is_shown:
            hovers = event.type == "pointermove" and not event.buttons
            self._mouse = (event.offsetX, event.offsetY) if hovers else None
            self.board.redraw()

    def _choose(self, tool: str) -> None:
        self._controls.choose(tool)
        self._show_controls()
        self._show_advice()
        notices.announce(self._controls.advice)
        if self._controls.tool == "block":
            dom.get("refill").open = True  # an outline is usually filled with new walls next
        elif tool == "steps":
            dom.focus("steps")

    def _show_advice(self) -> None:
        self._controls.is_zoomed_out = self.board.camera.scale < SMALLEST_SCALE
        notices.caption(self._controls.advice)

    def _key(self, act: Callable[..., object], *arguments: object) -> None:
        """Call the editor method `act` for a key press, and keep the cursor in view."""
        editor, board = self._editor, self.board
        self._controls.use_keys()
        self._mouse = None
        self._show_advice()
        dom.focus("board")  # or Space would press a button
        if self._apply(act, *arguments):
            words = editor.cursor.words(editor.maze, facing=editor.aims_at_walls)
            is_on_lone_portal = editor.cursor.cell == editor.lone_portal
            notices.announce(self._controls.advice if is_on_lone_portal else words)
        if self._controls.is_zoomed_out:
            board.aim(board.camera.playable(self.focus()))
        board.follow(self.focus())

    def _typed(self, change: Callable[[Maze, str], Maze], event: events.Event) -> None:
        """Update the maze from the text field that fired `event`.

        `change(maze, text)` returns the new maze. While the user types it is only previewed. Once
        typing ends it becomes a real edit, or the reason that the text is invalid is shown.
        """
        text, before = event.target.value, self._editor.maze
        if event.type == "change":
            self._change(change, text)
            return
        self._editor.preview_typed(change, text)
        self._show_maze(before, keeps_fields=True)

    def _change(self, change: Callable[..., Maze], *arguments: str) -> None:
        self._show_advice()
        self._apply_and_publish(lambda editor: editor.commit(change(editor.maze, *arguments)))

    def _remake(self, form: str) -> None:
        def made(maze: Maze) -> None:
            self._controls.has_history_entry = False  # so that Back returns to what it replaces
            self._apply(Editor.commit, maze)
            self._publish(is_copy=form == "clues")
            dom.get("panels").scrollTop = 0

        self.tasks.start(
            replace_maze.submit(self._runner, self._editor.maze, form, made), "remaking"
        )

    def _apply_and_publish(self, act: Callable[..., object], *arguments: object) -> None:
        """Call the editor method `act`, redraw, and put the edited maze in the address bar."""
        self._apply(act, *arguments)
        self._publish()

    def _apply(self, act: Callable[..., object], *arguments: object) -> bool:
        """Call the editor method `act` and show its result or refusal. Return whether it worked."""
        before, advice = self._editor.maze, self._controls.advice
        try:
            act(self._editor, *arguments)
        except MazeError as refusal:
            notices.caption(str(refusal), news=True)
            return False
        finally:
            if self._editor.maze != before:
                self._show_maze(before)
            self._show_controls()
        if self._controls.advice != advice:
            self._show_advice()
        return True

    def _show_maze(self, before: Maze | None, keeps_fields: bool = False) -> None:
        board, maze, palette = self.board, self._editor.maze, self.board.palette
        changed = changes.changed_cells(before, maze) if before else None
        board.show(maze, palette, changed)
        if changed is None:
            self._graph_paper = PatchLayer(
                lambda box: overlays.graph_paper(self._editor.maze, box, palette), SMALLEST_SCALE
            )
        self._graph_paper.forget(map(maze.grid.centre, changed or ()))
        board.layer(
            [self._graph_paper, *board.walls, PictureLayer(clues.draw_clues(maze, palette))]
        )
        if not before or before.grid != maze.grid:
            replace_maze.fill_forms(maze.grid)
            self._show_advice()
        if not keeps_fields:
            panel.show_fields(maze)
        dom.write("clues", clues_in_words(maze))
        replace_maze.clear_problems()
        self.tasks.cancel("remaking")  # its result would overwrite this change
        self.tasks.start(panel.count_routes(self._runner, maze), "counting")

    def _show_controls(self) -> None:
        editor = self._editor
        dom.write("edit-title", self.session.title)
        panel.show_controls(self._controls)
        self.board.canvas.dataset.cursor = spell_position(editor.maze.position(editor.cursor.cell))
        self.board.redraw()

    def _publish(self, is_copy: bool = True) -> None:
        """Make the edited maze the current one, in the session and in the address bar.

        If `is_copy`, revealing its answer will count as revealing that of the maze that was opened.
        Pass False after all the walls were replaced.
        """
        if self.is_shown and self._editor.maze != self.session.maze:
            link, replacing = self._controls.next_link()
            if link:
                self.navigator.go(link, replacing=replacing)
            else:
                self.navigator.adopt_edited_maze(
                    self._editor.maze, replacing=replacing, is_copy=is_copy
                )
                dom.write("edit-title", self.session.title)
