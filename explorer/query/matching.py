"""Evaluates a resolved query on a batch of documents, as arrays."""

from bisect import bisect_left
from collections.abc import Iterable
from functools import lru_cache

import numpy as np

from explorer.arrays import Bools, Ints
from explorer.query.tree import And, Near, Or, Phrase, Query, Word
from explorer.text.corpus import Corpus
from explorer.text.words import fold

_LAST_CHARACTER = "\U0010ffff"  # not a letter, so it sorts after any ending


def find(query: Query, corpus: Corpus) -> Ints:
    """Rows of (document, first word, stop word) in reading order. Hits that overlap are one hit."""
    search = _Search(corpus, corpus.sentence_words[corpus.document_sentences])
    _, hits = search.evaluate(query)
    if len(hits):
        reach = np.maximum.accumulate(hits[:, 1])
        apart = hits[1:, 0] >= reach[:-1]
        hits = np.column_stack([hits[np.append(True, apart), 0], reach[np.append(apart, True)]])
    documents = search.units(hits[:, 0])
    return np.column_stack([documents, hits - search.bounds[documents, None]])


def matching_sentences(query: Query, corpus: Corpus) -> Ints:
    """The sentences, numbered through the batch, that satisfy the whole query on their own."""
    return np.flatnonzero(_Search(corpus, corpus.sentence_words).evaluate(query)[0])


@lru_cache(maxsize=1)  # many queries are put to one batch in turn
def _key_table(stems: tuple[str, ...]) -> tuple[list[str], Ints]:
    """The lexicon's keys in sorted order, and the entry that each belongs to."""
    keys = list(map(fold, stems))
    order = sorted(range(len(keys)), key=keys.__getitem__)
    return [keys[entry] for entry in order], np.array(order, np.int64)


class _Search:
    """A unit is a document or a sentence; `bounds` are the units' first words. A hit is (first word, stop word)."""

    def __init__(self, corpus: Corpus, bounds: Ints) -> None:
        self.words, self.bounds = corpus.words, bounds
        self.keys, self.entries = _key_table(tuple(corpus.lexicon.stems))

    def units(self, places: Ints) -> Ints:
        return np.searchsorted(self.bounds, places, "right") - 1

    def evaluate(self, query: Query) -> tuple[Bools, Ints]:
        """Which units satisfy the query, and the hits in those, in order."""
        match query:
            case Phrase():
                hits = self._phrase(query)
            case Near(left, right, distance):
                first, second = (_in_order(map(self._phrase, side)) for side in (left, right))
                hits = _in_order([self._followed(first, second, distance), self._followed(second, first, distance)])
            case Or(options):
                hits = _in_order(self.evaluate(option)[1] for option in options)
            case And(required, excluded):
                masks, parts = zip(*map(self.evaluate, required), strict=True)
                allowed = np.logical_and.reduce([*masks, *(~self.evaluate(part)[0] for part in excluded)])
                hits = _in_order(part[allowed[self.units(part[:, 0])]] for part in parts)
        satisfied = np.zeros(len(self.bounds) - 1, bool)
        satisfied[self.units(hits[:, 0])] = True
        return satisfied, hits

    def _entries(self, word: Word) -> Bools:
        spans = [(key, key + "\0") for key in word.keys]
        if word.prefix:
            spans.append((word.prefix, word.prefix + _LAST_CHARACTER))
        chosen = np.zeros(len(self.keys), bool)
        for low, high in spans:
            chosen[self.entries[bisect_left(self.keys, low) : bisect_left(self.keys, high)]] = True
        return chosen

    def _phrase(self, phrase: Phrase) -> Ints:
        starts = np.flatnonzero(self._entries(phrase.words[0]).take(self.words))
        starts = starts[starts + len(phrase.words) <= self.bounds[self.units(starts) + 1]]
        for step, word in enumerate(phrase.words[1:], 1):
            starts = starts[self._entries(word)[self.words[starts + step]]]
        return np.column_stack([starts, starts + len(phrase.words)])

    def _followed(self, first: Ints, second: Ints, distance: int) -> Ints:
        """From each hit of `first` to the next of `second`, where that is near enough and in the same unit."""
        following = np.searchsorted(second[:, 0], first[:, 1])
        exists = following < len(second)
        first, second = first[exists], second[following[exists]]
        near = (second[:, 0] - first[:, 1] < distance) & (self.units(first[:, 0]) == self.units(second[:, 0]))
        return np.column_stack([first[near, 0], second[near, 1]])


def _in_order(parts: Iterable[Ints]) -> Ints:
    hits = np.concatenate(list(parts))
    return hits[np.argsort(hits[:, 0], kind="stable")]
