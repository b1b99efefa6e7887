"""Which file is which when folders are added again: a file is its bytes first, and its name second."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path

from explorer import readers
from explorer.long_paths import reachable
from explorer.operations.adding.feed import Work
from explorer.operations.adding.rereading import free_name, member_name
from explorer.operations.originals.locating import file_digest, file_name
from explorer.operations.originals.productions import stamp_of
from explorer.operations.running.jobs import Job
from explorer.operations.workspace import Workspace
from explorer.store import documents, sources
from explorer.store.database import Database
from explorer.store.records import PASTED
from explorer.store.sources import File, Source

Stored = tuple[Source, File]


@dataclass(frozen=True)
class Settled:
    work: list[Work]  # what is still to be read
    gone: list[File]  # whose bytes are nowhere to be found
    files: set[int]  # that were recognised
    moved: int


def settle(workspace: Workspace, job: Job, work: list[Work], gone: list[File]) -> Settled:
    """Recognises the files that were only touched, renamed, renumbered, swapped or moved, also between sources."""
    database = workspace.database
    found = _recognised(database, job, work)
    taken = {file.id for _, file in found.values()}
    moves = {w: old for w, old in found.items() if not (w.known and w.known.id == old[1].id)}
    # These have lost their name to another file, and their own bytes have not turned up.
    ousted = [(w.source, w.known) for w in moves if w.known and w.known.id not in taken]
    now = {w: replace(file, path=w.found.path, modified=w.found.modified) for w, (_, file) in found.items()}
    if found:
        with database.transaction():
            rename(database, [(old, (w.source, now[w])) for w, old in found.items()], ousted)
    if moves:
        workspace.history.forget()
    rest = [replace(w, known=None) if w.known and w.known.id in taken else w for w in work if w not in found]
    rest += [replace(w, known=file) for w, file in now.items() if file.reader < readers.VERSION]
    gone = [file for file in gone if file.id not in taken] + [file for _, file in ousted]
    return Settled(rest, gone, taken, len(moves))


def _recognised(database: Database, job: Job, work: list[Work]) -> dict[Work, Stored]:
    """The stored file whose bytes each one has. Only files of a size that is known are looked into."""
    work = [w for w in work if not w.found.fault and not (w.is_lines and w.known)]
    stored = sources.with_sizes(database, {w.found.size for w in work})
    looked_at = {w.known.id for w in work if w.known}
    free: dict[tuple[int, str], list[Stored]] = defaultdict(list)
    for source, file in stored:
        if file.id in looked_at or _has_left(source, file):
            free[file.size, file.digest].append((source, file))
    sizes, contents, found = {size for size, _ in free}, {}, {}
    for w in (w for w in work if w.found.size in sizes):
        job.tick()
        contents[w] = (w.found.size, w.digest())
        if w.known and (w.source, w.known) in free[contents[w]]:
            found[w] = (w.source, w.known)
            free[contents[w]].remove(found[w])
    # Among identical files, a move keeps its name.
    for same_name in (True, False):
        for w in (w for w in contents if w not in found):
            alike = (old for old in free[contents[w]] if not same_name or Path(old[1].path).name == w.path.name)
            if old := next(alike, None):
                found[w] = old
                free[contents[w]].remove(old)
    return found


def _has_left(source: Source, file: File) -> bool:
    """Not if its whole folder is away, as on a drive that is unplugged."""
    try:
        stamp = stamp_of(source.path, file.path)
    except OSError:
        return reachable(source.path if file.path else source.path.parent).is_dir()
    return stamp != (file.size, file.modified) and file_digest(source.path, file.path) != file.digest


def rename(database: Database, moves: list[tuple[Stored, Stored]], ousted: list[Stored]) -> None:
    """All names are freed first, so that files can swap them. Documents keep their text and their decisions."""
    held = {file.id: documents.of_file(database, file.id) for _, file in [*(old for old, _ in moves), *ousted]}
    sources.set_aside(database, held)
    documents.set_aside(database, (d.id for inside in held.values() for d in inside))

    def put(old_name: str, source: Source, file: File) -> None:
        sources.put_file(database, source.id, file)
        name = file_name(source, file.path)
        for d in held[file.id]:
            wanted = name + d.name.removeprefix(old_name) if d.name.startswith(old_name) else d.name
            wanted = member_name(name, d.member, d.kind) if d.kind == PASTED else wanted
            documents.found_as(database, d.id, free_name(database, d.name if d.kind == "jsonl" else wanted))

    for (source, file), new in moves:
        put(file_name(source, file.path), *new)
    for source, file in ousted:
        paths = (f"{file.path} ({n})" for n in count(2))
        path = next(path for path in paths if not sources.has_file(database, source.id, path))
        put(file_name(source, file.path), source, replace(file, path=path))
