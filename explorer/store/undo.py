"""Edits, and undoing them.

Undo cancels the entries that an edit added to the journal, so the history shows it. What a merge brought is erased
instead, or the colleague's work could never be merged again. Rows of documents and sources are put back as triggers
saw them. The steps live in memory, so they never put a removed document's words back into the file.
"""

from __future__ import annotations

import secrets
import sqlite3
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field

from explorer.errors import InputError
from explorer.messages import Message
from explorer.store import journal
from explorer.store.database import Database
from explorer.store.journal import Entry
from explorer.store.records import Change, Kind, Passage, Signature
from explorer.store.resolving import change_of, resolve
from explorer.store.resolving_rubrics import resolve_rubrics

MOST_STEPS = 500
# The table, the row's id, and what the row held before: None if it did not exist.
OldRow = tuple[str, int, tuple[object, ...] | None]


@dataclass
class Step:
    title: str
    merge_key: object = None
    passage: Passage | None = None  # if it was about a single one
    said: list[int] = field(default_factory=list)  # uids of entries, to cancel
    brought: list[int] = field(default_factory=list)  # to erase
    erased: list[Entry] = field(default_factory=list)  # to put back
    rows: list[OldRow] = field(default_factory=list)

    def __bool__(self) -> bool:
        return bool(self.said or self.brought or self.erased or self.rows)


class _RolledBack(Exception):
    """Ends a trial."""


