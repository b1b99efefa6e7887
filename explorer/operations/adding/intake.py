"""Storing prepared batches: new and changed documents, with the decisions that come with them or must follow them."""

from __future__ import annotations

import hashlib
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from explorer.messages import Message
from explorer.operations.adding.json_lines import Given, Names
from explorer.operations.adding.preparing import Batch, Prepared, bad_line
from explorer.operations.adding.rereading import Realigned, free_name, member_name, realign
from explorer.operations.deciding.anchoring import follow
from explorer.operations.deciding.label import label_by_folder
from explorer.operations.originals.walking import shown
from explorer.operations.workspace import Workspace
from explorer.store import contents, decisions, documents, labels, rubrics, sources
from explorer.store.records import PASTED, Coverage, Document, Passage
from explorer.store.sources import File, Source

REMEMBERED_SPELLINGS = 500_000  # spares the index most repeats, in about 50 MB


@dataclass
class Ticket:
    """A file on its way in."""

    source: Source
    file: File  # as it will stand once it is all stored
    present: set[int] = field(default_factory=set)  # its documents
    lines: dict[int, str] = field(default_factory=dict)  # digests of the JSON lines that are away
    members: Realigned | None = None  # if it is a container that was read before

    @property
    def name(self) -> str:
        return f"{self.source.name}/{shown(self.file.path)}" if self.file.path else self.source.name


@dataclass
class Totals:
    added: int = 0
    changed: int = 0
    moved: int = 0


def line_digest(line: bytes) -> str:
    return hashlib.sha1(line.strip(), usedforsecurity=False).hexdigest()


