"""The original files of documents that come in the order of their names, with each container opened once."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from threading import Lock
from weakref import WeakKeyDictionary

from explorer.errors import InputError
from explorer.messages import Message
from explorer.operations.originals import locating, productions
from explorer.operations.originals.walking import shown
from explorer.operations.workspace import Workspace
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
        self._loaded, self._unpacker = ("", ""), Unpacker("", b"")  # the open file's digest and password

    def of(self, document: Document) -> bytes:
        """A document's own bytes."""
        self._load(document)
        if document.missing and document.member:
            raise InputError(Message("The original of {name} is missing.", name=document.file_name))
        return self._unpacker.member(document.member)

    def require_unchanged(self, document: Document) -> None:
        """Reads the file only if its size or date has changed."""
        if document.file not in self._unchanged:
            source, file = locate(self._database, document.file)
            stamp = None
            with suppress(OSError):
                stamp = productions.stamp_of(source.path, file.path)
            if stamp != (file.size, file.modified):
                self._load(document)
            self._unchanged.add(document.file)

    def _load(self, document: Document) -> None:
        wanted = locate(self._database, document.file)[1].digest, self._passwords.get(document.file, "")
        if (wanted != self._loaded or not wanted[0]) and document.file not in self._faults:
            # A fault then names the file, and so holds for all its members.
            whole = replace(document, name=shown(locating.original_path(self._database, document).name))
            try:
                name, data = locating.file_bytes(self._database, whole)
                self._loaded, self._unpacker = wanted, Unpacker(name, data, wanted[1])
            except InputError as error:
                self._faults[document.file] = error.message
        if fault := self._faults.get(document.file):
            raise InputError(fault)


_viewed = WeakKeyDictionary[Workspace, Originals]()
_viewing = Lock()


def for_viewing(workspace: Workspace, document: Document) -> bytes:
    """A document's own bytes, in any thread. Its container stays open, since a person goes on to the next member."""
    with _viewing:
        originals = _viewed.pop(workspace, None) or Originals(workspace.database, workspace.passwords)
        data = originals.of(document)
        if document.member:  # not after a fault, which may have been mended by the next time
            _viewed[workspace] = originals
        return data
