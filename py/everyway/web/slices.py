"""Runs long work a slice at a time, so that keys and messages are handled in between."""

import asyncio
from collections.abc import Callable
from time import monotonic
from typing import Any

from everyway.maze.work import Job, Result

Listener = Callable[[Any], object]


async def sliced(job: Job[Result], listener: Listener | None, first: float, later: float) -> Result:
    """The job's result, in slices of so many seconds.

    `listener` hears all the job's news, and its progress once a slice.
    """
    progress, until = 0.0, monotonic() + first
    try:
        while True:
            while monotonic() < until:
                news = next(job)
                if isinstance(news, float | int):
                    progress = float(news)
                elif news is not None and listener:
                    listener(news)
            if listener:
                listener(progress)
            await asyncio.sleep(0)
            until = monotonic() + later
    except StopIteration as done:
        result: Result = done.value
        return result
    finally:
        job.close()
