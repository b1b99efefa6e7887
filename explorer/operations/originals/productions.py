"""Folders with load files. Each family of documents that these describe counts as one file, packed from its parts.

Such a file lies below its load file, as in `DATA/vol1.dat/ABC0001`, and exists only in memory. `stamp_of` and
`bytes_of` serve for it and for ordinary files alike.
"""

from __future__ import annotations

import errno
import hashlib
import os
import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from explorer import readers
from explorer.long_paths import reachable
from explorer.operations.originals.walking import FoundFile, walk
from explorer.readers.formats import HEAD

if TYPE_CHECKING:
    from explorer.readers.load_files.record import Record

KEPT_FOLDERS = 4  # whose load files are remembered, since working them out takes seconds for a large production
_LOAD_FILE = re.compile(r"(?i)\.(?:dat|opt)$")

Stamp = tuple[int, int]  # a size, and a number that changes with the file


@dataclass(frozen=True)
class _Described:
    load_files: dict[str, Stamp]
    records: dict[str, Record]  # by the paths under which they count as files


_known: dict[Path, _Described] = {}  # by folder, the newest last


def is_load_file(path: str) -> bool:
    """By its name alone."""
    return bool(_LOAD_FILE.search(path))


def is_described(root: Path, path: str) -> bool:
    holder = path.rpartition("/")[0]
    return is_load_file(holder) and reachable(root / holder).is_file()


def joined(root: Path, files: Iterable[FoundFile]) -> list[FoundFile]:
    """A whole folder's files, with the documents that its load files describe in place of their parts."""
    by_path = {file.path: file for file in files}
    load_files = [path for path, file in by_path.items() if is_load_file(path) and not file.fault]
    if not load_files:
        return list(by_path.values())
    from explorer.readers.load_files.joining import Production

    openable = [path for path, file in by_path.items() if not file.fault]
    production = Production(openable, load_files, partial(_load, root))
    records = production.by_path()
    stamps = {path: (file.size, file.modified) for path, file in by_path.items()}
    _known.pop(root, None)
    _known[root] = _Described({path: stamps[path] for path in load_files}, records)
    for oldest in list(_known)[:-KEPT_FOLDERS]:
        _known.pop(oldest, None)
    taken = {part for record in records.values() for part in record.paths()} | production.faults.keys()
    found = [file for path, file in by_path.items() if path not in taken]
    found += [replace(by_path[path], fault=fault) for path, fault in production.faults.items() if fault]
    return found + [
        FoundFile(path, *_stamp(record, [stamps[part] for part in record.paths()]), record=record)
        for path, record in records.items()
    ]


def is_part(root: Path, path: str) -> bool:
    """Whether a file that is on the disk is a load file, or belongs to one of its documents."""
    records = {file.path: file.record for file in joined(root, walk(root)) if file.record}
    return any(name.startswith(path + "/") or path in record.paths() for name, record in records.items())


def stamp_of(root: Path, path: str) -> Stamp:
    """Raises OSError if it is not there."""
    if not is_described(root, path):
        return _stamp_on_disk(root / path)
    record = _record(root, path)
    return _stamp(record, [_stamp_on_disk(root / part) for part in record.paths()])


def bytes_of(root: Path, path: str) -> bytes:
    """Raises OSError if it cannot be loaded."""
    if not is_described(root, path):
        return reachable(root / path).read_bytes()
    from explorer.readers.load_files.record import pack

    return pack(_record(root, path), lambda part: reachable(root / part).read_bytes())


def place_of(root: Path, path: str) -> Path:
    """The file on the disk that a person would open."""
    if not is_described(root, path):
        return root / path
    with suppress(OSError, IndexError):
        return root / _record(root, path).own_paths()[0]
    return (root / path).parent


def _record(root: Path, path: str) -> Record:
    described, load_file = _known.get(root), path.rpartition("/")[0]
    if not described or described.load_files.get(load_file) != _stamp_on_disk(root / load_file):
        _known.pop(root, None)
        joined(root, walk(root))
        described = _known.get(root)
    if not described or path not in described.records:
        raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT))
    return described.records[path]


def _stamp_on_disk(path: Path) -> Stamp:
    status = reachable(path).stat()
    return status.st_size, status.st_mtime_ns


def _stamp(record: Record, parts: list[Stamp]) -> Stamp:
    description = record.dumps()
    digest = hashlib.sha256(f"{description}{parts}".encode()).digest()
    return len(description) + sum(size for size, _ in parts), int.from_bytes(digest[:7])


def _load(root: Path, path: str) -> bytes:
    """Nothing if it is no text, is too large or cannot be opened. It is then listed like any other file."""
    with suppress(OSError), reachable(root / path).open("rb") as file:
        start = file.read(HEAD)
        is_text = b"\0" not in start or start.startswith((b"\xff\xfe", b"\xfe\xff"))
        if is_text and os.fstat(file.fileno()).st_size <= readers.MOST_FILE_BYTES:
            return start + file.read()
    return b""
