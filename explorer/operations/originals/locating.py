"""Which source a path belongs to, and where a document's original is."""

from __future__ import annotations

import hashlib
import os
from dataclasses import replace
from itertools import count, islice
from pathlib import Path

from explorer.errors import InputError
from explorer.long_paths import reachable
from explorer.messages import Message
from explorer.operations.originals import productions
from explorer.operations.originals.walking import shown
from explorer.operations.workspace import Workspace
from explorer.store import sources
from explorer.store.database import Database
from explorer.store.records import Document
from explorer.store.sources import Source

PROBED_FILES = 200  # how many of a source's files are looked for at a new place


def known_source(database: Database, path: Path) -> Source | None:
    """The source that holds the path, or else one that has gone from its place and turns out to be there."""
    if source := sources.holding(database, path):
        return source
    if reachable(path).is_file():
        size = reachable(path).stat().st_size
        alike = [source for source, file in sources.with_sizes(database, [size]) if not file.path]
    else:
        alike = sorted(sources.all_sources(database), key=lambda s: len(s.path.parts), reverse=True)
    gone = (source for source in alike if not reachable(source.path).exists())
    return next((source for source in gone if _holds(database, source, path, same_size=True)), None)


def source_for(database: Database, path: Path) -> tuple[Source, str]:
    """The source that holds the path, made if need be, and the path below it."""
    if source := known_source(database, path):
        if not path.is_relative_to(source.path):
            source = sources.put_source(database, replace(source, path=path))
        return source, "/".join(path.relative_to(source.path).parts)
    own = shown(path.name or path.drive.strip(":\\") or "root")
    stem, suffix = os.path.splitext(own) if reachable(path).is_file() else (own, "")  # noqa: PTH122
    taken = set(map(str.casefold, sources.names(database)))
    names = (own if n == 1 else f"{stem} ({n}){suffix}" for n in count(1))
    return sources.put_source(database, Source(0, next(n for n in names if n.casefold() not in taken), path, False)), ""


def _holds(database: Database, source: Source, path: Path, *, same_size: bool) -> bool:
    """Whether most of the source's files are under this path. To do without a person's word, some must be identical."""
    files = list(islice(sources.files_of(database, source.id).values(), PROBED_FILES))
    there = [file for file in files if _size(path, file.path) is not None]
    if not same_size:
        return bool(there)
    alike = [file for file in there if _size(path, file.path) == file.size]
    return 2 * len(alike) > len(files) and any(file_digest(path, file.path) == file.digest for file in alike)


def _size(root: Path, path: str) -> int | None:
    try:
        return None if reachable(root / path).is_dir() else productions.stamp_of(root, path)[0]
    except OSError:
        return None


def file_name(source: Source, path: str) -> str:
    """The id of the document that is this whole file."""
    return f"{source.name}/{shown(path)}" if path else source.name


def file_digest(root: Path, path: str) -> str:
    try:
        if productions.is_described(root, path):
            return hashlib.sha256(productions.bytes_of(root, path)).hexdigest()
        with reachable(root / path).open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError:
        return "unreadable"


def relocate(workspace: Workspace, name: str, path: Path) -> None:
    """Points a source at its folder's new place."""
    database, path = workspace.database, path.resolve()
    known = {source.name: source for source in sources.all_sources(database)}
    if name not in known:
        raise InputError(
            Message("No folder called “{name}” was added. There are: {names}.", name=name, names=", ".join(known))
        )
    if not _holds(database, known[name], path, same_size=False):
        raise InputError(Message("None of the files of “{name}” is in {path}.", name=name, path=path))
    with database.transaction(durable=True):
        sources.put_source(database, replace(known[name], path=path))


def original_path(database: Database, document: Document) -> Path:
    source, file = sources.locate(database, document.file)
    return productions.place_of(source.path, file.path)


def file_bytes(database: Database, document: Document) -> tuple[str, bytes]:
    """The name and bytes of the file that holds a document, exactly as they were read."""
    source, file = sources.locate(database, document.file)
    path = source.path / file.path
    try:
        data = productions.bytes_of(source.path, file.path)
    except OSError as error:
        raise InputError(Message("The original of {name} is missing.", name=document.file_name)) from error
    if hashlib.sha256(data).hexdigest() != file.digest:
        raise InputError(Message("The original of {name} has changed since it was read.", name=document.file_name))
    return path.name, data
