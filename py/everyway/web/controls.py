"""Connects the page's keys, buttons, pointers and dropped files to the app."""

from typing import TYPE_CHECKING

from js import document

from everyway.formats.links import Link
from everyway.play.daily import daily_recipe
from everyway.web import dom, events, keyboard, sharing
from everyway.web.board.pointer import Pointer
from everyway.web.saving import today
from everyway.web.view import View

if TYPE_CHECKING:
    from everyway.web.app import App

_PAN_STEP = 120  # pixels


def connect(app: "App") -> None:
    board, nobody = app.board, View(app)
    everywhere: dict[str, keyboard.Command] = {
        "?": lambda: dom.get("help-dialog").showModal(),
        "n": lambda: app.dialog("new"),
        "+": lambda: board.step_zoom(1, app.view.focus()),
        "-": lambda: board.step_zoom(-1, app.view.focus()),
        "0": board.fit,
        "i": lambda: board.pan(0, _PAN_STEP),
        "k": lambda: board.pan(0, -_PAN_STEP),
        "j": lambda: board.pan(_PAN_STEP, 0),
        "l": lambda: board.pan(-_PAN_STEP, 0),
    }

    def view() -> View:
        """While the next maze is being made, the last one takes no moves."""
        return app.view if app.is_ready else nobody

    def command(key: str) -> keyboard.Command | None:
        return (app.view.commands.get(key) or everywhere.get(key)) if app.is_ready else None

    async def dropped(file: dom.Element) -> None:
        await (await app.dialog("open")).take_file(file)

    def on_drop(event: events.Event) -> None:
        if event.dataTransfer.files.length:
            event.preventDefault()
            events.call(dropped, event.dataTransfer.files.item(0))

    events.listen_for_actions()
    events.choice("view", lambda name: app.switch(name) if app.is_ready else None)
    events.choice("dialog", app.dialog)
    events.choice("key", lambda key: (run := command(key)) and run())
    events.action("daily", lambda: app.go(Link(daily_recipe(today()))))
    events.action("share", lambda: sharing.share_address(app.link))
    keyboard.listen(lambda key, shift: view().steer(key, shift), command)
    Pointer(board, view)
    events.on(document, "dragover", _allow_file_drop)
    events.on(document, "drop", on_drop)


def _allow_file_drop(event: events.Event) -> None:
    if "Files" in event.dataTransfer.types.to_py():
        event.preventDefault()
