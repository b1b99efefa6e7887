"""All decisions at once, for training."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass

from explorer.store import labels
from explorer.store.database import Database

Span = tuple[int, int, int]  # document, start, end


@dataclass(frozen=True)
class Ledger:
    """By rubric, as people entered it: the tree is not applied."""

    present: dict[int, set[int]]
    absent: dict[int, set[int]]
    confirmed: dict[int, list[Span]]
    rejected: dict[int, list[Span]]
    rosters: dict[str, set[int]]  # their rubrics
    labelled: dict[str, set[int]]  # by roster: the documents that are completely labelled
    reviewed: dict[str, set[int]]


def ledger(database: Database) -> Ledger:
    found = Ledger(
        defaultdict(set), defaultdict(set), defaultdict(list), defaultdict(list), labels.rosters(database),
        defaultdict(set), defaultdict(set),
    )  # fmt: skip
    for rubric, present, document in database.many("rubric, present, document", "SELECT * FROM labels"):
        (found.present if present else found.absent)[rubric].add(document)
    for rubric, status, *span in database.many(
        columns := "rubric, status, document, start, end", f"SELECT {columns} FROM decisions WHERE placed"
    ):
        (found.confirmed if status == "confirmed" else found.rejected)[rubric].append(tuple(span))
    for roster, kind, document in database.many(
        "roster, kind, document", "SELECT * FROM coverage WHERE kind != 'outdated'"
    ):
        (found.reviewed if kind == "reviewed" else found.labelled)[roster].add(document)
    return found
