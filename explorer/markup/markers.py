"""One interface over the two learners, so that no caller asks which of them it holds."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass
from typing import Protocol

import numpy as np

from explorer.arrays import Floats
from explorer.learning import auto as auto_learning
from explorer.learning.document_models import DocumentModels
from explorer.learning.settings import Settings
from explorer.markup import auto, methods
from explorer.markup.marks import Marks
from explorer.text.corpus import Corpus


class Marker(Protocol):
    """Trained models together with a markup method. Ask about a rubric only if it `knows` it."""

    def knows(self, rubric: int) -> bool: ...

    def cutoff(self, rubric: int) -> float: ...

    def mark(self, corpus: Corpus, rubrics: Collection[int]) -> Marks:
        """Candidate passages, down to each rubric's floor."""

    def sentence_scores(self, corpus: Corpus, rubric: int) -> Floats:
        """On the scale of the cut-off."""

    def explain(self, corpus: Corpus, rubric: int, first: int, stop: int) -> list[str]:
        """What speaks for the rubric in the sentences from `first` up to `stop`, strongest first."""

    def describe(self, rubric: int) -> list[str]:
        """The rubric's strongest terms or rules."""


@dataclass(frozen=True)
class AutoMarker:
    """The automatic method."""

    models: auto_learning.Models
    classifier: DocumentModels | None = None  # decides which documents have the topics that were learned from labels

    def knows(self, rubric: int) -> bool:
        return self.models.has(rubric)

    def cutoff(self, rubric: int) -> float:
        return self.models.summaries[rubric].cutoff

    def mark(self, corpus: Corpus, rubrics: Collection[int]) -> Marks:
        return auto.mark(self.models, corpus, rubrics, self.classifier)

    def sentence_scores(self, corpus: Corpus, rubric: int) -> Floats:
        return auto.sentence_scores(self.models, corpus, rubric, self.classifier)

    def explain(self, corpus: Corpus, rubric: int, first: int, stop: int) -> list[str]:
        return [words for words, _ in auto_learning.explain(self.models, corpus, rubric, first, stop)]

    def describe(self, rubric: int) -> list[str]:
        return list(self.models.summaries[rubric].terms)


@dataclass(frozen=True)
class FragmentMarker:
    """One of the paper's methods, which put fragments to a classifier of whole documents."""

    classifier: DocumentModels
    settings: Settings

    def knows(self, rubric: int) -> bool:
        return rubric in self.classifier.rubrics

    def cutoff(self, rubric: int) -> float:
        return methods.CUTOFF

    def mark(self, corpus: Corpus, rubrics: Collection[int]) -> Marks:
        marks = methods.mark(self.settings.method, self.classifier, corpus, self.settings)
        return marks.only(np.isin(marks.rubrics, list(rubrics)))

    def sentence_scores(self, corpus: Corpus, rubric: int) -> Floats:
        table = methods.sentence_scores(self.settings.method, self.classifier, corpus, self.settings)
        return table[:, self.classifier.rubrics.index(rubric)]

    def explain(self, corpus: Corpus, rubric: int, first: int, stop: int) -> list[str]:
        return self.classifier.explain(corpus, rubric, first, stop)

    def describe(self, rubric: int) -> list[str]:
        return self.classifier.describe(rubric)


def marker_of(models: auto_learning.Models | None, classifier: DocumentModels | None, settings: Settings) -> Marker:
    """By the method in the settings. If that has learned nothing, the marker knows no rubric."""
    if not settings.by_fragments:
        return AutoMarker(models or auto_learning.Models.from_parts({}), classifier)
    return FragmentMarker(classifier, settings) if classifier else AutoMarker(auto_learning.Models.from_parts({}))


def accepted(marker: Marker, corpus: Corpus, rubrics: Collection[int]) -> Marks:
    """The passages at or over their cut-offs."""
    marks = marker.mark(corpus, rubrics)
    return marks.only(marks.scores >= np.array([marker.cutoff(rubric) for rubric in marks.rubrics.tolist()]))
