"""TextTiling: cut where the sentences before a gap least resemble those after it, then classify each segment."""

import numpy as np

from explorer.arrays import Bools, Floats, Ints
from explorer.learning.settings import Settings
from explorer.learning.vocabulary import summed, unit_rows
from explorer.markup.cohesion import topic_counts
from explorer.markup.fragments import Fragments, limits
from explorer.text.corpus import Corpus

DECIMALS = 4  # of the curve, so that rounding errors make no valleys


def scores(text: Fragments, settings: Settings) -> Floats:
    return text.by_segment(boundaries(text.corpus, settings))


def boundaries(corpus: Corpus, settings: Settings) -> Ints:
    """The first sentence of each segment, then the number of sentences."""
    return valleys(corpus, similarity(corpus, settings), settings)


def similarity(corpus: Corpus, settings: Settings) -> Floats:
    """For each sentence, the smoothed cosine across the gap before it. 0 for the first of a document."""
    counts, gaps, (firsts, stops) = topic_counts(corpus, settings), np.arange(corpus.sentence_count), limits(corpus)
    before = summed(counts, np.maximum(gaps - settings.tile_block, firsts), gaps)
    after = summed(counts, gaps, np.minimum(gaps + settings.tile_block, stops))
    cosines = unit_rows(before, before.data).multiply(unit_rows(after, after.data)).sum(axis=1)
    near, real = _around(corpus, settings.tile_smoothing)
    curve = (cosines[near] * real).sum(axis=0) / real.sum(axis=0).clip(1) * (gaps > firsts)
    return np.asarray(curve, np.float64).round(DECIMALS)


def valleys(corpus: Corpus, curve: Floats, settings: Settings) -> Ints:
    """Boundaries at the local minima of the curve that are at least as deep as their document's gaps are on average."""
    reach, documents = settings.tile_block, corpus.sentence_documents
    near, real = _around(corpus, reach)
    heights = np.where(real, curve[near], curve)
    depths = heights[:reach].max(axis=0) + heights[reach + 1 :].max(axis=0) - 2 * curve
    lowest = real[reach] & (heights[reach - 1] > curve) & (heights[reach + 1] >= curve) & real[reach + 1]
    count = np.bincount(documents, real[reach]).clip(1)
    mean = (np.bincount(documents, depths * real[reach]) / count)[documents]
    return np.union1d(corpus.document_sentences, np.flatnonzero(lowest & (depths >= mean)))


def _around(corpus: Corpus, reach: int) -> tuple[Ints, Bools]:
    """Offsets by gaps: the gaps within reach of each, and whether they lie inside the same document."""
    firsts, stops = limits(corpus)
    near = np.arange(corpus.sentence_count) + np.arange(-reach, reach + 1)[:, None]
    return near.clip(firsts, stops - 1), (near > firsts) & (near < stops)
