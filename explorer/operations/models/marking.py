"""The batch step of `mark`: from stored words to candidate passages. Pure, so it runs anywhere."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import dataclass

import numpy as np

from explorer import query
from explorer.arrays import Floats
from explorer.operations.models.trained import Parcels, Trained
from explorer.store.suggestions import Candidate, Guess
from explorer.store.tokens import Block, block_documents, thaw
from explorer.text.corpus import Corpus


@dataclass(frozen=True)
class Marking:
    """What to mark a batch with."""

    trained: Trained
    rubrics: frozenset[int]
    guessed: frozenset[int]  # those that the classifier suggests for whole documents
    queries: Mapping[int, query.Query]


def mark_batch(parcels: Parcels, order: Marking, blocks: list[Block]) -> tuple[list[Candidate], list[Guess]]:
    corpus, ids = thaw(blocks), np.array(block_documents(blocks), np.int64)
    table = _scored(parcels, order.trained, corpus, order.rubrics)
    for rubric, own in order.queries.items():
        table = _with_matches(table, corpus, rubric, own)
    table[:, 0] = ids[table[:, 0].astype(np.int64)]
    table = table[np.lexsort(table[:, 2::-1].T)]
    document, rubric_ids, start, end, _, matched = table.astype(np.int64).T.tolist()
    candidates = list(zip(document, rubric_ids, start, end, table[:, 4].tolist(), matched, strict=True))
    if not (order.guessed and (classifier := order.trained.classifier(parcels))):
        return candidates, []
    scores, chosen = classifier.suggest(corpus)
    rows, columns = np.nonzero(chosen & np.isin(classifier.rubrics, list(order.guessed)))
    guessed = np.array(classifier.rubrics, np.int64)[columns].tolist()
    return candidates, list(zip(ids[rows].tolist(), guessed, scores[rows, columns].tolist(), strict=True))


def _scored(parcels: Parcels, trained: Trained, corpus: Corpus, rubrics: Collection[int]) -> Floats:
    """Rows with the columns of a `Candidate`."""
    from explorer.markup import auto, methods

    method = trained.settings.method
    if not rubrics:
        return np.empty((0, 6))
    if method == "auto" and (models := trained.auto(parcels)):
        marks = auto.mark(models, corpus, [rubric for rubric in rubrics if rubric in models.summaries])
    elif method != "auto" and (classifier := trained.classifier(parcels)):
        marks = methods.mark(method, classifier, corpus, trained.settings)
    else:
        return np.empty((0, 6))
    columns = [marks.documents, marks.rubrics, marks.starts, marks.ends, marks.scores, np.zeros(len(marks.scores))]
    return np.column_stack(columns)[np.isin(marks.rubrics, list(rubrics))]


def _with_matches(table: Floats, corpus: Corpus, rubric: int, own: query.Query) -> Floats:
    """Sentences that satisfy the query take the place of the suggestions that they overlap."""
    found = query.matching_sentences(own, corpus)
    rows = np.flatnonzero(table[:, 1] == rubric)
    first, stop = corpus.covering(*table[rows][:, [0, 2, 3]].astype(np.int64).T)
    overlapped = rows[np.searchsorted(found, first) < np.searchsorted(found, stop)]
    ones = np.ones(len(found))
    matches = [corpus.sentence_documents[found], ones * rubric, corpus.starts[found], corpus.ends[found], ones, ones]
    return np.concatenate([np.delete(table, overlapped, 0), np.column_stack(matches)])
