"""Which passages to ask a person about."""

import numpy as np
from scipy.special import logit

from explorer.arrays import Floats
from explorer.learning.similarity import run_vectors
from explorer.learning.summary import Summary
from explorer.text.corpus import Corpus

DUPLICATE = 0.8  # the cosine from which two passages are the same question
VARIETY = 6.0  # logits that likeness to a passage already chosen costs
FIRST_EXAMPLES = 3  # until so many are confirmed, the likeliest passages help most


def choose(
    candidates: Corpus, scores: Floats, summary: Summary, confirmed: int, rejected: int, count: int
) -> list[int]:
    """Places in `candidates`, which has a document for each passage: the most useful questions first.

    Those are the ones that the model is least sure of, unlike each other. While answers have been mostly "no" it
    aims higher, and while they have been mostly "yes" lower, since the true boundary lies that way.
    """
    if not len(candidates):
        return []
    logits = logit(np.clip(scores, 1e-4, 1 - 1e-4))
    aim = logit(summary.cutoff) + np.log((rejected + 2) / (confirmed + 2))
    doubt = -np.abs(logits - (logits.max() if confirmed < FIRST_EXAMPLES else aim))
    bounds = candidates.document_sentences
    vectors = run_vectors(candidates, bounds[:-1], bounds[1:], bounds)
    likeness = np.zeros(len(candidates))
    chosen: list[int] = []
    while len(chosen) < count and likeness.min() < DUPLICATE:
        chosen.append(int(np.where(likeness < DUPLICATE, doubt - VARIETY * likeness, -np.inf).argmax()))
        likeness = np.maximum(likeness, vectors @ vectors[[chosen[-1]]].toarray()[0])
        likeness[chosen[-1]] = 1
    return chosen
