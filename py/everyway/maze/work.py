"""Long work is a generator that yields how far it has come, from 0 to 1, and returns its result.

Whoever drives it decides whether to run it to the end, show progress, or drop it.
"""

from collections.abc import Callable, Generator
from typing import Any, TypeVar

News = TypeVar("News")
Result = TypeVar("Result")
Work = Generator[float, None, Result]
Job = Generator[Any, None, Result]  # may also yield None, to tell nothing, or news for its caller


def relay(work: Job[Result], convert: Callable[[Any], News]) -> Generator[News, None, Result]:
    """Like `map`, but it keeps the generator's result."""
    try:
        while True:
            yield convert(next(work))
    except StopIteration as done:
        result: Result = done.value
        return result


def finish(work: Job[Result]) -> Result:
    """Run `work` to its end and give its result."""
    try:
        while True:
            next(work)
    except StopIteration as done:
        result: Result = done.value
        return result
