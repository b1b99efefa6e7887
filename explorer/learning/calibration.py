"""Any classifier's scores to probabilities, learned from held-out documents."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.special import expit

from explorer.arrays import Floats
from explorer.learning.logistic import fit_logistic
from explorer.learning.summary import scarcity

# The log odds are linear in: 1, the score, the best rival's score, and how far the score falls short of that.
# Scores are first scaled so that a usual negative is 0 and a usual positive 1. With few documents the prior decides.
PRIOR = np.array([-2.5, 4.0, -0.5, 2.5])
SHARED_PULL = 15.0  # of the prior on the curve that all rubrics share
OWN_PULL = 1.5  # of that curve on each rubric's own
# Log odds that a rubric with few examples gains in a document where it has no better rival, if every document has some
# rubric. In a big scheme no heading is sure of itself, and the likeliest one is still worth suggesting.
LEADER_GAIN = 1.5
SHARED_SAMPLE = 400_000  # pairs of a document and a rubric; four numbers need no more


@dataclass(frozen=True)
class Calibration:
    parents: list[int]  # each column's nearest ancestor among the columns, or -1
    scale: Floats  # the mean score of negatives, and the gap from there to that of positives
    curves: Floats  # rubrics by the four coefficients
    gains: Floats  # what each rubric gains where it leads

    @classmethod
    def fit(cls, scores: Floats, stances: Floats, parents: list[int]) -> Calibration:
        """`scores` are held-out, documents by rubrics, and NaN where there is none."""
        having_some = np.count_nonzero((stances > 0).any(axis=1)) / max(len(stances), 1)
        gains = LEADER_GAIN * having_some**2 * np.array([scarcity(n) for n in np.sum(stances > 0, axis=0)])
        stances = np.where(np.isnan(scores), 0, stances)
        positives, negatives = scores[stances > 0], scores[stances < 0]
        usual = negatives.mean() if len(negatives) else 0
        gap = max(positives.mean() - usual, negatives.std()) if len(positives) and len(negatives) else 1
        draft = cls(parents, np.array([usual, max(gap, 1e-3)], np.float32), np.empty(0), np.empty(0))
        terms = draft._terms(np.where(np.isnan(scores), usual, scores))
        step = stances.size // SHARED_SAMPLE + 1
        # Every positive, and every so many negatives standing for those between them.
        sampled = np.where(stances > 0, stances, 0)
        sampled[::step] += step * stances[::step].clip(max=0)
        shared = _logistic(terms, sampled, PRIOR, SHARED_PULL)
        curves = [_logistic([t[:, c] for t in terms], stances[:, c], shared, OWN_PULL) for c in range(len(parents))]
        return cls(parents, draft.scale, np.array(curves, np.float32), gains.astype(np.float32))

    def probabilities(self, scores: Floats, *, whole: bool = False) -> Floats:
        """A rubric is at least as likely as any of its descendants. `whole` says that these are whole documents."""
        scaled, rival, shortfall = self._terms(scores)
        bias, by_own, by_rival, by_shortfall = self.curves.T
        odds = bias + by_own * scaled + by_rival * rival + by_shortfall * shortfall
        if whole:
            odds += self.gains * (scaled > rival)
        return self._raised(expit(odds))

    def _terms(self, scores: Floats) -> list[Floats]:
        scaled = (scores - self.scale[0]) / self.scale[1]
        rival = self._rivals(scaled)
        return [scaled, rival, np.minimum(scaled - rival, 0)]

    @cached_property
    def _families(self) -> list[tuple[int, list[int]]]:
        """Each parent with its children, from the top of the tree down."""
        children = defaultdict(list)
        for column, parent in enumerate(self.parents):
            children[parent].append(column)
        families = [(-1, children[-1])] if children else []
        for _, members in families:
            families += [(member, children[member]) for member in members if member in children]
        return families

    def _raised(self, values: Floats) -> Floats:
        """Each column's maximum over itself and its descendants."""
        values = values.copy()
        for parent, children in reversed(self._families[1:]):
            values[:, parent] = values[:, [parent, *children]].max(axis=1)
        return values

    def _rivals(self, scores: Floats) -> Floats:
        """The best score, 0 at least, among the rubrics that are neither ancestors nor descendants."""
        branches, rivals, rows = self._raised(scores), np.zeros_like(scores), np.arange(len(scores))
        for parent, children in self._families:
            siblings = branches[:, children].clip(0)
            leaders = siblings.argmax(axis=1)
            best = np.repeat(siblings[rows, leaders][:, None], len(children), axis=1)
            siblings[rows, leaders] = 0
            best[rows, leaders] = siblings.max(axis=1)
            rivals[:, children] = best if parent < 0 else np.maximum(best, rivals[:, [parent]])
        return rivals


def _logistic(terms: list[Floats], stances: Floats, prior: Floats, pull: float) -> Floats:
    used = stances != 0
    features = np.column_stack([np.ones(used.sum()), *(term[used] for term in terms)])
    return fit_logistic(features, (stances[used] > 0) * 1.0, np.abs(stances[used]), prior, np.full(len(prior), pull))
