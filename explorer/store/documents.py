"""The list of documents."""

from __future__ import annotations

import hashlib
import json
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from explorer.errors import InputError
from explorer.messages import Message, dump_message, load_message
from explorer.store.database import Database, listed
from explorer.store.records import PASTED, Document

COLUMNS = (
    "d.id, d.name, d.file, d.member, d.kind, d.digest, d.language, d.date, d.length, d.status, d.reason, d.scans, "
    "d.locked, d.missing"
)
# `missing` has a bit for each cause: 1, its file is away; 2, its file no longer holds it.


@dataclass(frozen=True)
class Removed:
    """What is remembered of a member that was taken out: only digests."""

    place: str  # see `member_digest`
    digest: str


def from_row(row: Any) -> Document:
    key, name, file, member, kind, digest, language, date, length, status, reason, scans, locked, missing = row
    return Document(
        key, name, file, _tuple(member), kind, digest, language, date, length, status, load_message(reason),
        _tuple(scans), bool(locked), bool(missing),
    )  # fmt: skip


def _tuple(stored: str) -> tuple[Any, ...]:
    return tuple(json.loads(stored)) if stored else ()


def _select(database: Database, where: str, *values: Any) -> list[Document]:
    return [from_row(row) for row in database.rows(f"SELECT {COLUMNS} FROM documents d WHERE {where}", *values)]


def by_ids(database: Database, ids: Iterable[int]) -> dict[int, Document]:
    return {d.id: d for d in _select(database, "id IN (SELECT value FROM json_each(?))", listed(ids))}


def by_id(database: Database, key: int) -> Document | None:
    return by_ids(database, [key]).get(key)


def require(database: Database, key: int) -> Document:
    if document := by_id(database, key):
        return document
    raise InputError(Message("This document is no longer in the collection."))


def by_name(database: Database, name: str) -> Document | None:
    return next(iter(_select(database, "name = ?", name)), None)


def of_file(database: Database, file: int) -> list[Document]:
    return _select(database, "file = ? ORDER BY id", file)


def not_fully_read(database: Database) -> list[Document]:
    return _select(database, "status != 'ok' ORDER BY name")


def ids_not_fully_read(database: Database) -> list[int]:
    return database.column("SELECT id FROM documents WHERE status != 'ok'")


def duplicates_of(database: Database, document: Document) -> list[Document]:
    return _select(database, "digest = ? AND id != ? AND length > 0 ORDER BY id", document.digest, document.id)


def names(database: Database) -> dict[str, int]:
    """Every document's name and id, in the order of the names."""
    return dict(database.many("name, id", "SELECT name, id FROM documents ORDER BY name"))


def ids_and_lengths(database: Database) -> list[list[int]]:
    """Of the documents that have text, in the order in which they were added."""
    return database.table("id, length", "SELECT id, length FROM documents WHERE length > 0 ORDER BY id")


def lengths(database: Database) -> dict[int, int]:
    return dict(zip(*ids_and_lengths(database), strict=True))


def count(database: Database) -> int:
    return int(database.value("SELECT count(*) FROM documents"))


def distinct(database: Database, column: str) -> list[str]:
    """The kinds or the languages in use."""
    assert column in ("kind", "language")
    return database.column(f"SELECT DISTINCT {column} FROM documents WHERE {column} != '' ORDER BY 1")


def lines_of(database: Database, file: int) -> dict[str, int]:
    """The digests of the JSON lines that a file's documents came from."""
    return dict(database.rows("SELECT line, id FROM documents WHERE file = ? AND line != ''", file))


def put(database: Database, d: Document, line: str = "") -> int:
    """An id of 0 makes a new one."""
    return database.value(  # type: ignore[no-any-return]
        "INSERT INTO documents VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, 0, ?14) "
        "ON CONFLICT (id) DO UPDATE SET (name, folder, file, member, kind, digest, language, date, length, status, "
        "reason, scans, locked, line, missing) = (?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, 0), "
        "protected = protected OR ?14 RETURNING id",
        d.id or None, d.name, d.name.rpartition("/")[0], d.file, listed(d.member) if d.member else "", d.kind, d.digest,
        d.language, d.date, d.length, d.status, dump_message(d.reason), listed(d.scans) if d.scans else "", d.locked,
        line,
    )  # fmt: skip


def found_as(database: Database, key: int, name: str) -> None:
    sql = "UPDATE documents SET name = ?, folder = ?, missing = missing & 2 WHERE id = ?"
    database.run(sql, name, name.rpartition("/")[0], key)


def set_aside(database: Database, ids: Iterable[int]) -> None:
    """Frees their names, so that they can swap. Each must get a new one in the same transaction."""
    sql = "UPDATE documents SET name = hex(randomblob(16)) WHERE id IN (SELECT value FROM json_each(?))"
    database.run(sql, listed(ids))


def move_member(database: Database, key: int, name: str, member: tuple[str, ...]) -> None:
    sql = "UPDATE documents SET name = ?, folder = ?, member = ? WHERE id = ?"
    database.run(sql, name, name.rpartition("/")[0], listed(member), key)


