"""Loading the documents of a plan, with only what may leave."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace

from explorer.errors import InputError
from explorer.export.records import Card, Columns, Exhibit, Mark, Original, Tag
from explorer.messages import Message
from explorer.operations.exporting.planning import Plan
from explorer.operations.originals.unpacking import Originals
from explorer.operations.running.jobs import batches
from explorer.operations.viewing import rubric_overview
from explorer.operations.workspace import Workspace
from explorer.store import contents, decisions, documents, labels, models, passages
from explorer.store.cells import State
from explorer.store.labels import CatalogueEntry
from explorer.store.records import Coverage, Decision, Document, Passage
from explorer.text.clauses import Outline

PAGE = 200  # documents whose passages and labels are fetched at a time
BLANKS = {State.ABSENT: "confirmed absent", State.NOT_SEARCHED: "not searched", State.NOT_FULLY_READ: "not fully read"}
SUREST = 0.99  # rounding must not make a suggestion look certain


@dataclass(frozen=True)
class Outgoing:
    """A document for a format that writes a file for each."""

    exhibit: Exhibit
    original: Original | None = None
    remarks: tuple[str, ...] = ()
    password: str = field(default="", repr=False)  # without which its file must not open

    @property
    def weight(self) -> int:
        return len(self.exhibit.text) + (len(self.original.data) if self.original else 0)


class Loader:
    def __init__(self, workspace: Workspace, planned: Plan) -> None:
        self._workspace, self._database, self._plan, self._order = workspace, workspace.database, planned, planned.order
        self._tags = {r.id: Tag(r.path, r.colour) for r in planned.rubrics}
        self._rosters = labels.rosters(self._database)
        self._calibrated, self._learned = set(self._tags), models.learned(self._database)
        if workspace.settings.method == "auto":
            self._calibrated = {key for key, own in self._learned.items() if own.auto.calibrated}
        self._originals = Originals(self._database, workspace.passwords)

    @property
    def columns(self) -> Columns:
        fields = labels.field_names(self._database) if self._order.notes else []
        return Columns(tuple(self._tags.values()), self._order.notes, self._order.names, tuple(fields))

    def exhibits(self, keys: Iterable[int]) -> Iterator[tuple[Document, Exhibit]]:
        database = self._database
        for page in batches(keys, lambda _: 1, PAGE):
            known, entries = documents.by_ids(database, page), labels.entries(database, page)
            decided, found = defaultdict(list), defaultdict(list)
            for decision in decisions.of_documents(database, page):
                decided[decision.document].append(decision)
            if self._order.suggestions:
                for passage in passages.of_documents(database, page, self._tags, passages.UNDECIDED):
                    found[passage.document].append(passage)
            blanks = self._blanks(page) if self._plan.format.charts else {}
            for key in filter(known.__contains__, page):
                exhibit = self._exhibit(known[key], entries[key], decided[key], found[key])
                yield known[key], replace(exhibit, card=replace(exhibit.card, blanks=blanks.get(key, {})))

    def _blanks(self, keys: list[int]) -> dict[int, dict[str, str]]:
        """An empty cell must not pass for an absent clause where nothing was searched."""
        usual = "none found" if self._order.suggestions else "none confirmed"
        blanks: dict[int, dict[str, str]] = defaultdict(dict)
        for rubric, tag in self._tags.items():
            unmarked = "" if self._plan.tree.children(rubric) else "none marked" if self._order.suggestions else usual
            for key, cell in rubric_overview.column(
                self._workspace, self._plan.tree, rubric, keys, self._learned
            ).items():
                blanks[key][tag.path] = unmarked if cell.state == State.FOUND else BLANKS.get(cell.state, usual)
        return blanks

    def item(self, document: Document, exhibit: Exhibit) -> Outgoing:
        password = lock.password if (lock := self._plan.locks.get(document.id)) else ""
        try:
            return Outgoing(exhibit, self.original(document), (), password)
        except InputError as error:
            return Outgoing(exhibit, None, (from_stored_text(error.message),), password)

    def original(self, document: Document) -> Original | None:
        """None if the format has no use for it. Raises if it is missing, has changed, or must not leave."""
        database = self._database
        if document.id in self._plan.holding_withheld:
            raise InputError(Message("A withheld document is attached to the original."))
        if document.kind not in self._plan.format.originals:
            self._originals.require_unchanged(document)
            return None
        password = self._workspace.passwords.get(document.file, "")
        recognised = contents.recognised_pages(database, document.digest)
        return Original(self._originals.of(document), password, recognised, self._order.keep_hidden)

    def _exhibit(self, d: Document, entry: CatalogueEntry, decided: list[Decision], found: list[Passage]) -> Exhibit:
        text = contents.text_of(self._database, d.id)
        starts, ends, kinds, _ = contents.sentences_of(self._database, d.id).T
        own = [self._decided(decision) for decision in decided if decision.placed and decision.rubric in self._tags]
        marks = [mark for mark in own if mark.confirmed] + [self._found(passage) for passage in found]
        rejected = [mark for mark in own if not mark.confirmed and self._order.everything]
        return Exhibit(
            d.name, Outline(text.body, starts, ends, kinds), tuple(sorted(marks, key=lambda m: (m.start, m.end))),
            text.pages, d.kind, d.language, d.date, d.reason, self._card(entry, decided), tuple(rejected),
            self._plan.places.get(d.id, ""),
        )  # fmt: skip

    def _decided(self, d: Decision) -> Mark:
        who, time = (d.who, d.time) if self._order.names else ("", "")
        return Mark(self._tags[d.rubric], d.start, d.end, d.status, None, d.note * self._order.notes, who, time)

    def _found(self, p: Passage) -> Mark:
        sure = min(p.score, SUREST) if p.status == "suggested" and p.rubric in self._calibrated else None
        return Mark(self._tags[p.rubric], p.start, p.end, p.status, sure)

    def _card(self, entry: CatalogueEntry, decided: list[Decision]) -> Card:
        order, tags, tree = self._order, self._tags, self._plan.tree
        # Evidence that stays behind must not turn into a negative for its rubric, or for those that it implies.
        behind = {r for r in entry.labels if r not in tags}
        behind |= {d.rubric for d in decided if d.status == "confirmed" and not (d.placed and d.rubric in tags)}
        unsure = {key for r in behind if r in tree for key in (r, *tree[r].ancestors)}

        def paths(keys: Iterable[int]) -> tuple[str, ...]:
            return tuple(tags[key].path for key in keys if key in tags)

        def covered(kind: Coverage) -> tuple[str, ...]:
            rosters = (self._rosters.get(roster, ()) for roster in entry.coverage.get(kind, ()))
            return paths(sorted(set[int]().union(*rosters) - unsure))

        suggested = tree.most_specific(r for r in entry.suggested if r in tags and order.suggestions)
        return Card(
            paths(entry.labels), paths(suggested), paths(entry.absent if order.everything else ()),
            covered("labelled"), covered("reviewed"), entry.fields if order.notes else {},
        )  # fmt: skip


def from_stored_text(cause: str) -> str:
    return Message("{cause} The export is made from the stored text.", cause=cause)
