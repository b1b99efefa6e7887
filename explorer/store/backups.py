"""Small copies of the decisions, kept in the user's own folder so that they outlive the collection's disk."""

from __future__ import annotations

import hashlib
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from pathvalidate import sanitize_filename

from explorer.errors import CollectionError, InputError, cause
from explorer.messages import Message
from explorer.places import home
from explorer.store import logbook
from explorer.store.database import Database
from explorer.store.logbook import SUFFIX, Logbook

RECENT, DAILY = 3, 4  # how many of the latest copies stay, and then the last of how many earlier days
MOST_KEPT = 30  # of those made before a destructive step, which only others of their kind push out
_STAMP, _BEFORE = "%Y-%m-%d %H.%M.%S.%f", " before "


@dataclass(frozen=True)
class Backup:
    path: Path
    time: datetime
    before: str = ""  # the destructive step that it was made for: "deleting", "restoring" or "merging"

    def __fspath__(self) -> str:
        return str(self.path)


def folder(collection: Path) -> Path:
    place = hashlib.sha256(os.fsencode(collection.resolve())).hexdigest()[:8]
    return home("backups") / f"{sanitize_filename(collection.stem, max_len=80)} {place}"


def available(collection: Path) -> list[Backup]:
    """Newest first."""
    paths = sorted(folder(collection).glob("????-??-?? ??.??.??.??????*" + SUFFIX), reverse=True)
    named = ((path, *path.stem.partition(_BEFORE)) for path in paths)
    return [
        Backup(path, datetime.strptime(stamp[:26], _STAMP).replace(tzinfo=UTC), step) for path, stamp, _, step in named
    ]


def save(database: Database, before: str = "") -> None:
    data = logbook.packed(database)
    with _reported():
        place = folder(database.path)
        place.mkdir(exist_ok=True)
        _write(place / f"{datetime.now(UTC):{_STAMP}}{_BEFORE * bool(before)}{before}{SUFFIX}", data)
        known = available(database.path)
        older = [backup for backup in known if not backup.before][RECENT:]
        daily = sorted({b.time.date(): b for b in reversed(older)}.values(), key=lambda b: b.time)[-DAILY:]
        for backup in [*set(older) - set(daily), *[backup for backup in known if backup.before][MOST_KEPT:]]:
            backup.path.unlink()


def keep_before_upgrade(database: Database, old_format: int) -> None:
    """The whole file, which the older program can still open."""
    with _reported():
        folder(database.path).mkdir(exist_ok=True)
        database.copy_to(folder(database.path) / f"Format {old_format}.rubrics")


def whole_copies(collection: Path) -> list[Path]:
    return sorted(folder(collection).glob("*.rubrics"))


def rewrite(collection: Path, change: Callable[[Logbook], Logbook]) -> list[Path]:
    """Changes every backup. Returns those that it could not."""
    failed = []
    for backup in available(collection):
        try:
            old = logbook.unpacked(backup.path.read_bytes())
            if (new := change(old)) != old:
                _write(backup.path, new.packed())
        except (OSError, InputError):
            failed.append(backup.path)
    return failed


def _write(path: Path, data: bytes) -> None:
    draft = path.with_name("unfinished")
    with draft.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)


@contextmanager
def _reported() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise CollectionError(Message("The decisions could not be backed up: {cause}.", cause=cause(error))) from error
