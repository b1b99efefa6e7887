"""The paper's five methods behind one door: sentence scores, passages, segments and the chart."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass

import numpy as np

from explorer.arrays import Floats, Ints
from explorer.errors import InputError
from explorer.learning.document_models import DocumentModels
from explorer.learning.settings import Settings
from explorer.markup import div, hier, hmm, none, tile
from explorer.markup.fragments import CUTOFF, FLOOR, Fragments
from explorer.markup.marks import Marks
from explorer.messages import Message
from explorer.text.corpus import Corpus
from explorer.text.sentences import FURNITURE

__all__ = ["CUTOFF", "FLOOR", "MethodCurves", "chart", "mark", "segments", "sentence_scores"]

_SCORERS = {"none": none.scores, "hier": hier.scores, "hmm": hmm.scores, "tile": tile.scores, "div": div.scores}
_SEGMENTERS = {"tile": tile.boundaries, "div": div.boundaries}
MOST_CELLS = 2**22  # sentences times rubrics marked at once, unless one document alone has more


@dataclass(frozen=True)
class MethodCurves:
    similarity: Floats  # TextTiling's curve; entry i is for the gap between sentences i and i + 1
    boundaries: Ints  # the first sentence of each segment but the first
    states: Ints | None  # for each sentence, a place in `hmm.STATES`; None if the rubric has no model


def sentence_scores(method: str, models: DocumentModels, corpus: Corpus, settings: Settings) -> Floats:
    """Sentences by `models.rubrics`, from 0 to 1."""
    _require(method, _SCORERS)
    if not (corpus.sentence_count and models.rubrics):
        return np.zeros((corpus.sentence_count, len(models.rubrics)), np.float32)
    scores = _SCORERS[method](Fragments(models, corpus), settings)
    scores[~models.understands(corpus)[corpus.sentence_documents]] = 0
    return scores


def mark(method: str, models: DocumentModels, corpus: Corpus, settings: Settings) -> Marks:
    """Each run of sentences at or over the cut-off is a passage, and so is each run between it and the floor."""
    groups = corpus.document_sentences[:-1] * len(models.rubrics) // MOST_CELLS
    found = []
    for documents in np.split(np.arange(len(corpus)), np.flatnonzero(np.diff(groups)) + 1):
        part = corpus if len(documents) == len(corpus) else corpus.take(documents).compact()
        scores = sentence_scores(method, models, part, settings)
        columns, firsts, lasts, means = _runs(part, scores, settings.shortest_fragment)
        rubrics = np.array(models.rubrics, np.int64)[columns]
        found.append(
            (documents[part.sentence_documents[firsts]], rubrics, part.starts[firsts], part.ends[lasts], means)
        )
    return Marks(*map(np.concatenate, zip(*found, strict=True)))


def _runs(corpus: Corpus, scores: Floats, shortest: int) -> tuple[Ints, Ints, Ints, Floats]:
    """Column, first sentence, last sentence and mean score. Page furniture neither ends a run nor counts in one."""
    body = np.flatnonzero((corpus.kinds & FURNITURE) == 0)
    columns, places = np.nonzero((scores >= FLOOR)[body].T)
    values, documents = scores[body[places], columns], corpus.sentence_documents[body[places]]
    shown = values >= CUTOFF
    opens = np.ones(len(places), bool)
    opens[1:] = (np.diff(places) != 1) | (np.diff(columns) != 0) | (np.diff(documents) != 0) | np.diff(shown)
    firsts = np.flatnonzero(opens)
    lengths = np.diff(firsts, append=len(places))
    means = np.add.reduceat(values, firsts, dtype=np.float64) / lengths
    kept = lengths >= np.minimum(shortest, np.bincount(corpus.sentence_documents[body])[documents[firsts]])
    firsts, lasts = firsts[kept], (firsts + lengths - 1)[kept]
    return columns[firsts], body[places[firsts]], body[places[lasts]], means[kept]


def segments(method: str, corpus: Corpus, settings: Settings) -> Ints:
    """Topical sections, as rows of document, start and end."""
    _require(method, _SEGMENTERS)
    if not corpus.sentence_count:
        return np.empty((0, 3), np.int64)
    bounds = _SEGMENTERS[method](corpus, settings)
    firsts, lasts = bounds[:-1], bounds[1:] - 1
    return np.column_stack([corpus.sentence_documents[firsts], corpus.starts[firsts], corpus.ends[lasts]])


def chart(models: DocumentModels | None, corpus: Corpus, rubric: int | None, settings: Settings) -> MethodCurves:
    """For a corpus of one document."""
    if not corpus.sentence_count:
        return MethodCurves(np.empty(0, np.float32), np.empty(0, np.int64), None)
    curve, states = tile.similarity(corpus, settings), None
    if models and rubric in models.rubrics and models.understands(corpus).all():
        states = hmm.decode(Fragments(models, corpus), settings)[0][:, models.rubrics.index(rubric)]
    return MethodCurves(curve[1:], tile.valleys(corpus, curve, settings)[1:-1], states)


def _require(method: str, known: Collection[str]) -> None:
    if method not in known:
        fault = Message(
            "The method “{method}” cannot be used here. Choose one of: {choices}.",
            method=method,
            choices=", ".join(known),
        )
        raise InputError(fault)
