"""k nearest neighbours. On vectors of length one, Euclidean distance ranks as the cosine does."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from typing import Self

import numpy as np
from scipy import sparse

from explorer.arrays import Floats, Ints, Sparse
from explorer.learning.classifiers.base import SHOWN, Classifier, ExplanationNames, strongest
from explorer.learning.classifiers.linear import heaviest_words
from explorer.messages import Message

NEIGHBOURS = 20  # a usual figure for text; each votes with its squared cosine, so far ones matter little
MOST_CELLS = 2**22  # similarities in memory at once


class Neighbours(Classifier):
    """The score is the square root of the rubric's share of the votes, which spreads out the many small shares."""

    @classmethod
    def fit(cls, vectors: Sparse, stances: Floats, negatives: int, tick: Callable[[], None]) -> Self:
        rubrics = []
        for stance in stances.T:
            rubrics.append({"stances": stance.astype(np.float32)})
            tick()
        return cls(
            vectors.shape[1], rubrics, {"values": vectors.data, "terms": vectors.indices, "rows": vectors.indptr}
        )

    @cached_property
    def _by_term(self) -> Sparse:
        data = (self.shared["values"], self.shared["terms"], self.shared["rows"])
        return sparse.csc_array(data, shape=(self.size, len(self.shared["rows"]) - 1)).tocsr()

    @cached_property
    def _stances(self) -> Floats:
        return np.column_stack([rubric["stances"] for rubric in self.rubrics])

    def _nearest(self, vectors: Sparse) -> tuple[Ints, Floats]:
        cosines = (vectors @ self._by_term).toarray()
        most = min(NEIGHBOURS, cosines.shape[1])
        documents = np.argpartition(-cosines, most - 1, axis=1)[:, :most]
        return documents, np.take_along_axis(cosines, documents, axis=1)

    def scores(self, vectors: Sparse) -> Floats:
        scores = np.empty((vectors.shape[0], len(self.rubrics)), np.float32)
        step = max(1, MOST_CELLS // max(len(self._stances), NEIGHBOURS * len(self.rubrics)))
        for first in range(0, len(scores), step):
            documents, cosines = self._nearest(vectors[first : first + step])
            votes = self._stances[documents] * cosines[:, :, None] ** 2
            scores[first : first + step] = votes.clip(0).sum(axis=1) / np.abs(votes).sum(axis=1).clip(1e-9)
        return np.sqrt(scores)

    def explain(self, vector: Sparse, column: int, wording: ExplanationNames) -> list[str]:
        (documents,), (cosines,) = self._nearest(vector)
        return [
            Message(
                "Resembles {document} ({percent}%).",
                document=wording.documents[documents[place]],
                percent=round(100 * float(cosines[place])),
            )
            for place in strongest(cosines * (self._stances[documents, column] > 0), SHOWN)
        ]

    def describe(self, column: int, wording: ExplanationNames) -> list[str]:
        stance = self._stances[:, column]
        contrast = (stance > 0) / (stance > 0).sum() - (stance < 0) / (stance < 0).sum()
        return heaviest_words(np.arange(self.size), self._by_term @ contrast, wording)
