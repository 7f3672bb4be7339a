"""Talking to a terminal or a pipe: answers on standard output, all else on standard error."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic

import typer

from everyway.formats.spelling import printable
from everyway.maze import Work, finish
from everyway.maze.work import Result, relay

_PATIENCE = 0.3  # seconds before a progress bar is worth showing


def tell(message: str) -> None:
    print("\n".join(map(printable, message.split("\n"))), file=sys.stderr)


@contextmanager
def answering() -> Iterator[None]:
    """Around all printing: a reader such as `head` may leave early, and that is no error."""
    try:
        yield
        sys.stdout.flush()
    except BrokenPipeError:
        # Python flushes once more as it exits, and would complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise typer.Exit from None


def with_progress(work: Work[Result], title: str) -> Result:
    """Run `work` to its end, with a bar if it is slow and someone is watching."""
    return _watched(work, title) if sys.stderr.isatty() else finish(work)


def _watched(work: Work[Result], title: str) -> Result:
    from rich.console import Console  # slow to import, and most runs are piped
    from rich.progress import Progress

    bar = Progress(console=Console(stderr=True), transient=True, redirect_stdout=False)
    task, began = bar.add_task(title, total=1), monotonic()

    def show(done: float) -> None:
        bar.update(task, completed=done)
        if monotonic() - began > _PATIENCE:
            bar.start()

    try:
        return finish(relay(work, show))
    finally:
        if bar.live.is_started:
            bar.stop()
