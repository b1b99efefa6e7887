"""A scikit-learn estimator for a mixture of von Mises-Fisher distributions, fitted by EM."""

from __future__ import annotations

from typing import Self

import numpy as np
from scipy.special import softmax
from sklearn.base import BaseEstimator

from explorer.arrays import Floats, Ints, Sparse

_TINY = 1e-9


class VonMisesFisherMixture(BaseEstimator):
    """Rows have length one. Components share one concentration, so the Bessel normaliser cancels in the E step."""

    def __init__(self, n_components: int = 3, max_iter: int = 10, tol: float = 1e-3, random_state: int = 0) -> None:
        self.n_components = n_components
        self.max_iter = max_iter
        self.tol = tol
        self.random_state = random_state

    def fit(self, X: Sparse, y: None = None, sample_weight: Floats | None = None) -> Self:
        weights = np.ones(X.shape[0]) if sample_weight is None else sample_weight
        shares: Floats = np.eye(self.n_components)[self._seeded(X)]
        length = 0.0
        for _ in range(self.max_iter):
            before, length = length, self._maximise(X, shares * (weights / weights.sum())[:, None])
            if length - before <= self.tol * length:
                break
            shares = self.predict_proba(X)
        return self

    def predict_proba(self, X: Sparse) -> Floats:
        return np.asarray(softmax(np.log(self.weights_) + self.concentration_ * (X @ self.means_.T), axis=1))

    def _seeded(self, X: Sparse) -> Ints:
        """Each row's nearest seed. Seeds are rows, drawn far apart as in k-means++."""
        chance = np.random.default_rng(self.random_state)
        cosines = np.zeros((X.shape[0], self.n_components))
        for component in range(self.n_components):
            distances = (1 - cosines.max(axis=1)).clip(_TINY) ** 2
            chosen = np.arange(X.shape[0]) == chance.choice(X.shape[0], p=distances / distances.sum())
            cosines[:, component] = X @ (X.T @ chosen)
        return np.asarray(cosines.argmax(axis=1))

    def _maximise(self, X: Sparse, shares: Floats) -> float:
        """The M step. Returns the mean resultant length, which rises as the fit improves."""
        sums = (X.T @ shares).T
        lengths = np.linalg.norm(sums, axis=1)
        self.weights_ = shares.sum(axis=0).clip(_TINY)
        self.means_ = sums / lengths.clip(_TINY)[:, None]
        length = float(lengths.sum().clip(_TINY, 1 - 1e-6))
        self.concentration_ = length * (X.shape[1] - length**2) / (1 - length**2)  # the usual closed-form estimate
        return length
