"""Edit: the editor on the board. Each finished stroke becomes the session's maze and its link."""

from collections.abc import Callable
from functools import partial
from itertools import islice
from typing import cast, get_args

from js import document

from everyway.editing import guides
from everyway.editing.aiming import nearest_cell
from everyway.editing.changes import changed_cells
from everyway.editing.editor import Editor, Tool
from everyway.formats.spelling import spell_position
from everyway.generators import Recipe
from everyway.maze import OUTSIDE, Maze, MazeError, Point
from everyway.picture import figures
from everyway.play.controls.steering import ARROWS, LETTERS
from everyway.web import dom, events, notices
from everyway.web.board.board import Board
from everyway.web.board.layers import Patches
from everyway.web.board.painter import Painter
from everyway.web.edit.advice import ADVICE
from everyway.web.edit.remaking import Remaking
from everyway.web.edit.tally import count_routes
from everyway.web.loading import resource
from everyway.web.navigator import Navigator
from everyway.web.runner import Runner
from everyway.web.view import View

_SMALLEST_SCALE = 7  # pixels to a cell; further out nobody can aim, so a tap zooms in
_CLOSE_UP = 28
_MOST_PATCHED = 500  # changed cells; with more, the board is drawn afresh


class EditView(View):
    tab, panel = "edit", "edit-panel"

    def __init__(self, board: Board, navigator: Navigator, runner: Runner) -> None:
        super().__init__(board, navigator)
        self._runner = runner
        dom.mount("panels", resource(__name__, "panel.html"))
        self._editor: Editor | None = None
        self._remaking = Remaking(self, runner, self._remade)
        self._uses_keys = self._pans = self._was_far = False
        self._mouse: Point | None = None  # the pixel that it hovers over
        self.commands |= {
            "Space": lambda: self._key(Editor.use),
            "Enter": lambda: self._key(Editor.use),
            ",": lambda: self._key(lambda editor: editor.turn(-1)),
            ".": lambda: self._key(lambda editor: editor.turn(1)),
            "u": lambda: self._do(Editor.undo),
            "y": lambda: self._do(Editor.redo),
            **{str(n): partial(self._choose, tool) for n, tool in enumerate(get_args(Tool), 1)},
        }
        events.choice("tool", self._choose)
        events.action("edit-undo", lambda: self._stroke(Editor.undo))
        events.action("edit-redo", lambda: self._stroke(Editor.redo))
        # A key that is held down repeats faster than browsers let the address change.
        events.on(document, "keyup", lambda _: self._publish())
        for kind in ("pointermove", "pointerleave"):
            events.on(self.board.canvas, kind, self._hovered)

    @property
    def editor(self) -> Editor:
        assert self._editor, "the view has been entered"
        return self._editor

    def enter(self) -> None:
        maze = self.session.maze
        if not (self._editor and self._editor.return_to(maze)):  # else its history carries on
            self._editor, self._original = Editor(maze), (maze, self.link)
        self._shown, self._has_pushed = maze, False
        self._graph_paper = self._new_graph_paper()
        self._take_up_grid()
        self._show_edit()
        self._show_standing()

    def paint(self, painter: Painter, seconds: float) -> bool:
        board, editor = self.board, self.editor
        if self._was_far != self._is_far():
            self._was_far = self._is_far()
            self._advise()
        if self._uses_keys:
            painter.draw(guides.cursor(editor, board.palette))
        if self._mouse and self._can_aim():
            painter.draw(guides.hover(editor, board.camera.to_plane(self._mouse), board.palette))
        painter.draw(figures.ends(editor.maze, board.palette, board.figure_size))
        return False

    def focus(self) -> Point:
        return self.editor.maze.grid.centre(self.editor.cursor.cell)

    def steer(self, key: str, shift: bool) -> bool:
        step = Editor.push if shift else Editor.move
        self._key(lambda editor: step(editor, (ARROWS | LETTERS)[key]))
        return True

    def grabs(self, point: Point) -> bool:
        self._uses_keys = False
        self._advise()
        return self._can_aim() and nearest_cell(self.editor.maze.grid, point) != OUTSIDE

    def drag(self, point: Point) -> None:
        self._do(lambda editor: editor.drag(point))

    def release(self) -> None:
        self._stroke(Editor.release)

    def tap(self, point: Point) -> None:
        camera = self.board.camera
        if self._can_aim():
            self._stroke(lambda editor: editor.tap(point))
        elif self._is_far():
            self.board.zoom(_CLOSE_UP / camera.scale, camera.to_pixel(point))

    @property
    def _tool(self) -> str:
        return "pan" if self._pans else self.editor.tool

    def _can_aim(self) -> bool:
        return not (self._pans or self._is_far())

    def _is_far(self) -> bool:
        return self.board.camera.scale < _SMALLEST_SCALE

    def _hovered(self, event: events.Event) -> None:
        if self.is_on_show:
            hovers = event.type == "pointermove" and not event.buttons
            self._mouse = (event.offsetX, event.offsetY) if hovers else None
            self.board.redraw()

    def _choose(self, tool: str) -> None:
        self._pans = tool == "pan"
        if not self._pans:
            self.editor.choose(cast(Tool, tool))
        if self._tool == "block":
            dom.get("refill").open = True  # which is what an outline is for
        for button in dom.get("tools").children:
            button.setAttribute("aria-pressed", str(button.dataset.value == self._tool).lower())
        notices.announce(self._advise())
        self.board.redraw()

    def _advise(self) -> str:
        paints_tiles = self._tool == "walls" and self.editor.maze.grid.tiled
        advice = ADVICE["far" if self._is_far() else "tiles" if paints_tiles else self._tool]
        notices.caption(advice[self._uses_keys])
        return advice[self._uses_keys]

    def _key(self, act: Callable[[Editor], object]) -> None:
        editor, board = self.editor, self.board
        self._uses_keys, self._mouse = True, None
        if self._pans:
            self._choose(editor.tool)
        self._advise()
        board.canvas.focus(dom.options(preventScroll=True))  # or Space would press a button
        if self._do(act):
            notices.announce(editor.cursor.words(editor.maze, facing=editor.aims_at_walls))
        if self._is_far():
            board.aim(board.camera.playable(self.focus()))
        board.follow(self.focus())

    def _remade(self, maze: Maze) -> None:
        self._has_pushed = False  # what it replaces stays in the browser's history
        self._stroke(lambda editor: editor.put(maze))
        self.board.canvas.scrollIntoView(dom.options(block="nearest"))

    def _stroke(self, act: Callable[[Editor], object]) -> None:
        self._do(act)
        self._publish()

    def _do(self, act: Callable[[Editor], object]) -> bool:
        """Show what `act` does. False if it is refused."""
        try:
            act(self.editor)
        except MazeError as refusal:
            notices.caption(str(refusal), news=True)
            return False
        finally:
            if self.editor.maze != self._shown:
                self._redraw_walls()
                self._show_edit()
            self._show_standing()
        return True

    def _redraw_walls(self) -> None:
        board, old, maze = self.board, self._shown, self.editor.maze
        self._shown = maze
        changed = (
            list(islice(changed_cells(old, maze), _MOST_PATCHED)) if old.grid == maze.grid else []
        )
        if old.grid == maze.grid and len(changed) < _MOST_PATCHED:
            board.show(maze, board.palette, changed)
            self._graph_paper.forget(map(maze.grid.centre, changed))
        else:
            board.show(maze, board.palette)
            self._graph_paper = self._new_graph_paper()
        if old.grid != maze.grid:
            self._take_up_grid()

    def _new_graph_paper(self) -> Patches:
        palette = self.board.palette
        return Patches(lambda box: guides.graph_paper(self._shown, box, palette), _SMALLEST_SCALE)

    def _take_up_grid(self) -> None:
        self._remaking.offer(self._shown)
        dom.show("block-tool", not self._shown.grid.tiled)
        self._choose(self.editor.tool)

    def _show_edit(self) -> None:
        self._remaking.cancel()
        self.board.layer([self._graph_paper, self.board.walls])
        self.tasks.start(count_routes(self._runner, self._shown), "counting")

    def _show_standing(self) -> None:
        editor, board = self.editor, self.board
        dom.write("edit-title", self.session.title)
        dom.enable("edit-undo", editor.history.can_undo)
        dom.enable("edit-redo", editor.history.can_redo)
        board.canvas.dataset.cursor = spell_position(editor.maze.position(editor.cursor.cell))
        board.redraw()

    def _publish(self) -> None:
        """The first edit adds to the browser's history, so that Back returns to the original."""
        if not self.is_on_show or self.editor.maze == self.session.maze:
            return
        original, link = self._original
        if self.editor.maze == original and isinstance(link.source, Recipe):
            self.navigator.go(
                link, replacing=self._has_pushed
            )  # it is its seed's or its level's again
        else:
            self.navigator.adopt(self.editor.maze, replacing=self._has_pushed)
            self._has_pushed = True
            self._show_standing()
