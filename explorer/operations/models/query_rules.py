"""What a rubric's query marks. It is tested on each sentence, each paragraph, or each document as a whole."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from explorer import query
from explorer.arrays import Ints
from explorer.learning.evidence import QueryUnit
from explorer.operations import searching
from explorer.query.batch import headed_units, headings_over_text, units
from explorer.query.tree import And, Or
from explorer.store import contents
from explorer.store.contents import PackedText
from explorer.store.database import Database
from explorer.store.rubrics import Tree
from explorer.store.tokens import Block, block_documents
from explorer.text.corpus import Corpus


@dataclass(frozen=True)
class QueryRule:
    query: query.Query
    unit: QueryUnit = "sentence"

    def spans(self, corpus: Corpus, texts: Sequence[PackedText] = ()) -> Ints:
        """Rows of document, start and end, in reading order. `texts` are those that `texts_for` gives.

        A paragraph is marked whole. Of a document, the sentences that hold the query's words are.
        A heading takes the text under it along.
        """
        matched = query.matching_sentences(self.query, corpus, self.unit, lambda n: texts[n].unpack().body)
        is_heading = headings_over_text(corpus)
        firsts = lasts = np.union1d(matched, matched[is_heading[matched]] + 1)
        if self.unit == "paragraph":
            firsts, lasts = _widened(firsts, units(corpus, "paragraph"))
        headings = np.flatnonzero(is_heading[lasts[:-1]] & (firsts[1:] == lasts[:-1] + 1))
        firsts, lasts = np.delete(firsts, headings + 1), np.delete(lasts, headings)
        return _spans(corpus, firsts, lasts)

    def ruled_out(self, corpus: Corpus, texts: Sequence[PackedText] = ()) -> Ints:
        """The units that hold what the query's NOT names, as `spans` gives them. Nothing is suggested there."""
        if not (excluded := _excluded(self.query)):
            return np.empty((0, 3), np.int64)
        holding = query.matching_sentences(Or(excluded), corpus, self.unit, lambda n: texts[n].unpack().body)
        return _spans(corpus, *_widened(holding, headed_units(corpus, self.unit)))


def _excluded(asked: query.Query) -> tuple[query.Query, ...]:
    """Only a NOT that binds the whole query: one inside an OR leaves the other options free."""
    if not isinstance(asked, And):
        return ()
    return asked.excluded + tuple(part for required in asked.required for part in _excluded(required))


def _widened(sentences: Ints, numbers: Ints) -> tuple[Ints, Ints]:
    """The first and the last sentence of each unit that holds some of these. `numbers` are every sentence's unit."""
    found = np.unique(numbers[sentences])
    return np.searchsorted(numbers, found), np.searchsorted(numbers, found, "right") - 1


def _spans(corpus: Corpus, firsts: Ints, lasts: Ints) -> Ints:
    columns = corpus.sentence_documents[firsts], corpus.starts[firsts], corpus.ends[lasts]
    return np.column_stack(columns).astype(np.int64)


def texts_for(database: Database, rules: Iterable[QueryRule], blocks: list[Block]) -> list[PackedText]:
    """Only a query with signs or a literal needs more than the words."""
    needed = any(query.needs_text(rule.query) for rule in rules)
    return [contents.packed_text(database, key) for key in block_documents(blocks)] if needed else []


def query_rules(database: Database, tree: Tree) -> dict[int, QueryRule]:
    queries = searching.rubric_queries(database, tree)
    return {rubric: QueryRule(resolved, tree[rubric].query_unit) for rubric, resolved in queries.items()}
