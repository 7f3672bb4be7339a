"""The For teachers dialog, which leads to setting mazes, marking, printing and embedding."""

from collections.abc import Awaitable, Callable
from typing import Any

from everyway.app.play.messages import plural
from everyway.app.printing.state import book_link
from everyway.web import dom, events
from everyway.web.lazy_loading import resource
from everyway.web.link_navigator import Navigator
from everyway.web.teaching.pack import drafts


class TeachersDialog:
    def __init__(self, navigator: Navigator, show_dialog: Callable[[str], Awaitable[Any]]) -> None:
        self._navigator, self._show_dialog = navigator, show_dialog
        dom.mount("dialogs", resource(__name__, "teachers.html"))
        events.choice("teach", self._open)

    def show(self) -> None:
        count = len(drafts.latest().sources)
        dom.write("teachers-draft", f"Yours has {plural(count, 'maze')}." if count else "")
        dom.show("teachers-book", count)
        dom.get("teachers-dialog").showModal()

    async def _open(self, tool: str) -> None:
        dom.get("teachers-dialog").close()
        if tool == "print":
            self._navigator.switch("print")
        elif tool == "book":
            self._navigator.go(book_link(drafts.latest().link))
        elif tool == "mark":
            (await self._show_dialog("open")).ask_for_hand_ins()
        else:
            await self._show_dialog(tool)
