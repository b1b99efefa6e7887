"""The three tests put to a method: the paper's two, and passages that people marked."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from explorer.arrays import Bools, Ints, offsets, ranges
from explorer.evaluation.measures import tally
from explorer.learning.evidence import Evidence
from explorer.markup.marks import Marks
from explorer.text.corpus import Corpus
from explorer.text.sentences import FURNITURE

JOINED = 5  # documents in a joined text
PAPER_SHORTEST = 4  # the paper ignores shorter fragments when it gives a document the rubrics of its fragments


@dataclass(frozen=True)
class Trial:
    """Held-out texts and the right answers, as units by rubrics. A unit is a sentence or a whole document."""

    corpus: Corpus
    true: Bools
    judged: Bools  # where the answer is known
    sources: Bools  # held-out documents by rubrics: those that the true units come from
    whole: bool = False

    def score(self, marks: Marks, evidence: Sequence[Evidence]) -> Ints:
        """`marks` are those shown. A passage of a rubric is one of its ancestors too."""
        columns = {one.rubric: column for column, one in enumerate(evidence)}
        said = np.zeros_like(self.true)
        places = np.array([columns[rubric] for rubric in marks.rubrics.tolist()], np.int64)
        if self.whole:
            said[marks.documents, places] = True
        else:
            firsts, stops = self.corpus.covering(marks.documents, marks.starts, marks.ends)
            said[ranges(firsts, stops), np.repeat(places, stops - firsts)] = True
        for column, one in enumerate(evidence):
            for ancestor in columns.keys() & one.ancestors:
                said[:, columns[ancestor]] |= said[:, column]
        return tally(said, self.true, self.judged)


def documents(corpus: Corpus, evidence: Sequence[Evidence], judged: Bools) -> Trial:
    """A document's rubrics are those of its fragments."""
    true = _positives(evidence)
    return Trial(corpus, true, judged, true & judged, whole=True)


def joined(corpus: Corpus, evidence: Sequence[Evidence], judged: Bools) -> Trial:
    """Texts made of documents that have one rubric each, so that every sentence's rubric is known."""
    true = _positives(evidence)
    depths = np.array([len(one.ancestors) for one in evidence])
    single = np.flatnonzero(true.sum(axis=1) == (true * (depths + 1)).max(axis=1).clip(1))  # a rubric and its ancestors
    by_language = defaultdict(list)
    for document in np.random.default_rng(0).permutation(single).tolist():
        by_language[corpus.languages[document]].append(document)
    texts = [
        text for own in by_language.values() if len(own) > 1 for text in np.array_split(own, -(-len(own) // JOINED))
    ]
    members = np.concatenate([np.empty(0, np.int64), *texts])
    parts = corpus.take(members)
    sources = members[parts.sentence_documents]
    whole = _run_together(parts, offsets([len(text) for text in texts]))
    return Trial(whole, true[sources], judged[sources] & _body(whole), (true & judged)[members])


def _run_together(parts: Corpus, bounds: Ints) -> Corpus:
    """With no paragraphs or headings, which would give the joins away."""
    places = offsets(parts.ends - parts.starts + 1)
    sentences = parts.document_sentences[bounds]
    origins = np.repeat(places[sentences[:-1]], np.diff(sentences))
    return replace(
        parts,
        starts=(places[:-1] - origins).astype(np.int32),
        ends=(places[1:] - 1 - origins).astype(np.int32),
        kinds=parts.kinds & FURNITURE,
        document_sentences=sentences,
        languages=[parts.languages[first] for first in bounds[:-1].tolist()],
    )


def reviewed(corpus: Corpus, evidence: Sequence[Evidence], judged: Bools) -> Trial:
    """Documents in which a person has marked every passage."""
    complete = np.column_stack([one.reviewed for one in evidence])
    true, sources = np.zeros((corpus.sentence_count, len(evidence)), bool), np.zeros_like(complete)
    for column, one in enumerate(evidence):
        true[ranges(*corpus.covering(*one.confirmed.T)), column] = True
        sources[one.confirmed[:, 0], column] = True
    chosen = np.asarray(complete.any(axis=1))
    own, sentences = corpus.take(np.flatnonzero(chosen)), chosen[corpus.sentence_documents]
    return Trial(own, true[sentences], complete[chosen][own.sentence_documents] & _body(own), sources & complete)


def _positives(evidence: Sequence[Evidence]) -> Bools:
    return np.column_stack([one.labels > 0 for one in evidence])


def _body(corpus: Corpus) -> Bools:
    return np.asarray(corpus.kinds & FURNITURE == 0)[:, None]


# Each takes the held-out documents, their evidence, and which of their labels are known.
TRIALS: dict[str, Callable[[Corpus, Sequence[Evidence], Bools], Trial]] = {
    "documents": documents,
    "joined": joined,
    "reviewed": reviewed,
}
