"""The columns of an open collection, each read once and kept until something changes it."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from time import monotonic
from typing import Any, TypeVar

import numpy as np

from explorer.arrays import Bools, Ints
from explorer.operations.answering import amending
from explorer.operations.table import columns as sources
from explorer.operations.table.column import Column, plain
from explorer.operations.table.document_columns import NOT_FULLY_READ, PATH, READ
from explorer.operations.table.rubric_columns import DOUBTFUL, rubric_key
from explorer.operations.table.selection import Condition, Narrowing, Selection, Unjudged
from explorer.operations.table.values import Values
from explorer.operations.workspace import Workspace
from explorer.store import browsing, column_values, rubrics
from explorer.store.records import Change, Kind

T = TypeVar("T")
PORTION_SECONDS = 0.1
REMEMBERED = 4  # selections; several panels ask for the same one
_RESHAPING = Kind.RUBRIC, Kind.FIELD  # these decisions can add or rename a column
_CHANGING_ALL_RUBRICS = Kind.RUBRIC, Kind.REVIEWED, Kind.LABELLED


@dataclass(frozen=True)
class Facet:
    value: str
    name: str
    count: int


class Table:
    """Any thread may ask. It is of the documents as they were: when some come or go, make a new one.

    What is forgotten is replaced, never emptied, so a read that is under way cannot leave stale values behind.
    """

    def __init__(self, workspace: Workspace) -> None:
        self.workspace = workspace
        self._documents: dict[str, Any] = {}
        self._listed: dict[str, Any] = {}
        self._values: dict[str, tuple[Column, dict[Any, Any]]] = {}
        self._selections: dict[Narrowing, Selection] = {}

    def forget(self, change: Change) -> None:
        if change.touches(*_RESHAPING):
            self._listed = {}
        every_rubric = change.touches(*_CHANGING_ALL_RUBRICS)
        self._drop(lambda column: change.touches(*column.follows) or (every_rubric and column.rubric))
        self.forget_rubrics(change.rubrics)

    def forget_rubrics(self, changed: Collection[int] | None = None) -> None:
        """And those above and below them. None is all."""
        tree = rubrics.tree(self.workspace.database)
        keys = [key for key in changed if key in tree] if changed is not None else [rubric.id for rubric in tree]
        kin = {relative for key in keys for relative in (*tree.family(key), *tree[key].ancestors)}
        self._drop(lambda column: column.rubric in kin)

    def _drop(self, stale: Callable[[Column], object]) -> None:
        self._values = {key: kept for key, kept in list(self._values.items()) if not stale(kept[0])}
        self._selections = {}

    @property
    def columns(self) -> dict[str, Column]:
        return _kept(self._listed, "columns", lambda: {c.key: c for c in sources.all_columns(self.workspace)})

    @property
    def everything(self) -> Bools:
        """By document id, whether there is one."""

        def read() -> Bools:
            keys = np.array(column_values.ids(self.workspace.database), np.int64)
            return np.bincount(keys, minlength=1) > 0

        return _kept(self._documents, "ids", read)

    def values(self, column: Column, *, for_filter: bool = False) -> Values:
        special, size = column.read_for_filter if for_filter else None, len(self.everything)
        kept = self._values.setdefault(column.key, (column, {}))[1]
        return _kept(kept, bool(special), lambda: Values(column, (special or column.read)(self.workspace), size))

    def some_values(self, columns: Sequence[Column]) -> dict[str, Values]:
        """Of as many of the first as can be had at once, so that a large table fills column by column."""
        began, found = monotonic(), {}
        for column in columns:
            found[column.key] = self.values(column)
            if monotonic() - began > PORTION_SECONDS:
                break
        return found

    def prepare_filters(self, columns: Sequence[Column]) -> None:
        """So that even the first filter on a column answers at once."""
        for column in columns:
            self.values(column, for_filter=True).counts(self.everything)

    def select(self, narrowing: Narrowing) -> Selection:
        if len(self._selections) > REMEMBERED:
            self._selections = {}
        return _kept(self._selections, narrowing, lambda: self._select(narrowing))

    def passing(self, narrowing: Narrowing) -> list[int] | None:
        """None is all, which costs nothing."""
        return self.select(narrowing).documents if narrowing != Narrowing() else None

    def _select(self, narrowing: Narrowing) -> Selection:
        mask, passages = self.everything.copy(), self._tally(())
        for condition in narrowing.conditions:
            if column := self.columns.get(condition.column):
                mask &= self._passing(column, condition)
        for picked in filter(None, (narrowing.picked, narrowing.found)):
            mask &= self._tally(picked.documents) > 0
        if narrowing.rubric and narrowing.rubric in (tree := rubrics.tree(self.workspace.database)):
            having = browsing.having(self.workspace.database, tuple(tree.family(narrowing.rubric)))
            passages, labels = map(self._tally, having)
            mask &= passages + labels > 0
        return Selection(mask, int(self.everything.sum()), passages)

    def _tally(self, keys: Sequence[int]) -> Ints:
        size = len(self.everything)
        return np.bincount(np.array(keys, np.int64), minlength=size)[:size]

    def unjudged(self, narrowing: Narrowing) -> list[Unjudged]:
        """For each part of a narrowing, what it alone left out for want of a value."""
        doubts: list[tuple[Narrowing, Column, tuple[str, ...]]] = []
        for condition in narrowing.conditions:
            if column := self.columns.get(condition.column):
                doubts.append((narrowing.without(column.key), column, (*column.unknown, *[""] * (not column.blank))))
        if narrowing.found:
            doubts.append((narrowing.filters, self.columns[READ], NOT_FULLY_READ))
        elif narrowing.rubric and (column := self.columns.get(rubric_key(narrowing.rubric))):
            doubts.append((narrowing.filters, column, DOUBTFUL))
        selected, found = self.select(narrowing).mask, []
        for wider, column, unknown in doubts:
            showing = replace(wider, conditions=(*wider.conditions, Condition(column.key, unknown)))
            if unknown and (count := int(np.count_nonzero(self._select(showing).mask & ~selected))):
                found.append(Unjudged(count, column.title, showing))
        return found

    def _passing(self, column: Column, condition: Condition) -> Bools:
        values, passing = self.values(column, for_filter=True), self.everything.copy()
        if condition.facets:
            passing &= values.with_facet(condition.facets) != condition.exclude
        if condition.contains:
            passing &= values.containing(condition.contains)
        if condition.since or condition.until:
            passing &= values.between(condition.since, condition.until)
        return passing

    def rows(self, narrowing: Narrowing, by: str = "", descending: bool = False, kept: Sequence[int] = ()) -> Ints:
        """The selected documents in a column's order, then as in the tree. The `kept` stay in theirs, at the top."""
        mask, known = self.select(narrowing).mask, self.columns
        rows = self.values(known[PATH]).in_order(np.flatnonzero(mask), False)
        if by in known:
            rows = self.values(known[by]).in_order(rows, descending)
        elif links := amending.links(self.workspace.database):
            rows = np.array(amending.under_agreements(rows.tolist(), links), np.int64)
        old = np.array(kept, np.int64)
        return np.concatenate([old[np.isin(old, rows)], rows[~np.isin(rows, old)]]) if len(old) else rows

    def facets(self, key: str, narrowing: Narrowing, most: int, containing: str = "") -> list[Facet]:
        """A column's commonest values among the selected documents, in the column's own order."""
        if not (column := self.columns.get(key)):
            return []
        facets, counts = self.values(column, for_filter=True).counts(self.select(narrowing).mask)
        wanted, found = plain(containing), list[int]()
        for place in np.argsort(-counts, kind="stable")[: np.count_nonzero(counts)].tolist():
            if len(found) >= most:
                break
            if place and (not wanted or wanted in plain(column.facet_name(facets[place]))):
                found.append(place)
        places = sorted(found, key=lambda place: (column.facet_rank(facets[place]), place))
        places += [0] * bool(counts[0] and not wanted)
        return [Facet(facets[place], column.facet_name(facets[place]), int(counts[place])) for place in places]


def _kept(store: dict[Any, Any], key: object, make: Callable[[], T]) -> T:
    return store[key] if key in store else store.setdefault(key, make())  # type: ignore[no-any-return]
