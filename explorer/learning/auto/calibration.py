"""From held-out clause scores to probabilities and a cut-off.

The layer starts from coefficients that suit most rubrics, shifted to where the evidence puts a typical passage.
Clauses whose truth is known then move it.
"""

from __future__ import annotations

import numpy as np
from scipy.special import expit, logit

from explorer.arrays import Floats, Ints
from explorer.learning.auto.context import BIAS, CLAUSE_START, FEATURES, TOPIC_START
from explorer.learning.auto.lesson import Lesson
from explorer.learning.auto.logistic import best_cut, fit_logistic
from explorer.learning.auto.material import Material
from explorer.learning.auto.models import Model
from explorer.learning.auto.search import Found
from explorer.learning.auto.summary import Summary

CUTOFF = 0.35
SAMPLE = 3000
STIFFNESS = 0.5
FEWEST_TO_CALIBRATE = 10
EXAMPLE_QUANTILE = 0.5
BAG_QUANTILE = 0.3
FEW = 3
LEAST = 0.005  # the lowest probability that is worth storing
PU_STIFFNESS = 3.0
CUT_SHARE = 0.55


def scale(lesson: Lesson, scores: Floats, chosen: Ints) -> tuple[float, float]:
    """The score of ordinary text, and how far over it a typical passage lies."""
    ordinary = float(np.quantile(scores, 0.3))
    typical = float(np.median(scores[lesson.positive if lesson.examples >= FEW else chosen]))
    return ordinary, max(typical - ordinary, float(scores.std()), 1e-6)


class Sample:
    """The clauses that matter to the layer: all that score high or were judged singly, and some of the rest."""

    def __init__(self, material: Material, lesson: Lesson, scores: Floats) -> None:
        single = lesson.positive | lesson.rejected
        high = scores >= np.partition(scores, -min(SAMPLE, len(scores)))[-min(SAMPLE, len(scores))]
        stride = max(len(scores) // SAMPLE, 1)
        self.rows = rows = np.flatnonzero(single | high | (np.arange(len(scores)) % stride == 0))
        self.weights = np.where((single | high)[rows], 1.0, stride)
        self.scores = scores[rows]
        self.features = material.layout.features(scores[:, None], rows, np.zeros(len(rows), np.int64))
        self.documents = material.documents[rows]
        self.words = material.clauses.lengths[rows] * self.weights
        self.positive = lesson.positive[rows]


def calibrate(material: Material, lesson: Lesson, found: Found) -> Model:
    chosen = found.chosen
    ordinary, unit = scale(lesson, found.scores, chosen)
    scores = (found.scores - ordinary) / unit
    sample = Sample(material, lesson, scores)
    layer = _start(material, lesson, sample, chosen)
    stiffness = np.full(FEATURES, STIFFNESS)
    stiffness[BIAS] /= 5
    rows = sample.rows
    judged = lesson.reviewed[rows]
    whole = np.count_nonzero(judged & sample.positive)
    if lesson.rejected.any():
        judged = judged | sample.positive | lesson.rejected[rows]
    elif not whole:
        judged = judged & False
    if judged.any():
        layer = fit_logistic(
            sample.features[judged],
            sample.positive[judged] * 1.0,
            sample.weights[judged],
            layer,
            stiffness * (1 if whole else TEACH),
        )
    chances = expit(sample.features @ layer)
    cutoff, quality = CUTOFF, None
    if whole >= FEWEST_TO_CALIBRATE:
        own = lesson.reviewed[rows]
        right = sample.words * lesson.shares[rows]
        peak, quality = best_cut(chances[own], right[own], sample.words[own])
        expected = best_cut(chances[own], (chances * sample.words)[own], sample.words[own])[0]
        cutoff = {0: peak, 1: expected, 2: (peak + expected) / 2, 3: (peak + CUTOFF) / 2, 4: CUTOFF}[MODE]
    summary = Summary(
        scope="topic" if lesson.is_long else "clause",
        cutoff=round(cutoff, 3),
        floor=LEAST,
        calibrated=quality is not None,
        quality=quality,
        languages=tuple(sorted({material.corpus.languages[d] for d in material.documents[chosen].tolist()})),
        terms=material.wording.strongest(found.weights * material.counts[chosen].sum(axis=0) ** 0.5),
    )
    return Model(summary, material.scorer(found.weights / unit, -ordinary / unit), layer, gate(sample.scores, chances))


MODE = 2
TEACH = 4


def gate(scores: Floats, chances: Floats) -> float:
    """A score under which next to nothing becomes a candidate."""
    order = np.argsort(scores)
    mass = np.cumsum(chances[order] * (chances[order] >= LEAST))
    return min(float(scores[order[np.searchsorted(mass, 0.002 * mass[-1])]]), 0.5) - 0.05


def _start(material: Material, lesson: Lesson, sample: Sample, chosen: Ints) -> Floats:
    layer = (TOPIC_START if lesson.is_long else CLAUSE_START).copy()
    if lesson.examples >= FEW and PU_STIFFNESS and lesson.unknown.any():
        weights = np.where(
            sample.positive,
            lesson.examples / sample.positive.sum(),
            sample.weights * PU_NEG * lesson.examples / sample.weights.sum(),
        )
        stiffness = np.full(FEATURES, PU_STIFFNESS)
        stiffness[BIAS] = 0.01
        layer = fit_logistic(sample.features, sample.positive * 1.0, weights, layer, stiffness)
    logits = sample.features @ layer
    best = np.full(len(material.corpus), -np.inf)
    np.maximum.at(best, sample.documents, logits)
    if len(lesson.bags) >= max(lesson.examples, FEW):
        level = np.quantile(best[lesson.bags].clip(logits.min()), BAG_QUANTILE)
    elif lesson.examples >= FEW:
        level = np.quantile(logits[sample.positive], EXAMPLE_QUANTILE if not lesson.is_long else LONG_QUANTILE)
    else:
        level = np.median(logits[np.isin(sample.rows, chosen)])
    layer[BIAS] += logit(CUTOFF) - level + 1e-2
    return layer


PU_NEG = 3
LONG_QUANTILE = 0.3
