"""Divisive clustering (Choi's C99): split where the similarity inside segments rises most, then classify each."""

from bisect import insort
from itertools import pairwise

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from explorer.arrays import Floats, Ints, Sparse, owners
from explorer.learning.settings import Settings
from explorer.learning.vocabulary import unit_rows
from explorer.markup.cohesion import topic_counts
from explorer.markup.fragments import Fragments
from explorer.text.corpus import Corpus

STRETCH = 150  # sentences compared at once, so that a long document costs no more than its length
SHORTEST = 2  # sentences in a segment: one alone has nothing to resemble
GAIN = 0.04


def scores(text: Fragments, settings: Settings) -> Floats:
    return text.by_segment(boundaries(text.corpus, settings))


def boundaries(corpus: Corpus, settings: Settings) -> Ints:
    """The first sentence of each segment, then the number of sentences."""
    counts = topic_counts(corpus, settings)
    vectors, cuts = unit_rows(counts, counts.data), []
    for first, stop in pairwise(corpus.document_sentences.tolist()):
        while stop - first >= 2 * SHORTEST:
            end = min(first + STRETCH, stop)
            found = [first + cut for cut in divide(ranks(_cosines(vectors, first, end), settings.div_window))]
            cuts += found
            if end == stop:
                break
            first = max([first + STRETCH // 2, *found])  # the last segment may go on, so it is read again
    return np.union1d(corpus.document_sentences, np.array(cuts, np.int64))


def _cosines(vectors: Sparse, first: int, stop: int) -> Floats:
    entries = slice(vectors.indptr[first], vectors.indptr[stop])
    terms, columns = np.unique(vectors.indices[entries], return_inverse=True)
    rows = np.zeros((stop - first, len(terms)), np.float32)
    rows[owners(vectors.indptr[first : stop + 1]), columns] = vectors.data[entries]
    cosines = rows @ rows.T
    np.fill_diagonal(cosines, 0)  # that a sentence resembles itself says nothing
    return cosines


def ranks(cosines: Floats, reach: int) -> Floats:
    """For each cell, the share of the cells within reach that are lower: cosines of short texts only compare locally."""
    size = len(cosines)
    padded = np.full((size + 2 * reach, size + 2 * reach), np.inf, np.float32)
    padded[reach:-reach, reach:-reach] = cosines
    rows, columns = np.nonzero(cosines)  # most cells are 0, and no cell is lower than that
    windows = sliding_window_view(padded, (2 * reach + 1, 2 * reach + 1))[rows, columns]
    sides = np.minimum(np.arange(size) + reach + 1, size) - np.maximum(np.arange(size) - reach, 0)
    table = np.zeros((size, size))
    lower = np.count_nonzero(windows < cosines[rows, columns, None, None] - 1e-6, axis=(1, 2))
    table[rows, columns] = lower / (sides[rows] * sides[columns] - 1)
    return table


def divide(table: Floats) -> list[int]:
    """Cuts that raise the mean of the table inside segments, for as long as the gain lasts."""
    size = len(table)
    running = np.zeros((size + 1, size + 1))
    running[1:, 1:] = table.cumsum(axis=0).cumsum(axis=1)
    corners = running.diagonal()
    sums = corners[:, None] + corners - running - running.T  # [a, b]: inside the segment from a up to b
    lengths = np.abs(np.arange(size + 1)[:, None] - np.arange(size + 1))
    worth = np.where(lengths >= SHORTEST, sums / lengths.clip(1), -np.inf)
    least = GAIN
    bounds, gaps = [0, size], np.arange(1, size)
    while True:
        places = np.searchsorted(bounds, gaps)
        before, after = np.take(bounds, places - 1), np.take(bounds, places)
        gains = worth[before, gaps] + worth[gaps, after] - worth[before, after]
        if gains.max() <= least:
            break
        insort(bounds, int(gaps[gains.argmax()]))
    for place in range(1, len(bounds) - 1):  # an early cut was placed without knowing the later ones
        bounds[place] = bounds[place - 1] + int(
            np.argmax((worth[bounds[place - 1]] + worth[bounds[place + 1]])[bounds[place - 1] : bounds[place + 1]])
        )
    return bounds[1:-1]
