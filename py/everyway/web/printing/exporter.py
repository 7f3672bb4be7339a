"""The Export part of the panel: saves the maze, or its routes, as a file."""

from typing import Any

from js import URL, Blob, Image, OffscreenCanvas
from pyodide.ffi import to_js

from everyway.formats.metadata import embedded_link, png_with_link
from everyway.picture.lanes import MOST_LANES
from everyway.printing import exports
from everyway.web import dom, events, notices
from everyway.web.runner import Runner
from everyway.web.view import View

_SMALLEST_PNG = 1600  # pixels along the longer side


class Exporter:
    def __init__(self, view: View, runner: Runner) -> None:
        self._view, self._runner = view, runner
        dom.write("with-routes-words", f"With routes, up to {MOST_LANES}")
        dom.write("export-routes", f"Routes as text, shortest first, up to {exports.MOST_ROUTES:,}")
        events.choice(
            "export", lambda form: self._view.tasks.start(self._exporting(form), "exporting")
        )
        events.action("stop-exporting", self._stop)

    def enter(self) -> None:
        shape = self._view.session.maze.shape
        dom.write("export-text", "0/1 grid" if shape == "tiles" else "+---+ drawing")
        for part in ("export-text", "export-letters"):
            dom.show(part, self._view.session.maze.grid.squared)
        dom.show("exporting", False)
        dom.write("exported", "")

    def _stop(self) -> None:
        self._view.tasks.cancel("exporting")
        dom.show("exporting", False)
        dom.get("export").firstElementChild.focus()

    async def _exporting(self, form: str) -> None:
        session, progress = self._view.session, dom.get("exporting-progress")
        with_routes = dom.get("with-routes").checked
        picture, solved = (
            (session.title, with_routes, session.source),
            "-solved" if with_routes else "",
        )
        orders: dict[str, tuple[Any, ...]] = {
            "svg": (f"{solved}.svg", "image/svg+xml", exports.exporting_picture, *picture),
            "png": (f"{solved}.png", "image/png", exports.exporting_picture, *picture),
            "text": (".txt", "text/plain", exports.exporting_text),
            "json": (".json", "application/json", exports.exporting_json),
            "letters": ("-routes.txt", "text/plain", exports.exporting_routes, True),
            "coordinates": ("-coordinates.txt", "text/plain", exports.exporting_routes, False),
        }
        ending, kind, job, *options = orders[form]

        if form in ("letters", "coordinates") or (with_routes and form in ("svg", "png")):
            self._view.session.reveal()

        def progressed(share: float) -> None:
            if share:
                progress.value = share

        dom.write("exported", "")
        progress.removeAttribute("value")
        dom.show("exporting")
        try:
            content, remark = await self._runner.run(
                job, session.maze, *options, listener=progressed
            )
            name = exports.file_stem(session.source) + ending
            dom.download(name, await _as_png(content) if form == "png" else content, kind)
        except Exception:  # not `finally`: an export that replaces this one has need of the bar
            dom.show("exporting", False)
            raise
        dom.show("exporting", False)
        dom.write("exported", news := f"Saved {name}, with {remark}.")
        dom.get("exported").scrollIntoView(dom.options(block="nearest"))
        notices.announce(news)


async def _as_png(svg: str) -> bytes:
    """It carries the link that `svg` does."""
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
