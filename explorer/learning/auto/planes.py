"""Linear SVMs, one a fold, so that every example also gets the score of a model that never saw it."""

import warnings

import numpy as np

from explorer.arrays import Bools, Floats, Ints, Sparse

TOLERANCE = 0.1  # liblinear's own default for the dual solver
ITERATIONS = 50  # of its passes; the ranking has settled long before


def deal_groups(groups: Ints, wanted: Bools, folds: int) -> Ints:
    """A fold for each item. A group stays together, and those that hold a wanted item are spread evenly."""
    rich = np.bincount(groups[wanted], minlength=groups.max(initial=0) + 1) > 0
    return (np.where(rich, np.cumsum(rich), np.cumsum(~rich)) % folds)[groups]


def fit_planes(
    rows: Sparse, truth: Bools, weights: Floats, folds: Ints, count: int, *, cost: float, balance: float
) -> Floats:
    """Features and then the intercept, by folds. The plane of fold k has not seen the rows of fold k.

    At a `balance` of 1 both classes weigh the same in all; at 0 each row has just its own weight. A fold whose
    absence would leave only one class is not left out.
    """
    import sklearn
    from sklearn.exceptions import ConvergenceWarning
    from sklearn.svm import LinearSVC

    rows = rows.astype(np.float64)
    svm = LinearSVC(C=cost, dual=True, tol=TOLERANCE, max_iter=ITERATIONS, random_state=0)
    planes = np.empty((rows.shape[1] + 1, count), np.float32)
    with warnings.catch_warnings(), sklearn.config_context(assume_finite=True, skip_parameter_validation=True):
        warnings.simplefilter("ignore", ConvergenceWarning)
        for fold in range(count):
            seen = folds != fold
            if not (truth[seen].any() and not truth[seen].all()):
                seen[:] = True
            classes, weight = truth[seen].astype(np.int64), weights[seen]
            svm.fit(rows[seen], classes, weight * (len(classes) / 2 / np.bincount(classes, weight))[classes] ** balance)
            planes[:-1, fold], planes[-1, fold] = svm.coef_[0], svm.intercept_[0]
    return planes
