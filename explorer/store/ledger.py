"""All decisions at once, for training."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass

from explorer.store import labels
from explorer.store.database import Database

Span = tuple[int, int, int]  # document, start, end
# A review cannot say that the rest of a document is negative while a part of it is in dispute.
_DISPUTED = "SELECT document FROM decisions WHERE status = 'disputed'"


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
    columns = "rubric, status, document, start, end"
    settled = f"SELECT {columns} FROM decisions WHERE placed AND status != 'disputed'"
    for rubric, status, *span in database.many(columns, settled):
        (found.confirmed if status == "confirmed" else found.rejected)[rubric].append(tuple(span))
    for roster, kind, document in database.many(
        "roster, kind, document", f"SELECT * FROM coverage WHERE kind != 'outdated' AND document NOT IN ({_DISPUTED})"
    ):
        (found.reviewed if kind == "reviewed" else found.labelled)[roster].add(document)
    return found
