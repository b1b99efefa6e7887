"""From what stands in the journal to the tables that are quick to read. The order of the entries does not matter."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field

from explorer.rubric_paths import name_key
from explorer.store import journal, notes, suggestions
from explorer.store.database import Database, listed
from explorer.store.journal import Entry
from explorer.store.records import Change, Kind
from explorer.store.resolving_rubrics import may_come_or_go, resolve_rubrics

PAGE = 5000  # documents at a time
BOTH = " | "  # between the values of a field that is in dispute
_AMONG = "document IN (SELECT value FROM json_each(?))"


@dataclass
class Run:
    """Entries on passages of one rubric that overlap, directly or through each other."""

    entries: list[Entry]  # by their starts
    quote: str
    against: list[Entry] = field(default_factory=list)  # another person's "confirmed absent"

    @property
    def start(self) -> int:
        return self.entries[0].start

    @property
    def end(self) -> int:
        return self.start + len(self.quote) if len(self.entries) > 1 else self.entries[0].end

    @property
    def status(self) -> str:
        said = {entry.value for entry in self.entries}
        return said.pop() if len(said) == 1 and not self.against else "disputed"


@dataclass(frozen=True)
class Outcome:
    """Of the labels and passages of some documents."""

    labels: list[Entry]
    disputed_labels: list[list[Entry]]
    runs: list[Run]


def change_of(entries: Collection[Entry]) -> Change:
    return Change(
        frozenset(entry.kind for entry in entries),
        frozenset(entry.document for entry in entries) - {0},
        frozenset(entry.rubric for entry in entries) - {0},
    )


def resolve(database: Database, change: Change, reshaped: bool = False) -> None:
    """Brings the tables, and the suggestions that decisions overrule, into line with the journal.

    `reshaped` says that the tree has been resolved meanwhile, and changed its shape.
    """
    documents = set(change.documents)
    if reshaped or change.touches(Kind.RUBRIC) or may_come_or_go(database, change.rubrics):
        reshaped |= resolve_rubrics(database)
    if reshaped:
        # A label's "no" speaks for the rubrics under it.
        documents.update(entry.document for entry in journal.standing(database, Kind.LABEL) if not entry.value)
    if reshaped or change.touches(Kind.ROSTER):
        database.run("DELETE FROM rosters")
        database.run_many(
            "INSERT OR IGNORE INTO rosters (roster, rubric) SELECT ?, id FROM rubrics WHERE id = ?",
            ((entry.name, entry.rubric) for entry in journal.standing(database, Kind.ROSTER, [0])),
        )
    ordered = sorted(documents)
    for page in (ordered[first : first + PAGE] for first in range(0, len(ordered), PAGE)):
        if reshaped or change.touches(Kind.DOCUMENT, Kind.LABEL, Kind.PASSAGE, Kind.NOTE):
            _labels_and_passages(database, page)
        if change.touches(Kind.DOCUMENT, Kind.LABELLED, Kind.REVIEWED):
            _coverage(database, page)
        if change.touches(Kind.DOCUMENT, Kind.FIELD):
            _fields(database, page)
        if change.touches(Kind.DOCUMENT, Kind.TITLE, Kind.DATE):
            _corrections(database, page)
    if reshaped or change.touches(Kind.DOCUMENT):
        suggestions.drop_orphans(database, change.documents, change.rubrics)
    suggestions.overrule(database, None if reshaped else documents)


def outcome(database: Database, documents: Collection[int] | None) -> Outcome:
    above: dict[int, set[int]] = defaultdict(set)  # each rubric and its ancestors
    labels = [entry for entry in journal.standing(database, Kind.LABEL, documents) if entry.placed]
    denials: dict[int, list[Entry]] = defaultdict(list)
    for entry in labels:
        if not entry.value:
            denials[entry.document].append(entry)
    for rubric, ancestor in database.rows("SELECT rubric, ancestor FROM lineage") if denials else ():
        above[rubric].add(ancestor)
    overruled: set[int] = set()

    def denying(claim: Entry) -> list[Entry]:
        """The "no"s that dispute a "yes". One person's own narrower "yes" simply outweighs their "no"."""
        found = [no for no in denials.get(claim.document, ()) if no.rubric in above[claim.rubric]]
        overruled.update(no.uid for no in found)
        return [no for no in found if no.who != claim.who or (no.kind, no.rubric) == (claim.kind, claim.rubric)]

    runs = list(_runs(journal.standing(database, Kind.PASSAGE, documents)))
    for run in runs if denials else ():
        claims = (entry for entry in run.entries if entry.value == "confirmed" and entry.placed)
        run.against = list({no.uid: no for claim in claims for no in denying(claim)}.values())
    disputes: dict[tuple[int, int], dict[int, Entry]] = defaultdict(dict)
    for entry in labels if denials else ():
        if entry.value and (against := denying(entry)):
            disputes[entry.document, entry.rubric].update((side.uid, side) for side in (entry, *against))
    agreed = [e for e in labels if e.uid not in overruled and (e.document, e.rubric) not in disputes]
    return Outcome(agreed, [list(sides.values()) for sides in disputes.values()], runs)


