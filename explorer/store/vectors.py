"""The vectors of spans that the meaning model has read. They are a document's text in another form, and go with it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from explorer.store.database import Database, listed

DIMENSIONS = 384
# A byte a number: that moves a cosine by less than 0.001. A vector's length is known to be one.
ROW = np.dtype([("document", "<i4"), ("start", "<i4"), ("end", "<i4"), ("vector", "i1", DIMENSIONS)])
Rows = NDArray[Any]
PAGE = 2000  # documents at a time


def packed(spans: NDArray[Any], vectors: NDArray[np.float32]) -> Rows:
    """`spans` has rows of document, start and end."""
    rows = np.empty(len(spans), ROW)
    rows["document"], rows["start"], rows["end"] = spans.T
    rows["vector"] = np.round(127 * vectors / np.abs(vectors).max(axis=1, keepdims=True))
    return rows


def unpacked(rows: Rows) -> NDArray[np.float32]:
    vectors = rows["vector"].astype(np.float32)
    return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)  # type: ignore[no-any-return]


def of_documents(database: Database, edition: str, documents: Iterable[int]) -> Rows:
    sql = "SELECT data FROM vectors WHERE edition = ? AND document IN (SELECT value FROM json_each(?)) ORDER BY id"
    return np.frombuffer(b"".join(database.column(sql, edition, listed(documents))), ROW)


def add(database: Database, edition: str, rows: Rows) -> None:
    """For spans that have none yet. Those of a document that has gone meanwhile are dropped."""
    rows = rows[np.argsort(rows["document"], kind="stable")]
    keys, firsts = np.unique(rows["document"], return_index=True)
    database.run_many(
        "INSERT INTO vectors (edition, document, data) SELECT ?, id, ? FROM documents WHERE id = ?",
        ((edition, part.tobytes(), key) for key, part in zip(keys.tolist(), np.split(rows, firsts[1:]), strict=False)),
    )


def since(database: Database, edition: str, last: int) -> Iterator[tuple[int, Rows]]:
    """All that was added after the row `last`, in pages, each with its own last row."""
    sql = "SELECT id, data FROM vectors WHERE id > ? AND +edition = ? ORDER BY id LIMIT ?"
    while page := database.rows(sql, last, edition, PAGE):
        yield (last := page[-1][0]), np.frombuffer(b"".join(data for _, data in page), ROW)


def set_whole(database: Database, edition: str, documents: Iterable[int]) -> None:
    """All their passages have vectors."""
    sql = "INSERT OR IGNORE INTO encoded SELECT ?, id FROM documents WHERE id IN (SELECT value FROM json_each(?))"
    database.run(sql, edition, listed(documents))


_LACKING = (
    "FROM documents d WHERE length > 0 AND language IN (SELECT value FROM json_each(?2)) "
    "AND NOT EXISTS (SELECT 1 FROM encoded WHERE edition = ?1 AND document = d.id)"
)


def lacking(database: Database, edition: str, languages: Iterable[str]) -> list[tuple[int, int]]:
    """The id and length of each document in these languages that is not encoded whole."""
    return database.many("id, length", f"SELECT id, length {_LACKING} ORDER BY id", edition, listed(languages))


def size_of_lacking(database: Database, edition: str, languages: Iterable[str]) -> tuple[int, int]:
    """How many they are, and how many characters they have."""
    ((count, length),) = database.rows(f"SELECT count(*), total(length) {_LACKING}", edition, listed(languages))
    return count, int(length)


def languages_by_id(database: Database, languages: Iterable[str]) -> NDArray[np.int64]:
    """For each document id that was ever given, the place of its language among these, or -1."""
    places = np.full(1 + (database.value("SELECT seq FROM sqlite_sequence WHERE name = 'documents'") or 0), -1)
    for place, language in enumerate(languages):
        places[database.many("id", "SELECT id FROM documents WHERE language = ?", language)] = place
    return places


def forget_other_editions(database: Database, editions: Iterable[str]) -> None:
    known = listed(editions)
    for table in ("vectors", "encoded"):
        database.run(f"DELETE FROM {table} WHERE edition NOT IN (SELECT value FROM json_each(?))", known)
