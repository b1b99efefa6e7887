"""Whether a label on a document speaks of a short clause in it, or of a topic that runs through it."""

from collections.abc import Sequence

import numpy as np

from explorer.arrays import Floats, Ints, Sparse
from explorer.learning.auto.topics import Topics
from explorer.learning.evidence import Evidence
from explorer.learning.vocabulary import unit_rows

PARTS = 3
# On nine training corpora the median rubric's pervasiveness was 0.27 to 0.75 for clauses, and over 0.9 for topics.
TOPICAL = 0.84
PLAINLY_TOPICAL = 0.97
PLAINLY_ENOUGH = 10  # labelled documents
OWN_SHARE = 0.3  # one rubric's figure is noisy, and the rubrics of one collection are mostly of one kind
SHORT_DOCUMENT = 12  # sentences; its label is taken to be about all of it
LONG_DOCUMENT, CHANCE = 60, 0.5  # from so many sentences all of TOPICAL is asked for
HIDDEN_POSITIVES = 0.04  # what a figure loses where unlabelled documents stand in for those without the rubric
FEWEST = 2
MOST_PEERS = 40


class Scopes:
    def __init__(self, topics: Topics, labelled: Sequence[Evidence]) -> None:
        self._lengths = np.diff(topics.corpus.document_sentences)
        starts = topics.corpus.document_sentences[:-1]

        def weighed(rows: Sparse) -> Sparse:
            return unit_rows(rows, rows.data * topics.idf[rows.indices])

        self._documents = weighed(topics.documents)
        self._parts = [
            weighed(
                topics.vectors(starts + self._lengths * part // PARTS, starts - (-self._lengths * (part + 1) // PARTS))
            )
            for part in range(PARTS)
        ]
        self._overlaps = [part.multiply(self._documents).sum(axis=1) for part in self._parts]
        peers = sorted(labelled, key=lambda peer: -np.count_nonzero(peer.labels > 0))[:MOST_PEERS]
        known = [figure for peer in peers if (figure := self._pervasiveness(peer.labels)) is not None]
        self._usual = float(np.median(known)) if known else 0.0

    def is_topic(self, labels: Ints) -> bool:
        length = float(np.median(self._lengths[labels > 0]))
        if length <= SHORT_DOCUMENT:
            return True
        # The shorter the documents, the less a third of one can show, and the less there is to gain by telling.
        needed = np.interp(length, [SHORT_DOCUMENT, LONG_DOCUMENT], [CHANCE, TOPICAL])
        needed -= HIDDEN_POSITIVES * (np.count_nonzero(labels < 0) < FEWEST)
        figure, given = self._pervasiveness(labels), int(np.sum(labels > 0))
        if figure is None:
            return bool(self._usual > needed)
        share = OWN_SHARE * min(given / PLAINLY_ENOUGH, 1)
        plain = figure > PLAINLY_TOPICAL and given >= PLAINLY_ENOUGH
        return plain or bool(share * figure + (1 - share) * self._usual > needed)

    def _pervasiveness(self, labels: Ints) -> float | None:
        """How well the least telling third of a held-out document predicts its label: the area under the ROC curve."""
        having = labels > 0
        lacking = labels < 0 if np.count_nonzero(labels < 0) >= FEWEST else labels <= 0
        if min(having.sum(), lacking.sum()) < FEWEST:
            return None
        sides = np.stack([having, lacking], axis=1).astype(np.float32)
        sums = self._documents.T @ sides
        areas = []
        for part, overlap in zip(self._parts, self._overlaps, strict=True):
            likeness = (part @ sums - overlap[:, None] * sides) / (sides.sum(axis=0) - sides)
            scores = likeness[:, 0] - likeness[:, 1]
            areas.append(_area(scores[having], scores[lacking]))
        return min(areas)


def _area(positives: Floats, negatives: Floats) -> float:
    return float(np.searchsorted(np.sort(negatives), positives).mean() / len(negatives))
