"""The New maze dialog: illustrated options, and a preview of the maze that they make."""

import asyncio
from dataclasses import replace

from js import window

from everyway.app.new_maze import pictures
from everyway.app.new_maze.form import ALL_SHAPES, GAMES, Form
from everyway.drawing.character_pictures import THEMES
from everyway.drawing.palette import Palette
from everyway.formats.readers.image.pixels import Pixels
from everyway.formats.readers.image.silhouette import read_silhouette
from everyway.generators import ALGORITHMS, PRESETS, Recipe, fresh_seed
from everyway.levels.maze_or_recipe import make_maze
from everyway.maze import SHAPES, MazeError, Point, grid_class
from everyway.puzzles.recipe import GRADES
from everyway.web import dom, events, notices
from everyway.web.algorithm_menu import offer_algorithms
from everyway.web.board.board import Board
from everyway.web.importer.load_file import load_picture
from everyway.web.job_runner import JobRunner
from everyway.web.lazy_loading import resource
from everyway.web.link_navigator import Navigator

_TYPING_PAUSE = 0.15  # seconds
_MOST_CELLS_SHOWN = 20_000
# The pixels that Play keeps from a Classic maze, across and down. The board is seldom there to ask.
_ROUND_THE_BOARD = {"upright": (27, 236), "sideways": (340, 40), "wide": (500, 90)}
_WIDEST_COLUMN = 760


