"""Files that were added loose, and that a load file now shows to be parts of its documents."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from explorer.operations.adding.moves import rename
from explorer.operations.deciding.following import carry_over
from explorer.operations.deciding.gate import editing
from explorer.operations.originals.walking import FoundFile
from explorer.operations.workspace import Workspace
from explorer.store import documents, sources
from explorer.store.sources import File, Source

if TYPE_CHECKING:
    from explorer.readers.load_files.record import Record


def absorb(workspace: Workspace, source: Source, found: list[FoundFile], known: dict[str, File]) -> list[str]:
    """A native or only file with decisions becomes the described document. Parts with no decisions are forgotten.

    Brings `known` up to date. Returns the paths of the other parts with decisions, which wait for `reunite`.
    """
    database = workspace.database
    records = {file.path: file.record for file in found if file.record}
    load_files = {path.rpartition("/")[0] for path in records} - {file.path for file in found}
    parts = [*load_files, *(part for record in records.values() for part in record.paths())]
    loose = {part: known[part] for part in parts if part in known}
    if not loose:
        return []
    decided = sources.with_decisions(database, (file.id for file in loose.values()))
    staying = {part for part, file in loose.items() if file.id in decided}
    with database.transaction():
        sources.forget(database, (known.pop(part).id for part in loose if part not in staying))
        for path, record in records.items():
            paths = record.own_paths()
            part = paths[0] if len(paths) == 1 else record.native
            if path not in known and part in staying:
                staying.remove(part)
                known[path] = replace(known.pop(part), path=path, size=-1)
                rename(database, [((source, loose[part]), (source, known[path]))], [])
    workspace.history.forget()
    return sorted(staying)


def reunite(workspace: Workspace, source: Source, found: list[FoundFile]) -> None:
    """Once the described documents are read, they take the decisions on their loose parts, which then go.

    A part stays a document of its own if any of its decisions would lose its place.
    """
    from explorer.readers.load_files.document import GIVEN_TEXT

    database = workspace.database
    known = sources.files_of(database, source.id)
    parts = (
        (known[file.path], place, known[part])
        for file in found
        if file.record and file.path in known
        for place, part in _parts(file.record, ())
        if part in known
    )
    for whole, place, part in parts:
        joined = {d.member: d for d in documents.of_file(database, whole.id) if not d.missing}
        homes = [joined[at] for at in (place, (*place, GIVEN_TEXT)) if at in joined]
        with editing(workspace, None) as gate:
            if carry_over(gate, database, documents.of_file(database, part.id), homes):
                sources.forget(database, [part.id])
        workspace.history.forget()


def _parts(record: Record, place: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], str]]:
    """Each file's path, after the place of its document in the family."""
    yield from ((place, path) for path in record.own_paths())
    for attachment in record.attachments:
        yield from _parts(attachment, (*place, attachment.name))
