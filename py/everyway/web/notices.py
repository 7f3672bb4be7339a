"""The ways in which the page speaks to the player."""

from everyway.web import dom


def alert(text: str, host_id: str = "problems") -> None:
    """A problem. It stays until dismissed, or until its host is cleared."""
    close = dom.make(
        "button", "quiet", dom.icon("close"), data_action="dismiss", aria_label="Dismiss"
    )
    message = dom.make("p", "", text, role="alert")
    dom.get(host_id).replaceChildren(dom.make("div", "problem", message, close))


def clear_alert(host_id: str = "problems") -> None:
    dom.get(host_id).replaceChildren()


def announce(text: str) -> None:
    """For screen readers alone."""
    dom.write("announcer", text)


def caption(text: str, *, news: bool = False) -> None:
    """The line under the board: advice, or news, which is bold and is announced."""
    line = dom.get("caption")
    line.textContent = text
    line.classList.toggle("news", news)
    if news:
        announce(text)


def toast(text: str, *buttons: dom.Element) -> None:
    """A passing word that something was done."""
    dom.get("toasts").replaceChildren(dom.make("p", "toast", text, *buttons))
