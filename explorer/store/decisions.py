"""Confirmed and rejected passages."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from explorer.store.database import Database, listed
from explorer.store.records import Decision, Passage, Signature

CONTEXT = 60  # characters kept on either side: enough to tell repeats of a clause apart


def made(passage: Passage, text: str, by: Signature, note: str = "") -> Decision:
    p = passage
    return placed_at(
        Decision(0, p.document, p.rubric, 0, 0, p.status, note, by.who, by.time, True, "", "", ""), text, p.start, p.end
    )


def placed_at(decision: Decision, text: str, start: int, end: int) -> Decision:
    lead, quote, trail = (
        piece.encode("utf-8", "replace").decode()
        for piece in (text[max(start - CONTEXT, 0) : start], text[start:end], text[end : end + CONTEXT])
    )
    return replace(decision, start=start, end=end, placed=True, lead=lead, quote=quote, trail=trail)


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


def put(database: Database, decisions: Iterable[Decision]) -> None:
    """An id of 0 makes a new one."""
    database.run_many(
        "INSERT INTO decisions VALUES (nullif(?1, 0), ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13) "
        "ON CONFLICT DO UPDATE SET (rubric, start, end, status, note, who, time, placed, lead, quote, trail) = "
        "(?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13)",
        (tuple(vars(decision).values()) for decision in decisions),
    )


def delete(database: Database, ids: Iterable[int]) -> None:
    database.run("DELETE FROM decisions WHERE id IN (SELECT value FROM json_each(?))", listed(ids))
