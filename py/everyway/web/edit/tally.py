"""The number that leads the panel: how many routes the maze has, as it is drawn."""

import asyncio

from everyway.formats.spelling import all_digits, big_number
from everyway.maze import Maze
from everyway.play.editing.recounting import recounting
from everyway.solver.counting import Count
from everyway.web import dom
from everyway.web.explore.panel import _raised
from everyway.web.workshop import Workshop

_PAUSE = 0.04  # seconds, so that a quick drag does not send the worker every wall


async def count_routes(workshop: Workshop, maze: Maze) -> None:
    """Until it is settled, the last number or a growing bound shows, dimmed."""
    element = dom.get("edit-count")
    for name in ("value", "exact"):
        element.removeAttribute(f"data-{name}")
    await asyncio.sleep(_PAUSE)
    count = await workshop.run(recounting, maze, listener=_heard)
    _show(count)
    element.dataset.value, element.dataset.exact = all_digits(count.value), str(count.exact).lower()


def _heard(news: Count | float) -> None:
    if isinstance(news, Count):
        _show(news)


def _show(count: Count) -> None:
    element, short = dom.get("edit-count"), big_number(count.value, round_down=not count.exact)
    element.replaceChildren(*_raised(short))
    element.classList.toggle("long", len(short) > 8 or not count.exact)
    dom.write("edit-count-prefix", "" if count.exact else "at least")
    words = {0: "routes: no way through yet", 1: "route"}.get(count.value, "routes")
    dom.write("edit-count-words", words)
