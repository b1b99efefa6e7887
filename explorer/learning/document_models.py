"""Trained whole-document classifiers: what they say of a text, why, and how they are stored."""

from __future__ import annotations

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from explorer.arrays import Bools, Floats, Ints, Sparse
from explorer.learning.calibration import Calibration
from explorer.learning.classifiers import classifier_named
from explorer.learning.classifiers.base import Classifier, ExplanationNames
from explorer.learning.features import Features
from explorer.learning.summary import CLASSIFIER_CUTOFF, Trial
from explorer.learning.vocabulary import summed
from explorer.messages import dump_message, load_message
from explorer.packing import pack, unpack
from explorer.text.corpus import Corpus
from explorer.text.language import UNKNOWN

MOST_CELLS = 2**20  # scores calibrated at once


@dataclass(frozen=True)
class HeldOut:
    """What refitting a few rubrics needs to know of the rest. Documents are known by a checksum of their words."""

    origin: Ints  # the documents that the vocabulary was made from
    documents: Ints
    scores: Floats  # documents by rubrics, each from a model that had not seen the document; or NaN


@dataclass(frozen=True)
class DocumentModels:
    rubrics: list[int]  # those with a model, in the order of every table's columns
    lacks: Mapping[int, str]  # a Message for each of the others
    features: Features
    classifier: Classifier
    calibration: Calibration
    held_out: HeldOut
    languages: list[str]  # of the labelled documents
    names: list[str]  # of the training documents, if the classifier keeps them
    trials: Mapping[int, Trial] = field(default_factory=dict)  # of the training that made it; not stored with it

    def version(self, rubric: int) -> str:
        """Changes whenever the rubric's probabilities could, so also with its rivals. "" if it has no model."""
        return self._digest if rubric in self.rubrics else ""

    def document_probabilities(self, corpus: Corpus) -> Floats:
        """Documents by rubrics."""
        probabilities = self.probabilities(self.features.document_vectors(corpus), whole=True)
        probabilities[~self.understands(corpus)] = 0
        return probabilities

    def suggest(self, corpus: Corpus) -> tuple[Floats, Bools]:
        """Probabilities, documents by rubrics, and which of them are high enough to suggest."""
        probabilities = self.document_probabilities(corpus)
        return probabilities, probabilities >= CLASSIFIER_CUTOFF

    def understands(self, corpus: Corpus) -> Bools:
        """False for documents in a language that nothing was labelled in: their scores would be chance."""
        known = {UNKNOWN, *self.languages}
        return np.array([UNKNOWN in self.languages or language in known for language in corpus.languages], bool)

    def probabilities(self, vectors: Sparse, *, whole: bool = False) -> Floats:
        """Vectors by rubrics. Text with no known term gets 0."""
        table = np.zeros((vectors.shape[0], len(self.rubrics)), np.float32)
        if self.rubrics:
            step = max(1, MOST_CELLS // len(self.rubrics))
            for first in range(0, len(table), step):
                scores = self.classifier.scores(vectors[first : first + step])
                table[first : first + step] = self.calibration.probabilities(scores, whole=whole)
            table[np.diff(vectors.indptr) == 0] = 0
        return table

    def explain(self, corpus: Corpus, rubric: int, first: int, stop: int) -> list[str]:
        """What speaks for the rubric in the sentences from `first` up to `stop`."""
        if rubric not in self.rubrics:
            return []
        counts = summed(self.features.sentence_counts(corpus), np.array([first]), np.array([stop]))
        return self.classifier.explain(self.features.weigh(counts), self.rubrics.index(rubric), self._wording)

    def describe(self, rubric: int) -> list[str]:
        """The rubric's strongest terms or rules."""
        return self.classifier.describe(self.rubrics.index(rubric), self._wording) if rubric in self.rubrics else []

    @property
    def _wording(self) -> ExplanationNames:
        return ExplanationNames(self.features.word, self.names)

    def to_parts(self) -> dict[str, bytes]:
        """Refitting one rubric leaves the parts of the features and of the other rubrics as they were."""
        lacks = [[rubric, dump_message(lack)] for rubric, lack in self.lacks.items()]
        return self._scoring_parts | {
            "held out": pack(lacks, vars(self.held_out)),
            "names": pack(self.names),
        }

    @cached_property
    def _scoring_parts(self) -> dict[str, bytes]:
        curves = {"scale": self.calibration.scale, "curves": self.calibration.curves, "gains": self.calibration.gains}
        by_rubric = zip(self.rubrics, self.classifier.rubrics, strict=True)
        return {
            "features": self.features.to_bytes(),
            "classifier": pack(None, self.classifier.shared),
            "calibration": pack([self.rubrics, self.calibration.parents, self.languages], curves),
        } | {f"rubric {rubric}": pack(None, arrays) for rubric, arrays in by_rubric}

    @cached_property
    def _digest(self) -> str:
        return hashlib.sha256(b"".join(self._scoring_parts.values())).hexdigest()[:16]

    @classmethod
    def from_parts(cls, parts: Mapping[str, bytes]) -> DocumentModels:
        features = Features.from_bytes(parts["features"])
        (rubrics, parents, languages), curves = unpack(parts["calibration"])
        lacks, held_out = unpack(parts["held out"])
        arrays = [unpack(parts[f"rubric {rubric}"])[1] for rubric in rubrics]
        return cls(
            rubrics,
            {rubric: load_message(lack) for rubric, lack in lacks},
            features,
            classifier_named(features.settings.classifier)(len(features), arrays, unpack(parts["classifier"])[1]),
            Calibration(parents, **curves),
            HeldOut(**held_out),
            languages,
            unpack(parts["names"])[0],
        )
