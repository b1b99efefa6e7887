"""Which documents are behind a PDF's password. A PDF export holds them only under that password."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from explorer.errors import InputError
from explorer.messages import Message
from explorer.operations.originals.unpacking import Originals
from explorer.operations.workspace import Workspace
from explorer.readers.content import Locked
from explorer.store import documents
from explorer.store.database import Database
from explorer.store.records import Document


@dataclass(frozen=True)
class Lock:
    pdf: Document  # the document itself, or the one that it is attached to
    password: str = field(repr=False)  # empty if none that opens it has been entered
    checked: bool = True  # against the file


def locks(database: Database, keys: Collection[int], passwords: Mapping[int, str]) -> dict[int, Lock]:
    """Of those of the documents that have one. `passwords` are by file."""
    protected = documents.protected(database)
    files = {d.file for d in documents.by_ids(database, protected.intersection(keys)).values()} | passwords.keys()
    originals, found = Originals(database, passwords), dict[int, Lock]()
    for file in files:
        own = sorted(documents.of_file(database, file), key=lambda document: document.member)
        wanted = {d.member[:depth] for d in own if d.id in keys for depth in range(len(d.member) + 1)}
        lock = None
        for document in (d for d in own if d.member in wanted):  # each container just before its members
            if not (lock and document.member[: len(lock.pdf.member)] == lock.pdf.member):
                lock = _lock(originals, document, passwords.get(file, ""), document.id in protected)
            if lock and document.id in keys:
                found[document.id] = lock
    return found


def _lock(originals: Originals, document: Document, password: str, protected: bool) -> Lock | None:
    """The file decides, as it may have changed. Without the file, a password is taken on trust."""
    if document.kind != "pdf":
        return None
    try:
        data = originals.of(document)
    except InputError:
        return Lock(document, password, checked=False) if protected or (password and not document.member) else None
    if _refuses(data, ""):
        return Lock(document, "" if _refuses(data, password) else password)
    return None


def _refuses(data: bytes, password: str) -> bool:
    from explorer.readers.paged.pages import open_pages

    try:
        open_pages("pdf", data, password).close()
    except InputError as error:
        return isinstance(error, Locked)
    return False


def enter_password(workspace: Workspace, key: int, password: str) -> None:
    """Keeps it until the collection is closed. Writes nothing."""
    document = documents.require(workspace.database, key)
    lock = locks(workspace.database, {key}, {document.file: password}).get(key)
    if lock and not lock.password:
        raise InputError(Message("That password does not open {name}.", name=lock.pdf.file_name))
    if lock:
        workspace.passwords[document.file] = password


def stays_out(title: str) -> str:
    return Message("It stays out until the password of {name} is entered.", name=title)
