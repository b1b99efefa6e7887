"""What an export needs to know of the whole collection before it starts."""

from __future__ import annotations

from collections.abc import Collection

from explorer.store import passages
from explorer.store.database import Database, listed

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


def holders(database: Database, members: Collection[int], kinds: Collection[str]) -> set[int]:
    """The documents of these kinds that hold any of these members, at any depth."""
    return set(
        database.column(
            "SELECT DISTINCT d.id FROM documents m JOIN documents d USING (file) "
            f"WHERE {passages.among('m.id', members)} AND m.member != '' "
            "AND d.kind IN (SELECT value FROM json_each(?)) AND substr(m.name, 1, length(d.name) + 1) = d.name || '/'",
            listed(kinds),
        )
    )
