"""The one background thread that writes. It serves a person's edits between the batches of a long job."""

from __future__ import annotations

import threading
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any

from PySide6.QtCore import QObject, Signal

from explorer.operations.running.jobs import Job
from explorer.operations.workspace import Workspace


class Rank(IntEnum):
    """A job gives way to one of an earlier rank, and is started again by whoever wanted it."""

    ASKED = 0  # by a person
    LEARNING = 1
    LEADS = 2  # learning by meaning
    SCANS = 3
    MEANING = 4  # encoding every passage, for questions


@dataclass(eq=False)
class Request:
    run: Callable[[], Any]
    finish: Callable[[Any, Exception | None], None]  # called in the window's thread
    job: Job | None = None  # None for an edit
    rank: Rank = Rank.ASKED
    gave_way: bool = field(default=False, init=False)


class Worker(QObject):
    done = Signal(object, object, object)  # the request, its result, its error
    changed = Signal(object)  # a Change

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._edits: deque[Request] = deque()
        self._jobs: deque[Request] = deque()
        self._running: Request | None = None
        self._stopping = False
        self._wake = threading.Condition()
        self._thread = threading.Thread(target=self._loop, name="worker", daemon=True)
        self._thread.start()

    def submit(self, request: Request) -> None:
        with self._wake:
            if request.job is None:
                self._edits.append(request)
            else:
                request.job.between = self._serve_edits
                place = next((n for n, other in enumerate(self._jobs) if other.rank > request.rank), len(self._jobs))
                self._jobs.insert(place, request)
                running = self._running
                if running and running.job and running.rank > request.rank:
                    running.gave_way = True
                    running.job.cancel()
            self._wake.notify()

    def cancel(self) -> None:
        with self._wake:
            for request in (self._running, *self._jobs):
                if request and request.job:
                    request.job.cancel()

    def stop(self) -> None:
        """Jobs are cancelled; edits that wait are still saved."""
        with self._wake:
            self._stopping = True
            self.cancel()
            self._wake.notify()
        self._thread.join()

    def _loop(self) -> None:
        while True:
            self._serve_edits()
            with self._wake:
                self._wake.wait_for(lambda: self._edits or self._jobs or self._stopping)
                if self._edits:
                    continue
                if self._stopping:
                    return
                self._running = request = self._jobs.popleft()
            self._perform(request)
            self._running = None

    def _serve_edits(self) -> None:
        while self._edits:
            self._perform(self._edits.popleft())

    def _perform(self, request: Request) -> None:
        result, error = None, None
        try:
            if request.job:
                request.job.tick()
            result = request.run()
        except Exception as caught:  # noqa: BLE001 - the job ends here, and the window shows why
            error = caught
        if change := self._workspace.history.take_change():
            self.changed.emit(change)
        self.done.emit(request, result, error)
