"""The folders and files that documents came from. Paths are stored as the system's bytes, since not all are text."""

from __future__ import annotations

import os
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from explorer.store.database import Database, listed


@dataclass(frozen=True)
class Source:
    """A folder or a file that was added."""

    id: int
    name: str
    path: Path
    folders_as_rubrics: bool


@dataclass(frozen=True, slots=True)
class File:
    id: int
    path: str  # below its source, with "/"; "" if the source is this file
    size: int  # -1 until it has been read to the end
    modified: int
    digest: str


def all_sources(database: Database) -> list[Source]:
    rows = database.rows("SELECT id, name, path, folders_as_rubrics FROM sources ORDER BY id")
    return [Source(key, name, Path(os.fsdecode(path)), bool(folders)) for key, name, path, folders in rows]


def put_source(database: Database, source: Source) -> Source:
    """An id of 0 makes a new one."""
    key = database.value(
        "INSERT INTO sources VALUES (?1, ?2, ?3, ?4) "
        "ON CONFLICT (id) DO UPDATE SET path = ?3, folders_as_rubrics = ?4 RETURNING id",
        source.id or None, source.name, os.fsencode(source.path), source.folders_as_rubrics,
    )  # fmt: skip
    return Source(key, source.name, source.path, source.folders_as_rubrics)


def files_of(database: Database, source: int) -> dict[str, File]:
    rows = database.rows("SELECT id, path, size, modified, digest FROM files WHERE source = ?", source)
    files = (File(key, os.fsdecode(path), *rest) for key, path, *rest in rows)
    return {file.path: file for file in files}


def put_file(database: Database, source: int, file: File) -> int:
    """An id of 0 makes a new one; a known id can move."""
    return database.value(  # type: ignore[no-any-return]
        "INSERT INTO files VALUES (?1, ?2, ?3, ?4, ?5, ?6) "
        "ON CONFLICT DO UPDATE SET source = ?2, path = ?3, size = ?4, modified = ?5, digest = ?6 RETURNING id",
        file.id or None, source, os.fsencode(file.path), file.size, file.modified, file.digest,
    )  # fmt: skip


def locate(database: Database, file: int) -> tuple[Source, File]:
    ((source, path, *rest),) = database.rows(
        "SELECT source, path, size, modified, digest FROM files WHERE id = ?", file
    )
    return next(s for s in all_sources(database) if s.id == source), File(file, os.fsdecode(path), *rest)


def missing_files(database: Database) -> set[int]:
    """Files that have no document left that was there at the last look."""
    if not database.fact("some missing"):
        return set()
    return set(database.column("SELECT file FROM documents GROUP BY file HAVING min(missing)"))


def set_missing(database: Database, files: Iterable[int]) -> None:
    database.run(
        "UPDATE documents SET missing = missing | 1 WHERE file IN (SELECT value FROM json_each(?))", listed(files)
    )
    database.set_fact("some missing", True)


def has_file(database: Database, source: int, path: str) -> bool:
    return bool(database.value("SELECT 1 FROM files WHERE source = ? AND path = ?", source, os.fsencode(path)))
