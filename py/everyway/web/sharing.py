"""Hands a link to the phone's share sheet or the clipboard."""

from js import history, location, navigator
from pyodide.ffi import JsException

from everyway.formats.links import Link
from everyway.web import address, dom, notices


async def share_address(link: Link) -> None:
    if address.names_a_file():
        dom.download("maze.txt", history.state)
        notices.toast("Too large for a link, so it was saved as a file. Open reads it.")
    else:
        spoils = link.reveal and link.extras.get("view") not in (None, "edit")
        await share(location.href, "Link copied" + (". It shows the routes." if spoils else ""))


async def share(text: str, done: str) -> None:
    try:
        if hasattr(navigator, "share") and dom.matches("(pointer: coarse)"):
            is_link = text == location.href
            await navigator.share(dom.options(**{"url" if is_link else "text": text}))
        else:
            await navigator.clipboard.writeText(text)
            notices.toast(done)
    except (JsException, AttributeError) as error:
        if getattr(error, "name", "") != "AbortError":  # which is the player closing the sheet
            dom.get("copy-text").value = text
            dom.get("copy-dialog").showModal()
            dom.get("copy-text").select()
