from itertools import product

import numpy as np
import pytest
from scipy import sparse
from scipy.special import expit
from scipy.stats import vonmises_fisher
from sklearn.base import clone

from explorer.learning.classifiers.base import ExplanationNames
from explorer.learning.classifiers.bayes import Bayes
from explorer.learning.classifiers.covering import SequentialCovering
from explorer.learning.classifiers.mixture import VonMisesFisherMixture
from explorer.learning.classifiers.rules import Rules
from explorer.learning.classifiers.svm import Svm
from explorer.learning.classifiers.tree import TreeClassifier
from explorer.learning.features import Features
from explorer.learning.settings import Settings
from explorer.text.corpus import tokenise

# Every combination of four words, twenty times; the class is `governed AND laws OR jurisdiction`.
PRESENT = np.array(list(product([False, True], repeat=4)) * 20)
TRUE = PRESENT[:, 0] & PRESENT[:, 1] | PRESENT[:, 2]
WORDING = ExplanationNames(["governed", "laws", "jurisdiction", "noise"].__getitem__, [])


def learned(kind, negatives=1000):
    return kind.fit(sparse.csr_array(PRESENT, dtype="f"), np.where(TRUE, 1.0, -1.0)[:, None], negatives, lambda: None)


def test_the_lectures_naive_bayes_example():
    texts = ["je pěkné počasí", "není velmi chladno", "je chladno", "není pěkné", "velmi chladno", "chladno"]
    corpus = tokenise(texts, ["cs"] * 6)
    features = Features.fit(corpus, Settings(word_forms="written", stop_words=False, fewest_documents=1))
    with np.errstate(divide="ignore"):  # unsmoothed, `počasí` rules the negative class out
        plane = Bayes.learn(features.sentence_counts(corpus), np.arange(6) < 2, np.ones(6), smoothing=0)
    question = features.sentence_counts(tokenise(["to není pěkné chladno"], ["cs"]))
    positive = expit(Bayes(len(features), [plane]).scores(question).item())
    assert (round(positive, 2), round(1 - positive, 2)) == (0.21, 0.79)


def test_the_mixture_recovers_known_directions():
    directions = np.linalg.qr(np.random.default_rng(0).normal(size=(20, 3)))[0].T
    sizes = [500, 300, 200]
    points = np.concatenate([vonmises_fisher(d, 80, seed=1).rvs(n) for d, n in zip(directions, sizes, strict=True)])
    mixture = clone(VonMisesFisherMixture(3)).fit(points)
    largest_first = np.argsort(-mixture.weights_)
    assert (mixture.means_[largest_first] * directions).sum(axis=1) == pytest.approx(1, abs=0.005)
    assert mixture.weights_[largest_first] == pytest.approx([0.5, 0.3, 0.2], abs=0.01)
    assert mixture.concentration_ == pytest.approx(80, rel=0.05)


def test_covering_finds_the_formula():
    assert (clone(SequentialCovering()).fit(PRESENT, TRUE).predict(PRESENT) == TRUE).all()
    assert [set(rule.split()) for rule in learned(Rules).describe(0, WORDING)] == [
        {"jurisdiction"},
        {"governed", "AND", "laws"},
    ]


def test_a_tree_explains_by_the_path_taken():
    tree = learned(TreeClassifier)
    assert ((tree.scores(sparse.csr_array(PRESENT, dtype="f"))[:, 0] > 0.5) == TRUE).all()
    (path,) = tree.explain(sparse.csr_array([[1.0, 1, 0, 1]]), 0, WORDING)
    assert set(path.split(" AND ")) == {"NOT jurisdiction", "governed", "laws"}


def test_a_share_of_the_negatives_is_enough():
    vectors = sparse.csr_array(PRESENT, dtype="f")
    svm = Svm.fit(vectors, np.where(PRESENT[:, 0] & PRESENT[:, 1], 1.0, -1.0)[:, None], 10, lambda: None)
    assert set(svm.describe(0, WORDING)[:2]) == {"governed", "laws"}
