"""Evaluates a resolved query on a batch of documents, as arrays."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from explorer.arrays import Bools, Ints, ranges
from explorer.query.batch import END, FIRST, SENTENCE, START, STOP, QueryBatch, headed_units, headings_over_text, units
from explorer.query.tree import WHOLE, And, Field, Near, Or, Phrase, Query, Unit, Within
from explorer.text.corpus import Corpus

_NO_HITS = np.empty((0, 5), np.int64)


def _no_text(_: int) -> str:
    raise ValueError("This query needs the documents' texts.")


def matching_documents(query: Query, batch: QueryBatch) -> Bools:
    return _Search.by_documents(batch, placed=False).evaluate(query)[0]


def find(query: Query, batch: QueryBatch) -> Ints:
    """Rows of (place in the batch, start, end) in reading order. Hits that overlap are one hit."""
    hits = _Search.by_documents(batch, placed=True).evaluate(query)[1]
    if not len(hits):
        return np.empty((0, 3), np.int64)
    documents = batch.corpus.sentence_documents[hits[:, SENTENCE]].astype(np.int64) << 32
    order = np.argsort(documents + hits[:, START], kind="stable")
    starts, reach = (documents + hits[:, START])[order], np.maximum.accumulate((documents + hits[:, END])[order])
    apart = starts[1:] >= reach[:-1]
    starts, ends = starts[np.append(True, apart)], reach[np.append(apart, True)]
    return np.column_stack([starts >> 32, starts & 0xFFFFFFFF, ends & 0xFFFFFFFF])


def matching_sentences(
    query: Query, corpus: Corpus, scope: Unit = "sentence", text_of: Callable[[int], str] = _no_text
) -> Ints:
    """The sentences, numbered through the corpus, that hold a hit in a sentence, paragraph or document that satisfies
    the whole query. `text_of`, which takes a document's place in the corpus, is required if the query `needs_text`.

    A heading must also satisfy it together with the text under it: alone, “Governing law” would pass any NOT.
    """
    batch = QueryBatch(corpus, np.arange(len(corpus)), text_of)

    def matching(numbers: Ints) -> Ints:
        search = _Search(batch, numbers, int(numbers.max(initial=-1)) + 1)
        return np.unique(search.evaluate(query)[1][:, SENTENCE])

    found = matching(units(corpus, scope))
    is_heading = headings_over_text(corpus)[found]
    return found[~is_heading | np.isin(found, matching(headed_units(corpus, scope)))] if is_heading.any() else found


@dataclass(frozen=True)
class _Search:
    """Each unit, such as a document, satisfies a query or does not. Hits are tables as `QueryBatch.hits` gives them."""

    batch: QueryBatch
    units: Ints  # of each sentence
    count: int
    placed: bool = False
    allowed: Bools | None = None  # the words that may be seen, within a rubric

    @classmethod
    def by_documents(cls, batch: QueryBatch, placed: bool) -> _Search:
        return cls(batch, batch.corpus.sentence_documents, len(batch.corpus), placed)

    def evaluate(self, query: Query) -> tuple[Bools, Ints]:
        """Which units satisfy the query, and the hits in those."""
        match query:
            case Phrase() | Near():
                hits = self._hits(query, "both")
                satisfied = np.zeros(self.count, bool)
                satisfied[self.units[hits[:, SENTENCE]]] = True
                return satisfied, hits
            case Field():
                return _among(self.batch.ids, query.documents), _NO_HITS
            case Within():
                return self._within(query)
            case Or(options):
                masks, parts = zip(*map(self.evaluate, options), strict=True)
                return np.logical_or.reduce(masks), np.concatenate(parts)
            case And(required, excluded):
                masks, parts = zip(*map(self.evaluate, required), (np.ones(self.count, bool), _NO_HITS), strict=True)
                quietly = replace(self, placed=False)
                satisfied = np.logical_and.reduce([*masks, *(~quietly.evaluate(part)[0] for part in excluded)])
                hits = np.concatenate(parts)
                return satisfied, hits[satisfied[self.units[hits[:, SENTENCE]]]]

    def _hits(self, query: Query, end: Literal["left", "right", "both"]) -> Ints:
        """In a chain such as `a /3 b /3 c`, a proximity stands at the `end` that the next distance is measured from."""
        if isinstance(query, Or):
            return _in_order(self._hits(option, end) for option in query.options)
        if isinstance(query, Near):
            left, right = self._hits(query.left, "right"), self._hits(query.right, "left")
            at_left = self._paired(left, right, query, later=True) if end != "right" else _NO_HITS
            at_right = self._paired(right, left, query, later=False) if end != "left" else _NO_HITS
            return _in_order([at_left, at_right])
        assert isinstance(query, Phrase)
        hits = self.batch.hits(query, self.placed)
        last = np.maximum(hits[:, STOP] - 1, hits[:, FIRST])
        if query.words:
            whole = self._together(hits[:, SENTENCE], self.batch.sentences(last))
            hits, last = hits[whole], last[whole]
        if self.allowed is not None:
            # Signs after a passage's last word stand at the number of the next word.
            seen = self.allowed[hits[:, FIRST]], self.allowed[last if query.words else last - 1]
            hits = hits[seen[0] & seen[1] if query.words else seen[0] | seen[1]]
        return hits

    def _together(self, sentences: Ints, others: Ints) -> Bools:
        return self.units[sentences] == self.units[others]  # type: ignore[no-any-return]

    def _paired(self, hits: Ints, others: Ints, near: Near, later: bool) -> Ints:
        """The hits that have one of the others near, stretched to show it. In order, it must be `later` or not.

        Only the nearest on either side is looked at, so the cost does not grow with the number of pairs.
        """
        if not len(hits) or not len(others):
            return _NO_HITS
        by_stop = others[np.argsort(others[:, STOP], kind="stable")]
        following = others, np.searchsorted(others[:, FIRST], hits[:, STOP])
        preceding = by_stop, np.searchsorted(by_stop[:, STOP], hits[:, FIRST], "right") - 1
        sides = [following, preceding] if later else [preceding, following]
        found, stretched = np.zeros(len(hits), bool), hits.copy()
        for table, places in sides[:1] if near.ordered else sides:
            partners = table.take(places, axis=0, mode="clip")
            close = ~found & (places >= 0) & (places < len(table)) & self._close(hits, partners, near.reach)
            stretched[close, START] = np.minimum(hits[close, START], partners[close, START])
            stretched[close, END] = np.maximum(hits[close, END], partners[close, END])
            found |= close
        return stretched[found]

    def _close(self, hits: Ints, partners: Ints, reach: int | Unit) -> Bools:
        together = self._together(hits[:, SENTENCE], partners[:, SENTENCE])
        if isinstance(reach, int):
            between = np.maximum(partners[:, FIRST] - hits[:, STOP], hits[:, FIRST] - partners[:, STOP])
            return together & (between < reach)  # type: ignore[no-any-return]
        numbers = units(self.batch.corpus, reach)
        return together & (numbers[hits[:, SENTENCE]] == numbers[partners[:, SENTENCE]])  # type: ignore[no-any-return]

    def _within(self, query: Within) -> tuple[Bools, Ints]:
        batch, corpus = self.batch, self.batch.corpus
        first, stop = (np.searchsorted(query.spans[:, 0], batch.ids, side) for side in ("left", "right"))
        places, (_, starts, ends) = np.repeat(np.arange(len(corpus)), stop - first), query.spans[ranges(first, stop)].T
        if not query.query:
            sentences, stops = corpus.covering(places, starts, ends)
            hits = np.column_stack([starts * 0, starts * 0, sentences, starts, ends])
            # A label on the whole document has no words to show.
            return first < stop, hits[(sentences < stops) & (ends < WHOLE)]
        depth = np.zeros(len(corpus.words) + 2, np.int32)
        for words, step in zip(batch.words_between(places, starts, ends), (1, -1), strict=True):
            np.add.at(depth, words, step)
        allowed = depth.cumsum() > 0
        inside = replace(self, allowed=allowed if self.allowed is None else allowed & self.allowed)
        satisfied, hits = inside.evaluate(query.query)
        return satisfied & (first < stop), hits


def _among(ids: Ints, sorted_ids: Ints) -> Bools:
    return np.searchsorted(sorted_ids, ids) < np.searchsorted(sorted_ids, ids, "right")


def _in_order(parts: Iterable[Ints]) -> Ints:
    hits = np.concatenate(list(parts))
    return hits[np.argsort(hits[:, FIRST], kind="stable")]
