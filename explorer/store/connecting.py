"""Connections to a collection file, and the kind of journal that its drive allows.

The write-ahead log lets threads read while another writes, but it needs shared memory. SQLite on macOS has none on
network shares (SMB, AFP, NFS and WebDAV), so a collection there uses the rollback journal. Reading then waits for
each commit.
"""

from __future__ import annotations

import os
import sqlite3
from contextlib import closing
from pathlib import Path
from urllib.parse import quote

from explorer.store import faults

JOURNALS = ("-wal", "-journal")  # what SQLite adds to the file's name


def connect(path: Path, *, frozen: bool = False) -> sqlite3.Connection:
    """A `frozen` file is read with no locks and no shared memory, which need the right to write."""
    # Quoted whole, or the start of a Windows share or of a long path would be taken for a host.
    location = "file:" + quote(os.fsencode(path), safe="")
    options = "?mode=ro&immutable=1" if frozen else ""
    connection = sqlite3.connect(
        location + options, uri=True, isolation_level=None, check_same_thread=False, timeout=30
    )
    connection.execute("PRAGMA fullfsync = ON")  # on macOS a plain fsync leaves the data in the drive's cache
    return connection


def has_unusable_log(path: Path) -> bool:
    """Whether the file is set to the write-ahead log, on a drive that has no shared memory."""
    with closing(connect(path)) as connection:
        try:
            connection.execute("PRAGMA application_id")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_CANTOPEN:
                raise
            return True
    return False


def leave_log(path: Path, application: int) -> None:
    """Folds the log into the file, and sets it to the rollback journal. Another application's file is left alone."""
    with closing(connect(path)) as connection:
        connection.execute("PRAGMA locking_mode = EXCLUSIVE")  # a lone connection needs no shared memory
        if connection.execute("PRAGMA application_id").fetchall() != [(application,)]:
            raise faults.Foreign(path)
        connection.execute("PRAGMA journal_mode = DELETE")


def prefer_log(connection: sqlite3.Connection) -> bool:
    """Whether the file now uses the write-ahead log. Where there is no shared memory, SQLite declines."""
    return connection.execute("PRAGMA journal_mode = WAL").fetchall() == [("wal",)]
