"""The statistics of "What did we miss?": two random samples, of the documents found and of the rest."""

import math
import random
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from explorer.arrays import Floats, Ints

TAIL = 0.025  # on each side of a 95% interval
FOUND_SAMPLE = 30  # hits are common, and so many count them well enough
USUAL_PRECISION = 0.8
_GROWTH = 1.15  # from one size of sample that is tried to the next
_STEPS = 1000  # quantiles of each count that recall's limits are taken over; one is a 25th of a tail


@dataclass(frozen=True)
class Interval:
    value: float
    low: float
    high: float


@dataclass(frozen=True)
class Estimate:
    precision: Interval | None  # the share of found documents that have the rubric
    missed: Interval | None  # the share of the others that have it
    recall: Interval | None


def draw(found: Sequence[int], not_found: Sequence[int], size_found: int, size_not_found: int, seed: int) -> list[int]:
    """Both samples, mixed so that the order says nothing. A group smaller than its sample is taken whole."""
    chance = random.Random(seed)
    groups = ((found, size_found), (not_found, size_not_found))
    chosen = [document for group, size in groups for document in chance.sample(sorted(group), min(size, len(group)))]
    chance.shuffle(chosen)
    return chosen


def estimate(
    found_total: int, found_judged: int, found_right: int, other_total: int, other_judged: int, other_right: int
) -> Estimate:
    """`right` counts the judged documents that have the rubric, in either group."""
    found, other = _Sample(found_total, found_judged, found_right), _Sample(other_total, other_judged, other_right)
    return Estimate(found.share(), other.share(), _recall(found, other))


@dataclass(frozen=True)
class _Sample:
    total: int
    judged: int
    right: int

    def __post_init__(self) -> None:
        if not 0 <= self.right <= self.judged <= self.total:
            raise ValueError(f"Impossible counts: {self}")

    def share(self) -> Interval | None:
        if not self.judged:
            return None
        low, high = self.fewest(np.array([TAIL]))[0], self.most(np.array([TAIL]))[0]
        value = self.right / self.judged
        return Interval(value, min(value, float(low / self.total)), max(value, float(high / self.total)))

    def fewest(self, risks: Floats) -> Ints:
        """Exact lower confidence limits for how many of the whole group have the rubric.

        Inverting the hypergeometric test gives the quantiles of this beta-binomial distribution.
        """
        from scipy.stats import betabinom

        unseen = self.total - self.judged
        if not self.right or not unseen:
            return np.full(len(risks), self.right)
        chances = betabinom.pmf(np.arange(unseen + 1), unseen, self.right, self.judged - self.right + 1)
        return self.right + np.searchsorted(np.cumsum(chances), risks)

    def most(self, risks: Floats) -> Ints:
        return self.total - _Sample(self.total, self.judged, self.judged - self.right).fewest(risks)


def _recall(found: _Sample, other: _Sample) -> Interval | None:
    """Melds the exact limits: few hits against many misses for the low end, and the reverse for the high one."""
    if any(sample.total and not sample.judged for sample in (found, other)) or not found.right + other.right:
        return None
    hits, misses = (sample.total * sample.right / max(sample.judged, 1) for sample in (found, other))
    risks = (np.arange(_STEPS) + 0.5) / _STEPS
    low = np.quantile(_shares(found.fewest(risks), other.most(risks)), TAIL, method="lower")
    high = np.quantile(_shares(found.most(risks), other.fewest(risks)), 1 - TAIL, method="higher")
    value = hits / (hits + misses)
    return Interval(value, min(value, float(low)), max(value, float(high)))


def _shares(hits: Ints, misses: Ints) -> Floats:
    return hits[:, None] / (hits[:, None] + misses)


def sample_sizes(found_total: int, other_total: int, wanted: float) -> tuple[int, int]:
    """How many of each group to judge, so as to show that recall is at least `wanted`.

    That is if the true recall lies halfway from there to all: nearer the mark, no sample of a sane size can show it.
    """
    in_found = min(found_total, FOUND_SAMPLE)
    right = round(USUAL_PRECISION * in_found)
    true_recall = (1 + wanted) / 2
    misses = USUAL_PRECISION * found_total * (1 - true_recall) / true_recall
    size = FOUND_SAMPLE
    while size < other_total:
        seen = min(math.ceil(misses * size / other_total), size)
        recall = estimate(found_total, in_found, right, other_total, size, seen).recall
        if recall and recall.low >= wanted:
            break
        size = math.ceil(size * _GROWTH)
    return in_found, min(size, other_total)
