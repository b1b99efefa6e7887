"""Rules in disjunctive normal form: `governed AND laws OR jurisdiction`."""

from explorer.arrays import Bools, Floats, Sparse
from explorer.learning.classifiers.base import Arrays
from explorer.learning.classifiers.conditions import ConditionClassifier, clause_arrays, telling_terms


class Rules(ConditionClassifier):
    @staticmethod
    def learn(vectors: Sparse, positive: Bools, weights: Floats) -> Arrays:
        from explorer.learning.classifiers.covering import SequentialCovering

        terms, present = telling_terms(vectors, positive)
        learner = SequentialCovering().fit(present, positive, weights)
        return clause_arrays([[(term, True) for term in rule] for rule in learner.rules_], terms, learner.precisions_)
