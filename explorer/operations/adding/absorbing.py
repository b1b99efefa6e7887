"""Files that were added loose, and that a load file now shows to be parts of its documents."""

from __future__ import annotations

from dataclasses import replace

from explorer.operations.adding.moves import rename
from explorer.operations.originals.walking import FoundFile
from explorer.operations.workspace import Workspace
from explorer.store import sources
from explorer.store.sources import File, Source


def absorb(workspace: Workspace, source: Source, found: list[FoundFile], known: dict[str, File]) -> list[str]:
    """The first part with decisions becomes the described document, so that they follow. Parts with none are forgotten.

    Brings `known` up to date. Returns the paths of further parts with decisions, which stay documents of their own.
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
            if path not in known and (part := next((p for p in record.own_paths() if p in staying), None)):
                staying.remove(part)
                known[path] = replace(known.pop(part), path=path, size=-1)
                rename(database, [((source, loose[part]), (source, known[path]))], [])
    workspace.history.forget()
    return sorted(staying)
