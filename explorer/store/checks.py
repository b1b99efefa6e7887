"""Recall checks: what was frozen when each began, and the answers so far. Training never reads them.

A check is entries of the journal, named by its id and a part: one `begun`, with the frozen figures; one `drawn` for
each sampled document; then the `answer`s, and `finished`.
"""

from __future__ import annotations

from dataclasses import dataclass

from explorer.store import journal
from explorer.store.database import Database
from explorer.store.records import Kind

BEGUN, DRAWN, ANSWER, FINISHED = "begun", "drawn", "answer", "finished"


@dataclass(frozen=True)
class Frozen:
    began: str
    method: str
    model: str
    cutoff: float
    seed: int
    found: int  # fully read documents with a passage
    not_found: int
    unread: int
    partial: int
    wanted: float = 0  # the recall that the person must show, if they said


@dataclass(frozen=True)
class CheckAnswer:
    document: int
    found: bool  # never shown to the person who judges
    present: bool | None


@dataclass(frozen=True)
class Check:
    id: str
    rubric: int
    frozen: Frozen
    finished: str  # when, or ""
    answers: list[CheckAnswer]  # in the order in which they are asked


def latest(database: Database, rubric: int) -> Check | None:
    entries = journal.standing(database, Kind.CHECK, rubric=rubric)
    if not (begun := [entry for entry in entries if entry.name.endswith(BEGUN)]):
        return None
    first = max(begun, key=lambda entry: (entry.time, entry.id))
    key = first.name.partition(" ")[0]
    drawn, answers, finished = ([e for e in entries if e.name == f"{key} {part}"] for part in (DRAWN, ANSWER, FINISHED))
    said: dict[int, bool | None] = {}
    for entry in answers:
        # Where two people differ, the question is open again.
        said[entry.document] = entry.value if said.get(entry.document, entry.value) == entry.value else None
    asked = [CheckAnswer(entry.document, entry.value, said.get(entry.document)) for entry in drawn]
    return Check(key, rubric, Frozen(**first.value), finished[0].time if finished else "", asked)
