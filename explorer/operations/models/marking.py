"""The batch step of `mark`: from stored words to candidate passages. Pure, so it runs anywhere."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from explorer.arrays import Floats, Ints
from explorer.operations.models.finding import Searching
from explorer.operations.models.query_rules import QueryRule
from explorer.operations.models.trained import Parcels, Trained
from explorer.store.contents import PackedText
from explorer.store.suggestions import Candidate, Match
from explorer.store.tokens import Block, block_documents, thaw
from explorer.text.corpus import Corpus


@dataclass(frozen=True)
class Marking:
    """What to mark a batch with."""

    trained: Trained
    rubrics: frozenset[int]
    queries: Mapping[int, QueryRule]
    searching: Searching
    texts: Sequence[PackedText] = ()  # for the queries


Marked = tuple[list[Candidate], list[Match]]


def mark_batch(parcels: Parcels, order: Marking, blocks: list[Block]) -> Marked:
    return _from_words(parcels, order, blocks), order.searching.matches()


def _from_words(parcels: Parcels, order: Marking, blocks: list[Block]) -> list[Candidate]:
    corpus, ids = thaw(blocks), np.array(block_documents(blocks), np.int64)
    table = _scored(parcels, order.trained, corpus, order.rubrics.difference(order.searching.finders))
    for rubric, rule in order.queries.items():
        table = _without(table, rubric, rule.ruled_out(corpus, order.texts))
        table = _with_matches(table, rubric, rule.spans(corpus, order.texts))
    table[:, 0] = ids[table[:, 0].astype(np.int64)]
    table = table[np.lexsort(table[:, 2::-1].T)]
    document, rubric_ids, start, end, _, matched = table.astype(np.int64).T.tolist()
    return list(zip(document, rubric_ids, start, end, table[:, 4].tolist(), matched, strict=True))


def _scored(parcels: Parcels, trained: Trained, corpus: Corpus, rubrics: Collection[int]) -> Floats:
    """Rows with the columns of a `Candidate`."""
    if not rubrics:
        return np.empty((0, 6))
    marks = trained.marker(parcels).mark(corpus, rubrics)
    columns = [marks.documents, marks.rubrics, marks.starts, marks.ends, marks.scores, np.zeros(len(marks.scores))]
    return np.column_stack(columns)


def _with_matches(table: Floats, rubric: int, spans: Ints) -> Floats:
    """Matches take the place of the suggestions that they overlap."""
    documents, starts, ends = spans.T
    ones = np.ones(len(spans))
    matches = np.column_stack([documents, ones * rubric, starts, ends, ones, ones])
    return np.concatenate([_without(table, rubric, spans), matches])


def _without(table: Floats, rubric: int, spans: Ints) -> Floats:
    """Less the rubric's suggestions that overlap these spans.

    `spans` are rows of document, start and end, in reading order and apart from each other.
    """
    documents, starts, ends = spans.T
    rows = np.flatnonzero(table[:, 1] == rubric)
    suggested_in, suggested_starts, suggested_ends = table[rows][:, [0, 2, 3]].astype(np.int64).T
    # With the document in the high bits, all documents lie on one axis.
    ended_before = np.searchsorted((documents << 32) + ends, (suggested_in << 32) + suggested_starts, "right")
    begun_before_end = np.searchsorted((documents << 32) + starts, (suggested_in << 32) + suggested_ends)
    return np.delete(table, rows[ended_before < begun_before_end], 0)
