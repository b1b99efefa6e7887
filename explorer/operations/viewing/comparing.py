"""The differences between two documents, with their words."""

from __future__ import annotations

from dataclasses import dataclass

from explorer.catalogue.differences import Difference
from explorer.operations.viewing import related
from explorer.store import contents
from explorer.store.database import Database


@dataclass(frozen=True)
class DifferenceRow(Difference):
    old: str
    new: str


def list_differences(database: Database, old: int, new: int) -> list[DifferenceRow]:
    before, after = (contents.text_of(database, key).body for key in (old, new))
    return [
        DifferenceRow(**vars(d), old=before[d.old_start : d.old_end], new=after[d.new_start : d.new_end])
        for d in related.compare(database, old, new)
    ]