class Intake:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace, self._database = workspace, workspace.database
        self.tickets: dict[int, Ticket] = {}
        self.totals = Totals()
        self._spellings: set[str] = set()
        self._withheld_bytes: set[str] = set()  # digests that withheld documents had before they changed

    def store(self, batch: Batch) -> None:
        """One transaction. A file counts as read only together with its documents."""
        database = self._database
        with database.transaction():
            self._planter, self._by = rubrics.Planter(database), self._workspace.signature()
            self._removed, removed_members = documents.removed(database)
            self._withheld: set[int] | None = None
            self._fresh: dict[int, Prepared] = {}
            whole = {p.ticket for p in batch.documents if not p.line}
            by_ticket = defaultdict(list)
            for prepared in batch.documents:
                by_ticket[prepared.ticket].append(prepared)
            for number, readings in by_ticket.items():
                ticket = self.tickets[number]
                if ticket.file.id and number in whole:
                    ticket.members = realign(database, ticket.file.id, ticket.name, readings, removed_members)
                    if ticket.members.renamed:
                        self.totals.moved += ticket.members.renamed
                        self._workspace.history.forget()
                self.register(ticket, complete=number in whole)
            keys = [self._store(prepared) for prepared in batch.documents]
            for block, lines in batch.blocks:
                own = [keys[n] if self._fresh.get(keys[n]) is batch.documents[n] else 0 for n in block.documents]
                contents.put_block(database, replace(block, documents=own), lines)
            contents.put_spellings(database, batch.spellings - self._spellings)
            for number in whole:
                self.finish(self.tickets.pop(number))
            self._keep_withheld()
        if len(self._spellings) < REMEMBERED_SPELLINGS:
            self._spellings |= batch.spellings

    def register(self, ticket: Ticket, complete: bool) -> None:
        if complete or not ticket.file.id:
            key = sources.put_file(
                self._database, ticket.source.id, ticket.file if complete else replace(ticket.file, size=-1)
            )
            ticket.file = replace(ticket.file, id=key)

    def finish(self, ticket: Ticket) -> None:
        documents.set_present(self._database, ticket.file.id, ticket.present)

    def move(self, ticket: Ticket, old_name: str) -> None:
        """The same bytes under a new path or date: the documents keep their text and decisions."""
        self.register(ticket, complete=True)
        for document in documents.of_file(self._database, ticket.file.id):
            wanted = ticket.name + document.name.removeprefix(old_name)
            if document.kind == PASTED:
                wanted = member_name(ticket.name, document.member, document.kind)
            keeps = document.kind == "jsonl" or documents.by_name(self._database, wanted)
            documents.found_as(self._database, document.id, document.name if keeps else wanted)
        if ticket.name != old_name:
            documents.rename_removed(self._database, old_name, ticket.name)
            self.totals.moved += 1

    def _note_change(self, old: Document) -> None:
        if self._withheld is None:
            self._withheld = labels.all_withheld(self._database)
        if old.id in self._withheld and old.digest:
            self._withheld_bytes.add(old.digest)

    def _keep_withheld(self) -> None:
        """Where other content has taken a withheld document's name, its own may be here under another."""
        database = self._database
        if self._withheld_bytes and (copies := documents.with_digests(database, self._withheld_bytes)):
            labels.set_withheld(database, copies - labels.all_withheld(database), True)
            self._withheld_bytes -= {d.digest for d in documents.by_ids(database, copies).values()}

    def _store(self, prepared: Prepared) -> int:
        database, ticket = self._database, self.tickets[prepared.ticket]
        name, old = self._identify(ticket, prepared)
        if old and prepared.line and old.id in ticket.present:
            cause = Message("An earlier line has the id “{name}” too.", name=name)
            empty = contents.PackedText.of(contents.Text())
            return self._store(
                replace(prepared, reading=bad_line(prepared.line, cause), length=0, text=empty, given=None)
            )
        r = prepared.reading
        if self._removed and documents.name_digest(ticket.name if r.member else name) in self._removed:
            return 0
        if ticket.members and r.member in ticket.members.out:
            return 0
        if old and old.digest != r.digest:
            self._note_change(old)
        line = ticket.lines.pop(prepared.line, "")
        key = documents.put(
            database,
            Document(
                old.id if old else 0, name, ticket.file.id, r.member, r.kind, r.digest, prepared.language, r.date,
                prepared.length, r.status, r.reason, r.scans, r.locked, False,
            ),
            line if prepared.given else "",
        )  # fmt: skip
        ticket.present.add(key)
        if not old:
            self.totals.added += 1
            self._put_text(key, prepared)
            if ticket.members and r.member in ticket.members.heirs:
                labels.set_withheld(database, [key], True)
            if ticket.source.folders_as_rubrics:
                label_by_folder(self._workspace, self._planter, ticket.source, ticket.file, [key])
                self._workspace.history.forget()
        elif (before := contents.text_of(database, key)) != prepared.text.unpack():
            self.totals.changed += 1
            contents.drop(database, [key])
            self._put_text(key, prepared)
            self._follow(key, before.body, prepared.text.unpack().body)
        if prepared.given and prepared.given.decides:
            self._import(key, prepared, prepared.given, ticket.source)
        return key

    def _put_text(self, key: int, prepared: Prepared) -> None:
        contents.put_text(self._database, key, prepared.text)
        self._fresh[key] = prepared

    def _identify(self, ticket: Ticket, prepared: Prepared) -> tuple[str, Document | None]:
        """A name that no other file's document has, and the document that has it now."""
        if place := prepared.reading.member:
            wanted = member_name(ticket.name, place, prepared.reading.kind)
            key = ticket.members.known.get(place) if ticket.members else None
            old = documents.by_id(self._database, key) if key else None
            return old.name if old else free_name(self._database, wanted), old
        name = wanted = f"{ticket.name}/{prepared.line}" if prepared.line else ticket.name
        if prepared.given and prepared.given.name:
            name, wanted = prepared.given.name, f"{ticket.name}/{prepared.given.name}"
        attempt = 0
        while (holder := documents.by_name(self._database, name)) and not self._same_origin(ticket, prepared, holder):
            attempt += 1
            name = wanted if name != wanted and attempt == 1 else f"{wanted} ({attempt + 1})"
        return name, holder

    def _same_origin(self, ticket: Ticket, prepared: Prepared, holder: Document) -> bool:
        named = bool(prepared.given and prepared.given.name)
        return holder.file == ticket.file.id and (named or holder.id not in ticket.present)

    def _follow(self, key: int, old_text: str, text: str) -> None:
        if own := decisions.of_documents(self._database, [key]):
            decisions.put(self._database, (follow(decision, text, old_text) for decision in own))
        if text != old_text:
            labels.outdate_review(self._database, key)
        if old_text:
            self._database.set_fact("texts replaced", self._database.fact("texts replaced", 0) + 1)
        self._workspace.history.forget()

    def _import(self, key: int, prepared: Prepared, given: Given, source: Source) -> None:
        """What a person has decided in the collection since stays as it is."""
        database, by, named = self._database, self._by, set[int]()

        def ids(paths: Iterable[Names]) -> list[int]:
            lineages = [self._planter.lineage(path) for path in paths]
            named.update(*lineages)
            return [lineage[-1] for lineage in lineages]

        rows = [(key, r, True) for r in ids(given.labels)] + [(key, r, False) for r in ids(given.absent)]
        labels.put(database, rows, by, overwrite=False)
        if given.passages:
            text = prepared.text.unpack().body
            taken = {(d.rubric, d.start, d.end) for d in decisions.of_documents(database, [key]) if d.placed}
            for rubric, p in zip(ids(p.rubric for p in given.passages), given.passages, strict=True):
                if (rubric, p.start, p.end) not in taken:
                    taken.add((rubric, p.start, p.end))
                    passage = Passage(key, rubric, p.start, p.end, 1, p.status)
                    decisions.put(database, [decisions.made(passage, text, p.by or by, p.note)])
        whole_import = labels.enrol(database, named, f"import {source.id}")
        kinds: dict[Coverage, list[Names] | bool] = {"labelled": given.labelled, "reviewed": given.reviewed}
        for kind, paths in kinds.items():
            if paths:
                roster = labels.enrol(database, ids(paths)) if isinstance(paths, list) else whole_import
                labels.cover(database, [key], kind, roster, by)
        labels.put_fields(database, {key: given.fields})
        if given.withheld:
            labels.set_withheld(database, [key], True)
        self._workspace.history.forget()
