"""What an export needs to know of the whole collection before it starts."""

from __future__ import annotations

from collections.abc import Collection

from explorer.store import passages
from explorer.store.database import Database

FEW = 200  # documents; up to here it is quicker to look each up than to go through the rubrics


def counts(
    database: Database, rubrics: Collection[int], documents: Collection[int] | None, statuses: Collection[str]
) -> dict[int, tuple[int, int]]:
    """How many passages each document has, and how many of them are confirmed. Other documents may be there too."""
    few = documents if documents is not None and len(documents) <= FEW else None
    found = passages.select(rubrics, few, statuses)
    rows = database.rows(f"SELECT document, count(*), sum(status = 'confirmed') FROM {found} GROUP BY 1")
    return {key: (total, confirmed) for key, total, confirmed in rows}


def decided(database: Database) -> set[int]:
    """The documents of which a person has said anything."""
    tables = ("labels", "decisions", "coverage", "fields")
    return set(database.column(" UNION ".join(f"SELECT document FROM {table}" for table in tables)))
