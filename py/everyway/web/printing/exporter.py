"""The Export section of the Print panel, which saves the maze or its routes as a file."""

from js import URL, Blob, Image, OffscreenCanvas
from pyodide.ffi import to_js

from everyway.app.printing import exports
from everyway.drawing.routes_side_by_side import MOST_LANES
from everyway.formats.embedded_link import embedded_link, png_with_link
from everyway.web import dom, events, notices
from everyway.web.job_runner import JobRunner
from everyway.web.progress_bar import showing_progress
from everyway.web.view import View

_SMALLEST_PNG = 1600  # pixels along the longer side


class Exporter:
    def __init__(self, view: View, runner: JobRunner) -> None:
        self._view, self._runner = view, runner
        dom.write("with-routes-words", f"With routes, up to {MOST_LANES}")
        dom.write("export-routes", f"Routes as text, shortest first, up to {exports.MOST_ROUTES:,}")
        events.choice("export", lambda form: view.tasks.start(self._export(form), "exporting"))
        events.action("stop-exporting", self._stop)

    def enter(self) -> None:
        grid = self._view.session.maze.grid
        dom.write("export-text", "0/1 grid" if grid.tiled else "+---+ drawing")
        for part in ("export-text", "export-letters"):
            dom.show(part, grid.squared)
        dom.write("exported", "")

    def _stop(self) -> None:
        self._view.tasks.cancel("exporting")
        dom.get("export").firstElementChild.focus()

    async def _export(self, form: str) -> None:
        session, with_routes = self._view.session, dom.get("with-routes").checked
        if exports.shows_routes(form, with_routes):
            session.reveal()
        dom.write("exported", "")
        with showing_progress("exporting") as listener:
            order = form, session.source, session.maze, with_routes
            content, remark = await self._runner.run(exports.export_maze, *order, listener=listener)
            file = await _as_png(content) if form == "png" else content
        name = exports.file_name(form, session.source, with_routes)
        dom.download(name, file, exports.FORMS[form][1])
        dom.write("exported", news := f"Saved {name}, with {remark}.")
        dom.get("exported").scrollIntoView(dom.options(block="nearest"))
        notices.announce(news)


async def _as_png(svg: str) -> bytes:
    """Convert an SVG picture of a maze to the bytes of a PNG file.

    The link that reopens the maze is copied from the SVG's metadata into the PNG's.
    """
    image = Image.new()
    image.src = URL.createObjectURL(Blob.new(to_js([svg]), dom.options(type="image/svg+xml")))
    try:
        await image.decode()
        scale = max(1, _SMALLEST_PNG / max(image.width, image.height))
        width, height = round(image.width * scale), round(image.height * scale)
        canvas = OffscreenCanvas.new(width, height)
        canvas.getContext("2d").drawImage(image, 0, 0, width, height)
        png = await (await canvas.convertToBlob()).arrayBuffer()
        return png_with_link(png.to_bytes(), embedded_link(svg.encode()) or "#")
    finally:
        URL.revokeObjectURL(image.src)
