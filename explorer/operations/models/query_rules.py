"""What a rubric's query marks. It is tested on each sentence, each paragraph, or each document as a whole."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from explorer import query
from explorer.arrays import Ints
from explorer.learning.evidence import QueryUnit
from explorer.operations import searching
from explorer.store.database import Database
from explorer.store.rubrics import Tree
from explorer.text.corpus import Corpus
from explorer.text.sentences import CONTINUES, FURNITURE, ITEM, PARAGRAPH


@dataclass(frozen=True)
class QueryRule:
    query: query.Query
    unit: QueryUnit = "sentence"

    def spans(self, corpus: Corpus) -> Ints:
        """Rows of document, start and end, in reading order."""
        if self.unit == "document":
            return _spans(corpus, self._witnesses(corpus))
        units = corpus if self.unit == "sentence" else _joined(corpus, _paragraph_starts(corpus))
        return _spans(units, query.matching_sentences(self.query, units))

    def _witnesses(self, corpus: Corpus) -> Ints:
        """In each document that satisfies the query, the sentences that hold its words, or else the first one."""
        firsts = corpus.document_sentences[:-1][np.diff(corpus.document_sentences) > 0]
        satisfying = firsts[query.matching_sentences(self.query, _joined(corpus, firsts))]
        documents, words, _ = query.find(self.query, corpus).T
        words = words + corpus.sentence_words[corpus.document_sentences[documents]]
        holding = np.searchsorted(corpus.sentence_words, words, "right") - 1
        return np.union1d(holding, satisfying[~np.isin(corpus.sentence_documents[satisfying], documents)])


def query_rules(database: Database, tree: Tree) -> dict[int, QueryRule]:
    return {rubric: QueryRule(resolved) for rubric, resolved in searching.rubric_queries(database, tree).items()}


def _spans(corpus: Corpus, sentences: Ints) -> Ints:
    return np.column_stack([corpus.sentence_documents, corpus.starts, corpus.ends])[sentences].astype(np.int64)


def _paragraph_starts(corpus: Corpus) -> Ints:
    """A paragraph goes on through its list items, and over a page break in the middle of a sentence."""
    begins = (corpus.kinds & PARAGRAPH > 0) & (corpus.kinds & (ITEM | CONTINUES | FURNITURE) == 0)
    return np.flatnonzero(begins | (np.diff(corpus.sentence_documents, prepend=-1) > 0))


def _joined(corpus: Corpus, firsts: Ints) -> Corpus:
    """The same words, with each run of sentences from one of `firsts` to the next taken as one sentence."""
    bounds = np.append(firsts, corpus.sentence_count)
    return replace(
        corpus,
        sentence_words=corpus.sentence_words[bounds],
        starts=corpus.starts[firsts],
        ends=corpus.ends[bounds[1:] - 1],
        kinds=corpus.kinds[firsts],
        document_sentences=np.searchsorted(firsts, corpus.document_sentences),
    )
