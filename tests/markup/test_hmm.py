from itertools import pairwise, product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from explorer.arrays import offsets
from explorer.markup.hmm import TRANSITIONS, viterbi


def likelihoods(paths, emissions):
    return TRANSITIONS[paths[:, :-1], paths[:, 1:]].prod(1) * emissions[paths, np.arange(paths.shape[1])].prod(1)


@given(st.lists(st.integers(0, 6), min_size=1, max_size=4), st.integers(0, 1000))
def test_viterbi_finds_what_brute_force_does(lengths, seed):
    bounds = offsets(lengths)
    emissions = np.random.default_rng(seed).uniform(0.01, 1, (4, bounds[-1], 2)) ** 3
    path = viterbi(np.log(emissions), bounds)
    for (first, stop), rubric in product(pairwise(np.unique(bounds)), range(2)):
        own, every = emissions[:, first:stop, rubric], np.array(list(product(range(4), repeat=stop - first)))
        found = likelihoods(path[None, first:stop, rubric], own)
        assert found.item() / likelihoods(every, own).max() == pytest.approx(1)
