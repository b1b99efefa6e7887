import numpy as np
import pytest
from scipy.stats import hypergeom

from explorer.evaluation.recall import Estimate, Interval, draw, estimate, sample_sizes


def test_the_draw_is_repeatable_and_mixed():
    order = draw(range(20), range(100, 900), 50, 30, seed=1)
    assert (
        order == draw(range(20)[::-1], range(100, 900), 50, 30, seed=1) != draw(range(20), range(100, 900), 50, 30, 2)
    )
    assert len(set(order)) == 50
    assert set(range(20)) < set(order)
    assert max(order[:20]) >= 100


def test_a_census_is_exact():
    assert estimate(40, 40, 30, 100, 100, 10) == Estimate(*(Interval(x, x, x) for x in (0.75, 0.1, 0.75)))


def test_seeing_no_miss_does_not_prove_that_there_is_none():
    result = estimate(100, 50, 50, 10_000, 100, 0)
    assert (result.missed.value, result.recall.value, result.recall.high) == (0, 1, 1)
    assert result.missed.high == pytest.approx(0.036, abs=0.001)
    assert result.recall.low == pytest.approx(100 / 460, abs=0.01)


def test_what_cannot_be_known_is_not_given():
    assert estimate(10, 0, 0, 10, 0, 0) == Estimate(None, None, None)
    assert estimate(10, 5, 5, 10, 0, 0).recall is None
    assert estimate(10, 5, 0, 10, 5, 0).recall is None
    assert estimate(0, 0, 0, 10, 5, 1).recall == Interval(0, 0, 0)
    assert estimate(10, 5, 1, 0, 0, 0).recall == Interval(1, 1, 1)
    with pytest.raises(ValueError, match="Impossible"):
        estimate(10, 5, 6, 10, 5, 0)


@pytest.mark.parametrize("right", [0, 1, 7, 20])
def test_a_share_has_the_limits_of_the_hypergeometric_test(right):
    counts = np.arange(201)
    tails = np.minimum(hypergeom.cdf(right, 200, counts, 20), hypergeom.sf(right - 1, 200, counts, 20))
    plausible = counts[tails >= 0.025] / 200
    assert estimate(200, 20, right, 0, 0, 0).precision == Interval(right / 20, plausible[0], plausible[-1])


def test_the_recall_interval_covers_the_truth():
    covered = 0
    for a, b in np.ndindex(7, 7):
        recall = estimate(30, 6, a, 60, 6, b).recall
        if recall and recall.low <= 22 / 36 <= recall.high:
            covered += hypergeom.pmf(a, 30, 22, 6) * hypergeom.pmf(b, 60, 14, 6)
    assert covered >= 0.95


def test_a_higher_recall_takes_a_larger_sample_which_shows_it_when_nothing_is_missed():
    sizes = {wanted: sample_sizes(200, 1800, wanted) for wanted in (0.6, 0.9)}
    assert sizes[0.6][1] < sizes[0.9][1] < 1800
    assert all(estimate(200, a, a, 1800, b, 0).recall.low >= wanted for wanted, (a, b) in sizes.items())
