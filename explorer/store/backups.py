"""Small rotating copies of the decisions, kept in the user's own folder so that they outlive the collection's disk."""

from __future__ import annotations

import hashlib
import os
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import numpy as np
from pathvalidate import sanitize_filename

from explorer.errors import CollectionError, InputError
from explorer.messages import Message
from explorer.packing import pack, unpack
from explorer.places import home
from explorer.store.database import Database
from explorer.store.schema import DECISION_TABLES

FORMAT = "rubric-explorer decisions 1"
SUFFIX = ".decisions"
RECENT, DAILY = 3, 4  # how many of the latest copies stay, and then the last of how many earlier days
_STAMP = "%Y-%m-%d %H.%M.%S.%f"


@dataclass(frozen=True)
class Backup:
    path: Path
    time: datetime


def folder(collection: Path) -> Path:
    place = hashlib.sha256(os.fsencode(collection.resolve())).hexdigest()[:8]
    return home("backups") / f"{sanitize_filename(collection.stem, max_len=80)} {place}"


def available(collection: Path) -> list[Backup]:
    """Newest first."""
    paths = sorted(folder(collection).glob("????-??-?? ??.??.??.??????" + SUFFIX), reverse=True)
    return [Backup(path, datetime.strptime(path.stem, _STAMP).replace(tzinfo=UTC)) for path in paths]


def save(database: Database) -> None:
    tables = {table: _rows(database, table) for table in DECISION_TABLES}
    bases = {str(row["id"]): np.frombuffer(row.pop("data"), np.uint8) for row in tables["bases"]}
    used = {row["document"] for rows in tables.values() for row in rows if "document" in row}
    documents = [row for row in database.rows("SELECT id, name, digest FROM documents") if row[0] in used]
    data = pack({"format": FORMAT, "documents": documents, "tables": tables}, bases)
    try:
        place = folder(database.path)
        place.mkdir(exist_ok=True)
        (place / "unfinished").write_bytes(data)
        (place / "unfinished").replace(place / (datetime.now(UTC).strftime(_STAMP) + SUFFIX))
        older = available(database.path)[RECENT:]
        daily = sorted({b.time.date(): b for b in reversed(older)}.values(), key=lambda b: b.time)[-DAILY:]
        for backup in set(older) - set(daily):
            backup.path.unlink()
    except OSError as error:
        raise CollectionError(
            Message("The decisions could not be backed up: {cause}.", cause=error.strerror)
        ) from error


def _rows(database: Database, table: str) -> list[dict[str, Any]]:
    columns = database.column("SELECT name FROM pragma_table_info(?)", table)
    return [dict(zip(columns, row, strict=True)) for row in database.rows(f"SELECT * FROM {table} ORDER BY id")]


def restore(database: Database, data: bytes) -> tuple[list[int], list[str]]:
    """Replaces all decisions. Returns the documents that have some, and the names of those not in this collection."""
    facts, bases = unpack(data)
    if not isinstance(facts, dict) or facts.get("format") != FORMAT:
        raise InputError(Message("This file is not a backup of decisions."))
    by_name = dict(database.rows("SELECT name, id FROM documents"))
    by_digest = dict(database.rows("SELECT digest, min(id) FROM documents WHERE length > 0 GROUP BY digest"))
    places = {old: by_name.get(name) or by_digest.get(digest) for old, name, digest in facts["documents"]}
    database.run("PRAGMA defer_foreign_keys = ON")
    for table in reversed(DECISION_TABLES):
        database.run(f"DELETE FROM {table}")
    for row in facts["tables"]["bases"]:
        row["data"] = bases[str(row["id"])].tobytes()
    for table in DECISION_TABLES:
        columns = database.column("SELECT name FROM pragma_table_info(?)", table)
        rows = [r | {"document": places[r["document"]] if "document" in r else True} for r in facts["tables"][table]]
        database.run_many(
            f"INSERT OR IGNORE INTO {table} VALUES ({', '.join('?' * len(columns))})",
            ([row[column] for column in columns] for row in rows if row["document"]),
        )
    lost = [name for old, name, _ in facts["documents"] if not places[old]]
    return [key for key in places.values() if key], lost
