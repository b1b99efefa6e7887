"""Classifiers whose score is a weighted sum of terms."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property

import numpy as np
from scipy import sparse

from explorer.arrays import Floats, Ints, Sparse, offsets
from explorer.learning.classifiers.base import SHOWN, Arrays, ExplanationNames, Separable, strongest

MOST_TERMS = 10_000  # for one plane: the weaker ones are nearly zero, and would only fill the collection file
MOST_CELLS = 2**24  # 64 MB. Under this, dense weights multiply several times faster than sparse ones


def plane(weights: Floats, bias: float, most: int = MOST_TERMS) -> Arrays:
    terms = np.sort(strongest(np.abs(weights), most)).astype(np.int32)
    return {"terms": terms, "weights": weights[terms].astype(np.float32), "bias": np.array([bias], np.float32)}


class Planes:
    """Many sparse weight vectors, multiplied at once."""

    def __init__(self, terms: Sequence[Ints], weights: Sequence[Floats], size: int) -> None:
        data = (np.concatenate(weights), np.concatenate(terms), offsets([len(t) for t in terms]).astype(np.int32))
        matrix = sparse.csc_array(data, shape=(size, len(terms))).tocsr()
        self._matrix = matrix.toarray() if size * len(terms) <= MOST_CELLS else matrix

    def times(self, vectors: Sparse) -> Floats:
        product = vectors @ self._matrix
        return np.asarray(product.toarray() if sparse.issparse(product) else product)


def heaviest_words(terms: Ints, weights: Floats, wording: ExplanationNames, vector: Sparse | None = None) -> list[str]:
    """The terms with the largest weights or, given a vector, those that add most to its score."""
    if vector is not None:
        weights = weights * vector.toarray()[0, terms]
    return [wording.word(term) for term in terms[strongest(weights, SHOWN)].tolist()]


class Linear(Separable):
    """Each rubric is a `plane`."""

    @cached_property
    def _planes(self) -> Planes:
        return Planes([r["terms"] for r in self.rubrics], [r["weights"] for r in self.rubrics], self.size)

    def scores(self, vectors: Sparse) -> Floats:
        scores = self._planes.times(vectors)
        scores += np.concatenate([rubric["bias"] for rubric in self.rubrics])
        return scores

    def explain(self, vector: Sparse, column: int, wording: ExplanationNames) -> list[str]:
        return heaviest_words(self.rubrics[column]["terms"], self.rubrics[column]["weights"], wording, vector)

    def describe(self, column: int, wording: ExplanationNames) -> list[str]:
        return heaviest_words(self.rubrics[column]["terms"], self.rubrics[column]["weights"], wording)
