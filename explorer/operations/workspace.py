"""An open collection, with what its operations share."""

from __future__ import annotations

import getpass
from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import contextmanager, suppress
from dataclasses import asdict, fields, replace
from datetime import datetime
from pathlib import Path
from queue import SimpleQueue
from typing import Any

from explorer.errors import CollectionError
from explorer.learning.settings import Settings
from explorer.operations.running.pool import Inline, Pool
from explorer.store import backups, contents, models
from explorer.store.database import Database
from explorer.store.records import Signature
from explorer.store.undo import History

SMALL_JOB = 6_000_000  # characters of text that take about as long as starting worker processes
BACKUP_EVERY = 50  # edits


class Workspace:
    """Any thread may read; one at a time may run operations that write.

    An `interactive` one never computes in its own process, so that a window stays responsive.
    """

    def __init__(self, path: Path, *, create: bool = False, write: bool = True, interactive: bool = False) -> None:
        self.database = Database(path, create=create, write=write)
        self.history = History(self.database)
        self.interactive = interactive
        self.pool = Pool(background=interactive)
        # For what a person is waiting to see, which must not queue behind a long job.
        self.desk: Executor = Pool(1) if interactive else Inline()
        self.reviewer = login_name()
        self.passwords: dict[int, str] = {}  # by file; never stored
        self.remarked: SimpleQueue[frozenset[int]] = SimpleQueue()  # rubrics with new passages, for a window
        self.keeps_backups = True
        self._backed_up = 0

    def signature(self) -> Signature:
        return Signature(self.reviewer, datetime.now().astimezone().isoformat(timespec="seconds"))

    @property
    def settings(self) -> Settings:
        stored = self.database.fact("settings", {})
        return Settings(**{f.name: stored[f.name] for f in fields(Settings) if f.name in stored})

    def configure(self, **changes: Any) -> Settings:
        """Only what differs from the defaults is stored, so that better defaults reach old collections."""
        settings, defaults = replace(self.settings, **changes), asdict(Settings())
        if settings != self.settings:
            with self.database.transaction(durable=True):
                self.database.set_fact("settings", {k: v for k, v in asdict(settings).items() if v != defaults[k]})
        return settings

    def executor(self, characters: float = 0) -> Executor:
        return self.pool if self.interactive or characters > SMALL_JOB else Inline()

    @contextmanager
    def executor_or_cluster(self, characters: float, scheduler: str) -> Iterator[Executor]:
        if scheduler:
            from explorer.operations.running.cluster import connect

            with connect(scheduler) as cluster:
                yield cluster
        else:
            yield self.executor(characters)

    def parcel(self, digest: str) -> bytes | None:
        return models.parcel(self.database, digest)

    def back_up(self, after: int = BACKUP_EVERY) -> None:
        """Copies the decisions, if there were this many edits since the last copy."""
        if self.keeps_backups and self.history.edits - self._backed_up >= after:
            self._backed_up = self.history.edits
            backups.save(self.database)

    def close(self) -> None:
        self.pool.shutdown()
        self.desk.shutdown()
        try:
            if self.database.writable:
                # On a full disk the purge stays due, and the decisions are still in the collection.
                with suppress(CollectionError):
                    contents.purge(self.database)
                with suppress(CollectionError):
                    self.back_up(after=1)
        finally:
            self.database.close()


def login_name() -> str:
    try:
        return getpass.getuser()
    except (OSError, KeyError, ImportError):
        return ""
