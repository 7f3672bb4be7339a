"""When a game is saved: in a pause between moves. The page's date and storage, too."""

import asyncio
from contextlib import suppress

from js import Date, navigator
from pyodide.ffi import JsException

from everyway.play.session import Session
from everyway.web import dom, events, notices

_PAUSE = 0.4  # seconds

_waiting = events.Tasks()


def today() -> str:
    """The date on the player's own calendar."""
    now = Date.new()
    return f"{now.getFullYear():04}-{now.getMonth() + 1:02}-{now.getDate():02}"


def save_soon(session: Session) -> None:
    async def after_a_pause() -> None:
        await asyncio.sleep(_PAUSE)
        session.save()

    _waiting.start(after_a_pause(), "saving")


def warn(problem: str) -> None:
    """It has a place of its own, so that it outlasts the next link. An embedded game expects it."""
    if problem and not dom.is_embedded():
        notices.alert(problem, "storage-problems")
    else:
        notices.clear_alert("storage-problems")


async def ask_to_keep_storage() -> None:
    """Safari clears a site's storage after a week without a visit, unless it grants this."""
    with suppress(JsException, AttributeError):
        await navigator.storage.persist()
