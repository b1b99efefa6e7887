"""Sentences as a reader takes them: without page furniture, whole across a page break, and under their heading."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from scipy import sparse

from explorer.arrays import Bools, Ints, Sparse, offsets, ranges
from explorer.text.corpus import Corpus
from explorer.text.sentences import CONTINUES, FURNITURE, HEADING, ITEM

# Chosen on training splits, like the other constants of this package that name no source.
PADDING = 15  # words added to each length, so that one word in a short line does not outweigh a clause
HEADING_SHARE = 0.4  # how much a heading's words count in the sentences under it
WHOLE_SHARE = 0.3  # how much of a list item's score comes from the whole sentence that it is an item of
MOST_ITEMS = 12  # longer lists are taken in pieces, which keeps the cost linear
HEADING_REACH = 12  # sentences


@dataclass(frozen=True)
class Clauses:
    corpus: Corpus  # its sentences are the clauses
    places: Ints  # for each of the original sentences its clause, or -1

    @classmethod
    def of(cls, corpus: Corpus) -> Clauses:
        lengths = np.diff(corpus.sentence_words)
        body = (corpus.kinds & FURNITURE == 0) & (lengths > 0)
        kept = np.flatnonzero(body)
        new_document = np.diff(corpus.sentence_documents[kept], prepend=-1) > 0
        begins = (corpus.kinds[kept] & CONTINUES == 0) | new_document
        bounds = np.append(np.flatnonzero(begins), len(kept))
        first, last = kept[bounds[:-1]], kept[bounds[1:] - 1]
        places = np.full(corpus.sentence_count, -1)
        places[kept] = np.cumsum(begins) - 1
        whole = replace(
            corpus,
            words=corpus.words[np.repeat(body, lengths)],
            sentence_words=offsets(lengths[kept])[bounds],
            starts=corpus.starts[first],
            ends=corpus.ends[last],
            kinds=corpus.kinds[first],
            document_sentences=np.searchsorted(first, corpus.document_sentences),
        )
        return cls(whole, places)

    def __len__(self) -> int:
        return self.corpus.sentence_count

    @cached_property
    def lengths(self) -> Ints:
        return np.diff(self.corpus.sentence_words)

    @cached_property
    def is_heading(self) -> Bools:
        return self.corpus.kinds & HEADING > 0

    @cached_property
    def headings(self) -> Ints:
        """The heading that each clause stands under, or -1."""
        own, corpus = np.arange(len(self)), self.corpus
        last = np.maximum.accumulate(np.where(self.is_heading, own, -1))
        near = (last < own) & (own - last < HEADING_REACH)
        return np.where(near & (last >= corpus.document_sentences[corpus.sentence_documents]), last, -1)

    @cached_property
    def mixing(self) -> Sparse:
        """Clauses by clauses: scales each to its length, and adds its list and its heading, in vectors or scores."""
        own = np.arange(len(self), dtype=np.int32)
        first, stop = self.wholes
        scale = (self.lengths + PADDING) ** -0.5
        words = self.corpus.sentence_words
        members = ranges(first, stop)
        whole = np.repeat(WHOLE_SHARE * (words[stop] - words[first] + PADDING) ** -0.5, stop - first)
        headed = np.flatnonzero(self.headings >= 0)
        values = [(1 - WHOLE_SHARE) * scale, whole, HEADING_SHARE * scale[self.headings[headed]]]
        rows = np.concatenate([own, np.repeat(own, stop - first), headed], dtype=np.int32)
        columns = np.concatenate([own, members, self.headings[headed]], dtype=np.int32)
        return sparse.csr_array((np.concatenate(values, dtype=np.float32), (rows, columns)), (len(self), len(self)))

    @cached_property
    def wholes(self) -> tuple[Ints, Ints]:
        """For each clause, the first item of the sentence that it is an item of, and the one after the last."""
        own = np.arange(len(self))
        begins = (self.corpus.kinds & ITEM == 0) | (np.diff(self.corpus.sentence_documents, prepend=-1) > 0)
        begins |= (own - np.maximum.accumulate(own * begins)) % MOST_ITEMS == 0
        bounds, wholes = np.append(np.flatnonzero(begins), len(self)), np.cumsum(begins)
        return bounds[wholes - 1], bounds[wholes]
