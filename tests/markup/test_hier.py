from itertools import combinations
from math import log2

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from explorer.markup.hier import cover


def fragments(*bounds):
    return [pair for level in cover(np.array(bounds)) for pair in np.column_stack(level).tolist()]


@given(st.integers(1, 70))
def test_the_cover_theorem(sentences):
    """Every fragment has one in the cover that differs from it by at most half of its length."""
    firsts, stops = np.array(fragments(0, sentences)).T
    assert len(firsts) < 3 * sentences + log2(sentences)
    assert [0, sentences] in fragments(0, sentences)
    for first, stop in combinations(range(sentences + 1), 2):
        shared = (np.minimum(stops, stop) - np.maximum(firsts, first)).clip(0)
        assert (stops - firsts + stop - first - 2 * shared).min() <= (stop - first) / 2


@given(st.integers(0, 20), st.integers(0, 20))
def test_no_fragment_spans_two_documents(one, other):
    assert sorted(fragments(0, one, one + other)) == sorted(
        fragments(0, one) + [[first + one, stop + one] for first, stop in fragments(0, other)]
    )
