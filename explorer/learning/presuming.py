"""Completes a labelling that says only what some documents have.

Most of an accession is about none of a sheet's rubrics, and a learner that has seen only the labelled documents does
not know that. So each unlabelled document is presumed to have a rubric or to lack it, and the learners then see both
kinds of text. Presumptions only teach: they are never stored or shown.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from explorer.arrays import Bools, Floats, Sparse
from explorer.learning.evidence import Evidence
from explorer.learning.features import Features
from explorer.learning.settings import Settings
from explorer.text.corpus import Corpus

FEWEST_UNLABELLED = 30  # documents; fewer say too little of what else there is
# The rest were chosen on sheets drawn from the training splits of four corpora.
DIMENSIONS = 100  # latent semantic ones, in which a few examples reach documents that use other words
RIDGE = 20.0
WORD_SHARE = 0.5  # of the likeness by plain words, which keeps the rare ones that those dimensions lose
# Scores are in standard deviations over the median document.
STANDS_OUT, SURELY_STANDS_OUT = 2.3, 2.8
ALIKE = 0.7  # of a typical labelled document's score
USUAL_SCORE, USUAL_WEIGHT = 3.0, 4  # what that is taken to be, and for how many labels, before any is seen
PRECISION = 0.8  # among the documents that score over a typical labelled one
OWN_RATE_LABELS = 30  # with so many, a rubric's own rate of labelling counts as much as the whole sheet's
RIVAL_SHARE = 0.25  # of what a rubric's score lacks to its best rival's
FILED_HANDICAP = 1.5  # whoever gave a document another rubric would mostly have given it this one too


def with_presumptions(corpus: Corpus, evidence: Sequence[Evidence]) -> list[Evidence]:
    """The same evidence, with `presumed` set for the rubrics whose labels leave most documents open."""
    filed = np.any([np.zeros(len(corpus), bool), *(one.labels > 0 for one in evidence if one.is_labelled)], axis=0)
    open_ones = [one for one in evidence if one.is_labelled and _is_open(one, filed)]
    if not open_ones:
        return list(evidence)
    labels = np.column_stack([one.labels for one in open_ones])
    for column, one in enumerate(open_ones):
        labels[np.setdiff1d(one.rejected[:, 0], np.flatnonzero(one.labels)), column] = -1
    elsewhere = np.column_stack([filed & ~_in_line(one, evidence) for one in open_ones])
    likely, languages = np.zeros(labels.shape, bool), np.array(corpus.languages)
    vectors = Features.fit(corpus, Settings()).document_vectors(corpus)
    # Languages share no words, so one would only blur another's dimensions and its scale of scores.
    for language in np.unique(languages):
        rows = np.flatnonzero((languages == language) & (np.diff(vectors.indptr) > 0))
        columns = np.flatnonzero((labels[rows] > 0).any(axis=0))
        if len(rows) >= FEWEST_UNLABELLED and len(columns):
            cells = np.ix_(rows, columns)
            scores = _held_out_scores(vectors[rows], labels[cells] > 0) - FILED_HANDICAP * elsewhere[cells]
            scores -= RIVAL_SHARE * _shortfall(scores, labels[cells] > 0)
            likely[cells] = scores > _levels(scores, labels[cells] > 0, labels[cells] == 0)
    presumed = np.where(labels == 0, np.where(likely, 1, -1), labels).astype(np.int8)
    completed = {one.rubric: replace(one, presumed=column) for one, column in zip(open_ones, presumed.T, strict=True)}
    return [completed.get(one.rubric, one) for one in evidence]


def _is_open(evidence: Evidence, filed: Bools) -> bool:
    """Documents that nobody has looked at outnumber those that show what the rubric is not."""
    untouched = int(np.sum((evidence.labels == 0) & ~filed))
    contrasts = int(np.sum(evidence.labels < 0)) or int(np.sum(filed & (evidence.labels == 0))) // 2
    return untouched >= max(FEWEST_UNLABELLED, contrasts)


def _in_line(rubric: Evidence, evidence: Sequence[Evidence]) -> Bools:
    """The documents that have the rubric or one of its ancestors."""
    line = {rubric.rubric, *rubric.ancestors}
    return np.asarray(np.any([one.labels > 0 for one in evidence if one.rubric in line], axis=0))


def _held_out_scores(vectors: Sparse, labelled: Bools) -> Floats:
    """Documents by rubrics: how like the labelled ones each is, by a model that was not told its own label."""
    from sklearn.utils.extmath import randomized_svd

    vectors = vectors[:, np.unique(vectors.indices)]
    directions, sizes, _ = randomized_svd(vectors, min(DIMENSIONS, len(labelled) // 3), n_iter=2, random_state=0)
    latent = directions * sizes
    latent /= np.linalg.norm(latent, axis=1, keepdims=True).clip(1e-9)
    latent -= latent.mean(axis=0)
    targets = (labelled - labelled.mean(axis=0)).astype(np.float32)
    solver = np.linalg.solve(latent.T @ latent + RIDGE * np.eye(latent.shape[1]), latent.T)
    # Ridge regression gives leave-one-out predictions exactly, from the weight that each target has in its own fit.
    leverage = (latent * solver.T).sum(axis=1, keepdims=True)
    by_subject = (latent @ (solver @ targets) - leverage * targets) / (1 - leverage)
    by_words = vectors @ (vectors.T @ targets) - targets  # a vector's likeness to itself is one
    return _standard(_standard(by_subject) + WORD_SHARE * _standard(by_words))


def _shortfall(scores: Floats, labelled: Bools) -> Floats:
    """How far each score is under that of the document's best rubric, the less if labels give the two together."""
    together = labelled.T.astype(np.float32) @ labelled
    sizes = np.diag(together)
    rivalry = 1 - together / np.minimum.outer(sizes, sizes)
    return np.asarray((scores.max(axis=1, keepdims=True) - scores) * rivalry[scores.argmax(axis=1)])


def _standard(scores: Floats) -> Floats:
    return np.asarray((scores - np.median(scores, axis=0)) / scores.std(axis=0).clip(1e-9))


def _levels(scores: Floats, labelled: Bools, unknown: Bools) -> Floats:
    """For each rubric, the score over which a document probably has it: a mean of three estimates that err apart.

    The first counts. Half of the rubric's documents score over a typical labelled one, which tells how many there
    are; and one sheet labels about the same share of each rubric, which steadies that figure for the rare ones.
    """
    given = labelled.sum(axis=0)
    typical = ((scores * labelled).sum(axis=0) + USUAL_SCORE * USUAL_WEIGHT) / (given + USUAL_WEIGHT)
    log_rates = np.log(2 * PRECISION * (np.sum(unknown & (scores > typical), axis=0) + 1) / given)
    trust = given / (given + OWN_RATE_LABELS)
    hidden = given * np.exp(trust * log_rates + (1 - trust) * np.average(log_rates, weights=np.sqrt(given)))
    ranked = -np.sort(-np.where(unknown, scores, scores.min()), axis=0)
    by_count = ranked[np.round(hidden).astype(int).clip(1, len(scores) - 1), np.arange(len(given))]
    by_spread = np.minimum(STANDS_OUT, typical)
    # Labels given to the top of a list make the rest look unlike them, so there is a level that always suffices.
    return np.minimum((2 * by_count + ALIKE * typical + by_spread) / 4, SURELY_STANDS_OUT)  # type: ignore[no-any-return]
