"""How one document was decided: its curves, what each method marks, and why. Computed live, never stored."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

import numpy as np

from explorer.arrays import Floats, Ints
from explorer.learning.settings import METHODS
from explorer.operations.models.trained import Parcels, Trained
from explorer.operations.running.jobs import Job, Task, run
from explorer.operations.workspace import Workspace
from explorer.store import contents
from explorer.store.records import Passage
from explorer.store.tokens import thaw
from explorer.text.corpus import Corpus

T = TypeVar("T")


@dataclass(frozen=True)
class Curves:
    """On one axis of sentences."""

    similarity: Floats  # TextTiling's, at the gap after each sentence but the last
    boundaries: Ints  # the sentences that begin a new topic
    # The hidden Markov model's path, if the classifier knows the rubric: 0 outside, 0.5 begins or ends, 1 inside.
    states: Floats | None
    scores: Floats | None  # by the chosen method


@dataclass(frozen=True)
class Why:
    words: list[str]  # those that drove the automatic method's score, strongest first
    reasons: list[str]  # the classifier's own account, for the other methods


def curves(workspace: Workspace, document: int, rubric: int | None) -> Curves:
    return _live(workspace, _curves, document, rubric)


def strips(workspace: Workspace, document: int, rubric: int) -> dict[str, Ints]:
    """For each method that knows the rubric, rows of the first and the stop sentence of what it marks."""
    return _live(workspace, _strips, document, rubric)


def why(workspace: Workspace, passage: Passage) -> Why:
    return _live(workspace, _why, passage.document, passage)


def describe(workspace: Workspace, rubric: int) -> list[str]:
    """The classifier's strongest terms, or its rules."""
    return _live(workspace, _describe, 0, rubric)


def _live(workspace: Workspace, function: Callable[..., T], document: int, *arguments: Any) -> T:
    trained, blocks = Trained.of(workspace), contents.blocks_of(workspace.database, [document])
    task = Task(_on_document, (function, trained, blocks, *arguments), trained.needs)
    return run(Job(), workspace.desk, task, workspace.parcel)  # type: ignore[no-any-return]


def _on_document(parcels: Parcels, function: Callable[..., Any], trained: Trained, blocks: Any, *arguments: Any) -> Any:
    return function(parcels, trained, thaw(blocks).compact(), *arguments)


def _knowing(parcels: Parcels, trained: Trained, rubric: int | None) -> tuple[Any, Any]:
    """The automatic method's models and the classifier's, each only if it has one for the rubric."""
    auto, classifier = trained.auto(parcels), trained.classifier(parcels)
    return (
        auto if auto and rubric and rubric in auto.summaries and auto.summaries[rubric].version else None,
        classifier if classifier and rubric in classifier.rubrics else None,
    )


def _curves(parcels: Parcels, trained: Trained, corpus: Corpus, rubric: int | None) -> Curves:
    from explorer.markup import auto, hmm, methods

    (models, classifier), settings, scores = _knowing(parcels, trained, rubric), trained.settings, None
    chart = methods.chart(trained.classifier(parcels), corpus, rubric if classifier else None, settings)
    if rubric and settings.method == "auto" and models:
        scores = auto.sentence_scores(models, corpus, rubric)
    elif settings.method != "auto" and classifier:
        scores = methods.sentence_scores(settings.method, classifier, corpus, settings)[
            :, classifier.rubrics.index(rubric)
        ]
    states = (
        None if chart.states is None else 0.5 + 0.5 * (chart.states == hmm.INSIDE) - 0.5 * (chart.states == hmm.OUTSIDE)
    )
    return Curves(chart.similarity, chart.boundaries, states, scores)


def _strips(parcels: Parcels, trained: Trained, corpus: Corpus, rubric: int) -> dict[str, Ints]:
    from explorer.markup import auto, methods

    (models, classifier), found = _knowing(parcels, trained, rubric), {}
    for method in METHODS:
        if method == "auto" and models:
            marks, cutoff = auto.mark(models, corpus, [rubric]), models.summaries[rubric].cutoff
        elif method != "auto" and classifier:
            marks, cutoff = methods.mark(method, classifier, corpus, trained.settings), methods.CUTOFF
        else:
            continue
        own = (marks.rubrics == rubric) & (marks.scores >= cutoff)
        found[method] = np.column_stack(corpus.covering(marks.documents[own], marks.starts[own], marks.ends[own]))
    return found


def _why(parcels: Parcels, trained: Trained, corpus: Corpus, passage: Passage) -> Why:
    from explorer.learning.auto import explain

    models, classifier = _knowing(parcels, trained, passage.rubric)
    first, stop = (int(side[0]) for side in corpus.covering(*np.array([[0], [passage.start], [passage.end]])))
    if first < stop and trained.settings.method == "auto" and models:
        return Why([word for word, _ in explain(models, corpus, passage.rubric, first, stop)], [])
    if first < stop and trained.settings.method != "auto" and classifier:
        return Why([], list(classifier.explain(corpus, passage.rubric, first, stop)))
    return Why([], [])


def _describe(parcels: Parcels, trained: Trained, _: Corpus, rubric: int) -> list[str]:
    classifier = _knowing(parcels, trained, rubric)[1]
    return list(classifier.describe(rubric)) if classifier else []
