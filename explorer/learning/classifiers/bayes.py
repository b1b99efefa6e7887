"""Multinomial naive Bayes. The score is the log odds."""

import numpy as np

from explorer.arrays import Bools, Floats, Sparse
from explorer.learning.classifiers.base import Arrays
from explorer.learning.classifiers.linear import Linear, plane

SMOOTHING = 0.01  # the usual 1 swamps vectors of length one


class Bayes(Linear):
    @staticmethod
    def learn(vectors: Sparse, positive: Bools, weights: Floats, smoothing: float = SMOOTHING) -> Arrays:
        from sklearn.naive_bayes import MultinomialNB

        bayes = MultinomialNB(alpha=smoothing).fit(vectors, positive, weights)
        seen = bayes.feature_count_.any(axis=0)  # smoothing alone would credit an unseen term to the smaller class
        odds = np.diff(bayes.feature_log_prob_, axis=0)[0] * seen
        return plane(odds, np.diff(bayes.class_log_prior_)[0], most=len(odds))
