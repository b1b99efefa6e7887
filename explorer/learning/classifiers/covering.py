"""A scikit-learn estimator that learns rules one after another, each for the positives that the others miss."""

from __future__ import annotations

from typing import Self

import numpy as np
from sklearn.base import BaseEstimator, ClassifierMixin

from explorer.arrays import Bools, Floats

_ROUNDING = 1e-3  # a smaller gain is none


class SequentialCovering(ClassifierMixin, BaseEstimator):
    """Each rule is a conjunction of columns that must be true, grown by FOIL's information gain.

    A further column must gain `min_gain` nats.
    Rules that are right less often than `min_precision`, on the documents left to them, end the list.
    """

    def __init__(
        self, max_rules: int = 30, max_length: int = 3, min_precision: float = 0.15, min_gain: float = 6
    ) -> None:
        self.max_rules = max_rules
        self.max_length = max_length
        self.min_precision = min_precision
        self.min_gain = min_gain

    def fit(self, X: Bools, y: Bools, sample_weight: Floats | None = None) -> Self:
        present = np.asarray(X, bool)
        weights = np.ones(len(y)) if sample_weight is None else sample_weight
        left = np.array([weights * y, weights * ~y], np.float32)  # the weight of each class that is still in play
        numbers = present.astype(np.float32)
        self.classes_ = np.array([False, True])
        self.rules_: list[list[int]] = []
        self.precisions_: list[float] = []
        while len(self.rules_) < self.max_rules and (rule := self._grow(numbers, left)):
            covered = present[:, rule].all(axis=1)
            right, wrong = left[:, covered].sum(axis=1)
            precision = float(right / (right + wrong + 1))  # the 1 makes a rule from few documents less sure
            if self.rules_ and (precision < self.min_precision or right <= 1):
                break
            self.rules_.append(rule)
            self.precisions_.append(precision)
            left[0, covered] = 0
        return self

    def _grow(self, present: Floats, weights: Floats) -> list[int]:
        rule: list[int] = []
        while len(rule) < self.max_length and weights[0].any():
            right, wrong = weights @ present
            before = weights[0].sum() / (weights.sum() + 1)
            gains = right * np.log((right / (right + wrong + 1)).clip(1e-9) / before)
            best = int(gains.argmax())
            if gains[best] < (self.min_gain if rule else _ROUNDING):
                break
            rule.append(best)
            kept = present[:, best] > 0
            present, weights = present[kept], weights[:, kept]
        return rule

    def predict(self, X: Bools) -> Bools:
        held = np.zeros(len(X), bool)
        for rule in self.rules_:
            held |= np.asarray(X, bool)[:, rule].all(axis=1)
        return held
