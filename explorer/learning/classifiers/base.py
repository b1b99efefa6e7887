"""What every classifier does. All that one learns is plain arrays, so storing it needs no pickle."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, Self, TypeAlias

import numpy as np
from numpy.typing import NDArray

from explorer.arrays import Bools, Floats, Ints, Sparse

Arrays: TypeAlias = dict[str, NDArray[Any]]

SHOWN = 8  # reasons in an explanation: what fits in a panel


@dataclass(frozen=True)
class ExplanationNames:
    """How an explanation names things."""

    word: Callable[[int], str]  # a feature
    documents: Sequence[str]  # the training documents


@dataclass(frozen=True)
class Classifier(ABC):
    """Scores are on the classifier's own scale, higher for likelier. A *column* is a place in `rubrics`."""

    # Whether a rubric's arrays mean the same without those of the others, so that it can be refitted alone.
    separable: ClassVar[bool] = False
    ticks: ClassVar[int] = 1  # how often `fit` calls `tick` for each rubric

    size: int  # of the vocabulary
    rubrics: list[Arrays]
    shared: Arrays = field(default_factory=dict)

    @classmethod
    @abstractmethod
    def fit(cls, vectors: Sparse, stances: Floats, negatives: int, tick: Callable[[], None]) -> Self:
        """`stances` is documents by rubrics: the sign is the class, the size the weight, and 0 leaves one out.

        Each rubric has both classes, and needs no more than so many `negatives`.
        """

    @abstractmethod
    def scores(self, vectors: Sparse) -> Floats:
        """Vectors by rubrics."""

    @abstractmethod
    def explain(self, vector: Sparse, column: int, wording: ExplanationNames) -> list[str]:
        """What speaks for the rubric in a matrix of one row."""

    @abstractmethod
    def describe(self, column: int, wording: ExplanationNames) -> list[str]:
        """What the rubric's model looks for."""


class Separable(Classifier):
    """A classifier that learns each rubric by itself."""

    separable = True

    @staticmethod
    @abstractmethod
    def learn(vectors: Sparse, positive: Bools, weights: Floats) -> Arrays: ...

    @classmethod
    def fit(cls, vectors: Sparse, stances: Floats, negatives: int, tick: Callable[[], None]) -> Self:
        rubrics = []
        exact = vectors.astype(np.float64)  # scikit-learn would convert them for each rubric
        for stance in stances.T:
            rows = _thinned(vectors, stance, negatives)
            taught = exact if len(rows) == len(stance) else exact[rows]
            rubrics.append(cls.learn(taught, stance[rows] > 0, np.abs(stance[rows], dtype=np.float64)))
            tick()
        return cls(vectors.shape[1], rubrics)


def _thinned(vectors: Sparse, stance: Floats, most: int) -> Ints:
    """The positives, the negatives that look most like them, and an even spread of the rest."""
    positives, negatives = np.flatnonzero(stance > 0), np.flatnonzero(stance < 0)
    most = max(most, len(positives))
    if len(negatives) > most:
        likeness = vectors @ vectors[positives].sum(axis=0)
        ranked = negatives[np.argsort(-likeness[negatives], kind="stable")]
        spread = np.linspace(most // 2, len(ranked) - 1, most - most // 2).astype(int)
        negatives = np.concatenate([ranked[: most // 2], ranked[spread]])
    return np.sort(np.concatenate([positives, negatives]))


def strongest(values: Floats, most: int) -> Ints:
    """The places of the largest positive values, largest first."""
    places = np.flatnonzero(values > 0)
    if len(places) > most:
        places = np.sort(places[np.argpartition(-values[places], most)[:most]])
    return places[np.argsort(-values[places], kind="stable")]
