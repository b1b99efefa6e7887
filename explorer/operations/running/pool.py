"""Worker processes behind the `Executor` interface.

Unlike the standard process pool, each process has a pipe of its own. So one that crashes, hangs or is cancelled is
ended alone and costs only its own task. This module imports nothing heavy, since every worker starts with it.
"""

from __future__ import annotations

import ctypes
import gc
import multiprocessing
import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from queue import LifoQueue
from time import monotonic
from types import ModuleType
from typing import Any

# Past this many, the one process that writes the collection cannot keep up anyway.
MOST_PROCESSES = 8
NICENESS = 7  # a fifth of a busy core; with less, other programs would starve the work
BELOW_NORMAL_PRIORITY_CLASS = 0x4000  # its nearest match on Windows
# New objects between searches for cycles. At the usual 700, these cost a fiftieth of reading a PDF and find little.
COLLECT_AFTER = 20_000
_starting = threading.Lock()
_reporter = threading.local()


class WorkerLost(Exception):
    """The process died, or was ended, while it ran a task."""


class WorkerHung(WorkerLost):
    """The task ran past its `time_limit`."""


class OutOfMemory(WorkerLost):
    """The task needed more memory than there was."""


def report_progress(done: int, total: int) -> None:
    """For a task to call, wherever it runs. It reaches the task's `on_progress`."""
    if send := getattr(_reporter, "send", None):
        send((done, total))


def lower_priority() -> None:
    """Of this process, and of the programs that it starts."""
    if sys.platform == "win32":
        this_process = ctypes.c_void_p(-1)  # what GetCurrentProcess returns
        ctypes.windll.kernel32.SetPriorityClass(this_process, BELOW_NORMAL_PRIORITY_CLASS)
    else:
        os.nice(NICENESS)


def _serve(pipe: Any, background: bool) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1", MKL_NUM_THREADS="1")
    gc.set_threshold(COLLECT_AFTER)
    if background:
        lower_priority()
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    _reporter.send = lambda progress: pipe.send(("progress", progress))
    try:
        while True:
            pipe.send(_outcome(*pipe.recv()))
    except (EOFError, ConnectionError, MemoryError):
        return


def _outcome(function: Callable[..., Any], arguments: tuple[Any, ...]) -> tuple[str, Any]:
    try:
        return "result", function(*arguments)
    except Exception as error:  # noqa: BLE001 - the task ends here, and its caller gets the error
        error.worker_frames = traceback.format_tb(error.__traceback__)  # type: ignore[attr-defined]
        return "error", error


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


class _Lane:
    """One process, started when it is first needed."""

    def __init__(self, background: bool) -> None:
        self._background = background
        self._process: Any = None
        self._pipe: Any = None
        self.busy = False

    def _start(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        process = context.Process(target=_serve, args=(theirs, self._background), daemon=True)
        with _starting:
            # Otherwise the child would run the user's script again, unless that has a `__main__` guard.
            main, sys.modules["__main__"] = sys.modules["__main__"], ModuleType("__main__")
            try:
                process.start()
            finally:
                sys.modules["__main__"] = main
        theirs.close()
        self._process = process

    def run(self, function: Callable[..., Any], arguments: tuple[Any, ...], wanted: Callable[[], bool]) -> Any:
        self.busy = True
        try:
            if self._process is None or not self._process.is_alive():
                self.close()
                self._start()
            if not wanted():
                raise WorkerLost
            self._pipe.send((function, arguments))
            kind, value = self._wait(getattr(function, "time_limit", None), getattr(function, "on_progress", None))
        except (EOFError, OSError) as error:
            self.close()
            raise WorkerLost from error
        except MemoryError:  # half a message may be left in the pipe
            self.close()
            raise
        finally:
            self.busy = False
        if kind == "error":
            raise value
        return value

    def _wait(self, limit: float | None, on_progress: Callable[[tuple[int, int]], None] | None) -> tuple[str, Any]:
        began = monotonic()
        while self._pipe.poll(limit and max(began + limit - monotonic(), 0)):
            kind, value = self._pipe.recv()
            if kind != "progress":
                return kind, value
            if on_progress:
                on_progress(value)
        self.close()
        raise WorkerHung

    def kill(self) -> None:
        if process := self._process:
            process.kill()

    def close(self) -> None:
        if self._process is not None:
            self.kill()
            self._process.join()
            self._pipe.close()
            self._process = None


class Pool(Executor):
    def __init__(self, size: int = 0, *, background: bool = False) -> None:
        """Background processes yield to the window."""
        self.size = size or min(multiprocessing.cpu_count(), MOST_PROCESSES)
        self._lanes = [_Lane(background) for _ in range(self.size)]
        self._idle: LifoQueue[_Lane] = LifoQueue()  # the last one used has its imports and models warm
        for lane in self._lanes:
            self._idle.put(lane)
        self._threads = ThreadPoolExecutor(self.size, "pool")
        self._epoch = 0

    def submit(self, function: Callable[..., Any], /, *arguments: Any, **_: Any) -> Future[Any]:
        return self._threads.submit(self._run, function, arguments, self._epoch)

    def _run(self, function: Callable[..., Any], arguments: tuple[Any, ...], epoch: int) -> Any:
        lane = self._idle.get()
        try:
            return lane.run(function, arguments, lambda: epoch == self._epoch)
        finally:
            self._idle.put(lane)

    def abort(self) -> None:
        """Ends the tasks that are running now."""
        self._epoch += 1
        for lane in self._lanes:
            if lane.busy:
                lane.kill()

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        self.abort()
        self._threads.shutdown()
        for lane in self._lanes:
            lane.close()


class Inline(Executor):
    """Runs a task at once in the caller's thread: for jobs too small to be worth a process."""

    size = 0

    def submit(self, function: Callable[..., Any], /, *arguments: Any, **_: Any) -> Future[Any]:
        future: Future[Any] = Future()
        _reporter.send = getattr(function, "on_progress", None)
        kind, value = _outcome(function, arguments)
        (future.set_exception if kind == "error" else future.set_result)(value)
        return future
