"""Work on all cores: on threads, joined by processes once there is enough to repay their start.

The compiled kernels release the GIL, but the Python between them takes turns. loky starts a process without running
the user's script again, so that needs no `__main__` guard.
"""

from __future__ import annotations

import os
import queue
import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, CancelledError, Future, ThreadPoolExecutor, wait
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

Job = TypeVar("Job")
Value = TypeVar("Value")

_MOST_WORKERS = 8  # more would only wait for each other, each holding a decoded picture
_PICTURES_A_PROCESS = 60  # it takes about as long to start as half of these take to convert
_POLL_SECONDS = 0.2  # on Windows, Ctrl-C cannot break into a wait


class Workers:
    """The results never depend on their number. Once `stop` is set, `map` raises `CancelledError`."""

    def __init__(self, jobs: int | None = None, stop: threading.Event | None = None) -> None:
        self._count = jobs or min(os.cpu_count() or 1, _MOST_WORKERS)
        self.stop = stop or threading.Event()
        self._threads = ThreadPoolExecutor(self._count)
        self._processes: list[Any] = []
        self._idle: queue.SimpleQueue[Any] = queue.SimpleQueue()

    def __enter__(self) -> Workers:
        return self

    def __exit__(self, failure: object, *_: object) -> None:
        if failure:
            self.stop.set()
        for process in self._processes:
            process.shutdown(kill_workers=True)
        self._threads.shutdown(cancel_futures=True)

    def map(self, function: Callable[[Job], Value], jobs: Sequence[Job]) -> Iterator[Value]:
        for future in [self._threads.submit(function, job) for job in jobs]:
            yield self._result(future)

    def expect_pictures(self, count: int) -> None:
        """Start the processes that so many conversions repay. The threads do not wait for them."""
        for _ in range(min(self._count - 1, count // _PICTURES_A_PROCESS) - len(self._processes)):
            from loky import ProcessPoolExecutor

            with suppress(OSError, NotImplementedError):  # Some sandboxes allow none.
                process = ProcessPoolExecutor(1, env={"OPENBLAS_NUM_THREADS": "1"})
                self._processes.append(process)
                process.submit(_get_ready).add_done_callback(partial(self._on_ready, process))

    def aside(self, function: Callable[..., Value], *arguments: object) -> Value:
        """Call a function in an idle process, or else on this thread."""
        with suppress(queue.Empty, BrokenExecutor):
            process = self._idle.get_nowait()
            value: Value = self._result(process.submit(function, *arguments))
            self._idle.put(process)
            return value
        if self.stop.is_set():
            raise CancelledError
        return function(*arguments)

    def _on_ready(self, process: Any, ready: Future[None]) -> None:
        if not ready.cancelled() and not ready.exception():
            self._idle.put(process)

    def _result(self, future: Future[Value]) -> Value:
        while not (self.stop.is_set() or future.done()):
            wait([future], _POLL_SECONDS)
        if self.stop.is_set():
            raise CancelledError
        return future.result()


def _get_ready() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent ends it.
    import bookmaker.imaging.convert
    import bookmaker.pipeline.make  # noqa: F401
