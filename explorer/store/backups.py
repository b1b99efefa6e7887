"""Small rotating copies of the decisions, kept in the user's own folder so that they outlive the collection's disk."""

from __future__ import annotations

import hashlib
import json
import os
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

import numpy as np
from pathvalidate import sanitize_filename

from explorer.errors import CollectionError, InputError, cause
from explorer.messages import Message
from explorer.packing import pack, unpack
from explorer.places import home
from explorer.store import labels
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
    # SQLite writes the JSON, which leaves Python free for the window however many decisions there are.
    used = " UNION ".join(f"SELECT document FROM {t}" for t in DECISION_TABLES if "document" in database.columns_of(t))
    parts = {table: _as_json(database, table, database.columns_of(table)) for table in DECISION_TABLES}
    parts["documents"] = _as_json(database, "documents", ["id", "name", "digest"], f"id IN ({used})")
    parts |= {f"base {key}": base for key, base in database.rows("SELECT id, data FROM bases")}
    data = pack(FORMAT, {name: np.frombuffer(part, np.uint8) for name, part in parts.items()})
    try:
        place = folder(database.path)
        place.mkdir(exist_ok=True)
        with (place / "unfinished").open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        (place / "unfinished").replace(place / (datetime.now(UTC).strftime(_STAMP) + SUFFIX))
        older = available(database.path)[RECENT:]
        daily = sorted({b.time.date(): b for b in reversed(older)}.values(), key=lambda b: b.time)[-DAILY:]
        for backup in set(older) - set(daily):
            backup.path.unlink()
    except OSError as error:
        raise CollectionError(Message("The decisions could not be backed up: {cause}.", cause=cause(error))) from error


def _as_json(database: Database, table: str, columns: list[str], where: str = "1") -> bytes:
    pairs = ", ".join(f"'{column}', \"{column}\"" for column in columns if column != "data")
    return bytes(
        database.value(f"SELECT CAST(json_group_array(json_object({pairs})) AS BLOB) FROM {table} WHERE {where}")
    )


def _renumbered(database: Database, key: int, digest: str) -> int:
    """A member's name may have passed to another of its container since, so the bytes come first."""
    sql = (
        "SELECT m.id FROM documents d JOIN documents m USING (file) "
        "WHERE d.id = ?1 AND d.digest != ?2 AND m.digest = ?2 AND m.member != '' AND m.length > 0"
    )
    return database.value(sql, key, digest) or key


def restore(database: Database, data: bytes) -> tuple[list[int], list[str]]:
    """Replaces all decisions. Returns the documents that have some, and the names of those not in this collection."""
    kind, parts = unpack(data)
    if kind != FORMAT:
        raise InputError(Message("This file is not a backup of decisions."))
    tables = {table: json.loads(parts[table].tobytes()) for table in (*DECISION_TABLES, "documents")}
    by_name = dict(database.rows("SELECT name, id FROM documents"))
    by_digest = dict(database.rows("SELECT digest, min(id) FROM documents WHERE length > 0 GROUP BY digest"))
    named = ((d, by_name.get(d["name"])) for d in tables["documents"])
    places = {
        d["id"]: _renumbered(database, key, d["digest"]) if key else by_digest.get(d["digest"]) for d, key in named
    }
    database.run("PRAGMA defer_foreign_keys = ON")
    for table in reversed(DECISION_TABLES):
        database.run(f"DELETE FROM {table}")
    for row in tables["bases"]:
        row["data"] = parts[f"base {row['id']}"].tobytes()
    for table in DECISION_TABLES:
        columns = database.columns_of(table)
        rows = [r | {"document": places[r["document"]] if "document" in r else True} for r in tables[table]]
        database.run_many(
            f"INSERT OR IGNORE INTO {table} VALUES ({', '.join('?' * len(columns))})",
            ([row[column] for column in columns] for row in rows if row["document"]),
        )
    digests = dict(database.rows("SELECT id, digest FROM documents"))
    for d in tables["documents"]:
        if (key := places[d["id"]]) and digests[key] != d["digest"]:
            labels.outdate_review(database, key)
    lost = [d["name"] for d in tables["documents"] if not places[d["id"]]]
    return [key for key in places.values() if key], lost
