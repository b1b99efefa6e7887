"""A soft vote of three classifiers that err in different ways."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from typing import Self

import numpy as np

from explorer.arrays import Floats, Sparse
from explorer.learning.classifiers import classifier_named
from explorer.learning.classifiers.base import SHOWN, Arrays, Classifier, ExplanationNames

MEMBERS = ("svm", "bayes", "knn")
SAMPLE = 500  # training documents, to measure each member's scale on


class Vote(Classifier):
    """The mean of the members' scores, each divided by its gap between positive and negative training documents."""

    ticks = len(MEMBERS)

    @classmethod
    def fit(cls, vectors: Sparse, stances: Floats, negatives: int, tick: Callable[[], None]) -> Self:
        rubrics: list[Arrays] = [{} for _ in stances.T]
        shared: Arrays = {}
        spread = np.arange(0, len(stances), max(1, len(stances) // SAMPLE))
        sample = np.union1d(spread, [stances[:, 0].argmax(), stances[:, 0].argmin()])  # surely both classes
        for name in MEMBERS:
            member = classifier_named(name).fit(vectors, stances, negatives, tick)
            scores = member.scores(vectors[sample])
            gap = scores[stances[sample] > 0].mean() - scores[stances[sample] < 0].mean()
            learned = [*member.rubrics, member.shared | {"gap": np.array([max(gap, 1e-3)], np.float32)}]
            for merged, arrays in zip([*rubrics, shared], learned, strict=True):
                merged |= {f"{name}.{key}": array for key, array in arrays.items()}
        return cls(vectors.shape[1], rubrics, shared)

    @cached_property
    def _members(self) -> list[Classifier]:
        return [
            classifier_named(name)(self.size, [_own(name, r) for r in self.rubrics], _own(name, self.shared))
            for name in MEMBERS
        ]

    def scores(self, vectors: Sparse) -> Floats:
        return np.asarray(sum(m.scores(vectors) / m.shared["gap"] for m in self._members) / len(MEMBERS))

    def explain(self, vector: Sparse, column: int, wording: ExplanationNames) -> list[str]:
        reasons = (member.explain(vector, column, wording)[: SHOWN // 2] for member in self._members)
        return list(dict.fromkeys(reason for of_member in reasons for reason in of_member))

    def describe(self, column: int, wording: ExplanationNames) -> list[str]:
        return self._members[0].describe(column, wording)


def _own(name: str, arrays: Arrays) -> Arrays:
    return {key.removeprefix(f"{name}."): array for key, array in arrays.items() if key.startswith(f"{name}.")}
