"""Learns a rubric's clause scorer from any mix of evidence.

What people have placed is taken as it is. The rest is guessed, and the guesses improve with the scorer: the best
clause of each labelled document stands for its label, and the best of the unlabelled text join a few examples.
Guesses are made with held-out scores, or each would only confirm itself.
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from scipy import sparse

from explorer.arrays import Bools, Floats, Ints, Sparse
from explorer.learning.auto import wording
from explorer.learning.auto.lesson import Lesson
from explorer.learning.auto.material import Material
from explorer.learning.auto.planes import deal, fit_planes

FOLDS = 5
GUESSING_FOLDS = 2
RANDOM_NEGATIVES = 2000
HARD_NEGATIVES = 1000
MOST_POSITIVES = 3000
COST = 0.1
WEAK_COST = 0.03
ENOUGH = 30  # examples, past which guesses add nothing
SUREST = (0.4, 0.6, 0.8, 0.9)  # the share of labelled documents whose best clause is trusted, round by round
GUESSES = 20
GUESS_WEIGHT = 0.3
NAME_WEIGHT = 1.0
NAME_SEED = 1.0
SPARED = 3
ROUNDS = 2


@dataclass(frozen=True)
class Found:
    weights: Floats
    scores: Floats  # of each clause, by a model that did not see it
    chosen: Ints  # the clauses that served as positives


def search(material: Material, lesson: Lesson, hint: Floats | None) -> Found | None:
    """`hint` is the weights of an ancestor to lean on. None if nothing points anywhere."""
    phrases = wording.phrases(material.corpus, material.vocabulary, lesson.evidence)
    scores = material.scores(_seed(material, lesson, phrases, hint))
    guessing = len(lesson.bags) > lesson.examples / 4 or (lesson.examples < ENOUGH and lesson.unknown.any())
    rounds = SUREST if guessing and len(lesson.bags) else SUREST[-ROUNDS:] if guessing else SUREST[-1:]
    order = np.random.default_rng(0).permutation(len(material))
    for surest in rounds:
        guesses = _guess(material, lesson, scores, surest) if guessing else np.empty(0, np.int64)
        chosen = np.concatenate([order[lesson.positive[order]][:MOST_POSITIVES], guesses])
        if not len(chosen):
            return None
        others = _negatives(material, lesson, scores, chosen, order)
        count = FOLDS if surest == rounds[-1] else GUESSING_FOLDS
        found = _fit(material, lesson, phrases, chosen, others, count)
        scores = found.scores
    return found


def _seed(material: Material, lesson: Lesson, phrases: Sparse, hint: Floats | None) -> Floats:
    """A first direction: the sum of what each kind of evidence points at."""
    idf = material.idf

    def unit(vector: Floats) -> Floats:
        return vector / max(float(np.linalg.norm(vector)), 1e-9)

    def mean(chosen: Bools) -> Floats:
        own = material.rows(np.flatnonzero(chosen)).sum(axis=0) / max(np.count_nonzero(chosen), 1)
        return unit(own * idf)

    seed = NAME_SEED * unit(phrases.sum(axis=0) * idf)
    if lesson.examples:
        seed += min(lesson.examples, 9) ** 0.5 * mean(lesson.positive)
    if lesson.matched.any():
        seed += mean(lesson.matched)
    if hint is not None:
        seed += unit(hint / idf)
    if len(lesson.bags):
        seed += _telling_terms(material, lesson)
    return (seed * idf).astype(np.float32)


def _telling_terms(material: Material, lesson: Lesson) -> Floats:
    """The features that more documents with the rubric hold than others do; shorter if there are few to compare."""
    labels = lesson.evidence.labels
    having, lacking = labels > 0, labels < 0 if np.any(labels < 0) else labels == 0
    sides = np.stack([having, lacking], axis=1).astype(np.float32)
    counts = material.presence.T @ sides
    overall = (counts.sum(axis=1, keepdims=True) + 0.5) / (sides.sum() + 1)
    inside, outside = ((counts + overall) / (sides.sum(axis=0) + 1)).T
    divergence = inside * np.log(inside / outside) + (1 - inside) * np.log((1 - inside) / (1 - outside))
    direction = np.where(inside > outside, divergence, 0) ** POWER
    direction[direction < np.sort(direction)[-min(TOP, len(direction))]] = 0
    fewer = sides.sum(axis=0).min()
    return direction / max(float(np.linalg.norm(direction)), 1e-9) * KL * fewer / (fewer + 10)


POWER = 2
TOP = 1000
KL = 2


def _guess(material: Material, lesson: Lesson, scores: Floats, surest: float) -> Ints:
    open_scores = np.where(lesson.unknown & ~material.clauses.is_heading, scores, -np.inf)
    best = material.layout.best(open_scores)
    peaks = np.flatnonzero((open_scores == best[material.documents]) & (open_scores > scores.min(initial=0)))
    peaks = peaks[np.diff(material.documents[peaks], prepend=-1) > 0]
    peaks = peaks[np.argsort(-scores[peaks], kind="stable")]
    in_bag = np.isin(material.documents[peaks], lesson.bags)
    witnesses = peaks[in_bag][: int(np.ceil(surest * len(lesson.bags)))]
    wanted = GUESSES if len(witnesses) + lesson.examples < ENOUGH else 0
    matches = np.flatnonzero(lesson.matched)
    matches = matches[np.argsort(-scores[matches], kind="stable")[: wanted and MOST_POSITIVES]]
    free = peaks[~in_bag]
    return np.unique(
        np.concatenate([witnesses, matches, free[: 0 if len(matches) else min(wanted, (len(free) + 2) // 3)]])
    )


def _negatives(material: Material, lesson: Lesson, scores: Floats, chosen: Ints, order: Ints) -> Ints:
    """The rejected, the hardest of the known negatives, and a random sample, which unknown text fills up."""
    known = order[lesson.negative[order]]
    hard = (
        known[np.argpartition(-scores[known], HARD_NEGATIVES)[:HARD_NEGATIVES]]
        if len(known) > HARD_NEGATIVES
        else known
    )
    sample = known[:RANDOM_NEGATIVES]
    if len(known) < 2 * RANDOM_NEGATIVES:
        unknown = order[lesson.unknown[order]]
        unknown = unknown[~np.isin(unknown, chosen)]
        spared = np.argsort(-scores[unknown], kind="stable")[: min(int(SPARED * len(chosen)), len(unknown) // 10)]
        sample = np.concatenate([sample, np.delete(unknown, spared)[:RANDOM_NEGATIVES]])
    return np.unique(np.concatenate([np.flatnonzero(lesson.rejected), hard, sample]))


REJECTED_WEIGHT = 10


def _fit(material: Material, lesson: Lesson, phrases: Sparse, chosen: Ints, others: Ints, count: int) -> Found:
    wanted = np.zeros(len(material), bool)
    wanted[chosen] = True
    anchors = lesson.positive if lesson.examples > 1 else wanted
    several = len(np.unique(material.documents[anchors])) > 1
    folds = deal(material.documents if several else np.arange(len(material)), anchors, count)
    clauses = np.concatenate([chosen, others])
    lengths = np.sqrt(np.diff(phrases.indptr), dtype=np.float32)
    # The name and the description are positives in every fold, and an empty text is a negative.
    nothing = sparse.csr_array((1, len(material.vocabulary)), dtype=np.float32)
    named = sparse.diags_array(NAME_LENGTH / lengths) @ phrases
    rows, back = material.expand(sparse.vstack([material.rows(clauses), named, nothing], format="csr"))
    guess = 1.0 if len(lesson.bags) else GUESS_WEIGHT
    weights = np.select([lesson.positive, lesson.rejected, wanted], [1.0, REJECTED_WEIGHT, guess], 1.0)[clauses]
    planes = fit_planes(
        rows,
        np.concatenate([wanted[clauses], np.ones(len(lengths), bool), [False]]),
        np.concatenate([weights, np.full(len(lengths), NAME_WEIGHT), [1.0]]),
        np.concatenate([folds[clauses], np.full(len(lengths) + 1, -1)]),
        count,
        COST if lesson.reviewed.any() else WEAK_COST,
    )
    directions = back @ planes[:-1]
    scores = material.scores(directions)[np.arange(len(material)), folds]
    return Found(directions.mean(axis=1), scores, chosen)


NAME_LENGTH = 0.6
