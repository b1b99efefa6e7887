"""Drafts and near-copies, by one-permutation MinHash over runs of three words (Li, Owen and Zhang, 2012).

The share of equal places in two sketches estimates the share of such runs that the two texts have in common.
"""

from zlib import crc32

import numpy as np

from explorer.arrays import Ints, owners
from explorer.text.corpus import Corpus

PLACES = 128  # in a sketch; the estimate's standard error is then 0.04
ALIKE = 0.6  # about one word in twelve changed, if the changes are scattered
PIECE = 50_000  # words hashed at a time, so that a huge text takes no more memory
_MIXERS = np.array([0x9E3779B1, 0x85EBCA77, 0xC2B2AE3D], np.uint32)  # odd, from xxHash
_EMPTY = np.uint32(2**32 - 1)


def sketches(corpus: Corpus) -> list[bytes]:
    """One for each document; empty for a document with too few words to compare."""
    forms = corpus.lexicon.forms
    codes = np.fromiter(map(crc32, map(str.encode, forms)), np.uint32, len(forms))
    owner = owners(corpus.sentence_words[corpus.document_sentences])
    smallest = np.full(len(corpus) * PLACES, _EMPTY)
    for first in range(0, len(owner), PIECE):
        words, documents = codes.take(corpus.words[first : first + PIECE + 2]), owner[first : first + PIECE + 2]
        runs = words[:-2] * _MIXERS[0] + words[1:-1] * _MIXERS[1] + words[2:] * _MIXERS[2]
        runs = (runs ^ (runs >> 15)) * _MIXERS[0]
        runs[documents[:-2] != documents[2:]] = _EMPTY
        # A run's top bits choose its place, and each place keeps its smallest run.
        places = (runs >> 33 - PLACES.bit_length()).astype(np.int64)
        np.minimum.at(smallest, documents[:-2].astype(np.int64) * PLACES + places, runs)
    table = smallest.reshape(-1, PLACES)
    has_runs = (table != _EMPTY).any(axis=1)
    short = _filled(table).astype("<u2")
    return [row.tobytes() if kept else b"" for row, kept in zip(short, has_runs.tolist(), strict=True)]


def _filled(table: Ints) -> Ints:
    """A short text leaves places empty. Each borrows from the next that is not, going round."""
    own = np.where(table != _EMPTY, np.arange(PLACES, dtype=np.int16), np.int16(2 * PLACES))
    following = np.minimum.accumulate(own[:, ::-1], axis=1)[:, ::-1]
    return np.take_along_axis(table, np.where(following < PLACES, following, following[:, :1]) % PLACES, axis=1)


def find_groups(joined: bytes) -> Ints:
    """For sketches laid end to end: the first of each one's group, which is itself if it has no near-copy."""
    from scipy.sparse import coo_array
    from scipy.sparse.csgraph import connected_components

    table = np.frombuffer(joined, "<u2").reshape(-1, PLACES)
    count = len(table)
    if not count:
        return np.empty(0, np.int64)
    # Two sketches are compared if they share a band of four places outright, as 99 in 100 pairs at ALIKE do.
    pairs = np.unique(np.concatenate([_neighbours(band) for band in table.view("<u8").T]))
    alike = [_alike(table, some) for some in np.array_split(pairs, len(pairs) // 50_000 + 1)]
    first, second = np.divmod(np.concatenate(alike), count)
    _, groups = connected_components(coo_array((np.ones(len(first), bool), (first, second)), (count, count)), False)
    return np.unique(groups, return_index=True)[1][groups]  # type: ignore[no-any-return]


def _neighbours(band: Ints) -> Ints:
    """Pairs, as `first * count + second`, that agree in this band.

    Each is paired only with the one before it, so that 10,000 copies of a form cost 10,000 comparisons.
    """
    order = np.argsort(band, kind="stable")
    same = np.flatnonzero(np.diff(band[order]) == 0)
    return order[same] * len(band) + order[same + 1]


def _alike(table: Ints, pairs: Ints) -> Ints:
    first, second = np.divmod(pairs, len(table))
    return pairs[np.count_nonzero(table[first] == table[second], axis=1) >= ALIKE * PLACES]  # type: ignore[no-any-return]
