"""The training corpus as vectors, made once and shared by all rubrics."""

from __future__ import annotations

from functools import cached_property

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from scipy import sparse

from explorer.arrays import Floats, Ints, Sparse, offsets, ranges
from explorer.learning.auto.clauses import Clauses
from explorer.learning.auto.context import Layout
from explorer.learning.auto.scorer import Scorer, damped
from explorer.learning.auto.wording import ShownWords
from explorer.learning.vocabulary import Vocabulary, summed, unit_rows

PAIR_SHARE = 0.85  # pairs are rarer than terms, and their idf alone would let them dominate
GRAM = 5  # letters; stems that share such runs share weight, which joins compounds and stems that the stemmer missed
_GRAM_KEY = np.uint64(0x110003) ** np.arange(GRAM, dtype=np.uint64)  # a polynomial hash, to an odd base past Unicode
MOST_FEATURES = 6000  # of a stored scorer


class Material:
    """Weights here are over `vocabulary`, for log counts: the scale in which scorers are stored."""

    def __init__(self, clauses: Clauses) -> None:
        self.clauses = clauses
        self.corpus = self.clauses.corpus
        self.layout = Layout(self.clauses)
        self.documents = self.corpus.sentence_documents
        names = self.corpus.lexicon.stems
        self.vocabulary = Vocabulary.draft(self.corpus, names, pairs=True)
        self.counts = self.vocabulary.counts(self.corpus, names)
        self.vectors = damped(self.counts)
        self.spread = np.bincount(self.counts.indices, minlength=len(self.vocabulary))
        idf = np.log((len(self) + 2) / (self.spread + 1)) + 1
        idf[len(self.vocabulary.terms) :] *= PAIR_SHARE
        # Scaled so that an average clause has a vector of length one, whatever the collection.
        self.idf = (idf / np.sqrt((self.spread @ idf**2 + 1) / (len(self.corpus.words) + 1))).astype(np.float32)

        self.shuffled = np.random.default_rng(0).permutation(len(self))

    def __len__(self) -> int:
        return len(self.clauses)

    def languages(self, clauses: Ints) -> tuple[str, ...]:
        return tuple(sorted({self.corpus.languages[d] for d in np.unique(self.documents[clauses]).tolist()}))

    def rows(self, clauses: Ints) -> Sparse:
        return self.clauses.mixing[clauses] @ self.vectors

    def scores(self, weights: Floats) -> Floats:
        return self.clauses.mixing @ (self.vectors @ weights)  # type: ignore[no-any-return]

    @cached_property
    def presence(self) -> Sparse:
        """Documents by features: one where the document holds the feature."""
        bounds = self.corpus.document_sentences
        return summed(self.counts, bounds[:-1], bounds[1:]).sign()

    def expand(self, rows: Sparse) -> tuple[Sparse, Sparse]:
        """The rows as a learner should see them, and the matrix that takes its weights back to ours."""
        used = np.flatnonzero(np.bincount(rows.indices, minlength=rows.shape[1]))
        columns = np.flatnonzero(np.bincount(self._expansion[used].indices, minlength=1))
        back = self._expansion[:, columns]
        return rows @ back, back

    @cached_property
    def _expansion(self) -> Sparse:
        words = [f"<{term}>" if term.isalpha() else "" for term in self.vocabulary.terms]
        letters = np.frombuffer(("".join(words) + " " * GRAM).encode("utf-32-le"), "<u4")
        bounds, lengths = offsets(list(map(len, words))), np.zeros(len(self.vocabulary), np.int64)
        lengths[: len(words)] = (np.diff(bounds) - GRAM + 1).clip(0)
        runs = sliding_window_view(letters, GRAM)[ranges(bounds[:-1], bounds[:-1] + lengths[: len(words)])]
        grams, columns = np.unique(runs @ _GRAM_KEY, return_inverse=True)
        layout = (np.ones(len(columns), np.float32), columns.astype(np.int32), offsets(lengths).astype(np.int32))
        shared = sparse.csr_array(layout, (len(self.vocabulary), len(grams)))
        scale = sparse.diags_array(self.idf, format="csr")
        return sparse.hstack([scale, scale @ unit_rows(shared, shared.data)], format="csr")

    def scorer(self, weights: Floats, bias: float) -> Scorer:
        return Scorer.strongest(self.vocabulary, weights, bias, self.spread**0.25, MOST_FEATURES)

    @cached_property
    def wording(self) -> ShownWords:
        return ShownWords(self.corpus, self.vocabulary)
