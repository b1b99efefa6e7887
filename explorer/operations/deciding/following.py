"""What becomes of a document's decisions when its text changes."""

from __future__ import annotations

from explorer.operations.deciding.anchoring import are_unrelated, follow_all, has_new_sentences
from explorer.operations.deciding.gate import Gate
from explorer.store import documents, journal
from explorer.store.database import Database
from explorer.store.records import Document, Kind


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
