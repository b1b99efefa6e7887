"""Loading the files that `add` has to read."""

from __future__ import annotations

import hashlib
import io
import json
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from explorer import readers
from explorer.operations import scans
from explorer.operations.intake import Intake, Ticket, line_digest
from explorer.operations.preparing import Item, bad_line
from explorer.operations.reading import BATCH, weight
from explorer.operations.sources import file_digest
from explorer.operations.walking import Found, cannot_open
from explorer.operations.workspace import Workspace
from explorer.readers import Reading
from explorer.store import documents, sources
from explorer.store.sources import File, Source

LONGEST_LINE = 500_000_000  # characters of one JSON line; the longest real documents have a twentieth of this


@dataclass(frozen=True)
class Work:
    source: Source
    found: Found
    known: File | None

    @property
    def path(self) -> Path:
        return self.source.path / self.found.path

    @property
    def is_lines(self) -> bool:
        return (self.found.path or self.source.path.name).lower().endswith((".jsonl", ".ndjson"))

    def ticket(self, digest: str) -> Ticket:
        f = self.found
        return Ticket(self.source, File(self.known.id if self.known else 0, f.path, f.size, f.modified, digest))


class Feed:
    """Loads files, and streams JSON Lines, only as fast as they are read."""

    def __init__(self, workspace: Workspace, intake: Intake, work: list[Work]) -> None:
        self._workspace, self._intake, self._work = workspace, intake, work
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
                    yield from self._lines(number, ticket, w.path)
                elif not readers.supported(name):
                    yield Item(number, name, verdict=readers.unsupported(name))
                elif w.found.size > readers.MOST_FILE_BYTES:
                    yield Item(number, name, verdict=readers.too_large(w.found.size))
                else:
                    data = w.path.read_bytes()
                    ticket.file = replace(ticket.file, digest=hashlib.sha256(data).hexdigest())
                    yield Item(number, name, data, recognised=scans.recognised_in(self._workspace, ticket.file.id))
            except OSError as error:
                yield from self._fault(number, ticket, cannot_open(error))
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
        known = documents.lines_of(self._workspace.database, ticket.file.id)
        before, place = self.done, 0
        with path.open("rb") as raw:
            lines = io.TextIOWrapper(raw, json.detect_encoding(raw.peek(4)), "surrogateescape", newline="\n")
            while text := lines.readline(LONGEST_LINE):
                place, self.done = place + 1, before + raw.tell()
                if len(text) == LONGEST_LINE:
                    while (rest := lines.readline(BATCH)) and not rest.endswith("\n"):
                        pass
                    yield Item(number, "", line=place, verdict=bad_line(place, readers.too_large(len(text)).reason))
                elif not text.isspace():
                    line = text.lstrip("\ufeff").encode("utf-8", "surrogateescape")
                    if key := known.pop(digest := line_digest(line), 0):
                        ticket.present.add(key)
                    else:
                        ticket.lines[place] = digest
                        yield Item(number, "", line, place)
        ticket.file = replace(ticket.file, digest=file_digest(path))
        self._streamed.append(ticket)

    def finish_lines(self) -> None:
        for ticket in self._streamed:
            with self._workspace.database.transaction():
                self._intake.register(ticket, complete=True)
                self._intake.finish(ticket)

    def files(self) -> set[int]:
        return {ticket.file.id for ticket in self._tickets}
