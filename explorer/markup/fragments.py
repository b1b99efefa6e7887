"""What the paper's methods share: a text's sentences, and the classifier that scores runs of them."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from explorer.arrays import Floats, Ints, Sparse
from explorer.learning.document_models import DocumentModels
from explorer.learning.summary import CLASSIFIER_CUTOFF, CLASSIFIER_FLOOR
from explorer.learning.vocabulary import summed
from explorer.text.corpus import Corpus

CUTOFF, FLOOR = CLASSIFIER_CUTOFF, CLASSIFIER_FLOOR


@dataclass(frozen=True)
class Fragments:
    models: DocumentModels
    corpus: Corpus

    @cached_property
    def counts(self) -> Sparse:
        """Sentences by features."""
        return self.models.features.sentence_counts(self.corpus)

    def classify(self, counts: Sparse) -> Floats:
        """The paper's g: a fragment is weighted, normalised and classified as a document is."""
        return self.models.probabilities(self.models.features.weigh(counts))

    def by_segment(self, bounds: Ints) -> Floats:
        """Sentences by rubrics, where each sentence takes the score of its segment."""
        return np.repeat(self.classify(summed(self.counts, bounds[:-1], bounds[1:])), np.diff(bounds), axis=0)


def limits(corpus: Corpus) -> tuple[Ints, Ints]:
    """For each sentence, the first sentence of its document and the one after the last."""
    bounds, documents = corpus.document_sentences, corpus.sentence_documents
    return bounds[documents], bounds[documents + 1]
