"""The original files of documents that come in the order of their names, with each container opened once."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import replace

from explorer.errors import InputError
from explorer.messages import Message
from explorer.operations.originals import locating
from explorer.operations.originals.walking import shown
from explorer.readers import Reading
from explorer.readers.walk import Walk
from explorer.store.database import Database
from explorer.store.records import Document
from explorer.store.sources import locate

Load = Callable[[], bytes]


class _Listing(Walk):
    """One container's members, under the names that `add` gave them, and not read."""

    def __init__(self, name: str, load: Load, password: str) -> None:
        super().__init__(password, {})
        self.members: dict[str, Load] = {}
        super().read(name, load, ())

    def read(self, name: str, load: Load, path: tuple[str, ...]) -> list[Reading]:
        self.members[name] = load
        return []


class Originals:
    """Its methods raise InputError if the file is missing or has changed. `passwords` are by file."""

    def __init__(self, database: Database, passwords: Mapping[int, str]) -> None:
        self._database, self._passwords = database, passwords
        self._faults: dict[int, str] = {}  # by file
        self._unchanged: set[int] = set()
        self._file, self._name, self._data = 0, "", b""
        self._open: dict[tuple[str, ...], _Listing] = {}  # the containers around the last member

    def of(self, document: Document) -> bytes:
        self._load(document)
        if not (path := document.member):
            return self._data
        if document.missing:
            raise InputError(Message("The original of {name} is missing.", name=document.title))
        self._open = {place: own for place, own in self._open.items() if path[: len(place)] == place}
        name, load = self._name, lambda: self._data
        for depth, step in enumerate(path):
            if path[:depth] not in self._open:
                self._open[path[:depth]] = _Listing(name, load, self._passwords.get(document.file, ""))
            with _lost(step, name):
                name, load = step, self._open[path[:depth]].members[step]
        with _lost(name, self._name):
            return load()

    def require_unchanged(self, document: Document) -> None:
        """Reads the file only if its size or date has changed."""
        if document.file not in self._unchanged:
            source, file = locate(self._database, document.file)
            stamp = None
            with suppress(OSError):
                status = (source.path / file.path).stat()
                stamp = status.st_size, status.st_mtime_ns
            if stamp != (file.size, file.modified):
                self._load(document)
            self._unchanged.add(document.file)

    def _load(self, document: Document) -> None:
        if document.file != self._file and document.file not in self._faults:
            # A fault then names the file, and so holds for all its members.
            whole = replace(document, name=shown(locating.original_path(self._database, document).name))
            try:
                self._name, self._data = locating.file_bytes(self._database, whole)
                self._file, self._open = document.file, {}
            except InputError as error:
                self._faults[document.file] = error.message
        if fault := self._faults.get(document.file):
            raise InputError(fault)


@contextmanager
def _lost(member: str, container: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # the file ends here, whichever library gave up on it
        raise InputError(
            Message("{member} can no longer be found in {name}.", member=member, name=container)
        ) from error
