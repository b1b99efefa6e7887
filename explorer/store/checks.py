"""Recall checks: what was frozen when each began, and the answers so far. Training never reads these tables."""

from __future__ import annotations

import json
from collections.abc import Iterable
from dataclasses import asdict, dataclass

from explorer.store.database import Database
from explorer.store.records import Signature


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


@dataclass(frozen=True)
class Answer:
    document: int
    found: bool  # never shown to the person who judges
    present: bool | None


@dataclass(frozen=True)
class Check:
    id: int
    rubric: int
    frozen: Frozen
    finished: str  # when, or ""
    answers: list[Answer]  # in the order in which they are asked


def begin(database: Database, rubric: int, frozen: Frozen, sample: Iterable[tuple[int, bool]]) -> int:
    key = database.run("INSERT INTO checks (rubric, frozen) VALUES (?, ?)", rubric, json.dumps(asdict(frozen)))
    database.run_many(
        'INSERT INTO answers ("check", document, found) VALUES (?, ?, ?)', ((key, *row) for row in sample)
    )
    return key


def latest(database: Database, rubric: int) -> Check | None:
    for key, frozen, finished in database.rows(
        "SELECT id, frozen, finished FROM checks WHERE rubric = ? ORDER BY id DESC LIMIT 1", rubric
    ):
        rows = database.rows('SELECT document, found, present FROM answers WHERE "check" = ? ORDER BY id', key)
        answers = [
            Answer(document, bool(found), None if said is None else bool(said)) for document, found, said in rows
        ]
        return Check(key, rubric, Frozen(**json.loads(frozen)), finished, answers)
    return None


def answer(database: Database, check: int, document: int, present: bool | None, by: Signature) -> None:
    sql = 'UPDATE answers SET present = ?, who = ?, time = ? WHERE "check" = ? AND document = ?'
    database.run(sql, present, by.who, by.time, check, document)


def finish(database: Database, check: int, time: str) -> None:
    database.run("UPDATE checks SET finished = ? WHERE id = ?", time, check)


def delete(database: Database, check: int) -> None:
    database.run("DELETE FROM checks WHERE id = ?", check)
