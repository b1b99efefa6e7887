"""Loading the files that `add` has to read."""

from __future__ import annotations

import hashlib
import io
import json
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from explorer import readers
from explorer.long_paths import reachable
from explorer.messages import Message
from explorer.operations.adding import scans
from explorer.operations.adding.dispatch import BATCH, weight
from explorer.operations.adding.intake import Intake, Ticket, line_digest
from explorer.operations.adding.preparing import Item, bad_line
from explorer.operations.originals.locating import file_digest
from explorer.operations.originals.productions import bytes_of
from explorer.operations.originals.walking import FoundFile, cannot_open
from explorer.operations.running.jobs import Job
from explorer.operations.workspace import Workspace
from explorer.readers import Reading
from explorer.readers.reasons import no_memory
from explorer.store import documents, sources
from explorer.store.sources import File, Source

LONGEST_LINE = 500_000_000  # characters of one JSON line; the longest real documents have a twentieth of this


@dataclass(frozen=True)
class Work:
    source: Source
    found: FoundFile
    known: File | None

    @property
    def path(self) -> Path:
        return self.source.path / self.found.path

    @property
    def is_lines(self) -> bool:
        return (self.found.path or self.source.path.name).lower().endswith(
            (".jsonl", ".ndjson")
        ) and not self.found.record

    def digest(self) -> str:
        return file_digest(self.source.path, self.found.path)

    def ticket(self, digest: str) -> Ticket:
        f = self.found
        return Ticket(self.source, File(self.known.id if self.known else 0, f.path, f.size, f.modified, digest))


class Feed:
    """Loads files, and streams JSON Lines, only as fast as they are read."""

    def __init__(self, workspace: Workspace, job: Job, intake: Intake, work: list[Work]) -> None:
        self._workspace, self._job, self._intake, self._work = workspace, job, intake, work
        self._tickets: list[Ticket] = []
        self._streamed: list[Ticket] = []
        self.done = 0
        self.weight = sum(weight(Item(0, w.path.name, line=w.is_lines), w.found.size) for w in work)

    def __iter__(self) -> Iterator[Item]:
        for number, w in enumerate(self._work):
            self._intake.tickets[number] = ticket = w.ticket("")
            self._tickets.append(ticket)
            name, before = w.path.name, self.done
            try:
                if w.found.fault:
                    yield from self._fault(number, ticket, w.found.fault)
                elif w.is_lines and w.found.size:
                    yield from self._lines(number, ticket, reachable(w.path))
                elif not readers.supported(name) and not w.found.record:
                    yield Item(number, name, verdict=readers.unsupported(name))
                elif w.found.size > readers.MOST_FILE_BYTES:
                    yield Item(number, name, verdict=readers.too_large(w.found.size))
                else:
                    data = bytes_of(w.source.path, w.found.path)
                    ticket.file = replace(ticket.file, digest=hashlib.sha256(data).hexdigest())
                    yield Item(number, name, data, recognised=scans.recognised_in(self._workspace, ticket.file.id))
            except OSError as error:
                yield from self._fault(number, ticket, cannot_open(error))
            except MemoryError:
                yield from self._fault(number, ticket, no_memory())
            self.done = before + w.found.size + 1

    def _fault(self, number: int, ticket: Ticket, reason: str) -> Iterator[Item]:
        """It is tried again next time. Text that was read before is kept."""
        ticket.file = replace(ticket.file, size=-1)
        database = self._workspace.database
        if any(document.length for document in documents.of_file(database, ticket.file.id)):
            with database.transaction():
                sources.set_missing(database, [ticket.file.id])
        else:
            yield Item(number, ticket.name, verdict=Reading("", status="unread", reason=reason))

    def _lines(self, number: int, ticket: Ticket, path: Path) -> Iterator[Item]:
        known, before, unchanged = documents.lines_of(self._workspace.database, ticket.file.id), self.done, set()
        # First all that are unchanged, so that a new line cannot take the place of one that has only moved down.
        for place, line, _ in _numbered_lines(path) if known else ():
            self._job.tick()
            if key := known.pop(line_digest(line), 0):
                ticket.present.add(key)
                unchanged.add(place)
        for count, (place, line, reached) in enumerate(_numbered_lines(path)):
            self.done = before + reached
            if not count and line.lstrip().startswith(b"["):
                cause = Message("The file is one JSON list. Save it with one document on each line instead.")
                yield Item(number, "", line=place, verdict=bad_line(place, cause))
                break
            if not line:
                yield Item(number, "", line=place, verdict=bad_line(place, Message("It is too long.")))
            elif place not in unchanged:
                ticket.lines[place] = line_digest(line)
                yield Item(number, "", line, place)
        ticket.file = replace(ticket.file, digest=file_digest(ticket.source.path, ticket.file.path))
        self._streamed.append(ticket)

    def finish_lines(self) -> None:
        for ticket in self._streamed:
            with self._workspace.database.transaction():
                self._intake.register(ticket, complete=True)
                self._intake.finish(ticket)

    def files(self) -> set[int]:
        return {ticket.file.id for ticket in self._tickets}


def _numbered_lines(path: Path) -> Iterator[tuple[int, bytes, int]]:
    """The number, UTF-8 bytes and end in the file of each line that is not blank. One that is too long is empty."""
    with io.BufferedReader(io.FileIO(path), BATCH) as raw:
        lines = io.TextIOWrapper(raw, json.detect_encoding(raw.peek(4)[:4]), "surrogateescape", newline="")
        for place, text in enumerate(iter(lambda: lines.readline(LONGEST_LINE), ""), 1):
            if len(text) == LONGEST_LINE:
                while text and not text.endswith(("\n", "\r")):
                    text = lines.readline(BATCH)
                yield place, b"", raw.tell()
            elif not text.isspace() and not text.lstrip("\ufeff").startswith("```"):  # a fence of Markdown
                yield place, text.lstrip("\ufeff").encode("utf-8", "surrogateescape"), raw.tell()
