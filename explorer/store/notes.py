"""Notes and flags. They lie on words, not on a decision, so they stay whatever is decided there."""

from __future__ import annotations

from collections.abc import Iterable

from explorer.store import journal
from explorer.store.database import Database
from explorer.store.journal import Entry
from explorer.store.records import Kind, Passage

FLAG = "flag"  # the name of a note that asks for a second look


def of_documents(database: Database, documents: Iterable[int] | None = None) -> list[Entry]:
    """In the order in which they were written, which is the same in every copy."""
    return sorted(journal.standing(database, Kind.NOTE, documents), key=lambda note: (note.time, note.uid))


def touching(database: Database, passage: Passage) -> list[Entry]:
    """Under its rubric. A passage whose `end` is 0 stands for the whole document."""
    said = (note for note in of_documents(database, [passage.document]) if note.rubric == passage.rubric)
    return [note for note in said if note.overlaps(passage.start, passage.end) or note.end == passage.end == 0]


def text_of(notes: Iterable[Entry]) -> str:
    return "\n".join(dict.fromkeys(note.value for note in notes if note.value))
