"""Learns a person's corrections on top of a model that came from a rubric set.

The correction is a second scorer, fitted to what the first gets wrong and then added to it. Text that nobody has
judged is held to the old model's own answers, so what it knew stays.
"""

from __future__ import annotations

from dataclasses import replace

import numpy as np
from scipy import sparse
from scipy.special import expit

from explorer.arrays import Floats, Sparse
from explorer.learning.auto.context import steepness
from explorer.learning.auto.lesson import Lesson
from explorer.learning.auto.material import Material
from explorer.learning.auto.models import Model
from explorer.learning.auto.scorer import Scorer
from explorer.learning.auto.topics import MOST_TERMS, Topics
from explorer.learning.evidence import Evidence

FREEDOM = 4.0  # the prior variance, in logits, of the correction to a text
ANCHORS = 1000  # unjudged texts: this many of the best, and as many of the rest
ANCHOR_WEIGHT = 0.05
WITNESS_WEIGHT = 0.3  # the best clause of a labelled document is only a guess
SINGLE_WEIGHT = 2.0
MOST_JUDGED = 5000
_ITERATIONS = 40


def correct_clauses(material: Material, lesson: Lesson, base: Model) -> Model:
    scores = material.scores(base.scorer.over(material.vocabulary)) + np.float32(base.scorer.bias)
    order = np.argsort(-scores, kind="stable")
    unknown = order[lesson.unknown[order]]
    _, firsts = np.unique(material.documents[unknown], return_index=True)
    witnesses = unknown[firsts][np.isin(material.documents[unknown[firsts]], lesson.bags)]
    single = lesson.positive | lesson.rejected
    spread = order[:: max(len(order) // ANCHORS, 1)]
    hardest = order[lesson.negative[order]][:MOST_JUDGED]
    rows = np.unique(np.concatenate([np.flatnonzero(single), witnesses, hardest, unknown[:ANCHORS], spread]))
    logits = material.layout.features(scores[:, None], rows, np.zeros_like(rows)) @ base.layer
    kinds = [single[rows], lesson.negative[rows], np.isin(rows, witnesses)]
    truth = np.select(kinds, [lesson.positive[rows], 0, 1], expit(logits))
    weights = np.select(kinds, [SINGLE_WEIGHT, 1, WITNESS_WEIGHT], ANCHOR_WEIGHT)
    vectors, back = material.expand(material.rows(rows))
    change = back @ _fit_change(vectors, logits, truth, weights) / steepness(base.layer)
    languages = set(material.languages(np.flatnonzero(lesson.positive)))
    return _changed(base, material.scorer(change, 0.0), languages)


def correct_sections(topics: Topics, evidence: Evidence, base: Model) -> Model:
    rows, documents, truth = topics.cases(evidence, np.flatnonzero(evidence.labels < 0))
    anchors = topics.documents[np.flatnonzero(evidence.labels == 0)[: 2 * ANCHORS]]
    rows = sparse.vstack([rows, anchors], format="csr")
    logits = rows @ base.scorer.over(topics.vocabulary) + base.scorer.bias
    weights = np.where(np.arange(len(logits)) < len(truth), SINGLE_WEIGHT, ANCHOR_WEIGHT)
    targets = np.concatenate([truth, expit(logits[len(truth) :])], dtype=np.float64)
    change = topics.scale * _fit_change(rows @ sparse.diags_array(topics.scale), logits, targets, weights)
    scorer = Scorer.strongest(topics.vocabulary, change, 0.0, np.sqrt(topics.spread), MOST_TERMS)
    return _changed(base, scorer, {topics.corpus.languages[d] for d in documents[truth].tolist()})


def _changed(base: Model, change: Scorer, languages: set[str]) -> Model:
    summary = replace(base.summary, languages=tuple(sorted(languages.union(base.summary.languages))))
    return replace(base, summary=summary, scorer=base.scorer.plus(change))


def _fit_change(rows: Sparse, logits: Floats, truth: Floats, weights: Floats) -> Floats:
    """Ridge logistic regression with the old logits as an offset, which scikit-learn cannot take."""
    from scipy.optimize import minimize

    def loss(change: Floats) -> tuple[float, Floats]:
        new = logits + rows @ change
        value = weights @ (np.logaddexp(0, new) - truth * new) + change @ change / (2 * FREEDOM)
        return value, rows.T @ (weights * (expit(new) - truth)) + change / FREEDOM

    options = {"maxiter": _ITERATIONS, "maxcor": 5, "ftol": 1e-4}
    return minimize(loss, np.zeros(rows.shape[1]), jac=True, method="L-BFGS-B", options=options).x  # type: ignore[no-any-return]