def _runs(entries: Iterable[Entry]) -> Iterator[Run]:
    last: Run | None = None
    for entry in sorted(entries, key=lambda e: (e.document, e.rubric, e.start, e.end, e.uid)):
        if not entry.placed:
            yield Run([entry], entry.quote)
        elif last and last.entries[0][:3] == entry[:3] and entry.start < last.end:
            last.quote += entry.quote[last.end - entry.start :]
            last.entries.append(entry)
        else:
            if last:
                yield last
            last = Run([entry], entry.quote)
    if last:
        yield last


def _labels_and_passages(database: Database, documents: list[int]) -> None:
    found, noted = outcome(database, documents), defaultdict(list)
    for note in notes.of_documents(database, documents):
        noted[note.document, note.rubric, note.placed].append(note)
    for table in ("labels", "decisions"):
        database.run(f"DELETE FROM {table} WHERE {_AMONG}", listed(documents))
    database.run_many(
        "INSERT OR IGNORE INTO labels VALUES (?, ?, ?, ?, ?, ?)",
        ((e.id, e.document, e.rubric, e.value, e.who, e.time) for e in sorted(found.labels, key=_when)),
    )

    def row(run: Run) -> tuple[object, ...]:
        last, start, end = max(run.entries, key=_when), run.start, run.end
        touching = (n for n in noted.get((last.document, last.rubric, last.placed), ()) if _meets(n, start, end))
        note = notes.text_of(touching)
        return (
            last.id,
            last.document,
            last.rubric,
            start,
            end,
            run.status,
            note,
            last.who,
            last.time,
            last.placed,
            run.quote,
        )

    database.run_many("INSERT INTO decisions VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", map(row, found.runs))


def _when(entry: Entry) -> tuple[str, int]:
    """Only to choose whose name is shown where people agree."""
    return entry.time, entry.uid


def _meets(note: Entry, start: int, end: int) -> bool:
    return note.start < end and start < note.end


def _coverage(database: Database, documents: list[int]) -> None:
    database.run(f"DELETE FROM coverage WHERE {_AMONG}", listed(documents))
    entries = [e for kind in (Kind.LABELLED, Kind.REVIEWED) for e in journal.standing(database, kind, documents)]
    database.run_many(
        "INSERT OR IGNORE INTO coverage VALUES (?, ?, ?, ?, ?, ?)",
        ((e.id, e.document, e.name, e.kind if e.placed else "outdated", e.who, e.time) for e in entries),
    )


def _corrections(database: Database, documents: list[int]) -> None:
    titles, dates = (_undisputed(journal.standing(database, kind, documents)) for kind in (Kind.TITLE, Kind.DATE))
    database.run(f"DELETE FROM corrections WHERE {_AMONG}", listed(documents))
    rows = ((key, titles.get(key), dates.get(key)) for key in titles | dates)
    database.run_many("INSERT INTO corrections VALUES (?, ?, ?)", rows)


def _undisputed(entries: list[Entry]) -> dict[int, str]:
    """By document. Of two values neither counts, until somebody settles it."""
    said = defaultdict(set)
    for entry in entries:
        said[entry.document].add(entry.value)
    return {document: values.pop() for document, values in said.items() if len(values) == 1}


def _joined(sides: list[Entry]) -> str:
    """Two spellings of one value are no disagreement."""
    if len(sides) == 1:
        return str(sides[0].value)
    return BOTH.join({name_key(value): value for value in sorted(side.value for side in sides)}.values())


def _fields(database: Database, documents: list[int]) -> None:
    said = defaultdict(list)
    for entry in journal.standing(database, Kind.FIELD, documents):
        said[entry.document, entry.name].append(entry)
    database.run(f"DELETE FROM fields WHERE {_AMONG}", listed(documents))
    database.run_many(
        "INSERT INTO fields VALUES (?, ?, ?, ?)",
        ((both[0].id, *place, _joined(both)) for place, both in said.items()),
    )
