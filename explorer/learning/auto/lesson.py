"""A rubric's evidence, clause by clause."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from explorer.arrays import Bools, Floats, Ints, offsets, ranges
from explorer.learning.evidence import Evidence
from explorer.learning.summary import Trial
from explorer.text.corpus import Corpus

FEW = 3  # examples; fewer say nothing of how scores spread
LONG_PASSAGE = 5  # clauses; a rubric whose passages are longer on average is a topic


@dataclass(frozen=True)
class Lesson:
    evidence: Evidence
    shares: Floats  # how much of each clause is confirmed
    positive: Bools
    negative: Bools  # rejected, or in a document that lacks the rubric, or unmarked in a reviewed one
    rejected: Bools
    reviewed: Bools
    matched: Bools
    bags: Ints  # documents that have the rubric, nobody has said where

    @classmethod
    def of(cls, evidence: Evidence, corpus: Corpus) -> Lesson:
        documents = corpus.sentence_documents
        positive, shares = _cover(corpus, evidence.confirmed)
        rejected = _cover(corpus, evidence.rejected)[0] & ~positive
        placed = np.bincount(documents[positive], minlength=len(corpus)) > 0
        unplaced = (evidence.labels > 0) & ~placed
        # A label with no passage contradicts "reviewed": the label is the surer of the two.
        reviewed = (evidence.reviewed & ~unplaced)[documents]
        negative = (rejected | reviewed | (evidence.labels < 0)[documents]) & ~positive
        bags = np.flatnonzero(unplaced & (np.bincount(documents[~negative], minlength=len(corpus)) > 0))
        matched = _cover(corpus, evidence.matched)[0] & ~negative & ~positive
        return cls(evidence, shares, positive, negative, rejected, reviewed, matched, bags)

    @cached_property
    def unknown(self) -> Bools:
        return ~self.positive & ~self.negative

    @cached_property
    def examples(self) -> int:
        return min(len(self.evidence.confirmed), int(np.count_nonzero(self.positive)))

    @property
    def is_thin(self) -> bool:
        """Its positives are few, or mostly guesses."""
        return self.examples < max(FEW, len(self.bags))

    @property
    def is_long(self) -> bool:
        if self.evidence.scope != "auto":
            return self.evidence.scope == "topic"
        return bool(np.count_nonzero(self.positive) > LONG_PASSAGE * self.examples)

    def tried(self, corpus: Corpus, accepted: Bools) -> Trial:
        """A passage or a document counts as accepted if any of its clauses is."""
        before = offsets(accepted)
        in_document = np.diff(before[corpus.document_sentences]) > 0

        def in_spans(spans: Ints) -> Bools:
            first, stop = corpus.covering(*spans.T)
            return np.asarray(before[stop] > before[first])

        yes = np.append(in_spans(self.evidence.confirmed), in_document[self.bags])
        no = np.append(in_spans(self.evidence.rejected), in_document[self.evidence.labels < 0])
        return int(yes.sum()), len(yes), int(no.sum()), len(no)


def _cover(corpus: Corpus, spans: Ints) -> tuple[Bools, Floats]:
    """The clauses that are mostly in a span, or hold most of one; and the share of each that spans cover."""
    covered, shares = np.zeros(corpus.sentence_count, bool), np.zeros(corpus.sentence_count, np.float32)
    if len(spans):
        first, stop = corpus.covering(*spans.T)
        stop = np.maximum(first, stop)
        clauses = ranges(first, stop)
        _, starts, ends = np.repeat(spans, stop - first, axis=0).T
        shared = np.minimum(ends, corpus.ends[clauses]) - np.maximum(starts, corpus.starts[clauses])
        lengths = corpus.ends[clauses] - corpus.starts[clauses]
        covered[clauses[2 * shared >= np.minimum(lengths, ends - starts)]] = True
        np.add.at(shares, clauses, shared / lengths)
    return covered, shares.clip(0, 1)
