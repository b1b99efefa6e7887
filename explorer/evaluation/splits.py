"""Which documents teach and which are held out."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from explorer.arrays import Bools, Ints
from explorer.learning.documents import deal
from explorer.learning.evidence import Evidence
from explorer.text.corpus import Corpus

FOLDS = 3
ENOUGH_HELD_OUT = 300  # documents; once so many have been held out, further folds add little but waiting
BACKGROUND = 0.25  # of the words allowed, for documents of which nothing is known


@dataclass(frozen=True)
class Split:
    training: Ints
    held_out: Ints


def splits(corpus: Corpus, evidence: Sequence[Evidence], digests: Sequence[str], most_words: int) -> list[Split]:
    """Cross-validation over a sample of at most about `most_words`. Documents with equal digests stay on one side."""
    groups = np.unique(np.array(digests, str), return_inverse=True)[1]
    labels = np.column_stack([one.labels for one in evidence])
    reviewed = np.any([one.reviewed for one in evidence], axis=0)
    known = labels.any(axis=1) | reviewed
    lengths = np.diff(corpus.sentence_words[corpus.document_sentences])
    order = np.random.default_rng(0).permutation(len(corpus))
    order = order[np.argsort(~reviewed[order], kind="stable")]  # reviews are the scarcest evidence
    decided = _within(order, known, lengths, most_words)
    background = _within(order, ~known, lengths, BACKGROUND * most_words)
    folds, found = deal(labels[decided] > 0, groups[decided], FOLDS), []
    for fold in range(FOLDS):
        held_out = decided[folds == fold]
        rest = np.union1d(decided, background)
        found.append(Split(rest[~np.isin(groups[rest], groups[held_out])], held_out))
        if sum(len(split.held_out) for split in found) >= ENOUGH_HELD_OUT:
            break
    return [split for split in found if len(split.held_out) and len(split.training)]


def _within(order: Ints, wanted: Bools, lengths: Ints, words: float) -> Ints:
    chosen = order[wanted[order] & (lengths[order] > 0)]
    return np.sort(chosen[np.cumsum(lengths[chosen]) - lengths[chosen] < words])


def evidence_of(evidence: Sequence[Evidence], documents: Ints) -> list[Evidence]:
    """The evidence for `corpus.take(documents)`. The documents are in rising order."""

    def spans(table: Ints) -> Ints:
        kept = table[np.isin(table[:, 0], documents)]
        return np.column_stack([np.searchsorted(documents, kept[:, 0]), kept[:, 1:]])

    return [
        replace(
            one,
            labels=one.labels[documents],
            reviewed=one.reviewed[documents],
            confirmed=spans(one.confirmed),
            rejected=spans(one.rejected),
            matched=spans(one.matched),
        )
        for one in evidence
    ]
