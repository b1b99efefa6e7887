"""Undo and redo. While an edit runs, triggers record the statement that reverses each changed row.

The record lives in memory, so it never puts a removed document's words back into the file.
"""

from __future__ import annotations

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from explorer.errors import InputError
from explorer.messages import Message
from explorer.store import rubrics, suggestions
from explorer.store.database import Database
from explorer.store.records import Change, Decision, Passage
from explorer.store.schema import DECISION_TABLES

MOST_STEPS = 500
Row = tuple[object, ...]
# The table, the row's id, and what the row held before: None if it did not exist.
Reversal = tuple[str, int, Row | None]


@dataclass
class Step:
    title: str
    merge_key: object = None
    reversals: list[Reversal] = field(default_factory=list)


def _passage_of(reversals: list[Reversal]) -> Passage | None:
    if any(table not in ("decisions", "labels") for table, _, _ in reversals):
        return None
    own = [Decision(*row) for table, _, row in reversals if table == "decisions" and row]  # type: ignore[arg-type]
    spans = [Passage(d.document, d.rubric, d.start, d.end, 0, "suggested") for d in own if d.placed]
    single = spans and all(p.rubric == spans[0].rubric and p.overlaps(spans[0]) for p in spans)
    return spans[0] if single else None


class History:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._done: list[Step] = []
        self._undone: list[Step] = []
        self._open: Step | None = None
        self._touched: list[tuple[str, int | None, int | None]] = []
        self._columns: dict[str, list[str]] = {}
        self._watched: set[sqlite3.Connection] = set()
        self._changes: list[Change] = []
        self.edits = 0  # how many were made since opening
        self.reversed_passage: Passage | None = None  # if the last undo or redo was about a single one

    @property
    def titles(self) -> tuple[str, str]:
        """What Undo and Redo would do, or ""."""
        return self._done[-1].title if self._done else "", self._undone[-1].title if self._undone else ""

    @contextmanager
    def edit(self, title: str, merge_key: object = None) -> Iterator[None]:
        """One durable transaction and one step of Undo. Neighbouring steps with one `merge_key` are undone together."""
        if self._open:
            yield
            return
        step = Step(title, merge_key)
        with self._recording(step):
            yield
        if not step.reversals:
            return
        if merge_key is not None and self._done and self._done[-1].merge_key == merge_key:
            self._done[-1].reversals += step.reversals
        else:
            self._done = [*self._done[1 - MOST_STEPS :], step]
        self._undone = []

    def undo(self) -> str:
        return self._reverse(self._done, self._undone)

    def redo(self) -> str:
        return self._reverse(self._undone, self._done)

    def forget(self) -> None:
        """For when decisions change outside an edit, so that earlier steps no longer fit."""
        self._done, self._undone = [], []
        self.edits += 1

    def take_change(self) -> Change:
        """All that edits have touched since the last call."""
        changes, self._changes = self._changes, []
        return Change(
            frozenset().union(*(c.tables for c in changes)),
            frozenset().union(*(c.documents for c in changes)),
            frozenset().union(*(c.rubrics for c in changes)),
        )

    def _reverse(self, source: list[Step], target: list[Step]) -> str:
        self.reversed_passage = None
        if not source:
            return ""
        opposite = Step(source[-1].title)
        try:
            with self._recording(opposite):
                self._database.run("PRAGMA defer_foreign_keys = ON")
                for table, key, row in reversed(source[-1].reversals):
                    self._restore(table, key, row)
        except sqlite3.IntegrityError as error:
            self.forget()
            raise InputError(
                Message("This step cannot be reversed, because the documents have changed since.")
            ) from error
        self.reversed_passage = _passage_of([*source.pop().reversals, *opposite.reversals])
        target.append(opposite)
        return opposite.title

    def _restore(self, table: str, key: int, row: Row | None) -> None:
        if row is None:
            self._database.run(f"DELETE FROM {table} WHERE id = ?", key)
            return
        columns = self._columns[table]
        updates = ", ".join(f'"{column}" = excluded."{column}"' for column in columns[1:])
        marks = ", ".join("?" * len(columns))
        self._database.run(f"INSERT INTO {table} VALUES ({marks}) ON CONFLICT (id) DO UPDATE SET {updates}", *row)

    @contextmanager
    def _recording(self, step: Step) -> Iterator[None]:
        self._database.require_writable()
        self._watch()
        self._open, self._touched = step, []
        try:
            with self._database.transaction(durable=True):
                yield
                change = self._settle()
        finally:
            self._open = None
        self._changes.append(change)
        self.edits += bool(step.reversals)

    def _settle(self) -> Change:
        """Brings what is derived from decisions into line with them."""
        change = Change(
            frozenset(table for table, _, _ in self._touched),
            frozenset(document for _, document, _ in self._touched if document),
            frozenset(rubric for _, _, rubric in self._touched if rubric),
        )
        reshaped = "rubrics" in change.tables and rubrics.rebuild_lineage(self._database)
        if reshaped or "documents" in change.tables:
            suggestions.drop_orphans(self._database, change.documents, change.rubrics)
        suggestions.overrule(self._database, None if reshaped else change.documents)
        return change

    def _note(self, table: str, existed: int, *row: object) -> None:
        if self._open is not None:
            values = dict(zip(self._columns[table], row, strict=True))
            self._open.reversals.append((table, row[0], row if existed else None))  # type: ignore[arg-type]
            own = {table: row[0]}
            document, rubric = values.get("document", own.get("documents")), values.get("rubric", own.get("rubrics"))
            self._touched.append((table, document, rubric))  # type: ignore[arg-type]

    def _watch(self) -> None:
        connection = self._database.connection
        if connection in self._watched:
            return
        self._watched.add(connection)
        connection.create_function("note_change", -1, self._note)
        for table in (*DECISION_TABLES, "documents", "sources"):
            self._columns[table] = columns = self._database.columns_of(table)
            for event, state, existed in (("INSERT", "new", 0), ("UPDATE", "old", 1), ("DELETE", "old", 1)):
                row = ", ".join(f'{state}."{column}"' for column in columns)
                connection.execute(
                    f"CREATE TEMP TRIGGER {table}_{event} AFTER {event} ON main.{table} "
                    f"BEGIN SELECT note_change('{table}', {existed}, {row}); END"
                )
