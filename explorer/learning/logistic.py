"""Logistic regression that starts from given coefficients, and moves only as far as the evidence takes it."""

import numpy as np
from scipy.special import expit

from explorer.arrays import Floats

_STEPS = 25
_SETTLED = 1e-3


def fit_logistic(features: Floats, truth: Floats, weights: Floats, start: Floats, stiffness: Floats) -> Floats:
    """The likeliest coefficients under a normal prior: `start` is its mean, `stiffness` one over its variance.

    scikit-learn's can only shrink towards zero.
    """
    features, coefficients = features.astype(np.float64), start.astype(np.float64)

    def loss(tried: Floats) -> float:
        logits = features @ tried
        return float(weights @ (np.logaddexp(0, logits) - truth * logits) + stiffness @ (tried - start) ** 2 / 2)

    reached = loss(coefficients)
    for _ in range(_STEPS):
        chances = expit(features @ coefficients)
        slope = features.T @ (weights * (chances - truth)) + stiffness * (coefficients - start)
        curvature = (features.T * (weights * chances * (1 - chances))) @ features + np.diag(stiffness)
        step = np.linalg.solve(curvature, slope)
        while (again := loss(coefficients - step)) > reached and np.abs(step).max() > _SETTLED:
            step /= 2
        coefficients, reached = coefficients - step, again
        if np.abs(step).max() < 10 * _SETTLED:
            break
    return coefficients
