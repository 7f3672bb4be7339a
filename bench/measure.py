"""Timing and reporting that the benchmarks share.

Times are process CPU time, which other work on the machine disturbs far less than the clock.
"""

import gc
from collections.abc import Callable, Iterable, Sequence
from time import process_time


def cpu_seconds(work: Callable[[], object], repeats: int = 5, patience: float = 3.0) -> float:
    """The best of `repeats` runs, or of fewer once they have taken `patience` seconds in all."""
    times: list[float] = []
    while len(times) < repeats and sum(times) < patience:
        gc.collect()
        began = process_time()
        work()
        times.append(process_time() - began)
    return min(times)


def duration(seconds: float) -> str:
    return f"{seconds * 1000:.3g} ms" if seconds < 0.9995 else f"{seconds:.3g} s"


def verdict(holds: bool) -> str:
    return "yes" if holds else "**no**"


def table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """A Markdown table."""
    lines = [headings, ["---"] * len(headings), *rows]
    return "\n".join(f"| {' | '.join(map(str, line))} |" for line in lines)
