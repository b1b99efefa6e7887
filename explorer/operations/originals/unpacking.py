"""The original files of documents that come in the order of their names, with each container opened once."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace

from explorer.errors import InputError
from explorer.messages import Message
from explorer.operations.originals import locating
from explorer.operations.originals.walking import shown
from explorer.readers import Unpacker
from explorer.store.database import Database
from explorer.store.records import Document
from explorer.store.sources import locate


class Originals:
    """Its methods raise InputError if the file is missing or has changed. `passwords` are by file."""

    def __init__(self, database: Database, passwords: Mapping[int, str]) -> None:
        self._database, self._passwords = database, passwords
        self._faults: dict[int, str] = {}  # by file
        self._unchanged: set[int] = set()
        self._file, self._unpacker = 0, Unpacker("", b"")

    def of(self, document: Document) -> bytes:
        """A document's own bytes."""
        self._load(document)
        if document.missing and document.member:
            raise InputError(Message("The original of {name} is missing.", name=document.title))
        return self._unpacker.member(document.member)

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
                name, data = locating.file_bytes(self._database, whole)
                self._file, self._unpacker = document.file, Unpacker(name, data, self._passwords.get(document.file, ""))
            except InputError as error:
                self._faults[document.file] = error.message
        if fault := self._faults.get(document.file):
            raise InputError(fault)
