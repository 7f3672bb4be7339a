"""The number that leads the panel: how many routes the maze has, as it is drawn."""

import asyncio

from everyway.editing.recounting import recounting
from everyway.maze import Maze
from everyway.solver.counting import Count
from everyway.web import counts, dom
from everyway.web.runner import Runner

_PAUSE = 0.04  # seconds, so that a quick drag does not send the worker every wall


async def count_routes(runner: Runner, maze: Maze) -> None:
    """Until it is settled, the last number or a growing bound shows, dimmed."""
    counts.withdraw("edit-count")
    await asyncio.sleep(_PAUSE)
    count = await runner.run(recounting, maze, listener=_heard)
    _show(count)
    counts.publish("edit-count", count)


def _heard(news: Count | float) -> None:
    if isinstance(news, Count):
        _show(news)


def _show(count: Count) -> None:
    counts.show("edit-count", count)
    words = {0: "routes: no way through yet", 1: "route"}.get(count.value, "routes")
    dom.write("edit-count-words", words)
