"""What becomes of a document's decisions when its text changes."""

from __future__ import annotations

from explorer.operations.deciding.anchoring import are_unrelated, follow_all, has_new_sentences
from explorer.operations.deciding.gate import Gate
from explorer.store import contents, documents, journal
from explorer.store.database import Database
from explorer.store.records import Document, Kind

# Kinds of decision that mean the same on a whole document as on the file that is one of its parts.
CARRIED = {Kind.LABEL, Kind.LABELLED, Kind.PASSAGE, Kind.NOTE, Kind.FIELD, Kind.REVIEWED, Kind.WITHHELD}


def follow_text(gate: Gate, database: Database, old: Document, old_text: str, text: str, digest: str) -> None:
    """Passages and notes follow their words. A review ends when there is something new to review.

    If quite another text has taken the document's place, its labels lose theirs, until the old bytes return.
    """
    if old_text:
        database.set_fact("texts replaced", database.fact("texts replaced", 0) + 1)
    if not (entries := [entry for entry in journal.of_documents(database, [old.id]) if not entry.cancels]):
        return
    same_bytes = old.digest == digest
    moved = list(follow_all(entries, text, old_text, same_bytes))
    if has_new_sentences(old_text, text) if same_bytes else text != old_text:
        moved += [entry._replace(placed=False) for entry in entries if entry.kind == Kind.REVIEWED]
    labels = [entry for entry in entries if entry.kind in (Kind.LABEL, Kind.LABELLED)]
    if not same_bytes and are_unrelated(old_text, text):
        documents.renew_birthmark(database, old.id, old.name, digest)
        # Having no span, a label can keep the digest of the bytes that it spoke of in place of a quote's surroundings.
        moved += [entry._replace(placed=False, lead=old.digest) for entry in labels if entry.placed]
    moved += [entry._replace(placed=True, lead="") for entry in labels if not entry.placed and entry.lead == digest]
    gate.move(moved)


def carry_over(gate: Gate, database: Database, part: list[Document], homes: list[Document]) -> bool:
    """Moves the decisions on a file to the first of `homes` in which all of them find their words, if there is one.

    `part` is the file's documents, of which only the file itself may have decisions.
    """
    entries = [e for e in journal.of_documents(database, [d.id for d in part]) if e.standing and not e.cancels]
    old = next((d for d in part if not d.member), None)
    if not old or any(e.document != old.id or e.kind not in CARRIED for e in entries):
        return False
    old_text = contents.text_of(database, old.id).body
    for home in homes:
        text = contents.text_of(database, home.id).body
        spans = {e.id: e for e in follow_all(entries, text, old_text, same_bytes=old.digest == home.digest)}
        if any(e.placed and e.end and not spans[e.id].placed for e in entries):
            continue
        if has_new_sentences(old_text, text):
            spans |= {e.id: e._replace(placed=False) for e in entries if e.kind == Kind.REVIEWED}
        gate.take_back(entries)
        gate.restate(spans.get(e.id, e)._replace(document=home.id) for e in entries)
        if any(e.kind == Kind.WITHHELD for e in entries):
            gate.withhold({homes[0].id, home.id})
        return True
    return False
