"""Opening, locking and closing a collection file, and its transactions."""

from __future__ import annotations

import errno
import json
import os
import platform
import sqlite3
import stat
import threading
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from explorer.errors import CollectionError, cause
from explorer.messages import Message
from explorer.store.schema import APPLICATION_ID, MIGRATIONS, VIEWS

LOCK_WAIT = 2.0  # seconds: long enough for another short command to finish
PRIVATE = 0o600
_SETUP = """
PRAGMA foreign_keys = ON; PRAGMA secure_delete = FAST; PRAGMA temp_store = MEMORY; PRAGMA trusted_schema = OFF;
PRAGMA cache_size = -65536; PRAGMA wal_autocheckpoint = 4000;
"""


def listed(values: Iterable[Any]) -> str:
    """A list as one parameter, for `IN (SELECT value FROM json_each(?))`."""
    return json.dumps(list(values))


class Database:
    """Each thread gets a connection of its own. Only one thread at a time may write.

    WAL is safe while every connection is on one computer. A lock file, which works on network shares too, sees to
    that: one program holds it, and only programs on the same computer may read beside it.
    """

    def __init__(self, path: Path, *, create: bool = False, write: bool = True) -> None:
        self.path = path = path.resolve()
        self._local = threading.local()
        self._connections: list[sqlite3.Connection] = []
        self._lock = FileLock(f"{path}.lock", thread_local=False)
        self._is_foreign = False
        self._owner = Path(f"{path}.owner")
        try:
            with self._explained():
                self._open(create, write)
        except BaseException:
            self.close()
            if self._is_foreign:
                Path(self._lock.lock_file).unlink(missing_ok=True)
            raise

    def _open(self, create: bool, write: bool) -> None:
        if create and not self.path.exists():
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self.path.touch(PRIVATE)
        if self.path.is_dir():
            raise CollectionError(
                Message("{path} is a folder. A collection is a file, like deal.rubrics.", path=self.path)
            )
        if not self.path.is_file():
            raise CollectionError(Message("There is no collection at {path}.", path=self.path))
        self._frozen = not (os.access(self.path, os.W_OK) and self.path.stat().st_mode & stat.S_IWUSR)
        try:
            if not self._frozen:
                self._take_lock(write)
        except OSError as error:
            if error.errno not in (errno.EACCES, errno.EPERM, errno.EROFS):
                raise
            self._frozen = True  # its folder is read-only
        self.writable = write and not self._frozen
        with closing(self._connect()) as connection:
            version = self._version(connection, create)
            if version < len(MIGRATIONS):
                if self._frozen or not self._lock.is_locked:
                    raise self._read_only()
                connection.executescript("PRAGMA page_size = 16384; PRAGMA journal_mode = WAL")
                connection.executescript(
                    f"BEGIN; {''.join(MIGRATIONS[version:])} PRAGMA application_id = {APPLICATION_ID};"
                    f"PRAGMA user_version = {len(MIGRATIONS)}; COMMIT"
                )
        self.value("SELECT count(*) FROM rubrics")

    def _version(self, connection: sqlite3.Connection, create: bool) -> int:
        application, version, tables = connection.execute(
            "SELECT *, (SELECT count(*) FROM sqlite_schema) FROM pragma_application_id, pragma_user_version"
        ).fetchone()
        # An empty file is a collection whose creation was cut short.
        if application != APPLICATION_ID and (tables or not (create or self.path.suffix == ".rubrics")):
            raise self._foreign()
        if version > len(MIGRATIONS):
            raise CollectionError(
                Message(
                    "{name} was saved by a newer Rubric Explorer. Update the program to open it.", name=self.path.name
                )
            )
        return int(version)

    def _take_lock(self, write: bool) -> None:
        try:
            self._lock.acquire(timeout=LOCK_WAIT if write else 0)
        except Timeout:
            with suppress(OSError):
                if not write and self._owner.read_text("utf-8") == platform.node():
                    return
            raise CollectionError(
                Message("{name} is open in another program. Close it there and try again.", name=self.path.name)
            ) from None
        self._owner.write_text(platform.node(), "utf-8")

    def _connect(self) -> sqlite3.Connection:
        # With no right to write there can be no shared memory, but a log left by a crash must still be read.
        options = "?mode=ro" + "&immutable=1" * (not Path(f"{self.path}-wal").exists()) if self._frozen else ""
        location = self.path.as_uri().replace("file://", "file:////", bool(self.path.drive.startswith("\\\\")))
        return sqlite3.connect(location + options, uri=True, isolation_level=None, check_same_thread=False, timeout=30)

    @property
    def connection(self) -> sqlite3.Connection:
        if not hasattr(self._local, "connection"):
            self._local.connection = connection = self._connect()
            self._connections.append(connection)
            connection.executescript(_SETUP + VIEWS)
        return self._local.connection  # type: ignore[no-any-return]

    def rows(self, sql: str, *values: Any) -> list[Any]:
        with self._explained():
            return self.connection.execute(sql, values).fetchall()

    def column(self, sql: str, *values: Any) -> list[Any]:
        return [row[0] for row in self.rows(sql, *values)]

    def table(self, columns: str, sql: str, *values: Any) -> list[list[Any]]:
        """The named columns of a query, each as a list, when there may be 100,000 rows.

        Fetching takes Python's lock anew for each row, which crawls while another thread is busy. This is one fetch.
        """
        gathered = ", ".join(f"json_group_array({column})" for column in columns.split(","))
        return [json.loads(column) for column in self.rows(f"SELECT {gathered} FROM ({sql})", *values)[0]]

    def many(self, columns: str, sql: str, *values: Any) -> list[Any]:
        """A `table` as `rows`, or as `column` if it has just one."""
        first, *others = self.table(columns, sql, *values)
        return list(zip(first, *others, strict=True)) if others else first

    def columns_of(self, table: str) -> list[str]:
        return self.column("SELECT name FROM pragma_table_info(?)", table)

    def value(self, sql: str, *values: Any) -> Any:
        return next(iter(self.column(sql, *values)), None)

    def run(self, sql: str, *values: Any) -> int:
        """Runs a statement inside a transaction, and returns the id of the row that it inserted, if any."""
        return self.connection.execute(sql, values).lastrowid or 0

    def run_many(self, sql: str, rows: Iterable[Sequence[Any]]) -> None:
        self.connection.executemany(sql, rows)

    def require_writable(self) -> None:
        if not self.writable:
            raise self._read_only()

    @contextmanager
    def transaction(self, *, durable: bool = False) -> Iterator[None]:
        """All or nothing. A durable one survives a power cut as well as a crash."""
        self.require_writable()
        with self._explained():
            connection = self.connection
            if connection.in_transaction:
                yield
                return
            connection.execute(f"PRAGMA synchronous = {'FULL' if durable else 'NORMAL'}")
            connection.execute("BEGIN IMMEDIATE")
            with connection:
                yield

    def fact(self, name: str, default: Any = None) -> Any:
        stored = self.value("SELECT value FROM facts WHERE name = ?", name)
        return default if stored is None else json.loads(stored)

    def set_fact(self, name: str, value: Any) -> None:
        self.run("INSERT INTO facts VALUES (?1, ?2) ON CONFLICT DO UPDATE SET value = ?2", name, json.dumps(value))

    def rewrite(self) -> None:
        """Rebuilds the file. The scratch copy goes to disk, as it can be larger than memory; SQLite deletes it."""
        with self._explained(), closing(self._connect()) as connection:
            connection.execute("VACUUM")

    def close(self) -> None:
        """Closing the last connection folds the log into the file, so that the one file holds everything."""
        self.writable = False
        while self._connections:
            self._connections.pop().close()
        if self._lock.is_locked:
            with suppress(OSError):
                self._owner.unlink()
            self._lock.release()

    def _read_only(self) -> CollectionError:
        return CollectionError(
            Message("{name} is read-only. To change it, copy it to a folder of your own.", name=self.path.name)
        )

    def _foreign(self) -> CollectionError:
        self._is_foreign = True
        return CollectionError(Message("{name} is not a Rubric Explorer collection.", name=self.path.name))

    @contextmanager
    def _explained(self) -> Iterator[None]:
        name = self.path.name
        try:
            yield
        except sqlite3.DatabaseError as error:
            match getattr(error, "sqlite_errorcode", 0) & 0xFF:
                case sqlite3.SQLITE_NOTADB:
                    raise self._foreign() from error
                case sqlite3.SQLITE_READONLY:
                    raise self._read_only() from error
                case sqlite3.SQLITE_CORRUPT:
                    text = Message(
                        "{name} is damaged. Add its folders to a new collection, then restore the decisions "
                        "from a backup.",
                        name=name,
                    )
                case sqlite3.SQLITE_FULL | sqlite3.SQLITE_IOERR | sqlite3.SQLITE_CANTOPEN:
                    text = Message(
                        "{name} cannot be saved: the disk is full or no longer there. Make room and try again. "
                        "Everything saved before is safe.",
                        name=name,
                    )
                case _:
                    raise
            raise CollectionError(text) from error
        except OSError as error:
            raise CollectionError(
                Message("{name} cannot be opened: {cause}.", name=name, cause=cause(error))
            ) from error
