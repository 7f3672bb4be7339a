"""Sends long jobs to the web worker as pickles, which is safe since both ends are our code."""

import asyncio
import pickle
from dataclasses import dataclass, field
from itertools import count
from typing import Any

from pyodide.ffi import JsException, create_proxy, to_js

from everyway.maze import MazeError
from everyway.web import events, notices
from everyway.web.lazy_loading import start_worker
from everyway.web.time_slices import Listener

# A worker that dies says nothing, so silence is the only sign. A busy one reports ten times a
# second. Seconds are counted by ticks, so a page that was asleep does not blame the worker.
_SILENT_SECONDS = 6
_BYTES_A_SECOND = 100_000  # a large job may be silent for longer: reading a file is a single step
_STARTING_SECONDS = 90


class WorkerLostError(Exception):
    pass


@dataclass
class _Pending:
    listener: Listener | None
    size: int
    answer: "asyncio.Future[Any]" = field(default_factory=asyncio.Future)
    caller: "asyncio.Task[Any] | None" = field(default_factory=asyncio.current_task)

    @property
    def is_cancelled(self) -> bool:
        """Whether the asyncio task waiting for this job's result has been cancelled.

        The web worker may still send messages about the job after that.
        """
        return bool(self.caller and self.caller.cancelling())


class WorkerClient:
    def __init__(self) -> None:
        self._numbers = count()
        self._pending: dict[int, _Pending] = {}
        self._messages = 0
        self._report = create_proxy(self._on_message)
        self._start()

    async def run(
        self, job: object, arguments: tuple[object, ...], listener: Listener | None
    ) -> Any:
        request = pickle.dumps((job, arguments))
        try:
            return await self._run_once(request, listener)
        except WorkerLostError:
            notices.alert("The solver stopped unexpectedly and was restarted. Your game is safe.")
        try:
            return await self._run_once(request, listener)
        except WorkerLostError:
            raise MazeError(
                "The solver stopped again, perhaps for lack of memory. Your game is safe."
            ) from None

    def _start(self) -> None:
        self._worker = start_worker()
        self._ready = asyncio.ensure_future(self._connect(self._worker))

    async def _connect(self, worker: Any) -> None:
        await worker.ready
        worker.sync.report = self._report

    async def _run_once(self, request: bytes, listener: Listener | None) -> Any:
        if self._ready.done() and self._ready.exception():
            self._worker.terminate()
            self._start()
        worker, ready = self._worker, self._ready
        try:
            await self._wait_for(ready, worker, _STARTING_SECONDS)
        except JsException as error:
            raise MazeError(
                "The solver could not be downloaded. Check your connection and try again."
            ) from error
        number = next(self._numbers)
        pending = self._pending[number] = _Pending(listener, len(request))
        worker.sync.begin(number, to_js(request))
        try:
            return await self._wait_for(pending.answer, worker, _SILENT_SECONDS)
        finally:
            del self._pending[number]
            if not pending.answer.done() and worker is self._worker:
                worker.sync.cancel(number)

    async def _wait_for(self, future: "asyncio.Future[Any]", worker: Any, most_silence: int) -> Any:
        silence = 0
        while not future.done():
            grace = sum(job.size for job in self._pending.values()) // _BYTES_A_SECOND
            if worker is self._worker and silence >= most_silence + grace:
                worker.terminate()
                self._start()
            if worker is not self._worker:
                raise WorkerLostError
            messages = self._messages
            await asyncio.wait([future], timeout=1)
            silence = silence + 1 if messages == self._messages else 0
        return future.result()

    def _on_message(self, number: int, kind: str, message: Any) -> None:
        self._messages += 1
        pending = self._pending.get(number)
        if not pending or pending.is_cancelled:
            return
        value = pickle.loads(message.to_bytes())
        if kind == "result":
            pending.answer.set_result(value)
        elif kind == "error":
            pending.answer.set_exception(value)
        elif pending.listener:
            events.call(pending.listener, value)