class NewMazeDialog:
    def __init__(self, board: Board, navigator: Navigator, runner: JobRunner) -> None:
        self._board, self._navigator, self._runner = board, navigator, runner
        self._form, self._tasks = Form(), events.Tasks()
        self._palette: Palette | None = None  # that the pictures were drawn in
        dom.mount("dialogs", resource(__name__, "dialog.html"))
        for preset in PRESETS:
            routes = dom.make("small", "", f"{preset.routes} routes")
            dom.get("new-presets").append(_radio("preset", preset.title, preset.title, routes))
        dom.get("new-grades").append(*(_radio("grade", str(n), str(n)) for n in GRADES))
        events.on(dom.get("new-form"), "input", lambda event: self._edited(event.target))
        events.on(dom.get("new-form"), "click", self._clicked)
        events.on(dom.get("new-form"), "submit", self._submitted)
        events.on(dom.get("new-file"), "change", lambda e: self._take(e.target.files.item(0)))
        events.on(dom.get("new-dialog"), "drop", self._dropped)
        events.on(dom.get("new-dialog"), "close", lambda _: self._tasks.cancel("preview"))
        events.action("shuffle", lambda: self._change("seed", fresh_seed()))

    def show(self) -> None:
        self._draw_choices(self._board.palette)
        self._form = replace(self._form, room=_room_for_the_board(), seed=fresh_seed())
        self._change("shape", self._form.shape)
        dom.get("new-dialog").showModal()

    def _draw_choices(self, palette: Palette) -> None:
        if palette == self._palette:
            return
        self._palette = palette
        titles = {shape: grid_class(shape).title for shape in SHAPES}
        titles |= {"every-way": "Every way", "picture": "Picture", "": "Dot"}
        for field, values, draw in (
            ("game", GAMES, pictures.game_picture),
            ("shape", ALL_SHAPES, pictures.shape_picture),
            ("theme", ("", *THEMES), pictures.theme_picture),
        ):
            tiles = (
                _radio(field, v, dom.picture(draw(v, palette)), titles.get(v, v.capitalize()))
                for v in values
            )
            dom.get(f"new-{field}s").replaceChildren(*tiles)

    def _edited(self, field: dom.Element) -> None:
        is_off = field.type == "checkbox" and not field.checked
        self._change(
            field.name, "" if is_off else field.value, _TYPING_PAUSE * (field.type == "text")
        )

    def _clicked(self, event: events.Event) -> None:
        """Handle a click on the "Name" or "Picture" option in the dialog that makes a new maze.

        "Name" focuses its text field, and "Picture" opens the file chooser. Selecting either with
        the arrow keys does neither.
        """
        if event.detail and event.target.matches("[name=game][value=name]"):
            dom.show("new-words")
            dom.get("new-text").focus()
        elif event.detail and event.target.matches("[name=shape][value=picture]"):
            dom.get("new-file").click()

    def _change(self, name: str, text: str, pause: float = 0) -> None:
        form = self._form = self._form.changed(name, text)
        notices.clear_alert("new-problems")
        offer_algorithms("new-algorithm", Recipe(form.grid_shape))
        offered = {"shape": form.shapes, "grade": form.grades}
        for field in dom.get("new-form").querySelectorAll("[name]"):
            key, value = field.name, getattr(form, field.name)
            if field.type in ("radio", "checkbox"):
                field.checked = field.value == value
            elif field.value != value:
                field.value = value
            if key in offered:
                field.disabled = field.value not in offered[key]
            elif key in ("woven", "bridges"):
                field.disabled = form.grid_shape != "square"
        for part in dom.get("new-form").querySelectorAll(".carved"):
            part.hidden = form.is_puzzle
        dom.get("new-dialog").dataset.chapter = "classic" if form.game == "name" else form.game
        dom.show("new-grades", form.is_puzzle)
        dom.show("new-words", form.game == "name")
        dom.show("new-shape", form.shapes[1:])
        dom.write("new-size-label", grid_class(form.grid_shape).size_label)
        dom.write("new-texture", ALGORITHMS[form.algorithm].texture)
        self._tasks.start(self._preview(pause), "preview")

    async def _preview(self, pause: float) -> None:
        holder, svg, note = dom.get("new-preview"), "", ""
        holder.dataset.ready = "false"
        await asyncio.sleep(pause)
        try:
            link = self._form.link()
            if (cells := len(link.source.grid)) > _MOST_CELLS_SHOWN:
                note = "This maze is too large to show here."
            else:
                job = pictures.draw_preview, link.source, link.theme, self._board.palette
                svg = await self._runner.run_here_or_in_worker(cells, *job)
        except MazeError as error:
            note = str(error)
        holder.innerHTML, holder.dataset.ready = svg, "true"
        dom.write("new-note", note)

    def _dropped(self, event: events.Event) -> None:
        if event.dataTransfer.files.length:
            event.preventDefault()
            event.stopPropagation()  # or Open would take the file
            events.call(self._take, event.dataTransfer.files.item(0))

    async def _take(self, file: dom.Element) -> None:
        """Use the silhouette in the picture `file` as the new maze's outline, or show an error."""
        try:
            pixels = file and await load_picture(file, dom.make("canvas"))
            if not isinstance(pixels, Pixels):
                raise MazeError("That file is not a picture of a shape. Use a PNG, JPEG or SVG.")
            picture = await self._runner.run_here_or_in_worker(0, read_silhouette, pixels)
        except MazeError as error:
            notices.alert(str(error), "new-problems")
            return
        finally:
            dom.get("new-file").value = ""  # so that the same file may be chosen again
        form = replace(self._form, picture=picture)
        self._form = form if "picture" in form.shapes else form.changed("game", "classic")
        self._change("shape", "picture")

    def _submitted(self, event: events.Event) -> None:
        event.preventDefault()
        if self._form.shape == "picture" and not self._form.picture:
            dom.get("new-file").click()
        else:
            self._tasks.start(self._open_maze(), "preview")

    async def _open_maze(self) -> None:
        try:
            link = self._form.link()
            if self._form.shape == "picture":  # no link could name its recipe
                cells = len(link.source.grid)
                maze = await self._runner.run_here_or_in_worker(cells, make_maze, link.source)
                link = replace(link, source=maze)
        except MazeError as error:
            self._refuse(str(error))
        else:
            dom.get("new-dialog").close()
            self._navigator.go(link, failed=self._refuse)

    def _refuse(self, reason: str) -> None:
        """Open the dialog, if it is closed, and show why the maze could not be made."""
        if not dom.get("new-dialog").open:
            dom.get("new-dialog").showModal()
        dom.get("new-more").open = dom.get("new-more").open or self._form.game != "name"
        notices.alert(reason, "new-problems")


def _radio(name: str, value: str, *label: dom.Element | str) -> dom.Element:
    return dom.make("label", "", dom.make("input", type="radio", name=name, value=value), *label)


def _room_for_the_board() -> Point:
    is_used = (name for name in ("upright", "sideways") if dom.matches(dom.get(name).media))
    layout = next(is_used, "wide")
    across, down = _ROUND_THE_BOARD[layout]
    width = min(window.innerWidth, _WIDEST_COLUMN) if layout == "upright" else window.innerWidth
    return max(100, width - across), max(100, window.innerHeight - down)
