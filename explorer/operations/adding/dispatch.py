"""Sending files to be read, so that one bad file costs one file."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from concurrent.futures import Executor
from dataclasses import replace
from hashlib import sha256

from explorer.messages import Message
from explorer.operations.adding.intake import Intake
from explorer.operations.adding.preparing import Batch, Item, prepare, prepare_in_worker
from explorer.operations.running.jobs import Job, Task, stream
from explorer.operations.running.pool import OutOfMemory, WorkerHung, WorkerLost
from explorer.readers import Reading
from explorer.readers.reasons import no_memory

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
    size = sum(len(item.data) for item in items)
    return Task(prepare_in_worker, (items,), time_limit=BASE_SECONDS + SECONDS_PER_MEGABYTE * size / 1e6, size=size)


def _recover(task: Task[Batch], lost: WorkerLost) -> list[Task[Batch]]:
    """Tries a lost batch's files one by one, and then gives up on the culprit."""
    (items,) = task.arguments
    if len(items) > 1:
        return [_task([item]) for item in items]
    if items[0].verdict:
        raise lost
    if isinstance(lost, OutOfMemory):
        reason = no_memory()
    elif isinstance(lost, WorkerHung):
        reason = Message("Reading it took too long and was stopped. The file is probably damaged.")
    else:
        reason = Message("Reading it made the reader crash. The file is probably damaged.")
    return [_task([_given_up(items[0], reason)])]


def _given_up(item: Item, reason: str) -> Item:
    """With its digest, by which an earlier reading of the same bytes is known, and kept."""
    verdict = Reading("", status="unread", reason=reason, digest=sha256(item.data).hexdigest())
    return replace(item, data=b"", verdict=verdict)


def read_items(job: Job, executor: Executor, intake: Intake, batches: Iterable[list[Item]]) -> Iterator[None]:
    """Yields after each batch is stored."""
    for task, batch in stream(job, executor, map(_task, batches), recover=_recover):
        first, *others = task.arguments[0]
        ticket = intake.tickets[first.ticket]
        file, totals = ticket.file, replace(intake.totals)  # as they stand if the transaction is rolled back
        try:
            _store(intake, batch)
        except MemoryError:
            if others or first.line:  # a large file goes alone, so something else has taken the memory
                raise
            ticket.file, ticket.present, ticket.members = file, set(), None
            intake.tickets[first.ticket], intake.totals = ticket, totals
            _store(intake, prepare([_given_up(first, no_memory())]))
        yield


def _store(intake: Intake, batch: Batch) -> None:
    """A file for which there was no memory is tried again next time."""
    for prepared in batch.documents:
        if prepared.reading.reason and prepared.reading.reason == no_memory():
            ticket = intake.tickets[prepared.ticket]
            ticket.file = replace(ticket.file, size=-1)
    intake.store(batch)
