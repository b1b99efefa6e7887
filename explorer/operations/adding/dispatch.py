"""Sending files to be read, so that one bad file costs one file."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from concurrent.futures import Executor
from dataclasses import replace

from explorer.messages import Message
from explorer.operations.adding.intake import Intake
from explorer.operations.adding.preparing import Batch, Item, prepare
from explorer.operations.running.jobs import Job, Task, stream
from explorer.operations.running.pool import WorkerHung, WorkerLost
from explorer.readers import Reading

BATCH = 1_500_000  # bytes of plain text that are stored in about 50 ms
FILE_WEIGHT = 1500  # what a document costs to store whatever its size, in bytes of text
# A reader gets this long, and more for each megabyte: some fifty times what it should need.
BASE_SECONDS, SECONDS_PER_MEGABYTE = 60.0, 10.0


def is_plain(name: str) -> bool:
    """Whether reading it is too quick and too safe to need a process of its own."""
    return name.lower().endswith((".txt", ".md"))


def weight(item: Item, size: int | None = None) -> float:
    return FILE_WEIGHT + (len(item.data) if size is None else size)


def _task(items: list[Item]) -> Task[Batch]:
    megabytes = sum(len(item.data) for item in items) / 1e6
    return Task(prepare, (items,), time_limit=BASE_SECONDS + SECONDS_PER_MEGABYTE * megabytes)


def _recover(task: Task[Batch], lost: WorkerLost) -> list[Task[Batch]]:
    """Tries a lost batch's files one by one, and then gives up on the culprit."""
    (items,) = task.arguments
    if len(items) > 1:
        return [_task([item]) for item in items]
    if items[0].verdict:
        raise lost
    if isinstance(lost, WorkerHung):
        reason = Message("Reading it took too long and was stopped. The file is probably damaged.")
    else:
        reason = Message("Reading it made the reader crash. The file is probably damaged.")
    return [_task([replace(items[0], data=b"", verdict=Reading("", status="unread", reason=reason))])]


def read_items(job: Job, executor: Executor, intake: Intake, batches: Iterable[list[Item]]) -> Iterator[None]:
    """Yields after each batch is stored."""
    for _, batch in stream(job, executor, map(_task, batches), recover=_recover):
        intake.store(batch)
        yield
