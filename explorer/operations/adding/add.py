"""Adding files and folders. Adding again reads only what has changed."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from explorer.errors import InputError
from explorer.messages import Message
from explorer.operations.adding import scans
from explorer.operations.adding.dispatch import BATCH, is_plain, read_items, weight
from explorer.operations.adding.feed import Feed, Work
from explorer.operations.adding.intake import Intake, Ticket
from explorer.operations.deciding.label import use_folders_as_rubrics
from explorer.operations.originals.locating import file_digest, source_for
from explorer.operations.originals.walking import walk
from explorer.operations.running.jobs import Job, batches
from explorer.operations.workspace import Workspace
from explorer.store import documents, labels, sources
from explorer.store.records import Document
from explorer.store.sources import File, Source


@dataclass(frozen=True)
class Added:
    added: int
    changed: int
    moved: int
    missing: int  # files that were there before and are not now; their documents are kept
    missing_withheld: list[str]  # the names of withheld files and members that have gone
    problems: list[Document]  # of these sources: all that are unread or partly read

    @property
    def warning(self) -> str:
        if not self.missing_withheld:
            return ""
        return Message(
            "Withheld files are missing: {names}. If they are among the new documents, withhold them again.",
            names="; ".join(self.missing_withheld[:10]),
        )


def add(
    workspace: Workspace,
    job: Job,
    paths: Sequence[Path],
    *,
    folders_as_rubrics: bool = False,
    ocr: bool | None = True,
    scheduler: str = "",
) -> Added:
    """With `ocr` None, scans are left for the caller to read later."""
    database, intake = workspace.database, Intake(workspace)
    require_present(paths)
    work: list[Work] = []
    gone: list[File] = []
    files: set[int] = set()
    withheld = documents.by_ids(database, labels.all_withheld(database))
    for path in dict.fromkeys(path.resolve() for path in paths):
        with database.transaction():
            source, below = source_for(database, path)
        if folders_as_rubrics and not source.folders_as_rubrics:
            use_folders_as_rubrics(workspace, source)
            source = replace(source, folders_as_rubrics=True)
        known = {p: f for p, f in sources.files_of(database, source.id).items() if _under(p, below)}
        files.update(file.id for file in known.values())
        work += _changes(workspace, job, source, below, known, forced=path.is_file())
        gone += known.values()
    work = _without_known_bytes(
        workspace, job, intake, list({(w.source.id, w.found.path): w for w in work}.values()), gone
    )
    if gone:
        with database.transaction():
            sources.set_missing(database, (file.id for file in gone))
    size = sum(w.found.size if w.is_lines or is_plain(w.path.name) else math.inf for w in work)
    feed = Feed(workspace, job, intake, work)
    with workspace.executor_or_cluster(size, scheduler) as executor:
        total = sum(w.found.size + 1 for w in work)
        most = min(BATCH, max(feed.weight / (4 * executor.size or 1), BATCH / 8))  # type: ignore[attr-defined]
        for _ in read_items(job, executor, intake, batches(feed, weight, most)):
            doing = Message(
                "Reading: {n} document so far",
                "Reading: {n} documents so far",
                n=intake.totals.added + intake.totals.changed,
            )
            job.report(doing, feed.done, total)
        feed.finish_lines()
        files |= feed.files()
        if ocr:
            scans.read_scans(workspace, job, files, executor if scheduler else None)
        elif ocr is not None:
            scans.pass_over(workspace, files)
    problems = [d for d in documents.not_fully_read(database) if d.file in files and not d.missing]
    totals = intake.totals
    names = _lost(workspace, withheld, {file.id for file in gone}) if totals.added else []
    return Added(totals.added, totals.changed, totals.moved, len(gone), names, problems)


def _lost(workspace: Workspace, withheld: dict[int, Document], gone: set[int]) -> list[str]:
    """Each may be back under another name and with other bytes, as a new document that is not withheld."""
    now = documents.by_ids(workspace.database, withheld).values()
    lost = [d for d in now if d.file in gone or (d.missing and not withheld[d.id].missing)]
    places = {(d.file, d.member) for d in lost}
    return sorted(d.name for d in lost if not d.member or (d.file, d.member[:-1]) not in places)


def require_present(paths: Sequence[Path]) -> None:
    for path in paths:
        if not path.exists():
            raise InputError(Message("There is no file or folder at {path}.", path=path))


def refresh(workspace: Workspace, job: Job, *, ocr: bool | None = True) -> Added:
    """Adds every source again. One that is not there is marked missing, and loses nothing."""
    database = workspace.database
    known = sources.all_sources(database)
    away = [
        f.id for source in known if not source.path.exists() for f in sources.files_of(database, source.id).values()
    ]
    if away:
        with database.transaction():
            sources.set_missing(database, away)
    result = add(workspace, job, [source.path for source in known if source.path.exists()], ocr=ocr)
    return replace(result, missing=result.missing + len(away))


def _under(path: str, below: str) -> bool:
    return not below or path == below or path.startswith(below + "/")


def _changes(
    workspace: Workspace, job: Job, source: Source, below: str, known: dict[str, File], forced: bool
) -> list[Work]:
    """The files that are new or look different. Takes those that it finds out of `known`."""
    database, work = workspace.database, []
    were_missing = sources.missing_files(database)
    for number, found in enumerate(walk(source.path, below)):
        if number % 500 == 0:
            job.report(Message("Looking through {name}", name=source.name))
        file = known.pop(found.path, None)
        if forced and below and file and not documents.of_file(database, file.id):
            # Choosing a removed file by itself brings it back.
            with database.transaction():
                documents.readmit(database, Ticket(source, file).name)
            workspace.history.forget()
            file = replace(file, size=-1)
        if not file or (file.size, file.modified) != (found.size, found.modified) or file.id in were_missing:
            work.append(Work(source, found, file))
    return work


def _without_known_bytes(
    workspace: Workspace, job: Job, intake: Intake, work: list[Work], gone: list[File]
) -> list[Work]:
    """Settles the files that were only touched, or renamed or moved. Takes the latter out of `gone`."""
    database, rest, moved = workspace.database, [], set()
    by_size = defaultdict(list)
    for file in gone:
        by_size[file.size].append(file)
    for w in work:
        alike = [
            f for f in ([w.known] if w.known else by_size[w.found.size]) if f.size == w.found.size and f.id not in moved
        ]
        digest = file_digest(w.path) if alike and not w.found.fault else ""
        # Among identical files, a move keeps its name.
        alike = sorted(
            (f for f in alike if digest and f.digest == digest), key=lambda f: Path(f.path).name != w.path.name
        )
        if not alike or (w.is_lines and w.known):
            rest.append(w)
            continue
        job.tick()
        ticket = replace(w, known=alike[0]).ticket(digest)
        with database.transaction():
            intake.move(ticket, Ticket(*sources.locate(database, ticket.file.id)).name)
        moved.add(ticket.file.id)
    gone[:] = [file for file in gone if file.id not in moved]
    return rest
