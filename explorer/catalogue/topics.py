"""The subjects of an unsorted collection.

Documents become latent semantic vectors. Each is then averaged with its nearest neighbours a few times, which keeps
what a subject's documents share and loses what is peculiar to one. Average-linkage clustering cuts the result; unlike
k-means it lets one subject be fifty times the size of another, as real ones are.
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from scipy import sparse
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.spatial.distance import squareform
from sklearn.preprocessing import normalize
from sklearn.utils.extmath import randomized_svd

from explorer.arrays import Floats, Ints, Sparse, offsets, ranges
from explorer.learning.vocabulary import tf_idf
from explorer.text.corpus import Corpus, Lexicon
from explorer.text.stop_words import stop_words

# These were chosen on the training splits of five corpora; see docs/catalogue.md.
DIMENSIONS = (40, 70, 100, 160)  # few show broad subjects and many show narrow ones, so all have a say
NEIGHBOURS = 20
ROUNDS = 4  # of averaging with neighbours
OPENING = 1200  # words of a document that are counted
SMALLEST = 0.1  # of the mean size of a subject; a smaller cluster is a few strays, and joins the nearest
TELLING_WORDS = 30  # kept of each subject


@dataclass(frozen=True)
class Subjects:
    """Learned from a sample of the documents."""

    terms: dict[str, int]
    idf: Floats
    projection: Floats  # terms by dimensions
    centre: Floats
    vectors: Floats  # of the sample
    members: Ints  # the subject of each document of the sample
    words: list[list[str]]  # of each subject, the most telling first

    def place(self, corpus: Corpus) -> tuple[Ints, Floats]:
        """Each document's subject, by its neighbours in the sample, or -1 if it has no known word; and how typical
        of it it is.
        """
        counts = _counts(corpus, self.terms)
        vectors = normalize(normalize(tf_idf(counts, self.idf) @ self.projection) - self.centre)
        belongs = np.eye(len(self.words), dtype=np.float32)[self.members]
        subjects = (_nearest(vectors, self.vectors, _neighbours(len(belongs), len(self.words)) // 2) @ belongs).argmax(
            1
        )
        return np.where(np.diff(counts.indptr) > 0, subjects, -1), self.typicality(vectors, subjects)

    def typicality(self, vectors: Floats, subjects: Ints) -> Floats:
        centres = normalize(np.eye(len(self.words), dtype=np.float32)[self.members].T @ self.vectors)
        return (vectors * centres[subjects]).sum(axis=1)  # type: ignore[no-any-return]


def find_subjects(corpus: Corpus, count: int) -> tuple[Subjects, Ints] | None:
    """With the places of the documents that it learned from. None if too few documents share any words."""
    every = {term: place for place, term in enumerate(sorted(set(_names(corpus.lexicon)) - {""}))}
    counts = _counts(corpus, every)
    spread = np.bincount(counts.indices, minlength=len(every))
    shared = np.flatnonzero(spread >= (3 if len(corpus) > 200 else 2))
    counts, names = counts[:, shared], np.array(list(every), object)[shared].tolist()
    used = np.flatnonzero(np.diff(counts.indptr))
    if len(used) < 2:
        return None
    counts, idf = counts[used], (np.log(len(used) / spread[shared]) + 1).astype(np.float32)
    weighed = tf_idf(counts, idf)
    projection = randomized_svd(weighed, min(DIMENSIONS[-1], *weighed.shape), n_iter=4, random_state=0)[2].T
    reduced = normalize(weighed @ projection)
    vectors = normalize(reduced - (centre := reduced.mean(axis=0)))
    views = (normalize(reduced[:, :size]) for size in DIMENSIONS)
    smoothed = [_smoothed(normalize(view - view.mean(axis=0)), _neighbours(len(used), count)) for view in views]
    members = _clusters(normalize(np.hstack(smoothed)), count)
    written = _written_forms(corpus)
    words = [[written[names[term]] for term in telling] for telling in _telling_terms(weighed, members)]
    return Subjects(
        {name: place for place, name in enumerate(names)}, idf, projection, centre, vectors, members, words
    ), used


def _names(lexicon: Lexicon) -> list[str]:
    """The term of each form: its stem, or "" for stop words, numbers and initials."""
    common = {language: stop_words(language) for language in set(lexicon.languages)}
    return [
        stem if form.isalpha() and (len(form) > 2 or form >= "\u3400") and form not in common[language] else ""
        for form, stem, language in zip(lexicon.forms, lexicon.stems, lexicon.languages, strict=True)
    ]


def _counts(corpus: Corpus, terms: dict[str, int]) -> Sparse:
    """Documents by terms."""
    bounds = corpus.sentence_words[corpus.document_sentences]
    lengths = np.diff(bounds).clip(max=OPENING)
    places = np.array([terms.get(name, -1) for name in _names(corpus.lexicon)], np.int32)
    words = places[corpus.words[ranges(bounds[:-1], bounds[:-1] + lengths)]]
    known = np.flatnonzero(words >= 0)
    rows = np.ones(len(known), np.float32), words[known], np.searchsorted(known, offsets(lengths))
    counts = sparse.csr_array(rows, (len(corpus), len(terms)))
    counts.sum_duplicates()
    return counts


def _neighbours(documents: int, count: int) -> int:
    """Well under the size of a subject, so that small collections are not averaged into one."""
    return int(np.clip(documents // (2 * count), 2, NEIGHBOURS))


def _nearest(vectors: Floats, among: Floats, most: int) -> Sparse:
    """A row for each vector, with ones for its nearest."""
    pieces = np.array_split(vectors, len(vectors) // 1000 + 1)
    places = np.concatenate([np.argpartition(piece @ among.T, -most, axis=1)[:, -most:].copy() for piece in pieces])
    rows = np.ones(places.size, np.float32), places.ravel(), np.arange(len(vectors) + 1) * most
    return sparse.csr_array(rows, (len(vectors), len(among)))


def _smoothed(vectors: Floats, neighbours: int) -> Floats:
    links = _nearest(vectors, vectors, neighbours)
    averaging = normalize(links + links.T, "l1")
    for _ in range(ROUNDS):
        vectors = averaging @ vectors
    return normalize(vectors)  # type: ignore[no-any-return]


def _clusters(vectors: Floats, count: int) -> Ints:
    """The tree is cut where it first has `count` clusters of a fair size."""
    distances = squareform((1 - vectors @ vectors.T).clip(0), checks=False)
    tree, smallest = linkage(distances, "average"), SMALLEST * len(vectors) / count
    for parts in range(count, 4 * count):
        clusters = fcluster(tree, parts, "maxclust")
        if np.count_nonzero(np.bincount(clusters) >= smallest) >= count:
            break
    sizes = np.bincount(clusters)
    kept = np.argsort(-sizes, kind="stable")[: min(count, np.count_nonzero(sizes))]
    belongs = clusters[:, None] == kept
    nearest = (vectors @ (belongs.T @ vectors / sizes[kept, None]).T).argmax(axis=1)
    return np.where(belongs.any(axis=1), belongs.argmax(axis=1), nearest)  # type: ignore[no-any-return]


def _telling_terms(weighed: Sparse, members: Ints) -> list[list[int]]:
    """For each subject, the terms that weigh much in many of its documents, and little in the others."""
    sizes = np.bincount(members)[:, None]
    belongs = np.eye(len(sizes), dtype=np.float32)[members].T
    inside, weights = belongs @ (weighed > 0).astype(np.float32), belongs @ weighed
    elsewhere = (weights.sum(axis=0) - weights) / (len(members) - sizes).clip(1)
    scores = (weights / sizes - elsewhere) * (inside / sizes) ** 0.5
    best = np.argsort(np.where(inside > 0, -scores, np.inf), axis=1, kind="stable")[:, :TELLING_WORDS]
    return [terms[uses[terms] > 0].tolist() for terms, uses in zip(best, inside, strict=True)]


def _written_forms(corpus: Corpus) -> dict[str, str]:
    """The commonest form of each stem."""
    uses = np.bincount(corpus.words, minlength=len(corpus.lexicon.forms))
    return {
        corpus.lexicon.stems[entry]: corpus.lexicon.forms[entry] for entry in np.argsort(uses, kind="stable").tolist()
    }
