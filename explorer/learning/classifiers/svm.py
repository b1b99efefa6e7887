"""A linear support vector machine, on terms scaled by how well each tells the classes apart."""

import numpy as np
from scipy import sparse

from explorer.arrays import Bools, Floats, Sparse
from explorer.learning.classifiers.base import Arrays
from explorer.learning.classifiers.linear import Linear, plane
from explorer.learning.summary import scarcity

# All were chosen on held-out training documents of four corpora.
COST = 0.5
BALANCE = 0.5  # 0 leaves the classes as they are; 1 gives them equal weight
PRIOR_DOCUMENTS = 2  # added to each term's count, shared between the classes by their size
LEAST_CONTRAST = 0.3  # so that a term as common in both classes still counts
# With few examples a close fit, and a term's contrast, learn mostly chance. Then these apply.
FEW_COST, FEW_BALANCE, FEW_LEAST_CONTRAST = 0.05, 1.0, 3.0
TOLERANCE = 0.1  # liblinear's own default for its dual solver


class Svm(Linear):
    @staticmethod
    def learn(vectors: Sparse, positive: Bools, weights: Floats) -> Arrays:
        from sklearn.svm import LinearSVC

        few = scarcity(int(positive.sum()))
        cost, power, least = (
            few * for_few + (1 - few) * usual
            for for_few, usual in ((FEW_COST, COST), (FEW_BALANCE, BALANCE), (FEW_LEAST_CONTRAST, LEAST_CONTRAST))
        )
        scales = np.sqrt(least + _contrast(vectors, positive))
        values = vectors.data * scales.take(vectors.indices)
        to_unit_length = np.sqrt(len(positive) / max(values @ values, 1e-9))
        values *= to_unit_length
        balance = (weights[~positive].sum() / weights[positive].sum()) ** power
        svm = LinearSVC(C=cost, dual=True, tol=TOLERANCE, random_state=0)
        svm.fit(
            sparse.csr_array((values, vectors.indices, vectors.indptr), vectors.shape),
            positive,
            np.where(positive, balance, 1) * weights,
        )
        return plane(svm.coef_[0] * scales * to_unit_length, svm.intercept_[0])


def _contrast(vectors: Sparse, positive: Bools) -> Floats:
    """For each term, the size of the log ratio between the shares of the two classes that hold it."""
    everywhere = np.bincount(vectors.indices, minlength=vectors.shape[1])
    inside = np.bincount(vectors[positive].indices, minlength=vectors.shape[1])
    prior = PRIOR_DOCUMENTS / len(positive)
    ratio = (inside / positive.sum() + prior) / ((everywhere - inside) / (~positive).sum() + prior)
    return np.asarray(np.abs(np.log(ratio)))
