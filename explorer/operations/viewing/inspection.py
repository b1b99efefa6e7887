"""How one document was decided: its curves, what each method marks, and why. Computed live, never stored."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, TypeVar

import numpy as np

from explorer.arrays import Floats, Ints
from explorer.learning.settings import METHODS
from explorer.learning.summary import USUAL_CUTOFF
from explorer.operations.models.trained import Parcels, Trained
from explorer.operations.running.jobs import Job, Task, run
from explorer.operations.workspace import Workspace
from explorer.store import contents, passages, rubrics
from explorer.store.records import Passage
from explorer.store.tokens import thaw
from explorer.text.corpus import Corpus

T = TypeVar("T")


@dataclass(frozen=True)
class Curves:
    """On one axis of sentences."""

    similarity: Floats  # TextTiling's, at the gap after each sentence but the last
    boundaries: Ints  # the sentences that begin a new topic
    # The hidden Markov model's path, whenever a rubric is chosen: 0 outside, 0.5 begins or ends, 1 inside.
    states: Floats | None
    scores: Floats | None  # by the chosen method


def curves(workspace: Workspace, document: int, rubric: int | None) -> Curves:
    database, tree = workspace.database, rubrics.tree(workspace.database)
    family = tree.family(rubric) if rubric and rubric in tree else []
    certain = passages.of_documents(database, [document], family, ("confirmed", "matched", "rejected"))
    return _live(workspace, _curves, document, family, certain)


def strips(workspace: Workspace, document: int, rubric: int) -> dict[str, Ints]:
    """For each method that knows the rubric, rows of the first and the stop sentence of what it marks."""
    return _live(workspace, _strips, document, rubric)


def why(workspace: Workspace, passage: Passage) -> list[str]:
    """The words or rules that drove a passage's score, strongest first."""
    return _live(workspace, _why, passage.document, passage)


def describe(workspace: Workspace, rubric: int) -> list[str]:
    """The rubric's strongest terms, or its rules."""
    return _live(workspace, _describe, 0, rubric)


def _live(workspace: Workspace, function: Callable[..., T], document: int, *arguments: Any) -> T:
    trained, blocks = Trained.of(workspace), contents.blocks_of(workspace.database, [document])
    task = Task(_on_document, (function, trained, blocks, *arguments), trained.needs)
    return run(Job(), workspace.desk, task, workspace.parcel)  # type: ignore[no-any-return]


def _on_document(parcels: Parcels, function: Callable[..., Any], trained: Trained, blocks: Any, *arguments: Any) -> Any:
    return function(parcels, trained, thaw(blocks).compact(), *arguments)


def _curves(parcels: Parcels, trained: Trained, corpus: Corpus, family: list[int], certain: list[Passage]) -> Curves:
    """`family` is the chosen rubric and those under it; `certain` is what people decided or a rule matched."""
    from explorer.markup import hmm, methods

    marker = trained.marker(parcels)
    paper = trained.classifier(parcels) if trained.settings.by_fragments else None
    chart = methods.chart(paper, corpus, family[0] if family else None, trained.settings)
    if not (family and corpus.sentence_count):
        return Curves(chart.similarity, chart.boundaries, None, None)
    known = [rubric for rubric in family if marker.knows(rubric)]
    cutoff = marker.cutoff(known[0]) if known else USUAL_CUTOFF
    scores = np.zeros(corpus.sentence_count)
    for rubric in known:
        on_one_scale = np.interp(marker.sentence_scores(corpus, rubric), [0, marker.cutoff(rubric), 1], [0, cutoff, 1])
        scores = np.maximum(scores, on_one_scale)
    for passage in sorted(certain, key=lambda p: p.score):
        scores[slice(*_sentences(corpus, passage))] = passage.score
    path = hmm.path_from_scores(scores, cutoff) if chart.states is None else chart.states
    states = np.select([path == hmm.INSIDE, path == hmm.OUTSIDE], [1.0, 0.0], 0.5)
    return Curves(chart.similarity, chart.boundaries, states, scores)


def _sentences(corpus: Corpus, passage: Passage) -> tuple[int, int]:
    first, stop = corpus.covering(np.array([0]), np.array([passage.start]), np.array([passage.end]))
    return int(first[0]), int(stop[0])


def _strips(parcels: Parcels, trained: Trained, corpus: Corpus, rubric: int) -> dict[str, Ints]:
    from explorer.markup.markers import accepted

    found = {}
    for method in METHODS:
        marker = replace(trained, settings=replace(trained.settings, method=method)).marker(parcels)
        if marker.knows(rubric):
            marks = accepted(marker, corpus, [rubric])
            found[method] = np.column_stack(corpus.covering(marks.documents, marks.starts, marks.ends))
    return found


def _why(parcels: Parcels, trained: Trained, corpus: Corpus, passage: Passage) -> list[str]:
    marker, (first, stop) = trained.marker(parcels), _sentences(corpus, passage)
    return marker.explain(corpus, passage.rubric, first, stop) if first < stop and marker.knows(passage.rubric) else []


def _describe(parcels: Parcels, trained: Trained, _: Corpus, rubric: int) -> list[str]:
    marker = trained.marker(parcels)
    return marker.describe(rubric) if marker.knows(rubric) else []
