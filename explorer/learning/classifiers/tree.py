"""A decision tree that minimises entropy. Each node asks whether a term is present."""

from explorer.arrays import Bools, Floats, Sparse
from explorer.learning.classifiers.base import Arrays
from explorer.learning.classifiers.conditions import Clause, ConditionClassifier, clause_arrays, telling_terms

MOST_LEAVES = 40  # a person should be able to read a path


class TreeClassifier(ConditionClassifier):
    @staticmethod
    def learn(vectors: Sparse, positive: Bools, weights: Floats) -> Arrays:
        from sklearn.tree import DecisionTreeClassifier

        terms, present = telling_terms(vectors, positive)
        grower = DecisionTreeClassifier(criterion="entropy", max_leaf_nodes=MOST_LEAVES, random_state=0)
        tree = grower.fit(present, positive, weights).tree_
        prior = weights[positive].sum() / weights.sum()
        paths, shares = [], []
        waiting: list[tuple[int, Clause]] = [(0, [])]
        while waiting:
            node, path = waiting.pop()
            if tree.children_left[node] < 0:
                size = tree.weighted_n_node_samples[node]
                paths.append(path)
                shares.append((tree.value[node, 0, 1] * size + prior) / (size + 1))  # a small leaf is less sure
            else:
                waiting.append((tree.children_left[node], [*path, (tree.feature[node], False)]))
                waiting.append((tree.children_right[node], [*path, (tree.feature[node], True)]))
        return clause_arrays(paths, terms, shares)
