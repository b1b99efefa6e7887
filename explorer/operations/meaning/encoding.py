"""Vectors for spans of the collection. Each is worked out once, and stored."""

from __future__ import annotations

from collections.abc import Iterator
from concurrent.futures import Executor
from time import monotonic

import numpy as np

from explorer.arrays import Bools, Ints
from explorer.meaning.editions import DIMENSIONS, EDITIONS, Edition
from explorer.meaning.encoder import MOST_CHARACTERS, Vectors, encoder
from explorer.operations.running.jobs import Job, Task, stream
from explorer.operations.workspace import Workspace
from explorer.store import contents, vectors
from explorer.store.database import Database

BATCH = 48  # spans: under half a second of one core, so that a job soon gives way to another
WORTH_PROCESSES = 400  # spans; for fewer, loading the model in other processes costs more than it saves


def encode(edition: Edition, texts: list[str]) -> Vectors:
    """Pure, so it runs in any worker."""
    return encoder(edition).encode(texts)


def vectors_for(
    workspace: Workspace,
    job: Job,
    edition: Edition,
    spans: Ints,
    *,
    most: int | None = None,
    seconds: float | None = None,
    doing: str = "",
    executor: Executor | None = None,
    keep: bool = True,
) -> tuple[Vectors, Bools]:
    """`spans` has distinct rows of document, start and end, the most wanted first. Returns vectors, and which exist.

    Of those that are not stored yet it encodes at `most` so many, and for about so many `seconds`. They are stored if
    they are to `keep`, which only the thread that writes may ask for.
    """
    database, began = workspace.database, monotonic()
    found, known = _stored(database, edition, spans)
    missing = np.flatnonzero(~known)[:most]
    batches = [missing[first : first + BATCH] for first in range(0, len(missing), BATCH)]

    def tasks() -> Iterator[Task[Vectors]]:
        for batch in batches:
            if seconds is not None and monotonic() - began > seconds:
                return
            yield Task(encode, (edition, texts_of(database, spans[batch])))

    executor = executor or (workspace.pool if len(missing) > WORTH_PROCESSES else workspace.executor())
    for batch, (_, new) in zip(batches, stream(job, executor, tasks()), strict=False):
        rows = vectors.packed(spans[batch], new)
        found[batch], known[batch] = vectors.unpacked(rows), True
        if keep and database.writable:
            with database.transaction():
                _forget_older_models(database)
                vectors.add(database, edition.version, rows)
        if doing:
            job.report(doing, int(known[missing].sum()), len(missing))
    return found, known


def _stored(database: Database, edition: Edition, spans: Ints) -> tuple[Vectors, Bools]:
    rows = vectors.of_documents(database, edition.version, np.unique(spans[:, 0]).tolist())
    stored = {span: place for place, span in enumerate(rows[["document", "start", "end"]].tolist())}
    places = np.array([stored.get(tuple(span), -1) for span in spans.tolist()], np.int64)
    found, known = np.zeros((len(spans), DIMENSIONS), np.float32), places >= 0
    found[known] = vectors.unpacked(rows[places[known]])
    return found, known


def texts_of(database: Database, spans: Ints) -> list[str]:
    bodies = {key: contents.text_of(database, key).body for key in np.unique(spans[:, 0]).tolist()}
    return [bodies[key][start : min(end, start + MOST_CHARACTERS)] for key, start, end in spans.tolist()]


def _forget_older_models(database: Database) -> None:
    if database.fact("encoders") != (versions := [edition.version for edition in EDITIONS]):
        vectors.forget_other_editions(database, versions)
        database.set_fact("encoders", versions)
