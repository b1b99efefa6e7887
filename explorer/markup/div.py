"""Divisive clustering (Choi's C99): split where the similarity inside segments rises most, then classify each."""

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
# These were chosen on texts joined from Choi's other sets, and on held-out training documents.
COSINE = 0.3  # the power of the cosine that multiplies its rank
EVENING = 0.65  # the power of its total rank that divides a sentence's row and column
AREA = 1.7  # a segment's area is its length to this power; C99's 2 favours segments of equal length
LEAST_GAIN = 0.03  # of the highest density
CLEAR_GAIN = 0.06  # the same, with C99's areas


def scores(text: Fragments, settings: Settings) -> Floats:
    return text.by_segment(boundaries(text.corpus, settings))


def boundaries(corpus: Corpus, settings: Settings) -> Ints:
    """The first sentence of each segment, then the number of sentences."""
    counts = topic_counts(corpus, settings)
    vectors, cuts = unit_rows(counts, counts.data), []
    for first, stop in pairwise(corpus.document_sentences.tolist()):
        while stop - first >= 2 * SHORTEST:
            end = min(first + STRETCH, stop)
            cosines = _cosines(vectors, first, end)
            table = evened(ranks(cosines, settings.div_window) * cosines**COSINE)
            found = [first + cut for cut in divide(table)]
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
    """For each cell, the share of the cells within reach that are lower: short texts' cosines only compare locally."""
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


def evened(table: Floats) -> Floats:
    """Discounts sentences that resemble everything, such as long ones: they would hold unlike topics together."""
    totals = table.sum(axis=1)
    scales = (totals + totals.mean() / 2 + 1e-9) ** -EVENING
    return np.asarray(table * scales[:, None] * scales)


def divide(table: Floats) -> list[int]:
    """Cuts that raise the density of the table inside segments, for as long as the gain lasts."""
    size = len(table)
    running = np.zeros((size + 1, size + 1))
    running[1:, 1:] = table.cumsum(axis=0).cumsum(axis=1)
    corners, places = running.diagonal(), np.arange(size + 1)
    lengths = places - places[:, None]  # each of these tables is [a, b] for the segment from a up to b
    sums = np.where(lengths >= SHORTEST, corners[:, None] + corners - running - running.T, -np.inf)
    areas = np.abs(lengths) ** AREA
    count, density = _split_greedily(sums, areas, LEAST_GAIN)
    # Where topics recur, the whole text is dense by that measure, and only true squares show the clear boundaries.
    count = max(count, _split_greedily(sums, lengths**2.0, CLEAR_GAIN)[0])
    return _best_cuts(sums - density * areas, count)


def _split_greedily(sums: Floats, areas: Floats, least_gain: float) -> tuple[int, float]:
    """Makes the best cut for as long as one raises the density. Returns how many were worth it, and the density."""
    size = len(sums) - 1
    gaps, before, after = np.arange(1, size), np.zeros(size - 1, int), np.full(size - 1, size)
    total, area = sums[0, size], areas[0, size]
    densities = [total / area]
    while True:
        totals = total + sums[before, gaps] + sums[gaps, after] - sums[before, after]
        covered = area + areas[before, gaps] + areas[gaps, after] - areas[before, after]
        best = (totals / covered).argmax()
        total, area = totals[best], covered[best]
        if total / area <= densities[-1]:
            break
        densities.append(total / area)
        first, cut, stop = before[best], gaps[best], after[best]
        after[first:cut], before[cut : stop - 1] = cut, cut
    count = int(np.flatnonzero(np.diff(densities) > least_gain * densities[-1]).max(initial=-1)) + 1
    return count, densities[count]


def _best_cuts(worth: Floats, count: int) -> list[int]:
    """Places so many cuts anew by dynamic programming, since an early one was made without knowing the later ones."""
    best, choices = worth[0], []
    for _ in range(count):
        options = best[:, None] + worth
        choices.append(options.argmax(axis=0))
        best = options.max(axis=0)
    cuts = [len(worth) - 1]
    for choice in reversed(choices):
        cuts.append(int(choice[cuts[-1]]))
    return cuts[:0:-1]
