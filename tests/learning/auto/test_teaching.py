import numpy as np

from explorer.learning.auto import Summary
from explorer.learning.auto.teaching import choose
from explorer.text.corpus import tokenise

TEXTS = ["Ohio law governs.", "Books may be audited yearly.", "Books may be audited yearly!", "Goods go by road."]
CANDIDATES, SCORES = tokenise(TEXTS, ["en"] * 4), np.array([0.99, 0.4, 0.38, 0.01])


def test_the_doubtful_come_first_and_near_duplicates_once():
    assert choose(CANDIDATES, SCORES, Summary(cutoff=0.4), 5, 5, 10) == [1, 3, 0]


def test_the_likeliest_come_first_until_there_are_examples():
    assert choose(CANDIDATES, SCORES, Summary(cutoff=0.4), 0, 2, 1) == [0]


def test_no_candidates_give_no_questions():
    assert choose(tokenise([], []), np.empty(0), Summary(), 0, 0, 10) == []
