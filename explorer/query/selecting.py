"""Which documents of a collection satisfy a resolved query: the index decides what it can, and the rest is read."""

import re
from collections.abc import Collection, Iterator
from typing import Protocol

import numpy as np

from explorer.arrays import Bools, Ints
from explorer.query.batch import QueryBatch
from explorer.query.fts import Lookup, near_lookup, phrase_lookup
from explorer.query.matching import matching_documents
from explorer.query.tree import And, Field, Near, Or, Phrase, Query, Within, forms_in

BROAD = 1000  # terms of a pattern such as a*, which the index merges in full before it gives any document
LARGE = 10_000  # documents, from which that takes longer than reading the first few


class Index(Protocol):
    @property
    def size(self) -> int:
        """More than any document's id."""

    def with_text(self) -> Ints: ...

    def matching(self, expression: str, /) -> Ints:
        """For an FTS5 expression."""

    def with_signs(self, signs: str, /) -> Ints:
        """At least those that have all of them."""

    def texts(self, documents: Ints, /) -> Iterator[tuple[int, str]]: ...

    def batches(self, documents: Ints, forms: Collection[str], /) -> Iterator[QueryBatch]: ...


def select(query: Query, index: Index) -> Ints:
    """Their ids, in order."""
    selection = _Selection(index)
    return np.flatnonzero(selection.certain(query, np.ones(selection.size, bool)))


def select_first(query: Query, index: Index, most: int) -> tuple[Ints, bool]:
    """The first of `select`, reading at most so many documents for each part of the query; and whether that is all."""
    selection = _Selection(index, most)
    found = selection.certain(query, np.ones(selection.size, bool))
    return np.flatnonzero(found[: selection.unread]), selection.unread == selection.size


def candidates(query: Query, index: Index) -> Ints:
    """All that satisfy the query, or have a sentence that does, and maybe others. Nothing is read."""
    return np.flatnonzero(_Selection(index).possible(query)[0])


class _Selection:
    """A set of documents is a mask over their ids."""

    def __init__(self, index: Index, most: int | None = None) -> None:
        self._index, self.size, self._most = index, index.size, most
        self.unread = self.size  # the first id that should have been read and was not; from it on nothing is certain

    def certain(self, query: Query, among: Bools) -> Bools:
        if not among.any():
            return among
        if isinstance(query, Or):
            found = np.zeros(self.size, bool)
            for option in query.options:
                found |= self.certain(option, among & ~found)
            return found
        if isinstance(query, And):
            return self._all_of(query, among)
        return self._checked(query, *self.possible(query), among)

    def _all_of(self, query: And, among: Bools) -> Bools:
        # Every part narrows the field before any document is read.
        bounds = list(map(self.possible, query.required)) or [(self._mask(self._index.with_text()), True)]
        found = np.logical_and.reduce([among, *(possible for possible, _ in bounds)])
        for part, (possible, exact) in zip(query.required, bounds, strict=False):
            is_group = isinstance(part, And | Or) and not exact
            found = self.certain(part, found) if is_group else self._checked(part, possible, exact, found)
        for part in query.excluded:
            found = found & ~self.certain(part, found)
        return found  # type: ignore[no-any-return]

    def _checked(self, query: Query, possible: Bools, exact: bool, among: Bools) -> Bools:
        if exact:
            return possible & among
        doubtful, found = np.flatnonzero(possible & among), np.zeros(self.size, bool)
        if self._most is not None and len(doubtful) > self._most:
            self.unread, doubtful = min(self.unread, int(doubtful[self._most])), doubtful[: self._most]
        if isinstance(query, Phrase) and query.expression:
            search = re.compile(query.expression).search
            found[[document for document, text in self._index.texts(doubtful) if search(text)]] = True
        else:
            for batch in self._index.batches(doubtful, forms_in(query)):
                found[batch.ids[matching_documents(query, batch)]] = True
        return found

    def possible(self, query: Query) -> tuple[Bools, bool]:
        """At least the documents that satisfy it; and whether there are no others among them."""
        match query:
            case Phrase():
                return self._phrase(query)
            case Near(left, right):
                lookup = near_lookup(query)
                return self._look_up(lookup) if lookup else (self.possible(left)[0] & self.possible(right)[0], False)
            case Field():
                return self._mask(query.documents), True
            case Within(_, inner):
                holders = self._mask(query.spans[:, 0])
                return (holders & self.possible(inner)[0], False) if inner else (holders, True)
            case Or(options):
                masks, exact = zip(*map(self.possible, options), strict=True)
                return np.logical_or.reduce(masks), all(exact)
            case And(required, excluded):
                masks, exact = zip(*map(self.possible, required), (np.ones(self.size, bool), not excluded), strict=True)
                return np.logical_and.reduce(masks), all(exact)

    def _phrase(self, phrase: Phrase) -> tuple[Bools, bool]:
        if not phrase.words:
            return self._mask(self._index.with_signs(phrase.written)), False
        is_broad = len(phrase.words) == 1 and len(phrase.words[0].terms) > BROAD
        if is_broad and self._most is not None and self.size > LARGE:
            return self._mask(self._index.with_text()), False
        found, exact = self._look_up(phrase_lookup(phrase))
        if any(phrase.signs) and found.any():
            found &= self._mask(self._index.with_signs("".join(phrase.signs)))
        return found, exact

    def _look_up(self, lookup: Lookup) -> tuple[Bools, bool]:
        found = self._index.matching(lookup.expression) if lookup.expression else np.empty(0, np.int64)
        return self._mask(found), lookup.exact

    def _mask(self, documents: Ints) -> Bools:
        mask = np.zeros(self.size, bool)
        mask[documents[documents < self.size]] = True  # another thread may be adding documents
        return mask