class History:
    def __init__(self, database: Database, signature: Callable[[], Signature]) -> None:
        self._database, self._signature = database, signature
        self._done: list[Step] = []
        self._undone: list[Step] = []
        self._open: Step | None = None
        self._touched = self._news = Change()
        self._columns: dict[str, list[str]] = {}
        self._watched: set[sqlite3.Connection] = set()
        self._undoable = self._reshaped = self._tree_is_behind = False
        # Uids count up from a random one: a run of neighbours is much quicker to index.
        self._last_uid = secrets.randbits(62)
        self.edits = 0  # how many were made since opening
        self.reversed_passage: Passage | None = None  # if the last undo or redo was about a single one

    @property
    def titles(self) -> tuple[str, str]:
        """What Undo and Redo would do, or ""."""
        return self._done[-1].title if self._done else "", self._undone[-1].title if self._undone else ""

    @property
    def is_editing(self) -> bool:
        return self._open is not None

    @contextmanager
    def edit(self, title: str | None, merge_key: object = None) -> Iterator[None]:
        """One transaction and, if it has a title, one step of Undo. Neighbours with one `merge_key` are one step."""
        if self.is_editing:
            yield
            return
        step = Step(title or "", merge_key)
        with self._recording(step, undoable=title is not None):
            yield
        if title is None or not step:
            return
        if merge_key is not None and self._done and self._done[-1].merge_key == merge_key:
            self._done[-1].said += step.said
        else:
            self._done = [*self._done[1 - MOST_STEPS :], step]
        self._undone = []

    @contextmanager
    def trial(self) -> Iterator[None]:
        """An edit that is then rolled back, to see what it would do."""
        with suppress(_RolledBack), self._recording(Step(""), undoable=False):
            yield
            raise _RolledBack

    def say(self, entries: Iterable[Entry]) -> None:
        """Signs those that are not signed, and adds them."""
        by, signed = self._signature(), []
        for entry in entries:
            self._last_uid += 1
            who, time = (entry.who, entry.time) if entry.time else (by.who, by.time)
            signed.append(entry._replace(who=who, time=time, uid=entry.uid or self._last_uid))
        self.admit(signed)

    def admit(self, entries: list[Entry]) -> None:
        """Adds entries as they are."""
        if entries:
            journal.append(self._database, entries)
            self._tree_is_behind |= any(entry.kind == Kind.RUBRIC for entry in entries)

    def cancel(self, entries: Iterable[Entry]) -> None:
        self.say(Entry(e.kind, e.document, e.rubric, e.name, cancels=e.uid) for e in entries)

    def erase(self, uids: Collection[int]) -> None:
        assert self._open is not None
        self._open.erased += (gone := journal.erase(self._database, uids))
        self.touch(change_of(gone))

    def resolve_rubrics(self) -> None:
        """Brings the tree up to date in the middle of an edit."""
        if self._tree_is_behind:
            self._reshaped |= resolve_rubrics(self._database)
            self._tree_is_behind = False

    def touch(self, change: Change) -> None:
        """For what an edit changes other than by adding entries."""
        self._touched |= change
        self._tree_is_behind |= change.touches(Kind.RUBRIC)

    def undo(self) -> str:
        return self._reverse(self._done, self._undone)

    def redo(self) -> str:
        return self._reverse(self._undone, self._done)

    def forget(self) -> None:
        """For when documents change outside an edit, so that earlier steps no longer fit."""
        self._done, self._undone = [], []

    def take_change(self) -> Change:
        """All that edits have touched since the last call."""
        news, self._news = self._news, Change()
        return news

    def _reverse(self, source: list[Step], target: list[Step]) -> str:
        self.reversed_passage = None
        if not source:
            return ""
        step, database = source[-1], self._database
        opposite = Step(step.title, brought=[entry.uid for entry in step.erased])
        try:
            with self._recording(opposite, undoable=True):
                database.run("PRAGMA defer_foreign_keys = ON")
                for old in reversed(step.rows):
                    self._put_back(*old)
                journal.append(database, step.erased)
                self.erase(step.brought)
                self.cancel(journal.by_uids(database, step.said))
        except sqlite3.IntegrityError as error:
            self.forget()
            raise InputError(
                Message("This step cannot be reversed, because the documents have changed since.")
            ) from error
        self.reversed_passage = opposite.passage = source.pop().passage
        target.append(opposite)
        return opposite.title

    def _put_back(self, table: str, key: int, row: tuple[object, ...] | None) -> None:
        if row is None:
            self._database.run(f"DELETE FROM {table} WHERE id = ?", key)
            return
        columns = self._columns[table]
        updates = ", ".join(f'"{column}" = excluded."{column}"' for column in columns[1:])
        marks = ", ".join("?" * len(columns))
        self._database.run(f"INSERT INTO {table} VALUES ({marks}) ON CONFLICT (id) DO UPDATE SET {updates}", *row)

    @contextmanager
    def _recording(self, step: Step, undoable: bool) -> Iterator[None]:
        database = self._database
        database.require_writable()
        if undoable:
            self._watch()
        self._open, self._undoable, self._touched = step, undoable, Change()
        self._reshaped = self._tree_is_behind = False
        try:
            with database.transaction(durable=undoable):
                last = journal.last_id(database)
                yield
                added = journal.after(database, last)
                if keys := frozenset(key for table, key, _ in step.rows if table == "documents"):
                    rubrics = change_of(journal.of_documents(database, keys)).rubrics
                    self.touch(Change(frozenset({Kind.DOCUMENT}), keys, rubrics))
                if change := self._touched | change_of(added):
                    resolve(database, change, self._reshaped)
        finally:
            self._open = None
        back = set(step.brought)
        step.brought += [entry.uid for entry in added if entry.merged and entry.uid not in back]
        step.said += [entry.uid for entry in added if not entry.merged and entry.uid not in back]
        step.passage = self._single_passage(added) if undoable else None
        self._news |= change
        self.edits += bool(step)

    def _single_passage(self, added: list[Entry]) -> Passage | None:
        if len({entry.document for entry in added}) != 1 or not change_of(added).kinds <= {"passage", "label", "note"}:
            return None
        entries = added + journal.by_uids(self._database, (entry.cancels for entry in added))
        spans = [Passage(e.document, e.rubric, e.start, e.end, 0, "suggested") for e in entries if e.end and e.placed]
        single = spans and all(p.rubric == spans[0].rubric and p.overlaps(spans[0]) for p in spans)
        return spans[0] if single else None

    def _note(self, table: str, existed: int, key: int, *rest: object) -> None:
        if self._open is not None and self._undoable:
            self._open.rows.append((table, key, (key, *rest) if existed else None))

    def _watch(self) -> None:
        connection = self._database.connection
        if connection in self._watched:
            return
        self._watched.add(connection)
        connection.create_function("note_change", -1, self._note)
        for table in ("documents", "sources"):
            self._columns[table] = columns = self._database.columns_of(table)
            for event, state, existed in (("INSERT", "new", 0), ("UPDATE", "old", 1), ("DELETE", "old", 1)):
                row = ", ".join(f'{state}."{column}"' for column in columns)
                connection.execute(
                    f"CREATE TEMP TRIGGER {table}_{event} AFTER {event} ON main.{table} "
                    f"BEGIN SELECT note_change('{table}', {existed}, {row}); END"
                )
