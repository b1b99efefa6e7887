"""The documents that nobody has judged for a rubric, likeliest first."""

from __future__ import annotations

from collections.abc import Collection

from explorer.store.database import Database
from explorer.store.passages import among


def unjudged(database: Database, family: Collection[int], line: Collection[int], most: int) -> list[int]:
    """`family` is the rubric and those under it; `line` is the rubric and those above it.

    Those with no candidate at all come last, in a fixed order that looks random.
    """
    below, above = among("rubric", family), among("rubric", line)
    judged = f"""
        SELECT document FROM labels WHERE {below} AND present
        UNION SELECT document FROM labels WHERE {above} AND NOT present
        UNION SELECT document FROM decisions WHERE {below} AND status = 'confirmed'
        UNION SELECT document FROM coverage JOIN rosters USING (roster)
            WHERE kind != 'outdated' AND {below} AND {above}"""
    likely = database.column(
        f"SELECT document FROM suggestions WHERE {below} AND overruled = 0 AND document NOT IN ({judged}) "
        "GROUP BY document ORDER BY max(score) DESC, document LIMIT ?",
        most,
    )
    if len(likely) == most:
        return likely
    return likely + database.column(
        f"SELECT id FROM documents WHERE length > 0 AND id NOT IN ({judged}) AND NOT {among('id', likely)} "
        "ORDER BY id * 2654435761 % 4294967296 LIMIT ?",
        most - len(likely),
    )
