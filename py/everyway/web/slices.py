"""Runs long work a slice at a time, so that keys and messages are handled in between."""

import asyncio
from collections.abc import Callable, Generator
from time import monotonic
from typing import Any, TypeVar

Result = TypeVar("Result")
Job = Generator[Any, None, Result]  # yields progress as a float, None, or news for the caller
Listener = Callable[[Any], object]

PAGE_SLICE = 0.006  # seconds; leaves most of a frame for drawing


async def sliced(
    job: Job[Result], listener: Listener | None = None, seconds: float = PAGE_SLICE
) -> Result:
    """The job's result. `listener` hears all its news, and its progress once a slice."""
    progress = 0.0
    try:
        while True:
            until = monotonic() + seconds
            while monotonic() < until:
                news = next(job)
                if isinstance(news, float | int):
                    progress = float(news)
                elif news is not None and listener:
                    listener(news)
            if listener:
                listener(progress)
            await asyncio.sleep(0)
    except StopIteration as done:
        result: Result = done.value
        return result
    finally:
        job.close()
