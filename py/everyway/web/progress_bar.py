"""Shows a progress bar and a Cancel button while a job runs."""

from collections.abc import Iterator
from contextlib import contextmanager

from everyway.web import dom
from everyway.web.time_slices import Listener


@contextmanager
def showing_progress(part: str, hear: Listener = lambda _: None) -> Iterator[Listener]:
    """Show a progress bar during a `with` block, and yield a function that updates it.

    `part` is the id of the element that holds the bar. Call the function with a float to set the
    bar. Any other value is passed on to `hear`.
    """

    def listen(news: object) -> None:
        dom.show(part)  # again, since work that this replaced may have been late to hide it
        if not isinstance(news, float):
            hear(news)
        elif news:
            dom.get(f"{part}-progress").value = news

    dom.get(f"{part}-progress").removeAttribute("value")
    dom.show(part)
    try:
        yield listen
    finally:
        dom.show(part, False)
