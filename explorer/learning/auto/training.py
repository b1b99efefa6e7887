"""Fits the rubrics, each in the way that its evidence allows."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from functools import cached_property

import numpy as np

from explorer.learning.auto.calibration import LEAST, calibrate, scale
from explorer.learning.auto.lesson import Lesson
from explorer.learning.auto.material import Material
from explorer.learning.auto.models import Model, Models
from explorer.learning.auto.search import search
from explorer.learning.auto.summary import Summary
from explorer.learning.evidence import Evidence
from explorer.messages import Message
from explorer.text.corpus import Corpus


def learn(
    corpus: Corpus,
    evidence: Sequence[Evidence],
    known: Models | None = None,
    changed: Collection[int] | None = None,
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> Models:
    """A model for each rubric. With `known` and `changed`, the other rubrics keep theirs."""
    known = known or Models.from_parts({})
    due = [own for own in evidence if changed is None or own.rubric in changed or own.rubric not in known.summaries]
    trainer = _Trainer(corpus)
    fitted: dict[int, Model | Summary] = {}
    for own in due:
        progress(len(fitted), len(due))
        fitted[own.rubric] = trainer.fit(own)
    progress(len(due), len(due))
    return known.updated([own.rubric for own in evidence], fitted)


class _Trainer:
    def __init__(self, corpus: Corpus) -> None:
        self.corpus = corpus

    @cached_property
    def material(self) -> Material:
        return Material(self.corpus)

    def fit(self, evidence: Evidence) -> Model | Summary:
        if evidence.base:
            return Model.from_bytes(evidence.base)
        material = self.material
        lesson = Lesson.of(evidence, material.corpus)
        found = search(material, lesson, None) if len(material) else None
        if not found:
            return Summary(
                lacks=Message("Confirm a passage or label a document, so that there is something to learn from.")
            )
        ordinary, unit = scale(lesson, found.scores, found.chosen)
        fit = calibrate(material, lesson, (found.scores - ordinary) / unit, found.chosen)
        summary = Summary(
            scope="topic" if lesson.is_long else "clause",
            cutoff=fit.cutoff,
            floor=LEAST,
            calibrated=fit.calibrated,
            quality=fit.quality,
            languages=tuple(
                sorted({material.corpus.languages[d] for d in np.unique(material.documents[found.chosen])})
            ),
            terms=material.words(found.weights * material.counts[found.chosen].sum(axis=0) ** 0.5),
        )
        return Model(summary, material.scorer(found.weights / unit, -ordinary / unit), fit.layer, fit.gate)
