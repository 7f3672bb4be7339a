"""Edit: the editor on the board. Each finished stroke becomes the session's maze and its link."""

from collections.abc import Callable
from functools import partial
from itertools import islice
from typing import TYPE_CHECKING, cast, get_args

from js import document

from everyway.formats.spelling import spell_position
from everyway.maze import OUTSIDE, Maze, MazeError, Point
from everyway.picture import figures
from everyway.play.editing.aiming import nearest_cell
from everyway.play.editing.changes import changed_cells
from everyway.play.editing.editor import Editor, Tool
from everyway.play.steering import ARROWS, LETTERS
from everyway.web import dom, events, notices
from everyway.web.board.layers import Patches
from everyway.web.board.painter import Painter
from everyway.web.edit import guides
from everyway.web.edit.remaking import Remaking
from everyway.web.edit.tally import count_routes
from everyway.web.later import resource
from everyway.web.view import View

if TYPE_CHECKING:
    from everyway.web.app import App

_SMALLEST_SCALE = 7  # pixels to a cell; further out nobody can aim, so a tap zooms in
_CLOSE_UP = 28
_MOST_PATCHED = 500  # changed cells; with more, the board is drawn afresh

_ADVICE = {  # for a pointer, and for keys
    "walls": (
        "Tap a wall to add or remove it. Drag along the lines for many at once.",
        "Space toggles the marked wall, and full stop turns to the next. Or use Shift + an arrow.",
    ),
    "tiles": (
        "Tap a tile to turn it into wall or floor. Drag to paint many.",
        "Space turns a tile into wall or floor. Shift + an arrow spreads it.",
    ),
    "dig": ("Drag through the cells to dig a passage.", "Shift + an arrow digs a passage."),
    "start": ("Tap a cell to put the start there.", "Space puts the start on the cursor."),
    "goals": (
        "Drag a goal to move it. Tap a cell to add a goal, or a goal to remove it.",
        "Space adds or removes a goal. Shift + an arrow brings the nearest one along.",
    ),
    "block": (
        "Tap or drag to cut cells out or bring them back. Then fill the outline with new walls.",
        "Space cuts a cell out or brings it back. Shift + an arrow spreads that.",
    ),
    "pan": ("Drag to look around.", "I, J, K and L look around."),
}


class EditView(View):
    tab, panel = "edit", "edit-panel"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        dom.mount("panels", resource(__name__, "panel.html"))
        self._editor: Editor | None = None
        self._remaking = Remaking(app, self._remade)
        self._uses_keys = self._pans = False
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

    @property
    def editor(self) -> Editor:
        assert self._editor, "the view has been entered"
        return self._editor

    def enter(self) -> None:
        maze = self.app.session.maze
        if not self._editor or self._editor.maze != maze:  # else the undo history carries on
            self._editor = Editor(maze)
        self._shown, self._has_pushed = maze, False
        self._graph_paper = self._new_graph_paper()
        self._take_up_grid()
        self._show_edit()
        self._show_standing()

    def paint(self, painter: Painter, seconds: float) -> bool:
        board = self.app.board
        cursor = guides.cursor(self.editor, board.palette) if self._uses_keys else []
        painter.draw(cursor + figures.ends(self.editor.maze, board.palette, board.figure_size))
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
        camera = self.app.board.camera
        if self._can_aim():
            self._stroke(lambda editor: editor.tap(point))
        elif camera.scale < _SMALLEST_SCALE:
            self.app.board.zoom(_CLOSE_UP / camera.scale, camera.to_pixel(point))

    @property
    def _tool(self) -> str:
        return "pan" if self._pans else self.editor.tool

    def _can_aim(self) -> bool:
        return not self._pans and self.app.board.camera.scale >= _SMALLEST_SCALE

    def _choose(self, tool: str) -> None:
        self._pans = tool == "pan"
        if not self._pans:
            self.editor.choose(cast(Tool, tool))
        for button in dom.get("tools").children:
            button.setAttribute("aria-pressed", str(button.dataset.value == self._tool).lower())
        notices.announce(self._advise())
        self.app.board.redraw()

    def _advise(self) -> str:
        paints_tiles = self._tool == "walls" and self.editor.maze.grid.tiled
        advice = _ADVICE["tiles" if paints_tiles else self._tool][self._uses_keys]
        notices.caption(advice)
        return advice

    def _key(self, act: Callable[[Editor], object]) -> None:
        editor, board = self.editor, self.app.board
        self._uses_keys = True
        self._advise()
        board.canvas.focus(dom.options(preventScroll=True))  # or Space would press a button
        if self._do(act):
            notices.announce(editor.cursor.words(editor.maze, facing=editor.aims_at_walls))
        if board.camera.scale < _SMALLEST_SCALE:
            board.aim(board.camera.playable(self.focus()))
        board.follow(self.focus())

    def _remade(self, maze: Maze) -> None:
        self._stroke(lambda editor: editor.put(maze))
        self.app.board.canvas.scrollIntoView(dom.options(block="nearest"))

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
        board, old, maze = self.app.board, self._shown, self.editor.maze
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
        palette = self.app.board.palette
        return Patches(lambda box: guides.graph_paper(self._shown, box, palette), _SMALLEST_SCALE)

    def _take_up_grid(self) -> None:
        self._remaking.offer(self._shown)
        dom.show("block-tool", not self._shown.grid.tiled)
        self._choose(self.editor.tool)

    def _show_edit(self) -> None:
        app = self.app
        self._remaking.cancel()
        app.board.layer([self._graph_paper, app.board.walls])
        app.tasks.start(count_routes(app.workshop, self._shown), "counting")

    def _show_standing(self) -> None:
        editor, board = self.editor, self.app.board
        dom.write("edit-title", self.app.session.title)
        dom.enable("edit-undo", editor.history.can_undo)
        dom.enable("edit-redo", editor.history.can_redo)
        board.canvas.dataset.cursor = spell_position(editor.maze.position(editor.cursor.cell))
        board.redraw()

    def _publish(self) -> None:
        """The first edit adds to the browser's history, so that Back returns to the original."""
        if self.app.view is self and self.editor.maze != self.app.session.maze:
            self.app.adopt(self.editor.maze, replacing=self._has_pushed)
            self._has_pushed = True
            self._show_standing()
