"""The number that leads the panel: how many routes the maze has, as it is drawn."""

import asyncio

from everyway.formats.spelling import all_digits, big_number
from everyway.maze import Maze
from everyway.solver.counting import Count, counting
from everyway.web import dom
from everyway.web.explore.panel import _raised
from everyway.web.workshop import Workshop

_PAUSE = 0.04  # seconds, so that a quick drag does not send the worker every wall
_BUDGETS = (0.4, 10.0)  # seconds: for a bound at once, then for the exact count


async def count_routes(workshop: Workshop, maze: Maze) -> None:
    """Until it is known, the last number stays, dimmed."""
    for name in ("value", "exact"):
        dom.get("edit-count").removeAttribute(f"data-{name}")
    await asyncio.sleep(_PAUSE)
    for budget in _BUDGETS:
        count = await workshop.run(counting, maze, budget)
        _show(count)
        if count.exact:
            return


def _show(count: Count) -> None:
    element, short = dom.get("edit-count"), big_number(count.value, round_down=not count.exact)
    element.replaceChildren(*_raised(short))
    element.classList.toggle("long", len(short) > 8)
    element.dataset.value, element.dataset.exact = all_digits(count.value), str(count.exact).lower()
    dom.write("edit-count-prefix", "" if count.exact else "at least")
    words = {0: "routes: no way through yet", 1: "route"}.get(count.value, "routes")
    dom.write("edit-count-words", words)
