"""Confirmed, rejected and disputed passages, as `store.resolving` leaves them."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from explorer.store.database import Database, listed
from explorer.store.records import Decision, Passage


def _select(database: Database, where: str, *values: Any) -> list[Decision]:
    return [
        Decision(*row)
        for row in database.rows(f"SELECT * FROM decisions WHERE {where} ORDER BY document, start, id", *values)
    ]


def of_documents(database: Database, ids: Iterable[int]) -> list[Decision]:
    """Those that could not be placed too."""
    return _select(database, "document IN (SELECT value FROM json_each(?))", listed(ids))


def of_rubric(database: Database, rubric: int) -> list[Decision]:
    return _select(database, "rubric = ?", rubric)


def unplaced(database: Database) -> list[Decision]:
    return _select(database, "NOT placed")


def touching(database: Database, p: Passage | Decision) -> list[Decision]:
    return _select(
        database,
        "document = ? AND rubric = ? AND start < ? AND end > ? AND placed",
        p.document,
        p.rubric,
        p.end,
        p.start,
    )
