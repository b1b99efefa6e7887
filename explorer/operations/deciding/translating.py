"""Putting another journal into this collection's terms: its documents, its rubrics, and the places of its words."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from os.path import commonprefix

from explorer.operations.deciding.anchoring import follow_all
from explorer.store import contents, journal, logbook, rubrics
from explorer.store.database import Database
from explorer.store.journal import Entry
from explorer.store.logbook import Known, Logbook
from explorer.store.records import Kind

# What two documents must share to be one, from the surest to the least sure. Nothing, if it is false.
LIKENESSES: list[Callable[[Known], Hashable]] = [
    lambda d: d.digest and (d.birthmark, d.digest),
    lambda d: d.digest and (d.name, d.digest),
    lambda d: d.birthmark,
    lambda d: d.digest,
    lambda d: d.text_digest,
    lambda d: d.name,
]


@dataclass(frozen=True)
class Translation:
    entries: list[Entry]  # all that can be here, in their order; `standing` is as it was there
    new: list[Entry]  # those of them that are not here yet
    lost: list[str]  # the names of documents that have decisions there, and are not here
    rubrics: dict[int, int]  # this collection's ids by theirs


def translate(database: Database, other: Logbook, trust_names: bool) -> Translation:
    """Inside a transaction, since it gives ids to new rubrics and stores their ready-made models.

    Without `trust_names`, a namesake with other content gets labels only if some of the passages are found in it.
    """
    ids = {0: 0} | {key: rubrics.id_of(database, identity) for key, identity in other.identities.items()}
    for base in other.bases:
        rubrics.put_base(database, base)
    twins, here = match(list(other.documents.values()), logbook.known_documents(database)), journal.uids(database)
    entries, usable, lost = [], set(here), set()
    for entry in other.entries:
        twin = twins.get(entry.document)
        if entry.document and not twin and entry.kind not in (Kind.WITHHELD, Kind.REMOVED):
            lost.update([other.documents[entry.document].name] if entry.standing and not entry.cancels else [])
        elif not entry.cancels or entry.cancels in usable:
            usable.add(entry.uid)
            entries.append(entry)
    fresh = defaultdict(list)
    for entry in entries:
        if entry.uid not in here and entry.document in twins and not entry.cancels:
            fresh[entry.document].append(entry)
    placed = {
        entry.uid: entry
        for key, said in fresh.items()
        for entry in _placed(database, said, other.documents[key], twins[key], trust_names)
    }
    keys = {key: twin.id for key, twin in twins.items()}
    entries = [placed.get(e.uid, e)._replace(document=keys.get(e.document, 0), rubric=ids[e.rubric]) for e in entries]
    return Translation(entries, [entry for entry in entries if entry.uid not in here], sorted(lost), ids)


def match(theirs: list[Known], ours: list[Known]) -> dict[int, Known]:
    """Our document for each of theirs that is here: by content first, and by name last."""
    found: dict[int, Known] = {}
    for alike in LIKENESSES:
        if not (left := [d for d in theirs if d.id not in found and alike(d)]):
            continue
        taken, wanted, free = {d.id for d in found.values()}, set(map(alike, left)), defaultdict(list)
        for d in ours:
            if d.id not in taken and alike(d) in wanted:
                free[alike(d)].append(d)
        # Identical files are told apart by their folders: first all that lie in the same place, and then the rest.
        places = {(alike(d), d.name.partition("/")[2]): d for twins in free.values() for d in twins}
        for d in left:
            if twin := places.pop((alike(d), d.name.partition("/")[2]), None):
                found[d.id] = twin
                taken.add(twin.id)
        for d in (d for d in left if d.id not in found):
            if twins := [twin for twin in free[alike(d)] if twin.id not in taken]:
                found[d.id] = max(twins, key=lambda twin: len(commonprefix([twin.name[::-1], d.name[::-1]])))
                taken.add(found[d.id].id)
    return found


def _placed(database: Database, said: list[Entry], theirs: Known, ours: Known, trust_names: bool) -> list[Entry]:
    """Those of a document's entries that lie elsewhere in our text, or nowhere."""
    same_text = theirs.text_digest == ours.text_digest != ""
    if same_text and theirs.length == ours.length:
        return []
    same_bytes = theirs.digest == ours.digest
    moved = list(follow_all(said, contents.text_of(database, ours.id).body, "", same_bytes))
    if same_text or same_bytes:
        return moved
    doubtful = {Kind.REVIEWED}
    if not (trust_names or theirs.birthmark == ours.birthmark or any(entry.placed for entry in moved)):
        doubtful |= {Kind.LABEL, Kind.LABELLED}
    return moved + [entry._replace(placed=False, lead=theirs.digest) for entry in said if entry.kind in doubtful]
