"""Hierarchical cover: a sentence is scored by the fragments of 1, 2, 4... sentences that hold it."""

from collections.abc import Iterator

import numpy as np

from explorer.arrays import Floats, Ints, offsets, owners, ranges
from explorer.learning.settings import Settings
from explorer.learning.vocabulary import summed
from explorer.markup.fragments import Fragments


def cover(bounds: Ints) -> Iterator[tuple[Ints, Ints]]:
    """The firsts and stops of each level's fragments, for documents with these sentence bounds.

    Level t has fragments of 2^t sentences that start every 2^(t-1), up to the level that spans the document.
    """
    lengths = np.diff(bounds)
    yield np.arange(bounds[-1]), np.arange(bounds[-1]) + 1
    step = 1
    while step < lengths.max(initial=0):
        counts = ((lengths - 1) // step).clip(0)  # the last fragment is the first to reach the end
        documents = owners(offsets(counts))
        firsts = bounds[documents] + step * ranges(np.zeros_like(counts), counts)
        yield firsts, np.minimum(firsts + 2 * step, bounds[documents + 1])
        step *= 2


def scores(text: Fragments, settings: Settings) -> Floats:
    pooled = np.zeros((text.corpus.sentence_count, len(text.models.rubrics)), np.float32)
    holders = np.zeros(len(pooled), np.float32)
    pool = np.add if settings.hier_pooling == "mean" else np.maximum
    for firsts, stops in cover(text.corpus.document_sentences):
        level = text.classify(summed(text.counts, firsts, stops))
        for half in slice(0, None, 2), slice(1, None, 2):  # every other fragment: these do not overlap
            held = ranges(firsts[half], stops[half])
            pooled[held] = pool(pooled[held], np.repeat(level[half], (stops - firsts)[half], axis=0))
            holders[held] += 1
    return pooled / holders[:, None] if settings.hier_pooling == "mean" else pooled