def with_digests(database: Database, digests: Iterable[str]) -> set[int]:
    sql = "SELECT id FROM documents WHERE digest IN (SELECT value FROM json_each(?))"
    return set(database.column(sql, listed(digests)))


def protected(database: Database) -> set[int]:
    """Those whose file, or container, has ever needed a password."""
    return with_members(database, database.column("SELECT id FROM documents WHERE protected"))


def set_reason(database: Database, key: int, reason: str) -> None:
    database.run("UPDATE documents SET reason = ? WHERE id = ?", dump_message(reason), key)


def set_present(database: Database, file: int, present: Iterable[int]) -> None:
    """Members or lines that a file no longer holds are kept as missing, unless they were only reports of a fault."""
    gone = "file = ?1 AND id NOT IN (SELECT value FROM json_each(?2))"
    kept = listed(present)
    database.run(
        f"DELETE FROM documents WHERE {gone} AND status = 'unread' AND id NOT IN (SELECT document FROM labels) "
        "AND id NOT IN (SELECT document FROM decisions) AND id NOT IN (SELECT document FROM fields) "
        "AND id NOT IN (SELECT document FROM withheld)",
        file, kept,
    )  # fmt: skip
    database.run(f"UPDATE documents SET missing = 2 * ({gone}) WHERE file = ?1 AND missing != 2 * ({gone})", file, kept)


def with_members(database: Database, ids: Iterable[int]) -> set[int]:
    return set(
        database.column(
            "SELECT m.id FROM documents d JOIN documents m ON m.name >= d.name AND m.name < d.name || '0' "
            "WHERE d.id IN (SELECT value FROM json_each(?)) "
            "AND (m.id = d.id OR m.file = d.file AND m.member != '' AND m.name > d.name || '/')",
            listed(ids),
        )
    )


def with_scanned_pages(database: Database, ids: Iterable[int]) -> list[int]:
    """The pages that were pasted into a file are a part of it, as its attachments are not."""
    own = list(ids)
    pages = database.column(
        "SELECT m.id FROM documents d JOIN documents m ON m.folder = d.name AND m.file = d.file "
        "WHERE d.id IN (SELECT value FROM json_each(?)) AND m.kind = ?",
        listed(own), PASTED,
    )  # fmt: skip
    return list(dict.fromkeys([*own, *pages]))


def name_digest(name: str) -> str:
    return hashlib.sha256(name.encode()).hexdigest()


def member_digest(member: tuple[str, ...]) -> str:
    return name_digest(json.dumps(member))


def remove(database: Database, ids: Iterable[int]) -> None:
    """Remembers a digest of each name, so that adding the folder again does not bring it back.

    A member's name may pass to another, so its entry is three digests: of its file's name, its place and its bytes.
    """
    gone = by_ids(database, ids).values()
    places = {(d.file, d.member) for d in gone}
    members = [d for d in gone if d.member and (d.file, d.member[:-1]) not in places]
    sql = "SELECT file, name FROM documents WHERE member = '' AND file IN (SELECT value FROM json_each(?))"
    files = dict(database.rows(sql, listed({d.file for d in members})))
    entries = [name_digest(d.name) for d in gone if not d.member]
    entries += [f"{name_digest(files.get(d.file, ''))} {member_digest(d.member)} {d.digest}" for d in members]
    database.run("DELETE FROM documents WHERE id IN (SELECT value FROM json_each(?))", listed(d.id for d in gone))
    database.run_many("INSERT OR IGNORE INTO removed (name_digest) VALUES (?)", ((entry,) for entry in entries))
    database.set_fact("purge", True)


def removed(database: Database) -> tuple[set[str], dict[str, list[Removed]]]:
    """The digests of removed documents' names; and removed members, by the digest of their file's name."""
    whole, members = set(), defaultdict(list)
    for name, *rest in (entry.split(" ") for entry in database.column("SELECT name_digest FROM removed")):
        if rest:
            members[name].append(Removed(*rest))
        else:
            whole.add(name)
    return whole, members


def rename_removed(database: Database, old: str, new: str) -> None:
    """What was taken out of a file stays out under the file's new name."""
    database.run(
        "UPDATE OR REPLACE removed SET name_digest = ?2 || substr(name_digest, length(?1) + 1) "
        "WHERE name_digest > ?1 AND name_digest < ?1 || '!'",
        name_digest(old), name_digest(new),
    )  # fmt: skip


def readmit(database: Database, name: str) -> None:
    """A file, with its members."""
    database.run("DELETE FROM removed WHERE name_digest >= ?1 AND name_digest < ?1 || '!'", name_digest(name))


def last_id(database: Database) -> int:
    return int(database.value("SELECT coalesce(max(id), 0) FROM documents"))


def languages(database: Database) -> dict[str, int]:
    """How many documents are in each, commonest first."""
    return dict(database.rows("SELECT language, count(*) FROM documents WHERE length > 0 GROUP BY 1 ORDER BY 2 DESC"))
